"""`hexsolve show`."""

import shutil
import sys

import click

from hexsolve.cli.common import FILE, TEXT, echo, example, use_colour
from hexsolve.draw.text.terminal import draw_game, draw_puzzle
from hexsolve.formats.reading import load, load_game
from hexsolve.game.puzzles import Pack
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.support.errors import BadFile, BadRequest

at_option = click.option(
    "--at", type=click.IntRange(min=0), metavar="N", help="Stop after N laid tiles of the record."
)


def load_position(
    file: str, at: int | None, to_move: Colour | None = None, colour: Colour | None = None
) -> Game:
    """The position that the options ask for. One that the game cannot meet names the file."""
    game = load_game(file)
    try:
        if colour is not None:
            game.seat(colour)
        game = game if at is None else game.at(at)
        return game if to_move is None else game.position(to_move)
    except BadRequest as error:
        raise BadRequest(error.message, file) from error


def terminal_width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


@click.command(
    "show", epilog=example("hexsolve show game.json --at 12", "hexsolve show starter --solutions")
)
@click.argument("file", type=FILE)
@click.option("--id", "puzzle_id", type=TEXT, help="Draw only this puzzle of a pack.")
@click.option("--solutions", is_flag=True, help="Lay each puzzle's stored solution.")
@at_option
def command(file: str, puzzle_id: str | None, solutions: bool, at: int | None) -> None:
    """Draw a game, or the puzzles of a pack, in the terminal."""
    value = load(file)
    colour, width = use_colour(), terminal_width()
    if isinstance(value, Game):
        if puzzle_id is not None or solutions:
            raise BadRequest("--id and --solutions are for puzzles, and this is a game", file)
        echo(draw_game(value if at is None else value.at(at), colour=colour, width=width))
    elif isinstance(value, Pack):
        if at is not None:
            raise BadRequest("--at is for games, and this is a pack", file)
        for number, puzzle in enumerate(value if puzzle_id is None else [value.find(puzzle_id)]):
            drawn = draw_puzzle(puzzle, colour=colour, solution=solutions, width=width)
            echo("\n\n" * bool(number) + drawn)
            if solutions and puzzle.solution is None:
                echo("The pack stores no solution: `hexsolve solve` finds it.")
    else:
        raise BadFile("these are answers; judge them with `hexsolve verify PACK ANSWERS`", file)
