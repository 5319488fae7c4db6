"""What the commands that take a game share."""

from typing import Any

import click

from hexsolve.cli.output import note_if_uncompiled, remark
from hexsolve.formats.reading import load_game
from hexsolve.formats.text.spelling import cell_named
from hexsolve.game.rules import SCORINGS, Game, Scoring
from hexsolve.game.tiles import BOX, Colour
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_JOBS, MAX_TILES
from hexsolve.support.phrases import phrase


class _Box(click.types.StringParamType):
    """The counts of the two patterns, as a `Supply` with the three solids."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        rwb, rbw = cell_named(value) or (-1, -1)  # two numbers, as a cell is
        box = BOX._replace(RWB=rwb, RBW=rbw)
        if min(rwb, rbw) < 0 or not box.multicolour:
            self.fail(
                phrase("{value} is not two counts of tiles, such as 26,22", value=repr(value)),
                param,
                ctx,
            )
        if box.total > MAX_TILES:
            self.fail(
                phrase("with the solids, that is over the limit of {n} tiles", n=MAX_TILES),
                param,
                ctx,
            )
        return box


at_option = click.option(
    "--at", type=click.IntRange(min=0), metavar="N", help="Stop after N laid tiles of the record."
)
scoring_option = click.option(
    "--scoring",
    type=click.Choice(SCORINGS, case_sensitive=False),
    help="What decides the winner.  [default: what the file says, or else hexagons]",
)
box_option = click.option(
    "--box",
    type=_Box(),
    metavar="RWB,RBW",
    help="The tiles of each pattern in your box.  [default: 24,24]",
)
threads_option = click.option(
    "--threads",
    type=click.IntRange(1, MAX_JOBS),
    metavar="N",
    help="Search on N threads; with more than one, only proved values are sure to repeat.  "
    "[default: every core under a time limit, and else 1]",
)


def position_in(
    game: Game,
    file: str,
    at: int | None,
    to_move: Colour | None = None,
    colour: Colour | None = None,
    scoring: Scoring | None = None,
) -> Game:
    """The position that the options ask for. One that the game cannot meet names the file."""
    game = game.with_scoring(scoring)
    try:
        if colour is not None:
            game.seat(colour)
        game = game if at is None else game.at(at)
        return game if to_move is None else game.position(to_move)
    except BadRequest as error:
        raise BadRequest(error.message, file) from error


def open_game(
    file: str, at: int | None = None, scoring: Scoring | None = None, colour: Colour | None = None
) -> Game:
    """Load a game that is to be searched, with the notices that the results should be read by."""
    game = position_in(load_game(file), file, at, colour=colour, scoring=scoring)
    for assumption in game.assumptions:
        remark(assumption)
    note_if_uncompiled()
    return game
