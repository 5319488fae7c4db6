"""Making puzzles, in an order that depends on the seed and on nothing else.

Each place in a pack has random numbers of its own, drawn from the seed, its difficulty and its
number within that difficulty. So places can be filled in any order on any machine, a longer run
extends a shorter one, and an interrupted run can go on from where it stopped.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from hexsolve import __version__
from hexsolve.game import puzzles
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Pack, Puzzle, given_puzzle
from hexsolve.game.tiles import BOX, Supply
from hexsolve.game.wording import listed
from hexsolve.puzzles.check import confirm
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import GRADER, kind_named, view_of
from hexsolve.support.chance import choose, fresh_seed
from hexsolve.support.errors import BadRequest, SolverFault, UnmetRequest
from hexsolve.support.jobs import check_jobs, ordered_map
from hexsolve.support.limits import MAX_COUNT, MAX_SEED

DEFAULT_COUNT = 20
REPEATS = 100
"""After this many puzzles in a row that are not new, the supply is taken to be used up."""
REPEATS_EACH = 2
OUT_OF_REACH = 4
"""A run that has met two repeats for each new puzzle will not make four times what it has."""


def generate(
    kind: str = "complete",
    difficulty: Difficulty | None = None,
    *,
    count: int = DEFAULT_COUNT,
    size: int | None = None,
    seed: int | None = None,
    exclude: Iterable[Puzzle] = (),
    jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[Puzzle]:
    """Distinct graded puzzles, each with exactly one solution.

    Without a `difficulty` they rise from easy to expert. `size` is the number of tray tiles, or of
    tiles left in a game. None is the same as a puzzle in `exclude`. `jobs` processes, or the Dask
    cluster at `scheduler`, make the same puzzles sooner.
    """
    plan = Plan(kind, difficulty, count, size, fresh_seed() if seed is None else seed)
    check_jobs(jobs)
    return plan.puzzles(
        {puzzle_id(given_puzzle(each)) for each in exclude}, jobs=jobs, scheduler=scheduler
    )


class Place(NamedTuple):
    """The `number`th puzzle of its difficulty, counted from 0."""

    difficulty: Difficulty
    number: int


@dataclass(frozen=True)
class Plan:
    """All that decides which puzzles are made. One that cannot be met is refused at once."""

    kind: str
    difficulty: Difficulty | None
    count: int
    size: int | None
    seed: int

    def __post_init__(self) -> None:
        if self.difficulty not in (None, *DIFFICULTIES):
            known = listed(DIFFICULTIES)
            raise BadRequest(f"{self.difficulty!r} is no difficulty: they are {known}")
        for name, value, least, most in (
            ("count", self.count, 1, MAX_COUNT),
            ("seed", self.seed, 0, MAX_SEED),
        ):
            if not (isinstance(value, int) and least <= value <= most):
                raise BadRequest(f"the {name} must be from {least} to {most}, not {value}")
        if not self.difficulties:
            raise UnmetRequest(self._wrong_size())

    @property
    def difficulties(self) -> list[Difficulty]:
        """Those asked for that can be had at this size."""
        return [grade for grade in self._possible() if self.difficulty in (None, grade)]

    def _possible(self) -> list[Difficulty]:
        sizes = kind_named(self.kind).solver.sizes
        return [d for d in DIFFICULTIES if self.size is None or self.size in sizes(d).possible]

    def _wrong_size(self) -> str:
        sizes = kind_named(self.kind).solver.sizes(self.difficulty or DIFFICULTIES[0])
        others = self._possible()
        return (
            f"no {self._described(self.difficulty)} can be made: {sizes.reason}. "
            f"Try a size from {sizes.possible[0]} to {sizes.possible[-1]}"
            + (f", or the difficulty {listed(others, 'or')}" if others else "")
        )

    def _described(self, difficulty: Difficulty | None, noun: str = "puzzle") -> str:
        sized = "" if self.size is None else f" of size {self.size}"
        return f"{difficulty or ''} {self.kind} {noun}{sized}".lstrip()

    def header(self, title: str | None = None) -> Pack:
        return Pack((), title, puzzles.Generator(__version__, GRADER, self.seed))

    def places(self, start: int = 0) -> Iterator[Place]:
        """Equal shares of each difficulty, with any left over going to the easier ones."""
        difficulties = self.difficulties
        share, spare = divmod(self.count, len(difficulties))
        places = (
            Place(difficulty, number)
            for rank, difficulty in enumerate(difficulties)
            for number in range(share + (rank < spare))
        )
        return islice(places, start, None)

    def puzzles(
        self, taken: set[str], start: int = 0, jobs: int = 1, scheduler: str | None = None
    ) -> Generator[Puzzle, None, None]:
        """The puzzles from the place `start` on. Their ids avoid `taken`, and are added to it."""
        barred = frozenset(taken)
        repeats: Counter[Difficulty] = Counter()
        with closing(ordered_map(self.make, self.places(start), jobs, scheduler)) as made:
            for place, puzzle in zip(self.places(start), made, strict=True):
                if self._hopeless(place.number, repeats[place.difficulty]):
                    raise self._used_up(place)
                puzzle, passed = self._new(place, puzzle, taken)
                repeats[place.difficulty] += sum(name not in barred for name in passed)
                taken.add(puzzle.id)
                yield puzzle

    def follow(self, made: Iterable[Puzzle], taken: set[str]) -> bool:
        """Whether `made` is how this plan begins. Their ids are added to `taken`.

        The last is made again as proof: other options or another version would not arrive at it.
        """
        places = self.places()
        last = None
        for puzzle in made:
            place = next(places, None)
            if place is None or (puzzle.kind, puzzle.difficulty) != (self.kind, place.difficulty):
                return False
            if last:
                taken.add(last[1].id)
            last = place, puzzle
        if last is None:
            return True
        again, _ = self._new(last[0], self.make(last[0]), taken)
        taken.add(again.id)
        return again.id == last[1].id

    def _new(
        self, place: Place, puzzle: Puzzle | None, taken: set[str]
    ) -> tuple[Puzzle, list[str]]:
        """`puzzle` or the next for its place that is not taken, and the ids passed over."""
        passed: list[str] = []
        while puzzle and puzzle.id in taken:
            passed.append(puzzle.id)
            if len(passed) == REPEATS:
                raise self._used_up(place)
            puzzle = self.make(place, repeat=len(passed))
        if puzzle is None:
            raise UnmetRequest(
                f"no {self._described(place.difficulty)} turned up in a long search. "
                "Try another size or difficulty"
            )
        return puzzle, passed

    def _hopeless(self, distinct: int, repeats: int) -> bool:
        running_dry = repeats >= max(REPEATS, REPEATS_EACH * distinct)
        return running_dry and self.count / len(self.difficulties) > OUT_OF_REACH * distinct

    def _used_up(self, place: Place) -> UnmetRequest:
        return UnmetRequest(
            f"there are too few distinct {self._described(place.difficulty, 'puzzles')}: after "
            f"{place.number}, most that turn up are repeats. Try a smaller count or a larger size"
        )

    def make(self, place: Place, repeat: int = 0) -> Puzzle | None:
        solver = kind_named(self.kind).solver
        rng = Random(f"{self.seed} {self.kind} {place.difficulty} {place.number} {repeat}")
        sizes = solver.sizes(place.difficulty)
        size = choose(rng, sizes.usual) if self.size is None else self.size
        for _ in range(sizes.patience):
            if puzzle := solver.attempt(rng, place.difficulty, size):
                return _finished(puzzle, place.difficulty)
        return None


def _finished(puzzle: Puzzle, difficulty: Difficulty) -> Puzzle:
    solution = tuple(sorted(puzzle.solution or ()))
    confirm(puzzle, solution)
    if not BOX.covers(tiles_needed(puzzle)):
        raise SolverFault(f"a {puzzle.kind} puzzle was made that one box cannot lay out")
    return replace(puzzle, id=puzzle_id(puzzle), difficulty=difficulty, solution=solution)


def tiles_needed(puzzle: Puzzle) -> Supply:
    game = view_of(puzzle).game
    return Supply.of(puzzle.board.values()).plus(game.tiles_left if game else puzzle.tray)
