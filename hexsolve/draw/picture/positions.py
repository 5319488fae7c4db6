"""Pictures that stand alone: a game, and an analysis."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from hexsolve.draw.picture import art
from hexsolve.draw.picture.scene import MARGIN, Box, Group, Item, Point, Scene, with_margin
from hexsolve.draw.picture.table import Diagram, draw_table
from hexsolve.draw.picture.trays import draw_strip, hands_strip
from hexsolve.draw.picture.typeset import Column, plain
from hexsolve.draw.style import Style
from hexsolve.game.board import Board
from hexsolve.game.hexes import cell_name
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Tile
from hexsolve.game.wording import counted_hexagons, player_title
from hexsolve.support.phrases import listing, phrase, plural, sentences, spoken

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis

TEXT = 14
RADIUS = 30
LEAST_RADIUS = 17
LEAST_WIDTH = 400
MOST_SIDE = 1400
HAND_RADIUS = 17
LEGEND_RADIUS = 13
VERDICT_TOPICS = ("lead", "result", "caveat")


def _table_size(diagram: Diagram, radius: float = RADIUS) -> tuple[float, float]:
    extent = diagram.extent
    radius = min(radius, MOST_SIDE / max(extent.width, extent.height))
    return max(LEAST_WIDTH, extent.width * radius), extent.height * radius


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


def _status(game: Game) -> str:
    if game.to_move:
        return phrase("{player} to play", player=player_title(game.to_move))
    winners = [player_title(colour) for colour in game.winners()]
    return plural(
        "{players} wins", "A shared win: {players}", len(winners), players=listing(winners)
    )


def _heading(column: Column, title: str | None, line: str, style: Style) -> str:
    """Write the title, with `line` under it or in its place, and return what heads the picture."""
    title = plain(title or "")
    column.write(title or line, TEXT * 1.3, style.inks.text, bold=True, most=2)
    column.write(line if title else "", TEXT, style.inks.quiet)
    return title or line


def game_scene(game: Game, title: str | None, style: Style) -> Scene:
    diagram = _surroundings(game.board, style)
    column = Column(0, 0, _table_size(diagram)[0])
    name = _heading(column, title, _status(game), style)
    _add_table(column, diagram, style)
    _add_hands(column, game, style)
    return with_margin(column.items, column.width, column.y, name)


def analysis_scene(analysis: Analysis, title: str | None, style: Style) -> Scene:
    """The verdict, the position with its best move and threats, and each player's best case."""
    game, advised = analysis.game, _advised_moves(analysis)
    cells = [tile.at for tile in advised]
    threats = [threat.hexagon for threat in analysis.threats]
    spoken_of = analysis.reasons[advised[0]].hexagons if advised else ()
    plain_table = _surroundings(game.board, style)
    diagram = replace(
        plain_table,
        threats=threats,
        blocks=[b for threat in analysis.threats for b in threat.blocks if b.at not in cells],
        marks=[hexagon for hexagon in spoken_of if hexagon not in threats],
        dead=[cell.at for cell in analysis.dead_cells],
        named=[threat.at for threat in analysis.threats if threat.at not in cells],
        faint=[*plain_table.faint, *cells],
        under=[
            _advised(t, rank, art.cell_centre(t.at), style) for rank, t in enumerate(advised, 1)
        ],
        over=[_rank(rank, art.cell_centre(at), style) for rank, at in enumerate(cells, 1)],
    )
    main = Column(0, 0, _table_size(diagram)[0])
    name = _heading(main, title, _status(game), style)
    for topic, message, *_ in analysis.sentences:
        if topic in VERDICT_TOPICS:
            main.write(spoken(message, drawn=True), TEXT, style.inks.text)
    _add_table(main, diagram, style)
    _add_legend(main, analysis, diagram, style)
    _add_hands(main, game, style)
    lines = _best_cases(analysis, main.width + 2 * MARGIN, main.y, style)
    width = lines.x + lines.width if lines.items else main.width
    return with_margin([*main.items, *lines.items], width, max(main.y, lines.y), name)


