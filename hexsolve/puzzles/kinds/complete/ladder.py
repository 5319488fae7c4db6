"""Solving as a person does: first which hexagons, then which tiles.

1. Cross out the started hexagons that cannot be made.
2. Count tiles, to find the plans that the tray can afford.
3. Rule out all of them but one, each by the simplest technique that does it.
4. Lay that plan's tiles, each where it is the only one that fits.

Every conclusion holds for all solutions, so a climb that empties the tray proves that there is one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from hexsolve.game.board import Board
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import KIND_OF, Hexagon, Tile
from hexsolve.puzzles.identity import canonical_symmetry
from hexsolve.puzzles.kinds.complete.deductions import (
    Deduction,
    only_fits,
    options,
    refutation,
    unfillable,
    wrong_tile,
)
from hexsolve.puzzles.kinds.complete.plans import (
    UNSTARTED,
    Hexagons,
    affordable,
    empty_cells,
    formation_of,
    price,
    started,
)
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.support.budget import Budget

MOST_SURVEYED = 11
"""With more started hexagons than this, only those that matter are named."""
LONGEST = 80
"""No person would follow a longer explanation."""
MOST_LINKS = 5
"""With more cells than this in which hexagons could share a tile, none is pointed out."""


def canonical(puzzle: Complete) -> tuple[Complete, Symmetry]:
    """Return the puzzle's canonical image, on which ties break alike, and the way back from it."""
    there = canonical_symmetry(puzzle)
    board = Board(sorted(map(there.tile, puzzle.board.tiles)))
    solution = puzzle.solution and tuple(sorted(map(there.tile, puzzle.solution)))
    image = Complete(board, there.supply(puzzle.tray), puzzle.goal.under(there), solution=solution)
    turns = there.turns if there.mirror else -there.turns % 6
    letters = "".join("RWB"[there.letters.index(letter)] for letter in "RWB")
    back = Symmetry(turns, there.mirror, letters)
    q, r = back.cell(there.shift)
    return image, replace(back, shift=(-q, -r))


def length(steps: Sequence[Deduction]) -> int:
    """Count the steps, with those inside what-ifs."""
    return sum(1 + len(step.what_if) for step in steps)


def climb(puzzle: Complete, budget: Budget, most_steps: int = LONGEST) -> list[Deduction]:
    """Return the steps to all the tiles that the techniques can lay, which may be none.

    It gives up once it takes over `most_steps`, with the survey, the choice and the tiles.
    """
    choosing = _choose_hexagons(puzzle, budget, most_steps - puzzle.tray.total - 2)
    laying = list(_lay_tiles(puzzle, choosing[-1].plan)) if choosing else []
    while laying and not laying[-1].tile:
        laying.pop()
    return [*choosing, *laying] if laying else []


def _choose_hexagons(puzzle: Complete, budget: Budget, most_steps: int) -> list[Deduction]:
    """Return the steps up to the one that says which hexagons must be made, if any must."""
    plans = affordable(puzzle) if budget.spend(1) else None
    if not plans:
        return []
    in_view = _in_view(puzzle, plans)
    crossings = _crossings(puzzle, in_view)
    dead = {hexagon for step in crossings for hexagon in step.hexagons}
    refutations: list[Deduction] = []
    left, failed = [], []
    for plan in plans:
        if (
            not budget.spend(1)
            or length([s for s in refutations if not _is_crossing(s)]) > most_steps
        ):
            return []
        if not dead.isdisjoint(plan):
            continue
        if any(_rules_out(step, plan) for step in refutations):
            failed.append(plan)
        elif step := refutation(puzzle, plan):
            refutations.append(step)
            failed.append(plan)
        else:
            left.append(plan)
    needed = tuple(h for h in left[0] if all(h in plan for plan in left)) if left else ()
    if not needed:
        return []
    rivals = [plan for plan in failed if not set(needed).issubset(plan)]
    refutations = _fewest(refutations, rivals)
    live = [hexagon for hexagon in started(puzzle) if hexagon not in dead]
    steps = [Deduction("survey", tuple(in_view)), *crossings]
    out = {step.hexagons[0] for step in refutations if len(step.hexagons) == 1}
    unfilled = [step.hexagons[0] for step in refutations if _is_crossing(step)]
    if len(unfilled) > 1:  # unstarted ones, which are quicker to cross out together
        refutations = [step for step in refutations if not _is_crossing(step)]
        refutations += _crossings(puzzle, unfilled)
    if left != [needed] or len(needed) < puzzle.goal.hexagons:
        return [*steps, *refutations, Deduction("common", needed, plan=needed)]
    baits = tuple(h for h in live if price(puzzle.board, h) == 1 and h not in {*needed, *out})
    technique, hexagons, cells = formation_of(puzzle.board, needed)
    return [
        *steps,
        *_need_to_share(puzzle, live),
        *refutations,
        *([Deduction("trap", baits)] if baits else []),
        Deduction(technique, hexagons, cells, plan=needed),
    ]


