"""`hexsolve best`."""

from collections.abc import Iterator

import click

from hexsolve.analysis.best import Best, ValuedMove, search_best, usual_nodes
from hexsolve.analysis.value import effort
from hexsolve.cli.commands.show import at_option, load_position, terminal_width
from hexsolve.cli.common import (
    FILE,
    echo,
    emit_json,
    example,
    json_option,
    note,
    note_if_uncompiled,
    progress,
    remaining,
    time_limit_option,
    use_colour,
)
from hexsolve.draw.text.terminal import BOLD, draw_game, player_name, styled
from hexsolve.game.rules import Game
from hexsolve.game.wording import counted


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
        echo("\n".join(["", *_report(game, result, colour)]))


def open_game(file: str, at: int | None = None) -> Game:
    """Load a game that is to be searched, with the notices that the results should be read by."""
    game = load_position(file, at)
    for assumption in game.assumptions:
        note(f"note: {assumption}")
    note_if_uncompiled()
    return game


def verdict(result: Best, colour: bool) -> str:
    """What is proved or estimated about a position that is not over, in a sentence or two."""
    assert result.to_move
    name = player_name(result.to_move, colour)
    proved = f"Proved: a {result.outcome} for {name}"
    if result.exact:
        return f"{proved}, who ends {result.value} with best play."
    depth = counted(result.depth, "tile")
    estimate = f"Estimate, not proved (looking {depth} ahead): {name} ends {result.value}."
    return estimate if result.outcome == "unknown" else f"{proved}.\n{estimate}"


def _report(game: Game, result: Best, colour: bool) -> Iterator[str]:
    yield f"Best move: {styled(str(result.move), BOLD, colour)}"
    yield verdict(result, colour)
    if len(game.players) > 2:
        yield "Both rivals are taken to play together against the mover."
    if result.timed_out:
        yield "The time limit cut the search short."
    elif not (result.exact and all(move.exact for move in result.moves or ())):
        yield "A --time-limit lets the search go on for longer."
    yield f"\n{'Line' if result.exact else 'Expected line'} ({result.nodes:,} nodes searched):"
    seat = game.seat(result.to_move or game.players[0])
    for turn, move in enumerate(result.line, seat):
        player = game.players[turn % len(game.players)]
        yield f"  {player_name(player, colour)}{' ' * (6 - len(player))} {move}"
    if result.moves is not None:
        yield (
            "\nEvery move" + ("" if all(m.exact for m in result.moves) else " (~ estimated)") + ":"
        )
        yield from map(_row, result.moves)


def _row(move: ValuedMove) -> str:
    outcome = "" if move.outcome == "unknown" else move.outcome
    return f"  {move.tile!s:<17} {outcome:<4} {' ' if move.exact else '~'} {move.value}"
