"""The board as one page, with or without a server behind it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import offline_page, record_data, storage_key
from hexsolve.draw.web.board.findings import Verdicts, primer_data, review_data
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json, Supply
from hexsolve.support.language import speaking

if TYPE_CHECKING:
    from hexsolve.analysis.review import Review


def board_page(
    game: Game,
    title: str | None,
    style: Style,
    review: Review | None = None,
    verdicts: Verdicts | None = None,
    *,
    live: Json | None = None,
) -> str:
    """`live` is what a server tells its page, and has the key of its board."""
    title = title or game.title or ""
    with speaking(style.lang):
        data = {
            "key": live["key"] if live else board_key(game, title),
            "lang": style.lang,
            "study": study_data(game) | {"title": title},
            "primer": primer_data(),
            "live": live,
        }
        if review:
            data["review"] = review_data(review, verdicts or {})
    return offline_page("board", plain(title) or "hexsolve", data, style, live=bool(live))


def board_key(game: Game, title: str | None = None, place: str | None = None) -> str:
    """What a board's sessions are filed under: the `place` of its file, or else the game itself.

    Work that is already stored is found by this key, so it must never change.
    """
    return storage_key(place or record_data(game) | {"title": title or game.title or ""})


def study_data(game: Game) -> Json:
    record = record_data(game)
    return {
        "title": game.title or "",
        "box": box_data(game.box),
        "scoring": game.scoring,
        "assumed": game.hands_assumed,
        "start": {key: record[key] for key in ("players", "hands", "board", "turn")},
        "lines": [record["moves"]],
    }


def box_data(box: Supply) -> Json:
    return {"RWB": box.RWB, "RBW": box.RBW}
