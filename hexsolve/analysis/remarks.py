"""What there is to say about one move of a game. Terminal, JSON and page all use these words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexsolve.analysis.value import Outcome, Valuation, Value
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.rules import Game, Scoring
from hexsolve.game.threats import threats
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.support.phrases import Phrase, keyed, listing, pointing, sentences, spoken

NOTABLE_LOSS = 0.75
"""In hexagons or points. A smaller estimated loss is within the estimate's own noise."""
_RANK: dict[Outcome | None, int] = {"loss": 0, "draw": 1, "win": 2, None: 0}


class Choice(NamedTuple):
    """The engine's moves and their value, that of the move played, and the estimated gap."""

    tiles: tuple[Tile, ...]
    best: Valuation
    played: Valuation
    gap: float
    complete: bool = False
    """Whether `tiles` is proved to hold every move that is as good as any."""

    @property
    def exact(self) -> bool:
        return self.best.exact and self.played.exact


@dataclass(frozen=True)
class Remark:
    """A fact of the rules or a mistake. `proved` is false for an estimate.

    The facts are `missed-hexagon` and `gave-hexagon` (of `count` hexagons) and `missed-block`. They
    may refer to moves to play `instead`, which need not be better. A fact is `excused` when the
    move is proved as good as any, or when every move had the same fault.

    The mistakes are `result-changed` (from `before` to `after`) and `lost-ground`, at a `cost` in
    hexagons or points. The search rates each move of `better` above the one played.
    """

    code: str
    proved: bool
    message: str
    hexagons: tuple[Hexagon, ...] = ()
    better: tuple[Tile, ...] = ()
    before: Outcome | None = None
    after: Outcome | None = None
    cost: int | None = None
    excused: bool = False
    instead: tuple[Tile, ...] = ()
    count: int | None = None
    all_better: bool = False
    """Whether `better` is proved to be all the best moves."""

    @property
    def is_mistake(self) -> bool:
        return bool(self.better)

    @property
    def gravity(self) -> tuple[int, int, bool]:
        """Orders mistakes: by how far the result fell, then by cost, and a proof before a guess."""
        return _RANK[self.before] - _RANK[self.after], self.cost or 0, self.proved

    def is_borne_out_by(self, other: "Remark") -> bool:
        """Whether `other` states this fact too, if perhaps with more moves."""
        return self.message == other.message and set(self.instead) <= set(other.instead)

    def to_json(self, lang: str = "en") -> Json:
        return vars(self) | {
            "message": spoken(self.message, lang),
            "hexagons": [hexagon.to_json() for hexagon in self.hexagons],
            "better": [tile.to_json() for tile in self.better],
            "instead": [tile.to_json() for tile in self.instead],
        }


def facts_of(game: Game, tile: Tile) -> list[Remark]:
    """What the rules alone say of playing `tile` in `game`."""
    return [*_missed_hexagons(game, tile), *_missed_blocks(game, tile), *_gifts(game, tile)]


def remarks_on(
    game: Game, facts: Sequence[Remark], choice: Choice, check: DealCheck | None
) -> Iterator[Remark]:
    """The mistake, if the move is one, and then its facts, each with its words complete."""
    harmless = choice.exact and choice.played.value >= choice.best.value
    for remark in (*_mistakes(game, choice), *facts):
        excuse = harmless and not remark.excused
        doubt = remark.proved and check is not None and not check.holds_for_all
        message = sentences(
            remark.message,
            keyed("remark.harmless") if excuse else "",
            keyed("remark.assumed") if doubt else "",
            _named("review.better", remark.better, most=3),
            _named("review.instead", remark.instead, most=1),
        )
        yield replace(remark, message=message, excused=remark.excused or excuse)


def outlook_words(
    colour: Colour, outlook: Valuation, scoring: Scoring, check: DealCheck | None
) -> Phrase:
    """What the search makes of the game for the player who has just moved."""
    words = {"player": player(colour), "standing": _standing(outlook.value, scoring)}
    if outlook.outcome == "unknown":
        return keyed("outlook.estimate", **words)
    result = keyed(f"outlook.{outlook.outcome}", **words)
    margin = keyed("outlook.margin", **words) if outlook.exact and outlook.outcome != "draw" else ""
    return sentences(result, margin, "" if check is None else check.message)


