"""What there is to say about one move of a game. Terminal, JSON and page all use these words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hexsolve.analysis.judging import SUSPECT_GAP, Choice
from hexsolve.analysis.value import Outcome
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.rules import Game
from hexsolve.game.standings import amount, percent, standing
from hexsolve.game.threats import threats
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.game.wording import counted_hexagons, player_title
from hexsolve.support.phrases import listing, phrase, plural, pointing, sentences, spoken

NOTABLE_LOSS = 0.75
"""An estimated loss of fewer hexagons or points is within the estimate's own noise."""
NOTABLE_CHANCE = 0.2
"""In a close game, a smaller loss is a mistake all the same if it costs this much chance."""
MOVES_NAMED = 3


@dataclass(frozen=True)
class Remark:
    """A mistake, or a fact of the rules about one. `proved` is false for an estimate.

    The mistakes are `result-changed` (from `before` to `after`) and `lost-ground`, at a `cost` in
    hexagons or points. The search rates each move of `better` above the one played.

    The facts are `missed-hexagon` and `gave-hexagon` (of `count` hexagons) and `missed-block`. They
    may refer to moves to play `instead`.
    """

    code: str
    proved: bool
    message: str
    hexagons: tuple[Hexagon, ...] = ()
    better: tuple[Tile, ...] = ()
    before: Outcome | None = None
    after: Outcome | None = None
    cost: int | None = None
    instead: tuple[Tile, ...] = ()
    count: int | None = None
    all_better: bool = False
    """Whether `better` is proved to be all the best moves."""

    def to_json(self, lang: str | None = None) -> Json:
        return vars(self) | {
            "message": spoken(self.message, lang),
            "hexagons": [hexagon.to_json() for hexagon in self.hexagons],
            "better": [tile.to_json() for tile in self.better],
            "instead": [tile.to_json() for tile in self.instead],
            "excused": False,  # a fact that has an excuse is not told
        }


def mistake_in(game: Game, choice: Choice) -> Remark | None:
    """What the move cost, if it is proved or seems to be a mistake."""
    assert game.to_move
    best, played, player = choice.best, choice.played, player_title(game.to_move)
    cost = best.value.lead - played.value.lead if choice.exact else None
    mistake = Remark(
        "lost-ground", True, "", (), choice.tiles, cost=cost, all_better=choice.complete
    )
    if "unknown" not in (best.outcome, played.outcome) and best.outcome != played.outcome:
        before, after = best.outcome, played.outcome
        message = _change_of_result(game, before, after)
        return replace(mistake, code="result-changed", message=message, before=before, after=after)
    if cost is not None:
        if played.value >= best.value:
            return None
        lost = amount(cost, game.scoring) if cost else phrase("a bonus")
        message = phrase(
            "This cost {player} {amount} against best play.", player=player, amount=lost
        )
        return replace(mistake, message=message)
    costly = choice.chance_lost >= NOTABLE_CHANCE
    if choice.gap < (SUSPECT_GAP if costly else NOTABLE_LOSS):
        return None
    cost = round(choice.gap)
    lost = amount(cost, game.scoring)
    message = phrase("This seems to cost {player} about {amount}.", player=player, amount=lost)
    if costly:
        message = phrase(
            "{player}'s chance seems to fall from {before} to {after}.",
            player=player,
            before=percent(best.chance or 0, proved=best.chance == 1),
            after=percent(played.chance or 0, proved=played.chance == 0),
        )
    return replace(mistake, proved=False, message=message, cost=cost)


def _change_of_result(game: Game, before: Outcome, after: Outcome) -> str:
    assert game.to_move
    player = player_title(game.to_move)
    change = {
        ("win", "loss"): phrase("{player} turned a win into a loss.", player=player),
        ("win", "draw"): phrase("{player} turned a win into a draw.", player=player),
        ("draw", "loss"): phrase("{player} turned a draw into a loss.", player=player),
    }[before, after]
    if len(game.players) == 2:
        return change
    return sentences(change, phrase("That is against both rivals together."))


