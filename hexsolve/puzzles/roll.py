"""Who is who in a class: which hand-in counts for each pupil, and who handed nothing in."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hexsolve.puzzles.hand_ins import HandIn

TEST_KEY = "t-"
"""A page for a test starts its pupils' keys with this: see web/src/puzzle/state/workbook.ts."""


class Duplicate(NamedTuple):
    """A pupil who handed in more than once."""

    hand_ins: Sequence[HandIn]
    counted: HandIn
    by_time: bool
    """Whether it counts for being the latest, or else for having the most answers."""


def one_each(hand_ins: Sequence[HandIn]) -> tuple[list[HandIn], list[Duplicate]]:
    """Choose each pupil's hand-in. One name is one pupil, unless the pupils' keys differ."""
    keys: dict[str, set[str]] = defaultdict(set)
    for each in hand_ins:
        if each.answers.pupil:
            keys[_folded(each.name)].add(each.answers.pupil)
    pupils: dict[tuple[str, str | None], list[HandIn]] = defaultdict(list)
    for each in hand_ins:
        name = _folded(each.name)
        pupils[name, each.answers.pupil if len(keys[name]) > 1 else None].append(each)
    chosen = [_choice(own) for own in pupils.values()]
    return [each.counted for each in chosen], [each for each in chosen if len(each.hand_ins) > 1]


def _choice(own: Sequence[HandIn]) -> Duplicate:
    by_time = all(each.answers.saved for each in own)

    def rank(each: HandIn) -> tuple[float, int]:
        saved = each.answers.saved
        return saved.timestamp() if saved and by_time else 0, len(each.answers)

    return Duplicate(own, max(reversed(own), key=rank), by_time)


def practice_among_tests(hand_ins: Sequence[HandIn]) -> list[HandIn]:
    """If some hand-ins are from a test, list those from a page that gave verdicts."""
    keys = {each: each.answers.pupil for each in hand_ins if each.answers.saved}
    practice = [each for each, key in keys.items() if key and not key.startswith(TEST_KEY)]
    return practice if any(key and key.startswith(TEST_KEY) for key in keys.values()) else []


def call_roll(class_list: Sequence[str], present: Iterable[str]) -> tuple[list[str], list[str]]:
    """Return the names on the list that are not present, and those present that are not on it.

    Accents, capitals and the order of words make no difference. A part of a name, such as a first
    name, stands for the one pupil on the list who has it.
    """
    listed = [_words(name) for name in class_list]
    missing, unmatched, strangers = list(range(len(listed))), [], []
    for name in present:
        if same := [place for place in missing if listed[place] == _words(name)]:
            missing.remove(same[0])
        else:
            unmatched.append(name)
    for name in unmatched:
        words = _words(name)
        alike = [place for place, full in enumerate(listed) if words <= full or full <= words]
        if len(alike) == 1 and alike[0] in missing:
            missing.remove(alike[0])
        else:
            strangers.append(name)
    return [class_list[place] for place in missing], strangers


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _words(name: str) -> frozenset[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return frozenset(re.findall(r"[^\W_]+", bare) or [name])
