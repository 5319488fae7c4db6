from itertools import islice

import pytest

from hexsolve.formats.packs.shipped import shipped_packs
from hexsolve.game.puzzles import DIFFICULTIES
from hexsolve.game.tiles import BOX
from hexsolve.model.methods import SEARCH
from hexsolve.puzzles.audit import audit, grades_are_ours
from hexsolve.puzzles.generate import Plan, generate, tiles_needed
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import GENERATED_KINDS
from hexsolve.puzzles.kinds.fill import maker as fill
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.variety import History
from hexsolve.support.errors import BadRequest, UnmetRequest


def test_a_pack_rises_in_difficulty():
    grades = [puzzle.difficulty for puzzle in generate("fill", count=6, seed=1)]
    assert grades == ["easy", "easy", "medium", "medium", "hard", "expert"]


def test_a_larger_count_extends_a_smaller():
    few, more = (list(generate("fill", "medium", count=count, seed=3)) for count in (3, 6))
    assert more[:3] == few
    assert not set(few) & set(generate("fill", "medium", count=3, seed=4))


def test_excluded_puzzles_are_replaced():
    old = list(generate("fill", "easy", count=5, seed=3))
    new = list(generate("fill", "easy", count=5, seed=3, exclude=old[1:3]))
    assert [a == b for a, b in zip(old, new, strict=True)] == [True, False, False, True, True]


@pytest.mark.parametrize(
    "options",
    [{"kind": "fil"}, {"difficulty": "Hard"}, {"count": 0}, {"seed": -1}, {"jobs": 0}],
    ids=str,
)
def test_a_bad_request_is_refused_before_the_first_puzzle_is_asked_for(options):
    with pytest.raises(BadRequest):
        generate(**options)


def test_an_impossible_size_gets_a_reason_and_a_suggestion():
    with pytest.raises(UnmetRequest, match=r"no expert complete .* size 1 .*Try a size .* easy"):
        generate("complete", "expert", size=1)


def test_running_out_of_new_puzzles_ends(monkeypatch):
    only = next(generate("fill", "easy", seed=1))
    monkeypatch.setattr(fill, "attempt", lambda *_: only)
    puzzles = generate("fill", "easy", count=2, seed=1)
    assert next(puzzles) == only
    with pytest.raises(UnmetRequest, match="too few distinct easy fill puzzles: after 1,"):
        next(puzzles)


def test_a_count_far_beyond_the_supply_is_given_up_sooner_than_one_within_it(monkeypatch):
    supply = list(generate("fill", "easy", count=40, seed=1))
    monkeypatch.setattr(fill, "attempt", lambda rng, *_: supply[int(40 * rng.random() ** 4)])
    assert len(list(generate("fill", "easy", count=36, seed=1))) == 36
    made = []
    with pytest.raises(UnmetRequest, match="too few distinct"):
        made.extend(generate("fill", "easy", count=1000, seed=1))
    assert len(made) < 36


def test_a_search_that_finds_nothing_ends(monkeypatch):
    monkeypatch.setattr(fill, "attempt", lambda *_: None)
    with pytest.raises(UnmetRequest, match="no hard fill puzzle turned up"):
        next(generate("fill", "hard", seed=1))


@pytest.mark.parametrize("name", shipped_packs())
def test_shipped_packs_pass_the_audit_and_fit_the_box(name):
    pack = load_pack(name)
    assert grades_are_ours(pack)
    assert [verdict for verdict in audit(pack, method=SEARCH) if not verdict.ok] == []
    assert all(BOX.covers(tiles_needed(puzzle)) and puzzle.solution for puzzle in pack)


def test_there_is_a_starter_and_a_graded_pack_of_each_kind():
    packs = {name: load_pack(name) for name in ("starter", *GENERATED_KINDS)}
    puzzles = [puzzle for pack in packs.values() for puzzle in pack]
    assert len(set(map(puzzle_id, puzzles))) == len(puzzles) >= 200
    assert all(puzzle.title and puzzle.note for puzzle in packs["starter"])
    for kind in GENERATED_KINDS:
        assert tuple(dict.fromkeys(puzzle.difficulty for puzzle in packs[kind])) == DIFFICULTIES


@pytest.mark.parametrize("kind", GENERATED_KINDS)
def test_the_seed_of_a_shipped_pack_still_makes_it(kind):
    """If this fails, a maker has changed: run python -m scripts.packs.build."""
    pack = load_pack(kind)
    plan = Plan(kind, None, len(pack), None, pack.generator.seed, method=SEARCH)
    first = plan.puzzles(History(load_pack("starter")))
    assert set(islice(first, 3)) <= set(pack)
    assert [puzzle.rating for puzzle in pack] == sorted(puzzle.rating for puzzle in pack)
