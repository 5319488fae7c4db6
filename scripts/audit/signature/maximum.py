from hexsolve.kernel.maximum.beam_search import BeamSearch
from hexsolve.kernel.maximum.guided_search import GuidedSearch
from hexsolve.support.budget import Budget
from scripts.audit.signature import position


def max_hexagons() -> int:
    budget = Budget()
    for case in ((1, 24), (2, 9), (3, 10, 3), (4, 14, 3)):
        game = position(*case)
        search = BeamSearch(game, "red", 99)
        search.sweep(40, budget)
        if game.tiles_left.total <= 14:
            for target in (search.low, search.low + 1):
                GuidedSearch(game, "red").reaches(target, budget)
    return budget.spent


EXPECTED = {max_hexagons: 53258}
