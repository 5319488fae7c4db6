"""`hexsolve review`."""

from dataclasses import replace

import click

from hexsolve.analysis.retries import exercises, retry_verdicts
from hexsolve.analysis.review import Review, review
from hexsolve.cli.game_options import at_option, open_game, scoring_option
from hexsolve.cli.language import stated_language
from hexsolve.cli.options import (
    COLOUR,
    FILE,
    OUTPUT,
    example,
    force_option,
    json_option,
    remaining,
    time_limit_option,
)
from hexsolve.cli.output import echo, emit_json, note, progress, terminal_width, use_colour, warn
from hexsolve.cli.picture_options import mono_option
from hexsolve.cli.reserving import reserve_report, reserve_work
from hexsolve.draw.text.review import draw_review
from hexsolve.formats.files.writing import dumps, write_atomic
from hexsolve.game.rules import Scoring
from hexsolve.game.tiles import Colour
from hexsolve.game.wording import player_title
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_JOBS
from hexsolve.support.phrases import phrase, plural, spoken
from hexsolve.support.text import printable
from hexsolve.support.threads import usable_cores

PAGE_SECONDS = 0.3
"""The part of a time limit that is kept for writing the page."""
RETRY_SHARE = 0.3
"""The share of a time limit for the verdicts that a page gives on moves that are tried again."""
PUZZLE_SHARE = 0.2
"""The share of a time limit for the solutions of puzzles."""


@click.command(
    "review",
    epilog=example(
        "hexsolve review game.json",
        "hexsolve review game.json -o review.html",
        "hexsolve review game.json --puzzles mistakes.json --colour red",
    ),
)
@click.argument("file", metavar="GAME", type=FILE)
@json_option
@at_option
@scoring_option
@time_limit_option
@click.option(
    "--threads",
    type=click.IntRange(1, MAX_JOBS),
    metavar="N",
    help="Search on N threads; the result is the same on any number.  [default: every core]",
)
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    type=OUTPUT,
    help="Also write the review, as a page to step through (.html) or as .json.",
)
@click.option(
    "--puzzles", metavar="PACK", type=OUTPUT, help="Write a puzzle for each proved mistake."
)
@click.option("--colour", "--color", type=COLOUR, help="Make puzzles of this player's only.")
@force_option
@mono_option
def command(
    file: str,
    as_json: bool,
    at: int | None,
    scoring: Scoring | None,
    time_limit: float | None,
    threads: int | None,
    output: str | None,
    puzzles: str | None,
    colour: Colour | None,
    force: bool,
    mono: bool,
) -> None:
    """Go through a recorded game: first the turning points, each with its reason, and then the
    score and the outlook after every move."""
    if colour is not None and puzzles is None:
        raise BadRequest(
            phrase("--colour chooses whose mistakes become puzzles; give --puzzles too")
        )
    game = open_game(file, at, scoring, colour)
    if not game.laid:
        no_moves = phrase("there are no moves to review; for a position, use `hexsolve best`")
        raise BadRequest(no_moves, file)
    if output is not None:
        from hexsolve.publish.render import check_ending, render

        ending = check_ending(output, (".html", ".json"))
        reserve_report(output, force=force, inputs=[file])
    if puzzles is not None:
        reserve_work(puzzles, "pack", force=force, inputs=[file])
    seconds = remaining(time_limit)
    if seconds is not None and puzzles:
        seconds *= 1 - PUZZLE_SHARE
    if seconds is not None and output:
        seconds = max(0, seconds - PAGE_SECONDS)
    for_retries = None
    if seconds is not None and output and ending == ".html":
        seconds, for_retries = seconds * (1 - RETRY_SHARE), seconds * RETRY_SHARE
    threads = threads or usable_cores()
    with progress(len(game.laid), phrase("reviewing"), phrase("move")) as advance:
        result = review(game, time_limit=seconds, threads=threads, progress=advance)

    lang = stated_language() or "en"
    if output is not None:
        if ending == ".json":
            write_atomic(output, dumps(result.to_json(lang)))
        else:
            retries = retry_verdicts(result, threads, Budget(seconds=for_retries))
            render(replace(result, retries=retries), output, lang=lang, mono=mono, warn=warn)
        note(phrase("Wrote {file}", file=printable(output)))
    if puzzles is not None:
        _write_puzzles(result, puzzles, colour, lang, Budget(seconds=remaining(time_limit)))
    if as_json:
        emit_json(result.to_json())
    else:
        echo(draw_review(result, colour=use_colour(), width=terminal_width()))


def _write_puzzles(
    result: Review, path: str, colour: Colour | None, lang: str, clock: Budget
) -> None:
    from hexsolve.game.puzzles import Pack
    from hexsolve.puzzles.identity import puzzle_id
    from hexsolve.puzzles.kind import kind_named
    from hexsolve.puzzles.saving import save

    made, caveat, file = [], None, printable(path)
    if result.game.hands_assumed:
        caveat = spoken(phrase("The record did not state the hands, so these are assumed."), lang)
    for move, position, solution in exercises(result, colour, clock):
        words = {"n": move.number, "player": player_title(move.colour)}
        if solution is None:
            warn(phrase("move {n} gets no puzzle: no move there is proved to be the best", **words))
            continue
        title = spoken(phrase("Move {n}: find better for {player}", **words), lang)
        puzzle = kind_named("best").from_game(replace(position, title=None), solution)
        made.append(replace(puzzle, id=puzzle_id(puzzle), title=title, note=caveat))
    if made:
        save(Pack(tuple(made), result.game.title, language=lang), path)
        note(
            plural(
                "Wrote {n} puzzle to {file}", "Wrote {n} puzzles to {file}", len(made), file=file
            )
        )
    else:
        note(phrase("No proved mistake to make a puzzle of, so {file} is not written.", file=file))
