"""`hexsolve review`."""

from collections.abc import Iterator

import click

from hexsolve.analysis.remarks import Remark
from hexsolve.analysis.review import Review, ReviewedMove, review
from hexsolve.cli.game_options import at_option, open_game
from hexsolve.cli.options import FILE, OUTPUT, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json, note, progress, use_colour, warn
from hexsolve.cli.picture_options import lang_option, mono_option
from hexsolve.draw.text.terminal import ALERT, BOLD, DIM, draw_score, player_name, styled
from hexsolve.formats.text import printable
from hexsolve.formats.writing import check_output, dumps, write_atomic
from hexsolve.game.wording import listed
from hexsolve.support.errors import BadRequest

PAGE_SECONDS = 0.3
"""Of a time limit, kept for writing the page."""
KEY = (
    "Outlook: the mover's final lead with best play.  ! a fact or a proof   ~ an estimate   * bonus"
)


@click.command(
    "review",
    epilog=example("hexsolve review game.json", "hexsolve review game.json -o review.html"),
)
@click.argument("file", metavar="GAME", type=FILE)
@json_option
@at_option
@time_limit_option
@click.option(
    "-o",
    "--output",
    metavar="OUT",
    type=OUTPUT,
    help="Also write the review, as a page to step through (.html) or as .json.",
)
@lang_option
@mono_option
def command(
    file: str,
    as_json: bool,
    at: int | None,
    time_limit: float | None,
    output: str | None,
    lang: str,
    mono: bool,
) -> None:
    """Go through a recorded game: the score after each move, the chances missed, the hexagons given
    away, and the moves at which a proved result changed."""
    from hexsolve.publish.render import check_ending, render

    game = open_game(file, at)
    if not game.laid:
        raise BadRequest("there are no moves to review; for a position, use `hexsolve best`", file)
    ending = None
    if output is not None:
        ending = check_ending(output, (".html", ".json"))
        check_output(output, inputs=[file])
    seconds = remaining(time_limit)
    if seconds is not None and output is not None:
        seconds = max(0, seconds - PAGE_SECONDS)
    with progress(len(game.laid), "reviewing", "move") as advance:
        result = review(game, time_limit=seconds, progress=advance)

    if output is not None:
        if ending == ".json":
            write_atomic(output, dumps(result.to_json()))
        else:
            render(result, output, lang=lang, mono=mono, warn=warn)
        note(f"Wrote {printable(output)}")
    if as_json:
        emit_json(result.to_json())
    else:
        echo("\n".join(_report(result, use_colour())))


def _report(result: Review, colour: bool) -> Iterator[str]:
    game = result.game
    if game.title:
        yield styled(printable(game.title), BOLD, colour) + "\n"
    scores = "".join(f"{player:>6} " for player in game.players)
    yield styled(f"{'move':<29}{scores} outlook", BOLD, colour)
    for move in result.moves:
        for player in move.passed:
            yield f"     {player_name(player, colour)} passes"
        yield _row(move, colour)
        yield from (_remark(remark, colour) for remark in move.remarks)
    yield f"\n{KEY}\n\n{draw_score(game, colour=colour)}"
    yield _turning_points(result)
    if result.timed_out:
        yield "The time limit cut the search short."


def _row(move: ReviewedMove, colour: bool) -> str:
    name = player_name(move.colour, colour) + " " * (6 - len(move.colour))
    scores = "".join(f"{s.hexagons:>6}{'*' if s.bonus else ' '}" for s in move.score.values())
    value, exact, outcome = move.outlook
    outlook = styled(f"{'!' if exact else '~'} {value.hexagons:+d}", "" if exact else DIM, colour)
    proved = "" if outcome == "unknown" else f" proved {outcome}"
    if exact and value.bonus and not value.hexagons:
        proved += " on the bonus"
    return f"{move.number:>3}. {name}{move.tile!s:<18}{scores} {outlook}{proved}"


def _remark(remark: Remark, colour: bool) -> str:
    if not remark.proved:
        return styled(f"       ~ Estimate: {remark.message}", DIM, colour)
    return styled(f"       ! {remark.message}", ALERT * (remark.code == "result-changed"), colour)


def _turning_points(result: Review) -> str:
    unproved = [move.number for move in result.moves if move.outlook.outcome == "unknown"]
    since = max(unproved, default=0) + 1
    if since > len(result.moves):
        return "No result is proved: the end of the game is too far off."
    turns = [
        f"{move.number} ({move.colour}: {remark.before} to {remark.after})"
        for move in result.moves
        for remark in move.remarks
        if remark.code == "result-changed"
    ]
    changed = f"It changed at move {listed(turns)}." if turns else "No move is proved to change it."
    return f"The result is proved from move {since} on. {changed}"
