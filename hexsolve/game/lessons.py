"""An explanation laid out for showing: as the frames of a strip, and as a lesson for each tile.

The words are phrases, to be `spoken` in a language, beside a drawing or not.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.tiles import Hexagon, Tile
from hexsolve.game.wording import colour_name
from hexsolve.support.phrases import listing, phrase, plural, pointing

MOST_SMALL = 6
"""The most pale tiles that a sketch may put in one cell."""


class Frame(NamedTuple):
    """One small board and its caption. The tray beside it lacks `laid` and `supposed`."""

    number: str
    """Such as `3`, or `3–5` for a run. `3a` and `3b` are a what-if, and `3` is its conclusion."""
    words: str
    sketch: Sketch
    laid: tuple[Tile, ...] = ()
    """What earlier steps have laid."""
    supposed: tuple[Tile, ...] = ()
    """What a what-if has laid so far, this frame's tile included. They are drawn pale."""
    tile: Tile | None = None
    """What this step lays for good, unless the frame is a `run`."""
    run: tuple[Tile, ...] = ()
    """What several steps lay in turn, each the only tile that fits."""
    technique: str = ""
    key: bool = False
    """Whether it shows the step that unlocks the puzzle."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """All that the frame lays for good. They are drawn bold."""
        return (self.tile,) if self.tile else self.run


class Lesson(NamedTuple):
    """The three stages of the hint for one tile. Only `answer` shows the tile."""

    look: Frame
    reasons: tuple[Frame, ...]
    answer: Frame
    tile: Tile


def frames(steps: Iterable[Step]) -> Iterator[Frame]:
    """Yield a frame for each step, those of what-ifs included, but one for a routine run."""
    for routine, group in groupby(_framed(steps, ()), key=lambda each: each[0].routine):
        shown = [frame for _, inner, own in group for frame in (*inner, own)]
        yield from [_merged(shown)] if routine and len(shown) > 1 else shown


def _merged(run: Sequence[Frame]) -> Frame:
    tiles = tuple(tile for frame in run for tile in frame.tiles)
    words = pointing(
        phrase("Only one tile fits each cell in turn. Lay {tiles}.", tiles=listing(tiles)),
        phrase("Take the numbered cells in turn: only one tile fits each."),
    )
    number = f"{run[0].number}–{run[-1].number}"
    sketch = Sketch(numbered=tuple(tile.at for tile in tiles))
    return Frame(number, words, sketch, run[0].laid, run=tiles, technique=run[0].technique)


def lessons(steps: Iterable[Step], laid: Sequence[Tile] = ()) -> Iterator[Lesson]:
    """Yield a lesson for each tile, made of the steps since the tile before."""
    since: list[Step] = []
    reasons: list[Frame] = []
    for step, inner, own in _framed(steps, tuple(laid)):
        since.append(step)
        reasons += [*inner, own._replace(words=step.reason, tile=None)]
        if step.tile:
            yield Lesson(_look(since, step.tile, own.laid), tuple(reasons), own, step.tile)
            since, reasons = [], []


def _framed(
    steps: Iterable[Step], laid: tuple[Tile, ...]
) -> Iterator[tuple[Step, list[Frame], Frame]]:
    for number, step in enumerate(steps, 1):
        supposed: tuple[Tile, ...] = ()
        inner = []
        for place, then in enumerate(step.what_if):
            supposed += (then.tile,) if then.tile else ()
            name = f"{number}{_letters(place)}"
            frame = Frame(name, then.message, then.sketch, laid, supposed)
            inner.append(frame._replace(technique=then.technique))
        own = Frame(str(number), step.message, step.sketch, laid, tile=step.tile)
        yield step, inner, own._replace(technique=step.technique, key=step.key)
        laid += (step.tile,) if step.tile else ()


def _letters(place: int) -> str:
    """Return `a` to `z`, then `aa`."""
    rounds, letter = divmod(place, 26)
    return (_letters(rounds - 1) if rounds else "") + chr(ord("a") + letter)


def _look(steps: Sequence[Step], tile: Tile, laid: tuple[Tile, ...]) -> Frame:
    """Return hint 1: from the first step that says where to look, or that points at anything."""
    for step in sorted(steps, key=lambda step: not step.look):
        sketch = step.focus or step.sketch
        cells = tuple(dict.fromkeys(sketch.shaded + sketch.numbered))
        hexagons = tuple(each._replace(state="open") for each in sketch.hexagons)
        if cells or hexagons:
            break
    else:
        cells = (tile.at,)
    things = [*([shaded_cells(cells)] if cells else []), *_outlined(hexagons)]
    words = step.look or phrase("Look at {things}.", things=listing(things))
    return Frame("", words, Sketch(shaded=cells, hexagons=hexagons), laid)


def _outlined(hexagons: Sequence[Outlined]) -> list[str]:
    if not hexagons:
        return []
    typed = listing(hexagon_at(each.hexagon) for each in hexagons)
    return [pointing(typed, plural("the dashed hexagon", "the dashed hexagons", len(hexagons)))]


def shaded_cells(cells: Sequence[Cell]) -> str:
    """Name cells by their coordinates, or beside a picture as "the shaded cells"."""
    drawn = plural("the shaded cell", "the shaded cells", len(cells))
    return pointing(listing(map(cell_name, cells)), drawn)


def numbered_cell(cell: Cell, number: int) -> str:
    """Name a cell by its coordinates, or beside a picture as "cell 1"."""
    return pointing(cell_name(cell), phrase("cell {n}", n=number))


def hexagon_at(hexagon: Hexagon) -> str:
    """Name a hexagon in full, as in "the red hexagon at [0,0] [1,-1] [1,0]"."""
    colour = colour_name(hexagon.colour)
    return phrase("the {colour} hexagon at {cells}", colour=colour, cells=hexagon)
