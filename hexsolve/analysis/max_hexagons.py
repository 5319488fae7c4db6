"""Max hexagons: the most that a colour has after any legal continuation.

The ceiling is the first bound, and beam searches look for a line that reaches it. Between them a
depth-first search, guided by the game without turns, either refutes the bound or reaches it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from hexsolve.analysis.ceiling import ceiling
from hexsolve.game.rules import Game, Move, legal_tiles, move_json
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault

FIRST_EFFORT = 4_000
GROWTH = 4
"""Each round multiplies a colour's nodes by this, and the beam's width up to `VARIED_WIDTH`."""
FIRST_WIDTH = 4
VARIED_WIDTH = 256
SLOW_GROWTH = 1.08
"""From that width on each beam has weights of its own, and is only a little wider than the last."""
MOST_POSITIONS = 8_000_000
"""The positions that one beam may keep, at 9 bytes each: its width times the tiles left."""
FIRST_PROOF_WIDTH = 64
PROOF_SHARES = {20: 0.88, 30: 0.4}
"""The proof's share of the nodes, by the most tiles left. With more, it has no hope of ending."""


@dataclass(frozen=True)
class MaxHexagons:
    """`line` plays the game out to `low` hexagons, and no line gives more than `high`."""

    low: int
    high: int
    line: tuple[Move, ...]
    confirmed: bool = False
    """Whether the constraint model found the same."""

    def to_json(self) -> Json:
        line = [move_json(move) for move in self.line]
        return {"low": self.low, "high": self.high, "confirmed": self.confirmed, "line": line}


def max_hexagons(game: Game, colour: Colour, budget: Budget) -> MaxHexagons:
    high = ceiling(game.board, colour, game.tiles_left, budget).high
    *_, maxima = narrow(game, {colour: high}, budget)
    return maxima[colour]


def narrow(
    game: Game, highs: Mapping[Colour, int], budget: Budget
) -> Iterator[dict[Colour, MaxHexagons]]:
    """Ever narrower ranges for the colours of `highs`, which take turns at the budget."""
    end = finished(game, ())
    ranges = {colour: _Range(game, colour, high, end) for colour, high in highs.items()}
    yield {colour: each.known for colour, each in ranges.items()}
    effort = FIRST_EFFORT
    while unsettled := [each for each in ranges.values() if each.known.low < each.known.high]:
        for waiting, turn in zip(range(len(unsettled), 0, -1), unsettled, strict=True):
            if budget.exhausted:
                return
            # A proof that is cut short loses some work, so the last round takes all that is left.
            fair = None if budget.steps is None else (budget.steps - budget.spent) // waiting + 1
            turn.work(fair if fair and fair < effort * GROWTH else effort, budget)
            yield {colour: each.known for colour, each in ranges.items()}
        effort *= GROWTH


class _Range:
    """The two searches for one colour, and what they have shown."""

    def __init__(self, game: Game, colour: Colour, high: int, end: Game) -> None:
        self.known = MaxHexagons(end.board.count(colour), high, end.moves)
        self._game, self._colour = game, colour
        self._width = FIRST_WIDTH
        left = game.tiles_left.total
        self._widest = MOST_POSITIONS // (left + 4)
        self._proof_share = next((s for most, s in PROOF_SHARES.items() if left <= most), 0)

    @cached_property
    def _beam(self) -> BeamSearch:
        return BeamSearch(self._game, self._colour, self.known.high)

    @cached_property
    def _guided(self) -> GuidedSearch:
        return GuidedSearch(self._game, self._colour)

    def work(self, nodes: int, budget: Budget) -> None:
        """Spend about so many nodes. A beam that is cut short finds nothing, so it may overrun."""
        until = budget.spent + nodes * (1 - self._proof_share)
        while self.known.low < self.known.high and not budget.exhausted:
            self._sweep(budget)
            if budget.spent >= until:
                break
        if self._proof_share and self._width > FIRST_PROOF_WIDTH:
            self._settle(budget.part(int(nodes * self._proof_share)))

    def _sweep(self, budget: Budget) -> None:
        beam, width = self._beam, self._width
        if width > VARIED_WIDTH:
            beam.vary(Random(budget.spent))
        beam.low, beam.high = self.known.low, self.known.high
        beam.sweep(width, budget)
        self.known = replace(self.known, high=beam.high)
        if beam.low > self.known.low:
            self._adopt(map(beam.decode, beam.line), beam.low)
        self._width = min(
            int(width * (GROWTH if width < VARIED_WIDTH else SLOW_GROWTH)), self._widest
        )

    def _settle(self, budget: Budget) -> None:
        """Refute the bound, or reach it."""
        while self.known.low < (target := self.known.high):
            reached = self._guided.reaches(target, budget)
            if reached is None:
                return
            if reached:
                self._adopt(map(self._guided.decode, self._guided.line), target)
            else:
                self.known = replace(self.known, high=target - 1)

    def _adopt(self, line: Iterable[Tile], claimed: int) -> None:
        self.known = played_out(self._game, self._colour, list(line), self.known.high)
        if not claimed <= self.known.low <= self.known.high:
            raise SolverFault(f"the rules and the search disagree on {self._colour}'s max hexagons")


def played_out(game: Game, colour: Colour, tiles: list[Tile], high: int) -> MaxHexagons:
    """The range from what `tiles` give `colour`, by the rules, up to `high`."""
    end = finished(game, tiles)
    return MaxHexagons(end.board.count(colour), high, end.moves)


def finished(game: Game, line: Iterable[Move]) -> Game:
    """Replay `line` by the rules, and finish the game anyhow. Its moves start from `game`."""
    try:
        end = game.position(game.to_move).play_all(line)
    except IllegalMove as error:
        raise SolverFault(f"a line that a search found breaks the rules: {error}") from error
    while end.to_move:
        end = end.play(next(legal_tiles(end.board, end.to_move, end.hand(end.to_move))))
    return end
