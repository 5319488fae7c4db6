"""The best move in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from hexsolve.draw.text.terminal import BOLD, player_name, styled, wrapped
from hexsolve.game.primer import with_idea
from hexsolve.game.rules import Game
from hexsolve.game.standings import amount, chance_or_outcome, percent, standing
from hexsolve.game.tiles import Tile
from hexsolve.support.phrases import phrase, plural

if TYPE_CHECKING:
    from hexsolve.analysis.best import Best, ValuedMove

TEXT_WIDTH = 80


def verdict(game: Game, result: Best, colour: bool) -> str:
    """What is proved or estimated about a position that is not over, in a sentence or two."""
    lines = list(_valuation(game, result, result, colour))
    check = result.assumed_deal
    if result.outcome != "unknown" and check and not check.holds_for_all:
        lines.insert(1, check.message)
    return "\n".join(lines)


def _valuation(game: Game, result: Best, move: Best | ValuedMove, colour: bool) -> Iterator[str]:
    assert game.to_move and move.value is not None
    proved: str = phrase("Proved")
    if result.assumed_deal:
        proved = phrase("Proved {scope}", scope=result.assumed_deal.scope)
    words = {
        "proved": proved,
        "player": player_name(game.to_move, colour),
        "standing": standing(move.value, game.scoring),
    }
    if move.outcome != "unknown":
        words["result"] = _result(move.outcome)
        if move.exact:
            yield phrase(
                "{proved}: {result} for {player}, who ends {standing} with best play.", **words
            )
            return
        yield phrase("{proved}: {result} for {player}.", **words)
    words["depth"] = plural("{n} tile", "{n} tiles", result.depth)
    if move.outcome != "unknown" or move.chance is None:
        yield phrase(
            "Estimate, not proved (looking {depth} ahead): {player} ends {standing}.", **words
        )
    else:
        yield phrase(
            "Estimate, not proved (looking {depth} ahead): {player} ends {standing}, with a "
            "{chance} chance of winning.",
            chance=percent(move.chance),
            **words,
        )


def _result(outcome: str) -> str:
    return {"win": phrase("a win"), "draw": phrase("a draw"), "loss": phrase("a loss")}[outcome]


def best_report(game: Game, result: Best, colour: bool, width: int | None) -> Iterator[str]:
    assert game.to_move
    yield phrase("Best move: {move}", move=styled(str(result.move), BOLD, colour))
    if result.why:
        yield from wrapped(with_idea(result.why), min(width or TEXT_WIDTH, TEXT_WIDTH))
    yield verdict(game, result, colour)
    if result.asked is not None:
        yield ""
        yield phrase("Your move: {move}", move=styled(str(result.asked.tile), BOLD, colour))
        yield from _valuation(game, result, result.asked, colour)
        yield _cost(game, result, result.asked)
    yield from _caveats(game, result)

    yield ""
    nodes = f"{result.nodes:,}"
    if result.exact:
        yield phrase("Line ({nodes} nodes searched):", nodes=nodes)
    else:
        yield phrase("Expected line ({nodes} nodes searched):", nodes=nodes)
    for turn, move in enumerate(result.line, game.seat(game.to_move)):
        player = player_name(game.players[turn % len(game.players)], colour, 6)
        yield f"  {player} {move if isinstance(move, Tile) else phrase('pass')}"
    if result.moves is not None:
        yield ""
        if all(move.exact for move in result.moves):
            yield phrase("Every move:")
        else:
            yield phrase("Every move (~ estimated, % chance to win):")
        for each in result.moves:
            shown, mark = chance_or_outcome(each.outcome, each.chance), " " if each.exact else "~"
            yield f"  {each.tile!s:<17} {shown:>4} {mark} {standing(each.value, game.scoring)}"


def _caveats(game: Game, result: Best) -> Iterator[str]:
    valued = [*(result.moves or ()), *filter(None, [result.asked])]
    if game.hands_assumed:
        yield phrase("The hands are a guess, so all this is about an assumed deal.")
    if len(game.players) > 2:
        yield phrase("Both rivals are taken to play together against the mover.")
    if result.timed_out:
        yield phrase("The time limit cut the search short.")
    elif not (result.exact and all(move.exact for move in valued)):
        yield phrase("A --time-limit lets the search go on for longer.")


def _cost(game: Game, result: Best, asked: ValuedMove) -> str:
    """What the move that was asked about loses against the best one."""
    assert result.value is not None
    sure, loss = asked.exact and result.exact, result.value.lead - asked.value.lead
    if sure and asked.value >= result.value:
        return phrase("It is as good as any.")
    if asked.tile == result.move:
        return phrase("It is the move that the search likes best.")
    if sure:
        lost = amount(loss, game.scoring) if loss else phrase("a bonus")
        return phrase("It costs {amount} against the best move.", amount=lost)
    if "unknown" not in (result.outcome, asked.outcome) and result.outcome != asked.outcome:
        before, after = _result(result.outcome), _result(asked.outcome)
        return phrase("It turns {before} into {after}.", before=before, after=after)
    if loss > 0:
        lost = amount(loss, game.scoring)
        return phrase("It seems to cost {amount} against the best move.", amount=lost)
    return phrase("It seems close to the best.")
