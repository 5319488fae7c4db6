"""What a complete puzzle asks for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from hexsolve.game.symmetry import Symmetry
from hexsolve.game.tiles import COLOURS, Colour, Hexagon, Json

Part = tuple[Colour | None, int]
"""So many hexagons of a colour; None stands for any colours, added up."""


@dataclass(frozen=True)
class Goal:
    """A goal of at least so many new `hexagons` in `colour`, or with None in any colours.

    A goal by colours also has `colours`, which add up to `hexagons`. Make one with `by_colours`.
    """

    colour: Colour | None
    hexagons: int
    colours: tuple[tuple[Colour, int], ...] = ()

    @classmethod
    def by_colours(cls, counts: Mapping[Colour, int]) -> Goal:
        """The goal of at least so many of each colour. One colour alone gives a plain goal."""
        colours = tuple((colour, counts[colour]) for colour in COLOURS if counts.get(colour))
        if len(colours) == 1:
            return cls(*colours[0])
        return cls(None, sum(counts.values()), colours)

    @property
    def parts(self) -> tuple[Part, ...]:
        """Each thing that is asked for. The goal is met when all of them are."""
        return self.colours or ((self.colour, self.hexagons),)

    def missing(self, made: Iterable[Hexagon]) -> tuple[Part, ...]:
        """The parts that the hexagons `made` leave unmet, each with the number still lacking."""
        colours = [hexagon.colour for hexagon in made]
        lacking = (
            (colour, count - (colours.count(colour) if colour else len(colours)))
            for colour, count in self.parts
        )
        return tuple((colour, count) for colour, count in lacking if count > 0)

    def after(self, made: Iterable[Hexagon]) -> Goal:
        """Return the goal that is left once the hexagons `made` are there."""
        missing = self.missing(made)
        if self.colours:
            return self.by_colours({colour: count for colour, count in missing if colour})
        return Goal(self.colour, sum(count for _, count in missing))

    def under(self, symmetry: Symmetry) -> Goal:
        if self.colours:
            return self.by_colours({symmetry.colour(colour): n for colour, n in self.colours})
        return Goal(self.colour and symmetry.colour(self.colour), self.hexagons)

    def to_json(self) -> Json:
        document: Json = {"colour": self.colour or "any", "hexagons": self.hexagons}
        return document | ({"colours": dict(self.colours)} if self.colours else {})
