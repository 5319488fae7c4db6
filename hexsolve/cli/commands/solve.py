"""`hexsolve solve`: solutions, grades and explanations."""

import textwrap
from dataclasses import replace
from functools import partial

import click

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
from hexsolve.cli.output import echo, emit_json, progress, terminal_width, use_colour
from hexsolve.cli.puzzle_options import lang_option, write_pack
from hexsolve.cli.reserving import reserve_work
from hexsolve.formats.converting import Annotations
from hexsolve.game.lessons import Frame, frames
from hexsolve.game.puzzles import Puzzle
from hexsolve.model.methods import Method
from hexsolve.puzzles.audit import sharing
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.editing import with_solutions
from hexsolve.puzzles.kind import PUZZLE_KINDS, Solution, kind_of
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.solve import FINDING_SHARE, TRIAL, Solved, solve_within
from hexsolve.support.errors import BadRequest
from hexsolve.support.language import Say, speaker
from hexsolve.support.limits import MAX_SOLUTIONS
from hexsolve.support.phrases import spoken
from hexsolve.support.text import printable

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
@click.option("--id", "puzzle_id", type=TEXT, help="Only the puzzle with this id, or this number.")
@click.option(
    "--limit",
    type=click.IntRange(1, MAX_SOLUTIONS),
    default=2,
    metavar="N",
    help="The most solutions to find of each puzzle.  [default: 2]",
)
@click.option("--explain", is_flag=True, help="Reason the solution out in numbered steps.")
@solver_option
@lang_option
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
    method: Method,
    lang: str | None,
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
        reserve_work(str(output), "pack", force=force, inputs=[] if force else [pack])
    annotations = Annotations(PUZZLE_KINDS)
    book = load_pack(pack) if output is None else annotations.load_pack(pack)
    puzzles = book.puzzles if puzzle_id is None else (book.find(puzzle_id),)
    lang = lang or book.language or "en"
    grade = explain or output is not None
    strict = time_limit is not None
    solving = partial(solve_within, explain=explain, grade=grade, strict=strict)
    results = []
    quiet = as_json or output is not None
    seconds = remaining(time_limit)
    if seconds and quiet and len(puzzles) > 1 and limit > TRIAL:
        seconds *= FINDING_SHARE  # all their solutions are printed at the end
    with progress(len(puzzles), "solving", "puzzle") as advance:
        for timed in sharing(seconds, puzzles):
            solved = solving(timed.work, timed.budget(), limit, method=timed.method(method))
            solved = solved.spoken(lang)
            results.append(solved)
            if quiet:
                advance()
            else:
                _print(timed.work, solved, lang, draw=explain or len(puzzles) == 1)
    if output is not None:
        graded = with_solutions(book, {solved.id: solved for solved in results})
        write_pack(annotations.added_to(graded), output)
    if as_json:
        timed_out = {"timed_out": True} if any(solved.timed_out for solved in results) else {}
        emit_json({"results": [solved.to_json() for solved in results]} | timed_out)
    elif output not in (None, "-"):
        for puzzle, solved in zip(puzzles, results, strict=True):
            _print(puzzle, solved, lang, draw=explain)
    by_model = sum(solved.by_model for solved in results)
    if (
        not as_json
        and output != "-"
        and (remark := confirmation_note(by_model, len(results), method))
    ):
        echo(spoken(remark, lang))


def _print(puzzle: Puzzle, solved: Solved, lang: str, *, draw: bool) -> None:
    say = speaker(lang)
    outcome, solutions = _outcome(solved, say), solved.solutions
    if solved.difficulty:
        grade = say(f"audit.{solved.difficulty}")
        outcome = say("solve.graded", outcome=outcome, grade=grade, rating=solved.rating)
    if draw and solutions and lang == "en":
        from hexsolve.draw.text.terminal import draw_puzzle

        shown = replace(puzzle, solution=solutions[0])
        echo(draw_puzzle(shown, colour=use_colour(), solution=True, width=terminal_width()) + "\n")
        solutions = () if solved.unique else solutions  # the drawing lists the first
    elif draw and solutions:
        echo(_table_and_task(puzzle, solutions[0], say) + "\n")
    lines = [printable(say("solve.line", id=solved.id, outcome=outcome))]
    lines += ["  " + "; ".join(map(str, solution)) for solution in solutions]
    if solved.steps:
        lines += ["", *map(_numbered, frames(solved.steps)), ""]
    echo("\n".join(lines))


def _table_and_task(puzzle: Puzzle, solution: Solution, say: Say) -> str:
    """Without the captions of `draw_puzzle`, which are in English."""
    from hexsolve.draw.text.terminal import draw_board

    table = draw_board(
        puzzle.board.with_tiles(solution),
        colour=use_colour(),
        highlight=[tile.at for tile in solution],
        frontier=False,
        width=terminal_width(),
    )
    return f"{table}\n\n{kind_of(puzzle).task(puzzle, say)}"


def _numbered(frame: Frame) -> str:
    """The steps of a what-if, such as 3a, stand further in than their conclusion, 3."""
    lead = f"{frame.number:>{3 if frame.number.isdecimal() else 8}}. "
    indent = " " * len(lead)
    return textwrap.fill(
        frame.words, _WIDTH, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )


def _outcome(solved: Solved, say: Say) -> str:
    count = len(solved.solutions)
    if solved.exhausted:
        return say("solve.exactly", n=count) if count else say("solve.none")
    return say("solve.unknown" if solved.timed_out else "solve.more", n=count)
