"""The ceiling: the most hexagons of a colour if the tiles left could be laid freely.

The bound holds for the endless table because it never says where a fresh hexagon goes. The colour's
solid is either unused, or in a cell of a started hexagon (each is tried), or among fresh hexagons
only, where it can do no better than on a table of its own. The layout then has to find room for
the fresh hexagons; where the quick way to do that falls short, the SAT model takes over.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from hexsolve.analysis.packing import OutOfTime, Sites, best_packing, counting_bound
from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, corner_at, neighbours
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.threats import completions
from hexsolve.game.tiles import FREE, LETTER, Colour, Hexagon, Json, Supply, Tile
from hexsolve.model.methods import DEFAULT_BACKEND, QUICKEST, Method, for_confirming
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

SAT_REACH = 4
"""How far from the table the SAT model looks for a better layout."""
SAT_CONFLICTS = 20_000


@dataclass(frozen=True)
class Ceiling:
    """Adding `layout` gives the colour `low` hexagons, and no layout gives more than `high`."""

    low: int
    high: int
    layout: tuple[Tile, ...]
    confirmed: bool = False
    """Whether it is exact, and the packing and the model both arrived at it."""

    def to_json(self) -> Json:
        layout = [tile.to_json() for tile in self.layout]
        return {"low": self.low, "high": self.high, "confirmed": self.confirmed, "layout": layout}


class _Plan(NamedTuple):
    """Tiles for their `cells`, a `flower` around the solid to go anywhere, and `new` in all."""

    new: int
    tiles: tuple[Tile, ...] = ()
    flower: tuple[Tile, ...] = ()


def ceiling(
    board: Board, colour: Colour, supply: Supply, budget: Budget, method: Method = QUICKEST
) -> Ceiling:
    plan = None if method.search else _modelled_plan(board, colour, supply, budget, method)
    finished = True
    if plan is None:
        try:
            plan = _best_plan(board, colour, supply, budget)
        except OutOfTime:
            finished = False
            sites = _sites(board, board.started(colour), Supply(supply.RWB, supply.RBW))
            solid = 3 * supply.held(LETTER[colour])
            plan = _Plan(counting_bound(sites, supply.multicolour) + solid)
    bound = board.count(colour) + plan.new
    result = _checked(board, colour, supply, _build(board, colour, supply, plan), bound)
    if result.low < result.high and method.backend and not budget.exhausted:
        part = budget.part(SAT_CONFLICTS)
        result = close_with_sat(board, colour, supply, result, part, method.backend)
    if method.confirms and finished and _model_agrees(board, colour, supply, bound, budget):
        return replace(result, confirmed=result.low == bound)
    return result


def _model_agrees(board: Board, colour: Colour, supply: Supply, bound: int, budget: Budget) -> bool:
    """False if the effort ran out. The model and the packing count the same, so they must agree."""
    from hexsolve.model.ceiling import CeilingModel
    from hexsolve.model.solver import Solver

    effort = for_confirming(budget, SAT_CONFLICTS)
    if effort.exhausted:
        return False
    most = CeilingModel(board, colour, supply).most(Solver(effort), bound)
    if most not in (None, bound):
        raise SolverFault(f"{colour}'s ceiling is {bound} by the search and {most} by the model")
    return most is not None


def _checked(
    board: Board, colour: Colour, supply: Supply, layout: tuple[Tile, ...], high: int
) -> Ceiling:
    """Let the rules code judge the layout and count its hexagons."""
    after = board.with_tiles(layout)
    low = after.count(colour)
    if (
        len(after) != len(board) + len(layout)
        or not supply.covers(Supply.of(tile.face for tile in layout))
        or any(map(after.mismatches, layout))
        or len(after.pieces()) > 1
        or low > high
    ):
        raise SolverFault(f"the layout found for {colour}'s ceiling breaks the rules")
    return Ceiling(low, high, layout)


# The bound


def _sites(board: Board, hexagons: list[Hexagon], supply: Supply) -> Sites:
    ways = {hexagon: tuple(completions(board, hexagon, supply)) for hexagon in hexagons}
    return {hexagon: found for hexagon, found in ways.items() if found and found[0]}


def _with_solid(board: Board, solid: Tile, colour: Colour, sites: Sites, supply: Supply) -> Sites:
    """The sites once the solid is down. Only those within a step of it can have changed."""
    near = {solid.at, *neighbours(solid.at)}
    kept = {hexagon: ways for hexagon, ways in sites.items() if near.isdisjoint(hexagon.cells)}
    own = {Hexagon(colour, corner_at(solid.at, k)) for k in range(6)}
    changed = sorted(own | sites.keys() - kept.keys())
    return kept | dict(_sites(board.with_tiles([solid]), changed, supply))


def _best_plan(board: Board, colour: Colour, supply: Supply, budget: Budget) -> _Plan:
    plain = Supply(supply.RWB, supply.RBW)
    started = board.started(colour)
    sites = _sites(board, started, plain)
    packing = best_packing(sites, plain, budget)
    best = _Plan(packing.hexagons, packing.tiles)
    face = LETTER[colour] * 6
    if not supply.holds(face):
        return best

    cells = sorted({cell for hexagon in started for cell in hexagon.cells if cell not in board})
    far = (max((q for q, _ in board), default=0) + 5, 0)
    trials = []
    for cell in [*(cell for cell in cells if face in board.fits(cell)), far]:
        solid = Tile(cell, face)
        at_once = sum(hexagon.colour == colour for hexagon in board.completed_by(solid))
        after = _with_solid(board, solid, colour, sites, plain)
        trials.append((at_once + counting_bound(after, plain.total), at_once, solid, after))
    for bound, at_once, solid, after in sorted(trials, key=lambda trial: -trial[0]):
        if bound <= best.new:
            break
        packing = best_packing(after, plain, budget)
        if at_once + packing.hexagons > best.new:
            best = _plan(at_once + packing.hexagons, (solid, *packing.tiles), far)
    return best


def _modelled_plan(
    board: Board, colour: Colour, supply: Supply, budget: Budget, method: Method
) -> _Plan | None:
    from hexsolve.model.ceiling import CeilingModel
    from hexsolve.model.solver import Solver

    assert method.backend
    model = CeilingModel(board, colour, supply)
    most = model.most(Solver(budget.part(SAT_CONFLICTS), method.backend))
    return None if most is None else _plan(most - board.count(colour), model.laid(), model.far)


def _plan(new: int, tiles: tuple[Tile, ...], far: Cell) -> _Plan:
    """The tiles in and around the cell `far` are the flower."""
    petals = {far, *neighbours(far)}
    fixed = tuple(tile for tile in tiles if tile.at not in petals)
    return _Plan(new, fixed, tuple(tile for tile in tiles if tile.at in petals))


# The layout


def _build(board: Board, colour: Colour, supply: Supply, plan: _Plan) -> tuple[Tile, ...]:
    """Lay the plan's tiles, then hang its flower and fresh hexagons wherever they fit."""
    table = board.with_tiles(plan.tiles)
    flower = plan.flower
    supply = supply.minus(Supply.of(tile.face for tile in (*plan.tiles, *flower)))
    supply = Supply(supply.RWB, supply.RBW)
    while True:
        if flower and (added := next(_flower_places(table, flower), ())):
            flower = ()
        elif supply.total >= 3 and (added := next(_fresh_places(table, colour, supply), ())):
            supply = supply.minus(Supply.of(tile.face for tile in added))
        else:
            return table.tiles[len(board) :]
        for tile in added:
            table = table.with_tile(tile)


