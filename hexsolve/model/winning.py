"""Legal play to the very end of a short game, and who has won then."""

from itertools import product

from hexsolve.game.hexes import neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import LETTER, Colour
from hexsolve.model.formula import reaches
from hexsolve.model.play import Play


class WholePlay(Play):
    """Continuations of `game` that stop only when everybody passes.

    Test the passes against no cells but `cells`: a last tile may lie outside them, where it changes
    no score, and the game is then taken to end without it.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        for step, seat in product(self.steps, self._seats):
            self.formula.add([self._played[step], self._passes[step][seat]])
        # Each tile completes one hexagon of a colour at most, and its solid three.
        self._new = {c: self.hexagons(c, len(self.steps) + 2) for c in game.players}

    def wins(self, colour: Colour) -> int:
        """A literal that, if true, makes `colour` the only winner."""
        wins, own = self.formula.variable(), self._new[colour]
        for rival in self.game.rivals(colour):
            behind = self.board.count(rival) - self.board.count(colour)
            for mine, theirs in product((0, 1), repeat=2):
                bonuses = [self._has_bonus(colour, mine), self._has_bonus(rival, theirs)]
                edge = mine - theirs if self.game.scoring == "points" else int(mine > theirs)
                for count, reached in enumerate(self._new[rival]):
                    enough = reaches(own, behind + count + 1 - edge)
                    self.formula.add([-wins, -bonuses[0], -bonuses[1], -reached, enough])
        return wins

    def _has_bonus(self, colour: Colour, bonus: int) -> int:
        """A literal for: the colour's solid has all six neighbours, or with `bonus` 0, has not."""
        surrounded = self.formula.any_of(
            self.formula.all_of([solid, *map(self.filled, neighbours(cell))])
            for cell in [*self.board, *self.cells]
            for solid in [self.has(cell, LETTER[colour])]
        )
        return surrounded if bonus else -surrounded
