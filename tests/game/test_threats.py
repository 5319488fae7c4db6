import pytest
from positions import odd_position

from hexsolve.game.threats import move_effects, threats


def threatened(game, mover):
    """The definition, word for word: what each rival could complete with one legal move."""
    return {
        hexagon
        for rival in game.rivals(mover)
        for move in game.legal_moves(rival)
        for hexagon in game.board.completed_by(move)
        if hexagon.colour == rival
    }


@pytest.mark.parametrize("seed", range(20))
def test_effects_follow_the_definitions(seed):
    game = odd_position(seed, 6 + seed, 12)
    mover = game.to_move
    before = threatened(game, mover)
    assert {threat.hexagon for threat in threats(game)} == before
    for effect in move_effects(game):
        after = game.play(effect.tile)
        gained = {c: after.board.count(c) - game.board.count(c) for c in game.players}
        still = threatened(after, mover)
        blocked = {hexagon for hexagon in before - still if effect.tile.at not in hexagon.cells}
        scores = gained.pop(mover)
        assert effect[1:] == (scores, sum(gained.values()), len(blocked), len(still - before))
