r"""The table as text. Each tile shows the letters of its six sides around its coordinates:

     /B   R\ /B   W\
    |B 0,0 R|R 1,0 W|      Sides that touch stand next to each other, or one above the other.
     \W   W/*\R   B/       A * marks the corner of a finished hexagon.

Colour only adds to the letters, and every character is ASCII.
"""

import re
import textwrap
from collections.abc import Iterable, Mapping
from itertools import groupby

from hexsolve.game.board import Board
from hexsolve.game.hexes import ORIGIN, Cell, corner_numbers
from hexsolve.game.rules import Game, Score
from hexsolve.game.tiles import KINDS, LETTER, Colour, Face, Hexagon, Supply
from hexsolve.game.wording import counted_hexagons, counted_tiles, player_title
from hexsolve.support.limits import MAX_SPAN
from hexsolve.support.phrases import joined, listing, phrase, plural, sentences
from hexsolve.support.text import printable

PAINT = {"R": "97;48;5;160", "W": "30;48;5;254", "B": "97;48;5;26"}
INK = {"R": "1;91", "W": "1", "B": "1;94"}
DIM, BOLD, ALERT = "2", "1", "1;93"
NARROW_PITCH = 6
"""Columns from one cell to the next when the tiles give up their coordinates to save room."""
FARTHEST = 2 * MAX_SPAN
"""Rows or columns. Only a stray tile in somebody's solution or answer lies further out."""
WIDEST = 400
"""The columns of a strip where there is no terminal to fit."""
LEAST_TEXT = 20
"""The columns that wrapped text takes, however narrow the terminal."""


