"""What there is to say about one move of a game."""

from collections.abc import Iterator
from typing import NamedTuple

from hexsolve.analysis.value import Outcome, Valuation
from hexsolve.game.hexes import cell_name
from hexsolve.game.rules import Game
from hexsolve.game.threats import threats
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.game.wording import counted, listed

NOTABLE_LOSS = 0.75
"""In hexagons. A smaller estimated loss is within the estimate's own noise."""


class Choice(NamedTuple):
    """The engine's move, its value, that of the move played, and the estimated gap in hexagons."""

    tile: Tile
    best: Valuation
    played: Valuation
    gap: float

    @property
    def exact(self) -> bool:
        return self.best.exact and self.played.exact


class Remark(NamedTuple):
    """`proved` is false for an estimate. `better` are moves to play instead.

    `code` is `missed-hexagon`, `missed-block`, `gave-hexagon`, `result-changed` (from `before` to
    `after`) or `lost-ground` (by `cost` hexagons). A move is `excused` when it is proved as good as
    any, or when every move had the same fault.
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

    def to_json(self) -> Json:
        return self._asdict() | {
            "hexagons": [hexagon.to_json() for hexagon in self.hexagons],
            "better": [tile.to_json() for tile in self.better],
        }


def remarks_on(game: Game, tile: Tile, choice: Choice) -> Iterator[Remark]:
    """The remarks on playing `tile` in `game`. The first three kinds are facts of the rules."""
    harmless = choice.exact and choice.best.value == choice.played.value
    for fact in (*_missed_hexagons(game, tile), *_missed_blocks(game, tile), *_gifts(game, tile)):
        if harmless and not fact.excused:
            yield fact._replace(message=f"{fact.message} Yet no move was better.", excused=True)
        else:
            yield fact
    yield from _losses(game, choice)


def _made(game: Game, tile: Tile, colours: tuple[Colour | None, ...]) -> tuple[Hexagon, ...]:
    return tuple(made for made in game.board.completed_by(tile) if made.colour in colours)


def _missed_hexagons(game: Game, tile: Tile) -> Iterator[Remark]:
    scored = {move: _made(game, move, (game.to_move,)) for move in game.legal_moves()}
    most = max(map(len, scored.values()))
    taken = _made(game, tile, (game.to_move,))
    if most > len(taken):
        better = tuple(move for move, made in scored.items() if len(made) == most)
        hexagons = sorted({made for move in better for made in scored[move]} - {*taken})
        instead = f" instead of {len(taken)}" if taken else ""
        message = f"{better[0]} would have scored {counted(most, 'hexagon')}{instead}."
        yield Remark("missed-hexagon", True, message, tuple(hexagons), better)


def _missed_blocks(game: Game, tile: Tile) -> Iterator[Remark]:
    for threat in threats(game):
        if len(threat.blocks) == 1 and tile not in threat.blocks:
            message = (
                f"{threat.blocks[0]} was the only block of "
                f"{threat.hexagon.colour}'s threat at {cell_name(threat.at)}."
            )
            yield Remark("missed-block", True, message, (threat.hexagon,), threat.blocks)


def _gifts(game: Game, tile: Tile) -> Iterator[Remark]:
    assert game.to_move
    rivals = game.rivals(game.to_move)
    if given := _made(game, tile, rivals):
        takers = listed(list(dict.fromkeys(hexagon.colour for hexagon in given)))
        forced = all(_made(game, move, rivals) for move in game.legal_moves())
        message = f"Completes {counted(len(given), 'hexagon')} for {takers}."
        message += " Every move gave one away." * forced
        yield Remark("gave-hexagon", True, message, given, excused=forced)


def _losses(game: Game, choice: Choice) -> Iterator[Remark]:
    best, played, better = choice.best, choice.played, (choice.tile,)
    if "unknown" not in (best.outcome, played.outcome) and best.outcome != played.outcome:
        against = " against both rivals together" if len(game.players) > 2 else ""
        message = (
            f"Turns a {best.outcome} into a {played.outcome}{against}: "
            f"{choice.tile} keeps the {best.outcome}."
        )
        yield Remark("result-changed", True, message, (), better, best.outcome, played.outcome)
    elif choice.exact:
        if best.value != played.value:
            message = (
                f"Best play now ends {played.value}; after {choice.tile} it ends {best.value}."
            )
            cost = best.value.hexagons - played.value.hexagons
            yield Remark("lost-ground", True, message, (), better, cost=cost)
    elif choice.gap >= NOTABLE_LOSS:
        cost = round(choice.gap)
        message = f"{choice.tile} looks better, by about {counted(cost, 'hexagon')}."
        yield Remark("lost-ground", False, message, (), better, cost=cost)
