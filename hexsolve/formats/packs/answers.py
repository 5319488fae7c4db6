"""Files of answers. A face or a label that does not exist is for the marking to report."""

from dataclasses import replace
from datetime import UTC, datetime

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Readers
from hexsolve.game.answers import ANSWERS_FORMAT, Answer, Answers, LabelledTile
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_COUNT, MAX_TILES
from hexsolve.support.phrases import phrase


def offered(field: Field) -> Answer:
    """The tiles of one answer, each with its place in the file."""
    read = field.each(phrase("tiles"), lambda one: (parts.offered_tile(one), one.where), MAX_TILES)
    found = sorted(read, key=lambda pair: isinstance(pair[0], LabelledTile))
    tiles = tuple(tile for tile, _ in found if isinstance(tile, Tile))
    labelled = tuple(tile for tile, _ in found if isinstance(tile, LabelledTile))
    return Answer("", tiles, labelled=labelled, places=tuple(where for _, where in found))


def _answer(field: Field) -> Answer:
    readers: Readers = {
        "id": Field.text,
        "tiles": offered,
        "hints": lambda hints: hints.integer(0, MAX_COUNT),
    }
    found = field.record(phrase("an answer"), readers, ["id", "tiles"])
    answer: Answer = found.pop("tiles")
    return replace(answer, **found)


def _name(field: Field) -> str | None:
    """A name that is not text is a remark, as it is anywhere else in a file."""
    try:
        return field.text()
    except BadFile:
        field.origin.annotations.append(((), "name", field.value))
        return None


def _moment(field: Field) -> datetime:
    """A time that states no zone is taken as UTC, so that it means the same on every machine."""
    try:
        moment = datetime.fromisoformat(field.text())
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise field.unexpected(phrase("a time such as 2026-03-14T09:30:00Z")) from None


def read_answers(field: Field) -> Answers:
    readers: Readers = {
        "format": lambda name: parts.format_reader(name, ANSWERS_FORMAT),
        "title": Field.text,
        "name": _name,
        "pupil": Field.text,
        "pack": Field.text,
        "saved": _moment,
        "answers": lambda items: items.each(phrase("answers"), _answer, None),
    }
    found = field.record(phrase("a file of answers"), readers, ["answers"])
    found.pop("format", None)
    return Answers(**found)
