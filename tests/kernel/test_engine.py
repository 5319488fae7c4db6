import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from audit_engine import faults
from minimax import final_value, odd_endgame

import hexsolve
from hexsolve.analysis.best import search_best
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.kills import forced_kills
from hexsolve.analysis.value import Value
from hexsolve.kernel import compiled
from hexsolve.kernel.play.engine import Engine, bracket
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.kernel.play.values import INFINITE
from hexsolve.support.budget import Budget

needs_speed = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")


@needs_speed
@pytest.mark.parametrize("seed", range(60))
def test_no_bound_contradicts_the_search_without_pruning(seed):
    players = 3 if seed % 6 == 0 else 2
    game = odd_endgame(Random(seed), 4 if players == 3 else 4 + seed % 3, players)
    assert faults(game) == []


def test_work_cut_short_keeps_only_what_is_true_and_can_be_resumed():
    game = casual_position(Random(2), 10)
    whole, pieces = Engine(game), Engine(game)
    whole.prove_value(whole.options)
    value, _ = bracket(whole.options)
    rounds = 0
    while (span := bracket(pieces.options))[0] < span[1]:
        assert span[0] <= value <= span[1]
        rounds += 1
        with pieces.spending(Budget(500 * rounds)):
            pieces.prove_value(pieces.options)
    assert rounds > 1
    assert span == (value, value)


def test_a_spent_budget_buys_no_search():
    engine = Engine(casual_position(Random(2), 10))
    with engine.spending(Budget(0)):
        engine.deepen(2)
    assert engine.depth == 1


@pytest.mark.parametrize("seed", range(4))
def test_standing_out_is_minimax_on_the_score(seed):
    def lead(game, depth):
        if game.over or not depth:
            return final_value(game, mover)
        leads = [lead(game.play(move), depth - 1) for move in game.legal_moves()]
        return max(leads) if game.to_move == mover else min(leads)

    game = casual_position(Random(seed), 40)
    mover, engine = game.to_move, Engine(game)
    leads = {option: lead(game.play(option.tile), 1) for option in engine.options}
    for option, own in leads.items():
        alone = all(own > theirs for other, theirs in leads.items() if other is not option)
        assert engine.stands_out(option, 2) == alone


def test_a_number_unpacks_to_hexagons_and_bonus_in_order():
    values = [Value.unpacked(number) for number in range(-4, 5)]
    assert values == [(hexagons, bonus) for hexagons in (-1, 0, 1) for bonus in (-1, 0, 1)]


def test_memory_is_bounded_and_never_misremembers():
    rng, memory = Random(0), TranspositionTable(1024)
    facts = {rng.getrandbits(64) - 2**63: (n % 60 + 1, -n, n, n * 16) for n in range(10_000)}
    for key, fact in facts.items():
        memory.store(key, *fact)
    kept = 0
    for key, fact in facts.items():
        known = memory.probe(key)
        kept += known
        recalled = (memory.depth, memory.low, memory.high, memory.move)
        assert recalled == (fact if known else (0, -INFINITE, INFINITE, 0))
    assert memory.pairs == 1024
    assert 1900 < kept <= 2048


UNCOMPILED = """
import json, sys
sys.path.insert(0, sys.argv[1])
from hexsolve.analysis.best import search_best
from hexsolve.analysis.kills import forced_kills
from hexsolve.support.budget import Budget
from hexsolve.cli.main import main
from hexsolve.formats.reading import load_game
game = load_game(sys.argv[2])
kills = [kill.to_json() for kill in forced_kills(game, 2, Budget())]
print(json.dumps([search_best(game, Budget(), True).to_json(), kills]))
main(["best", sys.argv[2]])
"""


def test_the_same_source_runs_uncompiled_with_a_notice_and_the_same_results(tmp_path):
    binaries = shutil.ignore_patterns("*.so", "*.pyd")
    shutil.copytree(Path(hexsolve.__file__).parent, tmp_path / "hexsolve", ignore=binaries)
    game = casual_position(Random(5), 6).position()
    (tmp_path / "game.json").write_text(json.dumps(game.to_json()))
    command = [sys.executable, "-c", UNCOMPILED, tmp_path, tmp_path / "game.json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    kills = [kill.to_json() for kill in forced_kills(game, 2, Budget())]
    expected = [search_best(game, Budget(), True).to_json(), kills]
    assert json.loads(done.stdout.splitlines()[0]) == expected
    assert "plain Python" in done.stderr
