"""The process that searches. It reads one job a line, and writes its answers as lines of JSON.

Any further line, even an empty one, sets the stop flag, which ends the running job. The end of the
input ends the process, so it cannot outlive the server.
"""

import json
import os
import sys
from queue import SimpleQueue
from threading import Lock, Thread

from hexsolve.game.tiles import Json
from hexsolve.server.answers import Adviser
from hexsolve.server.questions import read_question
from hexsolve.support.errors import HexsolveError
from hexsolve.support.interrupts import check_stop, clear_stop, request_stop
from hexsolve.support.language import speaking


class SearchWorker:
    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._jobs: SimpleQueue[tuple[int, bytes]] = SimpleQueue()
        self._lines_read = 0
        self._reading = Lock()

    def run(self) -> None:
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
            with self._reading:
                self._lines_read += 1
                request_stop()
                if line.strip():
                    self._jobs.put((self._lines_read, line))
        os._exit(0)

    def _work(self, number: int, route: str, body: str) -> None:
        def send(answer: Json) -> None:
            check_stop()
            _send({"answer": answer})

        with self._reading:
            if number < self._lines_read:
                raise KeyboardInterrupt
            clear_stop()  # the job's own line set it
        getattr(self._adviser, route)(read_question(route, body.encode()), send)


def _send(message: Json) -> None:
    try:
        sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    settings = json.loads(sys.argv[1])
    with speaking(settings["lang"]):
        SearchWorker(Adviser(settings["threads"])).run()
