"""Shells, and what Windows's documentation says of it, which only mocks try."""

import errno
import os
import shutil
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from files import FROZEN

from hexsolve.cli.commands import pick
from hexsolve.cli.main import main
from hexsolve.cli.output import echo
from hexsolve.cli.shell import command_line

WORDS = [
    "a b.json",
    'Léa\'s "pack"',
    "$HOME`x`*!",
    "=a",
    "~",
    "a\\'\\",
    "-\x1b%s\nb",
    "",
    "{a,b}#;",
]


@pytest.mark.parametrize("shell", [s for s in ("sh", "bash", "zsh", "fish") if shutil.which(s)])
def test_a_printed_command_survives_the_shell(shell):
    line = command_line("printf", "%s\\0", *WORDS)
    assert line.isprintable()
    printed = subprocess.run([shell, "-c", line], capture_output=True).stdout
    assert printed.decode().split("\0") == [*WORDS, ""]


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("C:\\packs\\a.json", "C:\\packs\\a.json"),
        ("Léa's & Tom's.json", "\"Léa's & Tom's.json\""),
        ('the "best"', '"the ""best"""'),
        ("my packs\\", '"my packs\\\\"'),
        ("a %PATH%", '"a "^%"PATH"^%""'),
    ],
)
def test_quoting_for_cmd(word, quoted, monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    monkeypatch.delenv("SHELL", raising=False)
    assert command_line(word) == quoted


def test_a_closed_pipe_on_windows(monkeypatch):
    closed = Mock(encoding="utf-8", **{"flush.side_effect": OSError(errno.EINVAL, "Invalid")})
    with monkeypatch.context() as patch, pytest.raises(BrokenPipeError):
        patch.setattr("sys.platform", "win32")
        patch.setattr("sys.stdout", closed)
        echo("hello")


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """Pick puzzles as a Windows shell would ask for it: with nothing expanded."""
    for name in ("a1.json", "a[1].json", "b.json"):
        shutil.copy(FROZEN / "pack-1.json", tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NAME", "expanded")
    received = {}
    monkeypatch.setattr(pick.command, "callback", lambda **given: received.update(given))

    def run(*words):
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr("sys.platform", "win32")
            patch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
            patch.setattr("sys.argv", ["hexsolve", "pick", *words])
            main(prog_name="hexsolve")
        return list(received.values())

    return run


def test_windows_expands_only_patterns_that_name_no_file(on_windows):
    assert ("a[1].json",) in on_windows("a[1].json")
    assert ("a1.json", "a[1].json", "b.json") in on_windows("a*.json", "b.json")


@pytest.mark.parametrize("title", ["*", "$$", "%NAME%", "$NAME", "~"])
def test_windows_leaves_a_title_as_it_is(title, on_windows):
    assert title in on_windows("b.json", "--title", title)


def test_a_solver_that_the_wheel_lacks_is_not_offered(cli, monkeypatch):
    monkeypatch.delattr("pysolvers.ergo_new", raising=False)
    result = cli("solve", "starter", "--solver", "ergo")
    assert result.exit_code == 2
    assert result.stderr.count("ergo") == 1 and "glucose42" in result.stderr
