"""Who can still win: each player's best result with every move in their favour, and their chance.

The maxima do not answer this, as the line that gives a player most may give a rival more.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from hexsolve.analysis.best import Best, engine_for, search_best
from hexsolve.analysis.max_hexagons import MOST_POSITIONS, finished
from hexsolve.analysis.value import Outcome, effort
from hexsolve.game.rules import Game, Move, move_json
from hexsolve.game.tiles import Colour, Json
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.kernel.maximum.result_search import ResultSearch
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

Result = Literal["loss", "draw", "win"]
RESULTS: tuple[Result, ...] = ("loss", "draw", "win")
"""Worst first. The search knows each by its place here."""
RESULT_NODES = 1_000_000
CHANCE_NODES = 20_000
GROWTH = 4
"""The factor by which the beam's width grows from one round to the next."""
FIRST_PROOF_WIDTH = 64
PROOF_NODES_A_WIDTH = 200
"""From that width on, each round also gives so many nodes to lowering the bound on hexagons."""
SMALLEST_CHANCE = 0.01
"""Only a proof makes a chance nil."""


@dataclass(frozen=True)
class BestResult:
    """The best that any legal continuation gives a player. A draw is a shared win."""

    result: Outcome
    at_least: Result
    """How `line` ends for the player: the same as `result`, unless that is unknown."""
    line: tuple[Move, ...]
    confirmed: bool = False
    """Whether the constraint model, too, finds that the player cannot win alone."""

    def to_json(self) -> Json:
        return vars(self) | {"line": [move_json(move) for move in self.line]}


def best_results(
    game: Game,
    budget: Budget | None = None,
    most: Mapping[Colour, int] | None = None,
    modelled: Mapping[Colour, int] | None = None,
) -> dict[Colour, BestResult]:
    """Each player's best result, or "unknown" where the budget ran out.

    Proved bounds on the `most` hexagons of some colours save work. Bounds that the model has
    proved, `modelled`, confirm a result.
    """
    budget = budget or effort(RESULT_NODES, None)
    end = finished(game, ())
    hopes = [_Hope(game, colour, end, (most or {}).get(colour)) for colour in game.players]
    width, widest = 1, MOST_POSITIONS // (game.tiles_left.total + 4)
    while not budget.exhausted and (unsettled := [hope for hope in hopes if not hope.settled]):
        for hope in unsettled:
            hope.work(width, budget)
        width = min(width * GROWTH, widest)
    return {hope.colour: hope.answer((modelled or {}).get(hope.colour)) for hope in hopes}


def result_of(end: Game, colour: Colour) -> Result:
    """How a finished game went for `colour`."""
    winners = end.winners()
    return "loss" if colour not in winners else "win" if len(winners) == 1 else "draw"


class _Hope:
    """The searches for one player's best result, and the best `end` of the game found so far."""

    def __init__(self, game: Game, colour: Colour, end: Game, most: int | None) -> None:
        self.game, self.colour = game, colour
        self.end = end
        if most is None:  # a solid completes up to three
            most = game.board.count(colour) + game.tiles_left.total + 2
        self._search = ResultSearch(game, colour, most)
        self._search.low = self._rank(self.end)
        if game.over:
            self._search.high = self._search.low
        self._guided: GuidedSearch | None = None
        self._reachable = self.end.board.count(colour)

    def _rank(self, end: Game) -> int:
        return RESULTS.index(result_of(end, self.colour))

    @property
    def settled(self) -> bool:
        return self._search.low >= self._search.high

    def work(self, width: int, budget: Budget) -> None:
        search = self._search
        search.sweep(width, budget)
        if search.low > self._rank(self.end):
            self.end = finished(self.game, map(search.decode, search.line))
        if width >= FIRST_PROOF_WIDTH:
            self._refute_hexagons(budget.part(PROOF_NODES_A_WIDTH * width))

    def _refute_hexagons(self, budget: Budget) -> None:
        """Try to prove that the player cannot make the hexagons that the best hope takes."""
        search = self._search
        while not self.settled:
            needed = next(n for n in range(search.most + 1) if search.result_with(n) >= search.high)
            if needed <= self._reachable:
                return
            self._guided = self._guided or GuidedSearch(self.game, self.colour)
            reached = self._guided.reaches(needed, budget)
            if reached is None:
                return
            if reached:
                self._reachable = needed
                end = finished(self.game, map(self._guided.decode, self._guided.line))
                self.end = max(self.end, end, key=self._rank)
                search.low = self._rank(self.end)
            else:
                search.most = needed - 1
                search.high = search.result_with(search.most)

    def answer(self, modelled: int | None) -> BestResult:
        search, reached = self._search, result_of(self.end, self.colour)
        by_model = RESULTS.index("win") if modelled is None else search.result_with(modelled)
        if not search.low == self._rank(self.end) <= min(search.high, by_model):
            raise SolverFault(f"the rules and the searches disagree on {self.colour}'s best result")
        confirmed = self.settled and RESULTS[by_model] != "win"
        return BestResult(
            reached if self.settled else "unknown", reached, self.end.moves, confirmed
        )


def chances(
    game: Game, found: Best | None = None, results: Mapping[Colour, BestResult] | None = None
) -> dict[Colour, float]:
    """Each player's share of the win in whole per cents, which add up to 1.

    The mover has the chance of `found`, the best move, as far as the best `results` allow.
    """
    if game.to_move is None:
        return _rounded({colour: float(colour in game.winners()) for colour in game.players})
    found = found or search_best(game, effort(CHANCE_NODES, None), threads=1)
    assert found.move is not None and found.chance is not None
    weights = dict.fromkeys(game.players, 1.0)
    if len(game.players) > 2:
        engine = engine_for(game)
        weights = dict(zip(game.players, engine.chances(engine.option(found.move)), strict=True))
    rivals = {colour: max(weights[colour], 1e-9) for colour in game.rivals(game.to_move)}
    shares = {c: (1 - found.chance) * weight / sum(rivals.values()) for c, weight in rivals.items()}
    shares[game.to_move] = found.chance
    best = {colour: results[colour].result if results else "unknown" for colour in game.players}
    if found.chance < 1 and len(game.players) > 2:
        shares = {colour: max(share, SMALLEST_CHANCE) for colour, share in shares.items()}
    return _rounded(_within({colour: shares[colour] for colour in game.players}, best))


def _within(shares: dict[Colour, float], best: Mapping[Colour, Outcome]) -> dict[Colour, float]:
    """Nothing for a player who must lose, and at most half for one who can only draw."""
    shares = {c: 0 if best[c] == "loss" else max(share, 1e-9) for c, share in shares.items()}
    first = max(shares, key=shares.__getitem__)
    if best[first] == "draw":
        shares[first] = min(shares[first], sum(shares.values()) - shares[first])
    return shares


def _rounded(weights: dict[Colour, float]) -> dict[Colour, float]:
    """Shares in proportion to `weights`. The largest takes up what rounding leaves over."""
    total = sum(weights.values())
    if len({weight for weight in weights.values() if weight}) == 1:  # three equals get thirds
        return {colour: weight / total for colour, weight in weights.items()}
    per_cents = {colour: round(100 * weight / total) for colour, weight in weights.items()}
    per_cents[max(weights, key=weights.__getitem__)] += 100 - sum(per_cents.values())
    return {colour: per_cent / 100 for colour, per_cent in per_cents.items()}
