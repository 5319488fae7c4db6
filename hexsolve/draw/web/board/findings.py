"""What the searches found, as the board takes it. web/src/board/state/data.ts has the shapes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from hexsolve.draw.web.assembly import cell_data, hexagon_data, tile_data, tiles_data
from hexsolve.game.primer import primer
from hexsolve.game.reasons import Reason
from hexsolve.game.rules import Game, Move
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.support.phrases import spoken

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import ValuedMove
    from hexsolve.analysis.review import Review, ReviewedMove

MOST_TURNING_POINTS = 3
"""The most turning points that are listed for each player."""

Verdicts = Mapping[int, Mapping[Tile, str]]
"""By the number of each mistake, what the review makes of the moves that could replace it."""


def _said(message: str, hexagons: Iterable[Hexagon]) -> Json:
    return {
        "text": spoken(message, drawn=True),
        "hexagons": [hexagon_data(hexagon) for hexagon in hexagons],
    }


def _line_data(line: Iterable[Move]) -> list[list[str]]:
    return tiles_data(move for move in line if isinstance(move, Tile))


def reason_data(reason: Reason) -> Json:
    return _said(reason.message, reason.hexagons) | {
        "idea": reason.idea,
        "cells": [cell_data(cell) for cell in reason.cells],
        "played": tiles_data(reason.played),
        "better": tiles_data(reason.better),
    }


def primer_data() -> list[Json]:
    return [
        {
            "name": idea.name,
            "title": spoken(idea.title, drawn=True),
            "text": spoken(idea.text, drawn=True),
            "share": idea.share,
            "tiles": tiles_data(idea.game.board.tiles),
            "hands": _hands_data(idea.game) if idea.hands_matter else [],
            "reason": reason_data(idea.reason),
        }
        for idea in primer()
    ]


def _hands_data(game: Game) -> list[tuple[Colour, Json]]:
    return [(colour, game.hand(colour)._asdict()) for colour in game.players]


def analysis_data(analysis: Analysis) -> Json:
    best = analysis.best or analysis.estimate
    return {
        "moves": [_advice_data(analysis, move) for move in analysis.promising],
        "depth": best.depth if best else 0,
        "sentences": [
            _said(each.message, each.hexagons)
            | {"topic": each.topic, "tiles": tiles_data(each.tiles)}
            for each in analysis.sentences
        ],
        "players": {colour: _prospects(analysis, colour) for colour in analysis.game.players},
    }


def _advice_data(analysis: Analysis, move: ValuedMove) -> Json:
    effects = next(each for each in analysis.moves if each.tile == move.tile)
    reason = analysis.reasons.get(move.tile)
    return {
        "tile": tile_data(move.tile),
        "lead": move.value.lead,
        # Under points scoring a bonus is part of the lead, and breaks no tie.
        "bonus": 0 if analysis.game.scoring == "points" else move.value.bonus,
        "exact": move.exact,
        "outcome": move.outcome,
        "chance": move.chance,
        "why": reason and reason_data(reason),
        "effects": {key: getattr(effects, key) for key in ("scores", "gives", "blocks", "allows")},
    }


def _prospects(analysis: Analysis, colour: Colour) -> Json:
    found: Json = {}
    if result := analysis.results.get(colour):
        found["result"] = {"outcome": result.result, "line": _line_data(result.line)}
    if most := analysis.max_hexagons.get(colour):
        found["max"] = {"range": [most.low, most.high], "line": _line_data(most.line)}
    if ceiling := analysis.ceiling.get(colour):
        found["ceiling"] = [ceiling.low, ceiling.high]
    return found


def review_data(review: Review, verdicts: Verdicts | None) -> Json:
    """A server sends the review once without its `verdicts`, which take longer."""
    players = review.game.players
    mistakes = {
        colour: [n for n in review.turning_points if review.moves[n - 1].colour == colour]
        for colour in review.losers_first
    }
    judged = {
        number: {",".join(tile_data(tile)): verdict for tile, verdict in tried.items()}
        for number, tried in (verdicts or {}).items()
    }
    return {
        "moves": [_move_data(move) for move in review.moves],
        "turningPoints": [n for own in mistakes.values() for n in own[:MOST_TURNING_POINTS]],
        "worst": mistakes,
        # With two players one curve tells all, as the other is its mirror image.
        "curves": {c: _curve(review, c) for c in (players if len(players) > 2 else players[:1])},
        "caveats": [spoken(caveat, drawn=True) for caveat in review.caveats],
        "key": [[mark, spoken(meaning, drawn=True)] for mark, meaning in review.key],
        "verdicts": None if verdicts is None else judged,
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


def _move_data(move: ReviewedMove) -> Json:
    return {
        "number": move.number,
        "colour": move.colour,
        "mark": move.mark,
        "outlook": spoken(move.outlook_words, drawn=True),
        "remarks": [_said(remark.message, remark.hexagons) for remark in move.remarks],
        "why": move.why and reason_data(move.why),
    }
