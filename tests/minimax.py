"""Best play and forced kills straight from their definitions, and odd positions to try them on."""

from dataclasses import replace

from hexsolve.analysis.greedy import deal
from hexsolve.game.threats import is_live
from hexsolve.game.tiles import Supply, is_solid
from hexsolve.support.chance import choose


def odd_endgame(rng, tiles_left, players, longest=30):
    """A table of any size with uneven hands: rich in passes, solids, bonuses and ties."""
    while True:
        game = deal(rng, players)
        keen, keep_solids = rng.random(), rng.random() < 0.4
        for _ in range(choose(rng, range(longest))):
            moves = [m for m in game.legal_moves() if not (keep_solids and is_solid(m.face))]
            if rng.random() < keen:  # crowd the table, and so ring the solids
                moves = sorted(moves, key=lambda m: game.board.frontier.get(m.at, "").count("."))
                moves = moves[:3]
            game = game.play(choose(rng, moves)) if moves else game
        hands = [Supply()] * players
        while sum(hand.total for hand in hands) < tiles_left:
            seat = choose(rng, range(players))
            spare = game.hands[seat].minus(hands[seat])
            kind = choose(rng, [kind for kind, count in spare._asdict().items() if count] or [None])
            hands[seat] = hands[seat].plus(Supply(**{kind: 1})) if kind else hands[seat]
        game = replace(game.position(), hands=tuple(hands))
        if not game.over:
            return game


def final_value(game, colour):
    if game.scoring == "points":
        return game.score(colour).points - max(game.score(c).points for c in game.rivals(colour))
    own, rival = game.score(colour), max(game.score(other) for other in game.rivals(colour))
    return (own.hexagons - rival.hexagons, own.bonus - rival.bonus)


def minimax(game, colour):
    if game.over:
        return final_value(game, colour)
    values = [minimax(game.play(move), colour) for move in game.legal_moves()]
    return max(values) if game.to_move == colour else min(values)


def move_values(game):
    return {move: minimax(game.play(move), game.to_move) for move in game.legal_moves()}


def killing_moves(game, hexagon, turns):
    mover, supply = game.to_move, game.tiles_left

    def kills(position, move, turns):
        after = position.play(move)
        return not is_live(after.board, hexagon, supply) or forced(after, turns - 1)

    def forced(position, turns):
        if not turns or position.over or position.board.covering(hexagon) == 3:
            return False
        if position.to_move == mover:
            return any(kills(position, move, turns) for move in position.legal_moves())
        return all(forced(position.play(move), turns) for move in position.legal_moves())

    return sorted(move for move in game.legal_moves() if kills(game, move, turns))


def perft(game, depth):
    moves = game.legal_moves()
    return len(moves) if depth == 1 else sum(perft(game.play(move), depth - 1) for move in moves)
