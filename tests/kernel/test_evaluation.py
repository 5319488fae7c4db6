import json
import shutil
import subprocess
import sys
import zlib
from array import array
from pathlib import Path
from random import Random

import pytest
from positions import any_symmetry

import hexsolve
from hexsolve.analysis.greedy import casual_position, deal
from hexsolve.kernel import compiled
from hexsolve.kernel.play.accumulator import Accumulator
from hexsolve.kernel.play.engine import Engine
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.network import VIEWS, Network, network
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.values import FINE
from hexsolve.kernel.play.vectors import MOST_SUM
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from scripts.bench.endgames import own_positions
from scripts.train.shapes import all_views

needs_speed = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")


def outputs(running):
    running.run()
    return list(running.outputs)


def value(game):
    table = SearchPosition(game, Budget())
    return Evaluation(table).value(table.root)


@pytest.mark.parametrize("seed", range(4))
def test_updating_move_by_move_equals_starting_afresh(seed):
    rng = Random(seed)
    games = [deal(rng, 2 + seed % 2)]
    table, weights = SearchPosition(games[0], Budget()), network(2 + seed % 2)
    running = Accumulator(table, weights)
    for _ in range(150):
        if table.mover < 0 or (table.ply and rng.random() < 0.3):
            table.retreat()
            games.pop()
        else:
            move = choose(rng, table.moves())
            table.advance(move)
            games.append(games[-1].play(table.decode(move)))
        if table.mover >= 0 and rng.random() < 0.7:
            fresh = SearchPosition(games[-1], Budget())
            assert outputs(running) == outputs(Accumulator(fresh, weights))


@needs_speed
@pytest.mark.parametrize("players", [2, 3])
def test_levels_that_are_kept_and_dropped_change_no_evaluation(players):
    rng, game = Random(players), casual_position(Random(players), 30, players)
    table, weights = SearchPosition(game, Budget()), network(players)
    running = Accumulator(table, weights)
    for _ in range(400):  # they meet several times as many cells as are kept
        table.rewind()
        while table.ply < 20 and table.advance(choose(rng, table.moves())) >= 0:
            running.run()
        if table.mover >= 0:
            assert outputs(running) == outputs(Accumulator(table, weights))


def test_the_shipped_views_are_those_of_the_states():
    assert zlib.decompress(VIEWS.read_bytes()) == all_views()


def numbers(players, extreme, avx2=True):
    """The outputs along a random game. With `extreme` weights every clip is reached."""
    weights, rng = network(players), Random(players)
    if extreme:
        cells = array("b", [rng.choice((-127, 127, 127)) for _ in range(999)])
        head = array("h", [rng.randint(-MOST_SUM // 2, MOST_SUM // 2) for _ in weights.head])
        weights = Network((cells * 999)[: len(weights.cells)], head)
    table, found = SearchPosition(deal(rng, players), Budget()), []
    running = Accumulator(table, weights)
    running.avx2 = running.avx2 and avx2
    while table.mover >= 0:
        found.append(outputs(running))
        table.advance(choose(rng, table.moves()))
    return found


@needs_speed
def test_avx2_plain_c_and_python_give_the_same_numbers(tmp_path):
    cases = [(players, extreme) for players in (2, 3) for extreme in (False, True)]
    binaries = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(hexsolve.__file__).parent, tmp_path / "hexsolve", ignore=binaries)
    code = (
        "import runpy, sys; sys.path[:0] = sys.argv[2:]; test = runpy.run_path(sys.argv[1]); "
        f"assert not test['compiled'](); print([test['numbers'](*case) for case in {cases}])"
    )
    command = [sys.executable, "-c", code, __file__, tmp_path, Path(__file__).parents[1]]
    python = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert [numbers(*case) for case in cases] == python
    assert [numbers(*case, avx2=False) for case in cases] == python


@pytest.mark.parametrize("seed", range(6))
def test_turning_and_recolouring_change_no_evaluation_and_mirroring_little(seed):
    game, symmetry = casual_position(Random(seed), 30, 2 + seed % 2), any_symmetry(seed)
    assert abs(value(symmetry.game(game)) - value(game)) <= 2 * FINE * symmetry.mirror


@needs_speed
def test_the_evaluation_foresees_proved_values_better_than_the_standing_score():
    learned = standing = 0
    for game in own_positions(2, 8):
        engine, table = Engine(game), SearchPosition(game, Budget())
        engine.prove_value(engine.options)
        learned += abs(value(game) / FINE - engine.best().low)
        standing += abs(table.lead(table.root) - engine.best().low)
    assert learned < 0.7 * standing
