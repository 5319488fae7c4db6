"""Marking answers to a pack: one pupil's, or those of a whole class."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hexsolve.game.answers import Answer, Slip
from hexsolve.game.labels import Labels
from hexsolve.game.puzzles import Index, Puzzle, present
from hexsolve.game.tiles import KIND_OF, Json
from hexsolve.puzzles.answered import AnsweredPack
from hexsolve.puzzles.audit import Timed, sharing
from hexsolve.puzzles.check import Verdict, judge
from hexsolve.puzzles.hand_ins import HandIn
from hexsolve.puzzles.kind import Problem, Solution
from hexsolve.puzzles.roll import Duplicate, call_roll, one_each, practice_among_tests
from hexsolve.support.errors import BadFile
from hexsolve.support.jobs import ordered_map
from hexsolve.support.language import current_language
from hexsolve.support.phrases import phrase

MARKS_FORMAT = "hexsolve-marks/1"

Attempt = tuple[int, Solution]
"""An attempt is the place of a puzzle in its pack, and some tiles for it."""


@dataclass(frozen=True)
class Marked(Verdict):
    """The verdict on one answer of a hand-in."""

    hints: int = 0
    mistyped: bool = False
    """Whether it has a face or a label that does not exist, so that it cannot be judged."""
    labels: Labels | None = None
    """If the answer named its cells by labels, so should whatever is said of it."""

    @property
    def status(self) -> Literal["ok", "wrong", "unknown"]:
        return "unknown" if self.mistyped else super().status

    def to_json(self) -> Json:
        return super().to_json() | present(hints=self.hints or None)


class Report(NamedTuple):
    """The verdicts on one pupil's answers, in their order; or on the puzzles of an audit."""

    results: tuple[Verdict, ...]
    unanswered: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    """Each puzzle that is marked is `ok`, `hinted`, `wrong`, `unknown` or `unanswered`."""

    @property
    def ok(self) -> bool:
        return all(self.results)

    def totals(self) -> dict[str, int]:
        """Count the puzzles. The `hinted` are among the right; the rest add up to the pack."""
        count = self.statuses.count
        return present(
            right=count("ok") + count("hinted"),
            wrong=count("wrong"),
            unanswered=count("unanswered"),
            unknown=count("unknown") or None,
            hinted=count("hinted"),
        )

    def to_json(self) -> Json:
        results = [verdict.to_json() for verdict in self.results]
        document = {"ok": self.ok, "unanswered": list(self.unanswered), "results": results}
        timed_out = any(verdict.timed_out for verdict in self.results)
        return document | present(timed_out=timed_out or None)


class SetPuzzle(NamedTuple):
    """A puzzle that is marked. One from an earlier edition of its pack has no `number`."""

    id: str
    number: int | None


class Pupil(NamedTuple):
    name: str
    file: str
    report: Report
    doubt: str | None = None
    """This says why the answers may not be to what was set."""

    def to_json(self) -> Json:
        results = self.report.to_json()["results"]
        totals = self.report.totals()
        return present(name=self.name, file=self.file, **totals, doubt=self.doubt, results=results)


class Missed(NamedTuple):
    puzzle: SetPuzzle
    wrong: int
    unanswered: int


class Marks(NamedTuple):
    puzzles: Sequence[SetPuzzle]
    pupils: Sequence[Pupil]
    unreadable: Sequence[tuple[str, BadFile]] = ()
    duplicates: Sequence[Duplicate] = ()
    missing: Sequence[str] = ()
    unlisted: Sequence[str] = ()
    """These handed something in, and are not on the class list."""

    @property
    def ok(self) -> bool:
        return not self.unreadable and all(pupil.report.ok for pupil in self.pupils)

    def statuses(self) -> list[list[str]]:
        """For each puzzle, list how each pupil did."""
        return [[p.report.statuses[i] for p in self.pupils] for i in range(len(self.puzzles))]

    def missed(self) -> list[Missed]:
        """List the puzzles that somebody did not get right, the most often wrong first.

        Those left blank come after, or the end of a pack that nobody reached would head the list.
        """
        counts = [
            Missed(puzzle, statuses.count("wrong"), statuses.count("unanswered"))
            for puzzle, statuses in zip(self.puzzles, self.statuses(), strict=True)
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
            "missing": list(self.missing),
            "duplicates": [
                {"name": counted.name, "files": [h.file for h in own], "counted": counted.file}
                for own, counted, _ in self.duplicates
            ],
        } | present(timed_out=timed_out or None)


