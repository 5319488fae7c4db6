"""The steps of the ladder as an explanation: with their sketches, and what each rests on."""

from collections.abc import Sequence
from dataclasses import replace

from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.tiles import Hexagon, Tile
from hexsolve.puzzles.kind import Solution
from hexsolve.puzzles.kinds.complete.deductions import Deduction
from hexsolve.puzzles.kinds.complete.grading import key_step
from hexsolve.puzzles.kinds.complete.ideas import ideas
from hexsolve.puzzles.kinds.complete.ladder import canonical, climb
from hexsolve.puzzles.kinds.complete.plans import empty_cells, price
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.puzzles.kinds.complete.search import forced
from hexsolve.puzzles.kinds.complete.wording import Letters, Wording, unproved
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import sentences


def explain(puzzle: Complete, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    """Climb the ladder, and wherever it is stuck lay one tile by a search or a choice."""
    explanation = Explanation(puzzle.after(laid))
    while explanation.puzzle.tray.total:
        if budget.exhausted or not explanation.add_climb(budget):
            rest = [tile for tile in solution if tile.at not in explanation.puzzle.board]
            explanation.add_unproved(rest, budget)
    return explanation.steps


class Explanation:
    """The steps so far, and the puzzle that they leave."""

    def __init__(self, puzzle: Complete) -> None:
        self.puzzle, self.letters = puzzle, Letters()
        self.steps: list[Step] = []
        self.banned: list[Tile] = []
        """The tiles that a what-if has ruled out."""
        self.certain = True
        """Until a tile is chosen, what a step rules out is in no solution at all."""

    def add_climb(self, budget: Budget) -> bool:
        """Add the steps of one climb, and say whether there were any.

        The ladder works on the canonical image, so every image of a puzzle has the same reasons.
        """
        image, back = canonical(self.puzzle)
        found = climb(image, budget)
        if not found:
            return False
        key = key_step(image, found)
        deductions = [deduction.under(back) for deduction in found]
        idea = ideas()[key.technique] if key else None
        choice = next(d for d in deductions if d.plan and not d.refutes)
        first, start = len(self.steps), self.puzzle
        self.letters.introduce(start.board, deductions[0].hexagons)
        for source, deduction in zip(found, deductions, strict=True):
            step = self._step(deduction, self.puzzle, first)
            if deduction is deductions[0] and idea:
                lead = sentences(idea.about, step.message)
                # The plainest hexagon of the formation is a foothold, and no decoy.
                focus = min(choice.hexagons, key=lambda hexagon: price(start.board, hexagon))
                look = sentences(idea.hint, Wording(start, self.letters).foothold(focus))
                sketch = Sketch(hexagons=(Outlined(focus),))
                step = replace(step, message=lead, reason=lead, look=look, focus=sketch)
            self._add(replace(step, key=source is key))
            self.banned += deduction.pale if deduction.what_if else ()
        return True

    def add_unproved(self, rest: Sequence[Tile], budget: Budget) -> None:
        """Add the next tile where no technique gives one: proved by a search, or a mere choice."""
        board = self.puzzle.board
        ready = [tile for tile in sorted(rest) if tile.at in board.frontier]
        ready.sort(key=lambda tile: -len(board.completed_by(tile)))
        proved = forced(self.puzzle, ready, budget)
        tile = proved or ready[0]
        self.certain &= proved is not None
        reason = unproved(tile.at, proved=proved is not None, timed_out=budget.timed_out)
        technique, cells = "search" if proved else "choice", (tile.at,)
        self._add(Step.laying(technique, reason, tile, cells, sketch=Sketch(shaded=cells)))

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        if step.tile:
            self.puzzle = self.puzzle.after([step.tile])

    def _step(self, deduction: Deduction, puzzle: Complete, first: int) -> Step:
        """Return the step for a deduction of the climb whose steps start at the place `first`."""
        tile, cited = deduction.tile, self._cited(deduction, first)
        banned = self.banned
        what_if, supposed = [], puzzle
        for inner in deduction.what_if:
            words = Wording(supposed, self.letters).supposing(inner)
            what_if.append(replace(self._bare(inner, supposed, words, inside=True), because=cited))
            supposed = supposed.after([inner.tile]) if inner.tile else supposed
        reason = Wording(puzzle, self.letters).reason(deduction, banned)
        step = replace(self._bare(deduction, puzzle, reason), because=cited, what_if=tuple(what_if))
        if tile:
            laying = Step.laying(step.technique, reason, tile).message
            return replace(step, message=laying, routine=not any(b.at == tile.at for b in banned))
        if not self.certain:
            return step
        if _crosses_out(deduction):
            return replace(step, rules_out_hexagons=deduction.hexagons)
        if deduction.refutes:
            return replace(step, rules_out_together=deduction.hexagons)
        return replace(step, rules_out=deduction.pale if deduction.what_if else ())

    def _cited(self, deduction: Deduction, first: int) -> tuple[int, ...]:
        """Return the numbers of the steps that a deduction rests on.

        All rest on the tiles laid, a count on what is ruled out, and a tile on the count.
        """
        looks = deduction.refutes or deduction.technique in ("survey", "dead", "pattern")
        lays = deduction.tile or (deduction.what_if and not deduction.refutes)
        cited = []
        for place, step in enumerate(self.steps):
            if step.tile:
                matters = True
            elif place < first or looks:
                matters = False
            elif lays:
                needed = any(each.state == "needed" for each in step.sketch.hexagons)
                matters = needed or bool(step.rules_out)
            else:
                matters = bool(step.rules_out_hexagons or step.rules_out_together)
            if matters:
                cited.append(place + 1)
        return tuple(cited)

    def _bare(
        self, deduction: Deduction, puzzle: Complete, words: str, *, inside: bool = False
    ) -> Step:
        """Return the step with its words and its sketch, and no conclusion besides a tile."""
        shown = deduction.hexagons if deduction.tile else deduction.plan or deduction.hexagons
        if deduction.what_if:
            shown = deduction.hexagons
        sketch = Sketch(
            shaded=deduction.cells,
            hexagons=tuple(self._outlined(hexagon, deduction, inside) for hexagon in shown),
            pale=deduction.pale,
        )
        lacking = (cell for each in deduction.hexagons for cell in empty_cells(puzzle.board, each))
        cells = deduction.cells or tuple(dict.fromkeys(lacking))
        hexagon = next(iter(deduction.hexagons), None)
        return Step(deduction.technique, words, deduction.tile, cells, hexagon, sketch=sketch)

    def _outlined(self, hexagon: Hexagon, deduction: Deduction, inside: bool) -> Outlined:
        letter = self.letters[hexagon]
        if not inside and _crosses_out(deduction) and hexagon in deduction.hexagons:
            return Outlined(hexagon, letter, "out")
        if not inside and deduction.plan and not deduction.refutes:
            return Outlined(hexagon, letter, "needed")
        return Outlined(hexagon, letter)


def _crosses_out(deduction: Deduction) -> bool:
    """Say whether none of the deduction's hexagons can be made, even on its own."""
    if deduction.refutes:
        return len(deduction.hexagons) == 1
    return deduction.technique in ("dead", "pattern", "trap")
