"""What the statements of a typed game add up to. Whatever they say twice has to agree."""

import re
from collections.abc import Sequence

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, Origin, read_all
from hexsolve.formats.json.games import read_game, read_players
from hexsolve.formats.text import grammar
from hexsolve.formats.text.grammar import COLOUR, MOVE_LIKE, Statement, uncommented
from hexsolve.formats.text.spelling import colour_named, folded
from hexsolve.formats.text.typed import Typed, neither
from hexsolve.game.rules import Game, StatedResult
from hexsolve.game.tiles import Colour, Json
from hexsolve.game.wording import player_name
from hexsolve.support.errors import BadFile, HexsolveError
from hexsolve.support.limits import MAX_FAULTS
from hexsolve.support.phrases import phrase
from hexsolve.support.text import quoted

_BETWEEN_PLAYERS = ("v", "vs", "versus", "and", "against", "contre", "et")
_COUNT = re.compile(r"\b(?:rwb|rbw)\W*\d|\d\W*(?:rwb|rbw)\b")
_OF_A_TURN = re.compile(r"\b(?:mov|play|turn|start|first|next|trait|tour\b|jou|commenc)")
_OF_SCORING = re.compile(r"\b(?:scoring|d[eé]compte)\b.*\bpoints\b|\bpoints scoring\b")


def _colours(text: str) -> list[Colour]:
    return [colour for word in re.findall(COLOUR, folded(text)) if (colour := colour_named(word))]


def _counts(said: Statement) -> Json:
    """`RWB 12, RBW 11, solid 1`, or with each number before its word."""
    tokens = re.findall(r"[^\W\d]+|[-+]?[0-9.]+", folded(said.text))
    numbers, names = sorted([tokens[::2], tokens[1::2]], key=lambda half: "".join(half).isalpha())
    if len(numbers) != len(set(names)) or not all(map(str.isalpha, names)):
        example = phrase("counts such as RWB 12, RBW 11, each once")
        raise said.line.at(value=said.text).unexpected(example)
    return dict(zip(names, numbers, strict=True))


def _result(text: str, seats: Sequence[Colour]) -> StatedResult:
    """By itself, `1-0` may be a score or a win as in chess. Either way the first seat has won."""
    said = folded(text)
    won, score = grammar.WINNER.search(said), grammar.SCORE.search(said)
    winner = colour_named(won[1] or won[2]) if won else None
    if grammar.DRAW.search(said):
        return StatedResult(text, "draw", None)
    if score and score[0] in ("1-0", "0-1"):
        return StatedResult(text, winner or seats[score[0] == "0-1"], None)
    numbers = tuple(map(int, re.findall(r"\d{1,4}", score[0] if score else said)))
    return StatedResult(text, winner, numbers if len(numbers) == len(seats) else None)


