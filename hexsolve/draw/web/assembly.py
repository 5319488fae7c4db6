"""One offline file from the template, a page's bundle, the drawings and the data.

Its content security policy forbids every request, but for those of a live board to its server.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Literal

from hexsolve.draw.picture.scene import Item
from hexsolve.draw.picture.svg import items_svg
from hexsolve.draw.style import Style
from hexsolve.draw.web.pieces import pieces
from hexsolve.game.hexes import Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.support.language import page_catalogue
from hexsolve.support.phrases import phrase, spoken

_FOLDER = Path(__file__).parent


def cell_data(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def tile_data(tile: Tile) -> list[str]:
    return [cell_data(tile.at), tile.face]


def tiles_data(tiles: Iterable[Tile]) -> list[list[str]]:
    return [tile_data(tile) for tile in tiles]


def hexagon_data(hexagon: Hexagon) -> Json:
    return {"colour": hexagon.colour, "cells": [cell_data(cell) for cell in hexagon.cells]}


def record_data(game: Game) -> Json:
    """Return a game as a page reads it. Storage keys are made from this, so it may not change."""
    start = game.start
    return {
        "players": game.players,
        "hands": [hand._asdict() for hand in start.hands],
        "board": tiles_data(start.board.tiles),
        "turn": start.turn,
        "moves": tiles_data(game.laid),
    }


def storage_key(content: object) -> str:
    """Return a key to store work under. It changes with `content`, and with nothing else."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def _source(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def offline_page(
    page: Literal["puzzle", "board"],
    title: str,
    data: Json,
    style: Style,
    *,
    live: bool = False,
    drawings: Mapping[str, Sequence[Item]] | None = None,
) -> str:
    """Return the HTML of a page, whose script is given `data`. A `live` one may call its server.

    `drawings` join the pieces that every page has.
    """
    too_old = phrase(
        "This page cannot run here. Open it in a web browser with JavaScript switched on, such as "
        "Safari, Firefox, Chrome or Edge, in a version from 2023 or later."
    )
    everything = {"catalogue": page_catalogue(style.lang)} | data
    return Template(_source("template.html")).substitute(
        page=page,
        lang=style.lang,
        inks=style.inks.name,
        connect="'self'" if live else "'none'",
        title=escape(title),
        too_old=escape(spoken(too_old, style.lang)),
        style=_source(f"{page}/bundle.css"),
        script=_source(f"{page}/bundle.js"),
        art="\n".join(
            f'<g id="art-{name}">{items_svg(items)}</g>'
            for name, items in {**pieces(style.inks), **(drawings or {})}.items()
        ),
        # With no "<" in it, no text can close the script element or open a comment.
        data=json.dumps(everything, separators=(",", ":")).replace("<", "\\u003c"),
    )
