"""The board as one page, with or without a server behind it."""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING

from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import assemble, record_data, storage_key
from hexsolve.draw.web.board.findings import review_data
from hexsolve.game.rules import GAME_FORMAT, Game
from hexsolve.game.tiles import BOX, COLOURS, Json, Supply

if TYPE_CHECKING:
    from hexsolve.analysis.review import Review

_SCRIPTS = (
    *("replay", "study", "gamefile", "drafts", "state", "engine"),
    *("widgets", "marks", "laying", "view", "moves"),
    *("play", "analysis", "review", "remarks", "retry", "graph", "setup", "saving", "menu"),
)


def board_page(
    game: Game,
    title: str | None,
    style: Style,
    review: Review | None = None,
    *,
    live: Json | None = None,
    place: str | None = None,
) -> str:
    """`live` is what a server tells its page. Unsaved work is filed under `place`, or else under
    the game itself, by the same key as the game page of 0.1.0 used."""
    title = title or game.title or ""
    record = record_data(game)
    offered = {"play": live, "analysis": True, "review": live or review, "setup": True}
    data = {
        "key": storage_key(place or record | {"title": title}),
        "format": GAME_FORMAT,
        "study": {
            "title": title,
            "box": _box_data(game.box),
            "scoring": game.scoring,
            "assumed": game.guessed_from is not None,
            "start": {key: record[key] for key in ("players", "hands", "board", "turn")},
            "lines": [record["moves"]],
        },
        "usualBox": _box_data(BOX),
        "seatings": [seats for count in (2, 3) for seats in permutations(COLOURS, count)],
        "modes": [mode for mode, there in offered.items() if there],
        "mode": "review" if review else "play" if live and not game.board else "analysis",
    }
    if review:
        data["review"] = review_data(review, style.lang)
    if live:
        data["live"] = live
    scripts = ["tray", *(f"board/{name}" for name in _SCRIPTS)]
    heading = plain(title) or style.say("board.untitled")
    return assemble("board/board", scripts, heading, data, style, live=bool(live))


def _box_data(box: Supply) -> Json:
    return {"RWB": box.RWB, "RBW": box.RBW}
