"""The steps of the ladder, put into words and sketches."""

from collections.abc import Sequence
from dataclasses import replace
from string import Formatter, ascii_uppercase
from typing import Any

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import FACES_OF, KIND_OF, PATTERNS, Hexagon, Tile
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.ladder import TECHNIQUES, Climb, canonical
from hexsolve.puzzles.kinds.complete.notes import Deduction, Notes, Table
from hexsolve.puzzles.kinds.complete.search import forced
from hexsolve.puzzles.kinds.complete.trimming import Told, trimmed
from hexsolve.support.budget import Budget
from hexsolve.support.language import vocabulary
from hexsolve.support.phrases import capitalised, listing, phrase, pointing, sentences

MOST_NAMED = 5
"""More hexagons or cells than this are counted in a sentence, and not named."""
MOST_SURVEYED = 12

_CLAUSES = ("complete.cost.have", "complete.cost.saving")
"""These go on with a sentence."""


def explain(puzzle: Complete, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    climb, image = canonical(puzzle, solution)
    back = _inverse(image)
    for tile in laid:
        climb.table = climb.table.after(image.tile(tile))
    start = climb.table
    while not climb.run("expert", budget):
        climb.take(_beyond_the_ladder(puzzle, climb, back, budget))
    told = trimmed(start, climb.steps)
    if start.left and start.need > 0 and not laid:
        survey = _survey(start, back)
        told.insert(0, Told(survey, survey, start))
    return _Teller(back, told).steps()


def _inverse(symmetry: Symmetry) -> Symmetry:
    turns = symmetry.turns if symmetry.mirror else -symmetry.turns % 6
    letters = "".join("RWB"[symmetry.letters.index(letter)] for letter in "RWB")
    back = Symmetry(turns, symmetry.mirror, letters)
    q, r = back.cell(symmetry.shift)
    return replace(back, shift=(-q, -r))


def _beyond_the_ladder(puzzle: Complete, climb: Climb, back: Symmetry, budget: Budget) -> Deduction:
    """The next tile, where no technique gives one: proved by a search, or else a mere choice."""
    table = climb.table
    laid = [back.tile(tile) for tile in climb.solution if tile.at in table.faces]
    ready = [t for t in sorted(climb.solution) if t.at in table.fitting and t.at not in table.faces]
    ready.sort(key=lambda tile: table.after(tile).need)
    proved = forced(puzzle, laid, [back.tile(tile) for tile in ready], budget)
    tile = next((tile for tile in ready if back.tile(tile) == proved), ready[0])
    technique = "search" if proved else "choice"
    step = Deduction(technique, (technique,), cells=(tile.at,), tile=tile)
    if budget.timed_out and not proved:
        step.phrases = ("choice.time",)
    return step


def _survey(table: Table, back: Symmetry) -> Deduction:
    """The started hexagons in reading order. With any colour, only those that lack one tile."""
    started = sorted(table.in_view(), key=lambda h: sorted(c[::-1] for c in back.hexagon(h).cells))
    gaps = tuple(h for h in started if len(table.started[h]) == 1)
    pairs = tuple(h for h in started if h not in gaps)
    if len(gaps + pairs) > MOST_SURVEYED:
        return Deduction("survey", ("need",))
    phrases = ["need", *["survey.gaps"] * bool(gaps), *["survey.pairs"] * bool(pairs)]
    if table.colour and table.left > 2:
        phrases.append("survey.others")
    return Deduction("survey", tuple(phrases), {"gaps": gaps, "pairs": pairs}, gaps + pairs)


class _Teller:
    """Tells steps that were found on the canonical image. `back` leads from it to the puzzle."""

    def __init__(self, back: Symmetry, told: list[Told]) -> None:
        self.back, self.told = back, told
        self.numbers = {each.source: number for number, each in enumerate(told, 1)}
        self.letters: dict[Hexagon, str] = {}
        self.named: set[Hexagon] = set()
        self.certain = True
        """Until a tile is chosen, what a step rules out is in no solution at all."""

    def steps(self) -> list[Step]:
        steps, since = [], 0
        keys = []
        for place, each in enumerate(self.told, 1):
            if each.step.tile:
                keys.append(max(self.told[since:place], key=_weight))
                since = place
        for each in self.told:
            self.certain &= each.step.technique != "choice"
            steps.append(self._step(each, look=any(each is key for key in keys)))
        return steps

    def _step(self, told: Told, *, look: bool = False, supposing: bool = False) -> Step:
        step, back = told.step, self.back
        what_if = tuple(self._step(each, supposing=True) for each in told.what_if)
        sketch = self._sketch(told)
        hexagon = next(iter(step.needs + step.kills + step.shown), None)
        if step.tile:
            made = [h for h in step.shown if step.tile.at in h.cells]
            hexagon = next(iter(made), None)
        parts: dict[str, Any] = {
            "cells": sketch.shaded or tuple(map(back.cell, hexagon.cells if hexagon else ())),
            "hexagon": hexagon and back.hexagon(hexagon),
            "sketch": sketch,
            "because": tuple(sorted({self.numbers[f] for f in told.because if f in self.numbers})),
            "what_if": what_if,
        }
        if self.certain:
            parts["rules_out"] = tuple(sorted(map(back.tile, _ruled_out(told))))
            parts["rules_out_hexagons"] = tuple(map(back.hexagon, step.kills))
        if look and step.technique in TECHNIQUES:
            parts["look"] = self._words(told, [f"look.{step.technique}"])
        reason = self._words(told, step.phrases)
        if step.tile is None:
            return Step(step.technique, reason, **parts)
        if not supposing:
            return Step.laying(step.technique, reason, back.tile(step.tile), **parts)
        if step.technique != "suppose":
            reason = sentences(reason, self._words(told, ["forces"]))
        return Step(step.technique, reason, back.tile(step.tile), **parts)

    def _sketch(self, told: Told) -> Sketch:
        step, back = told.step, self.back
        cited = [] if step.what_if else told.because
        out = [*step.kills, *told.out]
        needed = {h for fact in (step, *cited) for h in fact.needs}
        hexagons = tuple(
            Outlined(
                back.hexagon(hexagon),
                self._letter(hexagon),
                "out" if hexagon in out else "needed" if hexagon in needed else "open",
            )
            for hexagon in self._marked(told)
        )
        cells, pale = tuple(map(back.cell, step.cells)), tuple(map(back.tile, step.pale))
        return Sketch(shaded=cells, hexagons=hexagons, pale=pale)

    def _marked(self, told: Told) -> list[Hexagon]:
        """The hexagons that a step speaks of, and those that it counts on being out."""
        return [*dict.fromkeys([*told.step.shown, *told.out])]

    def _letter(self, hexagon: Hexagon) -> str:
        rounds, letter = divmod(len(self.letters), len(ascii_uppercase))
        return self.letters.setdefault(hexagon, ascii_uppercase[letter] + str(rounds or ""))

    def _words(self, told: Told, keys: Sequence[str]) -> str:
        self.named = set()
        return sentences(*(self._sentence(told, f"complete.{key}") for key in keys))

    def _sentence(self, told: Told, key: str) -> str:
        """Its verb agrees with the first of its blanks."""
        entry = vocabulary("en")[key]
        blanks = Formatter().parse(entry if isinstance(entry, str) else entry[-1])
        names = dict.fromkeys(name for _, name, _, _ in blanks if name)
        values = {name: self._value(told, name) for name in names}
        n = next((count for _, count in values.values()), 1)
        said = phrase(key, n=n, **{name: words for name, (words, _) in values.items()})
        return said if key.startswith(_CLAUSES) else capitalised(said)

    def _value(self, told: Told, name: str) -> tuple[object, int]:
        """The words for a blank, and how many things they stand for."""
        step, table, back = told.step, told.table, self.back
        colour = back.colour(table.colour) if table.colour else "any"
        value: Any = step.values[name] if name in step.values else getattr(step, name, None)
        if name in ("goal", "alone"):
            count = table.need if name == "goal" else value
            return phrase(f"hexagons.{colour}", n=count), count
        if name == "tiles":
            return phrase("complete.tiles", n=table.left), table.left
        if name == "kind":
            kind = KIND_OF[back.face(FACES_OF[value][0])]
            if kind not in PATTERNS:
                return phrase("complete.kind.solid"), 1
            return pointing(
                phrase("complete.kind.code", code=kind), phrase(f"complete.kind.{kind}")
            ), 1
        if name == "left":
            return table.left, table.left
        if name == "prices":
            tiles = phrase("complete.tiles", n=sum(value))
            return sentences("+".join(map(str, value)) + " =" if len(value) > 1 else "", tiles), 1
        if name in ("marked", "either"):
            hexagons = self._marked(told) if name == "marked" else step.shown
            return self._hexagons(hexagons, table, "and" if name == "marked" else "or"), 1
        if name == "cells":
            return self._cells([back.cell(cell) for cell in value]), len(value)
        if name == "tile":
            return pointing(back.tile(value or step.pale[0]), phrase("complete.pale")), 1
        if name == "chains":
            return listing([self._chain(chain, table) for chain in value]), len(value)
        if isinstance(value, tuple):
            return self._hexagons(value, table), len(value)
        return value, value

    def _cells(self, cells: list[Cell]) -> str:
        if len(cells) <= MOST_NAMED:
            return shaded_cells(cells)
        return pointing("".join(map(cell_name, cells)), phrase("step.shaded", n=len(cells)))

    def _hexagons(self, hexagons: Sequence[Hexagon], table: Table, joint: str = "and") -> str:
        ordered = sorted(hexagons, key=lambda hexagon: self._letter(hexagon)[::-1])
        if len(hexagons) > MOST_NAMED:
            return self._chain(ordered, table, ",")
        return listing([self._chain([hexagon], table) for hexagon in ordered], joint)

    def _chain(self, hexagons: Sequence[Hexagon], table: Table, link: str = "–") -> str:
        """By their letters. In a terminal each is first named with its empty cells: `A[1,0]`."""
        typed = []
        for hexagon in hexagons:
            empty = [self.back.cell(cell) for cell in hexagon.cells if cell not in table.faces]
            cells = "" if hexagon in self.named else "".join(map(cell_name, sorted(empty)))
            typed.append(self._letter(hexagon) + cells)
            self.named.add(hexagon)
        return pointing(link.join(typed), link.join(map(self._letter, hexagons)))


def _weight(told: Told) -> int:
    """Of the steps that lead to a tile, the weightiest is the place to look."""
    technique = told.step.technique
    return (
        TECHNIQUES[technique][1] + 2 * (told.step.kinds is None) if technique in TECHNIQUES else 0
    )


def _ruled_out(told: Told) -> set[Tile]:
    """Besides those that it bans: the tiles that would spoil a hexagon that must be made."""
    notes = Notes(told.table)
    spoiling = {
        tile
        for hexagon in told.step.needs
        for cell, covering in notes.open[hexagon].items()
        for tile in notes.tiles(cell, ~covering)
    }
    return spoiling.union(told.step.bans)
