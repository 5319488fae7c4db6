"""Trays and hands: one tile of each kind, with how many there are."""

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import Box, Group, Item, Shape
from hexsolve.draw.picture.typeset import SMALL, Band, label, width_of
from hexsolve.draw.style import Style
from hexsolve.game.goals import Goal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import FACES_OF, KINDS, PATTERNS, Colour, Supply, turned
from hexsolve.game.wording import counted_hexagons, player_title
from hexsolve.support.phrases import phrase, plural

# Strips are drawn with tiles of this radius and then scaled to their room.
RADIUS = 10
HEIGHT = 2.6 * RADIUS
NAME_HEIGHT = 13
GAP = 8
COUNT_SIZE = 10
CAPTION_SIZE = 8
COLUMN_WIDTH = 3.4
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


def tray_strip(tray: Supply, style: Style, *, narrow: bool = False) -> Strip:
    """Set out a tray. A `narrow` one gives counts, and does without words and arrows."""
    strip = Strip(style)
    if not narrow:
        strip.write(phrase("Tiles"), CAPTION_SIZE)
    strip.supply(tray, singly=tray.total <= SHOWN_SINGLY and not narrow, arrows=not narrow)
    return strip


def tray_column(tray: Supply, style: Style, size: float) -> Band:
    """Set out a tray from the top down, `COLUMN_WIDTH` times as wide as its text's `size`."""
    inks, radius, x = style.inks, size * 1.25, size * COLUMN_WIDTH / 2
    items: list[Item] = [label((x, size / 2), phrase("Tiles"), size * SMALL, inks.text, True)]
    y, singly = size * 1.2, tray.total <= SHOWN_SINGLY
    for kind, count in zip(KINDS, tray, strict=True):
        for _ in range(count if singly else min(count, 1)):
            at = (x, y + radius * 1.4)
            items.append(art.tile(RED_ON_TOP[kind], at, inks, radius))
            if kind in PATTERNS:
                items.append(Group(art.turning_arrow(kind, inks), at, radius))
            y += radius * 2.55
        if count and not singly:
            items.append(label((x, y + size / 2), f"×{count}", size, inks.text, True))
            y += size * 1.5
    return Band(items, y)


def goal_strip(goal: Goal, style: Style) -> Strip:
    """Set out a sign and a count for each thing that a goal asks for."""
    strip, inks = Strip(style), style.inks
    for colour, count in goal.parts:
        at = (strip.width + RADIUS * 0.9, 0)
        outline = [art.hexagon(at, RADIUS)]
        if colour:
            strip.items += [art.coloured_hexagon(colour, at, inks, RADIUS)]
        else:
            strip.items += [Shape(outline, inks.glow), art.made(at, inks, RADIUS)]
        strip.width += 1.95 * RADIUS
        strip.write(f"×{count}", COUNT_SIZE, gap=GAP / 2)
    strip.width -= GAP / 2
    return strip


def score_text(game: Game, colour: Colour) -> str:
    hexagons, bonus = game.score(colour)
    if game.scoring == "points":
        return plural("{n} point", "{n} points", hexagons + bonus)
    if bonus:
        return plural("{n} hexagon + bonus", "{n} hexagons + bonus", hexagons)
    return counted_hexagons(hexagons)


def hands_strip(game: Game, style: Style, *, narrow: bool = False) -> Strip:
    """Set each player's score and tiles, in the order of play from the mover.

    The players stand side by side; or in a `narrow` strip, one under another.
    """
    first = game.seat(game.to_move) if game.to_move else 0
    names, hands = [], []
    for colour in game.players[first:] + game.players[:first]:
        name, hand = Strip(style), Strip(style)
        name.items.append(art.swatch(colour, (5, 0), 5, style.inks))
        name.width = 13
        name.write(player_title(colour), CAPTION_SIZE, gap=GAP / 2)
        name.write(score_text(game, colour), CAPTION_SIZE, bold=False)
        hand.supply(game.hand(colour), arrows=not narrow)
        if not hand.items:
            hand.write(phrase("no tiles left"), CAPTION_SIZE, bold=False)
        names.append(name)
        hands.append(hand)
    strip = (_stacked if narrow else _side_by_side)(names, hands, style)
    if game.hands_assumed:
        guess = Strip(style)
        guess.write(phrase("The hands are a guess: the file does not state them."), CAPTION_SIZE)
        lines = [Group(strip.items), Group(guess.items, (0, (strip.height + NAME_HEIGHT) / 2))]
        strip.items = [Group(lines, (0, -NAME_HEIGHT / 2))]
        strip.width, strip.height = max(strip.width, guess.width), strip.height + NAME_HEIGHT
    return strip


def _side_by_side(names: list[Strip], hands: list[Strip], style: Style) -> Strip:
    strip = Strip(style, HEIGHT + NAME_HEIGHT)
    for name, hand in zip(names, hands, strict=True):
        if strip.width:
            line = [(strip.width - GAP, side * strip.height * 0.44) for side in (-1, 1)]
            strip.items.append(Shape([line], None, style.inks.faint, 0.5, closed=False))
        strip.items.append(Group(name.items, (strip.width, -HEIGHT / 2 - 1)))
        strip.items.append(Group(hand.items, (strip.width, NAME_HEIGHT / 2)))
        strip.width += max(name.width, hand.width) + GAP
    strip.width -= GAP
    return strip


def _stacked(names: list[Strip], hands: list[Strip], style: Style) -> Strip:
    line, indent = 2.2 * RADIUS, max(name.width for name in names)
    strip = Strip(style, line * len(names) + GAP / 2)
    for place, (name, hand) in enumerate(zip(names, hands, strict=True)):
        y = line * (place - (len(names) - 1) / 2) - 1
        strip.items += [Group(name.items, (0, y)), Group(hand.items, (indent, y))]
    strip.width = indent + max(hand.width for hand in hands)
    return strip


def draw_strip(strip: Strip, room: Box, largest: float) -> tuple[list[Item], float]:
    """Draw the strip under a rule at the foot of `room`, and return the rule's height too."""
    scale = min(largest / RADIUS, room.width / strip.width)
    top = room.bottom - scale * (strip.height + GAP / 2)
    rule = Shape(
        [[(room.x, top), (room.right, top)]], None, strip.style.inks.grid, 0.5, None, False
    )
    middle = room.bottom - scale * (strip.height / 2 - 2)
    return [rule, Group(strip.items, (room.x, middle), scale)], top
