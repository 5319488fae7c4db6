"""Every reason is replayed by the audit script, which tries each legal move by the plain rules."""

from dataclasses import replace
from random import Random

import pytest
from samples import ROOT

from hexsolve.analysis.best import engine_for
from hexsolve.analysis.greedy import casual_position
from hexsolve.game.primer import SHARES, primer
from hexsolve.game.reasons import reason_against, reason_for
from hexsolve.support.budget import Budget
from hexsolve.support.chance import choose
from hexsolve.support.phrases import spoken
from scripts.audit.reasons import Claims


def random_line(rng, game, length):
    start = len(game.laid)
    while not game.over and len(game.laid) < start + length:
        game = game.play(choose(rng, game.legal_moves()))
    return game.laid[start:]


@pytest.mark.parametrize("players", [2, 3])
def test_whatever_a_reason_says_of_two_moves_is_true(players):
    met = set()
    for seed in range(16):
        rng = Random(seed)
        game = casual_position(rng, 48 - seed * 7 % 45, players)
        for _ in range(5):
            played, better = random_line(rng, game, 4), random_line(rng, game, 4)
            if played[0] != better[0]:
                why = reason_against(game, played, better)
                assert (why.played[0], why.better[0]) == (played[0], better[0])
                assert Claims(game, why).hold(), why
                assert "[" not in spoken(why.message, "fr", drawn=True)
                met.add(why.idea)
    assert len(met) >= 7 and met <= {*SHARES, None}


@pytest.mark.parametrize("idea", primer(), ids=SHARES)
def test_each_example_shows_its_idea_and_the_search_agrees(idea):
    game, why = idea.game, idea.reason
    assert why.idea == idea.name
    assert Claims(game, why).hold()
    assert not Claims(game, replace(why, played=why.better)).hold()
    engine = engine_for(game)
    good, bad = engine.option(why.better[0]), engine.option(why.played[0])
    with engine.spending(Budget(30_000)):
        engine.deepen(6, [good, bad])
    assert good.guess > bad.guess


def test_advice_names_an_idea_only_if_the_other_move_lacks_it():
    game, why = primer()[0][-2:]
    move = why.better[0]
    assert reason_for(game, move).idea == "safe-hexagon"
    assert reason_for(game, move).played == ()
    assert reason_for(game, move, move).idea is None


def test_the_guide_has_each_idea_with_its_words_picture_and_share():
    guide = " ".join((ROOT / "docs" / "guide" / "how-to-win.md").read_text("utf-8").split())
    for idea in primer():
        assert f"## {idea.title} " in guide and idea.text in guide
        assert f"ideas/{idea.name}.svg" in guide
        assert f"| `{idea.name}` | {idea.share:.0%} |" in guide
