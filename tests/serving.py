"""A real `hexsolve serve` for a test to talk to."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit


class Server:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().strip()
        assert self.address, process.stderr.read()
        parts = urlsplit(self.address)
        self.host, self.port, self.root = parts.hostname, parts.port, parts.path

    def send(self, route, body=None, *, root=None, method=None, headers=None):
        """The response, unread. `body` is a document, or bytes to send as they are."""
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        connection = HTTPConnection(self.host, self.port, timeout=120)
        method = method or ("GET" if body is None else "POST")
        # The response then owns the socket, and closing it hangs up.
        headers = {"Connection": "close", **(headers or {})}
        connection.request(method, (root or self.root) + route, body, headers)
        response = connection.getresponse()
        response.will_close = True
        response.connection = connection
        return response

    def ask(self, route, body=None, **options):
        """The status, and the lines of JSON that came with it."""
        response = self.send(route, body, **options)
        with closing(response.connection), response:
            return response.status, [json.loads(line) for line in response]

    def workers(self):
        """The ids of the processes that the server has started."""
        listing = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True)
        pairs = (map(int, line.split()) for line in listing.stdout.splitlines())
        return [child for child, parent in pairs if parent == self.process.pid]

    def kill_worker(self):
        [worker] = self.workers()
        os.kill(worker, signal.SIGKILL)


@contextmanager
def serving(*arguments, home=None, any_port=True):
    """Sessions are kept under `home`, by default a folder that goes with the server.

    Whatever the server or its worker says on standard error must not be a traceback.
    """
    port = ["--port", "0"] if any_port else []
    command = ["serve", "--no-open", *port, "--threads", "1", *map(str, arguments)]
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-m", "hexsolve", *command],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"XDG_CONFIG_HOME": str(home or folder)},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        try:
            yield (server := Server(process))
        finally:
            process.send_signal(signal.SIGINT)
            # The worker shares this pipe, so it ends only when both processes have.
            said = process.communicate(timeout=60)[1]
    assert "Traceback" not in said, said
    server.said = said
