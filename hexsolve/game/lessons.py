"""An explanation laid out for showing: as the frames of a strip, and as a lesson for each tile.

The words are phrases, to be `spoken` in a language, beside a drawing or not.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.tiles import Hexagon, Tile
from hexsolve.support.phrases import keyed, listing, pointing

MOST_SMALL = 6
"""The most pale tiles that a sketch may put in one cell."""


class Frame(NamedTuple):
    """One small board and its caption. The tray beside it lacks `laid` and `supposed`."""

    number: str
    """Such as `3`. Within a what-if `3a`, `3b`, which come before `3`, their conclusion."""
    words: str
    sketch: Sketch
    laid: tuple[Tile, ...] = ()
    """What earlier steps have laid."""
    supposed: tuple[Tile, ...] = ()
    """What a what-if has laid so far, this frame's tile included. They are drawn pale."""
    tile: Tile | None = None
    """What this step lays for good. It is drawn bold."""


class Lesson(NamedTuple):
    """The three stages of the hint for one tile. Only `answer` shows the tile."""

    look: Frame
    reasons: tuple[Frame, ...]
    answer: Frame
    tile: Tile


def frames(steps: Iterable[Step], laid: Sequence[Tile] = ()) -> Iterator[Frame]:
    """A frame for each step, those of what-ifs included."""
    for _, inner, own in _framed(steps, tuple(laid)):
        yield from (*inner, own)


def lessons(steps: Iterable[Step], laid: Sequence[Tile] = ()) -> Iterator[Lesson]:
    """A lesson for each tile, made of the steps since the tile before."""
    told: list[Step] = []
    reasons: list[Frame] = []
    for step, inner, own in _framed(steps, tuple(laid)):
        told.append(step)
        reasons += [*inner, own._replace(words=step.reason, tile=None)]
        if step.tile:
            yield Lesson(_look(told, step.tile, own.laid), tuple(reasons), own, step.tile)
            told, reasons = [], []


def _framed(
    steps: Iterable[Step], laid: tuple[Tile, ...]
) -> Iterator[tuple[Step, list[Frame], Frame]]:
    for number, step in enumerate(steps, 1):
        supposed: tuple[Tile, ...] = ()
        inner = []
        for place, then in enumerate(step.what_if):
            supposed += (then.tile,) if then.tile else ()
            name = f"{number}{_letters(place)}"
            inner.append(Frame(name, then.message, then.sketch, laid, supposed))
        yield step, inner, Frame(str(number), step.message, step.sketch, laid, (), step.tile)
        laid += (step.tile,) if step.tile else ()


def _letters(place: int) -> str:
    """`a` to `z`, then `aa`."""
    rounds, letter = divmod(place, 26)
    return (_letters(rounds - 1) if rounds else "") + chr(ord("a") + letter)


def _look(steps: Sequence[Step], tile: Tile, laid: tuple[Tile, ...]) -> Frame:
    """The first step that says where to look, else the first that points at anything."""
    for step in sorted(steps, key=lambda step: not step.look):
        cells = tuple(dict.fromkeys(step.sketch.shaded + step.sketch.numbered))
        hexagons = tuple(each._replace(state="open") for each in step.sketch.hexagons)
        if cells or hexagons:
            break
    else:
        cells = (tile.at,)
    things = [*([shaded_cells(cells)] if cells else []), *_outlined(hexagons)]
    words = step.look or keyed("step.look", things=listing(things))
    return Frame("", words, Sketch(shaded=cells, hexagons=hexagons), laid)


def _outlined(hexagons: Sequence[Outlined]) -> list[str]:
    if not hexagons:
        return []
    typed = listing(hexagon_at(each.hexagon) for each in hexagons)
    return [pointing(typed, keyed("step.outlined", n=len(hexagons)))]


def shaded_cells(cells: Sequence[Cell]) -> str:
    """Their coordinates, or "the shaded cells"."""
    return pointing(listing(map(cell_name, cells)), keyed("step.shaded", n=len(cells)))


def numbered_cell(cell: Cell, number: int) -> str:
    """Its coordinates, or "cell 1"."""
    return pointing(cell_name(cell), keyed("step.numbered", n=number))


def hexagon_at(hexagon: Hexagon) -> str:
    """Such as "the red hexagon at [0,0] [1,-1] [1,0]"."""
    return keyed("step.hexagon", colour=keyed(f"colour.{hexagon.colour}"), cells=hexagon)
