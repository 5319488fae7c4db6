"""`hexsolve model`: a question as a formula for any SAT solver."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from hexsolve.cli.game_options import at_option
from hexsolve.cli.options import COLOUR, FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, remark
from hexsolve.cli.puzzle_options import one_puzzle
from hexsolve.cli.reserving import reserve_report
from hexsolve.formats.files.writing import write_atomic
from hexsolve.game.puzzles import Pack
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.puzzles.confirmation import layout_of
from hexsolve.puzzles.loading import load
from hexsolve.support.errors import BadRequest, HexsolveError, UnmetRequest
from hexsolve.support.limits import MAX_HEXAGONS
from hexsolve.support.phrases import phrase
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.model.layout import Layout

FORMAT = "hexsolve-model/1"
QUESTIONS = ("blocks", "ceiling", "max")
_LEGEND = "Each line below gives a variable, then the cell q r and the face that it lays."


@click.command(
    "model",
    epilog=example(
        "hexsolve model starter --id s4 -o s4.cnf",
        "hexsolve model game.json --question blocks",
        "hexsolve model game.json --question max --colour red --at-least 9 -o max.cnf",
    ),
)
@click.argument("file", type=FILE)
@click.option("--id", "puzzle_id", type=TEXT, help="Of a pack: this puzzle.")
@click.option(
    "--question",
    type=click.Choice(QUESTIONS, case_sensitive=False),
    help="Of a game: the moves that block a threat, or whether the ceiling or max hexagons of "
    "--colour is --at-least so many.",
)
@click.option("--colour", "--color", type=COLOUR, help="Whose ceiling or max hexagons.")
@click.option(
    "--at-least",
    type=click.IntRange(0, MAX_HEXAGONS),
    metavar="N",
    help="So many hexagons, counting those already made.",
)
@at_option
@click.option("-o", "--output", type=FILE, metavar="OUT.cnf", help="Write it to this file.")
@force_option
@json_option
def command(
    file: str,
    puzzle_id: str | None,
    question: str | None,
    colour: Colour | None,
    at_least: int | None,
    at: int | None,
    output: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Write a puzzle, or a question about a game, as a DIMACS formula for any SAT solver.

    The formula is complete in itself. A comment line `c tile VAR q r FACE` names the variable of
    each tile that could be laid.
    """
    path = None if output == "-" else output
    if output == "-" and as_json:
        raise BadRequest(
            phrase("standard output can take the formula or the --json results, not both")
        )
    if path is not None:
        reserve_report(path, force=force, inputs=[file])
    subject = load(file)
    try:
        if isinstance(subject, Pack):
            if (question, colour, at_least, at) != (None,) * 4:
                raise BadRequest(
                    phrase("this is a pack: --question and its options are for a game")
                )
            puzzle = one_puzzle(subject, puzzle_id)
            layout, meaning = layout_of(puzzle), f"the solutions of a {puzzle.kind} puzzle"
        elif not isinstance(subject, Game):
            raise BadRequest(phrase("this is a file of answers: give a pack or a game"))
        elif puzzle_id is not None:
            raise BadRequest(phrase("this is a game: --id is for a pack"))
        else:
            for assumption in subject.assumptions:
                remark(assumption)
            game = subject if at is None else subject.at(at)
            layout, meaning = _about_a_game(game, question, colour, at_least)
    except HexsolveError as error:
        error.file = file
        raise
    guessed = isinstance(subject, Game) and subject.hands_assumed
    _write(layout, meaning, guessed, path, as_json)


def _about_a_game(
    game: Game, question: str | None, colour: Colour | None, hexagons: int | None
) -> tuple[Layout, str]:
    from hexsolve.model.ceiling import ceiling_model
    from hexsolve.model.moves import blocks_model
    from hexsolve.model.play import MOST_TILES, max_model

    if question is None:
        raise BadRequest(phrase("this is a game: ask --question blocks, ceiling or max"))
    if question == "blocks":
        if colour is not None or hexagons is not None:
            raise BadRequest(
                phrase("--colour and --at-least are for the questions ceiling and max")
            )
        return blocks_model(game), "the moves that block at least one threat"
    if colour is None or hexagons is None:
        raise BadRequest(
            phrase("--question {question} needs --colour and --at-least", question=question)
        )
    game.seat(colour)
    if question == "ceiling":
        meaning = f"unsatisfiable only if {colour}'s ceiling is below {hexagons}"
        return ceiling_model(game.board, colour, game.tiles_left, hexagons), meaning
    if game.tiles_left.total > MOST_TILES:
        raise UnmetRequest(
            phrase(
                "{total} tiles are left, and max hexagons has a formula for at most {most_tiles};"
                " --question ceiling gives a bound for any position",
                total=game.tiles_left.total,
                most_tiles=MOST_TILES,
            )
        )
    meaning = f"satisfiable exactly if legal play can give {colour} {hexagons} hexagons or more"
    return max_model(game, colour, hexagons), meaning


def _write(layout: Layout, meaning: str, guessed: bool, path: str | None, as_json: bool) -> None:
    formula = layout.formula
    if guessed:
        meaning += ", on an assumed deal"
    if path is not None or not as_json:
        text = layout.to_dimacs(f"hexsolve: {meaning}.", _LEGEND)
        if path is None:
            echo(text.removesuffix("\n"))
        else:
            write_atomic(path, text)
            note(
                phrase(
                    "Wrote {variables} variables and {clauses} clauses to {file}.",
                    variables=formula.variables,
                    clauses=len(formula.clauses),
                    file=printable(path),
                )
            )
    if as_json:
        tiles = [{"variable": v} | tile.to_json() for tile, v in layout.tile_variables().items()]
        document = {"format": FORMAT, "meaning": meaning, "variables": formula.variables}
        if guessed:
            document["hands_assumed"] = True
        emit_json(document | {"tiles": tiles, "clauses": formula.clauses})
