"""`hexsolve solve`: solutions, grades and explanations."""

import textwrap
from dataclasses import replace

import click

from hexsolve.cli.options import (
    FILE,
    TEXT,
    example,
    force_option,
    json_option,
    remaining,
    time_limit_option,
)
from hexsolve.cli.output import echo, emit_json, progress, terminal_width, use_colour
from hexsolve.cli.puzzle_options import write_pack
from hexsolve.formats.converting import Annotations
from hexsolve.formats.text import printable
from hexsolve.formats.writing import check_saving
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.wording import counted
from hexsolve.puzzles.audit import sharing
from hexsolve.puzzles.editing import with_solutions
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import Solved, solve_within
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_SOLUTIONS

_WIDTH = 96


@click.command(
    "solve",
    epilog=example(
        "hexsolve solve starter --id s4 --explain",
        "hexsolve solve my-puzzle.json --limit 10",
        "hexsolve solve draft.json -o book.json",
    ),
)
@click.argument("pack", type=FILE)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle.")
@click.option(
    "--limit",
    type=click.IntRange(1, MAX_SOLUTIONS),
    default=2,
    metavar="N",
    help="The most solutions to find of each puzzle.  [default: 2]",
)
@click.option("--explain", is_flag=True, help="Reason the solution out in numbered steps.")
@time_limit_option
@click.option(
    "-o", "--output", type=FILE, metavar="PACK", help="Write the pack with solutions and grades."
)
@force_option
@json_option
def command(
    pack: str,
    puzzle_id: str | None,
    limit: int,
    explain: bool,
    time_limit: float | None,
    output: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Find the solutions of each puzzle in PACK, ignoring any that are stored.

    With -o, each puzzle that has exactly one solution is written with it and with its grade.
    """
    if output == "-" and as_json:
        raise BadRequest("standard output can take the pack or the --json results, not both")
    if output not in (None, "-"):
        check_saving(str(output), "pack", inputs=[] if force else [pack], force=force)
    annotations = Annotations(PUZZLE_KINDS)
    book = load_pack(pack) if output is None else annotations.load_pack(pack)
    puzzles = book.puzzles if puzzle_id is None else (book.find(puzzle_id),)
    grade = explain or output is not None
    results = []
    quiet = as_json or output is not None
    with progress(len(puzzles), "solving", "puzzle") as advance:
        for timed in sharing(remaining(time_limit), puzzles):
            solved = solve_within(timed.work, timed.budget(), limit, explain=explain, grade=grade)
            results.append(solved)
            if quiet:
                advance()
            else:
                _print(timed.work, solved, draw=explain or len(puzzles) == 1)
    if output is not None:
        graded = with_solutions(book, {solved.id: solved for solved in results})
        write_pack(annotations.added_to(graded), output)
    if as_json:
        timed_out = {"timed_out": True} if any(solved.timed_out for solved in results) else {}
        emit_json({"results": [solved.to_json() for solved in results]} | timed_out)
    elif output not in (None, "-"):
        for puzzle, solved in zip(puzzles, results, strict=True):
            _print(puzzle, solved, draw=explain)


def _print(puzzle: Puzzle, solved: Solved, *, draw: bool) -> None:
    grade = f", {solved.difficulty}" if solved.difficulty else ""
    solutions = solved.solutions
    if draw and solutions:
        from hexsolve.draw.text.terminal import draw_puzzle

        shown = replace(puzzle, solution=solutions[0])
        echo(draw_puzzle(shown, colour=use_colour(), solution=True, width=terminal_width()) + "\n")
        solutions = () if solved.unique else solutions  # the drawing lists the first
    echo(printable(f"{solved.id}: {_outcome(solved)}{grade}"))
    for solution in solutions:
        echo("  " + "; ".join(map(str, solution)))
    if solved.steps:
        echo()
        for number, step in enumerate(solved.steps, 1):
            lead = f"{number:3}. "
            echo(
                textwrap.fill(step.message, _WIDTH, initial_indent=lead, subsequent_indent=" " * 5)
            )
        echo()


def _outcome(solved: Solved) -> str:
    count = len(solved.solutions)
    if solved.exhausted:
        return f"exactly {counted(count, 'solution')}" if count else "no solution"
    if solved.timed_out:
        return f"unknown: {counted(count, 'solution')} found before time ran out"
    return f"more than {counted(count, 'solution')}"
