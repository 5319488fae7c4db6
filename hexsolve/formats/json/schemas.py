"""The JSON Schemas of the files in their clean form, from the game's tables and the limits.

Each schema stands alone, so that any editor can use it, and repeats the parts that it shares.
"""

from collections.abc import Iterable

from hexsolve.formats.json.fields import ANNOTATIONS
from hexsolve.formats.packs.packs import Form, Forms
from hexsolve.game.answers import ANSWERS_FORMAT
from hexsolve.game.puzzles import DIFFICULTIES, PACK_FORMAT
from hexsolve.game.rules import GAME_FORMAT, PASS, SCORINGS
from hexsolve.game.tiles import COLOURS, FACES, KINDS, PATTERNS, Json
from hexsolve.support import limits
from hexsolve.support.language import LANGUAGES

ANNOTATION = "^(_.*|" + "|".join(ANNOTATIONS).replace("$", r"\$") + ")$"
TEXT = {"type": "string", "maxLength": limits.MAX_TEXT}


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def whole(low: int, high: int) -> Json:
    return {"type": "integer", "minimum": low, "maximum": high}


def array(item: Json, least: int = 0, most: int | None = None) -> Json:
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


COUNT = whole(0, limits.MAX_TILES)
CELL = {"description": "Axial coordinates [q, r]: q grows east and r grows south-east."} | array(
    whole(-limits.MAX_COORDINATE, limits.MAX_COORDINATE), 2, 2
)
FACE = {"description": "Six side colours, clockwise from the north-east.", "enum": list(FACES)}

GAME_PARTS = {
    "colour": {"enum": list(COLOURS)},
    "cell": CELL,
    "tile": record("A face in a cell.", ["at", "face"], at=ref("cell"), face=FACE),
    "tiles": array(ref("tile"), most=limits.MAX_TILES),
    "player": record(
        "A seat. Give every player a hand, or none; of two players, one is enough.",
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
        scoring={"enum": list(SCORINGS)},
        hands_assumed={"description": "Whether the hands are only a guess.", "type": "boolean"},
        players=array(ref("player"), 2, len(COLOURS)),
        board=ref("tiles"),
        to_move=ref("colour"),
        result=TEXT,
        moves=array({"oneOf": [ref("tile"), {"const": PASS}]}),
    ),
}

PUZZLE_PARTS = {
    "hexagon": record(
        "Three cells that meet at a corner, and a colour.",
        ["colour", "cells"],
        colour=ref("colour"),
        cells=array(ref("cell"), 3, 3),
    ),
    "tray": record("Tiles to lay.", [], **dict.fromkeys(KINDS, whole(0, limits.MAX_TRAY))),
}
PACK = record(
    "Puzzles in order.",
    ["puzzles"],
    format={"const": PACK_FORMAT},
    title=TEXT,
    language={"enum": list(LANGUAGES)},
    generator=record(
        "What made the pack.",
        [],
        version=TEXT,
        grader={"type": "integer"},
        seed={"type": "integer"},
    ),
    puzzles=array(ref("puzzle")),
)

ANSWERS_PARTS = {
    "cell": CELL,
    "tile": record(
        "The checker judges the face, and a label such as C4 in place of a cell.",
        ["at", "face"],
        at={"oneOf": [ref("cell"), TEXT]},
        face=TEXT,
    ),
    "answer": record(
        "The tiles laid for one puzzle.",
        ["id", "tiles"],
        id=TEXT,
        tiles=array(ref("tile"), most=limits.MAX_TILES),
        hints={"description": "How many hints were taken."} | whole(0, limits.MAX_COUNT),
    ),
    "answers": record(
        "Answers to the puzzles of a pack.",
        ["answers"],
        format={"const": ANSWERS_FORMAT},
        title=TEXT,
        name={"description": "Whose answers they are."},
        pupil={"description": "A key that tells two pupils of one name apart."} | TEXT,
        pack={"description": "The key of the pack that was answered."} | TEXT,
        saved={"description": "When they were handed in.", "format": "date-time"} | TEXT,
        answers=array(ref("answer")),
    ),
}


def _puzzle(kind: str, form: Form) -> Json:
    return record(
        form.about,
        ["kind", *(name for name, key in form.keys.items() if key.required)],
        id=TEXT,
        kind={"const": kind},
        difficulty={"enum": list(DIFFICULTIES)},
        rating={"description": "Higher is harder.", "type": "number"},
        title=TEXT,
        note=TEXT,
        idea={"description": "The technique of the step that unlocks it."} | TEXT,
        **{name: key.schema for name, key in form.keys.items()},
        solution=ref("tiles"),
    )


def schema(name: str, forms: Forms) -> Json:
    """The schema of a `game`, a `pack` or `answers`."""
    puzzles = {kind: _puzzle(kind, form) for kind, form in forms.items()}
    puzzles |= {"puzzle": {"oneOf": list(map(ref, forms))}, "pack": PACK}
    title, parts = {
        "game": (GAME_FORMAT, GAME_PARTS),
        "pack": (PACK_FORMAT, GAME_PARTS | PUZZLE_PARTS | puzzles),
        "answers": (ANSWERS_FORMAT, ANSWERS_PARTS),
    }[name]
    root = {"oneOf": [ref("pack"), ref("puzzle")]} if name == "pack" else ref(name)
    draft = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": draft, "title": title, **root, "$defs": parts}
