"""The hands that are assumed when a game file states none.

Who laid a tile of the record depends on who had to pass, and that depends on the hands. So the
possible deals are tried from the most even on, and the first under which the whole record is legal
is taken. What each player could lay at each point is worked out once and shared by all the deals,
which leaves only counting to do for each.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from heapq import nsmallest
from itertools import product

from hexsolve.game.board import Board
from hexsolve.game.dealing import dealt
from hexsolve.game.rules import Evidence, Game, Move, legal_tiles
from hexsolve.game.tiles import COLOUR_OF, KINDS, LETTER, Colour, Supply, Tile, is_solid
from hexsolve.support.errors import IllegalMove

_MOST_DEALS = 500
"""More than the real box can be dealt in, and few enough to keep a huge box quick."""
_ONE_OF = [Supply(**{kind: 1}) for kind in KINDS]
Hands = tuple[Supply, ...]


def assume_deal(players: Sequence[Colour], box: Supply, evidence: Evidence) -> tuple[Hands, Hands]:
    """What each seat was dealt, and what it holds once the board is laid and before the moves.

    If no deal makes the record legal, this is the deal under which most of it is.
    """
    best, fewest = None, len(evidence.moves) + 1
    for deal, hands, illegal in _tried(players, box, evidence):
        if illegal < fewest:
            best, fewest = (deal, hands), illegal
        if not fewest:
            break
    assert best, "the caller has checked that the board fits in the box"
    return best


def fitting_hands(game: Game) -> list[Hands] | None:
    """The hands before the record, under each deal that fits the file of a guessed game; None if
    the box can be dealt in too many ways to try."""
    assert game.guessed_from
    tried = list(_tried(game.players, game.box, game.guessed_from))
    if len(tried) >= _MOST_DEALS:
        return None
    return [hands for _, hands, illegal in tried if not illegal]


def redealt(game: Game, hands: Hands) -> Game | None:
    """A guessed game as it stands if it began with `hands`; None if they could not have laid it."""
    assert game.guessed_from
    board, turn = game.guessed_from.board, game.guessed_from.turn
    start = replace(game.position(), hands=hands, board=board, turn=turn)
    try:
        other = start.play_all(game.board.tiles[len(board) :])
    except IllegalMove:
        return None
    return other if game.moves else other.position(game.players[game.turn])


def _tried(
    players: Sequence[Colour], box: Supply, evidence: Evidence
) -> Iterator[tuple[Hands, Hands, int]]:
    """Each deal, its hands before the moves, and how many moves at the end it fails to allow."""
    even = evidence.hands or dealt(players, box)
    shares = [hand.multicolour for hand in even]
    laid = [Supply()] * len(players)
    if not evidence.hands:
        laid = _laid_by_seat(players, evidence.board, evidence.turn, shares)
    record = _Record(players, evidence.board, evidence.turn, evidence.moves)
    for deal in _deals(even, laid, evidence.hands):
        hands = tuple(map(Supply.minus, deal, laid))
        yield deal, hands, record.length - record.legal_moves_under(hands)


def _laid_by_seat(
    players: Sequence[Colour], board: Board, turn: int, shares: Sequence[int]
) -> list[Supply]:
    """The tiles of `board` by who laid them: in turn up to `turn`, and a solid by its owner."""
    seats = len(players)
    turns = {index: (turn - len(board) + index) % seats for index in range(len(board))}
    faces: list[list[str]] = [[] for _ in players]
    for index, face in enumerate(board.values()):
        if is_solid(face):
            owner = players.index(COLOUR_OF[face[0]])
            del turns[min((seat != owner, abs(i - index), i) for i, seat in turns.items())[2]]
            faces[owner].append(face)
    left = list(shares)
    multicolour = (face for face in board.values() if not is_solid(face))
    for face, due in zip(multicolour, turns.values(), strict=True):
        seat = next(s % seats for s in range(due, due + seats) if left[s % seats])
        left[seat] -= 1
        faces[seat].append(face)
    return [Supply.of(own) for own in faces]


def _deals(hands: Hands, laid: Sequence[Supply], first: Hands | None) -> Iterator[Hands]:
    """Each way to share out the tiles of `hands` that gives every seat what it has laid.

    The most even come first, after the deal `first`.
    """
    shares = [hand.multicolour for hand in hands]
    rwb, stated = sum(hand.RWB for hand in hands), tuple(hand.RWB for hand in first or ())
    *free, last = (range(own.RWB, n - own.RBW + 1) for n, own in zip(shares, laid, strict=True))
    splits = ((*some, rwb - sum(some)) for some in product(*free))

    def unevenness(counts: tuple[int, ...]) -> int:
        pairs = zip(counts, shares, strict=True)
        return -1 if counts == stated else sum((n * sum(shares) - of * rwb) ** 2 for n, of in pairs)

    for counts in nsmallest(_MOST_DEALS, (s for s in splits if s[-1] in last), key=unevenness):
        seats = zip(counts, hands, strict=True)
        yield tuple(hand._replace(RWB=n, RBW=hand.multicolour - n) for n, hand in seats)


class _Record:
    """The moves up to the first that no hands could make legal."""

    def __init__(
        self, players: Sequence[Colour], board: Board, turn: int, moves: Sequence[Move]
    ) -> None:
        self.players, self.turn, self.moves = players, turn, moves
        self.boards = [board]
        for move in moves:
            if isinstance(move, Tile):
                if board and (move.at not in board.frontier or board.mismatches(move)):
                    break
                board = board.with_tile(move)
            self.boards.append(board)
        self.length = len(self.boards) - 1
        self.can_lay = cache(self._can_lay)

    def _can_lay(self, step: int, seat: int, kind: int) -> bool:
        return any(legal_tiles(self.boards[step], self.players[seat], _ONE_OF[kind]))

    def legal_moves_under(self, hands: Sequence[Supply]) -> int:
        """How many of the moves can be played from these hands."""
        held = [list(hand) for hand in hands]
        seats, turn = len(hands), self.turn

        def can_move(step: int, seat: int) -> bool:
            return any(n and self.can_lay(step, seat, kind) for kind, n in enumerate(held[seat]))

        for step, move in enumerate(self.moves[: self.length]):
            if isinstance(move, Tile):
                order = (seat % seats for seat in range(turn, turn + seats))
                turn = next((seat for seat in order if can_move(step, seat)), -1)
                kind, board = KINDS.index(move.kind), self.boards[step]
                if turn < 0 or not held[turn][kind]:
                    return step
                if board and LETTER[self.players[turn]] not in board.frontier[move.at]:
                    return step
                held[turn][kind] -= 1
            elif can_move(step, turn):
                return step
            turn = (turn + 1) % seats
        return self.length
