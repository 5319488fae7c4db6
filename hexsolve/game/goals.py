"""What a complete puzzle asks for."""

from typing import NamedTuple

from hexsolve.game.tiles import Colour, Json


class Goal(NamedTuple):
    """At least `hexagons` new ones in `colour`; None stands for any colours, added up."""

    colour: Colour | None
    hexagons: int

    def to_json(self) -> Json:
        return {"colour": self.colour or "any", "hexagons": self.hexagons}
