"""The options that choose who answers, and that ask for proofs."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hexsolve.cli.options import OUTPUT
from hexsolve.cli.reserving import reserve_folder
from hexsolve.cli.shell import as_argument, command_line
from hexsolve.model.methods import Method, installed_backends, method_named
from hexsolve.model.proof import Proof
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase, plural, sentences
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_NAMED = 10


class _SolverName(click.types.StringParamType):
    name = "name"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return value if isinstance(value, Method) else method_named(value)
        except BadRequest as error:
            self.fail(error.message, param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        names = click.Choice(["auto", "search", "sat", *installed_backends()])
        return names.shell_complete(ctx, param, incomplete)


solver_option = click.option(
    "--solver",
    "method",
    type=_SolverName(),
    default="auto",
    help="auto: the search answers and the constraint model confirms. search: the search alone. "
    "sat, or a PySAT back end such as glucose42: the model.  [default: auto]",
)
proof_option = click.option(
    "--proof",
    metavar="DIR",
    type=OUTPUT,
    help="Write the formulas behind what the model proves, with their DRAT proofs.",
)


class Proofs:
    """The folder of `--proof`, and what has been written to it."""

    def __init__(self, path: str) -> None:
        self.path = Path(path)
        self.written: list[str] = []
        self.unfinished = 0

    def _files(self, name: str) -> list[Path]:
        return [self.path / f"{name}.{ending}" for ending in Proof._fields]

    def write(self, name: str, proof: Proof | None) -> None:
        if proof is None:
            self.unfinished += 1
            return
        proof.save(self.path / name)
        self.written.append(name)

    def summary(self) -> str:
        """What was written, and how to check it."""
        if not self.written:
            none = phrase("No proof was written: no result here has one.")
            return sentences(self._missing() or none, self._leftovers())
        files = (as_argument(str(path)) for path in self._files(self.written[0]))
        wrote = plural(
            "Wrote {n} formula with its proof to {folder}.",
            "Wrote {n} formulas with their proofs to {folder}.",
            len(self.written),
            folder=printable(str(self.path)),
        )
        check = phrase(
            "Any DRAT checker can check one, as in: {command}",
            command=command_line("drat-trim", *files),
        )
        return sentences(wrote, self._missing(), self._leftovers(), check)

    def _missing(self) -> str:
        if not self.unfinished:
            return ""
        return plural(
            "{n} proof is missing: the time or the effort ran out, or the formula would be too "
            "large.",
            "{n} proofs are missing: the time or the effort ran out, or the formulas would be too "
            "large.",
            self.unfinished,
        )

    def _leftovers(self) -> str:
        """A warning about formulas that were there before, and could pass for this run's."""
        names = sorted({path.stem for path in self.path.glob("*.cnf")} - set(self.written))
        if not names:
            return ""
        shown = names if len(names) <= _NAMED else [*names[:_NAMED], "..."]
        return plural(
            "Warning: {n} formula in the folder is from an earlier run, and proves nothing of "
            "this one: {names}.",
            "Warning: {n} formulas in the folder are from an earlier run, and prove nothing of "
            "this one: {names}.",
            len(names),
            names=printable(", ".join(shown)),
        )


def proof_folder(
    path: str | None, method: Method, *, force: bool = False, inputs: Iterable[str] = ()
) -> Proofs | None:
    """Make and reserve the folder, before any work is done."""
    if path is None:
        return None
    if method.backend is None:
        raise BadRequest(
            phrase("the proofs come from the model: --proof cannot go with --solver search")
        )
    reserve_folder(path, [f"*.{ending}" for ending in Proof._fields], force=force, inputs=inputs)
    return Proofs(path)
