"""The one interface behind which each kind of puzzle lives, and the list of the kinds.

Everything else is written once, on top of it: files, ids, the audit, hints and pictures.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import UserDict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from hexsolve.formats.json.fields import Field
from hexsolve.formats.packs.packs import Key
from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Difficulty, Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.steps import Step
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Hexagon, Json, Supply, Tile
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest, UnmetRequest
from hexsolve.support.phrases import phrase, spoken

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout
    from hexsolve.model.solver import Solver as SatSolver

GRADER = 3
"""The version of the grading rules. Raise it whenever any kind would rate a puzzle differently."""

Solution = tuple[Tile, ...]
P = TypeVar("P", bound=Puzzle)
Solvable = TypeVar("Solvable", bound=Puzzle, contravariant=True)


class Sizes(NamedTuple):
    """The sizes at which puzzles of one difficulty can be made: tray tiles, or tiles left."""

    possible: range
    usual: Sequence[int]
    """When no size is asked for, each puzzle draws one of these."""
    reason: str
    """Why no other is possible, as a phrase: "one tile leaves no cases to split"."""
    patience: int = 2000
    """How many attempts in a row may fail before the request is given up."""


ANY_SIZE = 0
"""A usual size that leaves the choice to each attempt."""


class Idea(NamedTuple):
    """What a puzzle may turn on: a short name, one sentence, and the grades that have it."""

    name: str
    about: str
    grades: tuple[Difficulty, ...]
    hint: str = ""
    """One line that nudges towards it, and names no cell."""


class Theme(NamedTuple):
    """What a user asks of new puzzles, besides their grade and size."""

    idea: str | None = None
    outline: str | tuple[Cell, ...] | None = None
    """The name of an outline, or its cells."""


NO_THEME = Theme()


class Solutions(NamedTuple):
    """The solutions `found`. If `exhausted`, it is proved that there is no other."""

    found: tuple[Solution, ...]
    exhausted: bool


class Problem(NamedTuple):
    """One fault in an answer or a pack. `message` is a clause that does not repeat `at`.

    `tiles` is the evidence, if any: a second solution, or the reply that refutes a move.
    """

    code: str
    message: str
    at: Cell | None = None
    tiles: tuple[Tile, ...] = ()

    def spoken(self, lang: str) -> Problem:
        return self._replace(message=spoken(self.message, lang))

    def to_json(self) -> Json:
        at = None if self.at is None else list(self.at)
        evidence = {"tiles": [tile.to_json() for tile in self.tiles]} if self.tiles else {}
        return {"code": self.code, "message": self.message, "at": at} | evidence


class Likeness(NamedTuple):
    """What makes two puzzles feel alike, for a pack to avoid."""

    frame: str
    """A key that is equal for two puzzles that differ only in what they ask."""
    shape: str
    """A key that is equal for two puzzles whose solutions look the same."""
    type: Hashable
    idea: str | None = None
    """The puzzle's idea, worked out afresh if the puzzle does not state it."""


class View(NamedTuple):
    """What a picture shows besides the table. Without `game`, it shows the tray."""

    outline: tuple[Cell, ...] | None = None
    """The only cells that may take a tile."""
    marks: tuple[Hexagon, ...] = ()
    threats: tuple[Hexagon, ...] = ()
    goal: Goal | None = None
    game: Game | None = None


class Ruling(NamedTuple):
    """What a page says to a move: whether it is `good`, `bad` or only worth a `hint`."""

    tone: str
    text: str
    reply: Tile | None = None


class Maker(NamedTuple):
    """One way to make puzzles of a grade. Callers put every solution through the checker."""

    sizes: Sizes
    attempt: Callable[[Random, Difficulty, int, Supply], Puzzle | None]
    """One short try at a puzzle of that grade and size that is proved unique.

    The puzzle can be laid out from the box, and comes with its `solution`; the caller adds the
    rest. The result depends on the arguments alone, never on a clock or on earlier calls.
    """


class PuzzleSolver(Protocol[Solvable]):
    """The part of a kind that searches. Callers put every solution through the checker."""

    def solutions(self, puzzle: Solvable, limit: int, budget: Budget, /) -> Solutions:
        """Up to `limit` solutions, ignoring a stored one; fewer if the budget runs out."""

    def rate(self, puzzle: Solvable, solution: Solution, budget: Budget, /) -> int | None:
        """The rating of a sound puzzle, whose band is its grade; None if the budget runs out.

        Turning, mirroring or recolouring a puzzle leaves its rating alone.
        """

    def explain(
        self, puzzle: Solvable, solution: Solution, laid: Solution, budget: Budget, /
    ) -> list[Step]:
        """The steps from `laid`, a part of `solution`, to the whole, laying each other tile once.

        A hint is the steps up to the first tile. A hand-written puzzle may have other solutions,
        and the budget may run out: a tile that is not proved is then offered as a choice.
        """