def styled(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour and style else text


def player_name(player: Colour, colour: bool, width: int = 0) -> str:
    name = player_title(player)
    return styled(name, INK[LETTER[player]], colour) + " " * (width - len(name))


def wrapped(text: str, width: int, first: str = "") -> list[str]:
    """Lines that hang under the end of `first`. No move or hexagon is broken over two."""
    glued = re.sub(r"\] (?=\[|[RWB]{6})", "]\0", text)
    lines = textwrap.wrap(
        glued,
        max(width, len(first) + LEAST_TEXT),
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]


def _coordinates(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


class _Canvas:
    """Characters with styles, by (row, column). A cell takes three rows and `pitch` columns.

    In a `low` picture its last row is the first of the cells below, whose letters are the same.
    """

    def __init__(self, pitch: int, low: bool) -> None:
        self.pitch, self.rows = pitch, 2 if low else 3
        self.marks: dict[tuple[int, int], tuple[str, str]] = {}

    def write(self, cell: Cell, row: int, column: int, text: str, style: str = "") -> None:
        left = cell[0] * self.pitch + cell[1] * self.pitch // 2 + column
        for offset, character in enumerate(text):
            self.marks[self.rows * cell[1] + row, left + offset] = (character, style)

    def centre(self, cell: Cell, row: int, text: str, style: str) -> None:
        self.write(cell, row, (self.pitch + 1 - len(text)) // 2, text, style)

    def frame(self, cell: Cell, upright: str, style: str = "") -> None:
        for row, inset, (left, right) in ((0, 1, "/\\"), (1, 0, upright * 2), (2, 1, "\\/")):
            self.write(cell, row, inset, left, style)
            self.write(cell, row, self.pitch - inset, right, style)

    def tile(self, cell: Cell, face: Face, name: str, name_style: str) -> None:
        for row, inset, sides in ((0, 2, (5, 0)), (1, 1, (4, 1)), (2, 2, (3, 2))):
            west, east = (face[side] for side in sides)
            half = self.pitch // 2 - inset
            self.write(cell, row, inset, west.ljust(half), PAINT[west])
            self.write(cell, row, inset + half + 1, east.rjust(half), PAINT[east])
            self.centre(cell, row, " ", PAINT[west] if west == east else "")
        self.write(cell, 1, 2, name.center(self.pitch - 3), name_style)

    def corner(self, hexagon: Hexagon, symbol: str) -> None:
        """Write in the gap between the corner's first cell and its eastern neighbour."""
        row = 0 if corner_numbers(hexagon.cells)[0] == 1 else 2
        self.write(hexagon.cells[0], row, self.pitch, symbol, INK[LETTER[hexagon.colour]])

    @property
    def width(self) -> int:
        columns = [column for _, column in self.marks]
        return max(columns) - min(columns) + 1

    def text(self, colour: bool, width: int | None) -> str:
        """The picture, cut into strips from west to east if it is wider than `width`."""
        west = min(column for _, column in self.marks)
        span = min(self.width, max(width or WIDEST, self.pitch))
        strips: dict[int, dict[int, dict[int, tuple[str, str]]]] = {}
        for (row, column), mark in sorted(self.marks.items()):
            strip, offset = divmod(column - west, span)
            strips.setdefault(strip, {}).setdefault(row, {})[offset] = mark
        joint = "\n\n" + phrase("(further east)") + "\n"
        return joint.join(_strip_text(strips[strip], colour) for strip in sorted(strips))


def _strip_text(rows: Mapping[int, Mapping[int, tuple[str, str]]], colour: bool) -> str:
    lines = []
    previous = min(rows)
    for row, marks in rows.items():
        lines += [""] * min(row - previous - 1, 3)
        previous = row
        filled = [marks.get(column, (" ", "")) for column in range(max(marks) + 1)]
        runs = groupby(filled, key=lambda mark: mark[1])
        lines.append("".join(styled("".join(m[0] for m in run), s, colour) for s, run in runs))
    return "\n".join(lines)


def draw_board(
    board: Board,
    *,
    colour: bool = False,
    labels: Mapping[Cell, str] | None = None,
    outline: Iterable[Cell] = (),
    highlight: Iterable[Cell] = (),
    marks: Iterable[Hexagon] = (),
    frontier: bool = True,
    width: int | None = None,
    low: bool = False,
) -> str:
    """Draw the tiles and, with their coordinates, the empty cells of `outline` and the frontier.

    `labels` are short words for empty cells, `highlight` names tiles to set off, and `marks` are
    hexagons still to be made, shown by the small letter of their colour. A `low` picture takes two
    lines to a row of tiles.
    """
    labels, lit, outlined = labels or {}, set(highlight), [c for c in outline if c not in board]
    empty = [*outlined, *(board.frontier if frontier else ()), *(labels.keys() - board.keys())]
    empty = empty if board or empty else [ORIGIN]
    marks = list(marks)

    if any(max(axis) - min(axis) > FARTHEST for axis in zip(*board, *empty, strict=True)):
        return "\n".join([phrase("(too far apart to draw)"), *map(str, board.tiles)])

    def draw(pitch: int, narrow: bool) -> _Canvas:
        canvas = _Canvas(pitch, low)
        for cell in empty:
            canvas.centre(cell, 1, _coordinates(cell), "" if cell in labels else DIM)
        for cell in outlined:
            canvas.frame(cell, ":", DIM)
        for cell, face in board.items():
            name = "" if narrow else _coordinates(cell)
            canvas.tile(cell, face, name, BOLD if cell in lit else "")
        for cell in board:  # last, as the tiles of a low picture overlap
            canvas.frame(cell, "|")
        for cell in sorted(lit & board.keys()):
            canvas.frame(cell, "#", ALERT)
        for cell in labels.keys() - board.keys():
            canvas.centre(cell, 2, labels[cell][: max(4, pitch - 3)], ALERT)
        for hexagon in marks:
            canvas.corner(hexagon, LETTER[hexagon.colour].lower())
        for hexagon in board.hexagons:
            canvas.corner(hexagon, "*")
        return canvas

    longest = max(len(_coordinates(cell)) for cell in [*board, *empty])
    canvas = draw(max(5, longest | 1) + 3, narrow=False)
    if width and canvas.width > width:
        canvas = draw(max(NARROW_PITCH, (longest | 1) + 1), narrow=True)
    return canvas.text(colour, width)


def describe_supply(supply: Supply) -> str:
    parts = [
        f"{count} {kind}" if len(kind) > 1 else counted_tiles(count, kind)
        for kind, count in zip(KINDS, supply, strict=True)
        if count
    ]
    return joined(", ", parts) if parts else phrase("nothing")


def score_words(score: Score) -> str:
    made = counted_hexagons(score.hexagons)
    if not score.bonus:
        return made
    return phrase("{hexagons} + bonus = {points} points", hexagons=made, points=score.points)


def draw_score(game: Game, *, colour: bool = False) -> str:
    """Each player's hexagons and hand, and whose turn it is."""
    return "\n".join([*score_lines(game, colour), "", state_words(game, colour)])


def score_lines(game: Game, colour: bool) -> list[str]:
    lines = []
    for player in game.players:
        made, hand = score_words(game.score(player)), describe_supply(game.hand(player))
        holding = phrase("{score}; holds {hand}", score=made, hand=hand)
        lines.append(f"{player_name(player, colour, 6)} {holding}")
    return lines


def state_words(game: Game, colour: bool) -> str:
    """Whose turn it is, or who has won."""
    if game.to_move is None:
        won, other = winners_words(game, colour), other_scoring_words(game, colour)
        return sentences(phrase("The game is over."), won, other)
    parts = [
        phrase("{player} has no move and passes.", player=player_name(player, colour))
        for player in game.passing
    ]
    parts.append(phrase("{player} to move.", player=player_name(game.to_move, colour)))
    if game.scoring == "points":
        parts.append(phrase("The most points win."))
    return sentences(*parts)


def winners_words(game: Game, colour: bool) -> str:
    count, names = len(game.winners()), listing(player_name(c, colour) for c in game.winners())
    if game.scoring == "points":
        return plural(
            "{players} wins on points.", "{players} share the win on points.", count, players=names
        )
    return plural("{players} wins.", "{players} share the win.", count, players=names)


def other_scoring_words(game: Game, colour: bool) -> str:
    """Who wins under the other scoring, if that would change the result."""
    winners = game.winners(by_points=game.scoring != "points")
    if winners == game.winners():
        return ""
    names = listing(player_name(winner, colour) for winner in winners)
    if game.scoring == "points":
        return plural(
            "Counting hexagons instead of points, {players} wins.",
            "Counting hexagons instead of points, {players} share the win.",
            len(winners),
            players=names,
        )
    return plural(
        "Counting points instead of hexagons, {players} wins.",
        "Counting points instead of hexagons, {players} share the win.",
        len(winners),
        players=names,
    )


def table_key(game: Game, legend: Iterable[str]) -> list[str]:
    """What the signs on the table mean."""
    keys = []
    if game.board.hexagons:
        keys.append("* " + phrase("hexagon"))
    if game.laid:
        keys.append("# " + phrase("latest tile"))
    return [*keys, *legend]


def assumption_lines(game: Game) -> list[str]:
    return [phrase("Assumed: {assumption}", assumption=each) for each in game.assumptions]


def draw_game(
    game: Game,
    *,
    colour: bool = False,
    labels: Mapping[Cell, str] | None = None,
    width: int | None = None,
) -> str:
    """The title, the table, the score, what was assumed, and whose turn it is."""
    latest = [tile.at for tile in game.laid[-1:]]
    table = draw_board(game.board, colour=colour, labels=labels, highlight=latest, width=width)
    keys = table_key(game, ())
    blocks = [
        styled(printable(game.title), BOLD, colour) if game.title else "",
        table,
        "\n".join(styled("   ".join(keys[i : i + 3]), DIM, colour) for i in range(0, len(keys), 3)),
        "\n".join(assumption_lines(game)),
        draw_score(game, colour=colour),
    ]
    return "\n\n".join(filter(None, blocks))
