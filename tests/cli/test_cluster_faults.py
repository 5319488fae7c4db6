"""Whatever befalls a Dask cluster, `generate` says so in plain words and keeps its puzzles."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from hexsolve.formats.packs.pack_output import Output
from hexsolve.puzzles.loading import load_pack
from hexsolve.support import cluster

pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")

SERVE = """
import asyncio, distributed
async def serve():
    async with (
        distributed.Scheduler(host="127.0.0.1", port=0, dashboard_address="127.0.0.1:0",
                              dashboard=False) as scheduler,
        distributed.Worker(scheduler.address, host="127.0.0.1", nthreads=1,
                           dashboard_address="127.0.0.1:0"),
    ):
        print(scheduler.address, flush=True)
        await asyncio.Event().wait()
asyncio.run(serve())
"""


@contextmanager
def running():
    """A scheduler and its worker in one process, and their address."""
    command = [sys.executable, "-c", SERVE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process, process.stdout.readline().decode().strip()
        finally:
            process.kill()


@pytest.fixture(scope="module")
def served():
    with running() as (process, address):
        yield process, address


@pytest.fixture
def generate(cli, tmp_path, monkeypatch):
    """Run `generate` on the cluster, with a mishap once it has three puzzles."""

    def run(address, mishap=lambda: None):
        add = Output.add

        def adding(out, puzzle):
            add(out, puzzle)
            if out.count == 3:
                mishap()

        monkeypatch.setattr(Output, "add", adding)
        options = ("--kind", "fill", "--difficulty", "easy", "--count", "2000", "--seed", "1")
        result = cli("generate", *options, "--scheduler", address, "-o", tmp_path / "a.json")
        assert (result.exit_code, "Traceback" in result.stderr) == (1, False)
        if (tmp_path / "a.json").exists():
            assert f"Kept {len(load_pack(tmp_path / 'a.json'))} of 2000" in result.stderr
            assert "--resume" in result.stderr
        return result.stderr

    return run


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("del hexsolve.__version__", "does not have hexsolve"),
        ("hexsolve.__version__ = '0.0.1'", "has hexsolve 0.0.1"),
    ],
)
def test_a_machine_without_our_hexsolve(served, generate, change, said):
    from distributed import Client

    _, address = served
    with Client(address, set_as_default=False) as client:

        def there(code):
            client.run_on_scheduler(lambda: exec(code, vars(sys.modules["__main__"])))

        there("import hexsolve; version = hexsolve.__version__")
        try:
            late = generate(address, lambda: there(change))
            assert "Kept" in late and "the Dask worker at tcp://127.0.0.1:" in late and said in late
            with pytest.raises(cluster.WorkersLost, match=f"scheduler at {address} {said}"):
                cluster.Cluster(address)
        finally:
            there("hexsolve.__version__ = version")


def test_a_scheduler_that_freezes(served, generate, monkeypatch):
    process, address = served

    def freeze():
        monkeypatch.setattr(cluster, "SILENT_SECONDS", 0.5)
        process.send_signal(signal.SIGSTOP)

    try:
        said = generate(address, freeze)
        assert "Kept" in said and f"scheduler at {address} has not answered" in said
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
        with pytest.raises(cluster.WorkersLost, match="no Dask scheduler answers"):
            cluster.Cluster(address)
    finally:
        process.send_signal(signal.SIGCONT)


def test_a_scheduler_that_dies(generate, monkeypatch):
    with running() as (process, address):

        def kill():
            monkeypatch.setattr(cluster, "SILENT_SECONDS", 2)
            process.kill()

        said = generate(address, kill)
    assert "Kept" in said and f"the Dask scheduler at {address}" in said