def _fresh_places(board: Board, colour: Colour, supply: Supply) -> Iterator[tuple[Tile, ...]]:
    for cell, needs in (board.frontier or {ORIGIN: FREE * 6}).items():
        for k in range(6):
            if needs[k - 1] == needs[k] == FREE:
                yield from completions(board, Hexagon(colour, corner_at(cell, k)), supply)


def _flower_places(board: Board, flower: tuple[Tile, ...]) -> Iterator[tuple[Tile, ...]]:
    images = [tuple(map(Symmetry(turns).tile, flower)) for turns in range(6)]
    for cell in board.frontier or [ORIGIN]:
        fitting = board.fits(cell)
        for image in images:
            for q, r in (tile.at for tile in image if tile.face in fitting):
                dq, dr = cell[0] - q, cell[1] - r
                moved = tuple(Tile((at[0] + dq, at[1] + dr), face) for at, face in image)
                if all(at not in board and face in board.fits(at) for at, face in moved):
                    yield moved


def close_with_sat(
    board: Board,
    colour: Colour,
    supply: Supply,
    known: Ceiling,
    budget: Budget,
    backend: str = DEFAULT_BACKEND,
) -> Ceiling:
    """Narrow `known` by asking the model for a real layout with one more hexagon at a time.

    A "no" lowers the bound only if the window holds every cell that the supply could reach.
    """
    from hexsolve.model.layout import Layout
    from hexsolve.model.solver import Solver

    layout = Layout(board, reach=min(supply.total, SAT_REACH))
    layout.use_at_most(supply)
    layout.stay_in_one_piece()
    hexagons = layout.new_hexagons(colour)
    while known.low < known.high:
        layout.require_at_least(hexagons, known.low + 1 - board.count(colour))
        verdict = Solver(budget, backend).solve(layout.formula)
        if verdict:
            known = _checked(board, colour, supply, layout.laid(), known.high)
        elif verdict is False and supply.total <= SAT_REACH:
            known = Ceiling(known.low, known.low, known.layout)
        else:
            break
    return known
