"""`hexsolve review`."""

from dataclasses import replace

import click

from hexsolve.analysis.mistakes import exercises
from hexsolve.analysis.remarks import player
from hexsolve.analysis.review import Review, review
from hexsolve.cli.game_options import at_option, open_game, scoring_option, threads_option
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
from hexsolve.cli.picture_options import lang_option, mono_option
from hexsolve.cli.reserving import reserve_report, reserve_work
from hexsolve.draw.text.review import draw_review
from hexsolve.formats.files.writing import dumps, write_atomic
from hexsolve.game.rules import Scoring
from hexsolve.game.tiles import Colour
from hexsolve.game.wording import counted
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import keyed, spoken
from hexsolve.support.text import printable

PAGE_SECONDS = 0.3
"""Of a time limit, kept for writing the page."""
PUZZLE_SHARE = 0.2
"""Of a time limit, kept for the solutions of puzzles."""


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
@threads_option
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
@lang_option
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
    lang: str,
    mono: bool,
) -> None:
    """Go through a recorded game: each player's costliest moves first, then the score and the
    outlook after every move, the chances missed and the hexagons given away."""
    if colour is not None and puzzles is None:
        raise BadRequest("--colour chooses whose mistakes become puzzles; give --puzzles too")
    game = open_game(file, at, scoring, colour)
    if not game.laid:
        raise BadRequest("there are no moves to review; for a position, use `hexsolve best`", file)
    if output is not None:
        from hexsolve.publish.render import check_ending, render

        ending = check_ending(output, (".html", ".json"))
        reserve_report(output, force=force, inputs=[file])
    if puzzles is not None:
        reserve_work(puzzles, "pack", force=force, inputs=[file])
    seconds = remaining(time_limit)
    if seconds is not None:
        seconds = max(0, seconds * (1 - PUZZLE_SHARE * bool(puzzles)) - PAGE_SECONDS * bool(output))
    with progress(len(game.laid), "reviewing", "move") as advance:
        result = review(game, time_limit=seconds, threads=threads, progress=advance)

    if output is not None:
        if ending == ".json":
            write_atomic(output, dumps(result.to_json(lang)))
        else:
            render(result, output, lang=lang, mono=mono, warn=warn)
        note(f"Wrote {printable(output)}")
    if puzzles is not None:
        _write_puzzles(result, puzzles, colour, lang, Budget(seconds=remaining(time_limit)))
    if as_json:
        emit_json(result.to_json(lang))
    else:
        echo(draw_review(result, lang=lang, colour=use_colour(), width=terminal_width()))


def _write_puzzles(
    result: Review, path: str, colour: Colour | None, lang: str, clock: Budget
) -> None:
    from hexsolve.game.puzzles import Pack
    from hexsolve.puzzles.identity import puzzle_id
    from hexsolve.puzzles.kind import kind_named
    from hexsolve.puzzles.saving import save

    made = []
    caveat = spoken(keyed("review.puzzle.assumed"), lang) if result.game.guessed_from else None
    for move, position, solution in exercises(result, colour, clock):
        if solution is None:
            warn(f"move {move.number} gets no puzzle: no move there is proved to be the best")
            continue
        title = spoken(keyed("review.puzzle", n=move.number, player=player(move.colour)), lang)
        puzzle = kind_named("best").from_game(replace(position, title=None), solution)
        made.append(replace(puzzle, id=puzzle_id(puzzle), title=title, note=caveat))
    if made:
        save(Pack(tuple(made), result.game.title, language=lang), path)
        note(f"Wrote {counted(len(made), 'puzzle')} to {printable(path)}")
    else:
        whose = f" of {colour}'s" if colour else ""
        note(f"No proved mistake{whose} to make a puzzle of, so {printable(path)} is not written.")
