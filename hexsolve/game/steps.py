"""A step of an explanation: what it proves, in which words, and what its picture shows."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from hexsolve.game.hexes import Cell
from hexsolve.game.tiles import Hexagon, Json, Tile
from hexsolve.support.phrases import phrase, pointing, sentences, spoken


class Outlined(NamedTuple):
    """A hexagon that a step speaks of: dashed if open, crossed if out, bold if needed."""

    hexagon: Hexagon
    letter: str = ""
    state: Literal["open", "out", "needed"] = "open"


class Sketch(NamedTuple):
    """What is drawn over the table for the words of a step to point at."""

    shaded: tuple[Cell, ...] = ()
    numbered: tuple[Cell, ...] = ()
    """Cells that bear the numbers 1, 2 and so on."""
    hexagons: tuple[Outlined, ...] = ()
    pale: tuple[Tile, ...] = ()
    """Tiles that are only thought of. Several in one cell are drawn small, side by side."""


@dataclass(frozen=True)
class Step:
    """Whole sentences, and the tile that they let you lay, if any.

    `technique` is a short fixed code. `cells` and `hexagon` are what the reason rests on.
    """

    technique: str
    message: str
    tile: Tile | None = None
    cells: tuple[Cell, ...] = ()
    hexagon: Hexagon | None = None
    reason: str = ""
    """The message, short of giving the tile away."""
    look: str = ""
    """Where to look, if there is more to say than to name what the sketch shows."""
    sketch: Sketch = field(default_factory=Sketch)
    rules_out: tuple[Tile, ...] = ()
    rules_out_hexagons: tuple[Hexagon, ...] = ()
    because: tuple[int, ...] = ()
    """The earlier steps that it rests on, counted from 1. The steps of a what-if have no numbers:
    each rests on those before it, and cites only steps outside."""
    what_if: tuple[Step, ...] = ()
    """The steps under an assumption that fails: the first makes it and the last is the dead end."""
    focus: Sketch | None = None
    """What `look` points at, if that is not the step's own sketch."""
    rules_out_together: tuple[Hexagon, ...] = ()
    """Hexagons that cannot all be made."""
    key: bool = False
    """Whether this is the step that unlocks the puzzle."""
    routine: bool = False
    """Whether it lays the only tile that fits. A run of such steps is shown as one picture."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "reason", self.reason or self.message)

    @classmethod
    def laying(cls, technique: str, reason: str, tile: Tile, *args: Any, **named: Any) -> Step:
        """The step whose message is `reason`, and then to lay `tile`."""
        lay = pointing(phrase("Lay {tile}.", tile=tile), phrase("Lay the tile shown."))
        return replace(cls(technique, sentences(reason, lay), tile, *args, **named), reason=reason)

    def spoken(self, lang: str) -> Step:
        """The step with its messages in `lang`, as plain text."""
        what_if = tuple(step.spoken(lang) for step in self.what_if)
        return replace(self, message=spoken(self.message, lang), what_if=what_if)

    def to_json(self) -> Json:
        return {
            "technique": self.technique,
            "message": self.message,
            "tile": None if self.tile is None else self.tile.to_json(),
            "cells": [list(cell) for cell in self.cells],
            "hexagon": None if self.hexagon is None else self.hexagon.to_json(),
            "rules_out": [tile.to_json() for tile in self.rules_out],
            "rules_out_hexagons": [hexagon.to_json() for hexagon in self.rules_out_hexagons],
            "rules_out_together": [hexagon.to_json() for hexagon in self.rules_out_together],
            "because": list(self.because),
            "what_if": [step.to_json() for step in self.what_if],
        }
