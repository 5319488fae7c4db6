from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from hexsolve.game.board import Board
from hexsolve.game.hexes import around, neighbours, pieces
from hexsolve.game.lessons import frames
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import KINDS, Supply, Tile
from hexsolve.puzzles.check import check
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.puzzles.kinds.fill import solver as fill
from hexsolve.puzzles.kinds.fill.explanation import CODES
from hexsolve.puzzles.kinds.fill.layouts import symmetries
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.outlines import centred, named_outlines, outline_of
from hexsolve.puzzles.solve import solve
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.errors import BadFile, BadRequest


@cache
def made(difficulty, size=None, count=2):
    return list(generate("fill", difficulty, count=count, size=size, seed=5))


@cache
def shipped(difficulty):
    return [puzzle for puzzle in load_pack("fill") if puzzle.difficulty == difficulty]


def by_exhaustion(puzzle, laid=()):
    """Every solution, by trying every matching face in every cell and asking the checker."""
    if len(laid) == len(puzzle.cells):
        return {tuple(sorted(laid))} if check(puzzle, laid) else set()
    cell = puzzle.cells[len(laid)]
    tray = puzzle.tray.minus(Supply.of(tile.face for tile in laid))
    faces = filter(tray.holds, puzzle.board.with_tiles(laid).fits(cell))
    return set().union(*(by_exhaustion(puzzle, (*laid, Tile(cell, face))) for face in faces))


def with_a_clue_less(puzzle):
    for mark in puzzle.marks:
        yield replace(puzzle, marks=tuple(other for other in puzzle.marks if other != mark))
    for tile in puzzle.board.tiles:
        yield replace(
            puzzle,
            board=Board(other for other in puzzle.board.tiles if other != tile),
            cells=(*puzzle.cells, tile.at),
            tray=puzzle.tray.plus(Supply.of([tile.face])),
        )


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_search_and_sat_agree_with_exhaustion(difficulty):
    counts = set()
    for puzzle in made(difficulty, 5, 3 if difficulty == "easy" else 1):
        assert by_exhaustion(puzzle) == {puzzle.solution}
        swapped = replace(puzzle, tray=Supply(puzzle.tray.RBW, puzzle.tray.RWB, *puzzle.tray[2:]))
        for variant in [swapped, *with_a_clue_less(puzzle)][:3]:
            expected = by_exhaustion(variant)
            counts.add(len(expected))
            for solver in ("search", "sat"):
                solved = solve(variant, limit=1000, solver=solver)
                assert solved.exhausted
                assert sorted(solved.solutions) == sorted(expected)
    assert len(counts) > 1


def test_a_spent_budget_proves_nothing():
    assert fill.solutions(shipped("expert")[0], 2, Budget(steps=1)) == ((), False)


def test_a_round_outline_has_the_known_number_of_tilings():
    cells = ((0, 0), *around([(0, 0)]))
    trays = [Supply(rwb, 7 - rwb) for rwb in range(8)]
    assert (
        sum(len(solve(Fill(Board(), cells, tray, ()), limit=99).solutions) for tray in trays) == 84
    )


@pytest.mark.parametrize("difficulty", ["hard", "expert"])
def test_hard_puzzles_have_no_clue_to_spare(difficulty):
    for puzzle in [*made(difficulty), *shipped(difficulty)[::4]]:
        assert all(len(solve(fewer).solutions) == 2 for fewer in with_a_clue_less(puzzle))


@pytest.mark.parametrize(
    ("difficulty", "size"), [("easy", 40), ("medium", 46), ("hard", 24), ("expert", 36)]
)
def test_large_puzzles_have_the_size_asked(difficulty, size):
    (puzzle,) = made(difficulty, size, 1)
    assert puzzle.tray.total == len(puzzle.cells) == size
    assert size + len(puzzle.board) <= 48
    assert solve(puzzle, grade=True).difficulty == difficulty


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_puzzles_are_in_one_piece_with_both_patterns_and_a_mark(difficulty):
    for puzzle in [*made(difficulty), *shipped(difficulty)[::4]]:
        assert min(puzzle.tray.RWB, puzzle.tray.RBW, len(puzzle.marks)) > 0
        assert len(pieces([*puzzle.board, *puzzle.cells])) == 1


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_explanation_needs_the_techniques_of_the_grade_and_no_more(difficulty):
    for puzzle in [*made(difficulty), *shipped(difficulty)[::4]]:
        steps = solve(puzzle, explain=True).steps
        assert sorted(step.tile for step in steps if step.tile) == list(puzzle.solution)
        assert max(CODES.index(step.technique) for step in steps) == DIFFICULTIES.index(difficulty)


