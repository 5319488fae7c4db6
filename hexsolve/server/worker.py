"""The process that searches. It reads one job a line, and writes its answers as lines of JSON.

Any further line, even an empty one, stops the running job as Ctrl-C would, which every search is
built to survive. The end of the input ends the process, so it cannot outlive the server.
"""

import json
import os
import signal
import sys
from _thread import interrupt_main
from inspect import currentframe
from queue import SimpleQueue
from threading import Thread
from traceback import walk_stack

from hexsolve.game.tiles import Json
from hexsolve.server.answers import Answers
from hexsolve.server.questions import read_question
from hexsolve.support.errors import HexsolveError
from hexsolve.support.interrupts import interrupt_soon, is_reacting, on_dropped_ctrl_c

_OVERTAKEN = 0
"""No line has this number."""


class Worker:
    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._jobs: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
        self._lines_read = 0
        self._stoppable: int | None = None
        """The number of the line whose job is running, except while an answer is being written."""

    def run(self) -> None:
        signal.signal(signal.SIGINT, self._stop_if_overtaken)
        on_dropped_ctrl_c(self._stop_again)
        Thread(target=self._listen, daemon=True).start()
        while True:
            number, job = self._jobs.get()
            try:
                self._work(number, **json.loads(job))
                _send({"end": "done"})
            except KeyboardInterrupt:
                _send({"end": "cancelled"})
            except HexsolveError as error:
                _send({"end": "failed", **error.to_json()})

    def _listen(self) -> None:
        for line in sys.stdin.buffer:
            self._lines_read += 1
            if line.strip():
                self._jobs.put((self._lines_read, line))
            interrupt_main()
        os._exit(0)

    def _stop_if_overtaken(self, *_: object) -> None:
        if self._stoppable in (None, self._lines_read):
            return
        # A package whose import was cut short may never import rightly again.
        if is_reacting() or any(
            "<frozen importlib" in frame.f_code.co_filename
            for frame, _ in walk_stack(currentframe())
        ):
            interrupt_soon()
            return
        self._stoppable = None
        raise KeyboardInterrupt

    def _stop_again(self) -> None:
        self._stoppable = _OVERTAKEN
        interrupt_soon()

    def _work(self, number: int, route: str, body: str) -> None:
        def send(answer: Json) -> None:
            self._stoppable = None
            _send({"answer": answer})
            self._stoppable = number
            self._stop_if_overtaken()

        try:
            self._stoppable = number
            self._stop_if_overtaken()
            getattr(self._answers, route)(read_question(route, body.encode()), send)
        finally:
            self._stoppable = None


def _send(message: Json) -> None:
    try:
        sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    Worker(Answers(**json.loads(sys.argv[1]))).run()
