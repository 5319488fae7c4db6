"""How a job is stopped, with stand-ins for the searches."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import closing

from hexsolve import Game
from hexsolve.server import supervisor
from hexsolve.server.supervisor import Job, Supervisor

BODY = json.dumps({"game": Game.new().to_json()})
WORKER = """
from hexsolve.server.worker import SearchWorker
from hexsolve.support.interrupts import check_stop

class Adviser:
    def hint(self, question, send):
        send("begun")
        while True:
            check_stop()

    def review(self, question, send):
        send("whole")

SearchWorker(Adviser()).run()
"""


def test_the_flag_stops_a_job_and_not_the_next_and_the_worker_ends_with_its_input():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    played = Game.new().play(((0, 0), "RRWWBB"))
    with subprocess.Popen([sys.executable, "-c", WORKER], **pipes) as worker:
        for job, replies in [
            ({"route": "hint", "body": BODY}, [{"answer": "begun"}]),
            (None, [{"end": "cancelled"}]),
            (
                {"route": "review", "body": json.dumps({"game": played.to_json()})},
                [{"answer": "whole"}, {"end": "done"}],
            ),
        ]:
            print(json.dumps(job) if job else "", file=worker.stdin)
            assert [json.loads(worker.stdout.readline()) for _ in replies] == replies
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
