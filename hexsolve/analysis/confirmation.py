"""The parts of `analyze` that the model can answer: in place of a search, or as its judge."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hexsolve.game import threats as rules
from hexsolve.game.hexes import around
from hexsolve.game.rules import Game
from hexsolve.game.threats import Threat
from hexsolve.game.tiles import Colour, Tile
from hexsolve.model.faults import reproducible
from hexsolve.model.methods import Method, for_confirming
from hexsolve.support.budget import Budget
from hexsolve.support.errors import IllegalMove, SolverFault

if TYPE_CHECKING:
    from collections.abc import Callable

    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best_result import BestResult
    from hexsolve.analysis.ceiling import Ceiling
    from hexsolve.analysis.max_hexagons import MaxHexagons
    from hexsolve.model.layout import Layout
    from hexsolve.model.play import Play
    from hexsolve.model.proof import ProofFolder
    from hexsolve.model.solver import Solver

CONFLICTS = 10_000
"""The fixed effort of confirming the threats, or all the maxima of a position."""
CONFIRMED_TILES = 6
ANSWERED_TILES = 10
"""With at most so many tiles left the model confirms max hexagons, or is asked for it alone."""
ANSWER_CONFLICTS = 60_000
"""The effort for one colour's max hexagons, or one proof, unless there is a time limit."""
BUILDING_SECONDS = 0.5
"""With less time left, writing the formula of play down would overrun the limit."""


def _solver(method: Method, budget: Budget, conflicts: int | None = CONFLICTS) -> Solver:
    from hexsolve.model.solver import Solver

    assert method.backend
    effort = for_confirming(budget, CONFLICTS) if method.confirms else budget.part(conflicts)
    return Solver(effort, method.backend)


# Threats and blocks


def find_threats(game: Game, method: Method, budget: Budget) -> tuple[list[Threat], bool]:
    """The threats with their blocks, and whether the model and the rules code both found them."""
    if method.search and not method.confirms:
        return rules.threats(game), False
    with reproducible(game):
        modelled = _modelled_threats(game, _solver(method, budget))
        if modelled is not None and not method.search:
            for threat in modelled:
                for block in threat.blocks:
                    _replayed(game, [block], "block")
            return modelled, False
        found = rules.threats(game)
        if modelled is not None and (differing := sorted(set(found) ^ set(modelled))):
            colour, _ = hexagon = differing[0].hexagon
            raise SolverFault(
                f"the rules code and the model disagree on {colour}'s threat at {hexagon}"
            )
    return found, modelled is not None


def _modelled_threats(game: Game, solver: Solver) -> list[Threat] | None:
    from hexsolve.model import moves
    from hexsolve.model.layout import enumerate_layouts

    if (hexagons := moves.threats(game, solver)) is None:
        return None
    order = {move: place for place, move in enumerate(game.legal_moves())} if hexagons else {}
    found = []
    for hexagon in hexagons:
        blocks: list[Tile] = []
        for move in enumerate_layouts(moves.blocks_model(game, [hexagon]), solver):
            if move is None:
                return None
            blocks += move
        last = next(cell for cell in hexagon.cells if cell not in game.board)
        found.append(Threat(hexagon, last, tuple(sorted(blocks, key=lambda b: order.get(b, -1)))))
    return found


def _replayed(game: Game, tiles: Iterable[Tile], what: str) -> Game:
    try:
        return game.play_all(tiles)
    except IllegalMove as error:
        raise SolverFault(f"the model's {what} breaks the rules: {error}") from error


# The ceiling


def find_ceiling(game: Game, colour: Colour, method: Method, budget: Budget) -> Ceiling:
    from hexsolve.analysis.ceiling import ceiling

    with reproducible(game):
        return ceiling(game.board, colour, game.tiles_left, budget, method)


# Max hexagons


