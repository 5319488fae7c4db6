"""The page for recording a game, and the page that shows its review."""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING

from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import assemble, hexagon_data, record_data, storage_key, tiles_data
from hexsolve.game.dealing import dealt
from hexsolve.game.hexes import cell_name
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, Json

if TYPE_CHECKING:
    from hexsolve.analysis.remarks import Remark
    from hexsolve.analysis.review import Review, ReviewedMove


def game_page(game: Game, title: str | None, style: Style) -> str:
    record = record_data(game) | {"title": title or ""}
    seatings = [seats for count in (2, 3) for seats in permutations(COLOURS, count)]
    data = {
        "key": storage_key(record),
        "record": record,
        "header": {key: value for key, value in game.to_json().items() if key in ("format", "box")},
        "box": game.box._asdict(),
        "deals": {
            ",".join(seats): record_data(Game(seats, dealt(seats, game.box))) for seats in seatings
        },
    }
    heading = plain(title or "") or style.say("game")
    return assemble("game", ["tray", "record"], heading, data, style)


def review_page(review: Review, title: str | None, style: Style) -> str:
    """With two players one line tells all, as the other is its mirror image."""
    game = review.game
    plotted = game.players if len(game.players) > 2 else game.players[:1]
    start = {colour: game.start.score(colour).hexagons for colour in game.players}
    leads = {c: start[c] - max(start[rival] for rival in game.rivals(c)) for c in plotted}
    first, second = (style.say(f"player.{colour}") for colour in game.players[:2])
    caveats = {"three": len(game.players) > 2, "timed_out": review.timed_out}
    data = {
        "record": record_data(game),
        "moves": [_move_data(move, style) for move in review.moves],
        "leads": {
            c: [
                leads[c],
                *(move.lead[c] for move in review.moves),
            ]
            for c in plotted
        },
        "caveats": " ".join(style.say(f"review.{key}") for key, holds in caveats.items() if holds),
        "plotTitle": style.say("review.plot", n=len(plotted), player=first, rival=second),
    }
    return assemble("review", ["record"], plain(title or "") or style.say("review"), data, style)


def _move_data(move: ReviewedMove, style: Style) -> Json:
    player = style.say(f"player.{move.colour}")
    heading = style.say("review.move", n=move.number, player=player, at=cell_name(move.tile.at))
    outlook = None
    if move.outlook.outcome != "unknown":
        text = style.say(f"review.outlook.{move.outlook.outcome}", player=player)
        outlook = {"text": text, "proved": True}
    remarks = [_remark_data(remark, player, style) for remark in move.remarks]
    return {"heading": heading, "remarks": remarks, "outlook": outlook}


def _remark_data(remark: Remark, player: str, style: Style) -> Json:
    before, after = (
        style.say(f"outcome.{outcome or 'unknown'}") for outcome in (remark.before, remark.after)
    )
    count = remark.cost or len(remark.hexagons)
    code: str = remark.code
    if code == "lost-ground":
        code = "seems-lost" if not remark.proved else code if remark.cost else "lost-bonus"
    text = style.say(f"review.{code}", player=player, n=count, before=before, after=after)
    return {
        "text": text + f" {style.say('review.excused')}" * remark.excused,
        "proved": remark.proved,
        "hexagons": [hexagon_data(hexagon) for hexagon in remark.hexagons],
        "better": tiles_data(remark.better),
    }
