"""The ceiling: the most hexagons of a colour if the tiles left could be laid freely.

A multicolour tile covers one corner in each colour, so hexagons of one colour never share one: a
started hexagon costs the one or two tiles that it lacks, and a fresh one costs three. Started
hexagons interact only where their empty cells touch, and through the supply. So each group of
touching ones is solved alone, a knapsack shares the supply among the groups, and what remains is
counted as fresh hexagons.

The bound holds for the endless table because it never says where a fresh hexagon goes. The colour's
solid is either unused, or in a cell of a started hexagon (each is tried), or among fresh hexagons
only, where it can do no better than on a table of its own. The layout then has to find room for
the fresh hexagons; where the quick way to do that falls short, the SAT model takes over.
`model/ceiling.py` counts the same thing as a formula, so any difference is a fault.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, around, corner_at, neighbours, pieces
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.threats import completions
from hexsolve.game.tiles import FREE, LETTER, Colour, Hexagon, Json, Supply, Tile
from hexsolve.model.methods import DEFAULT_BACKEND, QUICKEST, Method, for_confirming
from hexsolve.model.solver import Solver
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

Way = tuple[Tile, ...]
"""Tiles that complete a started hexagon."""
Sites = Mapping[Hexagon, tuple[Way, ...]]
"""The live started hexagons, each with all its ways."""

FRESH_COST = 3
SHORT_CHAIN = 8
"""Up to so many sites, their order costs less than importing networkx to find a good one."""
QUICK_STATES = 1000
"""Work this small, as all is with one box, is finished even when the budget has run out."""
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
        except _OutOfTime:
            finished = False
            sites = _sites(board, board.started(colour), Supply(supply.RWB, supply.RBW))
            solid = 3 * supply.held(LETTER[colour])
            plan = _Plan(_counting_bound(sites, supply.multicolour) + solid)
    bound = board.count(colour) + plan.new
    result = _checked(board, colour, supply, _build(board, colour, supply, plan), bound)
    if result.low < result.high and method.backend and not budget.exhausted:
        part = budget.part(SAT_CONFLICTS)
        result = close_with_sat(board, colour, supply, result, part, method.backend)
    if method.confirms and finished and _model_agrees(board, colour, supply, bound, budget):
        return replace(result, confirmed=result.low == bound)
    return result


def _model_agrees(board: Board, colour: Colour, supply: Supply, bound: int, budget: Budget) -> bool:
    """Whether the model arrives at `bound` too. False means that the effort ran out."""
    from hexsolve.model.ceiling import CeilingModel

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
    packing = _best_packing(sites, plain, budget)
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
        trials.append((at_once + _counting_bound(after, plain.total), at_once, solid, after))
    for bound, at_once, solid, after in sorted(trials, key=lambda trial: -trial[0]):
        if bound <= best.new:
            break
        packing = _best_packing(after, plain, budget)
        if at_once + packing.hexagons > best.new:
            best = _plan(at_once + packing.hexagons, (solid, *packing.tiles), far)
    return best


def _modelled_plan(
    board: Board, colour: Colour, supply: Supply, budget: Budget, method: Method
) -> _Plan | None:
    from hexsolve.model.ceiling import CeilingModel

    assert method.backend
    model = CeilingModel(board, colour, supply)
    most = model.most(Solver(budget.part(SAT_CONFLICTS), method.backend))
    return None if most is None else _plan(most - board.count(colour), model.laid(), model.far)


def _plan(new: int, tiles: tuple[Tile, ...], far: Cell) -> _Plan:
    """The tiles in and around the cell `far` are the flower."""
    petals = {far, *neighbours(far)}
    fixed = tuple(tile for tile in tiles if tile.at not in petals)
    return _Plan(new, fixed, tuple(tile for tile in tiles if tile.at in petals))


# Packing multicolour tiles into started hexagons


class _OutOfTime(Exception):
    """The packing was left unfinished, so it bounds nothing."""


def _keep_to(budget: Budget, states: int) -> None:
    if states > QUICK_STATES and budget.exhausted:
        raise _OutOfTime


class Packing(NamedTuple):
    """`tiles` complete `started` hexagons, and the rest of the supply pays for `fresh` more."""

    tiles: tuple[Tile, ...]
    started: int
    fresh: int

    @property
    def hexagons(self) -> int:
        return self.started + self.fresh


# By (RWB tiles, RBW tiles) spent: the most hexagons, and the tiles that make them.
_Options = dict[tuple[int, int], tuple[int, Way]]


def _counting_bound(sites: Sites, tiles: int) -> int:
    """What `_best_packing` would give if no two sites clashed and patterns did not matter."""
    count = 0
    for cost in sorted(len(ways[0]) for ways in sites.values()):
        if cost <= tiles:
            tiles -= cost
            count += 1
    return count + tiles // FRESH_COST


def _best_packing(sites: Sites, supply: Supply, budget: Budget) -> Packing:
    """A packing that no layout beats, with as many of its hexagons started as possible."""
    spent: _Options = {(0, 0): (0, ())}
    for group in _groups(sites):
        options = _group_options([sites[hexagon] for hexagon in group], budget)
        merged: _Options = {}
        for (a, b), (count, tiles) in spent.items():
            _keep_to(budget, len(spent))
            for (more_a, more_b), (more, more_tiles) in options.items():
                key = (a + more_a, b + more_b)
                affordable = key[0] <= supply.RWB and key[1] <= supply.RBW
                if affordable and (key not in merged or merged[key][0] < count + more):
                    merged[key] = (count + more, tiles + more_tiles)
        spent = merged
    packings = [
        Packing(tiles, count, (supply.multicolour - len(tiles)) // FRESH_COST)
        for count, tiles in spent.values()
    ]
    return max(packings, key=lambda packing: (packing.hexagons, packing.started))


def _groups(sites: Sites) -> Iterator[list[Hexagon]]:
    """The sites whose empty cells touch, each group in an order that follows its chain."""
    empty = {hexagon: {tile.at for tile in ways[0]} for hexagon, ways in sites.items()}
    for piece in pieces(tile.at for ways in sites.values() for tile in ways[0]):
        group = [hexagon for hexagon, cells in empty.items() if not cells.isdisjoint(piece)]
        if len(group) > SHORT_CHAIN:
            import networkx as nx

            reach = {site: {*empty[site], *around(empty[site])} for site in group}
            chain = nx.Graph((a, b) for a, b in combinations(group, 2) if reach[a] & empty[b])
            group = list(nx.dfs_preorder_nodes(chain, group[0]))
        yield group


def _group_options(group: list[tuple[Way, ...]], budget: Budget) -> _Options:
    """Take the sites in turn, remembering of the past only which tiles it rules out later."""
    states: dict[tuple[frozenset[Tile], int, int], tuple[int, Way]] = {(frozenset(), 0, 0): (0, ())}
    for index, ways in enumerate(group):
        later = {tile for site in group[index + 1 :] for way in site for tile in way}
        cells = {tile.at for tile in later}
        after: dict[tuple[frozenset[Tile], int, int], tuple[int, Way]] = {}
        for way in ((), *ways):
            _keep_to(budget, len(states))
            laid = Board(way)
            fits = {cell: () if cell in laid else laid.fits(cell) for cell in cells}
            rules_out = {tile for tile in later if tile.face not in fits[tile.at]}
            rwb = sum(tile.kind == "RWB" for tile in way)
            for (barred, a, b), (count, tiles) in states.items():
                if barred.isdisjoint(way):
                    key = (barred & later | rules_out, a + rwb, b + len(way) - rwb)
                    if key not in after or after[key][0] < count + bool(way):
                        after[key] = (count + bool(way), tiles + way)
        states = after
    return {(a, b): best for (_, a, b), best in states.items()}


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
