"""Shells, and what Windows's documentation says of it, which only mocks try."""

import ctypes
import errno
import io
import shutil
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from hexsolve.cli.output import echo, use_colour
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


@pytest.mark.parametrize("accepted", [0, 1])
def test_colour_on_windows_needs_the_mode_of_the_console(accepted, monkeypatch):
    kernel = Mock(**{"SetConsoleMode.return_value": accepted})
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr("sys.stdout", Mock(io.TextIOBase, isatty=lambda: True))
        patch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        patch.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=lambda _: 7))
        patch.setattr("os.environ", {})
        assert use_colour() == accepted
    assert kernel.SetConsoleMode.call_args.args[1] == 0x4
