"""`hexsolve hint`: the next step, or the first mistake."""

import textwrap

import click

from hexsolve.cli.language import follow_pack
from hexsolve.cli.options import FILE, TEXT, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json, terminal_width, use_colour
from hexsolve.cli.puzzle_options import (
    answers_or_tiles,
    answers_to,
    one_puzzle,
    read_stdin_once,
    tiles_option,
)
from hexsolve.formats.reading import load_answers
from hexsolve.formats.text.notation import parse_answer
from hexsolve.game.labels import labels_for
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import KIND_OF, Tile
from hexsolve.puzzles.hint import STAGES, Hint, hint
from hexsolve.puzzles.kind import view_of
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import current_language
from hexsolve.support.text import printable

_WIDTH = 96


@click.command(
    "hint",
    epilog=example(
        "hexsolve hint starter --id s4 --stage 1",
        "hexsolve hint pack.json answers.json --id f-7kq2m9x",
        'hexsolve hint pack.json --id f-7kq2m9x --tiles "2,-1 RRWWBB"',
    ),
)
@click.argument("pack", type=FILE)
@click.argument("answers", type=FILE, required=False)
@click.option("--id", "puzzle_id", type=TEXT, help="The puzzle, by its id or its number.")
@tiles_option
@click.option(
    "--stage",
    type=click.IntRange(STAGES[0], STAGES[-1]),
    metavar="1|2|3",
    help="Only where to look, the reason, or the tile.",
)
@time_limit_option
@json_option
def command(
    pack: str,
    answers: str | None,
    puzzle_id: str | None,
    tiles: str | None,
    stage: int | None,
    time_limit: float | None,
    as_json: bool,
) -> None:
    """Give the next step of a puzzle, or point out the first wrong tile.

    The tiles laid so far come from ANSWERS or from --tiles. With neither, this is the first step.
    """
    read_stdin_once(pack, answers)
    answers_or_tiles(answers, tiles)
    book = load_pack(pack)
    follow_pack(book.language)
    puzzle, lang = one_puzzle(book, puzzle_id), current_language()
    if answers is None:
        given = [parse_answer(tiles)] if tiles else []
    else:
        given = answers_to(book, puzzle, load_answers(answers).answers)
    laid, slips = given[0].placed(labels_for(puzzle, view_of(puzzle))) if given else ((), ())
    if slips:
        raise BadRequest(slips[0].message)
    found = hint(puzzle, laid, stage=stage, lang=lang, time_limit=remaining(time_limit))
    if as_json:
        return emit_json(found.to_json())
    if stage is not None:
        echo(_table(puzzle, laid, found) + "\n")
    for step in found.message.split("\n"):
        echo(textwrap.fill(printable(step), _WIDTH, subsequent_indent="  ", break_on_hyphens=False))
    return None


def _table(puzzle: Puzzle, laid: tuple[Tile, ...], found: Hint) -> str:
    """Draw the table as far as it is laid, with what the hint points at."""
    from hexsolve.draw.text.terminal import draw_board

    view, cells = view_of(puzzle), found.sketch.shaded
    tiles = [tile for tile in laid if tile.face in KIND_OF and tile.at not in puzzle.board]
    new = [found.tile] if found.tile and not found.mistake else []
    return draw_board(
        puzzle.board.with_tiles([*tiles, *new]),
        colour=use_colour(),
        labels={} if new else dict.fromkeys(cells, "?"),
        outline=view.outline or (),
        highlight=[tile.at for tile in new] or cells,
        marks=[*view.marks, *view.threats, *(each.hexagon for each in found.sketch.hexagons)],
        frontier=view.outline is None,
        width=terminal_width(),
    )
