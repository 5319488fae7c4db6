"""The steps of the ladder, put into words and sketches."""

from dataclasses import replace
from typing import Any

from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Tile
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.ladder import TECHNIQUES, Climb, canonical
from hexsolve.puzzles.kinds.complete.notes import Deduction, Notes, Table
from hexsolve.puzzles.kinds.complete.search import forced
from hexsolve.puzzles.kinds.complete.trimming import Told, trimmed
from hexsolve.puzzles.kinds.complete.wording import Letters, Wording
from hexsolve.support.budget import Budget

MOST_SURVEYED = 12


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
    return Deduction("survey", tuple(phrases), {"singles": gaps, "pairs": pairs}, gaps + pairs)


class _Teller:
    """Tells steps that were found on the canonical image. `back` leads from it to the puzzle."""

    def __init__(self, back: Symmetry, told: list[Told]) -> None:
        self.back, self.told, self.letters = back, told, Letters()
        self.numbers = {each.source: number for number, each in enumerate(told, 1)}
        self.certain = True
        """Until a tile is chosen, what a step rules out is in no solution at all."""

    def steps(self) -> list[Step]:
        """Of the steps that lead to a tile, the weightiest says where to look."""
        steps: list[Step] = []
        for end, last in enumerate(self.told, 1):
            lesson = self.told[len(steps) : end] if last.step.tile else []
            for each in lesson:
                self.certain &= each.step.technique != "choice"
                steps.append(self._step(each, look=each is max(lesson, key=_weight)))
        return steps

    def _step(self, told: Told, *, look: bool = False, supposing: bool = False) -> Step:
        step, back = told.step, self.back
        what_if = tuple(self._step(each, supposing=True) for each in told.what_if)
        about = step.needs + step.kills + step.shown
        hexagon = next((h for h in about if not step.tile or step.tile.at in h.cells), None)
        cells = step.cells or dict.fromkeys(cell for h in about for cell in told.table.empty(h))
        parts: dict[str, Any] = {
            "cells": tuple(map(back.cell, cells)),
            "hexagon": hexagon and back.hexagon(hexagon),
            "sketch": self._sketch(told),
            "because": tuple(sorted({self.numbers[f] for f in told.because if f in self.numbers})),
            "what_if": what_if,
        }
        if self.certain:
            parts["rules_out"] = tuple(sorted(map(back.tile, _ruled_out(told))))
            parts["rules_out_hexagons"] = tuple(map(back.hexagon, step.kills))
        if look and step.technique in TECHNIQUES:
            parts["look"] = Wording(told, back, self.letters).of(f"look.{step.technique}")
        forces = ["forces"] if supposing and step.tile and step.technique != "suppose" else []
        reason = Wording(told, back, self.letters).of(*step.phrases, *forces)
        if step.tile and not supposing:
            return Step.laying(step.technique, reason, back.tile(step.tile), **parts)
        return Step(step.technique, reason, step.tile and back.tile(step.tile), **parts)

    def _sketch(self, told: Told) -> Sketch:
        step, back = told.step, self.back
        out = [*step.kills, *told.out]
        needed = {h for fact in ([] if step.what_if else [step, *told.because]) for h in fact.needs}
        hexagons = tuple(
            Outlined(
                back.hexagon(hexagon),
                self.letters[hexagon],
                "out" if hexagon in out else "needed" if hexagon in needed else "open",
            )
            for hexagon in told.marked
        )
        cells, pale = tuple(map(back.cell, step.cells)), tuple(map(back.tile, step.pale))
        return Sketch(shaded=cells, hexagons=hexagons, pale=pale)


def _weight(told: Told) -> tuple[bool, int]:
    """A step about the whole table outweighs one about a cell."""
    _, effort = TECHNIQUES.get(told.step.technique, ("", 0))
    return effort > 0 and told.step.kinds is None, effort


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
