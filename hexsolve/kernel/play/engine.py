"""One position under search: what is proved and what is guessed about each of its moves.

Work may be cut short at any node. Whatever was learned by then stays, so a caller can spend one
budget on guesses, the next on proofs, and read off the state of things at any time.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from hexsolve.game.hexes import ORIGIN
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.kernel.encoding import MOST_DEPTH
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.minimax import Minimax
from hexsolve.kernel.play.network import chance
from hexsolve.kernel.play.position import OutOfEffort
from hexsolve.kernel.play.rule_of_thumb import rough_value
from hexsolve.kernel.play.selfish import SelfishSearch
from hexsolve.kernel.play.team import Team
from hexsolve.kernel.play.values import FINE, HEXAGON, INFINITE
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled
from hexsolve.support.errors import SolverFault

WIN = 1
DRAW = 0
FEWEST_CHOICES = 4
"""The search in which all play for themselves halves its moves at each depth, down to these."""
CHANCE_DEPTH = 3
WINDOW = 24
"""How far a guess is expected to move from one depth to the next."""


@dataclass(eq=False)
class Option:
    """A legal move. Its value is proved to lie from `low` to `high`; `guess` is in finer units."""

    tile: Tile
    move: int
    low: int = -INFINITE
    high: int = INFINITE
    guess: int = -INFINITE
    line: list[Tile] | None = None


def bracket(options: Sequence[Option]) -> tuple[int, int]:
    """The proved range of the value of the best of `options`."""
    return max(option.low for option in options), max(option.high for option in options)


class Engine:
    def __init__(self, game: Game, rng: Random | None = None, threads: int = 1) -> None:
        """`rng`, if given, chooses among moves that look equally good."""
        self.game = game
        self._team = Team(game, threads)
        self._table = table = self._team.leader.table
        options = sorted(
            (
                Option(table.decode(move), move, guess=rough_value(table, move))
                for move in table.moves()
            ),
            key=lambda option: option.tile,
        )
        if rng is not None:
            options = shuffled(rng, options)
        self.options = sorted(options, key=lambda option: -option.guess)
        """Best first by the latest guesses, which at first are those of a rule of thumb."""
        self.depth = 1
        self.deepest = min(2 * table.left, MOST_DEPTH)
        """Beyond the tiles left, a greater depth still looks further down the side lines."""

    @cached_property
    def _minimax(self) -> Minimax:
        return Minimax(self._table, self._team.tables.counts)

    @cached_property
    def _selfish(self) -> SelfishSearch:
        return SelfishSearch(Evaluation(self._table))

    @property
    def nodes(self) -> int:
        return self._team.nodes

    def option(self, tile: Tile) -> Option:
        tile = tile if self.game.board else Tile(ORIGIN, tile.face)  # one cell stands for all
        return next(option for option in self.options if option.tile == tile)

    def best(self) -> Option:
        """The best guess among the moves that may be best; a proved win or draw comes first."""
        low = bracket(self.options)[0]
        if low >= DRAW or low == bracket(self.options)[1]:
            reaching = [option for option in self.options if option.low == low]
            return next((option for option in reaching if option.line), reaching[0])
        return next(option for option in self.options if option.high > low)

    @contextmanager
    def spending(self, budget: Budget) -> Iterator[None]:
        """Charge the searches in a `with` block to `budget`, and leave it when that runs out."""
        self._team.budget = budget
        try:
            yield
        except OutOfEffort:
            pass
        finally:
            self._table.rewind()
            self._team.charge()
            self._team.budget = Budget()

    def deepen(self, depth: int, valued: Sequence[Option] = (), top: int = 1) -> None:
        """Look up to `depth` tiles ahead. Only the `top` moves and `valued` get a true guess: for
        the rest it is enough to know that they are no better."""
        for ahead in range(self.depth + 1, min(depth, self.deepest) + 1):
            guesses: dict[Option, int] = {}
            try:
                for place, option in enumerate(self.options):
                    bar = -INFINITE
                    if place >= top and option not in valued:
                        bar = sorted(guesses.values())[-top]
                    guesses[option] = self._guess(option, ahead, bar, place)
                self.depth = ahead
            finally:
                # Half a round may still have found a better move, but it compares no others.
                if self.depth == ahead or (guesses and top == 1 and not valued):
                    best = max(guesses.values())
                    for option in self.options:
                        option.guess = guesses.get(option, min(option.guess, best))
                    self.options = sorted(self.options, key=lambda option: -option.guess)

    def _guess(self, option: Option, depth: int, bar: int, place: int) -> int:
        """The guess for a move, or some number up to `bar` if it is no better than that."""

        def search(depth: int, alpha: int, beta: int) -> int:
            return self._team.answer(
                lambda searcher: searcher.estimator.estimate(option.move, depth, alpha, beta)
            )

        if bar == -INFINITE:
            alpha, beta = option.guess - WINDOW, option.guess + WINDOW
            guess = search(depth, alpha, beta)
            return guess if alpha < guess < beta else search(depth, -INFINITE, INFINITE)
        behind = self.options[0].guess - option.guess
        reduction = self._team.leader.estimator.reduction(place, behind, depth)
        reduced = max(2, depth - reduction)
        for ahead in sorted({reduced, depth}):
            if (guess := search(ahead, bar, bar + 1)) <= bar:
                return guess
        return search(depth, bar, INFINITE)

    def selfish_choices(self) -> Iterator[Option]:
        """With three players: the best move if each plays for themselves, at ever more depth."""

        def worth(option: Option, depth: int) -> int:
            return self._team.answer(lambda _: self._selfish.after(option.move, depth), alone=True)

        options = self.options
        for depth in range(1, self._table.left + 1):
            options = sorted(options, key=partial(worth, depth=depth), reverse=True)
            yield options[0]
            options = options[: max(FEWEST_CHOICES, len(options) // 2)]

    def counted(
        self, option: Option, depth: int, alpha: int = -INFINITE, beta: int = INFINITE
    ) -> int:
        """The value of a move by plain minimax, for the score as it stands `depth` tiles on."""
        return self._team.answer(
            lambda _: self._minimax.after(option.move, depth, alpha, beta), alone=True
        )

    def stands_out(self, option: Option, depth: int) -> bool:
        """Whether `option` alone is best for the score as it stands `depth` tiles on."""
        lead = self.counted(option, depth)
        others = (other for other in self.options if other is not option)
        return all(self.counted(other, depth, lead - 1, lead) < lead for other in others)

    def _bound(self, move: int, target: int) -> int:
        return self._team.answer(lambda searcher: searcher.prover.prove(move, target))

    def reaches(self, options: Sequence[Option], target: int) -> bool:
        """Prove whether any of `options` is worth `target` or more."""
        if bracket(options)[0] >= target:
            return True
        for option in options:
            if option.high >= target:
                bound = self._bound(option.move, target)
                if bound >= target:
                    option.low = bound
                    return True
                option.high = bound
        return False

    def prove_outcome(self, options: Sequence[Option]) -> None:
        """Prove whether the best of `options` wins, draws or loses."""
        for target in (WIN, DRAW) if self.likely(options[0]) >= WIN else (DRAW, WIN):
            self.reaches(options, target)

    def prove_value(self, options: Sequence[Option]) -> None:
        """Close in on the value of the best of `options` from its guess."""
        target = self.likely(options[0])
        low, high = bracket(options)
        while low < high:
            target = min(max(target, low + 1), high)
            self.reaches(options, target)
            low, high = bracket(options)

    def likely(self, option: Option) -> int:
        """The guess in whole hexagons, with the bonuses as they stand, within what is proved."""
        bonus = (self._table.lead(self._table.root) + 1) % HEXAGON - 1
        hexagons = round((option.guess / FINE - bonus) / HEXAGON)
        return min(max(HEXAGON * hexagons + bonus, option.low), option.high)

    def chance(self, option: Option, low: int, high: int) -> float:
        """The mover's chance to win after `option`, given a proved range. A draw counts half.

        Three players are taken to play for themselves here, so only a proved win is certain.
        """
        table = self._table
        if low >= WIN:
            return 1.0
        if table.seats > 2:
            lead = self._selfish.after(option.move, CHANCE_DEPTH) / FINE
        elif low == high or high < DRAW:
            return 0.5 if low == DRAW else 0.0
        else:
            lead = min(max(option.guess / FINE, low), high)
        likely = chance(table.seats, lead / HEXAGON, table.left)
        return round(min(max(likely, 0.01), 0.99), 2)

    def chances(self, option: Option) -> list[float]:
        """With three players, by seat: how likely each seems to win after `option`."""
        self._selfish.after(option.move, CHANCE_DEPTH)
        leads = [self._selfish.lead(seat) / FINE / HEXAGON for seat in range(3)]
        return [chance(3, lead, self._table.left) for lead in leads]

    def proved_line(self, option: Option) -> list[Tile]:
        """Best play to the end of the game, from a move whose value is proved."""
        if option.line is None:
            table, line = self._table, [option.move]
            while (mover := table.advance(line[-1])) >= 0:
                line.append(self._move_reaching(option.low if mover == table.root else -option.low))
            table.rewind()
            option.line = [table.decode(move) for move in line]
        return option.line

    def _move_reaching(self, target: int) -> int:
        prover = self._team.leader.prover
        for move in prover.ordered_moves():
            if self._bound(move, target) >= target:
                return move
        raise SolverFault("no move keeps a value that was proved")

    def expected_line(self, option: Option) -> list[Tile]:
        """The play that the guess for a move rests on, as far as it is remembered."""
        table, line = self._table, [option.move]
        table.advance(option.move)
        while len(line) < self.depth:
            if (move := self._team.leader.estimator.expected_move()) not in table.moves():
                break
            line.append(move)
            table.advance(move)
        table.rewind()
        return [table.decode(move) for move in line]
