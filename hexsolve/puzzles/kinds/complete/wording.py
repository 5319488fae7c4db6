"""The sentences of a step: the catalogue's entries, with their blanks filled in."""

from collections.abc import Sequence
from itertools import product
from string import Formatter
from typing import Any

from hexsolve.game.hexes import cell_name
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import FACES_OF, KIND_OF, PATTERNS, Hexagon, TileKind
from hexsolve.puzzles.kinds.complete.trimming import Told
from hexsolve.support.language import LANGUAGES, vocabulary
from hexsolve.support.phrases import capitalised, keyed, listing, pointing, sentences, spoken

MOST_WORDS = 50
LAYING = 4
"""The words that are added to lay a tile."""
MOST_NAMED = 5
"""More cells than this are run together, and so are hexagons if a step has no room for them."""
LETTERS = "ABCDEFGHJKLMNPQSTUVXYZ"
"""Without I, O, R and W, which would be read as something else."""

_ANY_NUMBER = MOST_WORDS
_CLAUSES = ("cost.have", "cost.saving")
"""These go on with a sentence."""


class Letters(dict[Hexagon, str]):
    """A hexagon gets the next letter when it is first asked for, and keeps it."""

    def __missing__(self, hexagon: Hexagon) -> str:
        rounds, place = divmod(len(self), len(LETTERS))
        self[hexagon] = LETTERS[place] + str(rounds or "")
        return self[hexagon]


class Wording:
    """One message about a step on the canonical image. `back` leads from there to the puzzle."""

    def __init__(self, told: Told, back: Symmetry, letters: Letters) -> None:
        self.told, self.table, self.back, self.letters = told, told.table, back, letters
        self.named: set[Hexagon] = set()
        self.longest = _ANY_NUMBER

    def of(self, *keys: str) -> str:
        """If it is too long in any voice, lists of hexagons are run together, long ones first."""
        room = MOST_WORDS - (LAYING if self.told.step.tile and "forces" not in keys else 0)
        voices = list(product(LANGUAGES, (False, True)))
        for longest in (_ANY_NUMBER, MOST_NAMED, 1):
            self.named, self.longest = set(), longest
            words = sentences(*map(self._sentence, keys))
            if all(len(spoken(words, lang, drawn=drawn).split()) <= room for lang, drawn in voices):
                break
        return words

    def _sentence(self, key: str) -> str:
        """Its verb agrees with the first of its blanks."""
        entry = vocabulary("en")[f"complete.{key}"]
        parts = Formatter().parse(entry if isinstance(entry, str) else entry[-1])
        blanks = {name: self._blank(name) for _, name, _, _ in parts if name}
        n = next((count for _, count in blanks.values()), 1)
        said = keyed(f"complete.{key}", n=n, **{name: each[0] for name, each in blanks.items()})
        return said if key in _CLAUSES else capitalised(said)

    def _blank(self, name: str) -> tuple[object, int]:
        """Its words, and how many things they stand for."""
        step, table, back = self.told.step, self.table, self.back
        value: Any = step.values[name] if name in step.values else getattr(step, name, None)
        match name:
            case "goal" | "alone":
                colour = back.colour(table.colour) if table.colour else "any"
                count = table.need if name == "goal" else value
                return keyed(f"hexagons.{colour}", n=count), count
            case "tiles":
                return keyed("complete.tiles", n=table.left), table.left
            case "left":
                return table.left, table.left
            case "kind":
                return _kind(KIND_OF[back.face(FACES_OF[value][0])]), 1
            case "tile":
                return pointing(back.tile(value or step.pale[0]), keyed("complete.pale")), 1
            case "cells":
                cells = [back.cell(cell) for cell in value]
                together = pointing("".join(map(cell_name, cells)), shaded_cells(cells))
                return shaded_cells(cells) if len(cells) <= MOST_NAMED else together, len(cells)
            case "prices":
                added = f"{'+'.join(map(str, value))} =" if len(value) > 1 else ""
                return sentences(added, keyed("complete.tiles", n=sum(value))), 1
            case "cheapest":
                others = table.need - len(value)
                unstarted = [keyed("complete.unstarted", n=others)] if others else []
                return listing([*self._hexagons(value), *unstarted]), table.need
            case "chains":
                return listing([self._linked(chain, "–") for chain in value]), len(value)
            case "marked" if len(self.told.marked) > MOST_NAMED:
                return keyed("complete.started"), 1
            case "marked":
                return listing(self._hexagons(self.told.marked)), 1
            case "either":
                return listing(self._hexagons(step.shown), "or"), 1
            case _ if isinstance(value, tuple):
                return listing(self._hexagons(value)), len(value)
            case _:
                return value, value

    def _hexagons(self, hexagons: Sequence[Hexagon]) -> list[str]:
        """The cheapest first, as in a sum of their prices."""
        lacks, letters = self.table.started, self.letters
        ordered = sorted(hexagons, key=lambda h: (len(lacks.get(h, ())), letters[h][::-1]))
        if len(ordered) > self.longest:
            return [self._linked(ordered, ",")]
        return [self._linked([hexagon], "") for hexagon in ordered]

    def _linked(self, hexagons: Sequence[Hexagon], link: str) -> str:
        """By their letters. In a terminal each is first named with its empty cells: `A[1,0]`."""
        typed = []
        for hexagon in hexagons:
            empty = sorted(map(self.back.cell, self.table.empty(hexagon)))
            cells = "" if hexagon in self.named else "".join(map(cell_name, empty))
            typed.append(self.letters[hexagon] + cells)
            self.named.add(hexagon)
        return pointing(link.join(typed), link.join(self.letters[h] for h in hexagons))


def _kind(kind: TileKind) -> str:
    if kind not in PATTERNS:
        return keyed("complete.kind.solid")
    return pointing(keyed("complete.kind.code", code=kind), keyed(f"complete.kind.{kind}"))
