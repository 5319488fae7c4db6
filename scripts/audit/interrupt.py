"""Stop commands at seeded moments, and look for a crash, a hang, a stray process or a broken file.

    python -m scripts.audit.interrupt [--moments N] [--seed 0] [--latest 2.0]

Each long command is stopped in each of `WAYS`, once by default. A moment is counted from when
Python has started and hands over to hexsolve, so the early ones land among the imports.
"""

import argparse
import fcntl
import json
import os
import signal
import subprocess
import sys
import tempfile
import termios
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from select import select
from typing import NamedTuple

from hexsolve import BadFile, load, save
from hexsolve.analysis.greedy import casual_position

PROMISED_SECONDS = 1.0
EXIT_SECONDS = 0.5
"""How long Python may take to close down after the last line of a result."""
HANG_SECONDS = 20.0
OLD_PACK = "old.json"
_NOISE = ("Traceback", "Warning", "Exception", "Fatal", "error:")

_GENERATE = "generate --jobs 2 --count 5000 --seed 1"
COMMANDS = [
    f"{_GENERATE} --difficulty easy -o new.jsonl",
    "analyze game.json --json --depth 8 --time-limit 600",
    "best game.json --time-limit 600",
    f"{_GENERATE} --kind fill --difficulty expert --force -o {OLD_PACK}",
    "play new.json --seed 1",
    "analyze game.json --depth 8 --time-limit 600 --proof proofs",
    "best game.json --json --all --time-limit 600",
    "generate --count 5000 --seed 1",
    "generate --kind fill --difficulty easy --count 60 --seed 1 -o new.pdf",
    "review game.json --time-limit 600 -o review.html",
    "play new.json --seats expert --time-limit 5 --seed 1",
    "serve game.json --no-open",
    "max --colour red --players 3 --time-limit 600 -o new.json",
    "max --rwb 20 --rbw 20 --time-limit 600 --proof proofs",
    "model game.json --question ceiling --colour MOVER --at-least 9 -o formula.cnf",
    "verify duel --jobs 2",
    "verify complete --solver sat --proof proofs",
    f"solve duel --explain --force -o {OLD_PACK}",
    "solve loose.json --limit 100000 --json",
    "hint loose.json",
    "render fill -o page.html",
    "render complete -o book.pdf --worked",
    f"pick complete fill block duel --force -o {OLD_PACK}",
    "convert duel -o new.jsonl",
]
LOOSE = {
    "kind": "complete",
    "board": [{"at": [0, 0], "face": "RRWWBB"}],
    "tray": {"RWB": 6, "RBW": 6},
    "goal": {"colour": "any", "hexagons": 1},
}


class Way(NamedTuple):
    name: str
    signal: signal.Signals
    to_group: bool = True
    on_terminal: bool = False


WAYS = [
    Way("SIGINT to the group", signal.SIGINT),
    Way("SIGTERM to the command", signal.SIGTERM, to_group=False),
    Way("SIGHUP to the group", signal.SIGHUP),
    Way("Ctrl-C typed at a terminal", signal.SIGINT, on_terminal=True),
    Way("SIGTERM to the group, on a terminal", signal.SIGTERM, on_terminal=True),
    Way("the terminal closed", signal.SIGHUP, on_terminal=True),
]
_LAUNCHER = """
import os, signal, sys
from hexsolve.__main__ import run
if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):  # until `run` listens
        signal.signal(number, lambda number, _: os._exit(128 + number))
    {prelude}
    os.write(2, b"!")
    run()
"""


class Outcome(NamedTuple):
    seconds: float
    """The time from the signal until the command had gone."""
    faults: list[str]
    stdout: str = ""
    stderr: str = ""


