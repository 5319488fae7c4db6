"""The techniques for complete puzzles: sound, graded as promised, and told in few words."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.lessons import frames, lessons
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import grade_of
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import COLOURS, FACES, Hexagon, Supply, Tile, faces_fitting
from hexsolve.puzzles.kinds.complete import KIND, Complete
from hexsolve.puzzles.kinds.complete.deductions import Deduction
from hexsolve.puzzles.kinds.complete.solver import explain, rate, solutions
from hexsolve.puzzles.kinds.complete.wording import Letters, Wording
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.language import LANGUAGES
from hexsolve.support.phrases import spoken
from scripts.audit.explanations import faults

ONE_TILE = Board([Tile((0, 0), "RRWWBB")])
STARTER = load_pack("starter")
LESSONS = [puzzle for puzzle in STARTER if isinstance(puzzle, Complete)]
LESSON_OF = {puzzle.idea: puzzle for puzzle in reversed(LESSONS)}
SHIPPED = load_pack("complete").puzzles


@cache
def told(puzzle):
    return explain(puzzle, puzzle.solution, (), Budget())


def flat(steps):
    return [each for step in steps for each in (*step.what_if, step)]


def hand_written(seed):
    """Any table and tray, even with twin solids, and a goal at or just below the best."""
    rng, board = Random(seed), ONE_TILE
    for _ in range(choose(rng, range(3, 12))):
        tiles = [Tile(at, f) for at, needs in board.frontier.items() for f in faces_fitting(needs)]
        scoring = [tile for tile in tiles if tile.face[0] == tile.face[1] and rng.random() < 0.7]
        board = board.with_tile(choose(rng, scoring or tiles))
    faces = [choose(rng, (*FACES, *["RRRRRR"] * 2)) for _ in range(choose(rng, range(1, 5)))]
    colour = choose(rng, (None, None, "red", *COLOURS))
    wanted = [choose(rng, COLOURS) for _ in range(8)]
    for count in range(8, -1, -1):
        by_colours = Goal.by_colours({each: wanted[:count].count(each) for each in COLOURS})
        puzzle = Complete(board, Supply.of(faces), by_colours if seed % 2 else Goal(colour, count))
        found, exhausted = solutions(puzzle, 3000, Budget())
        if found:
            return puzzle, found, exhausted
    return None, (), False


@pytest.mark.parametrize("seed", range(80))
def test_no_step_rules_out_a_solution_of_a_hand_written_puzzle(seed):
    puzzle, found, _ = hand_written(seed)
    if puzzle is None:
        return
    steps = explain(puzzle, found[0], (), Budget())
    assert sorted(step.tile for step in steps if step.tile) == sorted(found[0])
    assert any(step.technique == "choice" for step in steps) == (len(found) > 1)
    tiles = {tile for solution in found for tile in solution}
    made = [set(puzzle.board.with_tiles(each).hexagons) for each in found[:200]]
    for step in steps:
        assert tiles.isdisjoint(step.rules_out)
        assert all(each.isdisjoint(step.rules_out_hexagons) for each in made)
        assert not any(each >= {*step.rules_out_together} != set() for each in made)
    for step in steps:
        if step.technique == "choice":
            break
        assert step.tile is None or all(step.tile in solution for solution in found)


def test_every_idea_has_a_lesson_and_the_lessons_rise():
    assert set(LESSON_OF) == set(KIND.ideas())
    grades = [DIFFICULTIES.index(puzzle.difficulty) for puzzle in STARTER]
    assert grades == sorted(grades)


@pytest.mark.parametrize("puzzle", LESSON_OF.values(), ids=LESSON_OF)
def test_each_step_of_a_lesson_follows_from_what_it_cites(puzzle):
    assert list(faults(puzzle, told(puzzle))) == []


@pytest.mark.parametrize("idea", ["exclusion", "ration", "what-if"])
def test_the_audit_catches_a_step_that_cites_too_little_or_says_too_much(idea):
    puzzle = LESSON_OF[idea]
    steps = told(puzzle)
    key = next(n for n, step in enumerate(steps) if step.key)
    fit = next(n for n, step in enumerate(steps) if step.tile)
    needed = tuple(each.hexagon for each in steps[fit - 1].sketch.hexagons)
    for place, change in [
        (key, {"rules_out_together": needed}),
        (fit - 1, {"because": ()}),
        (fit, {"because": ()}),
    ]:
        fault = next(faults(puzzle, [*steps[:place], replace(steps[place], **change)]))
        assert fault.startswith(f"step {place + 1} ")


@pytest.mark.parametrize("puzzle", [*LESSONS, *SHIPPED[1::3]], ids=lambda puzzle: puzzle.id)
def test_an_explanation_leads_with_the_idea_and_points_at_what_is_drawn(puzzle):
    steps, idea = told(puzzle), KIND.ideas()[puzzle.idea]
    assert [step.technique for step in steps if step.key] == [puzzle.idea]
    assert steps[0].message.startswith(idea.about)
    assert len(flat(steps)) <= 20
    assert not {"search", "choice"} & {step.technique for step in steps}
    look = next(lessons(steps)).look
    assert look.words.startswith(idea.hint)
    assert look.sketch.hexagons[0].hexagon in puzzle.board.with_tiles(puzzle.solution).hexagons
    introduced = set()
    for step in flat(steps):
        for lang in LANGUAGES:
            assert not re.search(r"\[|[RWB]{3}", spoken(step.message, lang, drawn=True))
        words = spoken(step.message, "en", drawn=True).removeprefix(idea.about)
        for names in re.findall(r"([^.]*) (?:lacks? (?:one|two)|(?:not|none) yet started)", words):
            introduced.update(re.findall(r"\b[A-Z]\b", names))
        letters = set(re.findall(r"\b[A-Z]\b", words))
        assert letters <= introduced & {each.letter for each in step.sketch.hexagons}
        assert ("shaded" in words) <= bool(step.sketch.shaded)


def test_a_run_of_forced_tiles_is_one_frame_and_a_step_for_each():
    puzzle = LESSON_OF["chain"]
    *reasons, run = frames(told(puzzle))
    assert not any(frame.tiles for frame in reasons)
    assert run.tiles == tuple(step.tile for step in told(puzzle) if step.tile)
    assert run.sketch.numbered == tuple(tile.at for tile in run.tiles)
    assert sorted(run.tiles) == sorted(puzzle.solution)


@pytest.mark.parametrize("puzzle", SHIPPED[19::20], ids=lambda puzzle: puzzle.difficulty)
def test_the_reasoning_does_not_depend_on_how_the_puzzle_is_turned_or_coloured(puzzle):
    for image in SYMMETRIES[5::13]:
        goal = puzzle.goal.under(image)
        other = Complete(image.board(puzzle.board), image.supply(puzzle.tray), goal)
        solution = tuple(map(image.tile, puzzle.solution))
        assert rate(other, solution, Budget()) == puzzle.rating
        assert [(s.technique, s.tile) for s in explain(other, solution, (), Budget())] == [
            (s.technique, s.tile and image.tile(s.tile)) for s in told(puzzle)
        ]


@pytest.mark.parametrize("puzzle", SHIPPED[10::10], ids=lambda puzzle: puzzle.id)
def test_an_explanation_goes_on_from_any_tiles_of_the_solution(puzzle):
    for laid in [puzzle.solution[-1:], puzzle.solution[:2], puzzle.solution]:
        tiles = [step.tile for step in explain(puzzle, puzzle.solution, laid, Budget())]
        assert sorted([*laid, *filter(None, tiles)]) == sorted(puzzle.solution)


def test_the_steps_in_words():
    board = ONE_TILE.with_tiles([Tile((1, -1), "BBRRWW")])
    puzzle = Complete(board, Supply(RWB=1), Goal("red", 1))
    survey, count, fit = explain(puzzle, (Tile((1, 0), "WWBBRR"),), (), Budget())
    assert survey.message.endswith("see which you can close. Hexagon A[1,0] lacks one tile.")
    assert count.message == "A[1,0] takes 1 tile, and no other hexagon will do: make it."
    assert spoken(fit.message, "fr", drawn=True).startswith("Parmi les tuiles qui serviraient A")
    assert fit.message.endswith("you hold only one. Lay [1,0] WWBBRR.")
    assert fit.because == (2,)


def test_small_puzzles_written_by_hand_are_graded_as_small():
    ratings = []
    for seed in range(200, 420):
        puzzle, found, exhausted = hand_written(seed)
        if len(found) == 1 and exhausted and puzzle.tray.total <= 3:
            ratings.append(rate(puzzle, found[0], Budget()))
    assert len(ratings) > 20
    assert {grade_of(rating) for rating in ratings} <= {"easy", "medium"}


def test_a_puzzle_beyond_the_ladder_says_so_and_is_not_expert_for_that():
    """No hexagon is asked for: the tile has to join the two pieces of the table."""
    board = ONE_TILE.with_tiles([Tile((2, 0), "RRRRRR")])
    puzzle = Complete(board, Supply(R=1), Goal(None, 0))
    (solution,), _ = solutions(puzzle, 2, Budget())
    (step,) = explain(puzzle, solution, (), Budget())
    assert step.technique == "search"
    assert step.message.startswith("The techniques cannot finish this puzzle")
    assert grade_of(rate(puzzle, solution, Budget())) == "easy"


def test_nothing_is_claimed_once_time_has_run_out():
    puzzle = SHIPPED[0]
    assert rate(puzzle, puzzle.solution, Budget(seconds=0)) is None
    steps = explain(puzzle, puzzle.solution, (), Budget(seconds=0))
    assert {step.technique for step in steps} == {"choice"}
    assert steps[0].message.startswith("Time ran out")


def test_a_what_if_says_when_it_uses_up_a_pattern():
    supposed = Deduction(
        "suppose", (Hexagon("red", ((0, 0), (1, -1), (1, 0))),), tile=Tile((1, 0), "WWBBRR")
    )
    for tray, is_last in ((Supply(1, 2), True), (Supply(2, 1), False)):
        words = Wording(Complete(ONE_TILE, tray, Goal("red", 1)), Letters()).supposing(supposed)
        assert spoken(words, "en", drawn=True).endswith("your last plain tile.") == is_last