def _in_view(puzzle: Complete, plans: Sequence[Hexagons]) -> list[Hexagon]:
    """List the started hexagons that a solver has to look at."""
    every, planned = started(puzzle), {hexagon for plan in plans for hexagon in plan}
    if len(every) <= MOST_SURVEYED and any(price(puzzle.board, h) > 1 for h in planned):
        return every
    return [h for h in every if price(puzzle.board, h) == 1 or h in planned]


def _crossings(puzzle: Complete, hexagons: Sequence[Hexagon]) -> list[Deduction]:
    """Return one step for all the hexagons that no tile fits, and one for each lacking pattern."""
    alike: dict[tuple[str, str], list[Deduction]] = defaultdict(list)
    for hexagon in hexagons:
        if step := unfillable(puzzle, (hexagon,)):
            alike[step.technique, KIND_OF[step.face] if step.face else ""].append(step)
    return [
        Deduction(
            technique,
            tuple(step.hexagons[0] for step in steps),
            tuple(dict.fromkeys(step.cells[0] for step in steps)),
            tuple(dict.fromkeys(tile for step in steps for tile in step.pale)),
            steps[0].face,
        )
        for (technique, _), steps in sorted(alike.items())
    ]


def _is_crossing(step: Deduction) -> bool:
    return step.technique in ("dead", "pattern") and len(step.hexagons) == 1


def _rules_out(step: Deduction, plan: Hexagons) -> bool:
    return all(hexagon in plan for hexagon in step.hexagons)


def _fewest(refutations: list[Deduction], rivals: Sequence[Hexagons]) -> list[Deduction]:
    """Drop each refutation without which all the rivals still fail, the last first."""
    for step in reversed(refutations):
        others = [other for other in refutations if other is not step]
        if all(any(_rules_out(other, plan) for other in others) for plan in rivals):
            refutations = others
    return refutations


def _need_to_share(puzzle: Complete, live: Sequence[Hexagon]) -> Iterator[Deduction]:
    """Yield the step that tiles must be shared, if the cheapest hexagons cost too much apart."""
    board, goal = puzzle.board, puzzle.goal
    cheapest = tuple(
        hexagon
        for colour, count in goal.parts
        for hexagon in [h for h in live if colour in (None, h.colour)][:count]
    )
    apart = sum(price(board, h) for h in cheapest) + UNSTARTED * (goal.hexagons - len(cheapest))
    if apart > puzzle.tray.total:
        links = {
            cell
            for pair in combinations(live, 2)
            for cell in empty_cells(board, pair[0])
            if cell in pair[1].cells and options(puzzle, pair)[cell]
        }
        cells = tuple(sorted(links)) if len(links) <= MOST_LINKS else ()
        yield Deduction("share", cheapest, cells)


def _lay_tiles(puzzle: Complete, plan: Hexagons) -> Iterator[Deduction]:
    """Yield the steps that lay the tiles of a plan that must be made, as far as they are forced."""
    banned: list[Tile] = []
    while step := next(only_fits(puzzle, plan, banned), None) or wrong_tile(puzzle, plan, banned):
        yield step
        if step.tile:
            puzzle = puzzle.after([step.tile])
        else:
            banned += step.pale
