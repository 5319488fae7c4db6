"""`hexsolve convert`: the same file in another form."""

import click

from hexsolve.cli.options import FILE, OUTPUT, example, json_option
from hexsolve.cli.output import can_show, echo, emit_json
from hexsolve.cli.pack_printing import put_pack
from hexsolve.cli.reserving import reserve_work
from hexsolve.formats.codes import to_code
from hexsolve.formats.converting import restated, restated_pack
from hexsolve.formats.files.writing import as_text, form_of, write_atomic, write_document
from hexsolve.formats.packs.answers import read_answers
from hexsolve.formats.reading import Document
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase


@click.command(
    "convert",
    epilog=example("hexsolve convert notes.txt -o game.json", "hexsolve convert game.json"),
)
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=OUTPUT, help="Write to this file.")
@click.option(
    "--to",
    "form",
    type=click.Choice(["json", "text", "jsonl", "code"], case_sensitive=False),
    help="The form to write. Default: what the output's ending names, or else the other form.",
)
@click.option("--force", is_flag=True, help="Replace the output if it exists.")
@json_option
def command(file: str, output: str | None, form: str | None, force: bool, as_json: bool) -> None:
    """Turn a game or answers from JSON into the text notation and back, or a pack between .json
    and .jsonl.

    `--to code` prints the hand-in code of answers, and a file with a code in it is read back.

    The file is checked on the way. What it leaves unstated stays unstated, and comments are kept.
    """
    if as_json and form not in (None, "json"):
        raise click.UsageError(phrase("--json and --to {form} ask for different forms.", form=form))
    output = None if output == "-" else output
    if output and form and form_of(output, form) not in (form, form.replace("code", "text")):
        raise BadRequest(
            phrase("the ending of this name does not suit --to {form}", form=form), output
        )
    source = Document(file)
    work = "pack" if source.content == "puzzle" else source.content
    if output:
        reserve_work(output, work, force=force, inputs=[file])
    form = form or form_of(output or "", default="json" if as_json else _other_form(source))
    if form == "code":
        if work != "answers":
            raise BadRequest(phrase("only answers have a hand-in code"), file)
        code = to_code(read_answers(source.root))
        if output:
            write_atomic(output, code + "\n")
        else:
            echo(code)
    elif work == "pack":
        _, header, puzzles = restated_pack(source, PUZZLE_KINDS)
        put_pack(header, (document for _, document in puzzles), output, form)
    elif output:
        write_document(restated(source, PUZZLE_KINDS), output, form)
    else:
        ascii_only = form == "json" or not can_show("é€Ж")
        text = as_text(restated(source, PUZZLE_KINDS), form, ascii_only=ascii_only)
        echo(text.removesuffix("\n"))
    if output and as_json:
        emit_json({"written": output})


def _other_form(source: Document) -> str:
    if not source.json_text:
        return "json"
    return "text" if source.content in ("game", "answers") else "jsonl"
