"""The techniques for complete puzzles: sound, graded as promised, and told in few words."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from hexsolve.game.board import Board
from hexsolve.game.goals import Goal
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.ratings import grade_of
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import COLOURS, FACES, Supply, Tile, faces_fitting
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.complete.ladder import BEYOND_THE_LADDER, TECHNIQUES, canonical
from hexsolve.puzzles.kinds.complete.solver import explain, rate, solutions
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.language import LANGUAGES
from hexsolve.support.phrases import spoken
from scripts.audit.explanations import faults

ONE_TILE = Board([Tile((0, 0), "RRWWBB")])
LESSONS = [puzzle for puzzle in load_pack("starter") if isinstance(puzzle, Complete)]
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
    for goal in range(8, -1, -1):
        puzzle = Complete(board, Supply.of(faces), Goal(colour, goal))
        found, exhausted = solutions(puzzle, 3000, Budget())
        if found:
            return puzzle, found, exhausted
    return None, (), False


@pytest.mark.parametrize("seed", range(120))
def test_no_step_rules_out_a_solution_of_a_hand_written_puzzle(seed):
    puzzle, found, _ = hand_written(seed)
    if puzzle is None:
        return
    steps = explain(puzzle, found[0], (), Budget())
    assert sorted(step.tile for step in steps if step.tile) == sorted(found[0])
    assert any(step.technique == "choice" for step in steps) == (len(found) > 1)
    tiles = {tile for solution in found for tile in solution}
    made = {h for each in found[:200] for h in puzzle.board.with_tiles(each).hexagons}
    for step in steps:
        assert tiles.isdisjoint(step.rules_out)
        assert made.isdisjoint(step.rules_out_hexagons)
    for step in steps:
        if step.technique == "choice":
            break
        assert step.tile is None or all(step.tile in solution for solution in found)


def test_every_technique_has_a_lesson():
    assert {step.technique for puzzle in LESSONS for step in told(puzzle)} == {
        "survey",
        *TECHNIQUES,
    }


@pytest.mark.parametrize("puzzle", LESSONS, ids=lambda puzzle: puzzle.id)
def test_each_step_of_a_lesson_follows_from_what_it_cites(puzzle):
    assert list(faults(puzzle, told(puzzle))) == []


def test_a_step_that_cites_too_little_or_says_too_much_is_caught():
    puzzle = load_pack("starter").find("s15")
    survey, dead, count, fit = told(puzzle)
    wrong = dead._replace(rules_out_hexagons=(count.hexagon,))
    for number, steps in [
        (2, [survey, wrong]),
        (3, [survey, dead, replace(count, because=())]),
        (4, [survey, dead, count, replace(fit, because=())]),
    ]:
        (fault,) = faults(puzzle, steps)
        assert fault.startswith(f"step {number} ")


@pytest.mark.parametrize("puzzle", SHIPPED[::4], ids=lambda puzzle: puzzle.id)
def test_a_grade_is_solved_with_its_techniques_and_stuck_with_fewer(puzzle):
    rank = DIFFICULTIES.index(puzzle.difficulty)
    solved = [canonical(puzzle, ())[0].run(top, Budget()) for top in DIFFICULTIES[: rank + 1]]
    assert solved == [False] * rank + [True]
    grades = {TECHNIQUES[step.technique][0] for step in told(puzzle)[1:]}
    assert max(grades, key=DIFFICULTIES.index) == puzzle.difficulty


@pytest.mark.parametrize("puzzle", [*LESSONS, *SHIPPED[1::4]], ids=lambda puzzle: puzzle.id)
def test_an_explanation_tells_what_matters_and_points_at_what_is_drawn(puzzle):
    steps = told(puzzle)
    cited = {number for step in flat(steps) for number in step.because}
    assert all(step.tile or n in cited for n, step in enumerate(steps[1:], 2))
    out = set()
    for step in steps:
        assert out.isdisjoint(h for h, _, state in step.sketch.hexagons if state != "out")
        out.update(step.rules_out_hexagons)
    for step in flat(steps):
        assert not any(inner.what_if for inner in step.what_if)
        for lang in LANGUAGES:
            words = spoken(step.message, lang, drawn=True)
            assert max(len(words.split()), len(spoken(step.message, lang).split())) <= 50
            assert not re.search(r"\[|[RWB]{3}", words)
        letters = set(re.findall(r"\b[B-Z]\b", spoken(step.message, "en", drawn=True)))
        assert letters <= {each.letter for each in step.sketch.hexagons}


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


def test_a_long_list_keeps_its_spaces_where_the_step_has_room():
    puzzle = SHIPPED[54]
    told = " ".join(
        spoken(step.message, "en", drawn=True)
        for step in flat(explain(puzzle, puzzle.solution, (), Budget()))
    )
    assert "B, C, D, E" in told
    assert not re.search(r"[A-Z],[A-Z]", told)


def test_the_steps_in_words():
    board = ONE_TILE.with_tiles([Tile((1, -1), "BBRRWW")])
    puzzle = Complete(board, Supply(RWB=1), Goal("red", 1))
    survey, count, fit = explain(puzzle, (Tile((1, 0), "WWBBRR"),), (), Budget())
    assert survey.message == "You need 1 red hexagon from 1 tile. A[1,0] lacks one tile."
    assert count.message == (
        "Your tile has to close a hexagon. Only A[1,0] can be closed with one tile. "
        "So A must be made."
    )
    assert spoken(fit.message, "fr", drawn=True).startswith("Il faut former A. Parmi les tuiles")
    assert fit.message.endswith("only one is in your tray. Lay [1,0] WWBBRR.")
    assert fit.because == (2,)


def test_a_puzzle_beyond_the_ladder_says_so():
    puzzle = next(p for p in load_pack("complete").retired if p.difficulty == "expert")
    assert rate(puzzle, puzzle.solution, Budget()) == BEYOND_THE_LADDER
    assert grade_of(BEYOND_THE_LADDER) == "expert"
    search = next(step for step in told(puzzle) if step.technique == "search")
    assert search.message.startswith("The techniques cannot finish this puzzle")


def test_nothing_is_claimed_once_time_has_run_out():
    puzzle = SHIPPED[0]
    assert rate(puzzle, puzzle.solution, Budget(seconds=0)) is None
    _, *steps = explain(puzzle, puzzle.solution, (), Budget(seconds=0))
    assert {step.technique for step in steps} == {"choice"}
    assert steps[0].message.startswith("Time ran out")
