from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from hexsolve.game.goals import Goal
from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import Supply
from hexsolve.kernel import compiled
from hexsolve.model.methods import SEARCH
from hexsolve.puzzles import variety
from hexsolve.puzzles.generate import Plan, by_rating, generate, tiles_needed
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.kinds.complete import KIND, maker
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.variety import History, Sameness

pytestmark = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")
SHIPPED = load_pack("complete").puzzles


def plan(difficulty, count, size=None):
    return Plan("complete", difficulty, count, size, 5, method=SEARCH)


def test_the_shipped_pack_repeats_no_shape_and_no_type_or_idea_is_over_a_quarter():
    shapes = [KIND.likeness(puzzle).shape for puzzle in SHIPPED if puzzle.difficulty != "easy"]
    assert len(set(shapes)) == len(shapes) == 60
    types = Counter((puzzle.difficulty, KIND.likeness(puzzle).type) for puzzle in SHIPPED)
    assert max(types.values()) <= 5
    ideas = Counter((puzzle.difficulty, puzzle.idea) for puzzle in SHIPPED[20:])
    assert max(ideas.values()) <= 5
    assert len({idea for _, idea in ideas}) >= 8


def test_a_shape_is_the_solution_alone_however_it_lies():
    puzzle, other = SHIPPED[-2:]
    image = Symmetry(2, True, "BWR", (3, -4))
    moved = replace(other, solution=tuple(map(image.tile, puzzle.solution)))
    assert KIND.likeness(moved).shape == KIND.likeness(puzzle).shape != KIND.likeness(other).shape


def test_a_puzzle_that_differs_only_in_its_goal_is_passed_over(monkeypatch):
    first = next(p for p in SHIPPED if p.goal.colour)
    twin = replace(first, goal=replace(first.goal, colour=None))
    offers = iter([first, twin, *SHIPPED[20:]])
    monkeypatch.setattr(maker, "attempt", lambda *_, **__: next(offers))
    assert [p.board for p in plan("easy", 2).puzzles(History())] == [first.board, SHIPPED[20].board]


def test_repeats_that_cannot_be_avoided_are_counted(monkeypatch):
    """Every solution of one multicolour tile has the same shape."""
    monkeypatch.setattr(variety, "TRIES", 4)
    supply = list(plan("easy", 40, size=1).puzzles(History()))
    monkeypatch.setattr(maker, "attempt", lambda rng, *_, **__: supply[int(40 * rng.random())])
    history = History()
    made = list(plan("medium", 10).puzzles(history))
    assert len({KIND.likeness(puzzle).shape for puzzle in made}) == 1
    assert history.repeats == 9


def test_the_shapes_of_excluded_puzzles_are_avoided_even_without_their_solutions(monkeypatch):
    excluded = SHIPPED[20]
    alike = replace(excluded, goal=Goal(None, 1))
    offers = iter([alike, SHIPPED[21]])
    monkeypatch.setattr(maker, "attempt", lambda *_, **__: next(offers))
    (made,) = plan("medium", 1).puzzles(History([replace(excluded, solution=None)]))
    assert made == SHIPPED[21]


def test_a_resumed_run_chooses_as_an_unbroken_one():
    whole = list(plan("medium", 8).puzzles(History()))
    history, bare = History(), [puzzle.without_solution() for puzzle in whole[:5]]
    assert plan("medium", 8).follow(bare, history)
    assert list(plan("medium", 8).puzzles(history, 5)) == whole[5:]


def test_a_finished_pack_in_the_order_of_its_ratings_is_known_again():
    whole = Plan("complete", None, len(SHIPPED), None, 1, method=SEARCH)
    assert by_rating(SHIPPED) == SHIPPED
    assert whole.follow(SHIPPED, History(load_pack("starter")))
    assert not replace(whole, seed=2).follow(SHIPPED, History(load_pack("starter")))


def test_the_solver_changes_no_puzzle():
    history = History()
    confirmed = list(Plan("complete", "easy", 3, None, 5).puzzles(history))
    assert history.confirmed == 3
    assert confirmed == list(plan("easy", 3).puzzles(History()))


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_every_kind_keeps_to_the_box(kind):
    box = Supply(30, 18, 1, 1, 1) if kind in ("block", "duel") else Supply(12, 3, 1, 1, 1)
    made = generate(kind, "easy", seed=1, box=box[:2], solver="search")
    assert all(box.covers(tiles_needed(puzzle)) for puzzle in islice(made, 2))


def test_the_tries_for_a_new_shape_thin_out_as_a_pack_grows():
    history, repeat, most = History(), Sameness(shape=True), {}
    for made in range(2000):
        if made in (119, 479, 1999):
            most[made] = sum(history.worth_another_try("hard", repeat, n) for n in range(1, 200))
        history.add(replace(SHIPPED[0], difficulty="hard"), None)
    assert most == {119: 128, 479: 32, 1999: 7}
