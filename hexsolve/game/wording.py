"""Small aids for writing sentences: plain English ones, and phrases for any language."""

from collections.abc import Iterable

from hexsolve.game.tiles import Colour, TileKind
from hexsolve.support.phrases import phrase, pointing


def counted(count: int, noun: str) -> str:
    """`1 tile`, `2 tiles`."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def colour_name(colour: Colour) -> str:
    return phrase(f"colour.{colour}")


def player_name(colour: Colour) -> str:
    """Within a sentence: English has "red" in a terminal, and French always "Rouge"."""
    return pointing(phrase(f"mover.{colour}"), phrase(f"player.{colour}"))


def kind_words(kind: TileKind) -> str:
    """`RWB tile`, or beside a picture `plain tile`."""
    return pointing(phrase(f"sort.{kind}"), phrase(f"tile.{kind}"))


def counted_tiles(count: int, kind: TileKind) -> str:
    """`2 RWB tiles`, or beside a picture `2 plain tiles`."""
    return pointing(phrase(f"held.{kind}", n=count), phrase(f"held.{kind}.drawn", n=count))
