"""What the puzzle commands share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import click

from hexsolve.cli.options import FILE
from hexsolve.cli.output import emit_json, note, remark
from hexsolve.formats.files.writing import write_document
from hexsolve.game.answers import Answer
from hexsolve.game.puzzles import DIFFICULTIES, Pack, Puzzle
from hexsolve.game.tiles import Json
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.loading import open_pack
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_JOBS
from hexsolve.support.phrases import phrase, plural
from hexsolve.support.text import printable, quoted, suggestion

KIND = click.Choice(list(PUZZLE_KINDS), case_sensitive=False)
DIFFICULTY = click.Choice(DIFFICULTIES, case_sensitive=False)

exclude_option = click.option(
    "--exclude",
    type=FILE,
    multiple=True,
    metavar="PACK",
    help="Allow no puzzle that is in this pack. May be repeated.",
)
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, MAX_JOBS),
    metavar="N",
    help="Work in this many processes.  [default: one on each core, once the job is big enough]",
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Work on the Dask cluster with this scheduler."
)
tiles_option = click.option(
    "--tiles", metavar="TILES", help='One answer, typed: "2,-1 RRWWBB; 0,1 BBRRWW".'
)


def puzzles_in(sources: Iterable[str]) -> Iterator[Puzzle]:
    for source in sources:
        yield from open_pack(source)[1]


def one_puzzle(pack: Pack, puzzle_id: str | None) -> Puzzle:
    if puzzle_id is not None:
        return pack.find(puzzle_id)
    if len(pack) != 1:
        raise BadRequest(phrase("the pack has {n} puzzles: choose one with --id", n=len(pack)))
    return pack.puzzles[0]


def answers_to(pack: Pack, puzzle: Puzzle, answers: Sequence[Answer]) -> list[Answer]:
    """The answers to one puzzle, under its own id, with a note if there is none."""
    place = pack.index.place(puzzle.id)
    found = [replace(each, id=puzzle.id) for each in answers if pack.index.get(each.id) == place]
    if not found:
        name = quoted(puzzle.id)
        if close := suggestion(puzzle.id, [answer.id for answer in answers]):
            remark(
                phrase(
                    "no answer has the id {id}; the nearest is {close}",
                    id=name,
                    close=quoted(close),
                )
            )
        else:
            remark(phrase("no answer has the id {id}", id=name))
    return found


def answers_or_tiles(answers: object, tiles: str | None) -> None:
    if answers is not None and tiles is not None:
        raise BadRequest(phrase("give a file of answers or --tiles, not both"))


def read_stdin_once(*sources: str | None) -> None:
    if sources.count("-") > 1:
        raise BadRequest(phrase("only one file can come from standard input"))


def write_pack(document: Json, output: str | None) -> None:
    if output in (None, "-"):
        emit_json(document)
    else:
        write_document(document, str(output))
        count, file = len(document["puzzles"]), printable(str(output))
        note(
            plural("Wrote {n} puzzle to {file}.", "Wrote {n} puzzles to {file}.", count, file=file)
        )
