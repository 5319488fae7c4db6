"""Help and click's own messages in the current language.

A command's help is written in English where the command is defined, and is looked up in the
catalogue when the command is asked for. `scripts/catalogue.py` collects it.
"""

from copy import copy
from importlib import import_module
from typing import TypeVar

import click

from hexsolve.support.language import current_language, translated, translated_plural

AnyCommand = TypeVar("AnyCommand", bound=click.Command)

_NOT_A_NUMBER = "{value!r} is not a number that this option takes."
"""click's sentence would name the type, as in "integer range", and only in English."""
CLICK_MESSAGES = (
    *("Usage:", "Options", "Example:", "Examples:", "default: {default}", "required"),
    *("Show this message and exit.", "Show the version and exit.", "Missing command."),
    *("Missing argument", "Missing option", "Choose from:\n\t{choices}"),
    *("Invalid value: {message}", "Invalid value for {param_hint}: {message}"),
    *("No such option {name!r}.", "No such option: {name}"),
    *("Option {name!r} does not take a value.", "Error: invalid input"),
    *("{value} is not in the range {range}.", _NOT_A_NUMBER),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)
"""The messages of click that a user can meet. A pair is a singular and its plural."""
_CLICK_MODULES = ("core", "exceptions", "formatting", "parser", "termui", "types")


def translate(english: str) -> str:
    if english == "{value!r} is not a valid {number_type}.":
        english = _NOT_A_NUMBER
    return translated(english, current_language())


def _translate_plural(one: str, many: str, n: int) -> str:
    return translated_plural(one, many, n, current_language())


def translate_click() -> None:
    """Give click our catalogue. It would look for a compiled one, chosen by the locale alone."""
    for name in _CLICK_MODULES:
        vars(import_module(f"click.{name}")).update(_=translate, ngettext=_translate_plural)


def paragraphs(help_text: str | None) -> list[str]:
    """The paragraphs of a docstring, each on one line, as they stand in a catalogue."""
    return [" ".join(paragraph.split()) for paragraph in (help_text or "").split("\n\n")]


def in_current_language(command: AnyCommand) -> AnyCommand:
    """A copy of `command` with its help translated."""
    result = copy(command)
    if current_language() != "en":
        result.help = "\n\n".join(map(translate, paragraphs(command.help)))
        result.epilog = "\n".join(map(translate, (command.epilog or "").split("\n")))
    result.params = [_with_translated_help(param) for param in command.params]
    return result


def _with_translated_help(param: click.Parameter) -> click.Parameter:
    result = copy(param)
    if isinstance(result, click.Option) and result.help:
        result.help = translate(result.help)
    return result
