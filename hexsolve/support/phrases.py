"""Sentences that are put together once and can then be spoken in any voice.

A voice is a language and a way of pointing: a terminal names cells and faces, while a page or a
printed strip points at its drawing. So the checker and the solvers take no language, and one
explanation serves every output.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from hexsolve.support.language import speaker


class Voice(NamedTuple):
    lang: str = "en"
    drawn: bool = False


class Phrase(str):
    """Its own text is the English for a terminal; `spoken` gives any other.

    String operations return plain English, so build phrases with the functions below alone.
    """

    __slots__ = ("speak",)
    speak: Callable[[Voice], str]

    def __new__(cls, speak: Callable[[Voice], str]) -> Phrase:
        self = super().__new__(cls, speak(Voice()))
        self.speak = speak
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self.speak,)


def spoken(text: str, lang: str = "en", *, drawn: bool = False) -> str:
    """`text` in `lang`; if `drawn`, for beside a picture. Plain text stays as it is."""
    return str(_in(Voice(lang, drawn), text))


def phrase(key: str, /, **values: object) -> Phrase:
    """An entry of the catalogue. Its values may be phrases."""
    return Phrase(partial(_entry, key, values))


def pointing(typed: object, drawn: object) -> Phrase:
    """What a terminal calls `typed`, as in "[2,-1]", and a picture `drawn`, as in "cell 1"."""
    return Phrase(partial(_either, typed, drawn))


def listing(items: Iterable[object], joint: str = "and") -> Phrase:
    """`a`, `a and b`, `a, b and c`; the `joint` is "and" or "or"."""
    *others, last = list(items) or [""]
    head = Phrase(partial(_joined, ", ", others))
    return phrase(f"list.{joint}", head=head, last=last) if others else sentences(last)


def sentences(*parts: object) -> Phrase:
    """The parts that are not empty, with spaces between."""
    return Phrase(partial(_joined, " ", parts))


def capitalised(text: str) -> Phrase:
    return Phrase(partial(_capitalised, text))


def _in(voice: Voice, value: object) -> object:
    return value.speak(voice) if isinstance(value, Phrase) and voice != Voice() else value


def _entry(key: str, values: dict[str, object], voice: Voice) -> str:
    return speaker(voice.lang)(key, **{name: _in(voice, value) for name, value in values.items()})


def _either(typed: object, drawn: object, voice: Voice) -> str:
    return str(_in(voice, drawn if voice.drawn else typed))


def _joined(joint: str, parts: Iterable[object], voice: Voice) -> str:
    return joint.join(filter(None, (str(_in(voice, part)) for part in parts)))


def _capitalised(text: str, voice: Voice) -> str:
    said = str(_in(voice, text))
    return said[:1].upper() + said[1:]
