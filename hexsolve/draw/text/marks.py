"""Verdicts and marks as text: one pupil's or one audit's lines, and a class's table."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from hexsolve.formats.packs.marks import first_headings
from hexsolve.game.hexes import cell_name
from hexsolve.game.labels import Labels
from hexsolve.support.phrases import joined, listing, phrase, phrase_in, plural
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.puzzles.check import Verdict
    from hexsolve.puzzles.marking import Marks, Report, SetPuzzle
    from hexsolve.puzzles.roll import Duplicate

IDS_NAMED = 10
MISSED_NAMED = 5
USUAL_WIDTH = 120
_CELL = re.compile(r"\[(-?[0-9]+),(-?[0-9]+)\]")
SIGNS = {"ok": "+", "hinted": "h", "wrong": "x", "unanswered": ".", "unknown": "?"}
SCORES: dict[str, int | str] = {"ok": 1, "hinted": 1, "wrong": 0, "unanswered": "", "unknown": "?"}


def _pair(label: object, text: object) -> str:
    return printable(phrase("{label}: {text}", label=label, text=text))


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    status = {
        "ok": phrase_in("verdict", "ok"),
        "wrong": phrase_in("verdict", "wrong"),
        "unknown": phrase_in("verdict", "unknown"),
    }[verdict.status]
    if verdict.ok and (hints := getattr(verdict, "hints", 0)):
        status = plural("ok, with {n} hint", "ok, with {n} hints", hints)
    yield _pair(verdict.id, status)
    for problem in verdict.problems:
        message, at = problem.message, problem.at
        line = printable(message) if at is None else _pair(cell_name(at), message)
        yield f"  {_relabelled(line, getattr(verdict, 'labels', None))}"


def _relabelled(line: str, labels: Labels | None) -> str:
    if labels is None:
        return line
    return _CELL.sub(lambda cell: labels.label((int(cell[1]), int(cell[2]))) or cell[0], line)


def audit_lines(report: Report) -> Iterator[str]:
    for verdict in report.results:
        if not verdict.ok:
            yield from verdict_lines(verdict)
    statuses = [verdict.status for verdict in report.results]
    passed = plural(
        "{ok} of {n} puzzle passed the audit",
        "{ok} of {n} puzzles passed the audit",
        len(statuses),
        ok=statuses.count("ok"),
    )
    yield _summary(passed, statuses.count("unknown"))


def report_lines(report: Report, puzzles: Sequence[SetPuzzle]) -> Iterator[str]:
    for verdict in report.results:
        yield from verdict_lines(verdict)
    right = plural(
        "{ok} of {n} answer right",
        "{ok} of {n} answers right",
        len(puzzles),
        ok=report.totals()["right"],
    )
    mistyped = sum(map(_is_mistyped, report.results))
    yield _summary(right, report.statuses.count("unknown") - mistyped, mistyped)
    if names := list(report.unanswered):
        if len(names) > IDS_NAMED + 1:
            names[IDS_NAMED:] = [plural("{n} more", "{n} more", len(names) - IDS_NAMED)]
        yield printable(phrase("Not answered: {ids}.", ids=listing(names)))
    yield from _retired(puzzles)


def _is_mistyped(verdict: Verdict) -> bool:
    return verdict.status == "unknown" and not verdict.timed_out


def _summary(count: str, unsettled: int, mistyped: int = 0) -> str:
    if mistyped:
        count = plural(
            "{count}; {n} to type again", "{count}; {n} to type again", mistyped, count=count
        )
    if unsettled:
        count = plural(
            "{count}; {n} not settled in time",
            "{count}; {n} not settled in time",
            unsettled,
            count=count,
        )
    return f"{count}."


def _retired(puzzles: Sequence[SetPuzzle]) -> Iterator[str]:
    if count := sum(puzzle.number is None for puzzle in puzzles):
        yield plural(
            "That counts {n} puzzle from an earlier edition of the pack.",
            "That counts {n} puzzles from an earlier edition of the pack.",
            count,
        )


def class_lines(marks: Marks, width: int | None = None) -> Iterator[str]:
    if marks.pupils:
        yield from _table(marks, width or USUAL_WIDTH)
        yield _legend({status for pupil in marks.pupils for status in pupil.report.statuses})
        yield from _retired(marks.puzzles)
    missed = [
        _pair(_heading(puzzle), _how_missed(wrong, unanswered))
        for puzzle, wrong, unanswered in marks.missed()[:MISSED_NAMED]
    ]
    yield from _section(phrase("Most often missed:"), missed)
    yield from class_notes(marks)


def class_notes(marks: Marks) -> Iterator[str]:
    """Say all that a teacher must know besides the marks."""
    mistyped, strays, doubts = [], [], []
    for name, pupil in zip(_names(marks), marks.pupils, strict=True):
        for verdict in pupil.report.results:
            for problem in verdict.problems:
                line = _pair(f"{name}, {verdict.id}", problem.message)
                if _is_mistyped(verdict):
                    mistyped.append(f"{line} ({pupil.file})")
                elif problem.code.endswith("-id"):
                    strays.append(line)
        if pupil.doubt:
            doubts.append(_pair(name, pupil.doubt))
    if marks.unreadable:  # which may be theirs
        yield from _section(phrase("Handed in nothing that could be marked:"), marks.missing)
    else:
        yield from _section(phrase("Handed nothing in:"), marks.missing)
    yield from _section(phrase("Not on the class list:"), marks.unlisted)
    yield from _section(phrase("Handed in more than once:"), [*map(_twice, marks.duplicates)])
    yield from _section(phrase("Answers to type again:"), mistyped)
    yield from _section(phrase("Answers to check:"), doubts)
    yield from _section(phrase("Answers that were not counted:"), strays)
    unreadable = list(dict.fromkeys(str(fault) for _, fault in marks.unreadable))
    yield from _section(phrase("Hand-ins that could not be marked:"), unreadable)


def _section(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield from ("", heading, *(f"  {printable(line)}" for line in lines))


def _legend(used: set[str]) -> str:
    meanings = {
        "ok": phrase_in("mark", "right"),
        "hinted": phrase_in("mark", "right, with a hint"),
        "wrong": phrase_in("mark", "wrong"),
        "unanswered": phrase_in("mark", "not answered"),
        "unknown": phrase_in("mark", "not marked"),
    }
    shown = used | {"ok", "wrong", "unanswered"}
    return "   ".join(f"{SIGNS[status]} {meanings[status]}" for status in SIGNS if status in shown)


def _how_missed(wrong: int, unanswered: int) -> str:
    counts = [
        plural("{n} wrong", "{n} wrong", wrong) if wrong else "",
        plural("{n} not answered", "{n} not answered", unanswered) if unanswered else "",
    ]
    return joined(", ", counts)


def _twice(duplicate: Duplicate) -> str:
    name, file, _ = duplicate.counted
    n = len(duplicate.hand_ins)
    if duplicate.by_time:
        return _pair(name, phrase("the latest of {n} counts, in {file}", n=n, file=file))
    return _pair(name, phrase("the fullest of {n} counts, in {file}", n=n, file=file))


def _table(marks: Marks, width: int) -> Iterator[str]:
    """Set pupils down and puzzles across, in as many blocks as it takes to fit the width."""
    total = len(marks.puzzles)
    names = _padded(["", *_names(marks), phrase("Solved by")], right=False)
    scores = [f"{pupil.report.totals()['right']}/{total}" for pupil in marks.pupils]
    left = list(map("{}  {} ".format, names, _padded([phrase_in("heading", "right"), *scores, ""])))
    blocks = [left]
    for puzzle, statuses in zip(marks.puzzles, marks.statuses(), strict=True):
        heading = str(puzzle.number or printable(puzzle.id)).rjust(2)
        solved = statuses.count("ok") + statuses.count("hinted")
        cells = _padded([heading, *(SIGNS[status] for status in statuses), str(solved)])
        if blocks[-1] is not left and _width(f"{blocks[-1][0]} {cells[0]}") > width:
            blocks.append(left)
        blocks[-1] = list(map("{} {}".format, blocks[-1], cells))
    for block in blocks:
        yield from (*map(str.rstrip, block), "")


def _names(marks: Marks) -> list[str]:
    """Tell namesakes apart by their files, or within one file by a number."""
    names = Counter(pupil.name for pupil in marks.pupils)
    places = Counter((pupil.name, pupil.file) for pupil in marks.pupils)
    seen: Counter[str] = Counter()
    shown = []
    for pupil in marks.pupils:
        seen[pupil.name] += 1
        mark = pupil.file if places[pupil.name, pupil.file] == 1 else seen[pupil.name]
        shown.append(printable(pupil.name if names[pupil.name] == 1 else f"{pupil.name} ({mark})"))
    return shown


def _heading(puzzle: SetPuzzle) -> str:
    alone = puzzle.number is None or str(puzzle.number) == puzzle.id
    return printable(puzzle.id if alone else f"{puzzle.number} ({puzzle.id})")


def _padded(cells: Sequence[str], *, right: bool = True) -> list[str]:
    widest = max(map(_width, cells))
    gaps = [" " * (widest - _width(cell)) for cell in cells]
    return [gap + cell if right else cell + gap for gap, cell in zip(gaps, cells, strict=True)]


def _width(text: str) -> int:
    """Count the columns of a terminal, where an accent may take none and an ideograph two."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def class_rows(marks: Marks) -> Iterator[list[str | int]]:
    """Give a spreadsheet its header, a row for each pupil, and a blank one for each absentee."""
    header: list[str | int] = [
        *first_headings(),
        *(phrase_in("heading", "puzzle {name}", name=_heading(each)) for each in marks.puzzles),
        phrase_in("heading", "file"),
        phrase_in("heading", "hinted"),
    ]
    yield header
    for pupil in marks.pupils:
        totals = pupil.report.totals()
        yield [
            pupil.name,
            *(totals[key] for key in ("right", "wrong", "unanswered")),
            *(SCORES[status] for status in pupil.report.statuses),
            pupil.file,
            totals["hinted"],
        ]
    for name in marks.missing:
        yield [name, *[""] * (len(header) - 1)]
