"""`hexsolve hint`: the next step, or the first mistake."""

import textwrap

import click

from hexsolve.cli.options import FILE, TEXT, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json
from hexsolve.cli.puzzle_options import (
    answers_or_tiles,
    answers_to,
    one_puzzle,
    read_stdin_once,
    tiles_option,
)
from hexsolve.formats.notation import parse_tiles
from hexsolve.formats.text import printable
from hexsolve.puzzles.hint import hint
from hexsolve.puzzles.loading import load_pack

_WIDTH = 96


@click.command(
    "hint",
    epilog=example(
        "hexsolve hint starter --id s4",
        "hexsolve hint pack.json answers.json --id f-7kq2m9x",
        'hexsolve hint pack.json --id f-7kq2m9x --tiles "2,-1 RRWWBB"',
    ),
)
@click.argument("pack", type=FILE)
@click.argument("answers", type=FILE, required=False)
@click.option("--id", "puzzle_id", type=TEXT, help="The puzzle, if the pack has several.")
@tiles_option
@time_limit_option
@json_option
def command(
    pack: str,
    answers: str | None,
    puzzle_id: str | None,
    tiles: str | None,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Give the next step of a puzzle, or point out the first wrong tile.

    The tiles laid so far come from ANSWERS or from --tiles. With neither, this is the first step.
    """
    read_stdin_once(pack, answers)
    answers_or_tiles(answers, tiles)
    puzzle = one_puzzle(load_pack(pack), puzzle_id)
    if answers is None:
        laid = parse_tiles(tiles) if tiles else ()
    else:
        laid = next((each.tiles for each in answers_to(puzzle.id, answers)), ())
    found = hint(puzzle, laid, time_limit=remaining(time_limit))
    if as_json:
        emit_json(found.to_json())
    else:
        for step in found.message.split("\n"):
            echo(textwrap.fill(printable(step), _WIDTH, subsequent_indent="  "))
