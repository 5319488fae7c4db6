"""Solver and puzzle generator for a game of red, white and blue hexagonal tiles.

The names below are the whole public API. Each is imported when it is first used, so that a quick
command does not pay for the solvers.
"""

from importlib import import_module

__version__ = "0.3.0"

TYPE_CHECKING = False  # importing `typing` for it would slow every start
if TYPE_CHECKING:
    from hexsolve.analysis.advice import best as best
    from hexsolve.analysis.analyze import analyze as analyze
    from hexsolve.game.puzzles import Pack as Pack
    from hexsolve.game.rules import Game as Game
    from hexsolve.game.tiles import Tile as Tile
    from hexsolve.model.layout import Layout as Layout
    from hexsolve.publish.render import render as render
    from hexsolve.puzzles.check import check as check
    from hexsolve.puzzles.confirmation import layout_of as layout_of
    from hexsolve.puzzles.generate import generate as generate
    from hexsolve.puzzles.loading import load as load
    from hexsolve.puzzles.saving import save as save
    from hexsolve.puzzles.solve import solve as solve
    from hexsolve.support.errors import BadFile as BadFile
    from hexsolve.support.errors import BadRequest as BadRequest
    from hexsolve.support.errors import HexsolveError as HexsolveError
    from hexsolve.support.errors import IllegalMove as IllegalMove
    from hexsolve.support.errors import SolverFault as SolverFault
    from hexsolve.support.errors import UnmetRequest as UnmetRequest

_HOMES = {
    "BadFile": "support.errors",
    "BadRequest": "support.errors",
    "Game": "game.rules",
    "HexsolveError": "support.errors",
    "IllegalMove": "support.errors",
    "Layout": "model.layout",
    "Pack": "game.puzzles",
    "SolverFault": "support.errors",
    "Tile": "game.tiles",
    "UnmetRequest": "support.errors",
    "analyze": "analysis.analyze",
    "best": "analysis.advice",
    "check": "puzzles.check",
    "generate": "puzzles.generate",
    "layout_of": "puzzles.confirmation",
    "load": "puzzles.loading",
    "render": "publish.render",
    "save": "puzzles.saving",
    "solve": "puzzles.solve",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'hexsolve' has no attribute {name!r}")
    import_module("hexsolve._notebook")
    return getattr(import_module(f"hexsolve.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
