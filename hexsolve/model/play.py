"""Legal play to the end of a short game, step by step: one tile is laid in each step.

The tiles are those of a `Layout`, which sees to it that sides match. To that this adds when each is
laid and by whom. Play may stop at any step, as no later move can take a hexagon away.

With n tiles left the window has n - 1 rings: only the last tile could lie further out, and it
would make no hexagon there. The counting bound of the rings and the tallies of the ceiling are
implied by the rules, but spare the solver all play that wastes tiles.
"""

from collections.abc import Collection, Iterable
from itertools import product

from hexsolve.game.hexes import OPPOSITE, Cell, around, corner_at, neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import KIND_OF, KINDS, LETTER, PATTERNS, Colour, Hexagon, Tile, is_solid
from hexsolve.model.ceiling import Costs
from hexsolve.model.formula import FALSE, TRUE, Tally, reaches
from hexsolve.model.layout import Layout
from hexsolve.model.rings import Rings, rings
from hexsolve.model.tiling import stocked

MOST_TILES = 12
"""With more tiles left there is no formula: it would run to millions of clauses."""


class Play(Rings):
    """Continuations of `game`, anywhere or `within` some cells, in which anybody may pass.

    `pass_only_when_stuck` takes that freedom away.
    """

    def __init__(self, game: Game, within: Collection[Cell] | None = None) -> None:
        self.game = game
        self.steps = range(1, game.tiles_left.total + 1)
        # Only the last tile could lie one ring further out, and it would make no hexagon there.
        window = rings(game.board, max(1, len(self.steps) - 1))
        window = [[cell for cell in ring if within is None or cell in within] for ring in window]
        earliest = {cell: step for step, ring in enumerate(window, 1) for cell in ring}
        options = stocked(earliest, game.tiles_left)
        self._opening = None if game.board else next(iter(options), None)
        if self._opening:
            options[self._opening] = tuple(f for f in options[self._opening] if not is_solid(f))
        super().__init__(game.board, window, options, game.tiles_left)
        self._scores: dict[Colour, tuple[Tally, Costs]] = {}

        self._by = {cell: self._timeline(cell, earliest[cell]) for cell in self.cells}
        self._movers = [
            [TRUE if s == (game.turn - 1) % len(game.players) else FALSE for s in self._seats]
        ]
        self._passes: dict[int, list[int]] = {}
        self._one_tile_a_step()
        self._take_turns()
        self._lay_from_the_hand()
        self._touch_own_colour()

    @property
    def _seats(self) -> range:
        return range(len(self.game.players))

    def _timeline(self, cell: Cell, earliest: int) -> list[int]:
        """By step from 0: `cell` has its tile when the step is over."""
        by = [FALSE]
        for step in self.steps:
            last = step == self.steps[-1]
            by.append(self.filled(cell) if last else self.flag(cell) if step >= earliest else FALSE)
            self.formula.add([-by[-2], by[-1]])
        return by

    def _filled_by(self, cell: Cell, step: int) -> int:
        return self._by[cell][step] if cell in self._by else self.filled(cell)

    def _one_tile_a_step(self) -> None:
        formula = self.formula
        self._laid: dict[int, dict[Cell, int]] = {}
        self._played = [TRUE]
        for step in self.steps:
            laid = {c: formula.all_of([by[step], -by[step - 1]]) for c, by in self._by.items()}
            self._laid[step] = {cell: literal for cell, literal in laid.items() if literal != FALSE}
            formula.at_most_one(laid.values())
            self._played.append(formula.any_of(laid.values()))
            formula.add([-self._played[step], self._played[step - 1]])

    def _take_turns(self) -> None:
        """The players who sit between one mover and the next pass."""
        formula, players = self.formula, len(self._seats)
        for step in self.steps:
            before, movers = self._movers[-1], [formula.variable() for _ in self._seats]
            formula.add(movers)
            formula.at_most_one(movers)
            self._movers.append(movers)
            self._passes[step] = passes = [formula.variable() for _ in self._seats]
            for last, gap in product(self._seats, range(2, players + 1)):
                for skipped in range(last + 1, last + gap):
                    turns = [-before[last], -movers[(last + gap) % players]]
                    formula.add([-self._played[step], *turns, passes[skipped % players]])

    def _lay_from_the_hand(self) -> None:
        formula = self.formula
        spent = {(seat, kind): [TRUE] for seat in self._seats for kind in KINDS}
        self._holds: dict[tuple[int, int, str], int] = {}
        """By step, seat and kind: such a tile is in that hand when the step begins."""
        of_kind = {cell: [self.has(cell, kind) for kind in KINDS] for cell in self.cells}
        for step in self.steps:
            kinds = [formula.variable() for _ in KINDS]
            formula.at_most_one([*kinds, -self._played[step]])
            for cell, laid in self._laid[step].items():
                for there, kind in zip(of_kind[cell], kinds, strict=True):
                    formula.add([-laid, -there, kind])
            for seat, hand in enumerate(self.game.hands):
                for name, kind, held in zip(KINDS, kinds, hand, strict=True):
                    self._holds[step, seat, name] = holds = -reaches(spent[seat, name], held)
                    lays = formula.all_of([self._movers[step][seat], kind])
                    formula.add([-lays, holds])
                    spent[seat, name] = formula.sum(spent[seat, name], [TRUE, lays], held)

    def _touch_own_colour(self) -> None:
        """Each tile leans on an earlier one, across a side in the colour of whoever lays it."""
        formula, letters = self.formula, [LETTER[colour] for colour in self.game.players]
        for cell in self.cells:
            if cell == self._opening or self.filled(cell) == FALSE:
                continue
            owners = [formula.variable() for _ in self._seats]
            steps = [step for step in self.steps if cell in self._laid[step]]
            for step, seat in product(steps, self._seats):
                formula.add([-self._laid[step][cell], -self._movers[step][seat], owners[seat]])
            supports = []
            for side, near in enumerate(neighbours(cell)):
                if self.filled(near) == FALSE:
                    continue
                supports.append(leans := formula.variable())
                for owner, letter in zip(owners, letters, strict=True):
                    formula.add([-leans, -owner, self._edge_is(cell, side, letter)])
                for step in steps:
                    formula.add([-leans, -self._by[cell][step], self._filled_by(near, step - 1)])
            formula.add([-self.filled(cell), *supports])

    def _edge_is(self, cell: Cell, side: int, letter: str) -> int:
        near = neighbours(cell)[side]
        if near in self.board:
            return self.shows(near, OPPOSITE[side], letter)
        return self._edge(cell, side)[letter]

    def pass_only_when_stuck(self, cells: Iterable[Cell] | None = None) -> None:
        """Nobody passes who could lay a tile in one of `cells`, or else anywhere at all."""
        if cells is None:
            cells = [*self.cells, *around([*self.board, *self.cells])]
        for seat, kind in product(self._seats, PATTERNS) if self._opening and self.steps else ():
            self.forbid(self._passes[1][seat], self._holds[1, seat, kind])
        for cell in cells:
            sides = [
                (side, near, letter, self.shows(near, OPPOSITE[side], letter))
                for side, near in enumerate(neighbours(cell))
                for letter in LETTER.values()
            ]
            for step in self.steps:
                self._stuck_at(cell, step, sides)

    def _stuck_at(self, cell: Cell, step: int, sides: list[tuple[int, Cell, str, int]]) -> None:
        formula = self.formula
        needs = [
            (side, letter, need)
            for side, near, letter, shown in sides
            if (need := formula.all_of([self._filled_by(near, step - 1), shown])) != FALSE
        ]
        for seat, colour in enumerate(self.game.players):
            touches = formula.any_of(n for _, letter, n in needs if letter == LETTER[colour])
            excuses = [-self._passes[step][seat], self._filled_by(cell, step - 1), -touches]
            for face in self.board.fits(cell) if touches != FALSE else ():
                if (holds := self._holds[step, seat, KIND_OF[face]]) != FALSE:
                    clashes = [need for side, letter, need in needs if letter != face[side]]
                    formula.add([*excuses, -holds, *clashes])

    def at_least(self, colour: Colour, hexagons: int) -> int:
        """A literal that, if true, gives `colour` so many hexagons, with those already made."""
        if colour not in self._scores:
            corners = sorted({corner_at(cell, k) for cell in self.cells for k in range(6)})
            costs = Costs(self, colour, self.supply, (Hexagon(colour, c) for c in corners))
            # Each tile completes one at most, and the colour's solid three.
            self._scores[colour] = self.hexagons(colour, len(self.steps) + 2), costs
        tally, costs = self._scores[colour]
        made = reaches(tally, hexagons - self.board.count(colour))
        # What the hexagons cost is implied, but it spares the solver all play that wastes tiles.
        return self.formula.all_of([made, costs.at_least(hexagons)])

    def line(self) -> list[Tile]:
        """The tiles of the assignment last found, in the order of play."""
        value = self.formula.value
        return sorted(self.laid(), key=lambda tile: -sum(map(value, self._by[tile.at])))


def max_model(game: Game, colour: Colour, hexagons: int) -> Layout:
    """Legal play gives `colour` at least so many hexagons."""
    play = Play(game)
    play.pass_only_when_stuck()
    play.require(play.at_least(colour, hexagons))
    return play
