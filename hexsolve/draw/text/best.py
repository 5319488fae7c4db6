"""The best move in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hexsolve.draw.text.terminal import BOLD, percent, player_name, styled
from hexsolve.game.rules import Game
from hexsolve.game.wording import counted

if TYPE_CHECKING:
    from hexsolve.analysis.best import Best, ValuedMove


def verdict(result: Best, colour: bool) -> str:
    """What is proved or estimated about a position that is not over, in a sentence or two."""
    assert result.to_move
    name, check = player_name(result.to_move, colour), result.assumed_deal
    proved = f"Proved{scope(result)}: a {result.outcome} for {name}"
    lines = []
    if result.exact:
        lines.append(f"{proved}, who ends {result.value} with best play.")
    elif result.outcome != "unknown":
        lines.append(f"{proved}.")
    if lines and check and not check.holds_for_all:
        lines.append(check.message)
    if not result.exact:
        depth, odds = counted(result.depth, "tile"), chance_words(result)
        lines.append(
            f"Estimate, not proved (looking {depth} ahead): {name} ends {result.value}{odds}."
        )
    return "\n".join(lines)


def scope(result: Best) -> str:
    """What to add to the word "proved" if the hands are a guess."""
    return f" {result.assumed_deal.scope}" if result.assumed_deal else ""


def chance_words(result: Best | ValuedMove) -> str:
    if result.outcome != "unknown" or result.chance is None:
        return ""
    return f", with a {percent(result.chance)} chance of winning"


def best_report(game: Game, result: Best, colour: bool) -> Iterator[str]:
    yield f"Best move: {styled(str(result.move), BOLD, colour)}"
    yield verdict(result, colour)
    if result.asked is not None:
        yield ""
        yield from _asked(game, result, result.asked, colour)
    valued = [*(result.moves or ()), *filter(None, [result.asked])]
    if len(game.players) > 2:
        yield "Both rivals are taken to play together against the mover."
    if result.timed_out:
        yield "The time limit cut the search short."
    elif not (result.exact and all(move.exact for move in valued)):
        yield "A --time-limit lets the search go on for longer."
    yield f"\n{'Line' if result.exact else 'Expected line'} ({result.nodes:,} nodes searched):"
    seat = game.seat(result.to_move or game.players[0])
    for turn, move in enumerate(result.line, seat):
        player = game.players[turn % len(game.players)]
        yield f"  {player_name(player, colour)}{' ' * (6 - len(player))} {move}"
    if result.moves is not None:
        deal = ", on the assumed deal" * (game.guessed_from is not None)
        key = "" if all(move.exact for move in result.moves) else " (~ estimated, % chance to win)"
        yield f"\nEvery move{deal}{key}:"
        yield from map(valued_row, result.moves)


def _asked(game: Game, result: Best, asked: ValuedMove, colour: bool) -> Iterator[str]:
    assert result.to_move and result.value
    yield f"Your move: {styled(str(asked.tile), BOLD, colour)}"
    name = player_name(result.to_move, colour)
    if asked.outcome != "unknown":
        end = f", who ends {asked.value}" * asked.exact
        yield f"Proved{scope(result)}: a {asked.outcome} for {name}{end}."
    if not asked.exact:
        yield f"Estimate, not proved: {name} ends {asked.value}{chance_words(asked)}."
    sure, loss = asked.exact and result.exact, result.value.lead - asked.value.lead
    outcomes = {result.outcome, asked.outcome}
    if asked.tile == result.move or (sure and asked.value >= result.value):
        yield "It is as good as any." if sure else "It is the move that the search likes best."
    elif loss <= 0 and "unknown" not in outcomes and len(outcomes) > 1 and not sure:
        yield f"It turns a {result.outcome} into a {asked.outcome}."
    elif loss > 0:
        lost = counted(loss, game.scoring.removesuffix("s"))
        yield f"It {'costs' if sure else 'seems to cost'} {lost} against the best move."
    else:
        yield "It costs a bonus against the best move." if sure else "It seems close to the best."


def valued_row(move: ValuedMove) -> str:
    outcome: str = move.outcome
    if outcome == "unknown":
        outcome = "" if move.chance is None else percent(move.chance)
    return f"  {move.tile!s:<17} {outcome:>4} {' ' if move.exact else '~'} {move.value}"