class _Endgame:
    """The model of legal play, built when it is first needed and shared by the colours.

    At first a pass is tested only against the cells that touch the table already. That lets in
    too many games, so a "no" holds; a line that the rules reject brings in the other cells.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._play: Play | None = None
        self._strict = False

    def line(self, colour: Colour, hexagons: int, solver: Solver) -> list[Tile] | bool | None:
        """Moves that give `colour` so many hexagons; False if none do, None if out of effort."""
        from hexsolve.model.ceiling import ceiling_model
        from hexsolve.model.play import Play

        game = self._game
        loose = ceiling_model(game.board, colour, game.tiles_left, hexagons)
        if not (verdict := solver.solve(loose.formula)):
            return verdict
        if self._play is None:
            if _is_too_late(solver.budget):
                return None
            self._play = Play(game)
            self._play.pass_only_when_stuck(game.board.frontier)
        play = self._play
        while verdict := solver.solve(play.formula, play.at_least(colour, hexagons)):
            try:
                if _replayed(game, play.line(), "line").board.count(colour) < hexagons:
                    raise SolverFault(f"the model's line gives {colour} fewer than {hexagons}")
                return play.line()
            except SolverFault:
                if self._strict:
                    raise
                self._strict = True
                play.pass_only_when_stuck()
        return verdict


def max_by_model(
    game: Game, colours: Iterable[Colour], method: Method, budget: Budget
) -> dict[Colour, tuple[int, list[Tile]]]:
    """Each max hexagons that the model settles, with the moves to it, if it answers alone."""
    if method.search or game.tiles_left.total > ANSWERED_TILES:
        return {}
    endgame, settled = _Endgame(game), {}
    with reproducible(game):
        for colour in colours:
            # Under a clock, the search must be left time for what the model does not settle.
            conflicts = ANSWER_CONFLICTS if budget.seconds_left is None else None
            solver = _solver(method, budget.part(share=0.5), conflicts)
            most, moves = game.board.count(colour), list[Tile]()
            while isinstance(line := endgame.line(colour, most + 1, solver), list):
                most, moves = game.play_all(line).board.count(colour), line
            if line is False:
                settled[colour] = most, moves
    return settled


def confirm_max(
    game: Game, maxima: Mapping[Colour, MaxHexagons], method: Method, budget: Budget
) -> set[Colour]:
    """The colours whose exact max hexagons the model finds too, and cannot better."""
    if not method.confirms or game.tiles_left.total > CONFIRMED_TILES or budget.seconds_left == 0:
        return set()
    endgame, solver, confirmed = _Endgame(game), _solver(method, budget), set()
    with reproducible(game):
        for colour, found in maxima.items():
            if found.low < found.high or not _admits(game, colour, found, solver):
                continue
            better = endgame.line(colour, found.high + 1, solver)
            if isinstance(better, list):
                raise SolverFault(
                    f"{colour}'s max hexagons is {found.high} by the search, but the model makes "
                    f"more with {'; '.join(map(str, better))}"
                )
            if better is False:
                confirmed.add(colour)
    return confirmed


def _admits(game: Game, colour: Colour, found: MaxHexagons, solver: Solver) -> bool:
    """Whether the model reaches `found` in the cells of its line; False if out of effort."""
    from hexsolve.model.play import Play

    cells = {move.at for move in found.line if isinstance(move, Tile)}
    play = Play(game, within=cells)
    play.pass_only_when_stuck([*sorted(cells), *around([*game.board, *cells])])
    verdict = solver.solve(play.formula, play.at_least(colour, found.low))
    if verdict is False:
        raise SolverFault(f"the model rejects the line to {colour}'s max hexagons of {found.low}")
    return bool(verdict)


# Best results


def confirm_results(
    game: Game, results: Mapping[Colour, BestResult], method: Method, budget: Budget
) -> dict[Colour, BestResult]:
    """The results, with each "cannot win" confirmed that the model of legal play finds too."""
    checked = dict(results)
    losers = [c for c, r in results.items() if r.result in ("draw", "loss") and not r.confirmed]
    within_reach = game.tiles_left.total <= CONFIRMED_TILES and not game.over
    if not (losers and within_reach and method.backend) or _is_too_late(budget):
        return checked
    from hexsolve.analysis.max_hexagons import finished
    from hexsolve.model.winning import WholePlay

    play, solver = WholePlay(game), _solver(method, budget)
    # Passes are first tested against fewer cells. That lets in too many games, so a "no" holds.
    for cells in (game.board.frontier, play.cells):
        play.pass_only_when_stuck(cells)
        for colour in losers:
            verdict = solver.solve(play.formula, play.wins(colour))
            if verdict is False:
                checked[colour] = replace(results[colour], confirmed=True)
            elif verdict and cells is play.cells:
                with reproducible(game):
                    if finished(game, play.line()).winners() == (colour,):
                        raise SolverFault(
                            f"{colour} cannot win by the search, but can by the model"
                        )
        if not (losers := [colour for colour in losers if not checked[colour].confirmed]):
            break
    return checked


def _is_too_late(budget: Budget) -> bool:
    return budget.seconds_left is not None and budget.seconds_left < BUILDING_SECONDS


# Proofs


def write_proofs(
    analysis: Analysis, method: Method, folder: ProofFolder, seconds: float | None = None
) -> None:
    """A formula and its refutation for each forced block and each bound that the model proves."""
    from hexsolve.model.proof import refutation

    clock = Budget(seconds=seconds)
    with reproducible(analysis.game):
        for name, claim, build in _claims(analysis, method):
            budget = clock.part(ANSWER_CONFLICTS if seconds is None else None)
            folder.write(name, None if clock.exhausted else refutation(build(), claim, budget))


def _claims(analysis: Analysis, method: Method) -> Iterator[tuple[str, str, Callable[[], Layout]]]:
    from hexsolve.model.ceiling import ceiling_model
    from hexsolve.model.play import max_model
    from hexsolve.model.solver import Solver

    game = analysis.game
    for number, threat in enumerate(analysis.threats, 1):
        if len(threat.blocks) == 1:
            claim = f"only {threat.blocks[0]} blocks the threat at {threat.hexagon}"
            yield f"block-{number}", claim, partial(_other_blocks, game, threat)
    for colour, found in analysis.ceiling.items():
        build = partial(ceiling_model, game.board, colour, game.tiles_left, found.high + 1)
        # A bound that a real window lowered is below what this formula can refute.
        if found.confirmed or Solver(Budget(CONFLICTS)).solve(build().formula) is False:
            yield f"ceiling-{colour}", f"{colour}'s ceiling is at most {found.high}", build
    if game.tiles_left.total <= (CONFIRMED_TILES if method.search else ANSWERED_TILES):
        for colour, most in analysis.max_hexagons.items():
            claim = f"{colour}'s max hexagons is at most {most.high}"
            yield f"max-{colour}", claim, partial(max_model, game, colour, most.high + 1)


def _other_blocks(game: Game, threat: Threat) -> Layout:
    from hexsolve.model.moves import blocks_model

    layout = blocks_model(game, [threat.hexagon])
    layout.exclude(threat.blocks)
    return layout