def facts_of(game: Game, tile: Tile, better: Tile) -> list[Remark]:
    """What the rules alone say against playing `tile`, and not against the `better` move."""
    assert game.to_move
    return [
        *_missed_hexagons(game, game.to_move, tile, better),
        *_missed_blocks(game, game.to_move, better),
        *_gifts(game, game.to_move, tile, better),
    ]


def in_full(remark: Remark, check: DealCheck | None) -> Remark:
    """The remark with any doubt about the deal, and its moves for a reader who has no drawing."""
    parts = [remark.message]
    if remark.proved and check is not None and not check.holds_for_all:
        parts.append(phrase("That rests on the assumed deal."))
    if remark.better:
        parts.append(pointing(phrase("Better: {moves}.", moves=_some_of(remark.better)), ""))
    if remark.instead:
        parts.append(pointing(phrase("Instead: {moves}.", moves=_some_of(remark.instead)), ""))
    return replace(remark, message=sentences(*parts))


def _some_of(tiles: Sequence[Tile]) -> str:
    if (more := len(tiles) - MOVES_NAMED) <= 0:
        return listing(tiles, "or")
    return listing([*tiles[:MOVES_NAMED], plural("{n} other", "{n} others", more)], "or")


def outlook_words(game: Game, choice: Choice, check: DealCheck | None) -> str:
    """What the search makes of the game for the player who has just moved."""
    assert game.to_move
    outlook, player = choice.played, player_title(game.to_move)
    words = {"player": player, "standing": standing(outlook.value, game.scoring)}
    if outlook.outcome == "unknown":
        return phrase("{player} seems likely to end {standing}.", **words)
    if choice.best.outcome in ("unknown", outlook.outcome):
        results = {
            "win": phrase("{player} wins with best play.", **words),
            "draw": phrase("Best play ends in a draw for {player}.", **words),
            "loss": phrase("{player} loses against best play.", **words),
        }
    else:
        results = {
            "draw": phrase("Best play now ends in a draw for {player}.", **words),
            "loss": phrase("{player} now loses against best play.", **words),
        }
    parts: list[str] = [results[outlook.outcome]]
    if outlook.exact and outlook.outcome != "draw":
        parts.append(phrase("{player} ends {standing}.", **words))
    return sentences(*parts, "" if check is None else check.message)


def _made(game: Game, tile: Tile, *colours: Colour) -> tuple[Hexagon, ...]:
    return tuple(made for made in game.board.completed_by(tile) if made.colour in colours)


def _missed_hexagons(game: Game, mover: Colour, tile: Tile, better: Tile) -> Iterator[Remark]:
    missed, taken = _made(game, better, mover), _made(game, tile, mover)
    if len(missed) > len(taken):
        words = {"player": player_title(mover), "amount": counted_hexagons(len(missed))}
        message = phrase("{player} could have scored {amount} at once.", **words)
        if taken:
            message = phrase(
                "{player} could have scored {amount} at once, not {n}.", n=len(taken), **words
            )
        yield Remark("missed-hexagon", True, message, missed, instead=(better,), count=len(missed))


def _missed_blocks(game: Game, mover: Colour, better: Tile) -> Iterator[Remark]:
    for hexagon, _, blocks in threats(game):
        if blocks == (better,):
            message = phrase(
                "{player} did not play the only block of a threat by {rival}.",
                player=player_title(mover),
                rival=player_title(hexagon.colour),
            )
            yield Remark("missed-block", True, message, (hexagon,), instead=blocks)


def _gifts(game: Game, mover: Colour, tile: Tile, better: Tile) -> Iterator[Remark]:
    rivals = game.rivals(mover)
    given = _made(game, tile, *rivals)
    if len(given) > len(_made(game, better, *rivals)):
        message = phrase(
            "{player} completed {amount} for {rivals}.",
            player=player_title(mover),
            amount=counted_hexagons(len(given)),
            rivals=listing(map(player_title, dict.fromkeys(made.colour for made in given))),
        )
        yield Remark("gave-hexagon", True, message, given, count=len(given))