def player(colour: Colour | None) -> Phrase:
    return keyed(f"player.{colour}")


def _named(label: str, tiles: Sequence[Tile], most: int) -> str:
    """The moves, for a reader who has no drawing of them."""
    if not tiles:
        return ""
    more = len(tiles) - most
    names = [*tiles[:most], *[keyed("remark.more", n=more)] * (more > 0)]
    return pointing(keyed("remark.moves", label=keyed(label), moves=listing(names, "or")), "")


def _amount(count: int, scoring: Scoring = "hexagons") -> Phrase:
    return keyed(f"amount.{scoring}", n=count)


def _standing(value: Value, scoring: Scoring) -> Phrase:
    if value.lead:
        side = "ahead" if value.lead > 0 else "behind"
        return keyed(f"standing.{side}", amount=_amount(abs(value.lead), scoring))
    bonus = value.bonus * (scoring == "hexagons")
    return keyed(("standing.level", "standing.bonus-up", "standing.bonus-down")[bonus])


def _made(game: Game, tile: Tile, colours: tuple[Colour | None, ...]) -> tuple[Hexagon, ...]:
    return tuple(made for made in game.board.completed_by(tile) if made.colour in colours)


def _missed_hexagons(game: Game, tile: Tile) -> Iterator[Remark]:
    scored = {move: _made(game, move, (game.to_move,)) for move in game.legal_moves()}
    most = max(map(len, scored.values()))
    taken = _made(game, tile, (game.to_move,))
    if most > len(taken):
        moves = tuple(move for move, made in scored.items() if len(made) == most)
        hexagons = tuple(sorted({made for move in moves for made in scored[move]} - {*taken}))
        key = "remark.missed-more" if taken else "remark.missed-hexagon"
        message = keyed(key, player=player(game.to_move), amount=_amount(most), taken=len(taken))
        yield Remark("missed-hexagon", True, message, hexagons, instead=moves, count=most)


def _missed_blocks(game: Game, tile: Tile) -> Iterator[Remark]:
    for hexagon, _, blocks in threats(game):
        if len(blocks) == 1 and tile not in blocks:
            names = {"player": player(game.to_move), "rival": player(hexagon.colour)}
            message = keyed("remark.missed-block", **names)
            yield Remark("missed-block", True, message, (hexagon,), instead=blocks)


def _gifts(game: Game, tile: Tile) -> Iterator[Remark]:
    assert game.to_move
    rivals = game.rivals(game.to_move)
    if given := _made(game, tile, rivals):
        takers = listing(map(player, dict.fromkeys(hexagon.colour for hexagon in given)))
        forced = all(_made(game, move, rivals) for move in game.legal_moves())
        gift = keyed(
            "remark.gave", player=player(game.to_move), amount=_amount(len(given)), rivals=takers
        )
        message = sentences(gift, keyed("remark.forced") if forced else "")
        yield Remark("gave-hexagon", True, message, given, excused=forced, count=len(given))


def _mistakes(game: Game, choice: Choice) -> Iterator[Remark]:
    best, played, mover = choice.best, choice.played, player(game.to_move)
    cost = best.value.lead - played.value.lead if choice.exact else None
    mistake = Remark(
        "lost-ground", True, "", (), choice.tiles, cost=cost, all_better=choice.complete
    )
    if "unknown" not in (best.outcome, played.outcome) and best.outcome != played.outcome:
        before, after = best.outcome, played.outcome
        message = keyed(
            "remark.result" if len(game.players) == 2 else "remark.result-three",
            player=mover,
            before=keyed(f"outcome.{before}"),
            after=keyed(f"outcome.{after}"),
        )
        yield replace(mistake, code="result-changed", message=message, before=before, after=after)
    elif cost is not None:
        if played.value < best.value:
            amount = _amount(cost, game.scoring) if cost else keyed("amount.bonus")
            yield replace(mistake, message=keyed("remark.cost", player=mover, amount=amount))
    elif choice.gap >= NOTABLE_LOSS:
        cost = round(choice.gap)
        message = keyed("remark.seems", player=mover, amount=_amount(cost, game.scoring))
        yield replace(mistake, proved=False, message=message, cost=cost)
