"""One game at the terminal: whose turn it is, what a person types, and the file that keeps it."""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from hexsolve.analysis.advice import concluded
from hexsolve.analysis.best import search_best
from hexsolve.analysis.levels import NODES, engine_move
from hexsolve.analysis.value import effort
from hexsolve.cli.output import note, terminal_width, use_colour, warn
from hexsolve.cli.reserving import reserve_work
from hexsolve.cli.seating import PERSON
from hexsolve.draw.text.best import verdict
from hexsolve.draw.text.terminal import draw_game, player_name
from hexsolve.formats.files.places import is_stream
from hexsolve.formats.files.writing import EditedMeanwhile, write_document
from hexsolve.formats.json.games import continued
from hexsolve.formats.reading import load_game
from hexsolve.formats.text.notation import parse_tiles
from hexsolve.formats.text.spelling import cell_named, is_pass
from hexsolve.game import wording
from hexsolve.game.hexes import cell_name
from hexsolve.game.primer import with_idea
from hexsolve.game.rules import Game
from hexsolve.game.threats import MoveEffect, move_effects, threats
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.support.errors import BadFile, BadRequest, IllegalMove
from hexsolve.support.interrupts import waiting_for_input
from hexsolve.support.phrases import listing, phrase, phrase_in, plural
from hexsolve.support.text import printable

_SHORT_COMMANDS = {
    "?": "help",
    "h": "hint",
    "m": "moves",
    "u": "undo",
    "b": "board",
    "q": "quit",
    "exit": "quit",
}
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
        if (
            self.game.over
            and PERSON in self.seats.values()
            and not self._ask(phrase("undo or quit"))
        ):
            return
        while mover := self.game.to_move:
            if self.seats[mover] != PERSON:
                # Each move has a seed of its own, so a resumed game goes on as it would have.
                rng = Random(f"{self.seed} {len(self.game.board)}")
                level = self.seats[mover]
                self._lay(engine_move(self.game, level, rng, self.time_limit, self.threads))
            elif not self._ask(wording.player_name(mover)):
                return
        self._draw()

    def document(self, game: Game) -> Json:
        return game.to_json() if self.source is None else continued(self.source, game)

    def _keep(self, game: Game) -> None:
        """Save `game` and go on from it. Hands that are not stated are assumed afresh."""
        if self.path is not None and not is_stream(self.path):
            try:
                write_document(self.document(game), self.path)
            except EditedMeanwhile as edited:
                self.path = str(edited.saved_as)
                reserve_work(self.path, "game", force=True)
                warn(printable(str(edited)))
            self.saved = True
        self.game = load_game(self.document(game)) if game.hands_assumed else game

    def _lay(self, tile: Tile) -> None:
        after = self._after(tile)
        before = after.at(len(after.laid) - 1) if after.hands_assumed else self.game
        assert before.to_move
        self._keep(after)
        made = [h.colour for h in after.board.completed_by(tile) if h.colour in after.players]
        gains = [
            plural(
                "{n} hexagon for {player}",
                "{n} hexagons for {player}",
                made.count(c),
                player=wording.player_name(c),
            )
            for c in dict.fromkeys(made)
        ]
        name = player_name(before.to_move, use_colour())
        if gains:
            laid = phrase(
                "{player} lays {tile}: {gains}", player=name, tile=tile, gains=listing(gains)
            )
        else:
            laid = phrase("{player} lays {tile}", player=name, tile=tile)
        self.say(f"{len(after.laid):>3}. {laid}")
        for player in after.passing:
            name = player_name(player, use_colour())
            self.say("     " + phrase("{player} has no move and passes", player=name))

    def _after(self, tile: Tile) -> Game:
        try:
            return self.game.play(tile)
        except IllegalMove as error:
            if not self.game.hands_assumed:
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
            if line is None or _command(line) == "quit":
                return False
            try:
                self._obey(line)
            except (BadRequest, IllegalMove) as error:
                refusal = phrase("Not played: {reason}. Type help for the commands.", reason=error)
                self.say(printable(refusal))
        return True

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "moves": self._list_moves,
            "undo": self._undo,
            "board": self._draw,
            "help": lambda: self.say(_help()),
        }
        word = _command(line)
        if self.game.over and word not in ("undo", "board", "help", ""):
            raise BadRequest(phrase("the game is over"))
        if command := commands.get(word):
            command()
        elif is_pass(line):
            raise BadRequest(phrase("nobody passes by choice, and a forced pass is made for you"))
        elif _NUMBER.fullmatch(line):
            moves = self.game.legal_moves()
            if not 1 <= int(line) <= len(moves):
                raise BadRequest(phrase("the moves are numbered from 1 to {last}", last=len(moves)))
            self._lay(moves[int(line) - 1])
        elif cell := cell_named(line):
            self._lay_in(cell)
        elif line:
            tiles = parse_tiles(line)
            if len(tiles) != 1:
                raise BadRequest(phrase("a move is one tile"))
            self._lay(tiles[0])

    def _lay_in(self, cell: tuple[int, int]) -> None:
        moves = [move for move in self.game.legal_moves() if move.at == cell]
        if not moves:
            assert self.game.to_move
            player = wording.player_name(self.game.to_move)
            raise BadRequest(
                phrase("{player} has no move at {cell}", player=player, cell=cell_name(cell))
            )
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
        result = concluded(self.game, result, budget, self.threads)
        assert result.move
        number = self.game.legal_moves().index(result.move) + 1
        self.say(phrase("Try {move} (move {number}).", move=result.move, number=number))
        if result.why:
            self.say(with_idea(result.why))
        self.say(verdict(self.game, result, use_colour()))

    def _undo(self) -> None:
        for count in range(len(self.game.laid) - 1, -1, -1):
            earlier = self.game.at(count)
            if earlier.to_move and self.seats[earlier.to_move] == PERSON:
                self.say(phrase("Took back {moves}.", moves=listing(self.game.laid[count:])))
                self._keep(earlier)
                return
        self.say(phrase("There is no move of a person's to take back."))

    def _draw(self) -> None:
        labels = {move.at: "+" for move in self.game.legal_moves()}
        found = threats(self.game)
        labels |= {threat.at: "!" for threat in found}
        shown = replace(
            self.game, assumptions=(phrase("the hands."),) if self.game.hands_assumed else ()
        )
        table = draw_game(shown, colour=use_colour(), labels=labels, width=terminal_width())
        self.say(f"\n{table}")
        for threat in found:
            blocks = phrase("unstoppable")
            if threat.blocks:
                blocks = plural("{n} block", "{n} blocks", len(threat.blocks))
            name, cell = player_name(threat.hexagon.colour, use_colour()), cell_name(threat.at)
            self.say(
                phrase(
                    "! {player} threatens a hexagon at {cell}: {blocks}.",
                    player=name,
                    cell=cell,
                    blocks=blocks,
                )
            )


