"""The stop flag, and the steps that Ctrl-C must not cut in two."""

import signal
import threading
from _thread import interrupt_main
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from hexsolve import load, solve
from hexsolve.support.budget import Budget
from hexsolve.support.cluster import finishes
from hexsolve.support.interrupts import ctrl_c_deferred, request_stop
from hexsolve.support.jobs import ordered_map


@pytest.fixture
def ctrl_c_raises():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


def press():
    signal.raise_signal(signal.SIGINT)


def press_in_another_thread():
    (thread := threading.Thread(target=press)).start()
    thread.join()


@pytest.mark.parametrize("how", [press, press_in_another_thread, interrupt_main])
def test_a_deferred_ctrl_c_comes_when_the_outer_block_ends(how, ctrl_c_raises):
    done = []
    with pytest.raises(KeyboardInterrupt), ctrl_c_deferred():
        with ctrl_c_deferred():
            how()
            done.append("inner")
        done.append("outer")
    assert done == ["inner", "outer"]


def test_deferring_off_the_main_thread_changes_nothing(ctrl_c_raises):
    def handler_meanwhile():
        with ctrl_c_deferred():
            return signal.getsignal(signal.SIGINT)

    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(handler_meanwhile).result() is signal.default_int_handler


def test_waiting_for_a_future():
    future = Future()
    assert not finishes(future, 0)
    threading.Timer(0.01, future.set_result, [1]).start()
    assert finishes(future, 60)
    assert finishes(future, 0)


def test_every_budget_polls_the_flag_once():
    part = Budget().part(10)
    request_stop()
    with pytest.raises(KeyboardInterrupt):
        part.spend()
    assert part.spend()


def test_work_on_one_core_stops_between_items():
    results = ordered_map(lambda item: request_stop() or item, range(5))
    assert next(results) == 0
    with pytest.raises(KeyboardInterrupt):
        next(results)


def test_replaying_many_solutions_stops_after_one(monkeypatch):
    replayed = []
    monkeypatch.setattr(
        "hexsolve.puzzles.confirmation.confirm", lambda *_: replayed.append(request_stop())
    )
    loose = {"kind": "complete", "board": ["0,0 RRW"], "tray": {"RWB": 3}}
    loose["goal"] = {"colour": "any", "hexagons": 1}
    with pytest.raises(KeyboardInterrupt):
        solve(load(loose), limit=5, solver="search")
    assert len(replayed) == 1
