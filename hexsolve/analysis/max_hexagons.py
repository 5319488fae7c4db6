"""Max hexagons: the most that a colour has after any legal continuation.

The ceiling is the first bound, and beam searches look for a line that reaches it. Beside each a
depth-first search, guided by the game without turns, tries to refute the bound or to reach it.
Far from the end, a second series of beams takes its place. The two share their findings only
between rounds, so a second thread changes only the time.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from random import Random

from hexsolve.analysis.ceiling import ceiling
from hexsolve.game.rules import Game, Move, legal_tiles, move_json
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault
from hexsolve.support.threads import on_threads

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
PROOF_REACH = 30
"""With more tiles left, a proof would never end."""
WORTH_A_THREAD = 50_000
"""Nodes. A shorter proof waits for the beams, and no second beam is begun."""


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
    game: Game, highs: Mapping[Colour, int], budget: Budget, threads: int = 1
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
            turn.work(fair if fair and fair < effort * GROWTH else effort, budget, threads)
            yield {colour: each.known for colour, each in ranges.items()}
        effort *= GROWTH


class _Range:
    """The two searches for one colour, and what they have shown."""

    def __init__(self, game: Game, colour: Colour, high: int, end: Game) -> None:
        self.known = MaxHexagons(end.board.count(colour), high, end.moves)
        self._game, self._colour = game, colour
        self._beams = _Beams(game, colour, FIRST_WIDTH)
        self._other_beams = _Beams(game, colour, VARIED_WIDTH + 1)

    @cached_property
    def _guided(self) -> GuidedSearch:
        return GuidedSearch(self._game, self._colour)

    def work(self, nodes: int, budget: Budget, threads: int) -> None:
        """Spend about so many nodes. A beam that is cut short finds nothing, so it may overrun."""
        known, half, width = self.known, nodes // 2, self._beams.width
        provable, long = self._game.tiles_left.total <= PROOF_REACH, half >= WORTH_A_THREAD
        both = width >= FIRST_PROOF_WIDTH if provable else width > VARIED_WIDTH and long
        clock = budget.beside()
        room = None if budget.steps is None else budget.steps - budget.spent - both * half
        mine, theirs = clock.part(room), clock.part(both * half)

        def first() -> MaxHexagons:
            found = self._beams.run(known, half if provable or both else nodes, mine)
            if found.low == found.high:
                theirs.steps = 0
            return found

        def second() -> MaxHexagons:
            found = self._settle(theirs) if provable else self._other_beams.run(known, half, theirs)
            if found.low == found.high and clock.seconds_left is not None:
                mine.steps = 0  # only under a clock, as the line then depends on who was first
            return found

        one, two = on_threads([first, second], threads if both and long else 1, clock)
        high = min(one.high, two.high)
        if max(one.low, two.low) > high:
            raise SolverFault(f"the searches disagree on {self._colour}'s max hexagons")
        # If the first closed the range, the second was broken off wherever it had got to.
        budget.spent += mine.spent + (one.low < one.high) * theirs.spent
        self.known = replace(max(one, two, key=attrgetter("low")), high=high)

    def _settle(self, budget: Budget) -> MaxHexagons:
        """Refute the bound, or reach it."""
        known = self.known
        while known.low < known.high and not budget.exhausted:
            reached = self._guided.reaches(known.high, budget)
            if reached:
                line = map(self._guided.decode, self._guided.line)
                known = _checked(self._game, self._colour, line, known.high, known.high)
            elif reached is not None:
                known = replace(known, high=known.high - 1)
        return known


class _Beams:
    """A series of ever wider beams."""

    def __init__(self, game: Game, colour: Colour, width: int) -> None:
        self._game, self._colour, self.width = game, colour, width
        self._widest = MOST_POSITIONS // (game.tiles_left.total + 4)

    @cached_property
    def _beam(self) -> BeamSearch:
        return BeamSearch(self._game, self._colour, 0)

    def run(self, known: MaxHexagons, nodes: int, budget: Budget) -> MaxHexagons:
        while known.low < known.high and budget.spent <= nodes and not budget.exhausted:
            beam = self._beam
            if self.width > VARIED_WIDTH:
                beam.vary(Random(self.width))
            beam.low, beam.high = known.low, known.high
            beam.sweep(self.width, budget)
            known = replace(known, high=beam.high)
            if beam.low > known.low:
                line = map(beam.decode, beam.line)
                known = _checked(self._game, self._colour, line, beam.low, beam.high)
            growth = GROWTH if self.width < VARIED_WIDTH else SLOW_GROWTH
            self.width = min(int(self.width * growth), self._widest)
        return known


def _checked(
    game: Game, colour: Colour, line: Iterable[Tile], claimed: int, high: int
) -> MaxHexagons:
    found = played_out(game, colour, list(line), high)
    if not claimed <= found.low <= high:
        raise SolverFault(f"the rules and the search disagree on {colour}'s max hexagons")
    return found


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
