"""Sentences that are put together once and can then be spoken in any voice.

A voice is a language and a way of pointing: a terminal names cells and faces, while a page or a
printed strip points at its drawing. So the checker and the solvers take no language, and one
explanation serves every output.

    >>> left = plural("{n} tile is left.", "{n} tiles are left.", 2)
    >>> left
    '2 tiles are left.'

Give `phrase`, `phrase_in` and `plural` a whole sentence as a literal, so that it is found for the
catalogues. Make no phrase while a module is imported: the language is not known yet.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal, NamedTuple

from hexsolve.support.language import current_language, translated, translated_plural


class Voice(NamedTuple):
    lang: str
    drawn: bool = False


class Phrase(str):
    """Text for a terminal in the current language, which `spoken` can give in any other voice.

    String operations return plain text, which keeps its language for good.
    """

    __slots__ = ("speak", "voice")
    speak: Callable[[Voice], str]
    voice: Voice

    def __new__(cls, speak: Callable[[Voice], str]) -> Phrase:
        voice = Voice(current_language())
        self = super().__new__(cls, speak(voice))
        self.speak, self.voice = speak, voice
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self.speak,)


def spoken(text: str, lang: str | None = None, *, drawn: bool = False) -> str:
    """`text` in `lang` or the current language; if `drawn`, for beside a picture.

    Plain text stays as it is.
    """
    return str(_in(Voice(lang or current_language(), drawn), text))


def phrase(english: str, /, **values: object) -> Phrase:
    """A sentence with its `{blanks}` filled in. The values may be phrases."""
    return Phrase(partial(_message, "", english, values))


def phrase_in(context: str, english: str, /, **values: object) -> Phrase:
    """A phrase whose translation depends on its `context`, as "Play" may be a verb or a tab."""
    return Phrase(partial(_message, context, english, values))


def plural(one: str, many: str, n: int, /, **values: object) -> Phrase:
    """A sentence in the form that the language gives to the number `n`, which fills `{n}`."""
    return Phrase(partial(_plural, one, many, n, values))


def pointing(typed: object, drawn: object) -> Phrase:
    """What a terminal calls `typed`, as in "[2,-1]", and a picture `drawn`, as in "cell 1"."""
    return Phrase(partial(_either, typed, drawn))


def listing(items: Iterable[object], joint: Literal["and", "or"] = "and") -> Phrase:
    """The items as `a`, `a and b`, or `a, b and c`."""
    *others, last = list(items) or [""]
    if not others:
        return sentences(last)
    head = joined(", ", others)
    if joint == "or":
        return phrase("{head} or {last}", head=head, last=last)
    return phrase("{head} and {last}", head=head, last=last)


def joined(joint: str, parts: Iterable[object]) -> Phrase:
    """The parts that are not empty, with `joint` between them."""
    return Phrase(partial(_joined, joint, tuple(parts)))


def sentences(*parts: object) -> Phrase:
    """The parts that are not empty, with spaces between them."""
    return joined(" ", parts)


def capitalised(text: str) -> Phrase:
    return Phrase(partial(_capitalised, text))


def _in(voice: Voice, value: object) -> object:
    return value.speak(voice) if isinstance(value, Phrase) and voice != value.voice else value


def _filled(template: str, values: dict[str, object], voice: Voice) -> str:
    return template.format(**{name: _in(voice, value) for name, value in values.items()})


def _message(context: str, english: str, values: dict[str, object], voice: Voice) -> str:
    return _filled(translated(english, voice.lang, context), values, voice)


def _plural(one: str, many: str, n: int, values: dict[str, object], voice: Voice) -> str:
    return _filled(translated_plural(one, many, n, voice.lang), values | {"n": n}, voice)


def _either(typed: object, drawn: object, voice: Voice) -> str:
    return str(_in(voice, drawn if voice.drawn else typed))


def _joined(joint: str, parts: Iterable[object], voice: Voice) -> str:
    return joint.join(filter(None, (str(_in(voice, part)) for part in parts)))


def _capitalised(text: str, voice: Voice) -> str:
    said = str(_in(voice, text))
    return said[:1].upper() + said[1:]