def _command_words() -> dict[str, str]:
    """Each command's word in the players' language."""
    return {
        "moves": phrase_in("typed command", "moves"),
        "hint": phrase_in("typed command", "hint"),
        "undo": phrase_in("typed command", "undo"),
        "board": phrase_in("typed command", "board"),
        "quit": phrase_in("typed command", "quit"),
        "help": phrase_in("typed command", "help"),
    }


def _command(line: str) -> str:
    """The English word for a command, which is understood in every language; else the line."""
    commands = {word: command for command, word in _command_words().items()} | _SHORT_COMMANDS
    return commands.get(line.lower(), line.lower())


def _help() -> str:
    words = _command_words()
    rows = {
        "2,-1 RRWWBB": phrase("lay a tile: its cell, then its sides clockwise from the north-east"),
        "2,-1": phrase("lay the one tile that fits there, or list those that do"),
        "7": phrase("play that move of the list"),
        words["moves"]: phrase("list the legal moves, with what each does"),
        words["hint"]: phrase("ask the engine"),
        words["undo"]: phrase("take back the last move that a person made"),
        words["board"]: phrase("draw the table again"),
        words["quit"]: phrase("stop; the game is saved after every move"),
    }
    return "\n".join(f"  {typed:<13} {meaning}" for typed, meaning in rows.items())


def _described(effect: MoveEffect) -> str:
    effects = (
        (effect.scores, phrase("scores {n}", n=effect.scores)),
        (effect.gives, phrase("gives {n}", n=effect.gives)),
        (effect.blocks, phrase("blocks {n}", n=effect.blocks)),
        (effect.allows, phrase("allows {n}", n=effect.allows)),
    )
    return ", ".join(words for count, words in effects if count)


def _read_line(prompt: str) -> str | None:
    """The next line that a person types, or None at the end of the input."""
    try:
        with waiting_for_input():
            if sys.stdin.isatty() and sys.stdout.isatty():
                return input(prompt).strip()
            note(prompt)
            line = sys.stdin.buffer.readline()
    except EOFError:
        return None
    return line.decode(errors="replace").strip() if line else None
