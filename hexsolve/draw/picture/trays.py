"""Trays and hands: one tile of each kind, with how many there are."""

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.typeset import label, width_of
from hexsolve.draw.style import Style
from hexsolve.game.goals import Goal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import FACES_OF, KINDS, PATTERNS, Colour, Supply, turned

# Strips are drawn with tiles of this radius and then scaled to their room.
RADIUS = 10
HEIGHT = 2.6 * RADIUS
NAME_HEIGHT = 13
GAP = 8
COUNT_SIZE = 10
CAPTION_SIZE = 8
SHOWN_SINGLY = 6
"""A tray of up to this many tiles shows each one, to be crossed off as it is used."""
RED_ON_TOP = {kind: turned(faces[0], -1) for kind, faces in FACES_OF.items()}


class Strip:
    """Things set from left to right about the line y = 0."""

    def __init__(self, style: Style, height: float = HEIGHT) -> None:
        self.style = style
        self.height = height
        self.width = 0.0
        self.items: list[Item] = []

    def write(self, text: str, size: float, *, bold: bool = True, gap: float = GAP) -> None:
        self.items.append(label((self.width, 0), text, size, self.style.inks.text, bold, "start"))
        self.width += width_of(text, size, bold) + gap

    def tile(self, kind: str, arrows: bool) -> None:
        inks, at = self.style.inks, (self.width + (1.15 if arrows else 1) * RADIUS, 0)
        self.items.append(art.tile(RED_ON_TOP[kind], at, inks, RADIUS))
        if arrows and kind in PATTERNS:
            self.items.append(Group(art.turning_arrow(kind, inks), at, RADIUS))
        self.width += (2.5 if arrows else 2) * RADIUS

    def supply(self, supply: Supply, singly: bool = False, *, arrows: bool = True) -> None:
        for kind, count in zip(KINDS, supply, strict=True):
            for _ in range(count if singly else min(count, 1)):
                self.tile(kind, arrows)
            if count and not singly:
                self.write(f"×{count}", COUNT_SIZE, gap=GAP if arrows else GAP / 4)
            elif count and arrows:
                self.width += GAP


def tray_strip(
    tray: Supply, style: Style, goal: Goal | None = None, *, narrow: bool = False
) -> Strip:
    """A `narrow` one gives counts, and does without words and arrows."""
    strip = Strip(style)
    if not narrow:
        strip.write(style.say("tray"), CAPTION_SIZE)
    strip.supply(tray, singly=tray.total <= SHOWN_SINGLY and not narrow, arrows=not narrow)
    if goal:
        colour, count = goal
        strip.width += GAP
        strip.write(style.say("goal"), CAPTION_SIZE, gap=GAP / 2)
        at, inks = (strip.width + RADIUS * 0.8, 0), style.inks
        sign = art.wanted(colour, at, inks, RADIUS) if colour else art.made(at, inks, RADIUS)
        strip.items.append(sign)
        strip.width += 2 * RADIUS
        strip.write(f"×{count}", COUNT_SIZE)
    return strip


def score_text(game: Game, colour: Colour, style: Style) -> str:
    hexagons, bonus = game.score(colour)
    if game.scoring == "points":
        return style.say("score.points", n=hexagons + bonus)
    return style.say("hexagons.any", n=hexagons) + style.say("bonus") * bonus


def hands_strip(game: Game, style: Style, *, narrow: bool = False) -> Strip:
    """Each player's score over their tiles, in the order of play from the mover.

    In a `narrow` one the score has a line of its own, and the tiles have no arrows.
    """
    first = game.seat(game.to_move) if game.to_move else 0
    strip = Strip(style, HEIGHT + NAME_HEIGHT * (1 + narrow))
    for colour in game.players[first:] + game.players[:first]:
        name, score, hand = Strip(style), Strip(style), Strip(style)
        name.items.append(art.swatch(colour, (5, 0), 5, style.inks))
        name.width = 13
        name.write(style.say(f"player.{colour}"), CAPTION_SIZE, gap=GAP / 2)
        (score if narrow else name).write(score_text(game, colour, style), CAPTION_SIZE, bold=False)
        hand.supply(game.hand(colour), arrows=not narrow)
        if not hand.items:
            hand.write(style.say("no_tiles"), CAPTION_SIZE, bold=False)
        if strip.width:
            line = [(strip.width - GAP, side * strip.height * 0.44) for side in (-1, 1)]
            strip.items.append(Shape([line], None, style.inks.faint, 0.5, closed=False))
        top = (NAME_HEIGHT - strip.height) / 2 - 1
        rows = ((name, top), (score, top + NAME_HEIGHT), (hand, (strip.height - HEIGHT) / 2))
        strip.items += [Group(row.items, (strip.width, y)) for row, y in rows]
        strip.width += max(name.width, score.width, hand.width + GAP * narrow) + GAP
    strip.width -= GAP
    return strip


def draw_strip(strip: Strip, room: Box, largest: float) -> tuple[list[Item], float]:
    """The strip under a rule at the foot of `room`, and the height of that rule."""
    scale = min(largest / RADIUS, room.width / strip.width)
    top = room.bottom - scale * (strip.height + GAP / 2)
    rule = Shape(
        [[(room.x, top), (room.right, top)]], None, strip.style.inks.grid, 0.5, None, False
    )
    middle = room.bottom - scale * (strip.height / 2 - 2)
    return [rule, Group(strip.items, (room.x, middle), scale)], top
