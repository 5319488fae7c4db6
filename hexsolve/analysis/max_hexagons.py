"""Max hexagons: the most that a colour has after any legal continuation.

The ceiling is the first bound. Beam searches of growing width then look for a line that reaches
it, and lower it whenever all the positions that they left out are known to fall short.
Between sweeps, a search that ignores turns tries to show that the bound is out of reach.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hexsolve.analysis.ceiling import ceiling
from hexsolve.game.rules import Game, Move, legal_tiles, move_json
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.turn_free_proof import TurnFreeProof
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault

FIRST_WIDTH = 4
WIDENING = 4
MOST_POSITIONS = 8_000_000
"""That one search may keep, at 9 bytes each: its width times the tiles left."""
PROOF_TILES = 30
"""With more tiles left, the search through supports has no hope of ending."""
FIRST_PROOF_WIDTH = 64
PROOF_NODES_PER_WIDTH = 400
"""This gives the proof about as much effort as the sweep before it."""


@dataclass(frozen=True)
class MaxHexagons:
    """`line` plays the game out to `low` hexagons, and no line gives more than `high`."""

    low: int
    high: int
    line: tuple[Move, ...]

    def to_json(self) -> Json:
        return {"low": self.low, "high": self.high, "line": [move_json(m) for m in self.line]}


def max_hexagons(game: Game, colour: Colour, budget: Budget) -> MaxHexagons:
    high = ceiling(game.board, colour, game.tiles_left, budget).high
    *_, maxima = narrow(game, {colour: high}, budget)
    return maxima[colour]


def narrow(
    game: Game, highs: Mapping[Colour, int], budget: Budget
) -> Iterator[dict[Colour, MaxHexagons]]:
    """Ever narrower ranges for the colours of `highs`, which take turns at the budget."""
    ranges = {colour: _Range(game, colour, high) for colour, high in highs.items()}
    yield {colour: each.known for colour, each in ranges.items()}
    widest = MOST_POSITIONS // (game.tiles_left.total + 4)
    width = FIRST_WIDTH
    while unsettled := [each for each in ranges.values() if each.known.low < each.known.high]:
        effort = 0
        for turn in unsettled:
            if budget.exhausted:
                return
            before = budget.spent
            turn.work(width, widest, budget)
            effort += (budget.spent - before) * (turn.known.low < turn.known.high)
            yield {colour: each.known for colour, each in ranges.items()}
        # A sweep that is cut short finds nothing, so the last round is made to fit.
        room = WIDENING if budget.steps is None else (budget.steps - budget.spent) / (effort + 1)
        width = int(width * min(WIDENING, room))
        if room < 1 or (effort == 0 and width > widest):
            return


class _Range:
    """The two searches for one colour, and what they have shown."""

    def __init__(self, game: Game, colour: Colour, high: int) -> None:
        self.known = _played_out(game, colour, [], high)
        self._game, self._colour = game, colour
        self._lines = BeamSearch(game, colour, high)
        provable = game.board and game.tiles_left.total <= PROOF_TILES
        self._supports = TurnFreeProof(game, colour) if provable else None
        self._swept = 0

    def work(self, width: int, widest: int, budget: Budget) -> None:
        lines = self._lines
        if self._swept < widest:
            self._swept = min(width, widest)
            lines.sweep(self._swept, budget)
        if lines.low > self.known.low:
            tiles = list(map(lines.decode, lines.line))
            self.known = _played_out(self._game, self._colour, tiles, lines.high)
        if width >= FIRST_PROOF_WIDTH:
            self._lower_the_bound(budget.part(width * PROOF_NODES_PER_WIDTH))
        if not lines.low <= self.known.low <= lines.high:
            raise SolverFault(f"the rules and the search disagree on {self._colour}'s max hexagons")
        lines.low = self.known.low
        self.known = replace(self.known, high=lines.high)

    def _lower_the_bound(self, budget: Budget) -> None:
        while self._supports is not None and self.known.low < self._lines.high:
            allowed = self._supports.allows(self._lines.high, budget)
            if allowed is None:
                return
            if allowed:
                self._supports = None  # only the order of turns can be in the way
            else:
                self._lines.high -= 1


def _played_out(game: Game, colour: Colour, tiles: list[Tile], high: int) -> MaxHexagons:
    """Replay `tiles` by the rules, finish the game anyhow, and count."""
    try:
        end = game.position(game.to_move).play_all(tiles)
    except IllegalMove as error:
        raise SolverFault(f"the line found for {colour} breaks the rules: {error}") from error
    while end.to_move:
        end = end.play(next(legal_tiles(end.board, end.to_move, end.hand(end.to_move))))
    return MaxHexagons(end.board.count(colour), high, end.moves)