def mark(
    puzzles: Iterable[Puzzle],
    hand_ins: Sequence[HandIn],
    *,
    retired: Sequence[Puzzle] = (),
    only: int | None = None,
    class_list: Sequence[str] = (),
    time_limit: float | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Marks:
    """Mark each pupil's hand-in, on all the puzzles or `only` on the one at that place.

    A hand-in that is for another pack is listed as unreadable.
    """
    pack = AnsweredPack(puzzles, [each.answers for each in hand_ins], retired)
    index, doubts, accepted, refused = pack.index, {}, [], []
    for each in hand_ins:
        try:
            doubts[each] = pack.doubt(each.answers)
            accepted.append(each)
        except BadFile as fault:
            refused.append((each, BadFile(fault.message, each.file, each.answers.name)))
    counted, duplicates = one_each(accepted)
    for each in practice_among_tests(counted):
        doubts[each] = phrase("this is from a practice page, while others are from a test")
    sheets = [
        [answer for answer in each.answers if only in (None, index.get(answer.id))]
        for each in counted
    ]
    attempts = {
        (place, tiles): pack.puzzles[place]
        for answer in (answer for sheet in sheets for answer in sheet)
        if (place := index.get(answer.id)) is not None
        for tiles, slips in [pack.placed(answer, place)]
        if not slips
    }
    timed = sharing(time_limit, attempts.items())
    with closing(ordered_map(_judge, timed, jobs, scheduler, count=len(attempts))) as judged:
        verdicts = dict(judged)
    places = _places(index, sheets) if only is None else [only]
    pupils = [
        Pupil(each.name, each.file, _report(sheet, pack, places, verdicts), doubts[each])
        for each, sheet in zip(counted, sheets, strict=True)
    ]
    names = [each.name for each in counted]
    names += dict.fromkeys(each.name for each, _ in refused if each.name not in names)
    return Marks(
        [SetPuzzle(index.ids[n], n + 1 if n < index.numbered else None) for n in places],
        pupils,
        [(each.file, fault) for each, fault in refused],
        duplicates,
        *(call_roll(class_list, names) if class_list else ((), ())),
    )


def _places(index: Index, sheets: Sequence[Sequence[Answer]]) -> list[int]:
    """The pack counts, and so does any puzzle of an earlier edition that somebody answered."""
    named = {index.get(answer.id) for sheet in sheets for answer in sheet}
    return [place for place in range(len(index.ids)) if place < index.numbered or place in named]


def _judge(timed: Timed[tuple[Attempt, Puzzle]]) -> tuple[Attempt, Verdict]:
    attempt, puzzle = timed.work
    return attempt, judge(puzzle, attempt[1], timed.budget())


def _report(
    sheet: Sequence[Answer], pack: AnsweredPack, places: list[int], verdicts: dict[Attempt, Verdict]
) -> Report:
    results = []
    statuses = dict.fromkeys(places, "unanswered")
    for answer in sheet:
        place = pack.index.get(answer.id)
        if place is None:
            problem = Problem("unknown-id", phrase("the pack has no puzzle with this id"))
            results.append(Marked(answer.id, (problem,)))
        elif statuses[place] != "unanswered":
            message = phrase("an earlier answer has this id; only that is judged")
            results.append(Marked(answer.id, (Problem("repeated-id", message),)))
        else:
            tiles, slips = pack.placed(answer, place)
            problems = _to_type_again(answer, slips) or verdicts[place, tiles].problems
            labels = pack.labels(place) if answer.labelled else None
            marked = Marked(pack.index.ids[place], problems, answer.hints, bool(slips), labels)
            results.append(marked.spoken(current_language()))
            statuses[place] = "hinted" if marked.ok and marked.hints else marked.status
    unanswered = [pack.index.ids[place] for place in places if statuses[place] == "unanswered"]
    return Report(tuple(results), tuple(unanswered), tuple(statuses.values()))


def _to_type_again(answer: Answer, slips: Sequence[Slip]) -> tuple[Problem, ...]:
    faces = [tile.face for tile in answer.tiles] + [tile.face for tile in answer.labelled]
    code = "label" if set(faces).issubset(KIND_OF) else "face"
    return tuple(
        Problem(
            code,
            phrase("{slip}; type {place} again", slip=message, place=where) if where else message,
        )
        for message, where in slips
    )
