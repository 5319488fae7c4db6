"""The techniques that look at one or two hexagons, and at nothing else on the table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.tiles import KINDS, Hexagon, Tile, TileKind
from hexsolve.puzzles.kinds.complete.notes import (
    MATCHING,
    OF_KIND,
    Deduction,
    Notes,
    faces_in,
    only_kind,
)


def dead(notes: Notes) -> Iterator[Deduction]:
    """Hexagons that cannot be made: nothing fits one of their cells, or nothing in the tray."""
    table = notes.table
    for hexagon, lacking in notes.open.items():
        kinds = []
        for cell, covering in lacking.items():
            if not (options := notes.options(cell, covering)):
                yield _unfillable(notes, hexagon, cell, covering)
                break
            kinds.append(only_kind(options))
        else:
            kind = kinds[0]
            if kind and kinds == [kind, kind] and table.tray.held(kind) == 1 < table.left:
                yield Deduction(
                    "pattern",
                    ("pattern.both",),
                    {"kind": kind},
                    (hexagon,),
                    tuple(lacking),
                    tuple(notes.tiles(*part)[0] for part in lacking.items()),
                    kills=(hexagon,),
                    kinds=KINDS,
                )


def _unfillable(notes: Notes, hexagon: Hexagon, cell: Cell, covering: int) -> Deduction:
    table = notes.table
    fitting = covering & table.fitting[cell] & table.known
    kinds = _kinds(fitting)
    found = Deduction("dead", ("dead",), {}, (hexagon,), (cell,), kills=(hexagon,), kinds=kinds)
    if fitting & table.held:
        found.phrases = ("dead.banned",)
    elif len(kinds) == 1:
        found.technique, found.phrases, found.values = "pattern", ("pattern",), {"kind": kinds[0]}
        found.pale = (Tile(cell, faces_in(fitting)[0]),)
    return found


def _kinds(faces: int) -> tuple[TileKind, ...]:
    return tuple([kind for kind in KINDS if faces & OF_KIND[kind]])


def broken(notes: Notes) -> Iterator[Deduction]:
    """Under a what-if: a hexagon that must be made is dead, or a tile has spoilt its corner."""
    for hexagon in notes.needed:
        if hexagon not in notes.open and not notes.table.made(hexagon):
            phrase = "broken" if hexagon in notes.table.started else "broken.spoilt"
            yield Deduction("dead", (phrase,), {}, (hexagon,), fails=True)


def fit(notes: Notes) -> Iterator[Deduction]:
    """A cell of a hexagon that must be made, which only one tile can fill."""
    table, wanted = notes.table, notes.wanted()
    for cell in dict.fromkeys(cell for hexagon in wanted for cell in notes.open[hexagon]):
        served = tuple([hexagon for hexagon in wanted if cell in notes.open[hexagon]])
        fitting = table.fitting[cell] & table.known
        for hexagon in served:
            fitting &= notes.open[hexagon][cell]
        tiles = notes.tiles(cell, fitting)
        if len(tiles) <= 1:
            others = fitting & ~notes.options(cell, fitting)
            phrase = "fit.banned" if others & table.held else "fit.tray" if others else "fit"
            yield Deduction(
                "fit",
                (phrase if tiles else "fit.none",),
                {},
                served,
                (cell,),
                tile=tiles[0] if tiles else None,
                fails=not tiles,
                kinds=_kinds(others),
            )


def _spoils(notes: Notes, tile: Tile, cell: Cell, covering: int) -> bool:
    """Whether `tile` lies beside `cell`, and matches none of the options there."""
    near, options = neighbours(tile.at), notes.options(cell, covering)
    return cell in near and options > 0 and not options & MATCHING[tile.face][near.index(cell)]


def clash(notes: Notes, one: Hexagon, other: Hexagon) -> Deduction | None:
    """Why two hexagons exclude each other, if they do: the opening of a step."""
    pair = one, other
    for here, there in product(notes.open[one].items(), notes.open[other].items()):
        if here[0] == there[0]:
            if not here[1] & there[1] & notes.table.possible(here[0]):
                return Deduction("exclusion", ("exclusion.cell",), {"group": pair}, pair, here[:1])
        elif there[0] in neighbours(here[0]):
            tiles = notes.tiles(*here)
            if tiles and all(_spoils(notes, tile, *there) for tile in tiles):
                cells, pale = (here[0], there[0]), tiles + notes.tiles(*there)
                return Deduction(
                    "exclusion", ("exclusion.side",), {"group": pair}, pair, cells, pale
                )
    return None


def excluded(notes: Notes) -> Iterator[Deduction]:
    """What a hexagon that must be made rules out: another hexagon, or one way to make another."""
    wanted = notes.wanted()
    for hexagon, other in product(wanted, notes.open):
        values = {"needed": (hexagon,), "other": (other,), "group": (hexagon, other)}
        if other == hexagon:
            continue
        if found := clash(notes, hexagon, other):
            phrases = (*found.phrases, "exclusion.kills")
            yield replace(found, phrases=phrases, values=values, kills=(other,))
        elif other in wanted:
            for there, here in product(notes.open[hexagon].items(), notes.open[other].items()):
                for tile in notes.tiles(*here):
                    if _spoils(notes, tile, *there):
                        found = Deduction("exclusion", ("exclusion.tile",), values, bans=(tile,))
                        yield replace(found, shown=(hexagon, other), cells=there[:1], pale=(tile,))
