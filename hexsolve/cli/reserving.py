"""A command takes each of its outputs here, before the work, and holds it until it ends.

These two calls are the whole rule for what may be replaced. Neither lets a command write over one
of its `inputs`, a file that another command is writing, or another of its own outputs.
"""

from collections.abc import Iterable
from pathlib import Path

import click

from hexsolve.formats.files.contents import Work
from hexsolve.formats.files.locking import locked
from hexsolve.formats.files.places import PathLike, descriptor, is_stream, same_file, unwritable
from hexsolve.formats.files.writing import check_output, check_saving
from hexsolve.support.errors import BadRequest

_RESERVED = "hexsolve.reserved"
_STANDARD_OUTPUT = 1


def reserve_report(path: PathLike, *, force: bool, inputs: Iterable[PathLike] = ()) -> None:
    """For what can be made again: a picture, a page, a report, a formula, a table of marks.

    It replaces an earlier one freely, but a game, a pack or answers only with `force`.
    """
    _hold(path)
    check_output(path, inputs=inputs, force=force)


def reserve_work(
    path: PathLike,
    work: Work,
    *,
    force: bool,
    inputs: Iterable[PathLike] = (),
    named: bool = True,
) -> None:
    """For a game, a pack or answers, which replace a file only with `force`.

    If the user has not `named` the file, even `force` covers only one that holds the same `work`.
    """
    _hold(path)
    check_saving(path, work, inputs=inputs, force=force, named=named)


def reserve_folder(
    folder: PathLike, patterns: Iterable[str], *, force: bool, inputs: Iterable[PathLike] = ()
) -> None:
    """Make a folder for reports whose names match `patterns`, such as `*.cnf`."""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise unwritable(folder, OSError("this is not a folder")) from None
    except (OSError, ValueError) as error:
        raise unwritable(folder, error) from None
    _hold(Path(folder, "*"))
    sources = list(inputs)
    for pattern in patterns:
        for path in sorted(Path(folder).glob(pattern)):
            check_output(path, inputs=sources, force=force)


def _hold(path: PathLike) -> None:
    if path == "-":  # a command that can print this output has not come here
        raise BadRequest("this output needs a file, and - is none: name one, or /dev/stdout")
    context = click.get_current_context()
    context.with_resource(locked(path))
    if descriptor(path) == _STANDARD_OUTPUT and context.params.get("as_json"):
        raise BadRequest("standard output can take this or the --json results, not both", str(path))
    reserved: list[PathLike] = context.meta.setdefault(_RESERVED, [])
    if not is_stream(path) and any(same_file(path, other) for other in reserved):
        raise BadRequest("two outputs would go to this file; each needs its own", str(path))
    reserved.append(path)
