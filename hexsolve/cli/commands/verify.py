"""`hexsolve verify`: judge answers, or audit a pack."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing

import click

from hexsolve.cli.options import FILE, TEXT, example, json_option, remaining, time_limit_option
from hexsolve.cli.output import echo, emit_json, note, progress
from hexsolve.cli.puzzle_options import (
    answers_or_tiles,
    answers_to,
    exclude_option,
    jobs_option,
    one_puzzle,
    puzzles_in,
    read_stdin_once,
    scheduler_option,
    tiles_option,
)
from hexsolve.formats.notation import parse_tiles
from hexsolve.formats.reading import load_answers
from hexsolve.formats.text import printable
from hexsolve.game.hexes import cell_name
from hexsolve.game.puzzles import Answer, Pack, Puzzle
from hexsolve.game.wording import counted, listed
from hexsolve.puzzles.audit import Report, audit, grades_are_ours, mark
from hexsolve.puzzles.check import Verdict
from hexsolve.puzzles.loading import load_pack, open_pack
from hexsolve.support.errors import BadRequest

IDS_NAMED = 10


@click.command(
    "verify",
    epilog=example(
        "hexsolve verify pack.json answers.json",
        'hexsolve verify pack.json --id f-7kq2m9x --tiles "2,-1 RRWWBB; 0,1 BBRRWW"',
        "hexsolve verify pack.json --exclude volume-1.json",
    ),
)
@click.argument("pack", type=FILE)
@click.argument("answers", type=FILE, required=False)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle.")
@tiles_option
@exclude_option
@time_limit_option
@jobs_option
@scheduler_option
@json_option
def command(
    pack: str,
    answers: str | None,
    puzzle_id: str | None,
    tiles: str | None,
    exclude: tuple[str, ...],
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Judge ANSWERS by the rules, or without them, audit PACK.

    The audit proves that each puzzle has exactly one solution, that a stored solution and grade are
    right, and that no two puzzles are the same. The status is 1 unless all is well.
    """
    read_stdin_once(pack, answers, *exclude)
    answers_or_tiles(answers, tiles)
    auditing = answers is None and tiles is None
    if exclude and not auditing:
        raise BadRequest("--exclude is for auditing a pack, not for judging answers")
    puzzles: Iterable[Puzzle]
    if puzzle_id is None and tiles is None:
        header, puzzles = open_pack(pack)
    else:
        header = load_pack(pack)
        puzzles = [one_puzzle(header, puzzle_id)]
        puzzle_id = puzzles[0].id
    if auditing:
        report = _audited(header, puzzles, exclude, remaining(time_limit), jobs, scheduler)
    else:
        given = _answers(answers, tiles, puzzle_id)
        left = remaining(time_limit)
        report = mark(puzzles, given, time_limit=left, jobs=jobs, scheduler=scheduler)
    if as_json:
        emit_json(report.to_json())
    else:
        _print(report, auditing=auditing)
    click.get_current_context().exit(0 if report.ok else 1)


def _answers(file: str | None, tiles: str | None, puzzle_id: str | None) -> list[Answer]:
    if file is None:
        return [Answer(puzzle_id or "", parse_tiles(tiles or ""))]
    return list(load_answers(file)) if puzzle_id is None else answers_to(puzzle_id, file)


def _audited(
    header: Pack,
    puzzles: Iterable[Puzzle],
    exclude: tuple[str, ...],
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
) -> Report:
    grades = grades_are_ours(header)
    labelled = 0

    def counting(puzzle: Puzzle) -> Puzzle:
        nonlocal labelled
        labelled += puzzle.difficulty is not None
        return puzzle

    verdicts = audit(
        map(counting, puzzles),
        grades=grades,
        exclude=puzzles_in(exclude),
        time_limit=time_limit,
        jobs=jobs,
        scheduler=scheduler,
    )
    results = []
    with closing(verdicts), progress(None, "auditing", "puzzle") as advance:
        for verdict in verdicts:
            results.append(verdict)
            advance()
    if labelled and not grades:
        note("note: the grades were not judged, as they are not from this version's grader")
    return Report(tuple(results))


def _print(report: Report, *, auditing: bool) -> None:
    for verdict in report.results:
        if not (auditing and verdict.ok):
            echo("\n".join(map(printable, _lines(verdict))))
    total = len(report.results)
    tally = Counter(verdict.status for verdict in report.results)
    if auditing:
        summary = f"{tally['ok']} of {counted(total, 'puzzle')} passed the audit"
    else:
        summary = f"{tally['ok']} of {counted(total, 'answer')} right"
    echo(summary + (f"; {tally['unknown']} not settled in time." if tally["unknown"] else "."))
    if names := list(report.unanswered):
        if len(names) > IDS_NAMED + 1:
            names[IDS_NAMED:] = [f"{len(names) - IDS_NAMED} more"]
        echo(printable(f"Not answered: {listed(names)}."))


def _lines(verdict: Verdict) -> list[str]:
    return [
        f"{verdict.id}: {verdict.status}",
        *(
            f"  {'' if problem.at is None else cell_name(problem.at) + ': '}{problem.message}"
            for problem in verdict.problems
        ),
    ]
