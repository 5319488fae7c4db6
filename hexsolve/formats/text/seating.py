"""Who plays, and whose turn it is, where a game in the text notation says so in its own words."""

from dataclasses import dataclass, field

from hexsolve.formats.json.fields import Field, Origin
from hexsolve.formats.json.games import read_game
from hexsolve.formats.text import free_lines, phrases
from hexsolve.formats.text.free_lines import Turn
from hexsolve.formats.text.spelling import colour_named
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Json
from hexsolve.support.errors import BadFile
from hexsolve.support.limits import MAX_FAULTS
from hexsolve.support.text import quoted


@dataclass
class Clues:
    """What the free lines and the rows say besides the headings. Each is kept with its line."""

    seatings: list[Field] = field(default_factory=list)
    turns: list[tuple[Field, Turn]] = field(default_factory=list)
    """From above the moves."""
    last_turns: list[tuple[Field, Turn]] = field(default_factory=list)
    movers: list[tuple[Field, Colour | None]] = field(default_factory=list)
    """One for each tile of the record."""
    doubts: list[tuple[Field, str]] = field(default_factory=list)

    def players(self) -> tuple[Field | None, list[str]]:
        """The seats of a file without a `players` heading, and the free line that gave them."""
        lines = [
            line for line in self.seatings if free_lines.is_a_match(line.value)
        ] or self.seatings
        if not lines:
            named: list[str] = [*dict.fromkeys(colour for _, colour in self.movers if colour)]
            return None, named if len(named) > 1 else []
        seats = [[*map(colour_named, phrases.seating(line.value))] for line in lines]
        for line, others in zip(lines, seats, strict=True):
            if others != seats[0]:
                raise line.fault(
                    f"this and {lines[0].where} could each name the players; "
                    'start the one that does with "players:"'
                )
        if not free_lines.is_a_match(text := lines[0].value):
            advice = 'if it is a title, add a line such as "players: red, blue"'
            self.doubts.append((lines[0], f"{quoted(text)} is taken for the players; {advice}"))
        return lines[0], phrases.seating(text)

    def settle_turn(self, document: Json) -> None:
        """Give `document` the turn that a line such as `Blue to move and win` states."""
        for line, turn in self.turns[:MAX_FAULTS]:
            if "to_move" not in document and _is_about_the_start(line, turn, document):
                document["to_move"] = turn.colour
        if (self.turns or self.last_turns or any(c for _, c in self.movers)) and (
            game := _played(document)
        ):
            self._compare(game)

    def check_unread(self, root: Field, texts: list[str]) -> None:
        """Doubt a game whose title or comments seem to hold its scoring, moves or turn."""
        document = root.value
        if "scoring" not in document and (text := next(filter(free_lines.is_scoring, texts), None)):
            advice = 'if points decide, add the line "scoring: points"'
            self.doubts.append((root, f"{quoted(text)} is not read as a rule; {advice}"))
        if document.get("moves") or "to_move" in document:
            return
        if not document.get("board"):
            if text := next(filter(phrases.FACE_LIKE.search, texts), None):
                self.doubts.append((root, f"there are no moves: {quoted(text)} is in a comment"))
            return
        seats = [colour_named(player["colour"]) for player in document["players"]]
        others = {*seats} - {seats[len(document["board"]) % len(seats)]} if seats else ()
        for text in texts:
            if (colour := free_lines.turn_hinted(text)) and colour in others:
                advice = f'if it is {colour}\'s, add the line "to move: {colour}"'
                self.doubts.append((root, f"{quoted(text)} is not read as the turn; {advice}"))

    def _compare(self, game: Game) -> None:
        """Doubt whatever the record, as it is read, does not bear out."""
        for turns, moments in (self.turns, (game.start, game)), (self.last_turns, (game,)):
            due = [c for each in moments for c in (each.to_move, each.players[each.turn])]
            for line, turn in turns:
                if turn.colour not in due:
                    self.doubts.append(
                        (line, f"{due[0] or 'nobody'} is to move, not {turn.colour}")
                    )
        position = game.start
        for (line, colour), tile in zip(self.movers, game.laid, strict=True):
            if colour not in (None, position.to_move):
                doubt = f"this is given as {colour}'s move, but is read as {position.to_move}'s"
                advice = "check the order of the players, and that no move or pass is missing"
                self.doubts.append((line, f"{doubt}; {advice}"))
                return
            position = position.play(tile)


def _is_about_the_start(line: Field, turn: Turn, document: Json) -> bool:
    """Above a record, such a line may speak of its start or of its end. The rules often tell."""
    if turn.colour not in [colour_named(player["colour"]) for player in document["players"]]:
        return turn.alone
    if turn.at_start or not document.get("moves"):
        return True
    as_it_is = _played(document)
    if as_it_is is None or as_it_is.start.to_move == turn.colour:
        return as_it_is is None or bool(document.get("board"))
    if not _played(document | {"to_move": turn.colour}):
        return False
    if not (turn.alone or document.get("board")):
        return False  # the title of a whole record, which leads up to that position
    if as_it_is.to_move == turn.colour:
        raise line.fault(
            f"it is unclear whether {quoted(line.value)} is before the moves or after them; "
            f'write "to move: {turn.colour}" for before, or start the line with "title:" or #'
        )
    return True


def _played(document: Json) -> Game | None:
    try:
        return read_game(Field(document, Origin(None)))
    except BadFile:
        return None
