"""Commands that are printed for the user to paste into their shell."""

import os
import re
import sys

from hexsolve.cli.output import can_show

_BARE = re.compile(r"[\w@+:./-]+", re.ASCII)
_BARE_FOR_CMD = re.compile(r"[\w@+:./\\-]+", re.ASCII)


def command_line(*words: object) -> str:
    """`words` as one printable line, which the shell splits into exactly those words."""
    for_cmd = sys.platform == "win32" and "SHELL" not in os.environ
    return " ".join(map(quoted_for_cmd if for_cmd else quoted_for_sh, map(str, words)))


def as_argument(path: str) -> str:
    """A file's name that cannot be taken for an option."""
    return f"./{path}" if path.startswith("-") else path


def quoted_for_sh(word: str) -> str:
    """Quote `word` for sh, bash, zsh and fish alike.

    `shlex.quote` would leave control characters as they are, and backslashes, which fish reads.
    """
    if _BARE.fullmatch(word):
        return word
    if not (word.isprintable() and can_show(word, sys.stderr)):
        escaped = re.sub(rb"[^ .A-Za-z]", lambda byte: b"\\%03o" % ord(byte[0]), os.fsencode(word))
        return f"\"$(printf '{escaped.decode()}')\""
    return "'" + word.translate({ord("'"): "'\"'\"'", ord("\\"): "'\\\\'"}) + "'"


def quoted_for_cmd(word: str) -> str:
    """Quote `word` for cmd.exe, which expands `%NAME%` even between its double quotes."""
    if _BARE_FOR_CMD.fullmatch(word):
        return word
    spaced = "".join(c if c.isprintable() else " " for c in word)
    # A program's start-up code halves the backslashes that stand before a quote.
    pieces = (re.sub(r'(\\+)("|\Z)', r"\1\1\2", piece) for piece in spaced.split("%"))
    return "^%".join('"' + piece.replace('"', '""') + '"' for piece in pieces)
