import os

import pytest
from samples import cases

from hexsolve import solve
from hexsolve.puzzles.loading import load_pack

if not os.environ.get("CI"):
    pytest.importorskip("ortools")

from scripts.bench.peer_puzzles import PEERS


@pytest.mark.parametrize("case", [c for c in cases("puzzles") if c["puzzle"]["kind"] in PEERS])
def test_the_benchmark_peer_finds_what_we_find(case):
    (puzzle,) = load_pack(case["puzzle"])
    ours = set(map(frozenset, solve(puzzle, limit=1000).solutions))
    found, exhausted = PEERS[puzzle.kind](puzzle, 600)
    assert set(map(frozenset, found)) <= ours
    assert (len(found), exhausted) == (min(len(ours), 2), len(ours) < 2)
