"""`hexsolve solve`: solutions, grades and explanations."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest

import click

from hexsolve.cli.language import follow_pack
from hexsolve.cli.model_options import solver_option
from hexsolve.cli.options import (
    FILE,
    TEXT,
    example,
    force_option,
    json_option,
    remaining,
    time_limit_option,
)
from hexsolve.cli.output import echo, emit_json, note, progress, remark, terminal_width, use_colour
from hexsolve.cli.puzzle_options import one_puzzle, write_pack
from hexsolve.cli.reserving import reserve_report, reserve_work
from hexsolve.draw.text.puzzle import draw_puzzle
from hexsolve.draw.text.terminal import draw_board
from hexsolve.formats.converting import Annotations
from hexsolve.game.lessons import Frame, frames
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.wording import grade_word
from hexsolve.model.methods import Method
from hexsolve.puzzles.audit import sharing
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.editing import with_solutions
from hexsolve.puzzles.kind import PUZZLE_KINDS, Solution, kind_of
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.rivals import Suggestion
from hexsolve.puzzles.solve import FINDING_SHARE, TRIAL, Solved, solve_within
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import current_language
from hexsolve.support.limits import MAX_SOLUTIONS
from hexsolve.support.phrases import listing, phrase, plural, sentences
from hexsolve.support.text import printable

MOST_DRAWN = 6
_WIDTH = 96
_GAP = 4


@click.command(
    "solve",
    epilog=example(
        "hexsolve solve starter --id s4 --explain",
        "hexsolve solve my-puzzle.json --limit 4 --picture rivals.png",
        "hexsolve solve draft.json -o book.json",
    ),
)
@click.argument("pack", type=FILE)
@click.option("--id", "puzzle_id", type=TEXT, help="Only the puzzle with this id, or this number.")
@click.option(
    "--limit",
    type=click.IntRange(1, MAX_SOLUTIONS),
    default=2,
    metavar="N",
    help="The most solutions to find of each puzzle.  [default: 2]",
)
@click.option("--explain", is_flag=True, help="Reason the solution out in numbered steps.")
@click.option(
    "--picture",
    type=FILE,
    metavar="FILE",
    help="Draw one puzzle's solutions side by side, as .svg or .png.",
)
@solver_option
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
    picture: str | None,
    method: Method,
    time_limit: float | None,
    output: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Find the solutions of each puzzle in PACK, ignoring any that are stored.

    Where there are several, it suggests given tiles that would leave one. With -o, each puzzle
    that has exactly one solution is written with it and with its grade.
    """
    if output == "-" and as_json:
        both = phrase("standard output can take the pack or the --json results, not both")
        raise BadRequest(both)
    if output not in (None, "-"):
        reserve_work(str(output), "pack", force=force, inputs=[] if force else [pack])
    if picture is not None:
        reserve_report(picture, force=force, inputs=[pack])
    annotations = Annotations(PUZZLE_KINDS)
    book = load_pack(pack) if output is None else annotations.load_pack(pack)
    follow_pack(book.language)
    puzzles = book.puzzles if puzzle_id is None and not picture else (one_puzzle(book, puzzle_id),)
    grade = explain or output is not None
    strict = time_limit is not None
    solving = partial(solve_within, explain=explain, grade=grade, strict=strict, suggest=True)
    results = []
    quiet = as_json or output is not None
    seconds = remaining(time_limit)
    if seconds and quiet and len(puzzles) > 1 and limit > TRIAL:
        seconds *= FINDING_SHARE  # all their solutions are printed at the end
    with progress(len(puzzles), phrase("solving"), phrase("puzzle")) as advance:
        for timed in sharing(seconds, puzzles):
            solved = solving(timed.work, timed.budget(), limit, method=timed.method(method))
            results.append(solved)
            if quiet:
                advance()
            else:
                _print(timed.work, solved, draw=explain or len(puzzles) == 1)
    if output is not None:
        graded = with_solutions(book, {solved.id: solved for solved in results})
        write_pack(annotations.added_to(graded), output)
    if picture is not None:
        _draw(puzzles[0], results[0].solutions[:MOST_DRAWN], picture)
    if as_json:
        timed_out = {"timed_out": True} if any(solved.timed_out for solved in results) else {}
        emit_json({"results": [solved.to_json() for solved in results]} | timed_out)
    elif output != "-":
        for puzzle, solved in zip(puzzles, results, strict=True) if output else ():
            _print(puzzle, solved, draw=explain)
        by_model = sum(solved.by_model for solved in results)
        if confirmation := confirmation_note(by_model, len(results), method):
            echo(confirmation)


