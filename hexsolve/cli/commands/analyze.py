"""`hexsolve analyze`."""

import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from hexsolve.analysis.analyze import PARTS, Analysis, parts_named, refine
from hexsolve.analysis.confirmation import write_proofs
from hexsolve.cli.game_options import at_option, position_in, scoring_option
from hexsolve.cli.language import stated_language
from hexsolve.cli.model_options import proof_folder, proof_option, solver_option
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
from hexsolve.cli.output import (
    echo,
    emit_json,
    note,
    note_if_uncompiled,
    progress,
    terminal_width,
    use_colour,
    warn,
)
from hexsolve.draw.text.report import draw_report, verdict_lines
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Scoring
from hexsolve.game.tiles import Colour
from hexsolve.model.methods import Method
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_DEPTH
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable

SEVERAL_FORMAT = "hexsolve-analyses/1"
PICTURE_SECONDS = 0.8
"""The part of a time limit that is kept for drawing the picture."""


@click.command(
    "analyze",
    epilog=example(
        "hexsolve analyze game.json",
        "hexsolve analyze game.json --only result",
        "hexsolve analyze game.json --at 20 --only blocks --depth 2",
        "hexsolve analyze game.json --colour red --time-limit 30 --picture red.png",
    ),
)
@click.argument(
    "files",
    metavar="GAME...",
    nargs=-1,
    required=True,
    type=FILE,
)
@json_option
@click.option(
    "--only",
    metavar="PARTS",
    help="Find only these parts, and tell them in full: a comma list of state, blocks, ceiling, "
    "max, best and result.",
)
@click.option("--full", is_flag=True, help="Tell every part in full, after the table.")
@click.option("--colour", "--color", type=COLOUR, help="Find the two maxima for this player only.")
@at_option
@click.option("--to-move", type=COLOUR, help="Analyze as if it were this player's turn.")
@scoring_option
@time_limit_option
@click.option(
    "--depth",
    type=click.IntRange(1, MAX_DEPTH),
    metavar="N",
    help="Find forced kills in up to N moves.",
)
@click.option("--best-case", is_flag=True, help="List every move of the line to max hexagons.")
@click.option(
    "--picture",
    metavar="OUT",
    type=OUTPUT,
    help="Also draw the analysis, as .svg, .png or .pdf.",
)
@click.option("--coordinates", is_flag=True, help="Name every cell in the picture.")
@solver_option
@proof_option
@force_option
def command(
    files: tuple[str, ...],
    as_json: bool,
    only: str | None,
    full: bool,
    colour: Colour | None,
    at: int | None,
    to_move: Colour | None,
    scoring: Scoring | None,
    time_limit: float | None,
    depth: int | None,
    best_case: bool,
    picture: str | None,
    coordinates: bool,
    method: Method,
    proof: str | None,
    force: bool,
) -> None:
    """Tell who leads and who can still win, what to play and why, what must be blocked now, and how
    many hexagons each colour can still reach.

    Several games share the time limit.
    """
    parts = PARTS if only is None else parts_named(only)
    details = set(parts) - {"state"} if full or only is not None else set()
    if best_case:
        details.add("max")
    games = [position_in(load_game(file), file, at, to_move, colour, scoring) for file in files]
    if picture is not None:
        _reserve_picture(picture, files, force)
    if proof is not None and len(files) > 1:
        raise BadRequest(phrase("--proof is for one game, and several were given"))
    folder = proof_folder(proof, method, force=force, inputs=files)
    if depth or {"max", "best", "result"} & set(parts):
        note_if_uncompiled()

    done: list[Analysis] = []
    try:
        for index, game in enumerate(games):
            seconds = _left(time_limit, picture)
            if seconds is not None:
                seconds /= len(games) - index + (folder is not None)
            with _watching(as_json) as (advance, show):
                for analysis in refine(game, parts, colour, depth, seconds, advance, method):
                    done[index:] = [analysis]
                    show(analysis)
        if folder is not None:
            write_proofs(done[0], method, folder, _left(time_limit, picture))
            note(folder.summary())
    except KeyboardInterrupt:
        if done:
            _print([*done[:-1], replace(done[-1], interrupted=True)], files, as_json, details)
        raise
    if picture is not None:
        from hexsolve.publish.render import render

        render(done[0], picture, lang=stated_language(), coordinates=coordinates, warn=warn)
    _print(done, files, as_json, details)


@contextmanager
def _watching(
    as_json: bool,
) -> Iterator[tuple[Callable[[int], object] | None, Callable[[Analysis], None]]]:
    """What to tell of the nodes and of each analysis: a terminal shows the verdict so far."""
    if as_json or not use_colour():
        with progress(None, phrase("searching"), " " + phrase("nodes")) as advance:
            yield advance, lambda _: None
        return
    shown: list[str] = []

    def replace_lines(lines: list[str]) -> None:
        if lines != shown:
            if shown:
                click.echo(f"\x1b[{len(shown)}F\x1b[J", nl=False)
            shown.clear()
            if lines:
                echo("\n".join(lines))
                shown.extend(lines)

    def show(analysis: Analysis) -> None:
        columns, rows = shutil.get_terminal_size()
        lines = [*verdict_lines(analysis, columns - 1)[: rows - 2], phrase("Searching further...")]
        replace_lines([line[: columns - 1] for line in lines])

    try:
        yield None, show
    finally:
        replace_lines([])


def _left(time_limit: float | None, picture: str | None) -> float | None:
    seconds = remaining(time_limit)
    return max(0, seconds - PICTURE_SECONDS) if seconds is not None and picture else seconds


def _reserve_picture(picture: str, files: tuple[str, ...], force: bool) -> None:
    from hexsolve.cli.reserving import reserve_report
    from hexsolve.publish.render import check_ending

    if len(files) > 1:
        raise BadRequest(phrase("--picture draws one game, and several were given"))
    check_ending(picture, (".svg", ".png", ".pdf"))
    reserve_report(picture, force=force, inputs=files)


def _print(
    analyses: list[Analysis], files: tuple[str, ...], as_json: bool, details: Collection[str]
) -> None:
    named = list(zip(files, analyses, strict=False))
    if as_json and len(files) == 1:
        emit_json(analyses[0].to_json())
    elif as_json:
        results = [{"file": file} | analysis.to_json() for file, analysis in named]
        emit_json({"format": SEVERAL_FORMAT, "results": results})
    else:
        for index, (file, analysis) in enumerate(named):
            if index:
                echo()
            if len(files) > 1:
                echo(f"==> {printable(file)} <==\n")
            echo(
                draw_report(analysis, colour=use_colour(), width=terminal_width(), details=details)
            )
