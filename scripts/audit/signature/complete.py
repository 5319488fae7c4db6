from hexsolve.game.goals import Goal
from hexsolve.game.tiles import Supply
from hexsolve.kernel.complete.completion import Completion
from hexsolve.support.budget import Budget
from scripts.audit.signature import position


def complete_puzzles() -> int:
    nodes = 0
    for seed, tray, goal in (
        (1, Supply(2, 2), Goal(None, 4)),
        (2, Supply(3, 2, 1), Goal("red", 4)),
        (3, Supply(3, 3), Goal(None, 6)),
    ):
        search = Completion(position(seed, 38).board, tray, goal)
        search.search(500, Budget())
        nodes += search.nodes
    return nodes


EXPECTED = {complete_puzzles: 1314}
