"""The live board: a local web server, and the worker process that searches for it."""
