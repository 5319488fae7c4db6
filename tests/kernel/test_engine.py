import json
import shutil
import subprocess
import sys
import threading
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest
from minimax import final_value, odd_endgame

import hexsolve
from hexsolve.analysis.best import search_best
from hexsolve.analysis.greedy import casual_position, deal
from hexsolve.analysis.kills import forced_kills
from hexsolve.analysis.value import Value
from hexsolve.game.board import Board
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Supply, is_solid
from hexsolve.kernel import compiled
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.engine import Engine, bracket
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.kernel.play.team import HELP_AFTER
from hexsolve.kernel.play.transposition import SHARED_LINES, TranspositionTable
from hexsolve.kernel.play.values import FINE
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from scripts.audit.engine import faults, table_faults
from scripts.bench.endgames import own_positions

needs_speed = pytest.mark.skipif(not compiled(), reason="too slow without the compiled kernel")


@needs_speed
@pytest.mark.parametrize("seed", range(36))
def test_no_bound_contradicts_the_search_without_pruning(seed):
    players = 3 if seed % 6 == 0 else 2
    game = odd_endgame(Random(seed), 4 if players == 3 else 4 + seed % 3, players)
    game = replace(game, scoring="points") if seed % 5 == 0 else game
    assert faults(game) == []


@needs_speed
@pytest.mark.parametrize("number", range(4))
def test_no_bound_forgets_that_an_idle_move_can_ruin_a_remote_site(number):
    """In the first two a later idle move does so, and in the others the very next."""
    lines = (Path(__file__).parents[1] / "data" / "idle-moves.jsonl").read_text().splitlines()
    assert faults(hexsolve.load(json.loads(lines[number]))) == []


@needs_speed
def test_no_bound_contradicts_it_on_a_table_too_large_for_the_tally():
    rng = Random(0)
    game = Game(("red", "blue"), (Supply.hand("red", 60, 60, 0), Supply.hand("blue", 60, 60, 0)))
    table = SearchPosition(game, Budget())
    while table.ply < 70:
        table.advance(choose(rng, table.moves()))
    board = Board(map(table.decode, table.line()))
    assert faults(replace(game, board=board, hands=(Supply(1, 1), Supply(1, 1)))) == []


def test_only_a_solid_or_the_first_tile_starts_a_hexagon_of_its_own_player():
    """The count that refutes idle moves together rests on this."""
    starts = set()
    for seed in range(6):
        game = casual_position(Random(seed), 45 - 6 * seed, 2 + seed % 2)
        for move, colour in product(game.legal_moves(), game.players):
            if set(game.play(move).board.started(colour)) - set(game.board.started(colour)):
                starts.add((colour == game.to_move, is_solid(move.face)))
    assert starts - {(True, True)} == {(False, False)}


@needs_speed
def test_a_depth_beyond_the_tiles_left_reaches_the_end_of_the_side_lines_too():
    for game in own_positions(2, 6):
        engine = Engine(game)
        engine.deepen(99)
        assert engine.depth == 12
        guess = engine.options[0].guess
        engine.prove_value(engine.options)
        assert abs(guess / FINE - engine.best().low) < 1


def test_work_cut_short_keeps_only_what_is_true_and_can_be_resumed():
    game = casual_position(Random(2), 10)
    whole, pieces = Engine(game), Engine(game)
    whole.prove_value(whole.options)
    value, _ = bracket(whole.options)
    rounds = 0
    while (span := bracket(pieces.options))[0] < span[1]:
        assert span[0] <= value <= span[1]
        rounds += 1
        with pieces.spending(Budget(1000 * rounds)):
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


def test_the_transposition_table_is_bounded_and_never_misremembers():
    rng, tt = Random(0), TranspositionTable(megabytes=1 / 16)
    entries = {
        rng.getrandbits(64) - 2**63: enc.entry_of(n * 16, n % 60 + 1, -n, n) for n in range(10_000)
    }
    for key, entry in entries.items():
        tt.store(key, entry)
        if tt.is_crowded():
            tt.grow()
    found = [tt.probe(key) for key in entries]
    assert all(
        got in (entry, tt.unknown) for got, entry in zip(found, entries.values(), strict=True)
    )
    assert tt.lines == 1024
    assert 4000 < len(found) - found.count(tt.unknown) <= 4096


@pytest.mark.parametrize("threads", [1, 2, 3])
def test_a_large_table_keeps_every_entry_as_it_grows_on_several_threads(threads):
    rng, tt = Random(threads), TranspositionTable(megabytes=4)
    while tt.lines < SHARED_LINES:
        tt.grow()
    entries = {rng.getrandbits(63): enc.entry_of(n * 16, 9, -n, n) for n in range(2000)}
    for key, entry in entries.items():
        tt.store(key, entry)
    tt.grow(threads)
    assert {key: tt.probe(key) for key in entries} == entries


@pytest.mark.parametrize("seed", range(6))
def test_cell_states_follow_the_rules_through_a_whole_game(seed):
    assert table_faults(deal(Random(seed), 2 + seed % 2), Random(seed)) == []


@needs_speed
@pytest.mark.parametrize(("tiles", "players"), [(13, 2), (8, 3)])
def test_proved_values_are_the_same_on_any_number_of_threads(tiles, players):
    game = own_positions(players, tiles)[0]
    results = [search_best(game, Budget(), threads=threads) for threads in (1, 2, 5)]
    assert results[0].nodes > 10 * HELP_AFTER
    assert {(result.exact, result.value) for result in results} == {(True, results[0].value)}


@needs_speed
def test_ctrl_c_stops_every_thread():
    seen = []

    def progress(_):
        seen.append(threading.active_count())
        if max(seen) > seen[0]:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        search_best(casual_position(Random(1), 30), Budget(10**6, None, progress), threads=3)
    assert (max(seen), threading.active_count()) == (seen[0] + 2, seen[0])


UNCOMPILED = """
import json, sys
sys.path.insert(0, sys.argv[1])
from hexsolve.analysis.best import search_best
from hexsolve.analysis.kills import forced_kills
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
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
