"""Choosing the language of a command: `--lang`, else `HEXSOLVE_LANG`, else the user's locale."""

import locale
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

import click

from hexsolve.support.language import LANGUAGES, speaking

VARIABLE = "HEXSOLVE_LANG"
_STATED = "hexsolve.language"
_LOCALE_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def _remember(ctx: click.Context, param: click.Parameter, lang: str | None) -> None:
    ctx.meta[_STATED] = lang


LANG_OPTION = click.Option(
    ["--lang"],
    type=click.Choice(LANGUAGES, case_sensitive=False),
    envvar=VARIABLE,
    expose_value=False,
    callback=_remember,
    help="The language to use. HEXSOLVE_LANG sets it for every command.",
)


def language_for(args: Sequence[str]) -> str:
    """The language of a command line. It is needed before click, which may refuse the line."""
    stated = os.environ.get(VARIABLE, "")
    for before, word in pairwise(["", *args]):
        if before == "--lang" or word.startswith("--lang="):
            stated = word.removeprefix("--lang=")
    if not stated and sys.stdout.isatty() and "--json" not in args:
        stated = _locale_name().partition("_")[0].partition(".")[0]
    return stated.lower() if stated.lower() in LANGUAGES else "en"


def _locale_name() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")


def stated_language() -> str | None:
    """The language that the user asked for. What is written to a file never follows the locale."""
    stated: str | None = click.get_current_context().meta.get(_STATED)
    return stated


def follow_pack(language: str | None) -> None:
    """Speak a pack's own language for the rest of the command, unless another was asked for."""
    if language and not stated_language():
        click.get_current_context().with_resource(speaking(language))
