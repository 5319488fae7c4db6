"""What the searches found, as the board's scripts take it. types.d.ts has the shapes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexsolve.draw.web.assembly import hexagon_data, tile_data, tiles_data
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.support.phrases import spoken

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import Best, ValuedMove
    from hexsolve.analysis.remarks import Remark
    from hexsolve.analysis.review import Review, ReviewedMove
    from hexsolve.analysis.value import Valuation


def value_data(valued: Valuation | ValuedMove) -> Json:
    value = valued.value
    return {
        "lead": value.lead,
        # Under points scoring a bonus is part of the lead, and breaks no tie.
        "bonus": 0 if hasattr(value, "points") else value.bonus,
        "exact": valued.exact,
        "outcome": valued.outcome,
        "chance": valued.chance,
    }


def advice_data(found: Best) -> Json:
    moves = [{"tile": tile_data(move.tile), **value_data(move)} for move in found.moves or ()]
    return {"moves": moves, "depth": found.depth, "nodes": found.nodes}


def maxima_data(analysis: Analysis) -> Json:
    return {
        "max": {c: [found.low, found.high] for c, found in analysis.max_hexagons.items()},
        "ceiling": {c: [found.low, found.high] for c, found in analysis.ceiling.items()},
    }


def review_data(review: Review, lang: str) -> Json:
    players = review.game.players
    return {
        "moves": [_move_data(move, lang) for move in review.moves],
        "worst": review.worst,
        # With two players one curve tells all, as the other is its mirror image.
        "curves": {c: _curve(review, c) for c in (players if len(players) > 2 else players[:1])},
        "caveats": [spoken(caveat, lang, drawn=True) for caveat in review.caveats],
    }


def _curve(review: Review, colour: Colour) -> list[tuple[int, float, bool]]:
    """Of three players, a move tells only its own player's chance."""
    points = []
    for move in review.moves:
        chance, own = move.outlook.chance, move.colour == colour
        if chance is not None and (own or len(review.game.players) == 2):
            proved = move.outlook.outcome != "unknown"
            points.append((move.number, round(chance if own else 1 - chance, 3), proved))
    return points


def _move_data(move: ReviewedMove, lang: str) -> Json:
    return {
        "number": move.number,
        "colour": move.colour,
        "mark": _mark(move.mistake),
        "outlook": spoken(move.outlook_words, lang, drawn=True),
        "proved": move.outlook.outcome != "unknown",
        "chance": move.outlook.chance,
        "remarks": [_remark_data(remark, move.tile, lang) for remark in move.remarks],
    }


def _mark(mistake: Remark | None) -> str:
    """The signs of the review in the terminal."""
    if mistake is None:
        return ""
    return "??" if mistake.code == "result-changed" else "?" if mistake.proved else "?~"


def _remark_data(remark: Remark, played: Tile, lang: str) -> Json:
    """The page draws only the first few better moves, and one in the same cell teaches most."""
    return {
        "text": spoken(remark.message, lang, drawn=True),
        "proved": remark.proved,
        "hexagons": [hexagon_data(hexagon) for hexagon in remark.hexagons],
        "better": tiles_data(sorted(remark.better, key=lambda tile: tile.at != played.at)),
        "allBetter": remark.all_better,
        "instead": tiles_data(remark.instead),
    }
