"""A game as somebody has stated it, and what must be assumed besides in order to play it."""

from dataclasses import dataclass, field, replace
from functools import reduce

from hexsolve.game.assumed_deal import assume_deal
from hexsolve.game.board import Board
from hexsolve.game.puzzles import present
from hexsolve.game.rules import GAME_FORMAT, Evidence, Game, Move, Scoring, move_json
from hexsolve.game.tiles import BOX, LETTER, Colour, Json, Supply, Tile, is_solid
from hexsolve.game.wording import player_name, player_title
from hexsolve.support.phrases import listing, phrase


@dataclass(frozen=True)
class GameFile:
    """A game as its file states it. What the file leaves out is None."""

    players: tuple[Colour, ...]
    hands: tuple[Supply | None, ...]
    board: Board = field(default_factory=Board)
    moves: tuple[Move, ...] = ()
    to_move: Colour | None = None
    box: Supply | None = None
    title: str | None = None
    scoring: Scoring | None = None
    hands_assumed: bool = False
    result: str | None = None
    """How the game is said to have ended, in the user's words."""

    @property
    def given_hands(self) -> dict[Colour, Supply]:
        seats = zip(self.players, self.hands, strict=True)
        return {colour: hand for colour, hand in seats if hand is not None}

    def to_json(self) -> Json:
        players: list[Json] = [{"colour": colour} for colour in self.players]
        for colour, hand in self.given_hands.items():
            players[self.players.index(colour)]["hand"] = hand.to_hand_json()
        document = {
            "format": GAME_FORMAT,
            "title": self.title,
            "box": self.box and {"RWB": self.box.RWB, "RBW": self.box.RBW},
            "scoring": self.scoring,
            "hands_assumed": self.hands_assumed or None,
            "players": players,
            "board": [tile.to_json() for tile in self.board.tiles],
            "to_move": self.to_move,
            "moves": [move_json(move) for move in self.moves],
            "result": self.result,
        }
        return present(**document)


def start_of(stated: GameFile) -> Game:
    """The position before the moves, with a sentence for each thing that had to be assumed."""
    players, board = stated.players, stated.board
    turn = players.index(stated.to_move) if stated.to_move else len(board) % len(players)
    box, given, evidence = stated.box or BOX, stated.given_hands, None
    assumed: list[str] = []
    if board and not stated.to_move:
        assumed.append(
            phrase(
                "The file does not say who moves after its board: {player} is assumed, "
                "as if the tiles were laid in turn from {first}.",
                player=player_name(players[turn]),
                first=player_name(players[0]),
            )
        )
    if len(given) == 1:
        other = next(colour for colour in players if colour not in given)
        left = reduce(Supply.minus, given.values(), box.minus(Supply.of(board.values())))
        given[other] = Supply.hand(other, left.RWB, left.RBW, left.held(LETTER[other]))
        solid = [phrase("the solid")] if left.held(LETTER[other]) else []
        assumed.append(
            phrase(
                "{player}'s hand is not stated: it is what a box of {box} leaves, {tiles}.",
                player=player_title(other),
                box=by_pattern(box),
                tiles=listing([by_pattern(left), *solid]),
            )
        )
    hands = tuple(given[colour] for colour in players if given)
    if given and stated.hands_assumed:
        evidence = Evidence(board, turn, stated.moves, hands)
        hands = assume_deal(players, box, evidence)[1]
        assumed.append(phrase("The hands are a guess."))
    elif not given:
        evidence = Evidence(board, turn, stated.moves)
        if not stated.box and (box := _box_for(stated)) != BOX:
            assumed.append(
                phrase("The tiles in the file need a box of {box}.", box=by_pattern(box))
            )
        deal, hands = assume_deal(players, box, evidence)
        assumed.append(_dealt(players, deal))
        if board:
            assumed.append(
                phrase(
                    "The board is assumed to have been laid in turn, in the order of the file, "
                    "and a solid by its owner."
                )
            )
    game = Game(players, hands, board, turn, box, stated.title, tuple(assumed))
    return replace(game, scoring=stated.scoring or game.scoring, guessed_from=evidence)


def _box_for(stated: GameFile) -> Supply:
    """The usual box, unless the file shows more of one pattern than it is thought to hold."""
    moves = [move.face for move in stated.moves if isinstance(move, Tile)]
    faces = [face for face in (*stated.board.values(), *moves) if not is_solid(face)]
    seen = Supply.of(faces[: BOX.multicolour])
    rwb = min(max(BOX.RWB, seen.RWB), BOX.multicolour - seen.RBW)
    return BOX._replace(RWB=rwb, RBW=BOX.multicolour - rwb)


def by_pattern(supply: Supply) -> str:
    return f"{supply.RWB} RWB + {supply.RBW} RBW"


def _dealt(players: tuple[Colour, ...], deal: tuple[Supply, ...]) -> str:
    shares = [by_pattern(hand) for hand in deal]
    if len(set(shares)) == 1:
        return phrase(
            "The hands are not stated: each player is assumed to have been dealt {tiles} and "
            "their solid.",
            tiles=shares[0],
        )
    seats = zip(map(player_name, players), shares, strict=True)
    return phrase(
        "The hands are not stated: the most even deal that fits the record is assumed, {deal}.",
        deal=listing(phrase("{tiles} to {player}", tiles=n, player=who) for who, n in seats),
    )
