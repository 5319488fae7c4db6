import multiprocessing
import os
import socket
import time
from itertools import count, islice

import pytest

from hexsolve.puzzles.audit import audit
from hexsolve.puzzles.generate import generate
from hexsolve.support import cluster, jobs
from hexsolve.support.errors import UnmetRequest
from hexsolve.support.jobs import Cores, ordered_map


def test_endless_work_is_taken_a_little_at_a_time_and_leaves_no_process():
    before = set(multiprocessing.active_children())
    results = ordered_map(str, count(), jobs=2)
    assert list(islice(results, 500)) == list(map(str, range(500)))
    assert len(set(multiprocessing.active_children()) - before) == 2
    results.close()
    assert set(multiprocessing.active_children()) <= before


def process_after_a_while(_):
    time.sleep(0.01)
    return os.getpid()


def test_only_a_long_job_moves_to_every_core(monkeypatch):
    monkeypatch.setattr(jobs, "usable_cores", lambda: 2)
    monkeypatch.setattr(jobs, "_spread", lambda workers, _, items: (workers.size for _ in items))
    monkeypatch.setattr(jobs, "SAMPLE_SECONDS", 0.02)
    monkeypatch.setattr(jobs, "WORTH_SECONDS", 5)
    here = os.getpid()
    assert list(ordered_map(process_after_a_while, range(4), None, count=4)) == [here] * 4
    long = list(ordered_map(process_after_a_while, range(1000), None, count=1000))
    assert (long[0], long[-1], len(long)) == (here, 2, 1000)
    assert set(ordered_map(process_after_a_while, range(5), count=1000)) == {here}


def test_a_killed_worker_changes_nothing():
    before = set(multiprocessing.active_children())
    puzzles = generate("block", "easy", count=150, seed=2, solver="search", jobs=2)
    made = list(islice(puzzles, 5))
    (set(multiprocessing.active_children()) - before).pop().kill()
    assert [*made, *puzzles] == list(generate("block", "easy", count=150, seed=2, solver="search"))


def test_workers_that_keep_dying_end_the_job():
    with pytest.raises(UnmetRequest, match="keep dying"):
        list(ordered_map(os._exit, [1], jobs=2))


def test_a_dask_cluster_that_loses_a_worker_makes_the_same_puzzles():
    distributed = pytest.importorskip("distributed")
    expected = list(generate("block", "easy", count=120, seed=2, solver="search"))
    # By default, Dask knocks at a dead worker's door for half a minute.
    impatient = pytest.importorskip("dask").config.set({"distributed.comm.timeouts.connect": "5s"})
    with (
        impatient,
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            silence_logs=50,
        ) as local,
    ):
        address = local.scheduler_address
        victim = local.workers[0].pid
        puzzles = generate("block", "easy", count=120, seed=2, solver="search", scheduler=address)
        made = list(islice(puzzles, 10))
        (process,) = [child for child in multiprocessing.active_children() if child.pid == victim]
        process.kill()
        assert [*made, *puzzles] == expected
        assert not process.is_alive()
        assert list(audit(expected[:9] * 2, scheduler=address)) == list(audit(expected[:9] * 2))


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(UnmetRequest, match="no Dask scheduler answers"):
            list(ordered_map(str, [1], scheduler=address))


def test_a_pool_on_windows_stops_at_61_workers(monkeypatch):
    monkeypatch.setattr(Cores, "_start", lambda _: None)
    assert Cores(200).size == 200
    monkeypatch.setattr("sys.platform", "win32")
    assert (Cores(200).size, Cores(60).size) == (61, 60)


def test_a_stray_stop_iteration_does_not_pass_for_the_end_of_the_work():
    with pytest.raises(RuntimeError, match="StopIteration"):
        list(ordered_map(next, [iter("a"), iter(""), iter("c")]))
