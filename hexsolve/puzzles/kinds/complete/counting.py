"""Counting tiles against hexagons of one colour, and the techniques that rest on the count.

A multicolour tile has one corner of the colour, so it serves one hexagon, and hexagons cost the
tiles that they lack: one, two, or three if they are not started. Only the solid can be shared.
"""

from collections.abc import Collection, Iterator
from itertools import accumulate, combinations, product
from typing import NamedTuple

from hexsolve.game.hexes import Cell
from hexsolve.game.tiles import LETTER, Colour, Hexagon, Tile
from hexsolve.kernel import encoding as enc
from hexsolve.puzzles.kinds.complete.notes import (
    BIT,
    Deduction,
    Lacking,
    Notes,
    hexagons_around,
    only_kind,
)

UNSTARTED = 3


class Limit(NamedTuple):
    """At most `most` of `hexagons` can be made."""

    hexagons: Collection[Hexagon] = ()
    most: int = 0


class Prices:
    """The least that the goal can cost. It holds for a tray with at most one solid of the colour.

    A hexagon that is not started is priced at two while the solid is in the tray, since it may
    share it. Beyond that the solid saves a tile for each started hexagon but one at its cell.
    """

    def __init__(self, notes: Notes, without: Hexagon | None = None) -> None:
        table = notes.table
        assert table.colour
        self.notes, self.need, self.left = notes, table.need, table.left
        self.colour, self.solid = table.colour, LETTER[table.colour] * 6
        self.hexagons = sorted([h for h in notes.open if h != without], key=self.price)
        self.sites = _sites(notes, self.colour) if table.tray.holds(self.solid) else {}
        self.unstarted, self.saving = UNSTARTED, 0
        self.sharing: list[Hexagon] = []
        """Hexagons at which the solid saves the most."""
        if table.tray.holds(self.solid):
            self._share_solid()

    def price(self, hexagon: Hexagon) -> int:
        return len(self.notes.open[hexagon])

    def _share_solid(self) -> None:
        if self.left >= 2 * UNSTARTED - 1:  # enough for two unstarted hexagons that share it
            self.unstarted = UNSTARTED - 1
        for around in self.sites.values():
            started = [hexagon for hexagon in around if hexagon in self.hexagons]
            for size in range(self.saving + 2, len(started) + 1):
                for group in combinations(started, size):
                    if _apart(around, group):
                        self.saving, self.sharing = size - 1, list(group)
            if self.unstarted == UNSTARTED:
                fresh = [hexagon for hexagon in around if hexagon not in self.notes.open]
                self.unstarted -= any(_apart(around, pair) for pair in product(started, fresh))

    def _prices(self, hexagons: list[Hexagon]) -> list[int]:
        """Of the cheapest that would meet the goal, and of the next."""
        return [*map(self.price, hexagons), *[self.unstarted] * (self.need + 1)][: self.need + 1]

    def _within(self, limit: Limit) -> list[Hexagon]:
        beyond = [h for h in self.hexagons if h in limit.hexagons][limit.most :]
        return [h for h in self.hexagons if h not in beyond]

    def _values(self, hexagons: list[Hexagon]) -> dict[str, object]:
        cheapest = tuple(hexagons[: self.need])
        return {"prices": self._prices(hexagons)[:-1], "cheapest": cheapest, "saving": self.saving}

    def conclusion(self, limit: Limit) -> Deduction | None:
        """That the tray is too small for the goal, or for the goal without certain hexagons."""
        hexagons = self._within(limit)
        *cheapest, following = self._prices(hexagons)
        slack = self.left + self.saving - sum(cheapest)
        needs = tuple(
            hexagon
            for hexagon in hexagons[: self.need]
            if following - self.price(hexagon) > slack and hexagon not in limit.hexagons
        )
        if slack >= 0 and self.notes.knows(needs):
            return self._shared(limit) if limit.hexagons and self.saving else None
        shown = tuple(h for h in self.hexagons if self.price(h) <= max(following - 1, *cheapest))
        values = self._values(hexagons) | {"next": following}
        if self.need == self.left and not self.saving:
            technique = "count"
            shown = values["gaps"] = tuple(h for h in self.hexagons if self.price(h) == 1)
            phrases = [
                "each" if self.left > 1 else "each.last",
                "gaps" if shown else "gaps.none",
                "needed",
            ]
        else:
            technique = "cost"
            phrases = ["goal", "cost", "cost.saving" if self.saving else "cost.have", "cost.needed"]
        if slack < 0:
            phrases[-1] = "short"
        return Deduction(
            technique,
            tuple(phrases),
            values,
            shown,
            needs=needs if slack >= 0 else (),
            fails=slack < 0,
        )

    def _shared(self, limit: Limit) -> Deduction | None:
        """A hexagon that is needed because the solid would save less without it."""
        for hexagon in self.sharing:
            if hexagon not in limit.hexagons and hexagon not in self.notes.needed:
                fewer = Prices(self.notes, without=hexagon)
                hexagons = fewer._within(limit)
                if sum(fewer._prices(hexagons)[:-1]) > self.left + fewer.saving:
                    phrases = ("cost.without", "cost.saving" if fewer.saving else "cost.have")
                    values, shown = fewer._values(hexagons), tuple(self.hexagons)
                    return Deduction("cost", (*phrases, "needed"), values, shown, needs=(hexagon,))
        return None

    def tight(self) -> Deduction | None:
        """That no tile is spare, if so: every tile lies in one of the hexagons `shown`."""
        cheapest = self._prices(self.hexagons)[:-1]
        if sum(cheapest) != self.left + self.saving or cheapest[-1] == self.unstarted:
            return None
        costs = ("cost.goal", "cost.saving" if self.saving else "cost.have")
        return Deduction(
            "no-spare",
            ("each", "spare") if self.need == self.left and not self.saving else (*costs, "spare"),
            self._values(self.hexagons),
            tuple(h for h in self.hexagons if self.price(h) <= cheapest[-1]),
        )

    def solid_site(self) -> Iterator[Deduction]:
        """The one cell where the solid serves as many hexagons as the other tiles leave to it."""
        if not self.notes.table.tray.holds(self.solid):
            return
        claims = tuple(h for h in self.hexagons if self._needs_solid(h))
        others = [h for h in self.hexagons if h not in claims]
        alone = self._affordable(others)
        serves = self.need - alone
        apart = [self._total([UNSTARTED] * n, others) for n in range(serves, 4)]
        if serves < 1 or min(apart, default=self.left + 1) <= self.left:
            return
        jobs = sorted(self._jobs(serves, others), key=lambda job: job[0])
        sites = tuple(dict.fromkeys(cell for total, cell, _ in jobs if total <= self.left))
        if len(sites) > 1:
            return
        if self._affordable(self.hexagons) == alone:
            claims = ()
        values = {"claims": claims, "alone": alone, "serves": serves}
        where = "solid.site" if sites else "solid.nowhere"
        for total, cell, group in jobs:  # a place that would catch the eye needs a word
            if cell not in sites and all(hexagon in self.notes.open for hexagon in group):
                where, values = f"{where}.dear", values | {"rival": group, "total": total}
                break
        yield Deduction(
            "solid",
            (*["solid.claims"] * bool(claims), "solid.alone" if alone else "solid.all", where),
            values,
            tuple(self.hexagons),
            sites,
            tile=Tile(sites[0], self.solid) if sites else None,
            fails=not sites,
        )

    def _needs_solid(self, hexagon: Hexagon) -> bool:
        lacking = self.notes.open[hexagon].items()
        faces = [self.notes.options(cell, covering) for cell, covering in lacking]
        if not all(faces):
            return False  # it is dead, which is for another step to say
        faces = [each & enc.MULTICOLOUR_FACES for each in faces]
        kinds = [only_kind(each) for each in faces]
        tray = self.notes.table.tray
        return not all(faces) or any(kinds.count(kind) > tray.held(kind) for kind in kinds if kind)

    def _affordable(self, hexagons: list[Hexagon]) -> int:
        """How many of `hexagons`, and of unstarted ones, the tray can make without its solid."""
        prices = accumulate([*map(self.price, hexagons), *[UNSTARTED] * self.left])
        return sum(total < self.left for total in prices)

    def _total(self, shared: list[int], others: list[Hexagon]) -> int:
        """The tiles for hexagons of these prices at the solid, and for the rest of the goal."""
        prices = [*map(self.price, others), *[UNSTARTED] * self.need]
        return 1 + sum(shared) - len(shared) + sum(prices[: max(0, self.need - len(shared))])

    def _jobs(
        self, least: int, others: list[Hexagon]
    ) -> Iterator[tuple[int, Cell, tuple[Hexagon, ...]]]:
        """Each way for the solid to serve `least` hexagons or more, with the tiles in all."""
        for cell, around in self.sites.items():
            for size in range(least, len(around) + 1):
                for group in combinations(around, size):
                    if _apart(around, group):
                        rest = [hexagon for hexagon in others if hexagon not in group]
                        yield self._total([len(around[h]) for h in group], rest), cell, group


def _sites(notes: Notes, colour: Colour) -> dict[Cell, dict[Hexagon, Lacking]]:
    """Where the solid fits an open hexagon: each cell's open and unstarted hexagons."""
    solid, occupied = BIT[LETTER[colour] * 6], notes.table.faces.keys()
    sites = {}
    for cell in dict.fromkeys([cell for lacking in notes.open.values() for cell in lacking]):
        if notes.options(cell, solid):
            sites[cell] = {
                hexagon: notes.open.get(hexagon, lacking)
                for hexagon, lacking in hexagons_around(cell, colour)
                if hexagon in notes.open or occupied.isdisjoint(lacking)
            }
    return sites


def _apart(lacks: dict[Hexagon, Lacking], group: tuple[Hexagon, ...]) -> bool:
    """Whether hexagons at one cell share no other. Two that did would need a second solid."""
    cells = [cell for hexagon in group for cell in lacks[hexagon]]
    return len(set(cells)) == len(cells) - len(group) + 1