def _print(puzzle: Puzzle, solved: Solved, *, draw: bool) -> None:
    listed = solved.solutions
    if draw and len(listed) > 1:
        echo(_side_by_side(puzzle, listed[:MOST_DRAWN]) + "\n")
    elif draw and listed:
        shown = replace(puzzle, solution=listed[0])
        echo(draw_puzzle(shown, colour=use_colour(), solution=True, width=terminal_width()) + "\n")
        listed = () if solved.unique else listed  # the drawing lists the first
    lines = [printable(phrase("{id}: {outcome}", id=solved.id, outcome=_outcome(solved)))]
    lines += ["  " + "; ".join(map(str, solution)) for solution in listed]
    lines += [_suggested(puzzle, suggestion) for suggestion in solved.suggestions]
    if solved.steps:
        lines += ["", *map(_numbered, frames(solved.steps)), ""]
    echo("\n".join(lines))


def _side_by_side(puzzle: Puzzle, solutions: Sequence[Solution]) -> str:
    """Draw the solutions in a row. Each shows the cells of the others, so that they line up."""
    cells = sorted({tile.at for solution in solutions for tile in solution})
    shared = set(solutions[0]).intersection(*solutions)
    tables = []
    for number, solution in enumerate(solutions, 1):
        table = draw_board(
            puzzle.board.with_tiles(solution),
            colour=use_colour(),
            outline=cells,
            highlight=[tile.at for tile in solution if tile not in shared],
            frontier=False,
            width=terminal_width(),
        )
        tables.append([phrase("Solution {n}", n=number), "", *table.splitlines()])
    pitch = _GAP + max(len(click.unstyle(line)) for table in tables for line in table)
    abreast = max(1, ((terminal_width() or 2 * pitch) + _GAP) // pitch)
    lines = []
    for first in range(0, len(tables), abreast):
        for row in zip_longest(*tables[first : first + abreast], fillvalue=""):
            padded = (part + " " * (pitch - len(click.unstyle(part))) for part in row)
            lines.append("".join(padded).rstrip())
        lines.append("")
    key = phrase("# marks the tiles in which the solutions differ.")
    return "\n".join([*lines, kind_of(puzzle).typed_task(puzzle), key])


def _draw(puzzle: Puzzle, solutions: Sequence[Solution], picture: str) -> None:
    from hexsolve.publish.render import render

    if not solutions:
        return remark(phrase("there is no solution to draw"))
    rivals = [
        replace(puzzle, id=str(n), title=phrase("Solution {n}", n=n), note=None, solution=solution)
        for n, solution in enumerate(solutions, 1)
    ]
    render(rivals, picture, solutions=True, ids=False, lang=current_language())
    return note(phrase("Wrote {file}.", file=printable(picture)))


def _suggested(puzzle: Puzzle, suggestion: Suggestion) -> str:
    blanks = {"n": suggestion.keeps, "tiles": listing(suggestion.given)}
    if not suggestion.from_tray:
        return phrase("To leave only solution {n}, add {tiles} to the table.", **blanks)
    move = phrase("To leave only solution {n}, move {tiles} from the tray to the table.", **blanks)
    task, new_task = map(kind_of(puzzle).typed_task, (puzzle, suggestion.puzzle))
    if task == new_task:
        return move
    return sentences(move, phrase("The task is then: {task}", task=new_task))


def _numbered(frame: Frame) -> str:
    """The steps of a what-if, such as 3a, stand further in than their conclusion, 3."""
    lead = f"{frame.number:>{8 if frame.number[-1].isalpha() else 3}}. "
    indent = " " * len(lead)
    return textwrap.fill(
        frame.words, _WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )


def _outcome(solved: Solved) -> str:
    count = len(solved.solutions)
    if solved.exhausted and not count:
        return phrase("no solution")
    if solved.exhausted:
        outcome = plural("exactly {n} solution", "exactly {n} solutions", count)
    elif solved.timed_out:
        outcome = plural(
            "unknown: {n} solution found before time ran out",
            "unknown: {n} solutions found before time ran out",
            count,
        )
    else:
        outcome = plural("more than {n} solution", "more than {n} solutions", count)
    if not solved.difficulty:
        return outcome
    return phrase(
        "{outcome}, {grade} (rating {rating})",
        outcome=outcome,
        grade=grade_word(solved.difficulty),
        rating=solved.rating,
    )
