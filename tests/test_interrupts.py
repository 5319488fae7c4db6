"""Ctrl-C at the very steps where it could do harm."""

import signal
import threading
from _thread import interrupt_main
from concurrent.futures import Future, ThreadPoolExecutor

import pytest

from hexsolve.support.interrupts import ctrl_c_deferred, finishes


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


JOBS = "generate --jobs 2 --kind fill --count 5000 --seed 1 -o new.jsonl"
SERVE = "serve game.json --no-open --port 0"


@pytest.mark.parametrize(
    ("step", "command"),
    [
        (r"call Finalize\.__init__.*\.jobs:", JOBS),
        (r"call Future\.add_done_callback|call _AcquireFutures\.__exit__", JOBS),
        (r"call BaseEventLoop\.__init__", SERVE),
        (r"call Handle\._run", SERVE),
        (r"call _release:", "generate --kind fill --count 1 --seed 1 -o new.jsonl"),
        (r"call tqdm\._get_free_pos", "best game.json --time-limit 600"),
    ],
)
def test_a_command_ends_cleanly_from_a_delicate_step(step, command):
    pytest.importorskip("termios")
    from scripts.audit.interrupt_steps import ON_A_TERMINAL, faults_at

    assert faults_at(step, command, ON_A_TERMINAL) == []
