"""`hexsolve verify`: judge answers, mark a class, or audit a pack."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from hexsolve.cli.language import follow_pack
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
from hexsolve.cli.output import echo, emit_json, note, progress, remark, terminal_width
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
from hexsolve.cli.reserving import reserve_report
from hexsolve.draw.text.marks import audit_lines, class_lines, class_notes, class_rows, report_lines
from hexsolve.formats.files.writing import write_atomic
from hexsolve.formats.packs.marks import spreadsheet
from hexsolve.formats.text.notation import parse_answer
from hexsolve.game.answers import Answers, pack_key
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.model.methods import Method
from hexsolve.puzzles.audit import audit, grades_are_ours
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.editions import edition_for
from hexsolve.puzzles.hand_ins import ENDINGS, HandIn, answer_files, read_class_list, read_hand_ins
from hexsolve.puzzles.loading import load_pack, open_pack
from hexsolve.puzzles.marking import Marks, Report, mark
from hexsolve.support.errors import BadFile, BadRequest, UnmetRequest
from hexsolve.support.language import current_language
from hexsolve.support.phrases import listing, phrase, plural
from hexsolve.support.text import printable


class _Job(NamedTuple):
    """What auditing and marking share."""

    source: str
    puzzle_id: str | None
    time_limit: float | None
    jobs: int | None
    scheduler: str | None
    as_json: bool


class _Opened(NamedTuple):
    """A pack, its puzzles as they are read, and the place of the one that was asked for."""

    pack: Pack
    puzzles: Iterable[Puzzle]
    place: int | None = None


@click.command(
    "verify",
    epilog=example(
        "hexsolve verify pack.json answers.json",
        "hexsolve verify pack.json class-3b/ --class-list 3b.txt --csv marks.csv",
        "hexsolve verify pack.json messages.txt",
        'hexsolve verify pack.json --id 7 --tiles "C4 RRW; D5 BBR"',
        "hexsolve verify pack.json --exclude volume-1.json",
    ),
)
@click.argument("pack", type=FILE)
@click.argument("answers", type=FILE, nargs=-1)
@click.option("--id", "puzzle_id", type=TEXT, help="Only this puzzle, by its id or its number.")
@tiles_option
@click.option("--csv", type=FILE, metavar="OUT", help="Write the marks for a spreadsheet.")
@click.option("--class-list", type=FILE, help="One name a line, to see who handed nothing in.")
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
    class_list: str | None,
    exclude: tuple[str, ...],
    method: Method,
    proof: str | None,
    time_limit: float | None,
    jobs: int | None,
    scheduler: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Judge ANSWERS by the rules, or without them, audit PACK.

    Several files of answers, a folder, a spreadsheet of several pupils, or a file of hand-in codes
    are marked as a class. The audit proves that each puzzle has exactly one solution, that a stored
    solution and grade are right, and that no two puzzles are the same. The status is 1 unless all
    is well, and 2 if a file cannot be read.
    """
    read_stdin_once(pack, class_list, *answers, *exclude)
    answers_or_tiles(answers or None, tiles)
    if (answers or tiles is not None) and (exclude or proof is not None):
        message = phrase(
            "{option} is for auditing a pack, not for judging answers",
            option="--exclude" if exclude else "--proof",
        )
        raise BadRequest(message)
    if not answers and (csv is not None or class_list is not None):
        message = phrase(
            "{option} is for marking: give files of answers, or a folder of them",
            option="--class-list" if csv is None else "--csv",
        )
        raise BadRequest(message)
    if csv == "-" and as_json:
        raise BadRequest(phrase("standard output can take the CSV or the --json results, not both"))
    job = _Job(pack, puzzle_id, time_limit, jobs, scheduler, as_json)
    if answers:
        status = _mark_files(job, answers, csv, class_list, force=force)
    elif tiles is not None:
        status = _judge_tiles(job, tiles)
    else:
        proofs = proof_folder(proof, method, force=force, inputs=[pack, *exclude])
        status = _audit(job, exclude, method, proofs)
    click.get_current_context().exit(status)


def _open(job: _Job, *, one: bool = False) -> _Opened:
    if job.puzzle_id is None and not one:
        opened = _Opened(*open_pack(job.source))
    else:
        pack = load_pack(job.source)
        opened = _Opened(pack, pack, pack.index.place(one_puzzle(pack, job.puzzle_id).id))
    follow_pack(opened.pack.language)
    return opened


def _no_puzzles(job: _Job) -> UnmetRequest:
    return UnmetRequest(phrase("the pack has no puzzles"), job.source)


