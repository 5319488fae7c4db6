"""`hexsolve verify`: judge answers, mark a class, or audit a pack."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import click

from hexsolve.cli.model_options import Proofs, proof_folder, proof_option, solver_option
from hexsolve.cli.options import (
    FILE,
    TEXT,
    example,
    force_option,
    json_option,
    remaining,
    time_limit_option,
)
from hexsolve.cli.output import echo, emit_json, note, progress, terminal_width
from hexsolve.cli.puzzle_options import (
    answers_or_tiles,
    answers_to,
    exclude_option,
    jobs_option,
    lang_option,
    one_puzzle,
    puzzles_in,
    read_stdin_once,
    scheduler_option,
    tiles_option,
)
from hexsolve.cli.reserving import reserve_report
from hexsolve.draw.text.marks import audit_lines, class_lines, class_rows, report_lines
from hexsolve.formats.files.places import same_file
from hexsolve.formats.files.writing import write_atomic
from hexsolve.formats.packs.marks import Sheet, answer_files, read_sheet, spreadsheet
from hexsolve.formats.text.notation import parse_tiles
from hexsolve.game.answers import Answer
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.model.methods import Method
from hexsolve.puzzles.audit import audit, grades_are_ours
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.loading import load_pack, open_pack
from hexsolve.puzzles.marking import Marks, Pupil, Report, mark
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.language import speaker
from hexsolve.support.phrases import listing, spoken
from hexsolve.support.text import printable


class _Job(NamedTuple):
    """What auditing and marking share. `chosen` is the one puzzle asked for, if any."""

    pack: Pack
    puzzles: Iterable[Puzzle]
    chosen: Puzzle | None
    lang: str
    time_limit: float | None
    jobs: int
    scheduler: str | None
    as_json: bool

    @property
    def first(self) -> int:
        """The number of the first puzzle."""
        return 1 if self.chosen is None else self.pack.index.place(self.chosen.id) + 1

    @property
    def retired(self) -> bool:
        return self.chosen is not None and self.first > len(self.pack)


@click.command(
    "verify",
    epilog=example(
        "hexsolve verify pack.json answers.json",
        "hexsolve verify pack.json class-3b/ --csv marks.csv",
        'hexsolve verify pack.json --id 7 --tiles "2,-1 RRWWBB; 0,1 BBRRWW"',
        "hexsolve verify pack.json --exclude volume-1.json",
    ),
)
@click.argument("pack", type=FILE)
@click.argument("answers", type=FILE, nargs=-1)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle, by its id or its number.")
@tiles_option
@click.option("--csv", type=FILE, metavar="OUT", help="Write the marks for a spreadsheet.")
@lang_option
@exclude_option
@solver_option
@proof_option
@time_limit_option
@jobs_option
@scheduler_option
@force_option
@json_option
def command(
    pack: str,
    answers: tuple[str, ...],
    puzzle_id: str | None,
    tiles: str | None,
    csv: str | None,
    lang: str | None,
    exclude: tuple[str, ...],
    method: Method,
    proof: str | None,
    time_limit: float | None,
    jobs: int,
    scheduler: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Judge ANSWERS by the rules, or without them, audit PACK.

    Several files of answers, or a folder of them, are marked as a class. The audit proves that each
    puzzle has exactly one solution, that a stored solution and grade are right, and that no two
    puzzles are the same. The status is 1 unless all is well, and 2 if a file cannot be read.
    """
    read_stdin_once(pack, *answers, *exclude)
    answers_or_tiles(answers or None, tiles)
    auditing = not answers and tiles is None
    if not auditing and (exclude or proof is not None):
        option = "--exclude" if exclude else "--proof"
        raise BadRequest(f"{option} is for auditing a pack, not for judging answers")
    if csv is not None and not answers:
        raise BadRequest("--csv is for marking: give files of answers, or a folder of them")
    if csv == "-" and as_json:
        raise BadRequest("standard output can take the CSV or the --json results, not both")
    header, puzzles, chosen = _opened(pack, puzzle_id, one=tiles is not None)
    lang = lang or header.language or "en"
    job = _Job(header, puzzles, chosen, lang, time_limit, jobs, scheduler, as_json)
    if auditing:
        proofs = proof_folder(proof, method, force=force, inputs=[pack, *exclude])
        status = _audit(job, exclude, method, proofs)
    elif chosen and tiles is not None:
        sheet = Sheet("", "", [Answer(chosen.id, parse_tiles(tiles))])
        status = _tell(job, _marked(job, [sheet], []), as_class=False)
    else:
        status = _mark_files(job, pack, answers, csv, force=force)
    click.get_current_context().exit(status)


