"""Making puzzles, in an order that depends on the seed and on nothing else.

Each place in a pack has random numbers of its own, drawn from the seed, its difficulty and its
number within that difficulty. So places can be filled in any order on any machine, a longer run
extends a shorter one, and an interrupted run can go on from where it stopped.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import count as counter
from itertools import islice
from random import Random
from typing import NamedTuple

from hexsolve import __version__
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Pack, Puzzle
from hexsolve.game.puzzles import Generator as Origin
from hexsolve.game.tiles import BOX, PATTERNS, Supply
from hexsolve.model.methods import AUTO, Method, method_named
from hexsolve.puzzles.check import confirm
from hexsolve.puzzles.confirmation import check_method, confirm_unique
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import GRADER, NO_THEME, Maker, Theme, kind_named, rate, view_of
from hexsolve.puzzles.outlines import OutlineSource, outline_of
from hexsolve.puzzles.variety import History, Sameness, Traits, traits
from hexsolve.support.arguments import check_choice, check_type, items, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose, fresh_seed, shuffled
from hexsolve.support.errors import BadRequest, SolverFault, UnmetRequest
from hexsolve.support.jobs import check_jobs, ordered_map
from hexsolve.support.limits import MAX_COUNT, MAX_SEED, MAX_TILES
from hexsolve.support.phrases import listing, phrase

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
    box: tuple[int, int] = (BOX.RWB, BOX.RBW),
    solver: str = "auto",
    idea: str | None = None,
    outline: OutlineSource | None = None,
) -> Iterator[Puzzle]:
    """Distinct graded puzzles, each with exactly one solution.

    Without a `difficulty` they rise from easy to expert. `size` is the number of tray tiles, or of
    tiles left in a game. None is the same as a puzzle in `exclude`, and each can be laid out from
    a `box` of so many `RWB` and `RBW` tiles. `jobs` processes, or the Dask cluster at `scheduler`,
    make the same puzzles sooner. So does the `solver` "search", which leaves them unconfirmed.

    `idea` names the technique that each complete puzzle is to turn on. `outline` is that of each
    fill puzzle: a name, a file with a drawing, or the cells themselves.
    """
    seed = fresh_seed() if seed is None else whole_number(phrase("the seed"), seed, 0, MAX_SEED)
    count = whole_number(phrase("the count"), count, 1, MAX_COUNT)
    size = None if size is None else whole_number(phrase("the size"), size)
    theme = Theme(idea, outline_of(outline))
    plan = Plan(kind, difficulty, count, size, seed, _box_of(box), method_named(solver), theme)
    check_jobs(jobs, scheduler)
    history = History(items("exclude", exclude, phrase("a pack or a list of puzzles")))
    return plan.puzzles(history, jobs=jobs, scheduler=scheduler)


def by_rating(made: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    """The order of a whole pack that was made without a difficulty."""
    return tuple(sorted(made, key=lambda puzzle: puzzle.rating or 0))


def _box_of(counts: tuple[int, int]) -> Supply:
    if not isinstance(counts, tuple | list) or len(counts) != len(PATTERNS):
        raise BadRequest(
            phrase("the box must be two numbers, such as (26, 22), not {box}", box=repr(counts))
        )
    rwb, rbw = (
        whole_number(phrase("each number of the box"), held, 0, MAX_TILES) for held in counts
    )
    return BOX._replace(RWB=rwb, RBW=rbw)


class Place(NamedTuple):
    """The `number`th puzzle of its difficulty, counted from 0."""

    difficulty: Difficulty
    number: int


class _Candidate(NamedTuple):
    puzzle: Puzzle
    seen: Traits | None
    confirmed: bool | None = None
    """Whether the model confirmed the puzzle; None until it is asked."""


@dataclass(frozen=True)
class Plan:
    """All that decides which puzzles are made. One that cannot be met is refused at once."""

    kind: str
    difficulty: Difficulty | None
    count: int
    size: int | None
    seed: int
    box: Supply = BOX
    method: Method = AUTO
    """The method that confirms the puzzles, which changes none of them."""
    theme: Theme = NO_THEME

    def __post_init__(self) -> None:
        check_type(phrase("the kind"), self.kind, str, phrase("the name of a kind"))
        check_choice(phrase("the difficulty"), self.difficulty, (*DIFFICULTIES, None))
        check_method(kind_named(self.kind), self.method)
        self._check_theme()
        if not self.difficulties:
            raise UnmetRequest(self._wrong_size())

    @property
    def difficulties(self) -> list[Difficulty]:
        """The difficulties asked for that can be had at this size."""
        return [grade for grade in self._possible() if self.difficulty in (None, grade)]

    def _possible(self) -> list[Difficulty]:
        return [difficulty for difficulty in DIFFICULTIES if self._makers(difficulty)]

    def _makers(self, difficulty: Difficulty) -> list[Maker]:
        makers = kind_named(self.kind).makers(difficulty, self.theme)
        return [m for m in makers if self.size is None or self.size in m.sizes.possible]

    def _check_theme(self) -> None:
        kind = kind_named(self.kind)
        if self.theme.outline is not None and not kind.outlined:
            raise BadRequest(phrase("{kind} puzzles have no outline", kind=self.kind))
        idea, ideas = self.theme.idea, list(kind.ideas())
        if idea is None or idea in ideas:
            return
        if not ideas:
            raise BadRequest(phrase("{kind} puzzles have no ideas to choose from", kind=self.kind))
        raise BadRequest(
            phrase(
                "there is no idea {idea}: try {ideas}", idea=repr(idea), ideas=listing(ideas, "or")
            )
        )

    def _wrong_size(self) -> str:
        grades = [self.difficulty] if self.difficulty else DIFFICULTIES
        kind, others = kind_named(self.kind), listing(self._possible(), "or")
        found = [maker.sizes for d in grades for maker in kind.makers(d, self.theme)]
        if not found:
            return phrase(
                "no {puzzle} can be made as asked. Try the difficulty {others}",
                puzzle=self._described(self.difficulty),
                others=listing([d for d in DIFFICULTIES if kind.makers(d, self.theme)], "or"),
            )
        sizes = max(found, key=lambda sizes: len(sizes.possible))
        blanks = {
            "puzzle": self._described(self.difficulty),
            "reason": sizes.reason,
            "least": sizes.possible[0],
            "most": sizes.possible[-1],
        }
        if others:
            return phrase(
                "no {puzzle} can be made: {reason}. "
                "Try a size from {least} to {most}, or the difficulty {others}",
                others=others,
                **blanks,
            )
        return phrase(
            "no {puzzle} can be made: {reason}. Try a size from {least} to {most}", **blanks
        )

    def _described(self, difficulty: Difficulty | None) -> str:
        """The puzzle that is asked for, in the words of the options."""
        sort = f"{difficulty} {self.kind}" if difficulty else self.kind
        if self.size is None:
            return phrase("{sort} puzzle", sort=sort)
        return phrase("{sort} puzzle of size {size}", sort=sort, size=self.size)

    def header(self, title: str | None = None) -> Pack:
        return Pack((), title, Origin(__version__, GRADER, self.seed))

    def places(self, start: int = 0) -> Iterator[Place]:
        """The places from `start` on. Difficulties get equal shares, the easier any left over."""
        difficulties = self.difficulties
        share, spare = divmod(self.count, len(difficulties))
        places = (
            Place(difficulty, number)
            for rank, difficulty in enumerate(difficulties)
            for number in range(share + (rank < spare))
        )
        return islice(places, start, None)

    def puzzles(
        self,
        history: History,
        start: int = 0,
        jobs: int | None = 1,
        scheduler: str | None = None,
    ) -> Generator[Puzzle, None, None]:
        """The puzzles from the place `start` on. They avoid `history`, and are added to it."""
        repeats: Counter[Difficulty] = Counter()
        # Workers confirm ahead, at the risk of a puzzle that is then passed over.
        first = partial(self._candidate, confirming=jobs != 1 or scheduler is not None)
        made = ordered_map(first, self.places(start), jobs, scheduler, count=self.count - start)
        with closing(made):
            for place, candidate in zip(self.places(start), made, strict=True):
                if self._hopeless(place.number, repeats[place.difficulty]):
                    raise self._used_up(place)
                (puzzle, seen, confirmed), passed = self._new(place, candidate, history)
                repeats[place.difficulty] += passed
                history.confirmed += self._confirm(puzzle) if confirmed is None else confirmed
                history.add(puzzle, seen)
                yield puzzle

    def follow(self, made: Iterable[Puzzle], history: History) -> bool:
        """Whether `made` is how this plan begins. They are added to `history`.

        The last is made again as proof: other options or another version would not arrive at it.
        A finished pack may be in the order of its ratings, and has only to hold the plan's first.
        """
        first = None if self.difficulty else self._again(next(self.places()), history)
        places, last, holds_first = self.places(), None, False
        for puzzle in made:
            place = next(places, None)
            if place is None or (puzzle.kind, puzzle.difficulty) != (self.kind, place.difficulty):
                return False
            if last:
                history.add(last[1], self._traits(last[1]))
            last, holds_first = (place, puzzle), holds_first or puzzle.id == first
        if last is None:
            return True
        finished = holds_first and next(places, None) is None
        same = finished or self._again(last[0], history) == last[1].id
        history.add(last[1], self._traits(last[1]))
        return same

    def _again(self, place: Place, history: History) -> str:
        return self._new(place, self._candidate(place), history)[0].puzzle.id

    def _new(
        self, place: Place, candidate: _Candidate | None, history: History
    ) -> tuple[_Candidate, int]:
        """The best that turns up for `place`, and how many were passed over as already made."""
        best: tuple[Sameness, _Candidate] | None = None
        passed = 0
        for tries in counter(1):
            if candidate is None:
                break
            if history.holds(*candidate[:2]):
                passed += not best and candidate.puzzle.id not in history.excluded
            elif not best or history.sameness(*candidate[:2]) < best[0]:
                best = history.sameness(*candidate[:2]), candidate
            if best and not history.worth_another_try(place.difficulty, best[0], tries):
                break
            if not best and tries == REPEATS:
                raise self._used_up(place)
            candidate = self._candidate(place, tries)
        if best is None:
            raise self._not_found(place)
        return best[1], passed

    def _candidate(
        self, place: Place, repeat: int = 0, *, confirming: bool = False
    ) -> _Candidate | None:
        puzzle = self.make(place, repeat)
        if puzzle is None:
            return None
        return _Candidate(
            puzzle, self._traits(puzzle), self._confirm(puzzle) if confirming else None
        )

    def _traits(self, puzzle: Puzzle) -> Traits | None:
        """The traits that may make `puzzle` a repeat. An idea that was asked for is not one."""
        seen = traits(puzzle)
        return seen._replace(idea=None) if seen and self.theme.idea else seen

    def _confirm(self, puzzle: Puzzle) -> bool:
        return confirm_unique(puzzle, puzzle.solution or (), self.method)

    def _hopeless(self, distinct: int, repeats: int) -> bool:
        running_dry = repeats >= max(REPEATS, REPEATS_EACH * distinct)
        return running_dry and self.count / len(self.difficulties) > OUT_OF_REACH * distinct

    def _not_found(self, place: Place) -> UnmetRequest:
        puzzle = self._described(place.difficulty)
        if self.theme.outline is not None:
            message = phrase(
                "no {puzzle} turned up in a long search. Try another outline, size or difficulty",
                puzzle=puzzle,
            )
        elif self.box == BOX:
            message = phrase(
                "no {puzzle} turned up in a long search. Try another size or difficulty",
                puzzle=puzzle,
            )
        else:
            message = phrase(
                "no {puzzle} turned up in a long search. Try another size, difficulty or box",
                puzzle=puzzle,
            )
        return UnmetRequest(message)

    def _used_up(self, place: Place) -> UnmetRequest:
        sort = f"{place.difficulty} {self.kind}"
        if self.size is None:
            puzzles = phrase("{sort} puzzles", sort=sort)
        else:
            puzzles = phrase("{sort} puzzles of size {size}", sort=sort, size=self.size)
        return UnmetRequest(
            phrase(
                "there are too few distinct {puzzles}: after {made}, most that turn up are "
                "repeats. Try a smaller count or a larger size",
                puzzles=puzzles,
                made=place.number,
            )
        )

    def _maker(self, place: Place) -> Maker:
        """The makers of a grade take turns, in an order that the seed chooses."""
        makers = self._makers(place.difficulty)
        order = shuffled(Random(f"{self.seed} {self.kind} {place.difficulty}"), makers)
        return order[place.number % len(order)]

    def make(self, place: Place, repeat: int = 0) -> Puzzle | None:
        maker = self._maker(place)
        rng = Random(f"{self.seed} {self.kind} {place.difficulty} {place.number} {repeat}")
        sizes = maker.sizes
        size = choose(rng, sizes.usual) if self.size is None else self.size
        for _ in range(sizes.patience):
            if puzzle := maker.attempt(rng, place.difficulty, size, self.box):
                return self._finished(puzzle, place.difficulty)
        return None

    def _finished(self, puzzle: Puzzle, difficulty: Difficulty) -> Puzzle:
        solution = tuple(sorted(puzzle.solution or ()))
        confirm(puzzle, solution)
        if not self.box.covers(tiles_needed(puzzle)):
            raise SolverFault(f"a {puzzle.kind} puzzle was made that the box cannot lay out")
        rating = puzzle.rating or rate(puzzle, solution, Budget())
        name = puzzle_id(puzzle)
        return replace(puzzle, id=name, difficulty=difficulty, rating=rating, solution=solution)


def tiles_needed(puzzle: Puzzle) -> Supply:
    game = view_of(puzzle).game
    return Supply.of(puzzle.board.values()).plus(game.tiles_left if game else puzzle.tray)
