"""`hexsolve show`: draw a game or a pack in the terminal."""

import click

from hexsolve.cli.game_options import at_option, scoring_option
from hexsolve.cli.language import follow_pack
from hexsolve.cli.options import FILE, TEXT, example
from hexsolve.cli.output import echo, terminal_width, use_colour
from hexsolve.draw.text.puzzle import draw_puzzle
from hexsolve.draw.text.terminal import draw_game
from hexsolve.game.puzzles import Pack
from hexsolve.game.rules import Game, Scoring
from hexsolve.puzzles.loading import load
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.phrases import phrase


@click.command(
    "show", epilog=example("hexsolve show game.json --at 12", "hexsolve show starter --solutions")
)
@click.argument("file", type=FILE)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle, by its id or its number.")
@click.option("--solutions", is_flag=True, help="Lay each puzzle's stored solution.")
@at_option
@scoring_option
def command(
    file: str, puzzle_id: str | None, solutions: bool, at: int | None, scoring: Scoring | None
) -> None:
    """Draw a game, or the puzzles of a pack, in the terminal."""
    value = load(file)
    colour, width = use_colour(), terminal_width()
    if isinstance(value, Game):
        if puzzle_id is not None or solutions:
            raise BadRequest(
                phrase("--id and --solutions are for puzzles, and this is a game"), file
            )
        game = value.with_scoring(scoring)
        echo(draw_game(game if at is None else game.at(at), colour=colour, width=width))
    elif isinstance(value, Pack):
        if at is not None or scoring:
            option = "--scoring" if scoring else "--at"
            raise BadRequest(
                phrase("{option} is for games, and this is a pack", option=option), file
            )
        follow_pack(value.language)
        for number, puzzle in enumerate(value if puzzle_id is None else [value.find(puzzle_id)]):
            drawn = draw_puzzle(puzzle, colour=colour, solution=solutions, width=width)
            echo(f"\n\n{drawn}" if number else drawn)
            if solutions and puzzle.solution is None:
                echo(phrase("The pack stores no solution: `hexsolve solve` finds it."))
    else:
        raise BadFile(
            phrase("these are answers; mark them with `hexsolve verify PACK ANSWERS`"), file
        )
