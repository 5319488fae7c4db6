"""`hexsolve convert`: the same file in another form."""

import click

from hexsolve.cli.options import FILE, OUTPUT, example, json_option
from hexsolve.cli.output import can_show, echo, emit_json
from hexsolve.cli.reserving import reserve_work
from hexsolve.formats.converting import restated
from hexsolve.formats.files.writing import as_text, form_of, write_document
from hexsolve.formats.reading import Document
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.errors import BadRequest


@click.command(
    "convert",
    epilog=example("hexsolve convert notes.txt -o game.json", "hexsolve convert game.json"),
)
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=OUTPUT, help="Write to this file.")
@click.option(
    "--to",
    "form",
    type=click.Choice(["json", "text", "jsonl"], case_sensitive=False),
    help="The form to write. Default: what the output's ending names, or else the other form.",
)
@click.option("--force", is_flag=True, help="Replace the output if it exists.")
@json_option
def command(file: str, output: str | None, form: str | None, force: bool, as_json: bool) -> None:
    """Turn a game or answers from JSON into the text notation and back, or a pack between .json
    and .jsonl.

    The file is checked on the way. What it leaves unstated stays unstated, and comments are kept.
    """
    if as_json and form not in (None, "json"):
        raise click.UsageError(f"--json and --to {form} ask for different forms.")
    if output == "-":
        output = None
    if output is not None and form is not None and form_of(output, default=form) != form:
        raise BadRequest(f"the ending of this name does not suit --to {form}", output)
    source = Document(file)
    if output is not None:
        work = "pack" if source.content == "puzzle" else source.content
        reserve_work(output, work, force=force, inputs=[file])
    document = restated(source, PUZZLE_KINDS)
    form = form or form_of(output or "", default="json" if as_json else _other_form(source))
    if output is not None:
        write_document(document, output, form)
        if as_json:
            emit_json({"written": output})
    elif form == "json":
        emit_json(document)
    else:
        echo(as_text(document, form, ascii_only=not can_show("é€Ж")).removesuffix("\n"))


def _other_form(source: Document) -> str:
    if not source.json_text:
        return "json"
    return "text" if source.content in ("game", "answers") else "jsonl"
