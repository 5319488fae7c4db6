"""The most hexagons that a set of tiles can make: freely or in a game, in one colour or all."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from hexsolve.analysis.ceiling import ceiling
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.analysis.records.all_colours import narrow
from hexsolve.analysis.records.playing import best_game
from hexsolve.game.board import Board
from hexsolve.game.dealing import dealt
from hexsolve.game.patches import counting_bound
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, Colour, Json, Supply
from hexsolve.model.cases import cases
from hexsolve.model.proof import ProofFolder, refutation
from hexsolve.model.records import CaseModel
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

RECORD_FORMAT = "hexsolve-max/1"
CONFLICTS = 600_000
LINE_NODES = 20_000_000
"""The default effort for all colours, and for one colour in a game."""
LAYOUT_SHARE = 0.6
"""The share of the time for a game in all colours that finding its layout may take."""


@dataclass(frozen=True)
class Record:
    """The table of `game` has `low` hexagons, and no table or game has more than `high`.

    `bound` says what that rests on: `counting`, `sat` or `search`. Without `players`, `game` only
    holds the table.
    """

    tiles: Supply
    colour: Colour | None
    players: int | None
    game: Game
    high: int
    bound: str
    timed_out: bool = False

    def __post_init__(self) -> None:
        board = self.game.board
        if (
            any(board.mismatches(tile) for tile in board.tiles)
            or len(board.pieces()) > 1
            or not self.tiles.covers(Supply.of(board.values()))
            or self.low > self.high
        ):
            raise SolverFault("the layout found breaks the rules or its own bound")

    @property
    def low(self) -> int:
        return self.game.board.count(self.colour)

    def to_json(self) -> Json:
        return {
            "format": RECORD_FORMAT,
            "tiles": self.tiles.to_json(),
            "colour": self.colour or "all",
            "players": self.players,
            "low": self.low,
            "high": self.high,
            "exact": self.low == self.high,
            "bound": self.bound,
            "timed_out": self.timed_out,
            "layout": [tile.to_json() for tile in self.game.board.tiles],
            "game": self.game.to_json() if self.players else None,
        }


def records(
    tiles: Supply,
    colour: Colour | None,
    players: int | None,
    seconds: float | None = None,
    progress: Callable[[int], object] | None = None,
) -> Iterator[Record]:
    """Ever better answers. With `seconds`, the clock takes the place of the default effort."""
    clock = Budget(seconds=seconds, progress=progress)

    def effort(steps: int, share: float = 1.0) -> Budget:
        return clock.part(steps if seconds is None else None, share)

    if players is not None:
        seats = _seats(colour, players)
        tiles = _dealt(tiles, seats).tiles_left
    if colour and players:
        found = _one_colour_in_play(tiles, colour, seats, effort(LINE_NODES))
    elif colour:
        free = ceiling(Board(), colour, tiles, effort(CONFLICTS))
        table = _on_table(tiles, Board(free.layout))
        found = iter([Record(tiles, colour, None, table, free.high, "counting")])
    elif players:
        laying = _all_colours(tiles, effort(CONFLICTS, LAYOUT_SHARE))
        found = _in_play(laying, _dealt(tiles, seats), effort(CONFLICTS))
    else:
        found = _all_colours(tiles, effort(CONFLICTS))
    for record in found:
        yield record
    if clock.timed_out and record.low < record.high:
        yield replace(record, timed_out=True)


def write_proofs(record: Record, folder: ProofFolder, budget: Budget) -> None:
    """A formula and its refutation for each case of one hexagon more than the record's bound."""
    for case in cases(record.tiles, record.high + 1):
        claim = f"the tiles {record.tiles.to_json()} have no layout in the case {case.name}"
        proof = (
            None if budget.exhausted else refutation(CaseModel(record.tiles, case), claim, budget)
        )
        folder.write(case.name, proof)


def _seats(colour: Colour | None, players: int) -> tuple[Colour, ...]:
    return COLOURS if players == 3 else ("red", "white" if colour == "white" else "blue")


def _dealt(tiles: Supply, seats: tuple[Colour, ...]) -> Game:
    return Game(seats, dealt(seats, tiles), box=_box(tiles))


def _box(tiles: Supply) -> Supply:
    return Supply(tiles.RWB, tiles.RBW, 1, 1, 1)


def _on_table(tiles: Supply, layout: Board) -> Game:
    return Game(COLOURS, (Supply(),) * len(COLOURS), layout, box=_box(tiles))


def _all_colours(tiles: Supply, budget: Budget) -> Iterator[Record]:
    for _, high, layout in narrow(tiles, budget):
        refuted = high < counting_bound(tiles) and any(cases(tiles, high + 1))
        bound = "sat" if refuted else "counting"
        yield Record(tiles, None, None, _on_table(tiles, layout), high, bound)


def _in_play(laying: Iterator[Record], start: Game, budget: Budget) -> Iterator[Record]:
    for free in laying:
        yield replace(free, players=len(start.players), game=start)
    for game in best_game(start, free.game.board, budget):
        yield replace(free, players=len(start.players), game=game)


def _one_colour_in_play(
    tiles: Supply, colour: Colour, seats: tuple[Colour, ...], budget: Budget
) -> Iterator[Record]:
    """The colour may have any seat, so each is tried until one reaches the ceiling."""
    most = ceiling(Board(), colour, tiles, budget).high
    best, highs = _dealt(tiles, seats), [most] * len(seats)
    yield Record(tiles, colour, len(seats), best, most, "counting")
    for turn in range(len(seats)):
        start = _dealt(tiles, seats[turn:] + seats[:turn])
        steps = budget.steps and budget.steps // len(seats)
        found = max_hexagons(start, colour, budget.part(steps, 1 / (len(seats) - turn)))
        highs[turn] = found.high
        if not best.board or found.low > best.board.count(colour):
            best = start.play_all(found.line)
        bound = "search" if max(highs) < most else "counting"
        yield Record(tiles, colour, len(seats), best, max(highs), bound)
        if found.low == most:
            break