class TypedGame(Typed):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self._list = "moves"
        self._last_number = 0
        self._due: int | None = 1
        """The highest number that the next line can have without a gap."""
        self._hands: dict[Colour | None, Statement] = {}
        self._matches: list[Statement] = []
        self._movers: list[Statement] = []
        """The line of each tile of the record."""
        self._turns: list[tuple[Statement, bool]] = []
        """The lines that say who is to move, and whether each stands above the record."""
        self._results: list[str] = []
        self._blamed = self.root
        """Where the players may have been meant, should no line name them."""

    @property
    def _tiles(self) -> list[Json | str]:
        return [*self.document.get("board", ()), *self.document.get("moves", ())]

    def read(self, statements: Sequence[Statement]) -> Field:
        read_all(statements, self._take)
        seats = self._seat_players()
        self.finish(self._tiles)
        if "format" not in self.document:  # what hexsolve wrote has that, and means what it says
            self._check_remarks(seats)
        for said, is_above in self._turns[:MAX_FAULTS]:
            self._settle_turn(said, is_above)
        if any(said.colour for said in self._movers):
            self._check_movers()
        self.root.origin.results = tuple(_result(text, seats) for text in self._results)
        return self.root

    def _take(self, said: Statement) -> None:
        if said.kind in ("format", "title", "players") and said.kind in self.document:
            self._check_one_game(said)
        match said.kind:
            case "note":
                self.note(said.note)
            case "move" if said.moves or (said.text and not grammar.RESULT.search(said.text)):
                self._move(said)
            case "move" | "words":
                self._words(said)
            case "board" | "moves":
                self._due = None if self._tiles or said.kind == "board" else 1
                self._list, self._last_number = said.kind, 0
                self.put(said, [])
                self.begin_list()
            case "hand":
                if (first := self._hands.setdefault(said.colour, said)) is not said:
                    message = phrase("this hand is repeated: see {line}", line=first.line.where)
                    raise said.line.fault(message)
                self.comments.append(said.note)
            case "players":
                words = re.findall(r"[^\W_]+", folded(said.text))
                self.put(said, [word for word in words if word not in _BETWEEN_PLAYERS])
            case "box":
                self.put(said, _counts(said))
            case "hands_assumed":
                self.put(said, said.line.at(value=said.text).flag())
            case "scoring":
                self.put(said, re.sub("^(?:by|on|aux?) ", "", folded(said.text)))
            case "format" | "title" | "to_move":
                self.put(said, said.text)
            case _:  # a heading of answers, such as `Puzzle 3` above a position
                text = said.text if said.in_row else said.line.value.strip()
                is_title = self.untitled and said.kind == "puzzle" and not said.in_row
                (self.preamble if is_title else self.comments).append(text)

    def _check_one_game(self, said: Statement) -> None:
        if self._tiles:
            raise said.line.fault(phrase("a second game starts here; give each a file of its own"))

    def _move(self, said: Statement) -> None:
        if said.text or len(said.moves) != 1:
            raise self._not_a_move(said)
        self._count(said)
        self.lines.setdefault((self._list,), said.line.origin.line or 0)
        self.add(said, said.moves[0], self.document.setdefault(self._list, []), self._list)
        self.note(said.note)
        if self._list == "moves" and isinstance(said.moves[0], dict):
            self._movers.append(said)

    def _count(self, said: Statement) -> None:
        number, last, due = said.number, self._last_number, self._due
        self._last_number = number or last
        self._due = number + 1 if number is not None else due and due + 1
        if number is None:
            return
        if number == 1 < last:
            self._check_one_game(said)
        if self._list == "board" and self.document["board"] and not last:
            message = phrase('numbered moves after a board need the line "moves:" above them')
        elif number < last:
            message = phrase(
                "move {n} comes after move {last}; put them in order", n=number, last=last
            )
        elif due and number > due:
            message = phrase("move {n} is missing; add it, or renumber the moves", n=due)
        else:
            return
        raise said.line.fault(message)

    def _words(self, said: Statement) -> None:
        text = said.text
        words, is_title = folded(uncommented(text)[0]), self.untitled
        self.comments.append(said.note)
        if _COUNT.search(words):
            example = (
                "red hand: RWB 12, RBW 11, solid 1" if _colours(words) else "box: RWB 24, RBW 24"
            )
            raise said.line.fault(phrase('write this as a heading, such as "{line}"', line=example))
        if MOVE_LIKE.search(words):
            raise self._not_a_move(said)
        if grammar.MATCH.fullmatch(words):
            if self._matches or "players" in self.document:
                self._check_one_game(said)
            self._matches.append(said)
        elif turn := grammar.TURN.search(words):
            self._turns.append((said, not self.document.get("moves")))
            is_title = is_title and turn[0] != words.rstrip(".!")
        elif grammar.RESULT.search(words) and (not is_title or grammar.LABELLED.match(words)):
            self._results.append(text)
        elif words:
            self.check_no_heading(said)
            self._blamed = said.line if len(_colours(words)) > 1 else self._blamed
            if not (is_title or grammar.LABELLED.match(words)):
                raise self._not_a_move(said)
        if text:
            (self.preamble if is_title else self.comments).append(text)

    def _not_a_move(self, said: Statement) -> BadFile:
        message = phrase(
            "{text} is not a move; write one a line, as a cell and a face such as 2,-1 RRWWBB. "
            'Start a comment with #, and a title with "title:"',
            text=quoted(said.line.value.strip()),
        )
        return said.line.fault(message)

    def _seat_players(self) -> Sequence[Colour]:
        """The players are those of their heading, else of `red vs blue`, else the movers."""
        if "players" not in self.document:
            seatings = {tuple(_colours(uncommented(said.text)[0])) for said in self._matches}
            movers = [*dict.fromkeys(said.colour for said in self._movers if said.colour)]
            if len(seatings) > 1 or not (seatings or len(movers) > 1):
                message = phrase('say who plays, in a line such as "players: red, blue"')
                raise self._blamed.fault(message if self.lines or seatings else neither())
            self.document["players"] = [*seatings.pop()] if seatings else movers
            for said in self._matches:
                (self.preamble if said.text in self.preamble else self.comments).remove(said.text)
        seats = read_players(self.root.at("players", value=self.document["players"]))[0]
        players: list[Json] = [{"colour": colour} for colour in seats]
        self.document["players"] = players
        for owner, said in self._hands.items():
            if owner not in seats:
                raise said.line.fault(phrase("this hand is that of none of the players"))
            players[seats.index(owner)]["hand"] = _counts(said)
            self.mark(said.line, "players", seats.index(owner), "hand")
        return seats

    def _check_remarks(self, seats: Sequence[Colour]) -> None:
        """Refuse a title or a comment that may be meant as the scoring, the moves or the turn."""
        document = self.document
        board = document.get("board", ())
        turn_is_assumed = board and not (
            document.get("moves") or self._turns or "to_move" in document
        )
        for text in (document.get("title", ""), *document.get("comment", "").split("\n")):
            others = {*_colours(text)} - {seats[len(board) % len(seats)]}
            if "scoring" not in document and _OF_SCORING.search(folded(text)):
                heading = "scoring: points"
            elif turn_is_assumed and others and _OF_A_TURN.search(folded(text)):
                heading = f"to move: {min(others)}"
            elif not self._tiles and grammar.is_whole_move(text):
                message = phrase("there are no moves, as {text} is in a comment", text=quoted(text))
                raise self.root.fault(message)
            else:
                continue
            message = phrase(
                '{text} is only a title or a comment; settle it by a line such as "{heading}"',
                text=quoted(text),
                heading=heading,
            )
            raise self.root.fault(message)

    def _settle_turn(self, said: Statement, is_above: bool) -> None:
        """Follow a line such as `Blue to move`.

        Above a record, it may speak of the start or of the end. The rules often tell which.
        """
        turn = grammar.TURN.search(folded(said.text))
        assert turn
        colour, as_it_is = _colours(turn[0])[0], self._played()
        may_be_the_end = not is_above or (self.document.get("moves") and not turn["start"])
        fits_the_end = bool(may_be_the_end and as_it_is and _is_due(colour, as_it_is))
        fits_the_start = bool(is_above and as_it_is and _is_due(colour, as_it_is.start))
        if is_above and "to_move" not in self.document:
            if fits_the_end and not fits_the_start and self._played(to_move=colour):
                message = phrase(
                    "it is unclear whether this is before the moves or after them; write "
                    '"to move: {colour}" for before, or start the line with "title:" or #',
                    colour=colour,
                )
                raise said.line.fault(message)
            if fits_the_start or not fits_the_end:
                self.document["to_move"] = colour
                self.mark(said.line, "to_move")
        elif as_it_is and not (fits_the_start or fits_the_end):
            message = phrase(
                "the rest of the file does not give the move to {player}; change this line, "
                "or check that no move is missing",
                player=player_name(colour),
            )
            raise said.line.fault(message)

    def _check_movers(self) -> None:
        """As far as the record is legal, each colour that is named must be the one to move."""
        if not (game := self._played() or self._played(moves=[])):
            return
        position = game.start
        for said in self._movers:
            if position.to_move and said.colour not in (None, position.to_move):
                message = phrase(
                    "it is {player}'s move here; put the players in their order of play, or say "
                    'who starts with "to move:", and check that no move is missing',
                    player=player_name(position.to_move),
                )
                raise said.line.fault(message)
            try:
                position = position.play(parts.tile(said.line.at(value=said.moves[0])))
            except HexsolveError:
                return

    def _played(self, **changes: object) -> Game | None:
        """The game, if the document is a legal one. Its faults are for `read_game` to report."""
        try:
            return read_game(Field(self.document | changes, Origin(None)))
        except BadFile:
            return None


def _is_due(colour: Colour, game: Game) -> bool:
    return colour in (game.to_move, game.players[game.turn])
