"""What only a real process shows: start-up, locales, pipes, full disks and Ctrl-C."""

import os
import subprocess
import sys
from importlib import import_module

import pytest
from files import FROZEN, written

from hexsolve.puzzles.loading import load_pack

HEXSOLVE = [sys.executable, "-m", "hexsolve"]
GAME, PACK = FROZEN / "game-1.json", FROZEN / "pack-1.json"
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes, limits or signals")


def run(*args, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*HEXSOLVE, *args], timeout=120, **options)


def test_help_imports_no_command_and_no_rules():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *HEXSOLVE[1:], "--help"],
        capture_output=True,
        text=True,
    )
    modules = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    ours = {name.removeprefix("hexsolve.") for name in modules if name.startswith("hexsolve.")}
    assert ours == {
        "support",
        "support.errors",
        "support.interrupts",
        "cli",
        "cli.main",
        "cli.options",
        "cli.output",
        "support.limits",
        "support.text",
        "support.language",
        "cli.language",
        "cli.help",
        "support.phrases",
    }


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (["analyze", GAME, "--only", "blocks"], b"Partie gelee"),
        (["show", PACK], b"Premiere"),
        (["convert", GAME], b'"Partie gel\\u00e9e"'),
        (["pick", PACK], b'"Premi\\u00e8re"'),
    ],
)
def test_an_ascii_locale(args, expected):
    done = run(*args, env=os.environ | ASCII)
    assert (done.returncode, done.stdout.isascii(), expected in done.stdout) == (0, True, True)
    assert b"?" not in done.stdout


@posix
def test_a_title_typed_in_an_ascii_locale_is_kept(tmp_path):
    run("pick", PACK, "--title", "Noël".encode(), "-o", tmp_path / "a.json", env=os.environ | ASCII)
    assert load_pack(tmp_path / "a.json").title == "Noël"


@posix
@pytest.mark.parametrize("args", [["--help"], ["show", PACK], ["best", "missing.json", "--json"]])
def test_a_closed_pipe_is_quiet(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(*args, stdout=writer)
    os.close(writer)
    assert done.stderr in (b"", b"error: missing.json: there is no such file\n")
    assert done.returncode == (2 if done.stderr else 141)


@posix
def test_one_ctrl_d_ends_a_game_typed_at_a_terminal():
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"red vs blue\n0,0 RRWWBB\n\x04")
    done = run("convert", "-", stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    assert b'"face": "RRWWBB"' in done.stdout


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs /dev/full")
def test_a_full_disk_under_standard_output():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = run("convert", GAME, stdout=full)
    assert (done.returncode, done.stderr) == (2, b"error: No space left on device\n")


@posix
@pytest.mark.parametrize("name", ["old.json", "old.jsonl"])
def test_a_disk_that_fills_leaves_the_old_pack_whole(name, tmp_path):
    import resource

    old = written(tmp_path, PACK.read_bytes(), name)
    done = run(
        *("generate", "--difficulty", "easy", "--seed", "1", "--force", "-o", old),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # the limit would cut bytecode short
    )
    assert done.returncode == 2
    assert b"cannot be written" in done.stderr and b"Traceback" not in done.stderr
    assert old.read_bytes() == PACK.read_bytes()


@posix
def test_a_disk_that_fills_under_an_unbuffered_standard_output(tmp_path):
    import resource

    with (tmp_path / "out").open("wb") as out:
        done = run(
            *("pick", PACK),
            stdout=out,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
        )
    assert (done.returncode, done.stderr) == (2, b"error: File too large\n")


@pytest.fixture
def interrupt():
    pytest.importorskip("termios")
    return import_module("scripts.audit.interrupt")


@pytest.mark.parametrize("seed", range(6))
def test_a_signal_at_a_seeded_moment(seed, interrupt):
    assert interrupt.run_moment(seed, latest=0.7).faults == []


@pytest.mark.parametrize(("way", "name"), [(0, "a.jsonl"), (1, "a.json"), (5, "a.json")])
def test_generate_keeps_its_puzzles_and_says_how_to_go_on(way, name, interrupt, tmp_path):
    command = f"generate --kind fill --difficulty easy --count 5000 --seed 1 -o {name}"
    (tmp_path / "sitecustomize.py").write_text(
        "from hexsolve.puzzles.generate import Plan\n"
        "make = Plan.make\n"
        "def marking(plan, place, *more, **named):\n"
        "    open(f'begun-{place.number}', 'w').close()\n"
        "    return make(plan, place, *more, **named)\n"
        "Plan.make = marking"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        running = interrupt.Run(command, interrupt.WAYS[way], tmp_path, seed=0)
    while running.process.poll() is None and not (tmp_path / "begun-3").exists():
        running.watch(0.02)
    outcome = running.stop()
    assert outcome.faults == []
    assert (kept := len(load_pack(tmp_path / name))) >= 3
    if not running.way.on_terminal:
        assert f"Kept {kept} of 5000" in outcome.stderr and "--resume" in outcome.stderr


@posix
def test_a_command_under_nohup_outlives_its_terminal():
    script = (
        "import signal, hexsolve.__main__, hexsolve.cli.main\n"
        "signal.signal(signal.SIGHUP, signal.SIG_IGN)\n"
        "hexsolve.cli.main.main = lambda prog_name: signal.raise_signal(signal.SIGHUP)\n"
        "hexsolve.__main__.run()"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@posix
@pytest.mark.parametrize(
    ("work", "printed"),
    [
        ("type('Finaliser', (), {'__del__': lambda _: press()})(); Budget().spend()", b"saved"),
        ("press(); press(); Budget().spend()", b"saved"),
        ("press(); time.sleep(0.2); press(); print('too late')", b""),
        ("\n    with waiting_for_input(): press(); print('too late')", b"saved"),
    ],
    ids=["in a finaliser", "echoed by a launcher", "twice", "at a prompt"],
)
def test_ctrl_c(work, printed):
    script = (
        "import signal, sys, time, hexsolve.__main__, hexsolve.cli.main\n"
        "from hexsolve.support.budget import Budget\n"
        "from hexsolve.support.interrupts import waiting_for_input\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def press(): signal.raise_signal(signal.SIGINT)\n"
        f"def work(): {work}\n"
        "def main(prog_name):\n"
        "    try: work()\n"
        "    except KeyboardInterrupt: print('saved'); sys.exit(130)\n"
        "hexsolve.cli.main.main = main; hexsolve.__main__.run()"
    )
    done = subprocess.run([sys.executable, "-uc", script], capture_output=True)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (130, printed, b"")
