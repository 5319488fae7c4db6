"""The pages of a book that teach: a worked puzzle, each chapter's ideas, and the hints."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from hexsolve.draw.picture.panels import puzzle_panel
from hexsolve.draw.picture.scene import Box, Text
from hexsolve.draw.picture.typeset import Band, Column, width_of
from hexsolve.draw.picture.worked import Worked, step_board, step_table
from hexsolve.draw.print.edition import Edition, Numbered
from hexsolve.draw.print.layout import RADIUS_PER_MM, TEXT_SIZES
from hexsolve.draw.print.matter import display, text_size
from hexsolve.draw.style import Style
from hexsolve.game.hexes import Cell
from hexsolve.game.labels import labels_for
from hexsolve.game.lessons import Frame
from hexsolve.game.puzzles import Puzzle
from hexsolve.puzzles.kind import kind_of, view_of
from hexsolve.support.phrases import phrase, sentences

IdeaKey = tuple[str, str]
"""An idea is known by the kind of its puzzles and its own code."""
PICTURE_SHARE = 0.42
EXAMPLE_CELL = 12


class Explained(NamedTuple):
    puzzle: Puzzle
    frames: Sequence[Frame]


class Teaching(NamedTuple):
    """What a book teaches with. Its examples are not puzzles of the book, so they spoil none."""

    example: Explained | None = None
    ideas: Mapping[IdeaKey, tuple[Puzzle, Frame]] = {}
    """Each idea is shown by one step of a puzzle."""
    looks: Mapping[int, Frame] = {}
    """Each puzzle that is to have a hint has the frame that says where to look, by its number."""


def ideas_of(puzzle: Puzzle, frames: Sequence[Frame]) -> list[str]:
    """List the ideas that a puzzle needs in teaching order: its key step's, or else all it uses."""
    known = kind_of(puzzle).ideas()
    used = {frame.technique for frame in frames if frame.key}.intersection(known)
    return [code for code in known if code in (used or {frame.technique for frame in frames})]


def example_bands(example: Explained, body: Box, style: Style) -> Iterator[Band]:
    """Set a puzzle as the book prints them, and then its solution on one page."""
    puzzle, style = replace(example.puzzle, note=None, title=None), replace(style, ids=False)
    text = phrase("Here is a puzzle like those that follow. Try it, and then read the steps.")
    panel = puzzle_panel(puzzle, None, body, style, TEXT_SIZES[0], titled=False)
    radius = min(panel.widest, EXAMPLE_CELL * RADIUS_PER_MM)
    while panel.height(radius) > body.height * 0.55 and radius > 1:
        radius *= 0.95
    box = Box(0, 0, body.width, panel.height(radius))
    question = Band(panel.draw(box, style, radius), box.height, text_size(body) * 1.5)
    head = Band((), text_size(body)).above(display(phrase("A worked puzzle"), body, style, text))
    yield head.above(question)
    untitled = replace(puzzle, title=phrase("Step by step"), difficulty=None)
    worked = Worked(untitled, None, example.frames, body, style, text_size(body))
    if worked.least_height > body.height:
        worked = replace(worked, size=TEXT_SIZES[0])
    if worked.least_height > body.height:
        worked = worked.abridged(body.height - 1)
    rows = worked.rows(body.height - 1)
    yield from [reduce(Band.above, rows)] if worked.least_height < body.height else rows


def idea_bands(puzzles: Numbered, edition: Edition, teaching: Teaching, body: Box) -> list[Band]:
    """Set each idea that a chapter needs, beside a step that uses it."""
    kind = kind_of(puzzles[0][1])
    needed = {code for n, each in puzzles for code in ideas_of(each, edition.frames.get(n, ()))}
    size, style, inks = text_size(body), edition.style, edition.style.inks
    bands = []
    for code, idea in kind.ideas().items():
        if code not in needed or (kind.name, code) not in teaching.ideas:
            continue
        puzzle, frame = teaching.ideas[kind.name, code]
        band, left = Column(0, 0, body.width), body.width * PICTURE_SHARE + size
        band.rule(inks.faint)
        words = Column(left, size * 0.7, body.width - left)
        words.write(idea.name, size * 1.2, inks.text, bold=True)
        words.write(idea.about, size, inks.text)
        words.y += size * 0.5
        step = sentences(kind.task(puzzle) if view_of(puzzle).goal else "", frame.words)
        words.write(phrase("In the picture: {step}", step=step), size * 0.88, inks.quiet)
        table = step_table(replace(puzzle, solution=None), [frame])
        width = left - size
        radius = min(
            size * 1.6, width / table.extent.width, body.height / 3.5 / table.extent.height
        )
        room = Box(0, size * 0.7, width, table.extent.height * radius)
        band.items += [step_board(puzzle, frame, table, room, style, TEXT_SIZES[0]), *words.items]
        bands.append(Band(band.items, max(room.bottom, words.y), size * 0.8))
    return bands


def hint_bands(edition: Edition, teaching: Teaching, body: Box) -> Iterator[Band]:
    """Set a line for each puzzle."""
    size, style, inks = max(text_size(body) - 1, 8), edition.style, edition.style.inks
    text = phrase("Stuck? Cover the page, and read only the line of your puzzle.")
    yield display(phrase("Hints"), body, style, text)
    indent = width_of(str(max(teaching.looks)), size, True)
    for number, puzzle in edition.puzzles:
        if number in teaching.looks:
            line = Column(indent + size * 0.8, 0, body.width - indent - size * 0.8)
            line.items.append(Text((indent, size), str(number), size, inks.text, True, "end"))
            line.write(
                hint(puzzle, edition.frames[number], teaching.looks[number]), size, inks.text
            )
            yield Band(line.items, line.y, size * 0.3)


def hint(puzzle: Puzzle, frames: Sequence[Frame], look: Frame) -> str:
    """Say what the puzzle turns on, and where to look."""
    view, ideas = view_of(puzzle), ideas_of(puzzle, frames)
    labels, known = labels_for(puzzle, view), kind_of(puzzle).ideas()
    nudge = known[ideas[-1]].hint if ideas and len(known) > 1 else ""
    solution = puzzle.solution or ()
    if view.game:  # the cell of a single move is nearly the whole answer
        return sentences(nudge, phrase("Play in row {row}.", row=labels.letter(solution[0].at[1])))
    corners = [cell for each in look.sketch.hexagons for cell in each.hexagon.cells]
    cells: Counter[Cell] = Counter(
        cell
        for cell in look.sketch.shaded or corners
        if cell not in puzzle.board and labels.reach.holds(cell)
    )
    cell = cells.most_common(1)[0][0] if cells else solution[0].at
    return sentences(nudge, phrase("Look near {cell}.", cell=labels.label(cell)))
