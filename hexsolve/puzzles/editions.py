"""Which edition of a shipped pack some stored answers are for.

An id names one puzzle for good, but a number means another puzzle in each edition. So answers are
tried on every edition, and are for the one that they suit best.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hexsolve.formats.packs.shipped import editions_of, shipped_packs
from hexsolve.game.answers import Answer, Answers, pack_key
from hexsolve.game.labels import labels_for
from hexsolve.game.puzzles import Index, Pack, Puzzle
from hexsolve.puzzles.check import misplaced
from hexsolve.puzzles.kind import view_of
from hexsolve.puzzles.loading import is_shipped, load_pack
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import listing, phrase


class _Evidence(NamedTuple):
    """The answers that speak for an edition, by their places. The strongest sort comes first."""

    right: set[int]
    matching: set[int]
    """The answers whose tiles can lie on the table, with every side matching."""
    near: set[int]
    """The answers whose tiles are held and lie in empty cells by the table, matching or not."""

    def weight(self) -> tuple[int, ...]:
        return tuple(map(len, self))


def edition_for(source: str, hand_ins: Sequence[Answers]) -> str:
    """The pack to mark the answers against: `source`, or one of its earlier editions.

    Only the bare name of a shipped pack is ever exchanged. Answers that leave the edition in doubt
    are refused.
    """
    if not is_shipped(source) or source not in shipped_packs():
        return source
    answers = [answer for each in hand_ins for answer in each if answer.tiles or answer.labelled]
    names = editions_of(source)
    packs = dict(zip([source, *names[1:]], map(load_pack, names), strict=True))
    for name, pack in packs.items():
        if {each.pack for each in hand_ins} == {pack_key(pack)}:
            return name
    numbered = [answer for answer in answers if Index.loosely(answer.id).isdecimal()]
    named = {answer.id for answer in answers} - {answer.id for answer in numbered}
    ids = {each for each in named if any(_puzzle(pack, each) for pack in packs.values())}
    holders = [name for name in packs if all(_puzzle(packs[name], each) for each in ids)]
    if not numbered:
        return holders[0] if holders else source
    readings: dict[tuple[str | None, ...], str] = {}
    for name in holders or packs:
        meant = (_puzzle(packs[name], answer.id) for answer in numbered)
        readings.setdefault(tuple(puzzle.id if puzzle else None for puzzle in meant), name)
    evidence = {name: _evidence(packs[name], numbered) for name in readings.values()}
    best, *others = sorted(evidence, key=lambda name: evidence[name].weight(), reverse=True)
    if all(_beats(evidence[best], evidence[other]) for other in others):
        return best
    raise BadRequest(
        phrase(
            "the answers give only numbers, and do not show which edition of {pack} they are for: "
            "name one of {editions}",
            pack=source,
            editions=listing(names, "or"),
        )
    )


def _puzzle(pack: Pack, name: str) -> Puzzle | None:
    place = pack.index.get(name)
    return None if place is None else pack.puzzles[place]


def _beats(best: _Evidence, other: _Evidence) -> bool:
    """An answer that is right only in the other edition leaves the matter open."""
    return best.weight() > other.weight() and best.right >= other.right


def _evidence(pack: Pack, answers: Sequence[Answer]) -> _Evidence:
    found = _Evidence(set(), set(), set())
    for place, answer in enumerate(answers):
        puzzle = _puzzle(pack, answer.id)
        if puzzle is None:
            continue
        tiles, _ = answer.placed(labels_for(puzzle, view_of(puzzle)))
        faults = {problem.code for problem in misplaced(puzzle, tiles)}
        if faults <= {"mismatch", "face"} and any(
            tile.at in puzzle.board.frontier for tile in tiles
        ):
            found.near.add(place)
            if not faults:
                found.matching.add(place)
        if set(tiles) == set(puzzle.solution or ()):
            found.right.add(place)
    return found
