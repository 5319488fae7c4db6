"""The pack that some answers are marked against, and whether they were really meant for it.

An id names its puzzle in any pack. A number does so only in the pack that was handed out.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from hexsolve.game.answers import Answer, Answers, Slip, pack_key
from hexsolve.game.labels import Labels, labels_for
from hexsolve.game.puzzles import Index, Puzzle
from hexsolve.puzzles.check import broken_rules, budget_for, judge
from hexsolve.puzzles.kind import Solution, view_of
from hexsolve.support.errors import BadFile
from hexsolve.support.phrases import phrase

MOST_COMPARED = 500
"""An answer that does not suit its own puzzle is tried on so many others."""
MOST_TRIED = 10
"""So many of a hand-in's answers are tried on other puzzles."""
NEAR_MISSES = {"goal", "mark", "threat"}
"""An answer with only these problems was clearly meant for its puzzle."""
NO_PLACE = {"occupied", "outside", "pieces"}


class AnsweredPack:
    """What marking needs of a pack. It is read once, and little is kept of a very large one."""

    def __init__(
        self, puzzles: Iterable[Puzzle], hand_ins: Sequence[Answers], retired: Sequence[Puzzle] = ()
    ) -> None:
        named = {Index.loosely(answer.id) for answers in hand_ins for answer in answers}
        ids: list[str] = []
        self.puzzles: dict[int, Puzzle] = {}
        self._labels: dict[int, Labels] = {}

        def keeping(some: Iterable[Puzzle]) -> Iterator[Puzzle]:
            for puzzle in some:
                names = {Index.loosely(puzzle.id), str(len(ids) + 1)}
                if len(ids) < MOST_COMPARED or names & named:
                    self.puzzles[len(ids)] = puzzle
                ids.append(puzzle.id)
                yield puzzle

        current = keeping(puzzles)
        self.key = pack_key(current) if any(answers.pack for answers in hand_ins) else None
        deque(chain(current, keeping(retired)), maxlen=0)
        count = len(ids) - len(retired)
        self.index = Index(ids[:count], ids[count:])

    def labels(self, place: int) -> Labels:
        if place not in self._labels:
            self._labels[place] = labels_for(self.puzzles[place], view_of(self.puzzles[place]))
        return self._labels[place]

    def placed(self, answer: Answer, place: int) -> tuple[Solution, tuple[Slip, ...]]:
        """Read `answer` with the labels of the puzzle at `place`."""
        return answer.placed(self.labels(place))

    def doubt(self, answers: Answers) -> str | None:
        """Return any reason to think that `answers` are for another pack. Raise a plain one."""
        if answers.pack and answers.pack == self.key:
            return None
        found = [(answer, self.index.get(answer.id)) for answer in answers]
        numbered = [(each, place) for each, place in found if Index.loosely(each.id).isdecimal()]
        if answers.pack and (numbered or all(place is None for _, place in found)):
            raise BadFile(
                phrase("these are for another pack, or for this one before it was changed")
            )
        misfits = [(each, place) for each, place in numbered if not self._suits(each, place)]
        if not misfits:
            return None
        taken = {place for each, place in found if self._suits(each, place)}
        strays = [
            (answer, other)
            for answer, _ in misfits[:MOST_TRIED]
            if (other := self._solved_by(answer, taken)) is not None
        ]
        if strays:
            message = phrase(
                "the answer to puzzle {number} solves puzzle {other} instead: the pack's order may "
                "have changed, or a number is mistyped",
                number=strays[0][0].id,
                other=strays[0][1] + 1,
            )
            # One tile may solve another puzzle by chance.
            if len(found) == 1 or sum(len(a.tiles) + len(a.labelled) for a, _ in strays) > 1:
                raise BadFile(message)
            return message
        if not len(misfits) == len(found) > 1:
            return None
        if sum(self._has_no_place(*each) for each in misfits) > len(misfits) / 2:
            raise BadFile(
                phrase("these are for another pack: their tiles have no place in these puzzles")
            )
        return phrase("no answer fits its puzzle: perhaps these are for another pack")

    def _has_no_place(self, answer: Answer, place: int | None) -> bool:
        """Whether nobody who had the puzzle before them, however lost, would answer so."""
        if place is None:
            return True
        puzzle, (tiles, _) = self.puzzles[place], self.placed(answer, place)
        faults = {problem.code for problem in broken_rules(puzzle, tiles)}
        return bool(tiles) and (len(tiles) > puzzle.tray.total or bool(faults & NO_PLACE))

    def _suits(self, answer: Answer, place: int | None) -> bool:
        if place is None:
            return False
        tiles, slips = self.placed(answer, place)
        faults = {problem.code for problem in broken_rules(self.puzzles[place], tiles)}
        return not slips and faults <= NEAR_MISSES

    def _solved_by(self, answer: Answer, besides: set[int | None]) -> int | None:
        for place, puzzle in islice(self.puzzles.items(), min(MOST_COMPARED, self.index.numbered)):
            tiles, slips = self.placed(answer, place)
            if place in besides or slips or not tiles:
                continue
            if puzzle.solution:
                if set(tiles) == set(puzzle.solution):
                    return place
            elif all(at not in puzzle.board for at, _ in tiles) and judge(
                puzzle, tiles, budget_for(None)
            ):
                return place
        return None
