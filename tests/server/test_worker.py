"""How a job is stopped, with stand-ins for the searches."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from hexsolve import Game
from hexsolve.server import supervisor
from hexsolve.server.supervisor import Job, Supervisor

BODY = json.dumps({"game": Game.new().to_json()})
WORKER = """
from hexsolve.server.worker import Worker

class SlowToFree:
    def __del__(self):
        print("begun", flush=True)
        while True:
            pass

class Answers:
    def hint(self, question, send):
        {step}
        while True:
            pass

Worker(Answers()).run()
"""
SLOW_TO_IMPORT = """
import time
print("begun", flush=True)
for _ in range(30):
    time.sleep(0.01)
print("ended", flush=True)
"""


@pytest.mark.parametrize(
    ("step", "first"), [("import slow_to_import", ["ended\n"]), ("SlowToFree()", [])]
)
def test_a_job_is_stopped_after_an_import_or_a_finaliser_and_the_worker_ends_with_its_input(
    step, first, tmp_path
):
    (tmp_path / "slow_to_import.py").write_text(SLOW_TO_IMPORT)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command = [sys.executable, "-c", WORKER.format(step=step)]
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as worker:
        print(json.dumps({"route": "hint", "body": BODY}), file=worker.stdin)
        assert worker.stdout.readline() == "begun\n"
        print(file=worker.stdin)
        for line in [*first, '{"end": "cancelled"}\n']:
            assert worker.stdout.readline() == line
    assert worker.returncode == 0


def test_a_worker_that_does_not_stop_is_replaced_and_only_the_newest_job_runs(monkeypatch):
    monkeypatch.setattr(supervisor, "STOP_SECONDS", 0)
    replies = [[], [], []]
    body = json.dumps(json.loads(BODY) | {"level": "random"}).encode()

    async def ask_thrice(engine):
        await asyncio.gather(*(engine.run(Job("move", body, lines.append)) for lines in replies))

    with closing(Supervisor("en", 1)) as engine:
        os.kill(engine._process.pid, signal.SIGSTOP)
        asyncio.run(ask_thrice(engine))
        assert engine.deaths() == 0
    assert [json.loads(lines[-1])["end"] for lines in replies] == ["cancelled", "cancelled", "done"]
