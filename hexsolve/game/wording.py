"""The names of colours, players, tiles and grades, as phrases for any language."""

from hexsolve.game.tiles import Colour, TileKind
from hexsolve.support.phrases import capitalised, phrase, phrase_in, plural, pointing


def colour_name(colour: Colour) -> str:
    """A colour by itself, or said of one hexagon or one side."""
    return {"red": phrase("red"), "white": phrase("white"), "blue": phrase("blue")}[colour]


def player_title(colour: Colour) -> str:
    """A player's name with its capital: "Red"."""
    return {"red": phrase("Red"), "white": phrase("White"), "blue": phrase("Blue")}[colour]


def player_name(colour: Colour) -> str:
    """A player's name within a sentence: "red" in a terminal, and "Red" beside a picture."""
    typed = {
        "red": phrase_in("player", "red"),
        "white": phrase_in("player", "white"),
        "blue": phrase_in("player", "blue"),
    }
    return pointing(typed[colour], player_title(colour))


def counted_hexagons(count: int, colour: str = "any") -> str:
    """A number of hexagons: `2 red hexagons`, or for any colour `2 hexagons`."""
    match colour:
        case "red":
            return plural("{n} red hexagon", "{n} red hexagons", count)
        case "white":
            return plural("{n} white hexagon", "{n} white hexagons", count)
        case "blue":
            return plural("{n} blue hexagon", "{n} blue hexagons", count)
    return plural("{n} hexagon", "{n} hexagons", count)


def kind_words(kind: TileKind) -> str:
    """A kind of tile: `RWB tile`, or beside a picture `plain tile`."""
    match kind:
        case "RWB":
            return pointing(phrase("RWB tile"), phrase("plain tile"))
        case "RBW":
            return pointing(phrase("RBW tile"), phrase("tile with a dot"))
        case "R":
            return pointing(phrase("red solid"), phrase("solid red tile"))
        case "W":
            return pointing(phrase("white solid"), phrase("solid white tile"))
    return pointing(phrase("blue solid"), phrase("solid blue tile"))


def counted_tiles(count: int, kind: TileKind) -> str:
    """A number of tiles: `2 RWB tiles`, or beside a picture `2 plain tiles`."""
    match kind:
        case "RWB":
            typed = plural("{n} RWB tile", "{n} RWB tiles", count)
            drawn = plural("{n} plain tile", "{n} plain tiles", count)
        case "RBW":
            typed = plural("{n} RBW tile", "{n} RBW tiles", count)
            drawn = plural("{n} tile with a dot", "{n} tiles with a dot", count)
        case "R":
            typed = plural("{n} red solid", "{n} red solids", count)
            drawn = plural("{n} solid red tile", "{n} solid red tiles", count)
        case "W":
            typed = plural("{n} white solid", "{n} white solids", count)
            drawn = plural("{n} solid white tile", "{n} solid white tiles", count)
        case _:
            typed = plural("{n} blue solid", "{n} blue solids", count)
            drawn = plural("{n} solid blue tile", "{n} solid blue tiles", count)
    return pointing(typed, drawn)


def grade_word(grade: str) -> str:
    """A grade within a sentence."""
    return {
        "easy": phrase_in("grade", "easy"),
        "medium": phrase_in("grade", "medium"),
        "hard": phrase_in("grade", "hard"),
        "expert": phrase_in("grade", "expert"),
    }[grade]


def grade_name(grade: str) -> str:
    """A grade in a heading."""
    return capitalised(grade_word(grade))


def side_name(side: int) -> str:
    return (
        phrase("north-east"),
        phrase("east"),
        phrase("south-east"),
        phrase("south-west"),
        phrase("west"),
        phrase("north-west"),
    )[side]
