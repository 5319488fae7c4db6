"""The best way to spend multicolour tiles on the hexagons of one colour.

A multicolour tile covers one corner in each colour, so hexagons of one colour never share one: a
started hexagon costs the one or two tiles that it lacks, and a fresh one costs three. Started
hexagons interact only where their empty cells touch, and through the supply. So each group of
touching ones is solved alone, a knapsack shares the supply among the groups, and what remains is
counted as fresh hexagons without asking where they would go.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.hexes import around, pieces
from hexsolve.game.tiles import Hexagon, Supply, Tile
from hexsolve.support.budget import Budget

Way = tuple[Tile, ...]
"""Tiles that complete a started hexagon."""
Sites = Mapping[Hexagon, tuple[Way, ...]]
"""The live started hexagons, each with all its ways."""

FRESH_COST = 3
SHORT_CHAIN = 8
"""Up to so many sites, their order costs less than importing networkx to find a good one."""
QUICK_STATES = 1000
"""Work this small, as all is with one box, is finished even when the budget has run out."""


class OutOfTime(Exception):
    """The packing was left unfinished, so it bounds nothing."""


def _keep_to(budget: Budget, states: int) -> None:
    if states > QUICK_STATES and budget.exhausted:
        raise OutOfTime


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


def counting_bound(sites: Sites, tiles: int) -> int:
    """What `best_packing` would give if no two sites clashed and patterns did not matter."""
    count = 0
    for cost in sorted(len(ways[0]) for ways in sites.values()):
        if cost <= tiles:
            tiles -= cost
            count += 1
    return count + tiles // FRESH_COST


def best_packing(sites: Sites, supply: Supply, budget: Budget) -> Packing:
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
