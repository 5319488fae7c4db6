"""The options that choose who answers, and that ask for proofs."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hexsolve.cli.options import OUTPUT
from hexsolve.cli.reserving import reserve_folder
from hexsolve.cli.shell import as_argument, command_line
from hexsolve.formats.files.writing import write_atomic
from hexsolve.model.methods import BACKENDS, Method, method_named
from hexsolve.model.proof import Proof
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import keyed, sentences
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_NAMED = 10


class _Solver(click.types.StringParamType):
    name = "name"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return value if isinstance(value, Method) else method_named(value)
        except BadRequest as error:
            self.fail(error.message, param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        names = click.Choice(["auto", "search", "sat", *BACKENDS])
        return names.shell_complete(ctx, param, incomplete)


solver_option = click.option(
    "--solver",
    "method",
    type=_Solver(),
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
        for path, text in zip(self._files(name), proof, strict=True):
            write_atomic(path, text)
        self.written.append(name)

    def summary(self) -> str:
        """What was written, and how to check it."""
        unfinished = keyed("proof.unfinished", n=self.unfinished) if self.unfinished else ""
        if not self.written:
            return sentences(unfinished or keyed("proof.none"), self._leftovers())
        files = (as_argument(str(path)) for path in self._files(self.written[0]))
        wrote = keyed("proof.wrote", n=len(self.written), folder=printable(str(self.path)))
        check = keyed("proof.check", command=command_line("drat-trim", *files))
        return sentences(wrote, unfinished, self._leftovers(), check)

    def _leftovers(self) -> str:
        """A warning about formulas that were there before, and could pass for this run's."""
        names = sorted({path.stem for path in self.path.glob("*.cnf")} - set(self.written))
        shown = printable(", ".join(names[:_NAMED]) + ", ..." * (len(names) > _NAMED))
        return keyed("proof.leftovers", n=len(names), names=shown) if names else ""


def proof_folder(
    path: str | None, method: Method, *, force: bool = False, inputs: Iterable[str] = ()
) -> Proofs | None:
    """Make and reserve the folder, before any work is done."""
    if path is None:
        return None
    if method.backend is None:
        raise BadRequest("the proofs come from the model: --proof cannot go with --solver search")
    reserve_folder(path, [f"*.{ending}" for ending in Proof._fields], force=force, inputs=inputs)
    return Proofs(path)
