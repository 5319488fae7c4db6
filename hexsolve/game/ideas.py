"""The ideas of the game, each as a test that tells a good move from a bad one.

A test states only what the rules can check. Which move is the good one is the search's finding.
`scripts/audit/reasons.py` checks the statements, and measures how often each idea sides with the
search.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.tactics import Prospects, Trial
from hexsolve.game.tiles import Hexagon, Tile, is_solid
from hexsolve.game.wording import kind_words, player_title
from hexsolve.support.phrases import phrase, plural, pointing, sentences


class Contrast(NamedTuple):
    """An idea that applies. Its `point` can stand alone, and `rest` is about the other move."""

    idea: str
    point: str
    rest: str
    hexagons: tuple[Hexagon, ...]
    cells: tuple[Cell, ...] = ()
    reply: Tile | None = None
    """The rival's answer to the bad move, if the point shows only after it."""
    follow_up: Tile | None = None
    """The mover's next move after the good one, if the point shows only after it."""


class Comparison:
    """Two moves from one position, and what they are called at the start of a sentence."""

    def __init__(self, good: Trial, bad: Trial, good_name: str, bad_name: str) -> None:
        self.good, self.bad, self.before = good, bad, good.before
        self._names = {"good": good_name, "bad": bad_name, "player": player_title(good.mover)}

    def contrasts(self) -> Iterator[Contrast]:
        """The ideas that apply, the most particular first."""
        for test in (
            self._last_tiles,
            self._last_of_a_pattern,
            self._wait,
            self._solid_at_its_best,
            self._block_and_build,
            self._solid_wasted,
            self._take_it,
            self._safe_hexagon,
            self._block,
            self._spot,
            self._exposed_threat,
            self._initiative,
        ):
            if contrast := test():
                yield contrast

    def _safe_hexagon(self) -> Contrast | None:
        secured, fewer = self.good.secured, len(self.bad.secured)
        if len(secured) <= fewer:
            return None
        point = plural(
            "{good} makes a safe hexagon: {hexagon} then lacks one tile, and no move blocks it.",
            "{good} makes {n} safe hexagons: each then lacks one tile, and no move blocks it.",
            len(secured),
            **self._words(secured),
        )
        reply = None
        if fewer:
            rest = phrase("{bad} makes only {n}.", n=fewer, **self._names)
        elif self.bad.built:
            reply = self._likely_block(min(self.bad.built))
            rest = phrase(
                "{bad} makes a threat too, but {tile} blocks it.", tile=_tile(reply), **self._names
            )
        else:
            rest = phrase("{bad} makes no new threat.", **self._names)
        cells = (reply.at,) if reply else ()
        return Contrast("safe-hexagon", point, rest, _sorted(secured), cells, reply)

    def _exposed_threat(self) -> Contrast | None:
        exposed = self.bad.built - self.bad.secured
        if not exposed or self.bad.secured or self.good.built - self.good.secured:
            return None
        hexagon = min(exposed)
        block = self._likely_block(hexagon)
        point = phrase(
            "{bad} spends a tile on a threat that is not safe: {tile} blocks {hexagon}.",
            **self._words([hexagon], block),
        )
        rest = phrase("{good} starts nothing that can be blocked.", **self._names)
        return Contrast("safe-hexagon", point, rest, (hexagon,), (block.at,), block)

    def _initiative(self) -> Contrast | None:
        kept, lost = self.good.next_turn, self.bad.next_turn
        if kept is None or lost is None or len(self.good.secured) < len(self.bad.secured):
            return None
        spots = Prospects.of(kept, self.good.mover).spots
        if not spots or Prospects.of(lost, self.good.mover).spots:
            return None
        hexagon = min(spots, key=lambda each: (spots[each] not in self.good.line, each))
        spot = spots[hexagon]
        point = phrase(
            "{good} keeps the initiative: after the expected reply, {player} can threaten a "
            "hexagon that no move blocks, with {tile}.",
            tile=_tile(spot),
            **self._names,
        )
        rest = phrase("{bad} allows a reply that leaves no such move.", **self._names)
        return Contrast("initiative", point, rest, (hexagon,), (spot.at,), follow_up=spot)

    def _spot(self) -> Contrast | None:
        left, allowed = self.good.rival_spots, self.bad.rival_spots
        # To lay a rival's tile for them takes the spot away, but not the hexagon.
        only = allowed.keys() - left - self.good.threatened
        if len(allowed) <= len(left) or not only:
            return None
        # A spot that was there already is told first: it could be seen on the table.
        hexagon = min(only, key=lambda h: (h not in self.before.rival_spots, h))
        spot = allowed[hexagon]
        words = self._words([hexagon], spot)
        if hexagon in self.before.rival_spots:
            idea = "spoil"
            point = phrase(
                "{good} spoils {owner}'s spot: with {tile}, {owner} would threaten a hexagon "
                "that no move blocks.",
                **words,
            )
            rest = phrase("{bad} leaves that spot open.", **words)
        else:
            idea = "gift"
            point = phrase(
                "{bad} gives {owner} a spot: with {tile}, {owner} can now threaten a hexagon "
                "that no move blocks.",
                **words,
            )
            rest = phrase("{good} gives none.", **words)
            if left.keys() - self.before.rival_spots:
                rest = phrase("{good} gives a spot too, but leaves fewer in all.", **words)
        return Contrast(idea, point, rest, (hexagon,), (spot.at,), spot)

    def _block(self) -> Contrast | None:
        if len(self.good.blocked) <= len(self.bad.blocked):
            return None
        hexagon = min(self.good.blocked - self.bad.blocked)
        if hexagon not in self.bad.threatened:
            return None
        gap, words = self._gap(hexagon), self._words([hexagon])
        rest = phrase("{bad} lets {owner} complete it.", **words)
        patterns = [Tile(gap, face).kind for face in self.good.after.board.fits(gap)]
        if patterns and len(patterns[0]) > 1:
            point = phrase(
                "{good} blocks {hexagon}: its last cell then needs a pattern that {owner} has "
                "run out of.",
                **words,
            )
            return Contrast("pattern", point, rest, (hexagon,), (gap,))
        point = phrase("{good} blocks {hexagon}, which lacks one tile.", **words)
        return Contrast("block", point, rest, (hexagon,), (gap,))

    def _block_and_build(self) -> Contrast | None:
        good, bad = self.good, self.bad
        gains = good.scored or good.secured
        if not (good.blocked and gains) or (bad.blocked and (bad.scored or bad.secured)):
            return None
        blocked, own = min(good.blocked), min(gains)
        words = self._words([blocked]) | {"own": self._hexagon(own)}
        if good.scored:
            point = phrase(
                "{good} does two jobs: it blocks {hexagon} and completes {own}.", **words
            )
        else:
            point = phrase(
                "{good} does two jobs: it blocks {hexagon}, and threatens {own}, which no move "
                "blocks.",
                **words,
            )
        rest = phrase("{bad} blocks nothing.", **words)
        if bad.blocked:
            rest = phrase("{bad} blocks, but makes no hexagon safe.", **words)
        return Contrast("block-and-build", point, rest, (blocked, own))

    def _take_it(self) -> Contrast | None:
        at_risk = self.good.scored & self.before.own.exposed - self.bad.own.safe - self.bad.scored
        if not at_risk or self.bad.scored & self.before.own.exposed:
            return None
        hexagon = min(at_risk)
        point = phrase("{good} completes {hexagon} before it is blocked.", **self._words([hexagon]))
        if hexagon not in self.bad.own.threats:
            rest = phrase("{bad} leaves {player} no tile to complete it.", **self._names)
            return Contrast("take-it", point, rest, (hexagon,))
        block = self._likely_block(hexagon)
        rest = phrase(
            "{bad} leaves time to block it, with {tile}.", **self._words([hexagon], block)
        )
        return Contrast("take-it", point, rest, (hexagon,), (block.at,), block)

    def _wait(self) -> Contrast | None:
        cashed = self.bad.scored
        if not cashed or self.good.scored or not cashed <= self.good.own.safe:
            return None
        urgent = self._safe_hexagon() or self._block() or self._spot()
        if urgent is None or urgent.idea == "gift":
            return None
        point = phrase(
            "{bad} completes a hexagon that could have waited, as no move blocks it.",
            **self._names,
        )
        hexagons = (min(cashed), *urgent.hexagons)
        return urgent._replace(
            idea="wait", point=sentences(point, urgent.point), rest="", hexagons=hexagons
        )

    def _solid_at_its_best(self) -> Contrast | None:
        gains = self.good.scored | self.good.secured
        fewer = len(self.bad.scored | self.bad.secured)
        if not self.good.lays_solid or len(gains) < max(2, fewer + 1):
            return None
        point = phrase(
            "{good} lays the solid where it completes or makes safe {n} hexagons at once.",
            n=len(gains),
            **self._names,
        )
        rest = phrase("{bad} does that for none.", **self._names)
        if fewer:
            rest = phrase("{bad} does that for only {n}.", n=fewer, **self._names)
        return Contrast("solid", point, rest, _sorted(gains))

    def _solid_wasted(self) -> Contrast | None:
        gains = self.bad.scored | self.bad.secured
        if not self.bad.lays_solid or self.good.lays_solid or len(gains) > 1:
            return None
        assert self.bad.tile
        point = phrase("{bad} spends the solid and makes no hexagon safe with it.", **self._names)
        if gains:
            point = phrase("{bad} spends the solid on a single hexagon.", **self._names)
        rest = phrase(
            "{good} keeps it for later, as a solid can be part of three hexagons.", **self._names
        )
        return Contrast("solid", point, rest, _sorted(gains), (self.bad.tile.at,))

    def _last_of_a_pattern(self) -> Contrast | None:
        tile, hand = self.bad.tile, self.bad.after.hand(self.bad.mover)
        if tile is None or self.bad.lays_solid or hand.holds(tile.face) or not hand.total:
            return None
        kept = self.good.own.threats.keys() | self.good.scored
        for hexagon, (last, *_) in self.before.own.threats.items():
            lost = hexagon not in self.bad.own.threats and hexagon not in self.bad.scored
            if lost and hexagon in kept and last.face in self.bad.after.board.fits(last.at):
                words = self._words([hexagon]) | {"kind": kind_words(tile.kind)}
                point = phrase(
                    "{bad} uses {player}'s last {kind}, and only that pattern completes {hexagon}.",
                    **words,
                )
                rest = phrase("{good} keeps a tile for it.", **words)
                if hexagon in self.good.scored:
                    rest = phrase("{good} completes it.", **words)
                return Contrast("pattern", point, rest, (hexagon,), (last.at,))
        return None

    def _last_tiles(self) -> Contrast | None:
        tiles, waiting = self.before.game.hand(self.good.mover).total, self.before.own.threats
        gaps = {completions[0].at for completions in waiting.values()}
        if not self.good.scored or self.bad.scored or len(gaps) < tiles:
            return None
        point = plural(
            "{player} has one tile left, so there is no time to wait. {good} scores with it.",
            "{player} has {n} tiles left and a hexagon waiting for each, so every tile must "
            "score. {good} does.",
            tiles,
            **self._names,
        )
        rest = phrase("{bad} scores nothing.", **self._names)
        return Contrast("take-it", point, rest, _sorted(waiting))

    def _likely_block(self, hexagon: Hexagon) -> Tile:
        """A block after the bad move: the one that the search expects, or one that also builds."""
        spots = self.bad.rival_spots.values()
        return max(
            self.bad.own.blocks[hexagon],
            key=lambda tile: (tile in self.bad.line[1:2], tile in spots, not is_solid(tile.face)),
        )

    def _gap(self, hexagon: Hexagon) -> Cell:
        """The cell that names a hexagon: its last, once the moves have had their say."""
        empty = [cell for cell in hexagon.cells if cell not in self.before.game.board]
        trial = self.good if hexagon in self.good.built else self.bad
        return max(empty, key=lambda cell: cell not in trial.after.board)

    def _hexagon(self, hexagon: Hexagon) -> str:
        owner = player_title(hexagon.colour)
        typed = phrase(
            "{owner}'s hexagon at {cell}", owner=owner, cell=cell_name(self._gap(hexagon))
        )
        return pointing(typed, phrase("{owner}'s marked hexagon", owner=owner))

    def _words(self, hexagons: Iterable[Hexagon], tile: Tile | None = None) -> dict[str, str]:
        """The blanks of a sentence about the first of `hexagons`, and a rival's `tile`."""
        hexagon = min(hexagons)
        return self._names | {
            "hexagon": self._hexagon(hexagon),
            "owner": player_title(hexagon.colour),
            "tile": _tile(tile),
        }


def _tile(tile: Tile | None) -> str:
    return pointing(tile, phrase("a tile in the marked cell"))


def _sorted(hexagons: Iterable[Hexagon]) -> tuple[Hexagon, ...]:
    return tuple(sorted(hexagons))
