"""What the commands that take a game share."""

import click

from hexsolve.cli.output import note, note_if_uncompiled
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.support.errors import BadRequest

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


def open_game(file: str, at: int | None = None) -> Game:
    """Load a game that is to be searched, with the notices that the results should be read by."""
    game = load_position(file, at)
    for assumption in game.assumptions:
        note(f"note: {assumption}")
    note_if_uncompiled()
    return game
