"""Which language is spoken, and its gettext catalogue.

English sentences stand in the code. Any other language is one `.po` file in `hexsolve/locale/`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "locale"
LANGUAGES = ("en", *sorted(path.stem for path in FOLDER.glob("*.po")))
CONTEXT_END = "\x04"
"""In gettext, a message's key is its context, this character, and its English."""

_current = ContextVar("language", default="en")


def current_language() -> str:
    return _current.get()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Word the phrases that are made within the block in `lang`."""
    token = _current.set(lang)
    try:
        yield
    finally:
        _current.reset(token)


class Catalogue(NamedTuple):
    translations: dict[str, list[str]]
    """The forms of each message: one, or one for each plural form."""
    plural_form: Callable[[int], int]
    in_pages: frozenset[str] = frozenset()
    """The messages that the pages' scripts use."""


@cache
def catalogue(lang: str) -> Catalogue:
    if lang == "en":
        return Catalogue({}, lambda n: int(n != 1))
    from gettext import c2py

    import polib

    translations, in_pages = {}, set()
    entries = polib.pofile(str(FOLDER / f"{lang}.po"))
    for entry in entries.translated_entries():
        key = entry.msgid_with_context
        translations[key] = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if any(file.startswith("web/") for file, _ in entry.occurrences):
            in_pages.add(key)
    rule = entries.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    return Catalogue(translations, c2py(rule), frozenset(in_pages))


def translated(english: str, lang: str, context: str = "") -> str:
    key = context + CONTEXT_END + english if context else english
    return catalogue(lang).translations.get(key, [english])[0]


def translated_plural(one: str, many: str, n: int, lang: str) -> str:
    found = catalogue(lang)
    if one in found.translations:
        return found.translations[one][found.plural_form(n)]
    return one if n == 1 else many


def page_catalogue(lang: str) -> dict[str, object]:
    """What a page needs to speak `lang`.

    A page may not evaluate a plural rule, so `plural_forms` lists the form of each number below
    200. A larger number takes the form of 100 plus its last two digits.
    """
    found = catalogue(lang)
    return {
        "translations": {key: found.translations[key] for key in sorted(found.in_pages)},
        "plural_forms": [found.plural_form(n) for n in range(200)],
    }
