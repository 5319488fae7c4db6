"""The words that users read: one catalogue a language, kept as one JSON file a topic."""

import json
from functools import cache
from pathlib import Path
from typing import Protocol

from hexsolve.support.errors import BadRequest

SINGULAR = {"en": (1,), "fr": (0, 1)}
"""The numbers that take the singular."""
LANGUAGES = tuple(SINGULAR)


def check_language(lang: object) -> None:
    if lang not in LANGUAGES:
        raise BadRequest(
            f"{lang!r} is not a language that hexsolve speaks: use {' or '.join(LANGUAGES)}"
        )


class Say(Protocol):
    def __call__(self, key: str, /, **values: object) -> str: ...


@cache
def vocabulary(lang: str) -> dict[str, str | list[str]]:
    """Each phrase by its key. A pair is the singular and the plural, chosen by `n`."""
    topics = sorted((Path(__file__).parent / "languages" / lang).glob("*.json"))
    return {key: text for topic in topics for key, text in json.loads(topic.read_bytes()).items()}


@cache
def speaker(lang: str) -> Say:
    def say(key: str, /, **values: object) -> str:
        phrase = vocabulary(lang)[key]
        if not isinstance(phrase, str):
            phrase = phrase[values["n"] not in SINGULAR[lang]]
        return phrase.format(**values)

    return say
