"""Press Ctrl-C at seeded moments, and look for a crash, a hang, a stray process or a broken file.

    python scripts/interrupt.py [--moments 100] [--seed 0] [--latest 2.0]

As in a terminal, the signal goes to the whole process group. A moment is counted from when Python
has started and hands over to hexsolve, so the early ones land among the imports.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from hexsolve.analysis.greedy import casual_position
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.saving import save
from hexsolve.support.errors import INTERRUPTED, BadFile

PROMISED_SECONDS = 1.0
EXIT_SECONDS = 0.5
"""How long Python may take to close down after the last line of a result."""
HANG_SECONDS = 20.0
OLD_PACK = "old.json"

_GENERATE = "generate --jobs 2 --count 5000 --seed 1"
COMMANDS = [
    "analyze game.json --json --depth 8 --time-limit 600",
    "best game.json --time-limit 600",
    f"{_GENERATE} --difficulty easy -o new.jsonl",
    "analyze game.json --depth 8 --time-limit 600",
    "best game.json --json --all --time-limit 600",
    f"{_GENERATE} --kind fill --difficulty expert --force -o {OLD_PACK}",
]
_LAUNCHER = """
import os, sys
from hexsolve.__main__ import run
try:
    if __name__ == "__main__":
        os.write(2, b"!")
        run()
except KeyboardInterrupt:  # between the two lines above
    sys.exit(130)
"""


class Outcome(NamedTuple):
    seconds: float
    """From Ctrl-C until the command and all its workers had gone."""
    faults: list[str]
    stdout: str = ""
    stderr: str = ""


def start(command: str, folder: Path, seed: int) -> subprocess.Popen[bytes]:
    """Run `command` in its own process group, and return once hexsolve has taken over."""
    save(casual_position(Random(seed), 36, 2 + seed % 2), folder / "game.json")
    save(load_pack("starter"), folder / OLD_PACK)
    (folder / "launcher.py").write_text(_LAUNCHER)
    process = subprocess.Popen(
        [sys.executable, "-m", "launcher", *command.split()],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stderr
    os.read(process.stderr.fileno(), 1)
    return process


def interrupt(process: subprocess.Popen[bytes], folder: Path) -> Outcome | None:
    """Press Ctrl-C. The outcome is None if the command had all but finished anyway."""
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGINT)
    pressed = time.monotonic()
    try:
        # Workers share these pipes, so they close only when the last process has gone.
        stdout, stderr = (data.decode() for data in process.communicate(timeout=HANG_SECONDS))
    except subprocess.TimeoutExpired:
        fault = "it hung" if process.poll() is None else "it left a process behind"
        os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
        return Outcome(HANG_SECONDS, [fault])
    seconds = time.monotonic() - pressed
    if process.returncode == 0 and seconds < EXIT_SECONDS:
        return None
    faults = _broken_files(folder)
    if process.returncode != INTERRUPTED:
        faults.append(f"its status was {process.returncode}")
    if any(word in stderr for word in ("Traceback", "Warning", "Exception", "Fatal", "error")):
        faults.append(f"it printed {stderr}")
    if stdout.startswith("{") and not _is_json(stdout):
        faults.append("its JSON is cut short")
    return Outcome(seconds, faults, stdout, stderr)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def _broken_files(folder: Path) -> list[str]:
    faults = [] if (folder / OLD_PACK).exists() else ["the old pack is gone"]
    for path in folder.iterdir():
        if path.suffix == ".tmp":
            faults.append(f"it left {path.name} behind")
        elif path.name.startswith(("old", "new")):
            try:
                load_pack(path)
            except BadFile as error:
                faults.append(f"it broke {error}")
    return faults


def run_moment(seed: int, latest: float) -> Outcome:
    """One moment, which is brought forward if the command finishes before it."""
    with tempfile.TemporaryDirectory() as name:
        process = start(COMMANDS[seed % len(COMMANDS)], Path(name), seed)
        time.sleep(latest * Random(seed).random() ** 2)
        return interrupt(process, Path(name)) or run_moment(seed, latest / 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moments", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first moment")
    parser.add_argument("--latest", type=float, default=2.0, help="in seconds")
    options = parser.parse_args()
    failed, slowest = 0, 0.0
    for seed in range(options.seed, options.seed + options.moments):
        seconds, faults, *_ = run_moment(seed, options.latest)
        if seconds > PROMISED_SECONDS:
            faults.append(f"it took {seconds:.2f} s")
        for fault in faults:
            print(f"--seed {seed} --moments 1 ({COMMANDS[seed % len(COMMANDS)]}): {fault}")
        failed, slowest = failed + bool(faults), max(slowest, seconds)
    print(f"{failed} of {options.moments} moments failed; the slowest took {slowest:.2f} s to end")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
