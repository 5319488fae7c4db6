"""Quick games between casual players, which block and duel puzzles are taken from.

A player scores all it can, then blocks all it can, then gives away least, then keeps the table
compact, and else chooses at random. What is found here is only a candidate: the rules and the
engine judge it afresh.
"""

from hexsolve.game.board import Board
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Supply, Tile
from hexsolve.kernel import encoding as enc
from hexsolve.kernel.table import Table, filled

SEEDS = range(1, 2**31 - 1)
GIFT, BLOCK, SCORE = 64, 512, 4096
"""Weights, each of which outweighs all that come before it."""


class Playout(Table):
    def __init__(self, game: Game, seed: int) -> None:
        """`game` is a new deal, and `seed` one of `SEEDS`."""
        Table.__init__(self, game)
        self.deal, self.random = game, seed
        self.total = self.left = game.tiles_left.total
        self.mover = self.next_mover(game.turn)
        self.path, self.movers = filled(self.total), filled(self.total)
        self.matching = enc.MATCHING
        self.beside = filled(6)
        self.stack = filled(self.most_moves())

    def position(self) -> Game:
        """The game as it stands, without its record, and with its tiles in the order of cells."""
        tiles: list[Tile] = []
        laid: list[list[str]] = [[] for _ in self.deal.players]
        for ply in range(self.total - self.left):
            tiles.append(self.decode(self.path[ply]))
            laid[self.movers[ply]].append(tiles[ply].face)
        hands = tuple(map(Supply.minus, self.deal.hands, map(Supply.of, laid)))
        return Game(self.deal.players, hands, Board(sorted(tiles)), self.mover, self.deal.box)

    def play_to(self, left: int, building: bool = False) -> bool:
        """Play on or take back until `left` tiles are in hand; False if the game is over first.

        Players who are `building` make new threats, and let the hexagons that they have wait.
        """
        while self.left < left:
            self.left += 1
            self.mover = self.movers[self.total - self.left]
            self.lift(self.path[self.total - self.left], self.mover)
        while self.left > left and self.mover >= 0:
            self.advance(self.casual_move(building))
        return self.mover >= 0

    def advance(self, move: int) -> None:
        self.path[self.total - self.left] = move
        self.movers[self.total - self.left] = self.mover
        self.left -= 1
        self.lay(move, self.mover)
        self.mover = self.next_mover(self.mover + 1)

    def casual_move(self, building: bool) -> int:
        best, chosen, ties = -SCORE, -1, 0
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            faces = self.legal_faces(cell, self.mover)
            if not faces:
                continue
            worth = -self.remoteness(cell)
            for seat in range(self.seats):
                if seat != self.mover:
                    worth -= GIFT * self.ready(cell, seat)
                elif not building:
                    worth += SCORE * self.ready(cell, seat)
            for side in range(6):
                self.beside[side] = 0 if building else self.threatening(cell + self.step[side])
            for face in range(enc.FACE_COUNT):
                if faces >> face & 1:
                    rank = worth + (SCORE * self.builds(cell, face) if building else 0)
                    for side in range(6):
                        threat = self.beside[side]
                        if threat and not threat & self.matching[face * 6 + side]:
                            rank += BLOCK
                    if rank > best:
                        best, ties = rank, 0
                    if rank == best:
                        ties += 1
                        self.random = self.random * 48271 % 2147483647  # Park and Miller's
                        if self.random % ties == 0:
                            chosen = enc.move_of(cell, face)
        return chosen

    def remoteness(self, cell: int) -> int:
        """The distance from the first tile in bands, of which the first reaches three steps.

        Tables that are packed tighter than this fall into a few patterns, and look alike.
        """
        q, r = cell % self.width + self.west, cell // self.width + self.north
        return max(abs(q), abs(r), abs(q + r), 2) - 2 >> 1

    def builds(self, cell: int, face: int) -> int:
        """Whether the mover, after laying `face` in `cell`, could score next door."""
        scores = 0
        self.put(cell, face)
        for side in range(6):
            near = cell + self.step[side]
            if self.legal_faces(near, self.mover):
                scores += self.ready(near, self.mover)
        self.remove(cell)
        return 1 if scores else 0

    def ready(self, cell: int, seat: int) -> int:
        """The hexagons that any tile in the empty `cell` would complete for `seat`."""
        count, colour = 0, self.colour[seat]
        if self.touches[self.needs[cell]] >> colour & 1:
            for k in range(6):
                corner = enc.corner_of(cell, 0) + self.corner_step[k]
                count += self.cover[enc.cover_slot(corner, colour)] == 2
        return count

    def threatening(self, cell: int) -> int:
        """The faces with which a rival of the mover could score in `cell`."""
        faces = 0
        if self.face[cell] < 0:
            for seat in range(self.seats):
                if seat != self.mover and self.ready(cell, seat):
                    faces |= self.fits[self.needs[cell]] & self.held[seat]
        return faces

    def move_count(self) -> int:
        return self.list_moves(self.mover, self.stack, 0)

    def greediest(self) -> list[Tile]:
        """The legal moves that score most at once; none if all score alike."""
        fewest, most, count = 6, 0, self.move_count()
        for i in range(count):
            scores = self.ready(enc.move_cell(self.stack[i]), self.mover)
            fewest, most = min(fewest, scores), max(most, scores)
        found = []
        for i in range(count if fewest < most else 0):
            if self.ready(enc.move_cell(self.stack[i]), self.mover) == most:
                found.append(self.decode(self.stack[i]))
        return found

    def likely_winners(self, games: int, most: int) -> list[Tile]:
        """The moves after which the mover of two fails to win at most one of so many games.

        It stops once it has found more than `most`.
        """
        left, found = self.left, []
        for i in range(self.move_count()):
            seat, failures = self.mover, 0
            self.advance(self.stack[i])
            for _ in range(games):
                if failures < 2:
                    self.play_to(0)
                    failures += self.lead(seat) <= 0
                    self.play_to(left - 1)
            self.play_to(left)
            if failures < 2:
                found.append(self.decode(self.stack[i]))
                if len(found) > most:
                    break
        return found

    def lead(self, seat: int) -> int:
        return self.made[self.colour[seat]] - self.made[self.colour[1 - seat]]

    def likely_lead(self, games: int) -> float:
        """The mean lead in hexagons of the mover of two, when the game is played out so often."""
        left, seat, lead = self.left, self.mover, 0
        for _ in range(games):
            self.play_to(0)
            lead += self.lead(seat)
            self.play_to(left)
        return float(lead) / games

    def forced_blocks(self) -> list[tuple[Tile, int, bool]]:
        """Each move that alone stops a rival from scoring in some cell next door.

        With it come the number of moves beside that cell, and whether a tile that the rival lacks
        would still fit there.
        """
        found = []
        for i in range(self.frontier_size):
            cell = self.frontier[i]
            threat = self.threatening(cell)
            moves = blocks = block = fitting = 0
            for side in range(6 if threat else 0):
                near, back = cell + self.step[side], enc.turned(side, 3)
                faces = self.legal_faces(near, self.mover) if self.needs[near] else 0
                for face in range(enc.FACE_COUNT):
                    if faces >> face & 1:
                        moves += 1
                        if not threat & self.matching[face * 6 + back]:
                            blocks, block = blocks + 1, enc.move_of(near, face)
                            fitting = self.fits[self.needs[cell]] & self.matching[face * 6 + back]
            if blocks == 1:
                found.append((self.decode(block), moves, fitting != 0))
        return found
