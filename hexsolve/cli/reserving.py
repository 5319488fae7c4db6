"""A command reserves each of its outputs here, before the work, and holds it until it ends.

This is the whole rule for what may be replaced:

- No output replaces a file without `--force`, or a yes on a terminal.
- A file that the user has not named is replaced only by one of its own kind.
- No output is an input, another output, or a file that another command is writing.
- A file that is changed after it was reserved is left alone: `write_atomic` puts the output beside
  it, and raises `EditedMeanwhile`.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import click

from hexsolve.formats.files.locking import locked
from hexsolve.formats.files.places import PathLike, descriptor, is_stream, same_file, unwritable
from hexsolve.formats.files.writing import Work, check_form, check_output
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.interrupts import waiting_for_input
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable

_RESERVED = "hexsolve.reserved"
_STANDARD_OUTPUT = 1


def reserve_report(path: PathLike, *, force: bool, inputs: Iterable[PathLike] = ()) -> None:
    """Reserve the file for a picture, a page, a report, a formula or a table of marks."""
    _hold(path, reserved(path, None, force=force, inputs=inputs))


def reserve_work(
    path: PathLike,
    work: Work,
    *,
    force: bool,
    inputs: Iterable[PathLike] = (),
    named: bool = True,
) -> None:
    """Reserve the file for a game, a pack or answers. One that is open for editing is `force`d."""
    _hold(path, reserved(path, work, force=force, inputs=inputs, named=named))


@contextmanager
def reserved(
    path: PathLike,
    work: Work | None,
    *,
    force: bool,
    inputs: Iterable[PathLike] = (),
    named: bool = True,
) -> Iterator[None]:
    """Reserve a file only for a while, as for each of a long series of games."""
    name = os.fspath(path)
    with locked(name):
        replaces = check_output(name, inputs=inputs)
        if work:
            check_form(name, work)
        if replaces and not named and Path(name).stat().st_size and work_in(name) != work:
            taken = phrase(
                "hexsolve would save its own file here, but this one holds something else; "
                "move it, or use another name"
            )
            raise BadFile(taken, name)
        if replaces and not force:
            ask_to_replace(name)
        yield


def reserve_folder(
    folder: PathLike, patterns: Iterable[str], *, force: bool, inputs: Iterable[PathLike] = ()
) -> None:
    """Make a folder for reports whose names match `patterns`, such as `*.cnf`."""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise BadFile(phrase("this is not a folder"), os.fspath(folder)) from None
    except (OSError, ValueError) as error:
        raise unwritable(folder, error) from None
    _hold(Path(folder, "*"), locked(Path(folder, "*")))
    sources = list(inputs)
    for path in sorted(path for pattern in patterns for path in Path(folder).glob(pattern)):
        if check_output(path, inputs=sources) and not force:
            ask_to_replace(str(path))


def ask_to_replace(name: str, refusal: str | None = None) -> None:
    """Refuse to go on, unless somebody at a terminal says yes."""
    if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty():
        question = phrase("{file} exists. Replace it? [y/N]", file=printable(name))
        click.echo(f"{question} ", nl=False, err=True)
        with waiting_for_input():
            reply = sys.stdin.readline().strip().lower()
        if reply in ("y", "yes", phrase("yes"), phrase("yes")[0]):
            return
    raise BadFile(refusal or phrase("the file exists; give --force to replace it"), name)


def work_in(name: str) -> Work | None:
    """What a file holds, if hexsolve can read it."""
    from hexsolve.formats.reading import Document
    from hexsolve.puzzles.kind import PUZZLE_KINDS

    try:
        document = Document(Path(name).absolute())
        document.value(PUZZLE_KINDS)
    except BadFile:
        return None
    return "pack" if document.content == "puzzle" else document.content


def _hold(path: PathLike, reservation: AbstractContextManager[None]) -> None:
    name, context = os.fspath(path), click.get_current_context()
    if name == "-":  # a command that can print this output has not come here
        raise BadRequest(
            phrase("this output needs a file, and - is none: name one, or /dev/stdout")
        )
    others: list[str] = context.meta.setdefault(_RESERVED, [])
    if any(same_file(name, other) for other in others):
        raise BadRequest(phrase("two outputs would go to this file; each needs its own"), name)
    context.with_resource(reservation)
    if descriptor(name) == _STANDARD_OUTPUT and context.params.get("as_json"):
        both = phrase("standard output can take this or the --json results, not both")
        raise BadRequest(both, name)
    if not is_stream(name):
        others.append(name)
