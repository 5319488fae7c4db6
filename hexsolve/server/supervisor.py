"""The server's side of the worker: one job at a time, the newest, in a process that may die."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

STOP_SECONDS = 5
"""A job that takes longer to stop is ended with its process."""

_CANCELLED = b'{"end": "cancelled"}\n'
_DIED = b'{"end": "died"}\n'


@dataclass(eq=False)
class Job:
    """`send` takes each line of the reply. The last, and no other, starts with the key `end`."""

    route: str
    body: bytes
    send: Callable[[bytes], object]
    cancelled: bool = False


class Supervisor:
    def __init__(self, lang: str, threads: int | None) -> None:
        """The worker starts at once, and loads the engine while the server and the page load."""
        self._settings = json.dumps({"lang": lang, "threads": threads})
        self._process: subprocess.Popen[bytes] | None = self._start()
        self._reader = ThreadPoolExecutor(1)
        self._turn = asyncio.Lock()
        self._latest: Job | None = None
        self._running: Job | None = None
        self._deaths = 0

    def _start(self) -> subprocess.Popen[bytes]:
        # It imports what this process would, and nothing from the current folder. In a session of
        # its own, it is spared the terminal's Ctrl-C, and is ended by `close` instead.
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "hexsolve.server.worker", self._settings],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    def deaths(self) -> int:
        """How often the worker has ended unasked. The next job starts another."""
        if self._running is None and self._process and self._process.poll() is not None:
            self._deaths += 1
            self.close()
        return self._deaths

    async def run(self, job: Job) -> None:
        """Cancel the job before, and see this one through."""
        if self._latest is not None:
            self.cancel(self._latest)
        self._latest = job
        async with self._turn:
            end = _CANCELLED if job.cancelled else await self._relay(job)
        job.send(end)

    async def _relay(self, job: Job) -> bytes:
        self.deaths()
        process = self._process = self._process or self._start()
        assert process.stdout
        self._running = job
        self._tell(json.dumps({"route": job.route, "body": job.body.decode()}))
        loop = asyncio.get_running_loop()
        try:
            while True:
                line = await loop.run_in_executor(self._reader, process.stdout.readline)
                if not line.endswith(b"\n"):
                    self._deaths += not job.cancelled
                    self.close()
                    return _CANCELLED if job.cancelled else _DIED
                if line.startswith(b'{"end"'):
                    return line
                job.send(line)
        finally:
            self._running = None

    def cancel(self, job: Job) -> None:
        if job is self._running and not job.cancelled:
            self._tell("")
            asyncio.get_running_loop().call_later(STOP_SECONDS, self._end_if_running, job)
        job.cancelled = True

    def _end_if_running(self, job: Job) -> None:
        if job is self._running and self._process:
            self._process.kill()

    def _tell(self, line: str) -> None:
        """A worker that is gone is noticed by whoever reads from it."""
        if self._process and self._process.stdin:
            with suppress(OSError):
                self._process.stdin.write(f"{line}\n".encode())
                self._process.stdin.flush()

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()
