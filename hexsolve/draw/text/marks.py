"""Verdicts and marks as text: one pupil's or one audit's lines, and a class's table."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from hexsolve.game.hexes import cell_name
from hexsolve.support.language import speaker
from hexsolve.support.phrases import listing, spoken
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.puzzles.check import Verdict
    from hexsolve.puzzles.marking import Column, Marks, Report

IDS_NAMED = 10
MISSED_NAMED = 5
USUAL_WIDTH = 120
SIGNS = {"ok": "+", "wrong": "x", "unanswered": ".", "unknown": "?"}
SCORES: dict[str, int | str] = {"ok": 1, "wrong": 0, "unanswered": "", "unknown": "?"}


def verdict_lines(verdict: Verdict, lang: str) -> Iterator[str]:
    say = speaker(lang)
    yield printable(say("marks.pair", one=verdict.id, other=say(f"marks.{verdict.status}")))
    for _, message, at, _ in verdict.problems:
        placed = message if at is None else say("marks.pair", one=cell_name(at), other=message)
        yield printable(f"  {placed}")


def audit_lines(report: Report, lang: str) -> Iterator[str]:
    for verdict in report.results:
        if not verdict.ok:
            yield from verdict_lines(verdict, lang)
    yield _summary("marks.audited", [verdict.status for verdict in report.results], lang)


def report_lines(report: Report, columns: Sequence[Column], lang: str) -> Iterator[str]:
    say = speaker(lang)
    for verdict in report.results:
        yield from verdict_lines(verdict, lang)
    yield _summary("marks.right", report.statuses, lang)
    if names := list(report.unanswered):
        if len(names) > IDS_NAMED + 1:
            names[IDS_NAMED:] = [say("marks.more", n=len(names) - IDS_NAMED)]
        yield printable(say("marks.not_answered", ids=spoken(listing(names), lang)))
    yield from _retired(columns, lang)


def _summary(key: str, statuses: Sequence[str], lang: str) -> str:
    say = speaker(lang)
    summary = say(key, ok=statuses.count("ok"), n=len(statuses))
    unknown = statuses.count("unknown")
    return say("marks.unsettled", summary=summary, n=unknown) if unknown else f"{summary}."


def _retired(columns: Sequence[Column], lang: str) -> Iterator[str]:
    if count := sum(column.number is None for column in columns):
        yield speaker(lang)("marks.retired", n=count)


def class_lines(marks: Marks, lang: str, width: int | None = None) -> Iterator[str]:
    say = speaker(lang)
    if marks.pupils:
        yield from _table(marks, lang, width or USUAL_WIDTH)
        unknown = any("unknown" in pupil.report.statuses for pupil in marks.pupils)
        yield say("marks.key") + say("marks.key.unknown") * unknown
        yield from _retired(marks.columns, lang)
    if missed := marks.missed()[:MISSED_NAMED]:
        yield from ("", say("marks.missed"))
        for puzzle, wrong, unanswered in missed:
            counts = [say("marks.missed.wrong", n=wrong)] * bool(wrong)
            counts += [say("marks.missed.unanswered", n=unanswered)] * bool(unanswered)
            yield "  " + say("marks.pair", one=_heading(puzzle), other=", ".join(counts))
    strays = [
        say("marks.pair", one=f"{name}, {verdict.id}", other=problem.message)
        for name, pupil in zip(_names(marks), marks.pupils, strict=True)
        for verdict in pupil.report.results
        for problem in verdict.problems
        if problem.code.endswith("-id")
    ]
    unreadable = [str(fault) for _, fault in marks.unreadable]
    for key, lines in (("marks.strays", strays), ("marks.unreadable", unreadable)):
        if lines:
            yield from ("", say(key), *(f"  {printable(line)}" for line in lines))


def _table(marks: Marks, lang: str, width: int) -> Iterator[str]:
    """Pupils down and puzzles across, in as many blocks as it takes to fit the width."""
    say = speaker(lang)
    total = len(marks.columns)
    names = _padded(["", *_names(marks), say("marks.solved_by")], right=False)
    scores = [f"{pupil.report.statuses.count('ok')}/{total}" for pupil in marks.pupils]
    left = list(map("{}  {} ".format, names, _padded([say("marks.column.right"), *scores, ""])))
    blocks = [left]
    for column, statuses in zip(marks.columns, marks.statuses(), strict=True):
        heading = str(column.number or printable(column.id)).rjust(2)
        cells = _padded([heading, *map(SIGNS.__getitem__, statuses), str(statuses.count("ok"))])
        if blocks[-1] is not left and _width(f"{blocks[-1][0]} {cells[0]}") > width:
            blocks.append(left)
        blocks[-1] = list(map("{} {}".format, blocks[-1], cells))
    for block in blocks:
        yield from (*map(str.rstrip, block), "")


def _names(marks: Marks) -> list[str]:
    """Namesakes are told apart by their files."""
    count = Counter(pupil.name for pupil in marks.pupils)
    return [printable(name + f" ({file})" * (count[name] > 1)) for name, file, _ in marks.pupils]


def _heading(column: Column) -> str:
    alone = column.number is None or str(column.number) == column.id
    return printable(column.id if alone else f"{column.number} ({column.id})")


def _padded(cells: Sequence[str], *, right: bool = True) -> list[str]:
    widest = max(map(_width, cells))
    gaps = [" " * (widest - _width(cell)) for cell in cells]
    return [gap + cell if right else cell + gap for gap, cell in zip(gaps, cells, strict=True)]


def _width(text: str) -> int:
    """In columns of a terminal, where an accent may take none and an ideograph two."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)


def class_rows(marks: Marks, lang: str) -> Iterator[list[str | int]]:
    """For a spreadsheet: a header, and a row for each pupil."""
    say = speaker(lang)
    totals = ("right", "wrong", "unanswered")
    yield [
        *(say(f"marks.column.{key}") for key in ("name", *totals)),
        *(say("marks.column.puzzle", name=_heading(column)) for column in marks.columns),
        say("marks.column.file"),
    ]
    for name, file, report in marks.pupils:
        counts = report.totals()
        yield [
            name,
            *map(counts.__getitem__, totals),
            *map(SCORES.__getitem__, report.statuses),
            file,
        ]