class Reader:
    """Somebody who knows the clues and some steps, and checks another by the plain rules."""

    def __init__(self, puzzle, known):
        tiles = [step.tile for step in known if step.tile]
        self.board = puzzle.board.with_tiles(tiles)
        self.tray = puzzle.tray.minus(Supply.of(tile.face for tile in tiles))
        out = {tile for step in known for tile in step.rules_out}
        self.left = {
            at: {
                tile
                for tile in (Tile(at, face) for face in self.board.fits(at))
                if self.tray.holds(tile.face)
                and tile not in out
                and all(Board([tile]).covering(mark) is not None for mark in puzzle.marks)
            }
            for at in puzzle.cells
            if at not in self.board
        }

    def demands(self):
        for size in range(len(KINDS) + 1):
            for kinds in combinations(KINDS, size):
                cells = [at for at, left in self.left.items() if {t.kind for t in left} <= {*kinds}]
                yield kinds, cells, sum(map(self.tray.held, kinds)) - len(cells)

    def sees_out(self, tile):
        return (
            tile not in self.left.get(tile.at, ())
            or any(
                all(Board([other]).mismatches(tile) for other in self.left[near])
                for near in neighbours(tile.at)
                if near in self.left
            )
            or any(
                tile.kind in kinds and tile.at not in cells and spare <= 0
                for kinds, cells, spare in self.demands()
            )
        )

    def follows(self, step):
        rivals = self.left[step.tile.at] - {step.tile} if step.tile else ()
        return all(map(self.sees_out, [*step.rules_out, *rivals]))

    def is_stuck(self):
        return any(spare < 0 for *_, spare in self.demands())


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_step_follows_from_the_steps_that_it_cites(difficulty):
    old = [puzzle for puzzle in load_pack("fill-0.2") if puzzle.difficulty == difficulty]
    for puzzle in [*made(difficulty), *old[:2], *shipped(difficulty)[::4]]:
        steps = solve(puzzle, explain=True).steps
        for number, step in enumerate(steps, 1):
            assert all(0 < earlier < number for earlier in step.because)
            assert not set(step.rules_out) & set(puzzle.solution)
            known = [steps[earlier - 1] for earlier in step.because]
            if not step.what_if:
                assert Reader(puzzle, known).follows(step)
                continue
            supposed, *rest = step.what_if
            assert step.rules_out == (supposed.tile,)
            assert not step.tile or Reader(puzzle, [*known, replace(step, tile=None)]).left[
                step.tile.at
            ] == {step.tile}
            known.append(supposed)
            for then in rest:
                before = Reader(puzzle, known)
                assert before.is_stuck() or before.follows(then)
                known.append(then)
            after = Reader(puzzle, known)
            clash = any(tile in after.board.tiles for tile in rest[-1].rules_out)
            assert clash or after.is_stuck()


def test_an_explanation_owns_up_to_a_choice():
    solved = solve(replace(made("expert")[0], marks=()), explain=True)
    assert "choice" in {step.technique for step in solved.steps}
    assert tuple(sorted(step.tile for step in solved.steps if step.tile)) == solved.solutions[0]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_an_image_has_the_same_grade(difficulty):
    rng = Random(1)
    for puzzle in [*made(difficulty), *shipped(difficulty)[::4]]:
        change = choose(rng, SYMMETRIES)
        image = Fill(
            change.board(puzzle.board),
            tuple(map(change.cell, puzzle.cells)),
            change.supply(puzzle.tray),
            tuple(map(change.hexagon, puzzle.marks)),
        )
        solved = solve(image, grade=True)
        assert solved.difficulty == difficulty
        assert fill.rate(image, (), Budget()) == fill.rate(puzzle, (), Budget())
        assert set(solved.solutions[0]) == set(map(change.tile, puzzle.solution))


def outline(puzzle):
    return centred([*puzzle.board, *puzzle.cells])


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_outlines_are_symmetric_with_and_without_their_given_tiles(difficulty):
    for puzzle in shipped(difficulty):
        assert symmetries(outline(puzzle))
        assert symmetries(centred(puzzle.cells))
    assert not symmetries(outline(load_pack("fill-0.2").puzzles[-1]))
    assert len(set(map(outline, shipped(difficulty)))) >= 12


def test_explanations_are_short_and_draw_no_tile_that_is_not_there():
    for puzzle in [*shipped("expert"), load_pack("fill-0.2").find(70)]:
        steps = solve(puzzle, explain=True, solver="search").steps
        assert max(len(step.what_if) for step in steps) <= 7
        assert sum(1 + len(step.what_if) for step in steps) <= 40 or puzzle not in shipped("expert")
        for frame in frames(steps):
            cells = [tile.at for tile in frame.sketch.pale]
            assert all(cells.count(cell) > 1 for cell in cells)  # so each is drawn small
            assert puzzle.tray.covers(Supply.of(t.face for t in frame.laid + frame.supposed))


@pytest.mark.parametrize("name", named_outlines())
def test_a_named_outline_is_symmetric_and_is_filled(name):
    assert all(map(symmetries, named_outlines()[name]))
    [puzzle] = generate("fill", "medium", count=1, seed=1, outline=name.title())
    assert outline(puzzle) in named_outlines()[name]


def test_the_named_outlines_have_their_known_sizes():
    sizes = {name: list(map(len, each)) for name, each in named_outlines().items()}
    assert (sizes["hexagon"], sizes["star"]) == ([7, 19, 37], [13, 37])
    assert sizes["triangle"][:4] == [6, 10, 15, 21]


def test_an_author_draws_an_outline(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("\r\n # # #\r\n# . # #\r\n # # #\r\n  #\r\n", encoding="utf-16")
    cells = [(0, 0), (1, 0), (2, 0), (-1, 1), (1, 1), (2, 1), (-1, 2), (0, 2), (1, 2), (-1, 3)]
    assert outline_of(path) == outline_of(cells)
    [puzzle] = generate("fill", "easy", count=1, size=7, seed=1, outline=path)
    assert (outline(puzzle), len(puzzle.cells)) == (centred(cells), 7)


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [("###\n###", "line 1, column 2: .* one space"), ("o o\no o", "line 2"), ("o o", "this has 2")],
)
def test_a_faulty_drawing_is_refused_with_its_place(tmp_path, drawing, fault):
    (tmp_path / "bad.txt").write_text(drawing)
    with pytest.raises(BadFile, match=f"bad.txt: .*{fault}"):
        outline_of(tmp_path / "bad.txt")


def test_an_outline_is_refused_where_it_makes_no_sense():
    with pytest.raises(BadRequest, match="try hexagon, star"):
        generate("fill", outline="stra")
    with pytest.raises(BadRequest, match="no outline"):
        generate("duel", outline="star")
