"""Pictures that stand alone: a table, a game, an analysis, a sheet of puzzles."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from hexsolve.draw.picture import art
from hexsolve.draw.picture.panels import answer, puzzle_panel, question, solution_panel
from hexsolve.draw.picture.scene import Box, Group, Item, Scene
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import draw_strip, hands_strip
from hexsolve.draw.picture.typeset import Column, plain
from hexsolve.draw.picture.worked import worked_rows
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import cell_name
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, Colour, Tile

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis

MARGIN = 20
TEXT = 14
RADIUS = 30
LEAST_RADIUS = 17
LEAST_WIDTH = 400
MOST_SIDE = 1400
STRIP_WIDTH = 900
HAND_RADIUS = 17
LEGEND_RADIUS = 13


def _table_size(diagram: Diagram, radius: float = RADIUS) -> tuple[float, float]:
    extent = diagram.extent
    radius = min(radius, MOST_SIDE / max(extent.width, extent.height))
    return max(LEAST_WIDTH, extent.width * radius), extent.height * radius


def _scene(items: Sequence[Item], width: float, height: float, title: str) -> Scene:
    return Scene(width + 2 * MARGIN, height + 2 * MARGIN, [Group(items, (MARGIN, MARGIN))], title)


def _add_table(column: Column, diagram: Diagram, style: Style, radius: float = RADIUS) -> None:
    room = Box(column.x, column.y + TEXT / 2, column.width, _table_size(diagram, radius)[1])
    column.items.append(draw_table(diagram, room, style, radius))
    column.y = room.bottom + TEXT / 2


def _add_hands(column: Column, game: Game, style: Style) -> None:
    room = Box(column.x, 0, column.width, 0)
    items, top = draw_strip(hands_strip(game, style), room, HAND_RADIUS)
    column.y -= top
    column.items.append(Group(items, (0, column.y)))


def _surroundings(board: Board, style: Style) -> Diagram:
    """The board; with the cells around it when there are names to read in them."""
    faint = list(board.frontier) if style.coordinates else []
    return Diagram(board, faint=faint if board else [(0, 0)])


def status(game: Game, style: Style) -> str:
    if game.to_move:
        return style.say("to_move", player=style.say(f"player.{game.to_move}"))
    winners = [style.say(f"player.{colour}") for colour in game.winners()]
    return style.say("winners", n=len(winners), players=", ".join(winners))


def _heading(column: Column, title: str | None, line: str, style: Style) -> str:
    """Write the title, with `line` under it or in its place, and return what heads the picture."""
    title = plain(title or "")
    column.write(title or line, TEXT * 1.3, style.inks.text, bold=True, most=2)
    column.write(line if title else "", TEXT, style.inks.quiet)
    return title or line


def board_scene(board: Board, title: str | None, style: Style) -> Scene:
    diagram = _surroundings(board, style)
    column = Column(0, 0, _table_size(diagram)[0])
    counts = [style.say(f"hexagons.{c}", n=n) for c in COLOURS if (n := board.count(c))]
    name = _heading(column, title, ", ".join(counts) or style.say("hexagons.any", n=0), style)
    _add_table(column, diagram, style)
    return _scene(column.items, column.width, column.y, name)


def game_scene(game: Game, title: str | None, style: Style) -> Scene:
    diagram = _surroundings(game.board, style)
    column = Column(0, 0, _table_size(diagram)[0])
    name = _heading(column, title, status(game, style), style)
    _add_table(column, diagram, style)
    _add_hands(column, game, style)
    return _scene(column.items, column.width, column.y, name)


def analysis_scene(analysis: Analysis, title: str | None, style: Style) -> Scene:
    """The position with what is urgent in it, and beside it each player's best-case line."""
    game = analysis.game
    diagram = replace(
        _surroundings(game.board, style),
        threats=[threat.hexagon for threat in analysis.threats],
        blocks=[block for threat in analysis.threats for block in threat.blocks],
        dead=[cell.at for cell in analysis.dead_cells],
        named=[threat.at for threat in analysis.threats],
    )
    main = Column(0, 0, _table_size(diagram)[0])
    name = _heading(main, title, status(game, style), style)
    _add_table(main, diagram, style)
    _add_legend(main, analysis, style)
    _add_hands(main, game, style)
    lines = _best_cases(analysis, main.width + 2 * MARGIN, main.y, style)
    width = lines.x + lines.width if lines.items else main.width
    return _scene([*main.items, *lines.items], width, max(main.y, lines.y), name)


