import pytest
from samples import cases

from hexsolve.formats.reading import load_pack
from hexsolve.puzzles.kind import kind_named
from hexsolve.support.budget import Budget

pytest.importorskip("ortools")

from benchmarks.peer_puzzles import solve_complete, solve_fill

PEERS = {"complete": solve_complete, "fill": solve_fill}


@pytest.mark.parametrize("case", [c for c in cases("puzzles") if c["puzzle"]["kind"] in PEERS])
def test_the_benchmark_peer_finds_what_we_find(case):
    (puzzle,) = load_pack(case["puzzle"])
    ours = set(map(frozenset, kind_named(puzzle.kind).solutions(puzzle, 1000, Budget()).found))
    found, exhausted = PEERS[puzzle.kind](puzzle, 600)
    assert set(map(frozenset, found)) <= ours
    assert (len(found), exhausted) == (min(len(ours), 2), len(ours) < 2)