class Run:
    """A command in a session of its own, from when hexsolve has taken over."""

    def __init__(self, command: str, way: Way, folder: Path, seed: int, prelude: str = "") -> None:
        save(game := casual_position(Random(seed), 36, 2 + seed % 2), folder / "game.json")
        command = command.replace("MOVER", game.to_move)
        save(load("starter"), folder / OLD_PACK)
        (folder / "loose.json").write_text(json.dumps(LOOSE))
        (folder / "launcher.py").write_text(_LAUNCHER.format(prelude=prelude))
        self.way, self.folder = way, folder
        if way.on_terminal:
            self.keyboard, terminal = os.openpty()
            termios.tcsetwinsize(terminal, (24, 100))
            self.screens, theirs = [self.keyboard], [terminal] * 3
        else:
            (stdin, self.keyboard), *outputs = os.pipe(), os.pipe(), os.pipe()
            self.screens, theirs = [end for end, _ in outputs], [stdin, *(e for _, e in outputs)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "launcher", *command.split()],
            **dict(zip(("stdin", "stdout", "stderr"), theirs, strict=True)),
            cwd=folder,
            start_new_session=True,
            preexec_fn=lambda: way.on_terminal and fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        for descriptor in set(theirs):
            os.close(descriptor)
        os.read(self.screens[-1], 1)
        self._open = {self.keyboard, *self.screens}
        self._printed = {screen: bytearray() for screen in self.screens}

    def watch(self, seconds: float) -> None:
        """Take in what it prints, until the time is up or it has gone."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            gone = self.process.poll() is not None
            ready = select(self.screens, [], [], 0.005)[0]
            for screen in ready:
                try:
                    data = os.read(screen, 1 << 16)
                except OSError:  # a terminal's way to end
                    data = b""
                self._printed[screen] += data
                if not data:
                    self.screens.remove(screen)
            if gone and not ready:
                return

    def stop(self, *, send: bool = True) -> Outcome | None:
        """The outcome is None if the command had all but finished when the signal was sent."""
        if send and self.process.poll() is None:
            self._send()
        sent = time.monotonic()
        self.watch(HANG_SECONDS)
        seconds, status = time.monotonic() - sent, self.process.poll()
        faults = ["it hung"] if status is None else self._strays()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.watch(EXIT_SECONDS)
        for descriptor in self._open:
            os.close(descriptor)
        texts = [data.decode(errors="replace") for data in self._printed.values()]
        stdout, stderr = "" if self.way.on_terminal else texts[0], texts[-1]
        noisy = any(word in stderr for word in _NOISE)
        if send and status in (0, 1) and seconds < EXIT_SECONDS and not noisy:
            return None
        faults += _broken_files(self.folder)
        if status != 128 + self.way.signal:
            faults.append(f"its status was {status}")
        if noisy:
            faults.append(f"it printed {stderr[-2000:]}")
        if stdout.startswith("{") and not _is_json(stdout):
            faults.append("its JSON is cut short")
        return Outcome(seconds, faults, stdout, stderr)

    def _send(self) -> None:
        way = self.way
        if way.on_terminal and way.signal == signal.SIGINT:
            os.write(self.keyboard, b"\x03")
        elif way.on_terminal and way.signal == signal.SIGHUP:
            self.screens.clear()
            os.close(self._open.pop())
            with suppress(ProcessLookupError):  # a shell passes the signal on, so it comes twice
                os.killpg(self.process.pid, way.signal)
        else:
            (os.killpg if way.to_group else os.kill)(self.process.pid, way.signal)

    def _strays(self) -> list[str]:
        deadline = time.monotonic() + HANG_SECONDS / 4
        while time.monotonic() < deadline:
            listed = subprocess.check_output(["ps", "-A", "-o", "pgid=", "-o", "stat="], text=True)
            rows = map(str.split, listed.splitlines())
            if not any(int(group) == self.process.pid and "Z" not in s for group, s in rows):
                return []
            time.sleep(0.1)
        return ["it left a process behind"]


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def _broken_files(folder: Path) -> list[str]:
    faults = [] if (folder / OLD_PACK).exists() else ["the old pack is gone"]
    for path in folder.rglob("*"):
        if path.suffix in (".tmp", ".lock"):
            faults.append(f"it left {path.name} behind")
        elif path.suffix in (".json", ".jsonl"):
            try:
                load(path)
            except BadFile as error:
                faults.append(f"it broke {error}")
    return faults


def case(seed: int) -> tuple[str, Way]:
    """Neighbouring seeds differ in both, and every pair comes up before any comes up again."""
    round_, place = divmod(seed, len(COMMANDS))
    return COMMANDS[place], WAYS[(round_ + place) % len(WAYS)]


def run_moment(seed: int, latest: float) -> Outcome:
    """Stop one command at its moment, or sooner if the command finishes before that."""
    with tempfile.TemporaryDirectory() as name:
        run = Run(*case(seed), Path(name), seed)
        run.watch(latest * Random(seed).random() ** 2)
        return run.stop() or run_moment(seed, latest / 2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--moments", type=int, default=len(COMMANDS) * len(WAYS))
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first moment")
    parser.add_argument("--latest", type=float, default=2.0, help="in seconds")
    options = parser.parse_args()
    failed, slowest = 0, 0.0
    for seed in range(options.seed, options.seed + options.moments):
        seconds, faults, *_ = run_moment(seed, options.latest)
        if seconds > PROMISED_SECONDS:
            faults.append(f"it took {seconds:.2f} s")
        command, way = case(seed)
        for fault in faults:
            print(f"--seed {seed} --moments 1 ({command}; {way.name}): {fault}", flush=True)
        failed, slowest = failed + bool(faults), max(slowest, seconds)
    print(f"{failed} of {options.moments} moments failed; the slowest took {slowest:.2f} s to end")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