class PuzzleKind(ABC, Generic[P]):
    """What a kind is, without a search: its file form, its rules and its picture."""

    name: str
    about: str
    """One sentence for the schema."""
    keys: Mapping[str, Key]
    compiled = False
    """Whether its solver is slow without the compiled kernel."""
    unique = True
    """Whether a sound puzzle has exactly one solution, or may have several."""
    modelled = False
    """Whether it has a `model`."""
    outlined = False
    """Whether an outline can be asked for."""
    handover: int | None = None
    """Steps of its search after which the model is the quicker way."""

    @property
    @abstractmethod
    def solver(self) -> PuzzleSolver[P]:
        """The solver, imported only now so that reading and drawing a puzzle load no search."""

    @abstractmethod
    def read(self, field: Field, found: dict[str, Any]) -> P:
        """The puzzle with these values of its keys, unless it contradicts itself."""

    @abstractmethod
    def problems(self, puzzle: P, tiles: Solution, board: Board) -> Iterable[Problem]:
        """What is wrong with `tiles`, laid on `board`, besides their faces, cells and sides."""

    @abstractmethod
    def image(self, puzzle: P, symmetry: Symmetry) -> str:
        """All but the table and outline under `symmetry`, for the canonical form."""

    @abstractmethod
    def view(self, puzzle: P) -> View: ...

    @abstractmethod
    def task(self, puzzle: P) -> str:
        """The task beside a picture."""

    @abstractmethod
    def typed_task(self, puzzle: P) -> str:
        """The task in a terminal, where cells have names."""

    def word(self) -> str:
        """Its `name` for a reader, in any language."""
        return self.name

    @abstractmethod
    def title(self) -> str:
        """The title of a puzzle or a generated pack that was given none."""

    @abstractmethod
    def rule(self) -> str:
        """How to play this kind of puzzle, in a few sentences."""

    def rules(self) -> list[tuple[str, str]]:
        """The heading and the text of each rule that the kind adds."""
        return [(self.title(), self.rule())]

    def ideas(self) -> dict[str, Idea]:
        """The ideas of this kind in teaching order, each under the technique of its step."""
        return {}

    @abstractmethod
    def makers(self, difficulty: Difficulty, theme: Theme) -> Sequence[Maker]:
        """The ways to make puzzles of this grade and theme, which a pack takes in turn.

        There are none if the grade does not have the theme.
        """

    def model(self, puzzle: P, solver: SatSolver | None = None) -> Layout | None:
        """The constraints whose solutions are the puzzle's, if the kind is `modelled`.

        With a `solver`, it may leave out what that proves to be in no solution. None if the puzzle
        is too large, or the solver's budget ran out.
        """
        raise UnmetRequest(
            phrase("{kind} puzzles turn on best play, which has no formula", kind=self.name)
        )

    def from_game(self, game: Game, move: Tile) -> P:
        """The puzzle of finding `move` in `game`, for a kind that needs no more."""
        raise UnmetRequest(
            phrase("a {kind} puzzle is not made from a game and a move", kind=self.name)
        )

    def likeness(self, puzzle: P) -> Likeness | None:
        """The likeness of a puzzle with its solution; None if distinct ones are varied enough."""
        return None

    def refute(self, puzzle: P, tiles: Solution, budget: Budget) -> Problem | None:
        """What only a search can find wrong with an answer that has no `problems`."""
        return None

    def rest(self, puzzle: P, laid: Solution) -> P | None:
        """The puzzle that is left after `laid`, if the kind can state it."""
        return None

    def giving(self, puzzle: P, tiles: Solution) -> P | None:
        """The puzzle with these tiles of its tray given, if an author could write that down."""
        return self.rest(puzzle, tiles)

    def misfit(self, puzzle: P, tile: Tile) -> str | None:
        """A plain reason why a tile that matches its neighbours is in no solution."""
        return None

    def rulings(self, puzzle: P, budget: Budget) -> dict[Tile, Ruling] | None:
        """The verdict on each move, where a page could not judge by itself."""
        return None


class _Kinds(UserDict[str, Any]):
    """A name stands for the `KIND` of that folder, imported when it is first needed."""

    def __getitem__(self, name: str) -> PuzzleKind[Any]:
        if self.data[name] is None:
            self.data[name] = import_module(f"hexsolve.puzzles.kinds.{name}").KIND
        kind: PuzzleKind[Any] = self.data[name]
        return kind


GENERATED_KINDS = ("complete", "fill", "block", "duel")
"""The kinds that `generate` makes. Each has a shipped pack of its name."""
PUZZLE_KINDS = _Kinds(dict.fromkeys((*GENERATED_KINDS, "best")))


def kind_named(name: str) -> PuzzleKind[Any]:
    if name not in PUZZLE_KINDS:
        raise BadRequest(
            phrase(
                "there are no {name} puzzles: the kinds are {kinds}",
                name=repr(name),
                kinds=", ".join(PUZZLE_KINDS),
            )
        )
    return PUZZLE_KINDS[name]


def kind_of(puzzle: Puzzle) -> PuzzleKind[Any]:
    return PUZZLE_KINDS[puzzle.kind]


def rate(puzzle: Puzzle, solution: Solution, budget: Budget) -> int | None:
    """The rating of a sound puzzle; None if the budget runs out."""
    return kind_of(puzzle).solver.rate(puzzle, solution, budget)


def view_of(puzzle: Puzzle) -> View:
    return kind_of(puzzle).view(puzzle)
