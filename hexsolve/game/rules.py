"""A game: whose turn it is, what they may lay, and who has won."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Final, Literal, NamedTuple, SupportsIndex

from hexsolve.game.board import Board
from hexsolve.game.dealing import dealt
from hexsolve.game.hexes import ORIGIN, cell_name
from hexsolve.game.tiles import (
    BOX,
    COLOURS,
    FACES,
    KIND_OF,
    LETTER,
    Colour,
    Json,
    Supply,
    Tile,
    TileLike,
    face_fault,
    faces_fitting,
    is_solid,
)
from hexsolve.game.wording import colour_name, kind_words, player_name
from hexsolve.support.errors import BadRequest, IllegalMove
from hexsolve.support.phrases import joined, phrase

GAME_FORMAT = "hexsolve-game/1"
PASS: Final = "pass"
Move = Tile | Literal["pass"]
Scoring = Literal["hexagons", "points"]
SCORINGS: tuple[Scoring, ...] = ("hexagons", "points")


def move_json(move: Move) -> Json | str:
    return move.to_json() if isinstance(move, Tile) else move


def legal_tiles(board: Board, colour: Colour, hand: Supply) -> Iterator[Tile]:
    """What a player may lay. On an empty table one cell stands for all."""
    held = [face for face in FACES if hand.holds(face)]
    if not board:
        yield from (Tile(ORIGIN, face) for face in held if not is_solid(face))
    for cell, needs in board.frontier.items():
        if LETTER[colour] in needs:
            yield from (Tile(cell, face) for face in faces_fitting(needs) if face in held)


class Score(NamedTuple):
    """Scores compare as the rules rank them: by hexagons, then by bonus."""

    hexagons: int
    bonus: int

    @property
    def points(self) -> int:
        return self.hexagons + self.bonus


class Evidence(NamedTuple):
    """All that a file without hands says of the deal: a board, the seat next, and the moves."""

    board: Board
    turn: int
    moves: tuple[Move, ...]
    hands: tuple[Supply, ...] | None = None
    """A guess that the file states. Another deal shares the same tiles out in the same numbers."""


class StatedResult(NamedTuple):
    """A line of a file that says how its game ended. What the line does not say is None."""

    text: str
    winner: Colour | Literal["draw"] | None
    scores: tuple[int, ...] | None


@dataclass(frozen=True)
class Game:
    """A position, with the record that led to it. Games are equal when their positions are.

    `players` and `hands` are in seat order. `turn` is the seat that is next, even if it has to
    pass; `to_move` is the player who lays the next tile.
    """

    players: tuple[Colour, ...]
    hands: tuple[Supply, ...]
    board: Board = field(default_factory=Board)
    turn: int = 0
    box: Supply = field(default=BOX, compare=False, repr=False)
    title: str | None = field(default=None, compare=False, repr=False)
    assumptions: tuple[str, ...] = field(default=(), compare=False, repr=False)
    moves: tuple[Move, ...] = field(default=(), compare=False, repr=False)
    """The record since `start`, with every pass that came before a tile written out."""
    _start: Game | None = field(default=None, compare=False, repr=False)
    scoring: Scoring = field(default="hexagons", repr=False)
    """What decides the winner. Points are a house rule."""
    guessed_from: Evidence | None = field(default=None, compare=False, repr=False)
    """What the hands were guessed from, if they were. Proofs then hold only for that guess."""
    stated_results: tuple[StatedResult, ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def new(cls, *players: Colour) -> Game:
        """An empty table and an even deal; red against blue unless `players` are named."""
        players = players or ("red", "blue")
        if len(players) < 2 or sum(colour in players for colour in COLOURS) < len(players):
            raise BadRequest("a game takes two or three of red, white and blue, each once")
        return cls(players, dealt(players))

    def with_scoring(self, scoring: Scoring | None) -> Game:
        """The same game and record under that rule; None keeps the game's own."""
        if scoring is None:
            return self
        if scoring not in SCORINGS:
            raise BadRequest(f"the scoring is {' or '.join(SCORINGS)}, not {scoring!r}")
        start = self._start and self._start.with_scoring(scoring)
        return replace(self, scoring=scoring, _start=start)

    @property
    def hands_assumed(self) -> bool:
        return self.guessed_from is not None

    def hand(self, colour: Colour) -> Supply:
        return self.hands[self.seat(colour)]

    def seat(self, colour: Colour) -> int:
        if colour not in self.players:
            raise BadRequest(
                phrase(
                    "{colour} is not playing: the players are {players}",
                    colour=player_name(colour) if colour in COLOURS else colour,
                    players=joined(", ", map(player_name, self.players)),
                )
            )
        return self.players.index(colour)

    def rivals(self, colour: Colour) -> tuple[Colour, ...]:
        return tuple(player for player in self.players if player != colour)

    @property
    def tiles_left(self) -> Supply:
        return reduce(Supply.plus, self.hands)

    def can_move(self, colour: Colour) -> bool:
        return any(legal_tiles(self.board, colour, self.hand(colour)))

    @cached_property
    def to_move(self) -> Colour | None:
        """The next player who can move, or None when the game is over."""
        return next(filter(self.can_move, self._order), None)

    @property
    def passing(self) -> tuple[Colour, ...]:
        """The players who must pass before `to_move`."""
        return self._order[: self._order.index(self.to_move)] if self.to_move else ()

    @property
    def _order(self) -> tuple[Colour, ...]:
        return self.players[self.turn :] + self.players[: self.turn]

    @property
    def over(self) -> bool:
        return self.to_move is None

    def legal_moves(self, colour: Colour | None = None) -> list[Tile]:
        """The moves of the player to move, or those that `colour` would have in their place."""
        colour = self.to_move if colour is None else colour
        return [] if colour is None else list(legal_tiles(self.board, colour, self.hand(colour)))

    def play(self, move: Move | TileLike) -> Game:
        """The game after `move`, and after any forced passes before it."""
        if isinstance(move, str):
            return self._pass(move)
        tile = Tile.of(move)
        if fault := self._fault(tile):
            raise IllegalMove(fault, where=cell_name(tile.at))
        assert self.to_move
        seat = self.seat(self.to_move)
        passes: list[Move] = [PASS] * len(self.passing)
        return replace(
            self,
            hands=(
                *self.hands[:seat],
                self.hands[seat].without(tile.face),
                *self.hands[seat + 1 :],
            ),
            board=self.board.with_tile(tile),
            turn=(seat + 1) % len(self.players),
            moves=(*self.moves, *passes, tile),
            _start=self.start,
        )

    def play_all(self, moves: Iterable[Move | TileLike]) -> Game:
        if not isinstance(moves, Iterable):
            raise BadRequest(f"expected a list of moves, not {moves!r}")
        return reduce(Game.play, moves, self)

    def _pass(self, word: str) -> Game:
        colour = self.players[self.turn]
        if word != PASS:
            raise IllegalMove(
                phrase('a move is a cell and a face, or "pass", not {word}', word=repr(word))
            )
        if moves := self.legal_moves(colour):
            raise IllegalMove(
                phrase(
                    "{player} may not pass while there is a move, such as {move}",
                    player=player_name(colour),
                    move=moves[0],
                )
            )
        turn = (self.turn + 1) % len(self.players)
        return replace(self, turn=turn, moves=(*self.moves, PASS), _start=self.start)

    def _fault(self, tile: Tile) -> str | None:
        """The rule that `tile` would break, in words."""
        mover = self.to_move
        if tile.face not in KIND_OF:
            return phrase(
                "{face} is not the face of any tile: {fault}",
                face=repr(tile.face),
                fault=face_fault(tile.face),
            )
        if mover is None:
            return phrase("the game is over: nobody can move")
        if tile.at in self.board:
            return phrase("there is already a tile in that cell")
        if not self.hand(mover).holds(tile.face):
            return phrase(
                "it is {player}'s move, and {player} holds no {kind}",
                player=player_name(mover),
                kind=kind_words(tile.kind),
            )
        if not self.board:
            return phrase("the first tile must be multicolour") if is_solid(tile.face) else None
        if tile.at not in self.board.frontier:
            return phrase("it touches no tile")
        if mismatches := self.board.mismatches(tile):
            return str(mismatches[0])
        if LETTER[mover] not in self.board.frontier[tile.at]:
            return phrase(
                "it is {player}'s move, but none of its touching sides is {colour}",
                player=player_name(mover),
                colour=colour_name(mover),
            )
        return None

    def score(self, colour: Colour) -> Score:
        if colour not in COLOURS:
            raise BadRequest(f"{colour!r} is not a colour: they are {', '.join(COLOURS)}")
        return Score(self.board.count(colour), self.board.bonus(colour))

    def winners(self, *, by_points: bool | None = None) -> tuple[Colour, ...]:
        """Who has won, by `scoring` unless `by_points` says; nobody until the game is over."""
        if not self.over:
            return ()
        by_points = self.scoring == "points" if by_points is None else by_points
        scores = {colour: self.score(colour) for colour in self.players}
        ranks = {c: (score.points,) if by_points else score for c, score in scores.items()}
        return tuple(colour for colour, rank in ranks.items() if rank == max(ranks.values()))

    @property
    def contradicted_result(self) -> str | None:
        """The text of a result that the file states, if the finished game has another."""
        if not self.over:
            return None
        winners, scores = self.winners(), [self.score(colour) for colour in self.players]
        winner = winners[0] if len(winners) == 1 else "draw"
        tallies = [sorted(s.hexagons for s in scores), sorted(s.points for s in scores)]
        for stated in self.stated_results:
            if stated.winner not in (None, winner):
                return stated.text
            if stated.scores and sorted(stated.scores) not in tallies:
                return stated.text
        return None

    @property
    def start(self) -> Game:
        """The position before `moves`."""
        return self._start or self

    @property
    def laid(self) -> tuple[Tile, ...]:
        """`moves` without the passes."""
        return tuple(move for move in self.moves if isinstance(move, Tile))

    def at(self, count: int) -> Game:
        """The game after `count` laid tiles of its record."""
        if not isinstance(count, SupportsIndex):
            raise BadRequest(f"a number of moves is a whole number, not {count!r}")
        if not 0 <= count <= len(self.laid):
            raise BadRequest(
                phrase(
                    "cannot stop after move {count}: the record has {laid}",
                    count=count,
                    laid=len(self.laid),
                )
            )
        return self.start.play_all(self.laid[:count])

    def position(self, to_move: Colour | None = None) -> Game:
        """The same table and hands with no record, and with `to_move` next if given."""
        turn = self.turn if to_move is None else self.seat(to_move)
        return replace(self, turn=turn, moves=(), _start=None)

    def to_json(self) -> Json:
        """The game file, with the hands stated, and marked as assumed if they are a guess."""
        start = self.start
        document: Json = {"format": GAME_FORMAT}
        if self.title is not None:
            document["title"] = self.title
        if self.box != BOX:
            document["box"] = {"RWB": self.box.RWB, "RBW": self.box.RBW}
        if self.scoring != "hexagons":
            document["scoring"] = self.scoring
        if self.hands_assumed:
            document["hands_assumed"] = True
        return document | {
            "players": [
                {"colour": colour, "hand": hand.to_hand_json()}
                for colour, hand in zip(self.players, start.hands, strict=True)
            ],
            "board": [tile.to_json() for tile in start.board.tiles],
            "to_move": self.players[start.turn],
            "moves": [move_json(move) for move in self.moves],
        }


def given_game(value: object) -> Game:
    """Check an argument of the public API that should be a game."""
    if not isinstance(value, Game):
        name = type(value).__name__
        raise BadRequest(f"expected a game, not a {name}; `load` reads one from a file")
    return value
