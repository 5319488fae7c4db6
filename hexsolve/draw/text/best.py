"""The best move in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hexsolve.draw.text.terminal import BOLD, player_name, styled
from hexsolve.game.rules import Game
from hexsolve.game.wording import counted

if TYPE_CHECKING:
    from hexsolve.analysis.best import Best, ValuedMove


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


def best_report(game: Game, result: Best, colour: bool) -> Iterator[str]:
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
