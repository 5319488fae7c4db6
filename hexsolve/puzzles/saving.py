"""Writing a value to a file, once it is known that `load` would read it back."""

from hexsolve.formats.files.places import PathLike
from hexsolve.formats.files.writing import write_document
from hexsolve.formats.reading import Document
from hexsolve.game.answers import Answers
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.rules import Game
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.arguments import file_name, wrong
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.phrases import phrase


def save(value: Game | Pack | Puzzle | Answers, path: PathLike) -> None:
    """Write `value` as JSON, or as JSON lines or text if `path` ends in `.jsonl` or `.txt`."""
    name = file_name("the path", path)
    if not hasattr(type(value), "to_json"):  # a result has one too, and is saved as its report
        raise wrong("the value", value, phrase("a game, a pack or answers"))
    document = value.to_json()
    if isinstance(value, Game | Pack | Puzzle | Answers):
        try:
            Document(document).value(PUZZLE_KINDS)
        except BadFile as fault:
            message = phrase(
                "not written, as it could not be read back: {cause}", cause=fault.message
            )
            raise BadRequest(message, name, fault.where) from None
    write_document(document, name)