def _advised_moves(analysis: Analysis) -> list[Tile]:
    """The best move, and the one that its reason compares it with, if that is in another cell."""
    if not analysis.promising:
        return []
    why = analysis.reasons[analysis.promising[0].tile]
    tiles = [*why.better[:1], *why.played[:1]]
    return tiles[: len({tile.at for tile in tiles})]


def _advised(tile: Tile, rank: int, at: Point, style: Style) -> Group:
    """The best move lies on the table with a bold edge; the second is small, with none."""
    if rank > 1:
        return art.tile(tile.face, at, style.inks, 0.66)
    return Group(
        [art.tile(tile.face, art.MIDDLE, style.inks), art.chosen(art.MIDDLE, style.inks)], at
    )


def _rank(rank: int, at: Point, style: Style) -> Group:
    paint = style.inks.text if rank == 1 else style.inks.quiet
    return art.badge(str(rank), paint, at, 0.36 if rank == 1 else 0.26)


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
        heading = phrase(
            "{player}'s best case: {hexagons}",
            player=player_title(colour),
            hexagons=counted_hexagons(best.low),
        )
        proof = phrase("If everyone helps, in this order. Proved the most.")
        if best.low < best.high:
            proof = phrase(
                "If everyone helps, in this order. The most is {n} or fewer.", n=best.high
            )
        if analysis.game.hands_assumed:
            proof = sentences(proof, phrase("That rests on the assumed deal."))
        column.write(heading, TEXT * 1.1, style.inks.text, bold=True)
        column.write(proof, TEXT * 0.9, style.inks.quiet)
        _add_table(column, diagram, style, radius)
    return column


def _legend(analysis: Analysis, diagram: Diagram, style: Style) -> Iterator[tuple[Item, str]]:
    """Each sign on the table, and what it means."""
    inks, at = style.inks, art.MIDDLE
    for rank, tile in enumerate(_advised_moves(analysis), 1):
        meaning: str = phrase("The other move: the next best.")
        if rank == 1:
            found = phrase("The best move.") if analysis.best else phrase("The best move found.")
            meaning = sentences(found, spoken(analysis.reasons[tile].message, drawn=True))
        yield Group([_advised(tile, rank, at, style), _rank(rank, at, style)]), meaning
    for threat in analysis.threats:
        words = {"rival": player_title(threat.hexagon.colour), "at": cell_name(threat.at)}
        meaning = phrase("{rival} threatens a hexagon from {at}. No move blocks it.", **words)
        if threat.blocks:
            meaning = plural(
                "{rival} threatens a hexagon from {at}. Only one move blocks it.",
                "{rival} threatens a hexagon from {at}. {n} moves block it.",
                len(threat.blocks),
                **words,
            )
        yield art.threatened(at, inks), meaning
    if diagram.blocks:
        yield art.blocker(None, at, inks), phrase("A block can be played here.")
    if diagram.dead:
        yield art.cross(at, inks), phrase("A dead cell: no tile left fits it.")
    if diagram.board.hexagons:
        yield art.made(at, inks), phrase("A complete hexagon.")


def _add_legend(column: Column, analysis: Analysis, diagram: Diagram, style: Style) -> None:
    inks, indent = style.inks, 2.6 * LEGEND_RADIUS
    for sign, meaning in _legend(analysis, diagram, style):
        column.items.append(Group([sign], (LEGEND_RADIUS, column.y + LEGEND_RADIUS), LEGEND_RADIUS))
        words = Column(indent, column.y + LEGEND_RADIUS / 3, column.width - indent)
        words.write(meaning, TEXT * 0.92, inks.text)
        column.items += words.items
        column.y = max(words.y, column.y + 2 * LEGEND_RADIUS) + TEXT / 3
    column.y += TEXT / 2
