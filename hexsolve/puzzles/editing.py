"""Editing a book: merging, selecting and reordering packs, and writing solutions in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from hexsolve.game.puzzles import DIFFICULTIES, Generator, Index, Pack, Puzzle
from hexsolve.game.ratings import rating
from hexsolve.puzzles.audit import grades_are_ours
from hexsolve.puzzles.identity import fingerprint
from hexsolve.puzzles.kind import GRADER, PUZZLE_KINDS
from hexsolve.puzzles.solve import Solved
from hexsolve.support.errors import BadRequest, UnmetRequest
from hexsolve.support.text import quoted, suggestion


class Picked(NamedTuple):
    pack: Pack
    twins: tuple[str, ...]
    """The ids of puzzles left out for being the same as one before them."""


def pick(
    packs: Sequence[Pack],
    *,
    ids: Sequence[str] | None = None,
    drop: Sequence[str] = (),
    difficulty: str | None = None,
    kind: str | None = None,
    exclude: Iterable[Puzzle] = (),
    title: str | None = None,
) -> Picked:
    """The puzzles of `packs` that pass every filter, each once, in the order of `ids` if given.

    A number counts on through all the packs.
    """
    puzzles = [puzzle for pack in packs for puzzle in pack]
    index = Index(puzzle.id for puzzle in puzzles)
    named: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        named.setdefault(puzzle.id, []).append(puzzle)

    def id_of(name: str) -> str:
        if index.get(name) is None and not name.isdecimal():
            close = suggestion(name, index.ids)
            advice = f"; did you mean {quoted(close)}?" if close else ""
            raise BadRequest(f"no puzzle has the id {quoted(name)}{advice}")
        return index.ids[index.place(name)]

    order = puzzles if ids is None else [puzzle for name in ids for puzzle in named[id_of(name)]]
    dropped = set(map(id_of, drop))
    wanted = [
        puzzle
        for puzzle in order
        if puzzle.id not in dropped
        and difficulty in (None, puzzle.difficulty)
        and kind in (None, puzzle.kind)
    ]
    kept, twins = _each_once(wanted, set(map(fingerprint, exclude)))
    if not kept:
        raise UnmetRequest("no puzzle is left by these choices")
    titles = dict.fromkeys(pack.title for pack in packs if pack.title)
    languages = {pack.language for pack in packs}
    language = languages.pop() if len(languages) == 1 else None
    title = title or " + ".join(titles) or None
    return Picked(Pack(kept, title, _common_origin(packs), language), twins)


def _rating(puzzle: Puzzle) -> float:
    """A grade alone counts as the middle of its band."""
    if puzzle.rating is not None:
        return puzzle.rating
    return inf if puzzle.difficulty is None else rating(puzzle.difficulty, 1, typical=1)


ORDERS: dict[str, Callable[[Puzzle], float]] = {
    "rating": _rating,
    "difficulty": lambda puzzle: [*DIFFICULTIES, None].index(puzzle.difficulty),
    "kind": lambda puzzle: list(PUZZLE_KINDS).index(puzzle.kind),
}


def sorted_by(pack: Pack, orders: Sequence[str]) -> Pack:
    """By the first of the `ORDERS` named, then the next. Equals keep their order."""
    puzzles = sorted(pack, key=lambda puzzle: [ORDERS[name](puzzle) for name in orders])
    return replace(pack, puzzles=tuple(puzzles))


def _each_once(
    puzzles: Iterable[Puzzle], excluded: set[bytes]
) -> tuple[tuple[Puzzle, ...], tuple[str, ...]]:
    kept: dict[str, Puzzle] = {}
    forms: set[bytes] = set()
    twins = []
    for puzzle in puzzles:
        if (form := fingerprint(puzzle)) in excluded:
            continue
        if form in forms:
            twins.append(puzzle.id)
        elif puzzle.id in kept:
            raise BadRequest(
                f"two different puzzles have the id {quoted(puzzle.id)}: rename one"
                + " (a puzzle without an id is numbered by its place)" * puzzle.id.isdecimal()
            )
        else:
            kept[puzzle.id] = puzzle
            forms.add(form)
    return tuple(kept.values()), tuple(twins)


def _common_origin(packs: Sequence[Pack]) -> Generator | None:
    """The version, grader and seed, as far as all the packs agree on them."""
    origins = [pack.generator or Generator() for pack in packs]
    version, grader, seed = (
        values[0] if len(set(values)) == 1 else None for values in zip(*origins, strict=True)
    )
    origin = Generator(version, grader, seed)
    return None if origin == Generator() else origin


def with_solutions(pack: Pack, results: Mapping[str, Solved]) -> Pack:
    """`pack` with a solution, a grade and a rating on each puzzle that was proved sound.

    The pack names this version's grader only if no grade in it came from elsewhere.
    """
    graded = {name: solved for name, solved in results.items() if solved.difficulty}
    puzzles = tuple(
        replace(
            puzzle, solution=solved.solutions[0], difficulty=solved.difficulty, rating=solved.rating
        )
        if (solved := graded.get(puzzle.id))
        else puzzle
        for puzzle in pack
    )
    if not graded or grades_are_ours(pack):
        return replace(pack, puzzles=puzzles)
    all_ours = all(
        puzzle.id in graded or (puzzle.difficulty, puzzle.rating) == (None, None) for puzzle in pack
    )
    origin = (pack.generator or Generator())._replace(grader=GRADER if all_ours else None)
    return replace(pack, puzzles=puzzles, generator=None if origin == Generator() else origin)
