"""Write the JSON Schemas in hexsolve/formats/schemas/ from the game's tables and the limits.

Each schema stands alone, so that any editor can use it, and repeats the parts that it shares.
"""

from collections.abc import Iterable
from pathlib import Path

from hexsolve.formats import schemas
from hexsolve.formats.fields import ANNOTATIONS
from hexsolve.formats.writing import dumps, write_atomic
from hexsolve.game.puzzles import ANSWERS_FORMAT, DIFFICULTIES, PACK_FORMAT
from hexsolve.game.rules import GAME_FORMAT, PASS
from hexsolve.game.tiles import COLOURS, FACES, KINDS, PATTERNS, Json
from hexsolve.support import limits

FOLDER = Path(schemas.__file__).parent
ANNOTATION = "^(_.*|" + "|".join(ANNOTATIONS).replace("$", r"\$") + ")$"
TEXT = {"type": "string", "maxLength": limits.MAX_TEXT}


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def whole(low: int, high: int) -> Json:
    return {"type": "integer", "minimum": low, "maximum": high}


def listed(item: Json, least: int = 0, most: int | None = None) -> Json:
    bounds = {"minItems": least, "maxItems": most}
    return {"type": "array", "items": item} | {key: n for key, n in bounds.items() if n}


def record(about: str, required: Iterable[str], /, **properties: Json) -> Json:
    return {
        "description": about,
        "type": "object",
        "properties": properties,
        "required": list(required),
        "patternProperties": {ANNOTATION: {}},
        "additionalProperties": False,
    }


def puzzle(kind: str, about: str, required: list[str], **given: Json) -> Json:
    return record(
        about,
        ["kind", *required],
        id=TEXT,
        kind={"const": kind},
        difficulty={"enum": list(DIFFICULTIES)},
        title=TEXT,
        note=TEXT,
        **given,
        solution=ref("tiles"),
    )


COUNT = whole(0, limits.MAX_TILES)
CELL = {"description": "Axial coordinates [q, r]: q grows east and r grows south-east."} | listed(
    whole(-limits.MAX_COORDINATE, limits.MAX_COORDINATE), 2, 2
)
FACE = {"description": "Six side colours, clockwise from the north-east.", "enum": list(FACES)}

GAME_PARTS = {
    "colour": {"enum": list(COLOURS)},
    "cell": CELL,
    "tile": record("A face in a cell.", ["at", "face"], at=ref("cell"), face=FACE),
    "tiles": listed(ref("tile"), most=limits.MAX_TILES),
    "player": record(
        "A seat. Give every player a hand, or none.",
        ["colour"],
        colour=ref("colour"),
        hand=record("Tiles held before the moves.", [], RWB=COUNT, RBW=COUNT, solid=whole(0, 1)),
    ),
    "game": record(
        "A position, a record of moves, or a position and the moves made from it.",
        ["players"],
        format={"const": GAME_FORMAT},
        title=TEXT,
        box=record("Multicolour tiles in the box.", [], **dict.fromkeys(PATTERNS, COUNT)),
        players=listed(ref("player"), 2, len(COLOURS)),
        board=ref("tiles"),
        to_move=ref("colour"),
        moves=listed({"oneOf": [ref("tile"), {"const": PASS}]}),
    ),
}

PUZZLES = {
    "complete": puzzle(
        "complete",
        "Lay the whole tray so as to reach the goal.",
        ["board", "tray", "goal"],
        board=ref("tiles"),
        tray=ref("tray"),
        goal=record(
            "How many new hexagons to make.",
            ["colour", "hexagons"],
            colour={"enum": [*COLOURS, "any"]},
            hexagons=whole(0, limits.MAX_HEXAGONS),
        ),
    ),
    "fill": puzzle(
        "fill",
        "Fill the empty cells from the tray so as to complete every mark.",
        ["cells", "tray"],
        board=ref("tiles"),
        cells=listed(ref("cell"), 1, limits.MAX_TRAY),
        tray=ref("tray"),
        marks=listed(ref("hexagon")),
    ),
    "block": puzzle(
        "block", "Block the threat.", ["game", "threat"], game=ref("game"), threat=ref("hexagon")
    ),
    "duel": puzzle("duel", "Find the only move that wins.", ["game"], game=ref("game")),
}

PACK_PARTS = {
    **GAME_PARTS,
    "hexagon": record(
        "Three cells that meet at a corner, and a colour.",
        ["colour", "cells"],
        colour=ref("colour"),
        cells=listed(ref("cell"), 3, 3),
    ),
    "tray": record("Tiles to lay.", [], **dict.fromkeys(KINDS, whole(0, limits.MAX_TRAY))),
    **PUZZLES,
    "puzzle": {"oneOf": [ref(kind) for kind in PUZZLES]},
    "pack": record(
        "Puzzles in order.",
        ["puzzles"],
        format={"const": PACK_FORMAT},
        title=TEXT,
        generator=record(
            "What made the pack.",
            [],
            version=TEXT,
            grader={"type": "integer"},
            seed={"type": "integer"},
        ),
        puzzles=listed(ref("puzzle")),
    ),
}

ANSWERS_PARTS = {
    "cell": CELL,
    "tile": record("The checker judges the face.", ["at", "face"], at=ref("cell"), face=TEXT),
    "answer": record(
        "The tiles laid for one puzzle.",
        ["id", "tiles"],
        id=TEXT,
        tiles=listed(ref("tile"), most=limits.MAX_TILES),
    ),
    "answers": record(
        "Answers to the puzzles of a pack.",
        ["answers"],
        format={"const": ANSWERS_FORMAT},
        title=TEXT,
        answers=listed(ref("answer")),
    ),
}


def schema(title: str, root: Json, parts: Json) -> Json:
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, "title": title, **root, "$defs": parts}


SCHEMAS = {
    "game": schema(GAME_FORMAT, ref("game"), GAME_PARTS),
    "pack": schema(PACK_FORMAT, {"oneOf": [ref("pack"), ref("puzzle")]}, PACK_PARTS),
    "answers": schema(ANSWERS_FORMAT, ref("answers"), ANSWERS_PARTS),
}

if __name__ == "__main__":
    for name, document in SCHEMAS.items():
        write_atomic(FOLDER / f"{name}.schema.json", dumps(document))
