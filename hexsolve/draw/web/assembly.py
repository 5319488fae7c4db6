"""One offline file from the templates, the script, the drawings and the data."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Literal

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Item
from hexsolve.draw.picture.svg import items_svg
from hexsolve.draw.picture.trays import RED_ON_TOP
from hexsolve.draw.style import Inks, Style
from hexsolve.draw.web.pieces import pieces
from hexsolve.game.hexes import STEPS, Cell
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, COVERS, FACES_OF, LETTER, Hexagon, Json, Tile
from hexsolve.support.language import SINGULAR, page_catalogue, vocabulary
from hexsolve.support.phrases import phrase, spoken

_FOLDER = Path(__file__).parent
_SLOT = re.compile(r"\{\{(?:(\w+):)?([\w.-]+)\}\}")
SHARED_SCRIPTS = ("rules", "common", "drag", "table")
TABLES = {
    "steps": STEPS,
    "facesOf": FACES_OF,
    "covers": COVERS,
    "letter": LETTER,
    "upright": RED_ON_TOP,
    "cellWidth": art.CELL_WIDTH,
    "rowHeight": art.ROW_HEIGHT,
}


def cell_data(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def tile_data(tile: Tile) -> list[str]:
    return [cell_data(tile.at), tile.face]


def tiles_data(tiles: Iterable[Tile]) -> list[list[str]]:
    return [tile_data(tile) for tile in tiles]


def hexagon_data(hexagon: Hexagon) -> Json:
    return {"colour": hexagon.colour, "cells": [cell_data(cell) for cell in hexagon.cells]}


def record_data(game: Game) -> Json:
    start = game.start
    return {
        "players": game.players,
        "hands": [hand._asdict() for hand in start.hands],
        "board": tiles_data(start.board.tiles),
        "turn": start.turn,
        "moves": tiles_data(game.laid),
    }


def storage_key(content: object) -> str:
    """What a browser files progress under: it changes with the content, and with nothing else."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]


def assemble(
    page: str,
    scripts: Sequence[str],
    title: str,
    data: Json,
    style: Style,
    *,
    live: bool = False,
    drawings: Mapping[str, Sequence[Item]] | None = None,
    **markup: str,
) -> str:
    """`page` names a .html, a .css and a .js file. Only a `live` page may call its server.

    `drawings` join those that every page has. Slots are filled in one pass, so nothing that fills
    one is ever read as a template.
    """
    common = {"tables": TABLES, "words": vocabulary(style.lang), "singular": SINGULAR[style.lang]}
    slots = markup | {
        "page": Path(page).name,
        "connect": "'self'" if live else "'none'",
        "lang": style.lang,
        "title": escape(title),
        "style": _variables(style.inks) + _source("page.css") + _source(f"{page}.css"),
        "art": "\n".join(
            f'<g id="art-{name}">{items_svg(items)}</g>'
            for name, items in {**pieces(style.inks), **(drawings or {})}.items()
        ),
        # With no "<" in it, no text can close the script element or open a comment.
        "data": json.dumps(common | data, separators=(",", ":")).replace("<", "\\u003c"),
        "script": "\n".join(_source(f"{name}.js") for name in (*SHARED_SCRIPTS, *scripts, page)),
    }

    def fill(slot: re.Match[str]) -> str:
        match slot.groups():
            case ("say", key):
                return escape(style.say(key))
            case ("icon", name):
                return f'<svg class="icon" aria-hidden="true"><use href="#i-{name}"/></svg>'
            case ("include", name):
                return _SLOT.sub(fill, _source(f"{name}.html"))
            case (None, "body"):
                return _SLOT.sub(fill, _source(f"{page}.html"))
        return slots[slot[2]]

    return _SLOT.sub(fill, _source("page.html"))


def _source(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _variables(inks: Inks) -> str:
    names = ("text", "quiet", "faint", "grid", "empty", "alarm", "remedy", "glow")
    paints = {name: getattr(inks, name) for name in names} | {c: inks.line(c) for c in COLOURS}
    return ":root {" + "".join(f" --{name}: {paint};" for name, paint in paints.items()) + " }\n"


def offline_page(
    page: Literal["puzzle", "board"],
    title: str,
    data: Json,
    style: Style,
    *,
    live: bool = False,
    drawings: Mapping[str, Sequence[Item]] | None = None,
) -> str:
    """The HTML of a page, whose script is given `data`. Only a `live` page may call its server.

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
