"""Check each step of explanations of complete puzzles with the model. The status is 1 if any fails.

    python -m scripts.audit.explanations [--count 1000] [--seed 0] [--jobs N] [PACK ...]

The whole puzzle implies every true statement about its one solution, so a step is given far less:
the table, the conclusions of the steps that it cites, and only the rules that its technique uses.

    dead, pattern, fit, ration    sides and patterns in the shaded cells; not the goal
    exclusion                     the same, and that tiles in the shaded cells match each other
    no-spare                      sides and patterns in the cells of its hexagons; not the goal
    share                         the prices of the hexagons, worked out again by the plain rules
    trap, and every choice        the goal and the number of tiles; no sides and no patterns

A solid has always to match the table. The model must then find no layout in which the step's tile
is missing, a tile or hexagons that it rules out are there, or one that it calls needed is not. The
steps of a what-if are checked likewise, and the last must leave no layout at all. Each step is also
held to 50 words in every language.
"""

import argparse
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, permutations, product, takewhile

from hexsolve.game.board import Board
from hexsolve.game.hexes import OPPOSITE, Cell, corner_numbers, neighbours
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.steps import Step
from hexsolve.game.tiles import (
    COLOURS,
    FACES,
    FACES_OF,
    KINDS,
    PATTERNS,
    Face,
    Hexagon,
    Supply,
    Tile,
    faces_covering,
    is_solid,
)
from hexsolve.model.arguments import given_supply
from hexsolve.model.formula import TRUE, reaches
from hexsolve.model.methods import SEARCH
from hexsolve.model.rings import Rings, rings
from hexsolve.model.solver import Solver
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.solver import explain, solutions
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.variety import History
from hexsolve.support.budget import Budget
from hexsolve.support.jobs import ordered_map
from hexsolve.support.language import LANGUAGES
from hexsolve.support.phrases import spoken

LOCAL = ("dead", "pattern", "fit", "exclusion", "ration", "no-spare")
UNPROVED = ("survey", "suppose", "search", "choice")
"""These draw no conclusion from what they cite."""
MOST_WORDS = 50


class Loose(Rings):
    """A window in which multicolour tiles heed the table and the tray only in the cells `seen`.

    New tiles have to match each other only in the cells `together`.
    """

    def __init__(
        self,
        board: Board,
        tray: Supply,
        cells: list[list[Cell]],
        seen: set[Cell],
        together: Collection[Cell],
    ) -> None:
        self.seen = seen
        faces = [face for face in FACES if tray.holds(face) or not is_solid(face)]
        super().__init__(
            board, cells, dict.fromkeys(chain(*cells), faces), tray, tray.total - len(cells)
        )
        for (cell, other), side in product(permutations(together, 2), range(6)):
            for mine, theirs in product(FACES, FACES) if neighbours(cell)[side] == other else ():
                if mine[side] != theirs[OPPOSITE[side]]:
                    self.formula.add([-self.has(cell, mine), -self.has(other, theirs)])

    def _fitting(self, cell: Cell) -> tuple[Face, ...]:
        fits = self.board.fits(cell)
        return tuple(f for f in FACES if f in fits or not (cell in self.seen or is_solid(f)))

    def _match_sides(self, cell: Cell) -> None:
        self.formula.at_most_one(self._faces[cell].values())

    def _define(self, hexagon: Hexagon) -> int:
        corners = zip(hexagon.cells, corner_numbers(hexagon.cells), strict=True)
        return self.all_of([self.has(at, *faces_covering(hexagon.colour, k)) for at, k in corners])

    def use_at_most(self, tiles: Supply | Mapping[str, int]) -> None:
        supply = given_supply(tiles)
        multicolour = [face for kind in PATTERNS for face in FACES_OF[kind]]
        self.require_at_most([self.has(at, *multicolour) for at in self.cells], supply.multicolour)
        for kind in KINDS:
            cells = [at for at in self.cells if at in self.seen or kind not in PATTERNS]
            self.require_at_most([self.has(at, kind) for at in cells], supply.held(kind))

    def claims(self, step: Step) -> list[int]:
        """Return what `step` concludes or supposes, as far as it lies within the window."""
        inside = {*self.cells, *self.board}
        made = [hexagon for hexagon in _made(step) if inside.issuperset(hexagon.cells)]
        together = list(map(self.completes, step.rules_out_together))
        return [
            *([self.has(*step.tile)] if step.tile else []),
            *(-self.has(*tile) for tile in step.rules_out),
            *(-self.completes(hexagon) for hexagon in step.rules_out_hexagons),
            *([-self.all_of(together)] if together else []),
            *map(self.completes, made),
        ]


def _made(step: Step) -> list[Hexagon]:
    """Return the hexagons that the step calls needed, or supposes to be made."""
    supposes = step.technique == "suppose" and not step.tile
    return [each.hexagon for each in step.sketch.hexagons if supposes or each.state == "needed"]


