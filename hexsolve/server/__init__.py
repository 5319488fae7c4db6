"""The live board, which is three programs.

    page (web/src/board)  -- HTTP --  server (routes, shelf, served_file)  -- pipes --  worker

The page holds the game and the server keeps its sessions, so any one of them can die without
losing a move. A search would stall the server's one thread, and a crash in compiled code would end
it, so searches run in the worker, one at a time. `supervisor` relays its lines to the page: any
number of `{"answer": ...}`, and then one `{"end": "done" | "cancelled" | "died" | "failed"}`.
"""
