"""The ideas that a complete puzzle may turn on, each named after the technique of its key step."""

from hexsolve.puzzles.kind import Idea
from hexsolve.support.phrases import phrase


def ideas() -> dict[str, Idea]:
    """Return the ideas in teaching order."""
    return {
        "count": Idea(
            phrase("One tile, one hexagon"),
            phrase("Find the hexagons that lack just one tile, and see which you can close."),
            ("easy",),
            phrase("Which hexagons lack just one tile?"),
        ),
        "cost": Idea(
            phrase("Count the cost"),
            phrase("A hexagon costs the tiles that it lacks. Choose those that you can afford."),
            ("easy",),
            phrase("Count the tiles that each hexagon lacks."),
        ),
        "twice": Idea(
            phrase("Two for one"),
            phrase("A tile has a corner in each colour, so it can be part of two hexagons."),
            ("easy", "medium"),
            phrase("One tile has to serve two colours."),
        ),
        "solid": Idea(
            phrase("A job for the solid"),
            phrase("Only the solid can be part of several hexagons of one colour."),
            ("easy", "medium", "hard", "expert"),
            phrase("The solid has to serve more than one hexagon."),
        ),
        "exclusion": Idea(
            phrase("Bad neighbours"),
            phrase("Two hexagons may each be possible, while their tiles do not go together."),
            ("easy", "medium", "hard", "expert"),
            phrase("Two of the obvious hexagons do not go together."),
        ),
        "ration": Idea(
            phrase("Not enough to go round"),
            phrase("The obvious hexagons may need more tiles of one pattern than you have."),
            ("easy", "medium", "hard", "expert"),
            phrase("Count your plain tiles, and those with a dot."),
        ),
        "scratch": Idea(
            phrase("Out of nothing"),
            phrase("A hexagon need not be started: three tiles of your own can make one."),
            ("easy", "medium"),
            phrase("One hexagon is made of your own tiles alone."),
        ),
        "hub": Idea(
            phrase("Three for one"),
            phrase("One tile can be part of a red, a white and a blue hexagon all at once."),
            ("easy",),
            phrase("One tile has to serve all three colours."),
        ),
        "trap": Idea(
            phrase("The trap"),
            phrase("A hexagon that lacks one tile may be a bait: it leaves too few for the rest."),
            ("medium", "hard", "expert"),
            phrase("Not every hexagon that lacks one tile is worth making."),
        ),
        "what-if": Idea(
            phrase("What if?"),
            phrase("Two ways look right. Follow what one of them forces, up to its dead end."),
            ("medium", "hard", "expert"),
            phrase("More than one way looks right. Follow each to its end."),
        ),
        "bridge": Idea(
            phrase("The bridge"),
            phrase("The tiles of two hexagons can start a third between them, which is cheap."),
            ("medium", "hard", "expert"),
            phrase("Build in two places, and let them meet."),
        ),
        "chain": Idea(
            phrase("The chain"),
            phrase("Hexagons in a row can each share a tile with the next."),
            ("medium", "hard", "expert"),
            phrase("Let each hexagon lend a tile to the next."),
        ),
        "ring": Idea(
            phrase("The ring"),
            phrase("Three tiles that touch can each serve twice, in a ring of three hexagons."),
            ("medium", "hard", "expert"),
            phrase("Look for three empty cells that touch, with a hexagon between each two."),
        ),
    }
