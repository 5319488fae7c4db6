"""Marking answers to a pack: one pupil's, or those of a whole class."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import NamedTuple

from hexsolve.game.answers import Answer
from hexsolve.game.puzzles import Index, Puzzle
from hexsolve.game.tiles import Json
from hexsolve.puzzles.audit import Timed, sharing
from hexsolve.puzzles.check import Verdict, judge
from hexsolve.puzzles.kind import Problem, Solution
from hexsolve.support.errors import BadFile
from hexsolve.support.jobs import ordered_map
from hexsolve.support.phrases import keyed

MARKS_FORMAT = "hexsolve-marks/1"

Attempt = tuple[int, Solution]
"""The place of a puzzle in its pack, and some tiles for it."""


class Report(NamedTuple):
    """The verdicts on one pupil's answers, in their order; or on the puzzles of an audit."""

    results: tuple[Verdict, ...]
    unanswered: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    """For each puzzle that is marked: `ok`, `wrong`, `unknown` or `unanswered`."""

    @property
    def ok(self) -> bool:
        return all(self.results)

    def spoken(self, lang: str) -> "Report":
        return self._replace(results=tuple(verdict.spoken(lang) for verdict in self.results))

    def totals(self) -> dict[str, int]:
        """They add up to the whole pack, so an answer that names no puzzle is in none."""
        count = self.statuses.count
        totals = {"right": count("ok"), "wrong": count("wrong"), "unanswered": count("unanswered")}
        return totals | ({"unknown": count("unknown")} if count("unknown") else {})

    def to_json(self) -> Json:
        results = [verdict.to_json() for verdict in self.results]
        document = {"ok": self.ok, "unanswered": list(self.unanswered), "results": results}
        timed_out = any(verdict.timed_out for verdict in self.results)
        return document | ({"timed_out": True} if timed_out else {})


class Column(NamedTuple):
    """A puzzle that is marked. One from an earlier edition of its pack has no `number`."""

    id: str
    number: int | None


class Pupil(NamedTuple):
    name: str
    file: str
    report: Report

    def to_json(self) -> Json:
        results = self.report.to_json()["results"]
        return {"name": self.name, "file": self.file, **self.report.totals(), "results": results}


class Missed(NamedTuple):
    puzzle: Column
    wrong: int
    unanswered: int


class Marks(NamedTuple):
    columns: Sequence[Column]
    pupils: Sequence[Pupil]
    unreadable: Sequence[tuple[str, BadFile]] = ()

    @property
    def ok(self) -> bool:
        return not self.unreadable and all(pupil.report.ok for pupil in self.pupils)

    def statuses(self) -> list[list[str]]:
        """For each puzzle, how each pupil did."""
        return [[p.report.statuses[i] for p in self.pupils] for i in range(len(self.columns))]

    def missed(self) -> list[Missed]:
        """The puzzles that somebody did not get right, the most often wrong first.

        Those left blank come after, or the end of a pack that nobody reached would head the list.
        """
        counts = [
            Missed(column, statuses.count("wrong"), statuses.count("unanswered"))
            for column, statuses in zip(self.columns, self.statuses(), strict=True)
        ]
        missed = [each for each in counts if each.wrong or each.unanswered]
        return sorted(missed, key=lambda each: (-each.wrong, -each.unanswered))

    def to_json(self) -> Json:
        timed_out = any(verdict.timed_out for p in self.pupils for verdict in p.report.results)
        return {
            "format": MARKS_FORMAT,
            "ok": self.ok,
            "pupils": [pupil.to_json() for pupil in self.pupils],
            "unreadable": [
                {"file": file, "message": ": ".join(filter(None, [fault.where, fault.message]))}
                for file, fault in self.unreadable
            ],
            "missed": [
                puzzle._asdict() | {"wrong": wrong, "unanswered": unanswered}
                for puzzle, wrong, unanswered in self.missed()
            ],
        } | ({"timed_out": True} if timed_out else {})


def mark(
    puzzles: Iterable[Puzzle],
    sheets: Sequence[Sequence[Answer]],
    *,
    retired: Sequence[Puzzle] = (),
    time_limit: float | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
) -> tuple[list[Column], list[Report]]:
    """The puzzles that count, and a report on each sheet.

    The puzzles are read once and not kept. Which of them a name stands for is known only at the
    end, so each is tried with every answer that might be meant for it, and the same answer once.
    """
    given: dict[str, dict[Solution, None]] = {}
    for sheet in sheets:
        for answer in sheet:
            given.setdefault(Index.loosely(answer.id), {})[answer.tiles] = None
    ids: list[str] = []

    def attempts() -> Iterator[tuple[Puzzle, Attempt]]:
        for place, puzzle in enumerate(chain(puzzles, retired)):
            ids.append(puzzle.id)
            for tiles in given.get(Index.loosely(puzzle.id), {}) | given.get(str(place + 1), {}):
                yield puzzle, (place, tiles)

    with closing(ordered_map(_judge, sharing(time_limit, attempts()), jobs, scheduler)) as judged:
        verdicts = dict(judged)
    count = len(ids) - len(retired)
    index = Index(ids[:count], ids[count:])
    places = _counted(index, sheets)
    columns = [Column(ids[place], place + 1 if place < count else None) for place in places]
    return columns, [_report(sheet, index, places, verdicts) for sheet in sheets]


def _counted(index: Index, sheets: Sequence[Sequence[Answer]]) -> list[int]:
    """The pack and any retired puzzle that is answered; if only those are, the earlier edition."""
    named = {index.get(answer.id) for sheet in sheets for answer in sheet}
    current, retired = range(index.numbered), range(index.numbered, len(index.ids))
    answered = [place for place in retired if place in named]
    return [*retired] if answered and named.isdisjoint(current) else [*current, *answered]


def _judge(timed: Timed[tuple[Puzzle, Attempt]]) -> tuple[Attempt, Verdict]:
    puzzle, attempt = timed.work
    return attempt, judge(puzzle, attempt[1], timed.budget())


def _report(
    sheet: Sequence[Answer], index: Index, places: list[int], verdicts: dict[Attempt, Verdict]
) -> Report:
    results = []
    statuses = dict.fromkeys(places, "unanswered")
    for name, tiles in sheet:
        place = index.get(name)
        if place is not None and statuses[place] == "unanswered":
            results.append(verdicts[place, tiles])
            statuses[place] = results[-1].status
        else:
            code = "unknown-id" if place is None else "repeated-id"
            results.append(Verdict(name, (Problem(code, keyed(f"marks.{code}")),)))
    unanswered = [index.ids[place] for place in places if statuses[place] == "unanswered"]
    return Report(tuple(results), tuple(unanswered), tuple(statuses.values()))
