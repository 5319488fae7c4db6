"""No signal may crash a call into the solver, whichever thread takes it."""

import os
import select
import signal
import subprocess
import sys
import time

import pytest

pty = pytest.importorskip("pty")
PATIENCE = 60

WITH_A_SECOND_THREAD = """
import os, signal, threading
from hexsolve import Layout
from hexsolve.support.interrupts import ctrl_c_deferred

Layout(reach=1).solve()  # Python can drop a Ctrl-C that lands in an import
layout = Layout(reach=5)
layout.use_at_most({"RWB": 24, "RBW": 24})
layout.require_at_least(layout.new_hexagons(), 35)
for moment in range(6):
    try:
        with ctrl_c_deferred():
            threading.Timer(0.05 + 0.02 * moment, os.kill, (os.getpid(), signal.SIGINT)).start()
        layout.solve()
    except KeyboardInterrupt:
        print("interrupted")
print(layout.solve(layout.filled((99, 99))))
"""


def test_a_program_with_a_second_thread_survives_and_goes_on():
    command = [sys.executable, "-c", WITH_A_SECOND_THREAD]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == ["interrupted"] * 6 + ["None"]


ON_ITS_TERMINAL = """
import fcntl, os, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
os.execv(sys.executable, [sys.executable, "-m", "hexsolve", *sys.argv[1:]])
"""


def read_until(terminal, word):
    seen = b""
    while word not in seen and select.select([terminal], [], [], PATIENCE)[0]:
        try:
            chunk = os.read(terminal, 4096)
        except OSError:  # how Linux says that the other end has closed
            break
        if not chunk:
            break
        seen += chunk
    return seen.decode(errors="replace")


@pytest.mark.parametrize("stop", ["ctrl-c", "ctrl-c later", "sigterm"])
def test_max_on_a_terminal_where_the_progress_bar_has_a_thread(stop):
    import termios

    terminal, inside = pty.openpty()
    termios.tcsetwinsize(inside, (50, 200))
    command = [sys.executable, "-c", ON_ITS_TERMINAL, "max", "--rwb", "40", "--rbw", "40"]
    with subprocess.Popen(
        command, stdin=inside, stdout=inside, stderr=inside, start_new_session=True
    ) as process:
        os.close(inside)
        try:
            assert "searching" in read_until(terminal, b"searching")
            time.sleep(0.23 if "later" in stop else 0.02)
            if stop == "sigterm":
                process.send_signal(signal.SIGTERM)
            else:
                os.write(terminal, b"\x03")
            printed = read_until(terminal, b"never printed")
            assert process.wait(PATIENCE) == (143 if stop == "sigterm" else 130)
        finally:
            process.kill()
            os.close(terminal)
    assert "The gap is open" in printed
    assert "Traceback" not in printed
