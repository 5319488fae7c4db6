from hexsolve.game.threats import is_live
from hexsolve.kernel.play.engine import Engine
from hexsolve.kernel.play.kill_search import KillSearch
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.support.budget import Budget
from scripts.audit.signature import position


def best_play() -> int:
    engines = [Engine(position(*case)) for case in ((1, 11), (2, 12), (3, 10), (4, 7, 3))]
    for engine in engines:
        engine.prove_value(engine.options)
    return sum(engine.nodes for engine in engines)


def estimates() -> int:
    engines = [Engine(position(*case)) for case in ((5, 44), (6, 25), (7, 30, 3))]
    for engine in engines:
        engine.deepen(6)
    return sum(engine.nodes for engine in engines)


def kills() -> int:
    game = position(9, 28)
    table = SearchPosition(game, Budget())
    for hexagon in sorted(game.board.started(game.rivals(game.to_move)[0])):
        if is_live(game.board, hexagon, game.tiles_left):
            search = KillSearch(table, hexagon)
            for move in table.moves():
                search.kills_after(move, 3)
    return table.nodes


EXPECTED = {best_play: 25745, estimates: 3140, kills: 3453}
