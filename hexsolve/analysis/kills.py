"""Forced kills: the rivals' hexagons that the mover can ruin, whatever the others do."""

from contextlib import suppress
from typing import NamedTuple

from hexsolve.game.rules import Game
from hexsolve.game.threats import is_live
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.kernel.play.kill_search import KillSearch
from hexsolve.kernel.play.position import OutOfEffort, SearchPosition
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault


class ForcedKill(NamedTuple):
    """Each of `moves` kills the hexagon within `turns` own moves, and none does it in fewer."""

    hexagon: Hexagon
    turns: int
    moves: tuple[Tile, ...]

    def to_json(self) -> Json:
        moves = [tile.to_json() for tile in self.moves]
        return self.hexagon.to_json() | {"in": self.turns, "moves": moves}


def forced_kills(game: Game, depth: int, budget: Budget) -> list[ForcedKill]:
    """The kills in up to `depth` moves. If the budget runs out, those proved: shortest first."""
    if game.to_move is None:
        return []
    targets = [
        hexagon
        for rival in game.rivals(game.to_move)
        for hexagon in game.board.started(rival)
        if is_live(game.board, hexagon, game.tiles_left)
    ]
    table = SearchPosition(game, budget)
    found: dict[Hexagon, ForcedKill] = {}
    with suppress(OutOfEffort):
        for turns in range(1, min(depth, game.hand(game.to_move).total) + 1):
            for hexagon in [target for target in targets if target not in found]:
                killer = KillSearch(table, hexagon)
                moves = [move for move in table.moves() if killer.kills_after(move, turns)]
                for move in moves:
                    _check(game, hexagon, turns, _sample_line(table, killer, move, turns))
                if moves:
                    tiles = tuple(sorted(map(table.decode, moves)))
                    found[hexagon] = ForcedKill(hexagon, turns, tiles)
    table.report()
    return sorted(found.values())


def _sample_line(
    table: SearchPosition, killer: KillSearch, move: int | None, turns: int
) -> list[Tile]:
    """One way in which a kill that starts with `move` plays out."""
    line = []
    while move is not None:
        own = table.mover == table.root
        line.append(table.decode(move))
        table.advance(move)
        turns -= own
        if own and killer.is_killed():
            break
        move = next((move for move in table.moves() if killer.kills_after(move, turns)), None)
    table.rewind()
    return line


def _check(game: Game, hexagon: Hexagon, turns: int, line: list[Tile]) -> None:
    position, movers = game, []
    for tile in line:
        if tile not in position.legal_moves():
            raise SolverFault(f"a forced kill rests on the illegal move {tile}")
        movers.append(position.to_move)
        position = position.play(tile)
    in_time = movers[-1] == game.to_move and movers.count(game.to_move) <= turns
    if not in_time or is_live(position.board, hexagon, game.tiles_left):
        raise SolverFault(f"the rules do not confirm the forced kill of {hexagon}")
