"""When the model and a search disagree, one has a bug. The user gets a file that shows it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.support.errors import SolverFault
from hexsolve.support.phrases import phrase


@contextmanager
def reproducible(subject: Game | Puzzle) -> Iterator[None]:
    """Save `subject` if a `SolverFault` arises, and name the file in it."""
    try:
        yield
    except SolverFault as fault:
        if fault.file is not None:
            raise
        raise _with_file(fault.message, subject) from fault


def _with_file(message: str, subject: Game | Puzzle) -> SolverFault:
    from tempfile import mkstemp

    from hexsolve.formats.files.writing import dumps, json_line

    value, command = (
        (subject, "analyze") if isinstance(subject, Game) else (Pack((subject,)), "solve")
    )
    try:
        handle, path = mkstemp(prefix="hexsolve-fault-", suffix=".json")
        with os.fdopen(handle, "w", encoding="ascii") as file:
            file.write(dumps(value.to_json(), ascii_only=True))
    except OSError:
        return SolverFault(
            phrase(
                "{fault}. This is a bug in hexsolve: please report it with this text: {text}",
                fault=message,
                text=json_line(value.to_json(), ascii_only=True),
            )
        )
    report = phrase(
        "{fault}. This is a bug in hexsolve: please report it with this file, on which "
        "`hexsolve {command}` shows it again",
        fault=message,
        command=command,
    )
    return SolverFault(report, path)