def _opened(
    source: str, puzzle_id: str | None, *, one: bool
) -> tuple[Pack, Iterable[Puzzle], Puzzle | None]:
    if puzzle_id is None and not one:
        return *open_pack(source), None
    pack = load_pack(source)
    chosen = one_puzzle(pack, puzzle_id)
    return pack, [chosen], chosen


def _audit(job: _Job, exclude: Sequence[str], method: Method, proofs: Proofs | None) -> int:
    grades = grades_are_ours(job.pack) and not job.retired
    labelled = 0

    def counting(puzzle: Puzzle) -> Puzzle:
        nonlocal labelled
        labelled += (puzzle.difficulty, puzzle.rating) != (None, None)
        return puzzle

    verdicts = audit(
        map(counting, job.puzzles),
        grades=grades,
        exclude=puzzles_in(exclude),
        time_limit=remaining(job.time_limit),
        jobs=job.jobs,
        scheduler=job.scheduler,
        method=method,
        proofs=proofs,
        first=job.first,
    )
    results = []
    with closing(verdicts), progress(None, "auditing", "puzzle") as advance:
        for verdict in verdicts:
            results.append(verdict)
            advance()
    if labelled and not grades:
        note(speaker(job.lang)("marks.grades_not_judged"))
    report = Report(tuple(results)).spoken(job.lang)
    if job.as_json:
        emit_json(report.to_json())
    else:
        confirmed = confirmation_note(sum(each.by_model for each in results), len(results), method)
        echo("\n".join(filter(None, [*audit_lines(report, job.lang), spoken(confirmed, job.lang)])))
    if proofs:
        note(spoken(proofs.summary(), job.lang))
    return 0 if report.ok else 1


def _mark_files(job: _Job, pack: str, names: Sequence[str], csv: str | None, *, force: bool) -> int:
    as_class = len(names) > 1 or Path(names[0]).is_dir()
    files, others = answer_files(names, besides=pack)
    if csv not in (None, "-"):
        reserve_report(str(csv), force=force, inputs=[pack, *files])
        others = [other for other in others if not same_file(other, str(csv))]
    if others:
        passed = spoken(listing(others), job.lang)
        note(printable(speaker(job.lang)("marks.passed_over", files=passed)))
    sheets, unreadable = [], []
    for file in files:
        try:
            sheets.append(read_sheet(file))
        except BadFile as fault:
            if not as_class:
                raise
            unreadable.append((file, fault))
    if job.chosen:
        sheets = [
            sheet._replace(
                answers=answers_to(job.pack, job.chosen, sheet.answers, job.lang, quiet=as_class)
            )
            for sheet in sheets
        ]
    marks = _marked(job, sheets, unreadable)
    if csv is not None:
        table = spreadsheet(class_rows(marks, job.lang), job.lang)
        if csv == "-":
            click.echo(table.encode(), nl=False)
            for _, error in unreadable:
                note(printable(f"error: {error}"))
            return _status(marks)
        write_atomic(csv, table.encode())
        note(printable(speaker(job.lang)("marks.wrote", n=len(sheets), file=csv)))
    return _tell(job, marks, as_class=as_class)


def _marked(job: _Job, sheets: Sequence[Sheet], unreadable: list[tuple[str, BadFile]]) -> Marks:
    columns, reports = mark(
        job.puzzles,
        [sheet.answers for sheet in sheets],
        retired=() if job.chosen else job.pack.retired,
        time_limit=remaining(job.time_limit),
        jobs=job.jobs,
        scheduler=job.scheduler,
    )
    if job.chosen:
        columns = [columns[0]._replace(number=None if job.retired else job.first)]
    pupils = [
        Pupil(sheet.name, sheet.file, report.spoken(job.lang))
        for sheet, report in zip(sheets, reports, strict=True)
    ]
    return Marks(columns, pupils, unreadable)


def _tell(job: _Job, marks: Marks, *, as_class: bool) -> int:
    if job.as_json:
        emit_json((marks if as_class else marks.pupils[0].report).to_json())
    elif as_class:
        echo("\n".join(class_lines(marks, job.lang, terminal_width())).lstrip("\n"))
    else:
        echo("\n".join(report_lines(marks.pupils[0].report, marks.columns, job.lang)))
    return _status(marks)


def _status(marks: Marks) -> int:
    return BadFile.exit_code if marks.unreadable else 0 if marks.ok else 1
