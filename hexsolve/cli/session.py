"""One game at the terminal: whose turn it is, what a person types, and the file that keeps it."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from hexsolve.analysis.best import search_best
from hexsolve.analysis.deals import on_every_deal
from hexsolve.analysis.levels import NODES, engine_move
from hexsolve.analysis.value import effort
from hexsolve.cli.output import note, terminal_width, use_colour
from hexsolve.cli.seating import PERSON
from hexsolve.draw.text.best import verdict
from hexsolve.draw.text.terminal import draw_game, player_name
from hexsolve.formats.files.places import is_stream
from hexsolve.formats.files.writing import write_document
from hexsolve.formats.json.games import continued
from hexsolve.formats.reading import load_game
from hexsolve.formats.text.notation import parse_tiles
from hexsolve.formats.text.spelling import cell_named
from hexsolve.game.hexes import cell_name
from hexsolve.game.rules import Game
from hexsolve.game.threats import MoveEffect, move_effects, threats
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.game.wording import counted, listed
from hexsolve.support.errors import BadFile, BadRequest, IllegalMove
from hexsolve.support.text import printable

HELP = """\
  2,-1 RRWWBB   lay a tile: its cell, then its sides clockwise from the north-east
  2,-1          lay the one tile that fits there, or list those that do
  7             play that move of the list
  moves         list the legal moves, with what each does
  hint          ask the engine
  undo          take back the last move that a person made
  board         draw the table again
  quit          stop; the game is saved after every move"""

_NUMBER = re.compile(r"[0-9]{1,7}")


@dataclass
class Session:
    """`seats` holds `PERSON` or a level. `say` prints what the players are to read."""

    game: Game
    seats: Mapping[Colour, str]
    seed: int
    path: str | None
    time_limit: float | None
    threads: int | None
    say: Callable[[str], None]
    source: Json | None = None
    """The file of a resumed game, or of one that leaves the hands out. Only moves are added."""
    saved: bool = False
    """Whether `path` holds the game already, and so is left alone until a move changes it."""

    def run(self) -> None:
        """Play until the game is over or a person stops."""
        if not self.saved:
            self._keep(self.game)
        try:
            self._take_turns()
        finally:
            if self.path is not None and is_stream(self.path):  # which can be written but once
                write_document(self.document(self.game), self.path)

    def _take_turns(self) -> None:
        # Resuming a finished game is the way to take back its last move.
        if self.game.over and PERSON in self.seats.values() and not self._ask("undo or quit"):
            return
        while mover := self.game.to_move:
            if self.seats[mover] != PERSON:
                # Each move has a seed of its own, so a resumed game goes on as it would have.
                rng = Random(f"{self.seed} {len(self.game.board)}")
                level = self.seats[mover]
                self._lay(engine_move(self.game, level, rng, self.time_limit, self.threads))
            elif not self._ask(mover):
                return
        self._draw()

    def document(self, game: Game) -> Json:
        return game.to_json() if self.source is None else continued(self.source, game)

    def _keep(self, game: Game) -> None:
        """Save `game` and go on from it. Hands that are not stated are assumed afresh."""
        if self.path is not None and not is_stream(self.path):
            write_document(self.document(game), self.path)
            self.saved = True
        self.game = game if game.guessed_from is None else load_game(self.document(game))

    def _lay(self, tile: Tile) -> None:
        after = self._after(tile)
        before = after.at(len(after.laid) - 1) if after.guessed_from else self.game
        assert before.to_move
        self._keep(after)
        made = [h.colour for h in after.board.completed_by(tile) if h.colour in after.players]
        gains = [f"{counted(made.count(c), 'hexagon')} for {c}" for c in dict.fromkeys(made)]
        name = player_name(before.to_move, use_colour())
        self.say(f"{len(after.laid):>3}. {name} lays {tile}" + f": {listed(gains)}" * bool(gains))
        for player in after.passing:
            self.say(f"     {player_name(player, use_colour())} has no move and passes")

    def _after(self, tile: Tile) -> Game:
        try:
            return self.game.play(tile)
        except IllegalMove as error:
            if self.game.guessed_from is None:
                raise
            document = self.document(self.game)
            document["moves"].append(tile.to_json())
            try:
                return load_game(document)  # another deal may fit the record and this move too
            except BadFile:
                raise error from None

    def _ask(self, prompt: str) -> bool:
        """Take lines from a person until the position changes; False if they stop."""
        self._draw()
        asked = self.game
        while self.game is asked:
            line = _read_line(f"{prompt}> ")
            if line is None or line.lower() in ("q", "quit", "exit"):
                return False
            try:
                self._obey(line)
            except (BadRequest, IllegalMove) as error:
                self.say(printable(f"Not played: {error}. Type help for the commands."))
        return True

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "moves": self._list_moves,
            "undo": self._undo,
            "board": self._draw,
            "help": lambda: self.say(HELP),
        }
        word = {"?": "help", "h": "hint", "m": "moves", "u": "undo", "b": "board"}.get(line, line)
        if self.game.over and word.lower() not in ("undo", "board", "help", ""):
            raise BadRequest("the game is over")
        if command := commands.get(word.lower()):
            command()
        elif word.lower() == "pass":
            raise BadRequest("nobody passes by choice, and a forced pass is made for you")
        elif _NUMBER.fullmatch(line):
            moves = self.game.legal_moves()
            if not 1 <= int(line) <= len(moves):
                raise BadRequest(f"the moves are numbered from 1 to {len(moves)}")
            self._lay(moves[int(line) - 1])
        elif cell := cell_named(line):
            self._lay_in(cell)
        elif line:
            tiles = parse_tiles(line)
            if len(tiles) != 1:
                raise BadRequest("a move is one tile")
            self._lay(tiles[0])

    def _lay_in(self, cell: tuple[int, int]) -> None:
        moves = [move for move in self.game.legal_moves() if move.at == cell]
        if not moves:
            raise BadRequest(f"{self.game.to_move} has no move at {cell_name(cell)}")
        if len(moves) == 1:
            self._lay(moves[0])
        else:
            self._list_moves(lambda move: move in moves)

    def _list_moves(self, wanted: Callable[[Tile], bool] = lambda _: True) -> None:
        for number, effect in enumerate(move_effects(self.game), 1):
            if wanted(effect.tile):
                self.say(f"{number:>4}  {effect.tile!s:<17} {_described(effect)}".rstrip())

    def _hint(self) -> None:
        budget = effort(NODES["expert"], self.time_limit)
        result = search_best(self.game, budget, threads=self.threads)
        result = on_every_deal(self.game, result, budget, self.threads)
        assert result.move
        self.say(f"Try {result.move} (move {self.game.legal_moves().index(result.move) + 1}).")
        self.say(verdict(result, use_colour()))

    def _undo(self) -> None:
        for count in range(len(self.game.laid) - 1, -1, -1):
            earlier = self.game.at(count)
            if earlier.to_move and self.seats[earlier.to_move] == PERSON:
                self.say(f"Took back {listed(self.game.laid[count:])}.")
                self._keep(earlier)
                return
        self.say("There is no move of a person's to take back.")

    def _draw(self) -> None:
        labels = {move.at: "+" for move in self.game.legal_moves()}
        found = threats(self.game)
        labels |= {threat.at: "!" for threat in found}
        shown = replace(self.game, assumptions=("the hands.",) * bool(self.game.guessed_from))
        table = draw_game(shown, colour=use_colour(), labels=labels, width=terminal_width())
        self.say(f"\n{table}")
        for threat in found:
            blocks = counted(len(threat.blocks), "block") if threat.blocks else "unstoppable"
            name = player_name(threat.hexagon.colour, use_colour())
            self.say(f"! {name} threatens a hexagon at {cell_name(threat.at)}: {blocks}.")


def _described(effect: MoveEffect) -> str:
    counts = effect._asdict()
    return ", ".join(f"{verb} {counts[verb]}" for verb in effect._fields[1:] if counts[verb])


def _read_line(prompt: str) -> str | None:
    """The next line that a person types, or None at the end of the input."""
    try:
        if sys.stdin.isatty() and sys.stdout.isatty():
            return input(prompt).strip()
        note(prompt)
        line = sys.stdin.buffer.readline()
    except EOFError:
        return None
    return line.decode(errors="replace").strip() if line else None
