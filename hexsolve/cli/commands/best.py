"""`hexsolve best`."""

import click

from hexsolve.analysis.advice import concluded
from hexsolve.analysis.best import search_best, usual_nodes
from hexsolve.analysis.value import effort
from hexsolve.cli.game_options import at_option, open_game, scoring_option, threads_option
from hexsolve.cli.options import FILE, TEXT, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json, progress, terminal_width, use_colour
from hexsolve.draw.text.best import best_report
from hexsolve.draw.text.terminal import draw_game
from hexsolve.formats.text.notation import parse_tiles
from hexsolve.game.rules import Game, Scoring
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadRequest, IllegalMove
from hexsolve.support.phrases import phrase


@click.command(
    "best",
    epilog=example(
        "hexsolve best game.json --at 38",
        'hexsolve best game.json --move "2,-1 RRWWBB"',
        "hexsolve best game.json --all --time-limit 30",
    ),
)
@click.argument("file", metavar="GAME", type=FILE)
@json_option
@click.option("--all", "all_moves", is_flag=True, help="Value every legal move.")
@click.option("--move", type=TEXT, metavar='"Q,R FACE"', help="Also value this move.")
@at_option
@scoring_option
@time_limit_option
@threads_option
def command(
    file: str,
    as_json: bool,
    all_moves: bool,
    move: str | None,
    at: int | None,
    scoring: Scoring | None,
    time_limit: float | None,
    threads: int | None,
) -> None:
    """Find the best move, the reason for it, its value and the line of play.

    The value is proved when the search reaches the end of the game, and is marked as an estimate
    when it does not. With three players, both rivals are taken to play against the mover.
    """
    game = open_game(file, at, scoring)
    asked = None if move is None else _legal_move(game, move, file)
    with progress(None, phrase("searching"), " " + phrase("nodes")) as advance:
        budget = effort(usual_nodes(game), remaining(time_limit), advance)
        result = search_best(game, budget, all_moves, threads=threads, asked=asked)
        result = concluded(game, result, budget, threads)
    if as_json:
        emit_json(result.to_json())
        return
    colour = use_colour()
    marked = ((asked, phrase("you")), (result.move, phrase("best")))
    labels = {tile.at: label for tile, label in marked if tile is not None}
    echo(draw_game(game, colour=colour, labels=labels, width=terminal_width()))
    if result.move is not None:
        echo("\n".join(["", *best_report(game, result, colour, terminal_width())]))


def _legal_move(game: Game, typed: str, file: str) -> Tile:
    tiles = parse_tiles(typed)
    if len(tiles) != 1:
        raise BadRequest(phrase('--move takes one move: a cell and a face, such as "2,-1 RRWWBB"'))
    try:
        game.play(tiles[0])
    except IllegalMove as error:
        raise IllegalMove(error.message, file, f"--move {tiles[0]}") from None
    return tiles[0]
