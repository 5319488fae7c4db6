"""Game files: what one says, what must be assumed besides, and whether its record is legal."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from hexsolve.formats import parts
from hexsolve.formats.deal import assume_deal
from hexsolve.formats.fields import Field, refuse
from hexsolve.game.board import Board
from hexsolve.game.hexes import cell_name
from hexsolve.game.rules import GAME_FORMAT, PASS, Game, Move, move_json
from hexsolve.game.tiles import (
    BOX,
    COLOUR_OF,
    COLOURS,
    PATTERNS,
    Colour,
    Json,
    Supply,
    Tile,
    is_solid,
)
from hexsolve.game.wording import listed
from hexsolve.support.errors import BadFile, IllegalMove
from hexsolve.support.limits import MAX_MOVES, MAX_TILES


@dataclass(frozen=True)
class GameFile:
    """A game as its file states it. What the file leaves out is None."""

    players: tuple[Colour, ...]
    hands: tuple[Supply, ...] | None
    board: Board
    moves: tuple[Move, ...]
    to_move: Colour | None
    box: Supply | None
    title: str | None

    def to_json(self) -> Json:
        players: list[Json] = [{"colour": colour} for colour in self.players]
        for player, hand in zip(players, self.hands or (), strict=False):
            player["hand"] = hand.to_hand_json()
        document = {
            "format": GAME_FORMAT,
            "title": self.title,
            "box": self.box and {"RWB": self.box.RWB, "RBW": self.box.RBW},
            "players": players,
            "board": [tile.to_json() for tile in self.board.tiles],
            "to_move": self.to_move,
            "moves": [move_json(move) for move in self.moves],
        }
        return {key: value for key, value in document.items() if value is not None}


def read_game(field: Field) -> Game:
    return play_out(read_game_file(field), field)


def read_game_file(field: Field) -> GameFile:
    found = field.record("a game", _GAME, ["players"])
    players, hands = found["players"]
    stated = GameFile(
        players,
        hands,
        found.get("board", Board()),
        found.get("moves", ()),
        found.get("to_move"),
        found.get("box"),
        found.get("title"),
    )
    refuse(_contradictions(stated, field))
    return stated


def _hand(field: Field) -> dict[str, int]:
    hand = parts.counts(field, "a hand", [*PATTERNS, "solid"])
    if hand["solid"] > 1:
        raise field.at("solid").fault(f"a player has only one solid, not {hand['solid']}")
    return hand


def _player(field: Field) -> tuple[Colour, Supply | None]:
    if isinstance(field.value, str):
        return parts.colour(field), None
    found = field.record("a player", {"colour": parts.colour, "hand": _hand}, ["colour"])
    colour, hand = found["colour"], found.get("hand")
    if hand is None:
        return colour, None
    return colour, Supply.hand(colour, hand["RWB"], hand["RBW"], hand["solid"])


def _players(field: Field) -> tuple[tuple[Colour, ...], tuple[Supply, ...] | None]:
    if isinstance(field.value, list) and not 2 <= len(field.value) <= len(COLOURS):
        raise field.fault(f"a game has two or three players, not {len(field.value)}")
    seats = field.each("players", _player, len(COLOURS))
    colours = tuple(colour for colour, _ in seats)
    hands = tuple(hand for _, hand in seats if hand is not None)
    for seat, (colour, hand) in enumerate(seats):
        if colour in colours[:seat]:
            raise field.at(seat).fault(f"two players are {colour}; each needs their own colour")
        if hands and hand is None:
            raise field.at(seat).fault(f"{colour} has no hand; give all hands or none")
    return colours, hands or None


def _box(field: Field) -> Supply:
    box = BOX._replace(**parts.counts(field, "a box", PATTERNS))
    if box.total > MAX_TILES:
        raise field.fault(
            f"{box.total} tiles with the solids are more than the limit of {MAX_TILES}"
        )
    return box


_GAME = {
    "format": lambda field: parts.format_reader(field, GAME_FORMAT),
    "title": Field.text,
    "box": _box,
    "players": _players,
    "board": parts.whole_board,
    "to_move": parts.colour,
    "moves": lambda field: field.each("moves", parts.move, MAX_MOVES),
}


def _contradictions(stated: GameFile, field: Field) -> Iterator[BadFile]:
    if stated.to_move and stated.to_move not in stated.players:
        players = listed(stated.players)
        yield field.at("to_move").fault(
            f"{stated.to_move} is not playing: the players are {players}"
        )
    yield from _spare_solids(stated, field)
    box = stated.box or BOX
    on_table = Supply.of(stated.board.values())
    total = on_table.multicolour + sum(hand.multicolour for hand in stated.hands or ())
    if total > box.multicolour:
        yield field.at("players" if stated.hands else "board").fault(
            f"the table and the hands have {total} multicolour tiles, but the box has "
            f"{box.multicolour} ({_patterns(box)}); give the hands as they were before the "
            'moves, or state a larger "box"'
        )
    elif stated.box and not stated.hands and not box.covers(on_table._replace(R=0, W=0, B=0)):
        yield field.at("box").fault(
            f"the table has {_patterns(on_table)} tiles, but the box has {_patterns(box)}"
        )


def _spare_solids(stated: GameFile, field: Field) -> Iterator[BadFile]:
    hands: Mapping[Colour, Supply] = dict(zip(stated.players, stated.hands or (), strict=False))
    seen = set()
    for index, (at, face) in enumerate(stated.board.tiles):
        if not is_solid(face):
            continue
        colour, place = COLOUR_OF[face[0]], field.at("board", index)
        solid = f"the {colour} solid at {cell_name(at)}"
        if colour not in stated.players:
            yield place.fault(f"{solid} is out of the game, as nobody plays {colour}")
        elif colour in seen:
            yield place.fault(f"{solid} is the second on the table; a player has only one")
        elif colour in hands and hands[colour].holds(face):
            yield place.fault(f'{solid} is also in {colour}\'s hand; set "solid" to 0 there')
        seen.add(colour)


def play_out(stated: GameFile, field: Field) -> Game:
    """The game after its moves, each of which the rules have allowed."""
    game = _start(stated)
    laid = 0
    for index, move in enumerate(stated.moves):
        try:
            game = game.play(move)
        except IllegalMove as error:
            message = f"move {laid + 1}, {error.where or PASS}: {error.message}"
            if stated.hands is None and _may_be_the_hands(game, move):
                message += " (the hands are assumed; if they were otherwise, state them)"
            raise field.at("moves", index).fault(message) from None
        laid += isinstance(move, Tile)
    return game


def _may_be_the_hands(game: Game, move: Move) -> bool:
    if not isinstance(move, Tile) or game.to_move is None:
        return True
    return not is_solid(move.face) and not game.hand(game.to_move).holds(move.face)


def _start(stated: GameFile) -> Game:
    players, board = stated.players, stated.board
    assumptions = []
    turn = players.index(stated.to_move) if stated.to_move else len(board) % len(players)
    if board and not stated.to_move:
        assumptions.append(
            f"The file does not say who moves after its board: {players[turn]} is assumed, "
            f"as if the tiles were laid in turn from {players[0]}."
        )
    box, hands = stated.box or BOX, stated.hands
    if hands is None:
        box = stated.box or _box_for(stated)
        if box != BOX and not stated.box:
            assumptions.append(f"The tiles in the file need a box of {_patterns(box)}.")
        deal, hands = assume_deal(players, box, board, turn, stated.moves)
        assumptions.append(f"The hands are not stated: {_dealt(players, deal)}.")
        if board:
            assumptions.append(
                "The board is assumed to have been laid in turn, in the order of the file, "
                "and a solid by its owner."
            )
    return Game(players, hands, board, turn, box, stated.title, tuple(assumptions))


def _box_for(stated: GameFile) -> Supply:
    """The usual box, unless the file shows more of one pattern than it is thought to hold."""
    moves = [move.face for move in stated.moves if isinstance(move, Tile)]
    faces = [face for face in (*stated.board.values(), *moves) if not is_solid(face)]
    seen = Supply.of(faces[: BOX.multicolour])
    rwb = min(max(BOX.RWB, seen.RWB), BOX.multicolour - seen.RBW)
    return BOX._replace(RWB=rwb, RBW=BOX.multicolour - rwb)


def _patterns(supply: Supply) -> str:
    return f"{supply.RWB} RWB + {supply.RBW} RBW"


def _dealt(players: tuple[Colour, ...], deal: tuple[Supply, ...]) -> str:
    shares = [_patterns(hand) for hand in deal]
    if len(set(shares)) == 1:
        return f"each player is assumed to have been dealt {shares[0]} and their solid"
    each = [f"{share} to {colour}" for colour, share in zip(players, shares, strict=True)]
    return f"the most even deal that fits the record is assumed, {listed(each)}"
