"""Checks for the arguments of public functions, so that a wrong one is a `BadRequest`."""

import operator
import os
import reprlib
from collections.abc import Collection, Iterable, Mapping
from types import UnionType
from typing import Any, TypeVar

from hexsolve.support.errors import BadRequest
from hexsolve.support.language import LANGUAGES
from hexsolve.support.phrases import listing, phrase

T = TypeVar("T")


def wrong(name: str, value: object, expected: str) -> BadRequest:
    try:
        plain = value is None or isinstance(value, str | bytes | int | float)
        given = reprlib.repr(value) if plain else f"a {type(value).__name__}"
    except ValueError:
        given = "so large a number"
    return BadRequest(
        phrase("{name} must be {expected}, not {given}", name=name, expected=expected, given=given)
    )


def check_type(name: str, value: object, types: type | UnionType, expected: str) -> None:
    if not isinstance(value, types):
        raise wrong(name, value, expected)


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if not any(value is choice or (value == choice) is True for choice in choices):
        raise wrong(name, value, phrase("one of {choices}", choices=", ".join(map(repr, choices))))


def check_language(lang: object) -> None:
    if lang not in LANGUAGES:
        raise BadRequest(
            phrase(
                "{given} is not a language that hexsolve speaks: use {known}",
                given=repr(lang),
                known=listing(LANGUAGES, "or"),
            )
        )


def check_callable(name: str, value: object) -> None:
    """Check that `value` is a function, or None."""
    if value is not None and not callable(value):
        raise wrong(name, value, "a function")


def whole_number(name: str, value: Any, least: int = 0, most: int | None = None) -> int:
    """`value` as an `int`, which a NumPy integer is not."""
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is not None and least <= number and (most is None or number <= most):
        return number
    if most is None:
        raise wrong(name, value, phrase("a whole number of {least} or more", least=least))
    raise wrong(
        name, value, phrase("a whole number from {least} to {most}", least=least, most=most)
    )


def file_name(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike) or "\0" in os.fsdecode(value):
        raise wrong(name, value, "a file's name or a Path")
    return os.fsdecode(value)


def items(name: str, value: Iterable[T], expected: str) -> tuple[T, ...]:
    """What a list or a generator holds. Text or a dict is a slip, though it can be iterated."""
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        raise wrong(name, value, expected)
    return tuple(value)
