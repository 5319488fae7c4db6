import json
from random import Random

import pytest
from positions import any_symmetry

import hexsolve
from hexsolve.analysis.greedy import casual_position
from hexsolve.game.puzzles import Pack
from hexsolve.puzzles.audit import audit
from hexsolve.puzzles.hint import hint
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import kind_of, rate
from hexsolve.puzzles.kinds.best import KIND, BestMove
from hexsolve.puzzles.kinds.duel import Duel
from hexsolve.support.budget import Budget

ENDINGS = [casual_position(Random(seed), 4, 2 + seed % 2) for seed in (0, 1, 3, 6)]
ENDINGS = [game.position(game.to_move) for game in ENDINGS]


def best_moves(game):
    values = {move.tile: move.value for move in hexsolve.best(game, all_moves=True).moves}
    return {move for move, value in values.items() if value >= max(values.values())}


@pytest.mark.parametrize("game", ENDINGS)
def test_every_best_move_is_accepted_and_no_other(game):
    best = best_moves(game)
    puzzle = KIND.from_game(game, max(best))
    solved = hexsolve.solve(puzzle, limit=999, explain=True)
    assert ({move for (move,) in solved.solutions}, solved.exhausted) == (best, True)
    assert {tile for step in solved.steps for tile in step.rules_out} == {
        *game.legal_moves()
    } - best
    rulings = KIND.rulings(puzzle, Budget())
    assert {move for move, ruling in rulings.items() if ruling.tone == "good"} == best
    assert hint(puzzle).tile in best
    assert all(audit([puzzle]))
    image = any_symmetry(1)
    assert rate(BestMove(image.game(game)), (), Budget()) == rate(puzzle, (), Budget())
    for move in sorted({*game.legal_moves()} - best)[:1]:
        assert [problem.code for problem in hexsolve.check(puzzle, [move]).problems] == ["refuted"]
        assert hint(puzzle, [move]).mistake
        assert not all(audit([KIND.from_game(game, move)]))


def test_the_sample_has_puzzles_with_several_solutions_and_with_wrong_moves():
    assert any(1 < len(best_moves(game)) < len(game.legal_moves()) for game in ENDINGS)


def test_it_is_shown_and_printed_but_not_generated(cli, tmp_path):
    path = tmp_path / "best.json"
    hexsolve.save(Pack([BestMove(ENDINGS[0], id="b")]), path)
    assert "as well as any" in cli("show", path).stdout
    assert json.loads(cli("solve", path, "-o", "-").stdout)["puzzles"][0]["rating"]
    for name in ("best.pdf", "best.html"):
        assert cli("render", path, "-o", tmp_path / name).exit_code == 0
    result = cli("generate", "--kind", "best")
    assert (result.exit_code, "review" in result.stderr) == (2, True)


def test_points_scoring_decides_the_answer_and_the_id():
    game = casual_position(Random(19), 1)
    assert winners(game) != winners(game.with_scoring("points"))
    plain, points = Duel(game), Duel(game.with_scoring("points"))
    assert puzzle_id(plain) != puzzle_id(points)
    for puzzle in (plain, points):
        found = hexsolve.solve(puzzle, limit=999).solutions
        assert {move for (move,) in found} == winners(puzzle.game)
    assert hexsolve.load(points.to_json()).puzzles[0].game.scoring == "points"
    assert "most points win" in kind_of(points).task(points)


def winners(game):
    """The last moves that win outright, by the rules alone."""
    return {move for move in game.legal_moves() if game.play(move).winners() == (game.to_move,)}
