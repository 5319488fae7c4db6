"""Counting tiles against hexagons of any colour, where a tile can serve up to three.

Call a hexagon that lacks one tile a gap. Take a solution, and keep lifting a tile that is in at
most one hexagon: each lift loses a tile and no more than one hexagon. So a solution has more
hexagons than tiles only through what cannot be lifted, its core, in which every tile serves twice.
Nearly always a core is made of chains: rows of hexagons, each sharing a cell with the next, with a
gap at both ends. A chain has one more hexagon than it has cells.

A ring of three that stands apart has as many hexagons as cells. Where a core could hold any other
ring, or a hexagon that is not started, this count says nothing.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from hexsolve.game.hexes import Cell, neighbours
from hexsolve.game.patches import counting_bound
from hexsolve.game.tiles import COLOURS, Hexagon
from hexsolve.kernel import encoding as enc
from hexsolve.puzzles.kinds.complete.counting import Limit
from hexsolve.puzzles.kinds.complete.notes import Deduction, Lacking, Notes, hexagons_around

MOST_TILES = 5
"""With more, a hexagon that is not started could join a core with one cell beside the table."""
MOST_CHAINS = 4
MOST_IN_TURN = 6
"""More chains, or more hexagons to close in turn, are too many to take in by eye."""

Chain = tuple[Hexagon, ...]
Hexagons = dict[Hexagon, Lacking]


def _corners(cells: dict[Cell, int], least: int) -> Iterator[tuple[Cell, int]]:
    """The corners at which `least` of `cells` meet, which is two or three; some more than once."""
    for cell in cells:
        among = [near in cells for near in neighbours(cell)]
        for k in range(6 if least == 2 else 2):
            if among[k - 1] + among[k] + 1 >= least:
                yield cell, k


class Chains:
    """What the tray can make when all colours count."""

    def __init__(self, notes: Notes) -> None:
        table = notes.table
        self.notes, self.table, self.need, self.left = notes, table, table.need, table.left
        self.open = {
            hexagon: {cell: covering & table.possible(cell) for cell, covering in lacking.items()}
            for hexagon, lacking in notes.open.items()
            if len(lacking) <= self.left
        }
        self.gaps = tuple([hexagon for hexagon, lacking in self.open.items() if len(lacking) == 1])
        self.ring: tuple[Hexagon, ...] = ()
        self.chains = self._chains() if self.need >= self.left else None
        self.in_turn = self._in_turn() if self.need == self.left and self.chains == [] else None
        self.hexagons = self.in_turn or list(dict.fromkeys(sum(self.chains or (), ())))

    def _unstarted(self, cells: dict[Cell, int], least: int) -> Hexagons:
        """The unstarted hexagons that the faces in `cells` could cover in `least` cells or more."""
        found = {}
        for cell, k in _corners(cells, least):
            for colour in COLOURS:
                hexagon, lacking = hexagons_around(cell, colour)[k]
                if not self.table.faces.keys().isdisjoint(lacking):
                    break
                covering = [cells.get(at, 0) & faces for at, faces in lacking.items()]
                multicolour = sum([faces & enc.MULTICOLOUR_FACES > 0 for faces in covering])
                # There is one solid at most, so it makes up for only one of the cells.
                if min(multicolour + 1, 3 - covering.count(0)) >= least:
                    found[hexagon] = lacking
        return found

    def _core(self, hexagons: Hexagons) -> Hexagons:
        """The most of `hexagons` in which each cell of each could serve another too."""
        while True:
            once, twice = dict[Cell, int](), dict[Cell, int]()
            for lacking in hexagons.values():
                for cell, covering in lacking.items():
                    seen = once.get(cell, 0)
                    twice[cell] = twice.get(cell, 0) | seen & covering
                    once[cell] = seen | covering
            kept = {
                hexagon: lacking
                for hexagon, lacking in hexagons.items()
                if all([twice[cell] & covering for cell, covering in lacking.items()])  # noqa: C419
            }
            if len(kept) == len(hexagons):
                return kept
            hexagons = kept

    def _chains(self) -> list[Chain] | None:
        """Every chain that the tray is large enough for; None if a core could be anything else."""
        if self.left > MOST_TILES or self.left - self.table.tray.multicolour > 1:
            return None
        hexagons = self.open
        if self.left >= 3:
            serving = dict[Cell, int]()
            for lacking in hexagons.values():
                for cell, covering in lacking.items():
                    serving[cell] = serving.get(cell, 0) | covering
            # Five tiles can make two unstarted hexagons, which share a cell. Fewer make one.
            hexagons = hexagons | self._unstarted(serving, 2 if self.left == MOST_TILES else 3)
        core = self._core(hexagons)
        links = {h: lacking for h, lacking in core.items() if len(lacking) > 1}
        if not links.keys() <= self.open.keys():
            return None
        if self.left >= 3 and (ring := self._core(links)):
            cells = {cell for lacking in ring.values() for cell in lacking}
            joined = [h for h, lacking in core.items() if not cells.isdisjoint(lacking)]
            if not len(joined) == len(cells) == 3:
                return None
            self.ring = tuple(ring)
        chains = [
            chain
            for gap in self.gaps
            if gap in core
            for chain in self._onwards(core, (gap,), tuple(core[gap]))
            if self.gaps.index(gap) < self.gaps.index(chain[-1])
        ]
        return chains if len(chains) <= MOST_CHAINS else None

    def _onwards(self, core: Hexagons, chain: Chain, cells: tuple[Cell, ...]) -> Iterator[Chain]:
        faces = core[chain[-1]][cells[-1]]
        for hexagon, lacking in core.items():
            if hexagon not in chain and lacking.get(cells[-1], 0) & faces:
                beyond = [cell for cell in lacking if cell != cells[-1]]
                if not beyond:
                    yield (*chain, hexagon)
                elif beyond[0] not in cells and len(cells) < self.left:
                    yield from self._onwards(core, (*chain, hexagon), (*cells, beyond[0]))

    def _in_turn(self, without: Hexagon | None = None) -> list[Hexagon] | None:
        """The hexagons that tiles could close one each; None if that could reach unstarted ones."""
        closing = dict[Cell, int]()
        found: dict[Hexagon, None] = {}
        for _ in range(self.left):
            before = closing.copy()
            for hexagon, lacking in self.open.items():
                for cell, covering in lacking.items() if hexagon != without else ():
                    if all(before.get(at, 0) & f for at, f in lacking.items() if at != cell):
                        closing[cell] = closing.get(cell, 0) | covering
                        found[hexagon] = None
            if closing == before:
                break
        if without is None and self.left >= 3 and self._unstarted(before, 2):
            return None
        return list(found) if len(found) <= MOST_IN_TURN else None

    def conclusion(self, limit: Limit) -> Deduction | None:
        """That the goal is out of reach, or would be without certain hexagons."""
        found = None
        if self.in_turn is not None and not (self.ring and limit.hexagons):
            found = self._one_each(self.in_turn, limit)
        elif self.chains is not None and self.need > self.left:
            found = self._gains(self.chains, limit)
        if not (found or limit.hexagons):
            found = self._all_there_are()
        return found

    def _settled(self, found: Deduction, needs: list[Hexagon] | None) -> Deduction | None:
        found.fails = needs is None
        found.needs = tuple(needs or ())
        return found if found.fails or not self.notes.knows(found.needs) else None

    def _all_there_are(self) -> Deduction | None:
        if len(self.open) > self.need or counting_bound(self.table.tray):
            return None
        short = len(self.open) < self.need
        phrases = ("left" if self.open else "left.none", "short" if short else "needed")
        found = Deduction("count", ("need", *phrases), {}, tuple(self.open))
        return self._settled(found, None if short else list(self.open))

    def _one_each(self, hexagons: list[Hexagon], limit: Limit) -> Deduction | None:
        def short(some: list[Hexagon]) -> bool:
            beyond = max(0, sum(h in limit.hexagons for h in some) - limit.most)
            return len(some) - beyond < self.need

        later = tuple(h for h in hexagons if h not in self.gaps)
        reach = "gaps.later" if later else "gaps" if hexagons else "gaps.none"
        values = {"gaps": self.gaps, "later": later, "chains": [self.ring]}
        if self.ring:
            ring = "ring" if hexagons else "ring.only"
            phrases, shown = ("each", reach, ring, "needed"), (*hexagons, *self.ring)
            found = Deduction("ring", phrases, values, shown, self._cells(self.ring))
            return self._settled(found, list(self.ring) if short(hexagons) else [])
        opening = "each.last" if self.left == 1 else "each.once"
        closing = "short" if short(hexagons) else "needed"
        found = Deduction("count", (opening, reach, closing), values, tuple(hexagons))
        if short(hexagons):
            return self._settled(found, None)
        return self._settled(found, [h for h in hexagons if short(self._in_turn(without=h) or [])])

    def _gains(self, chains: list[Chain], limit: Limit) -> Deduction | None:
        ways = []
        for size in range(1, len(chains) + 1):
            for some in combinations(chains, size):
                hexagons = {hexagon for chain in some for hexagon in chain}
                tiles = len({cell for hexagon in hexagons for cell in self.open[hexagon]})
                allowed = len(hexagons.intersection(limit.hexagons)) <= limit.most
                if allowed and tiles <= self.left <= self.need <= self.left + len(hexagons) - tiles:
                    ways.append(hexagons)
        needs = [h for h in self.hexagons if all(h in way for way in ways)] if ways else None
        direct = all(len(chain) == 2 for chain in chains)
        how = "twice.none" if not chains else "twice.cells" if direct else "twice.chains"
        phrases = ("twice", how, "needed" if ways else "short")
        shown, cells = tuple(self.hexagons or self.gaps), self._cells(self.hexagons)
        return self._settled(Deduction("twice", phrases, {"chains": chains}, shown, cells), needs)

    def _cells(self, hexagons: Iterable[Hexagon]) -> tuple[Cell, ...]:
        return tuple(dict.fromkeys(cell for hexagon in hexagons for cell in self.open[hexagon]))

    def tight(self) -> Deduction | None:
        """That no tile is spare, if so: every tile lies in one of the hexagons `shown`."""
        if self.ring or not self.in_turn:
            return None
        return Deduction("no-spare", ("each.brief", "spare"), {}, tuple(self.in_turn))