def _best_cases(analysis: Analysis, x: float, height: float, style: Style) -> Column:
    """One under another, within `height` if that leaves their numbers legible."""
    diagrams: dict[Colour, Diagram] = {}
    for colour, best in analysis.max_hexagons.items():
        if laid := [move for move in best.line if isinstance(move, Tile)]:
            diagrams[colour] = Diagram(analysis.game.board, laid, numbered=True, colour=colour)
    rows = sum(diagram.extent.height for diagram in diagrams.values())
    radius = (height - len(diagrams) * TEXT * 3.6) / max(rows, 1)
    radius = min(RADIUS, max(radius, LEAST_RADIUS))
    widths = [_table_size(diagram, radius)[0] for diagram in diagrams.values()]
    column = Column(x, 0, max(widths, default=0))
    for colour, diagram in diagrams.items():
        best = analysis.max_hexagons[colour]
        heading = style.say("best_case", player=style.say(f"player.{colour}"), n=best.low)
        proof = "best_case.exact" if best.low == best.high else "best_case.range"
        column.write(heading, TEXT * 1.1, style.inks.text, bold=True)
        assumed = f" {style.say('best_case.assumed')}" * bool(analysis.game.guessed_from)
        column.write(style.say(proof, high=best.high) + assumed, TEXT * 0.9, style.inks.quiet)
        _add_table(column, diagram, style, radius)
    return column


def _add_legend(column: Column, analysis: Analysis, style: Style) -> None:
    """A line for each sign on the table."""
    inks, say, at = style.inks, style.say, art.MIDDLE
    entries = [(art.made(at, inks), say("legend.made"))] if analysis.game.board.hexagons else []
    for threat in analysis.threats:
        rival = say(f"player.{threat.hexagon.colour}")
        key = "legend.threat" if threat.blocks else "legend.unstoppable"
        entry = say(key, rival=rival, at=cell_name(threat.at), n=len(threat.blocks))
        entries.append((art.threatened(at, inks), entry))
    if any(threat.blocks for threat in analysis.threats):
        entries.append((art.blocker(None, at, inks), say("legend.block")))
    if analysis.dead_cells:
        entries.append((art.cross(at, inks), say("legend.dead")))
    indent = 2.6 * LEGEND_RADIUS
    for sign, meaning in entries:
        column.items.append(Group([sign], (LEGEND_RADIUS, column.y + LEGEND_RADIUS), LEGEND_RADIUS))
        words = Column(indent, column.y + LEGEND_RADIUS / 3, column.width - indent)
        words.write(meaning, TEXT * 0.92, inks.text)
        column.items += words.items
        column.y = max(words.y, column.y + 2 * LEGEND_RADIUS) + TEXT / 3
    column.y += TEXT / 2


def puzzles_scene(
    puzzles: Sequence[tuple[int, Puzzle]], title: str | None, style: Style, solved: bool
) -> Scene:
    """Puzzles, or their solutions, in boxes of one size. One that is alone has no number."""
    numbered = [(number if len(puzzles) > 1 else None, puzzle) for number, puzzle in puzzles]
    make = solution_panel if solved else puzzle_panel
    diagrams = [answer(p, p.solution or ()) if solved else question(p) for _, p in puzzles]
    width, height = map(max, zip(*map(_table_size, diagrams), strict=True))
    trial = Box(0, 0, width, MOST_SIDE)
    height += max(MOST_SIDE - make(p, n, trial, style, TEXT).room.height for n, p in numbered)
    columns = math.ceil(math.sqrt(len(puzzles)))
    rows, gap = math.ceil(len(puzzles) / columns), 2 * MARGIN
    head = Column(0, 0, columns * (width + gap) - gap)
    head.write(plain(title or ""), TEXT * 2, style.inks.text, bold=True, most=2)
    sheet = Box(0, head.y + TEXT * bool(head.items), head.width, rows * (height + gap) - gap)
    for (number, puzzle), box in zip(numbered, sheet.split(columns, rows, gap), strict=False):
        head.items += make(puzzle, number, box, style, TEXT).draw(style, RADIUS)
    first = puzzles[0][1]
    return _scene(head.items, sheet.width, sheet.bottom, plain(title or first.title or first.id))


def worked_scene(
    puzzles: Sequence[tuple[int, Puzzle]],
    frames: Mapping[int, Sequence[Frame]],
    title: str | None,
    style: Style,
) -> Scene:
    """The steps of each solution, one puzzle under another. `frames` is by number."""
    column, room = Column(0, 0, STRIP_WIDTH), Box(0, 0, STRIP_WIDTH, MOST_SIDE)
    column.write(plain(title or ""), TEXT * 2, style.inks.text, bold=True, most=2)
    column.y += TEXT * bool(column.items)
    for number, puzzle in puzzles:
        shown = number if len(puzzles) > 1 else None
        for row in worked_rows(puzzle, shown, frames[number], room, style, TEXT):
            column.add(row)
    first = puzzles[0][1]
    name = plain(title or first.title or first.id)
    return _scene(column.items, column.width, column.y - 2 * TEXT, name)