def follows(puzzle: Complete, step: Step, cited: Sequence[Step], *, dead_end: bool = False) -> bool:
    """Say whether the step's conclusions follow, or with `dead_end` that no layout is left."""
    now = puzzle.after([each.tile for each in cited if each.tile])
    if step.what_if:
        return _denies(step, step.what_if[0])
    if step.technique == "share":
        return _must_share(now, step, {h for each in cited for h in each.rules_out_hexagons})
    hexagons = [each.hexagon for each in step.sketch.hexagons]
    hexagons += step.rules_out_hexagons + step.rules_out_together
    drawn = {at for hexagon in hexagons for at in hexagon.cells} - set(now.board)
    local, shaded = step.technique in LOCAL, set(step.sketch.shaded)
    seen = drawn if step.technique == "no-spare" else shaded if local else set()
    # A narrow window allows more than a wide one, so a proof in it is a proof.
    depths = range(min(2, now.tray.total), now.tray.total + 1)
    windows = [[sorted(drawn | shaded)]] if local else (rings(now.board, n) for n in depths)
    for cells in windows:
        if not drawn.issubset(chain(*cells)):
            continue
        layout = Loose(
            now.board, now.tray, cells, seen, shaded if step.technique == "exclusion" else ()
        )
        for claim in chain.from_iterable(map(layout.claims, cited)):
            layout.require(claim)
        for colour, count in (
            () if local else {*now.goal.parts, (now.goal.colour, now.goal.hexagons)}
        ):
            layout.require(reaches(layout.hexagons(colour, count), count))
        doubt = TRUE if dead_end else -layout.all_of(layout.claims(step))
        if not Solver(Budget()).solve(layout.formula, doubt):
            return True
    return False


def _denies(step: Step, supposition: Step) -> bool:
    """Say whether a what-if rules out just what it supposed."""
    hexagons = {*step.rules_out_together, *step.rules_out_hexagons}
    tiles = (supposition.tile,) if supposition.tile else ()
    return (step.rules_out, hexagons) == (tiles, set(_made(supposition)))


def _must_share(puzzle: Complete, step: Step, out: set[Hexagon]) -> bool:
    """Say whether the goal costs too much unshared, and every place to share is shaded."""
    board, total, live = puzzle.board, 0, []
    for colour, count in puzzle.goal.parts:
        mine = [h for c in COLOURS if colour in (None, c) for h in board.started(c) if h not in out]
        prices = sorted(sum(cell not in board for cell in hexagon.cells) for hexagon in mine)
        total += sum([*prices, *[3] * count][:count])
        live += mine
    links = {
        cell
        for cell in board.frontier
        for face in board.fits(cell)
        if puzzle.tray.holds(face)
        and sum(
            cell in h.cells and bool(board.with_tiles([Tile(cell, face)]).covering(h)) for h in live
        )
        > 1
    }
    return total > puzzle.tray.total and set(step.sketch.shaded) in (set(), links)


def faults(puzzle: Complete, steps: Sequence[Step]) -> Iterator[str]:
    """Yield what is wrong with the steps. Those after a choice claim nothing."""
    for number, step in enumerate(takewhile(lambda step: step.technique != "choice", steps), 1):
        if not all(0 < cited < number for each in (step, *step.what_if) for cited in each.because):
            yield f"step {number} cites a step that is not before it"
            continue
        for place, each in enumerate((*step.what_if, step)):
            letter = "" if each is step else chr(ord("a") + place)
            name = f"step {number}{letter} ({each.technique})"
            cited = [steps[earlier - 1] for earlier in each.because]
            cited += step.what_if[:place] if each is not step else ()
            dead_end = place == len(step.what_if) - 1
            if each.technique not in UNPROVED and not follows(
                puzzle, each, cited, dead_end=dead_end
            ):
                yield f"{name} does not follow from what it cites: {each.message}"
            for lang, drawn in product(LANGUAGES, (False, True)):
                words = spoken(each.message, lang, drawn=drawn)
                if len(re.findall(r"\S*\w\S*", words)) > MOST_WORDS:
                    yield f"{name} is too long: {words}"


def examine(puzzle: Puzzle) -> tuple[list[str], list[str]]:
    """Return the techniques of its steps, and what is wrong with them."""
    assert isinstance(puzzle, Complete)
    found = solutions(puzzle, 1, Budget()).found
    steps = explain(puzzle, found[0], (), Budget()) if found else []
    techniques = [each.technique for step in steps for each in (step, *step.what_if)]
    return techniques, [f"{puzzle.id}: {fault}" for fault in faults(puzzle, steps)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Check explanations against the model.")
    parser.add_argument("packs", nargs="*", metavar="PACK", help="instead of new puzzles")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    plan = Plan("complete", None, options.count, None, options.seed, method=SEARCH)
    puzzles = [p for name in options.packs for p in load_pack(name) if isinstance(p, Complete)]
    made = puzzles if options.packs else list(plan.puzzles(History(), jobs=options.jobs))
    steps, failures = Counter[str](), 0
    for techniques, found in ordered_map(examine, made, options.jobs):
        steps.update(techniques)
        failures += len(found)
        for fault in found:
            print(fault, flush=True)
    print(", ".join(f"{count} {technique}" for technique, count in steps.most_common()))
    print(f"{len(made)} explanations, {steps.total()} steps, {failures} failures")
    raise SystemExit(int(failures > 0))


if __name__ == "__main__":
    main()
