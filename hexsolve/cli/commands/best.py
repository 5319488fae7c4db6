"""`hexsolve best`."""

import click

from hexsolve.analysis.best import search_best, usual_nodes
from hexsolve.analysis.value import effort
from hexsolve.cli.game_options import at_option, open_game
from hexsolve.cli.options import FILE, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json, progress, terminal_width, use_colour
from hexsolve.draw.text.best import best_report
from hexsolve.draw.text.terminal import draw_game


@click.command(
    "best",
    epilog=example(
        "hexsolve best game.json --at 38", "hexsolve best game.json --all --time-limit 30"
    ),
)
@click.argument("file", metavar="GAME", type=FILE)
@json_option
@click.option("--all", "all_moves", is_flag=True, help="Value every legal move.")
@at_option
@time_limit_option
def command(
    file: str, as_json: bool, all_moves: bool, at: int | None, time_limit: float | None
) -> None:
    """Find the best move, its value and the line of play.

    The value is proved when the search reaches the end of the game, and is marked as an estimate
    when it does not. With three players, both rivals are taken to play against the mover.
    """
    game = open_game(file, at)
    with progress(None, "searching", " nodes") as advance:
        budget = effort(usual_nodes(game), remaining(time_limit), advance)
        result = search_best(game, budget, all_moves)
    if as_json:
        emit_json(result.to_json())
        return
    colour = use_colour()
    labels = {} if result.move is None else {result.move.at: "best"}
    echo(draw_game(game, colour=colour, labels=labels, width=terminal_width()))
    if result.move is not None:
        echo("\n".join(["", *best_report(game, result, colour)]))
