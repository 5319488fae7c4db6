"""The techniques that rest on a count, alone or together with a look at some hexagons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from hexsolve.game.hexes import Cell
from hexsolve.game.tiles import KINDS, LETTER, PATTERNS, Hexagon, Tile, TileKind
from hexsolve.puzzles.kinds.complete.chains import Chains
from hexsolve.puzzles.kinds.complete.counting import Limit, Prices
from hexsolve.puzzles.kinds.complete.looking import clash
from hexsolve.puzzles.kinds.complete.notes import OF_KIND, Deduction, Notes, faces_in, only_kind

MOST_PAIRED = 16
"""How many hexagons, the cheapest first, are tried against each other."""

_BRIEF = {
    "each": "each.brief",
    "each.once": "each.brief",
    "goal": "",
    "cost": "cost.then",
    "cost.needed": "needed",
    "twice": "twice.brief",
    "twice.cells": "",
    "twice.chains": "",
}
"""The shorter words of a count that follows another sentence."""


@lru_cache(maxsize=1)
def count_of(notes: Notes) -> Prices | Chains | None:
    """None if the goal is met already, or there are several solids of its colour."""
    table = notes.table
    if table.need <= 0:
        return None
    if table.colour is None:
        return Chains(notes)
    return Prices(notes) if table.tray.held(LETTER[table.colour]) <= 1 else None


def counted(notes: Notes) -> Iterator[Deduction]:
    """`count`, `cost`, `twice` and `ring`: hexagons that the goal cannot do without."""
    if (count := count_of(notes)) and (found := count.conclusion(Limit())):
        yield found


def solid(notes: Notes) -> Iterator[Deduction]:
    if isinstance(count := count_of(notes), Prices):
        yield from count.solid_site()


def _limited(opening: Deduction, found: Deduction) -> Deduction:
    """The conclusion of a count, told after the reason why some hexagons count for less."""
    return replace(
        found,
        technique=opening.technique,
        phrases=(*opening.phrases, *filter(None, (_BRIEF.get(key, key) for key in found.phrases))),
        values={**found.values, **opening.values},
        shown=tuple(dict.fromkeys(opening.shown + found.shown)),
        cells=opening.cells,
        pale=opening.pale,
    )


def either_or(notes: Notes) -> Iterator[Deduction]:
    """`exclusion`: the count again, with only one of two hexagons that exclude each other."""
    if count := count_of(notes):
        for pair in combinations(count.hexagons[:MOST_PAIRED], 2):
            if (opening := clash(notes, *pair)) and (found := count.conclusion(Limit(pair, 1))):
                yield _limited(opening, found)


def ration(notes: Notes) -> Iterator[Deduction]:
    """The count again, with no more of the hexagons that need a pattern than there are tiles."""
    if count := count_of(notes):
        gaps = [hexagon for hexagon in count.hexagons if len(notes.open[hexagon]) == 1]
        for hexagons, kind in product((gaps, count.hexagons), PATTERNS):
            claims, held = _claims(notes, hexagons, kind), notes.table.tray.held(kind)
            if len(claims) > held > 0 and (found := count.conclusion(Limit(claims, held))):
                group, tiles = tuple(claims), tuple(claims.values())
                values = {"kind": kind, "held": held, "group": group}
                cells = tuple(tile.at for tile in tiles)
                yield _limited(Deduction("ration", ("ration",), values, group, cells, tiles), found)


def _claims(notes: Notes, hexagons: list[Hexagon], kind: TileKind) -> dict[Hexagon, Tile]:
    """The hexagons that each need a tile of `kind`, in a cell of their own."""
    claims: dict[Hexagon, Tile] = {}
    for hexagon in hexagons:
        for cell, covering in notes.open[hexagon].items():
            unclaimed = all(tile.at != cell for tile in claims.values())
            if unclaimed and only_kind(notes.options(cell, covering)) == kind:
                claims.setdefault(hexagon, notes.tiles(cell, covering)[0])
    return claims


def no_spare(notes: Notes) -> Iterator[Deduction]:
    """With no tile spare, the tiles of a kind go in the only cells that can use them."""
    if not ((count := count_of(notes)) and (tight := count.tight())):
        return
    for kind, held in zip(KINDS, notes.table.tray, strict=True):
        places: dict[Cell, int] = {}
        for hexagon in tight.shown:
            for cell, covering in notes.open[hexagon].items():
                if faces := notes.options(cell, covering) & OF_KIND[kind]:
                    places[cell] = places.get(cell, 0) | faces
        if held and len(places) <= held:
            found = replace(
                tight,
                phrases=(*tight.phrases, "spare.places" if places else "spare.nowhere"),
                values={**tight.values, "kind": kind, "held": held},
                cells=tuple(places),
            )
            if len(places) < held:
                yield replace(found, fails=True)
                continue
            for cell, faces in places.items():
                if len(faces_in(faces)) == 1:
                    yield replace(found, tile=Tile(cell, faces_in(faces)[0]))