def _audit(job: _Job, exclude: Sequence[str], method: Method, proofs: Proofs | None) -> int:
    pack, puzzles, place = _open(job)
    if place is not None:
        puzzles = [(*pack, *pack.retired)[place]]
    grades = grades_are_ours(pack) and (place is None or place < len(pack))
    labelled = 0

    def counting(puzzle: Puzzle) -> Puzzle:
        nonlocal labelled
        labelled += (puzzle.difficulty, puzzle.rating) != (None, None)
        return puzzle

    verdicts = audit(
        map(counting, puzzles),
        grades=grades,
        exclude=puzzles_in(exclude),
        time_limit=remaining(job.time_limit),
        jobs=job.jobs,
        scheduler=job.scheduler,
        method=method,
        proofs=proofs,
        first=(place or 0) + 1,
    )
    results = []
    with closing(verdicts), progress(None, phrase("auditing"), phrase("puzzle")) as advance:
        for verdict in verdicts:
            results.append(verdict.spoken(current_language()))
            advance()
    report = Report(tuple(results))
    if not results:
        if not job.as_json:
            raise _no_puzzles(job)
        emit_json(report.to_json() | {"ok": False} | _no_puzzles(job).to_json())
        return 1
    if labelled and not grades:
        remark(phrase("the grades were not judged, as they are not from this version's grader"))
    if job.as_json:
        emit_json(report.to_json())
    else:
        confirmed = confirmation_note(sum(each.by_model for each in results), len(results), method)
        echo("\n".join(filter(None, [*audit_lines(report), confirmed])))
    if proofs:
        note(proofs.summary())
    return 0 if report.ok else 1


def _judge_tiles(job: _Job, tiles: str) -> int:
    opened = _open(job, one=True)
    answer = replace(parse_answer(tiles), id=one_puzzle(opened.pack, job.puzzle_id).id)
    marks = _marked(job, opened, [HandIn("", "", Answers((answer,), pack=pack_key(opened.pack)))])
    _print(job, marks, as_class=False)
    return _status(marks)


def _mark_files(
    job: _Job, names: Sequence[str], csv: str | None, class_list: str | None, *, force: bool
) -> int:
    opened = _open(job)
    inputs = [job.source] if class_list is None else [job.source, class_list]
    files, passed_over = answer_files(names, besides=inputs)
    if csv is not None and csv != "-":
        reserve_report(csv, force=force, inputs=[*inputs, *files])
    if passed_over:
        message = phrase(
            "passed over, as not {endings} files: {files}",
            endings=listing(ENDINGS, "or"),
            files=listing(passed_over),
        )
        remark(printable(message))
    roll = () if class_list is None else read_class_list(class_list)
    hand_ins, unreadable = read_hand_ins(files)
    several = len(hand_ins) + len(unreadable) > 1 or any(h.answers.coded for h in hand_ins)
    as_class = bool(several or roll) or len(names) > 1 or Path(names[0]).is_dir()
    if unreadable and not as_class:
        raise unreadable[0][1]
    edition = edition_for(job.source, [each.answers for each in hand_ins])
    if edition != job.source:
        remark(
            phrase("these answers are for {edition}, and are marked against it", edition=edition)
        )
        opened = _open(job._replace(source=edition))
    marks = _marked(job, opened, hand_ins, roll)
    if marks.unreadable and not as_class:
        raise marks.unreadable[0][1]
    if opened.place is not None and not as_class:  # this notes a missing answer
        chosen = one_puzzle(opened.pack, job.puzzle_id)
        answers_to(opened.pack, chosen, hand_ins[0].answers.answers)
    marks = marks._replace(unreadable=[*unreadable, *marks.unreadable])
    if csv == "-":
        click.echo(spreadsheet(class_rows(marks)).encode(), nl=False)
        for line in filter(None, class_notes(marks)):
            note(line)
        return _status(marks)
    if csv is not None:
        write_atomic(csv, spreadsheet(class_rows(marks)).encode())
        wrote = plural(
            "Wrote the marks of {n} pupil to {file}.",
            "Wrote the marks of {n} pupils to {file}.",
            len(marks.pupils),
            file=csv,
        )
        note(printable(wrote))
    _print(job, marks, as_class=as_class)
    return _status(marks)


def _marked(
    job: _Job, opened: _Opened, hand_ins: Sequence[HandIn], class_list: Sequence[str] = ()
) -> Marks:
    marks = mark(
        opened.puzzles,
        hand_ins,
        retired=opened.pack.retired,
        only=opened.place,
        class_list=class_list,
        time_limit=remaining(job.time_limit),
        jobs=job.jobs,
        scheduler=job.scheduler,
    )
    if not marks.puzzles:
        raise _no_puzzles(job)
    return marks


def _print(job: _Job, marks: Marks, *, as_class: bool) -> None:
    if not as_class and marks.pupils[0].doubt:
        remark(printable(marks.pupils[0].doubt))
    if job.as_json:
        emit_json((marks if as_class else marks.pupils[0].report).to_json())
    elif as_class:
        echo("\n".join(class_lines(marks, terminal_width())).lstrip("\n"))
    else:
        echo("\n".join(report_lines(marks.pupils[0].report, marks.puzzles)))


def _status(marks: Marks) -> int:
    if marks.unreadable:
        return BadFile.exit_code
    return 0 if marks.ok else 1
