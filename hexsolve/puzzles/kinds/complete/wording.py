"""The sentences of each technique for complete puzzles."""

from collections.abc import Collection, Iterable, Sequence

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.lessons import hexagon_at, shaded_cells
from hexsolve.game.tiles import KIND_OF, PATTERNS, Hexagon, Tile, TileKind
from hexsolve.game.wording import colour_name, counted_tiles
from hexsolve.puzzles.kinds.complete.deductions import Deduction, fitting
from hexsolve.puzzles.kinds.complete.plans import UNSTARTED, covering, empty_cells, price
from hexsolve.puzzles.kinds.complete.puzzle import Complete
from hexsolve.support.phrases import joined, listing, phrase, plural, pointing, sentences

LETTERS = "ABCDEFGHJKLMNPQSTUVXYZ"
"""The alphabet without I, O, R and W, which would be read as something else."""


class Letters(dict[Hexagon, str]):
    """A hexagon gets the next letter when it is first asked for, and keeps it."""

    def __missing__(self, hexagon: Hexagon) -> str:
        rounds, place = divmod(len(self), len(LETTERS))
        self[hexagon] = LETTERS[place] + str(rounds or "")
        return self[hexagon]

    def introduce(self, board: Board, hexagons: Iterable[Hexagon]) -> list[str]:
        """Give letters to the hexagons: the cheapest first, and then in reading order."""
        ordered = sorted(
            hexagons, key=lambda h: (price(board, h), sorted(c[::-1] for c in h.cells))
        )
        return [self[hexagon] for hexagon in ordered]


class Wording:
    """The words of one step. In a terminal, a hexagon is first named with its place."""

    def __init__(self, puzzle: Complete, letters: Letters) -> None:
        self.puzzle, self.board, self.letters = puzzle, puzzle.board, letters
        self.named: set[Hexagon] = set()

    def foothold(self, hexagon: Hexagon) -> str:
        place = pointing(hexagon_at(hexagon), phrase("the dashed hexagon"))
        return phrase("The solution makes {hexagon}.", hexagon=place)

    def reason(self, step: Deduction, banned: Collection[Tile]) -> str:
        """Return the words of a step outside a what-if, short of laying its tile."""
        if step.what_if:
            return self._after_what_if(step)
        if step.refutes:
            return self._refutation(step)
        match step.technique:
            case "survey":
                return self._prices(step.hexagons)
            case "dead" | "pattern":
                return sentences(self._new(step.hexagons), self._crossing(step))
            case "share":
                return self._share(step)
            case "trap":
                return self._trap(step)
            case "fit":
                return self._fit(step, banned)
        return self._choice(step)

    def supposing(self, step: Deduction) -> str:
        """Return the words of a step inside a what-if."""
        if step.refutes:
            return self._failure(step)
        if step.tile is None:
            new = self._new(step.hexagons)
            return sentences(
                new, phrase("Suppose that you make {these}.", these=self._names(step.hexagons))
            )
        if step.technique == "suppose":
            tile = pointing(step.tile, phrase("the pale tile"))
            supposed = phrase(
                "Suppose that you lay {tile} for {these}.",
                tile=tile,
                these=self._names(step.hexagons),
            )
            return sentences(supposed, self._last_of_its_kind(step.tile))
        tile = pointing(step.tile.face, phrase("the pale one"))
        forced = phrase(
            "In {cell}, only one tile of yours serves {these}: {tile}.",
            cell=shaded_cells(step.cells),
            these=self._names(step.hexagons),
            tile=tile,
        )
        return sentences(forced, self._last_of_its_kind(step.tile))

    def _last_of_its_kind(self, tile: Tile) -> str:
        """Say so if the tile is the last of its pattern, which may be all that it matters for."""
        kind, tray = KIND_OF[tile.face], self.puzzle.tray
        if kind not in PATTERNS or tray.held(kind) > 1 or tray.total == 1:
            return ""
        plain = kind == PATTERNS[0]
        drawn = phrase("your last plain tile") if plain else phrase("your last tile with a dot")
        last = pointing(phrase("your last {pattern} tile", pattern=kind), drawn)
        return phrase("That is {tile}.", tile=last)

    def _name(self, hexagon: Hexagon) -> str:
        letter = self.letters[hexagon]
        if hexagon in self.named:
            return letter
        self.named.add(hexagon)
        cells = "".join(map(cell_name, empty_cells(self.board, hexagon)))
        if self.puzzle.goal.colour:
            return pointing(letter + cells, letter)
        typed = joined("", (letter, "(", colour_name(hexagon.colour), ")", cells))
        return pointing(typed, letter)

    def _names(self, hexagons: Iterable[Hexagon]) -> str:
        return listing(map(self._name, sorted(hexagons, key=lambda h: self.letters[h][::-1])))

    def _new(self, hexagons: Iterable[Hexagon]) -> str:
        """Introduce those of the hexagons that have no letter yet."""
        new = [hexagon for hexagon in hexagons if hexagon not in self.letters]
        self.letters.introduce(self.board, new)
        return self._prices(new)

    def _prices(self, hexagons: Sequence[Hexagon]) -> str:
        gaps, pairs, unstarted = (
            [hexagon for hexagon in hexagons if price(self.board, hexagon) == n] for n in (1, 2, 3)
        )
        said = []
        if gaps:
            said.append(
                plural(
                    "Hexagon {these} lacks one tile.",
                    "Hexagons {these} each lack one tile.",
                    len(gaps),
                    these=self._names(gaps),
                )
            )
        if pairs:
            said.append(
                plural(
                    "Hexagon {these} lacks two tiles.",
                    "Hexagons {these} each lack two tiles.",
                    len(pairs),
                    these=self._names(pairs),
                )
            )
        if unstarted:
            said.append(
                plural(
                    "Look at {these}, not yet started.",
                    "Look at {these}, none yet started.",
                    len(unstarted),
                    these=self._names(unstarted),
                )
            )
        return sentences(*said)

    def _crossing(self, step: Deduction) -> str:
        n, these, cells = len(step.hexagons), self._names(step.hexagons), shaded_cells(step.cells)
        if step.face is None:
            return plural(
                "Cross out {these}: in {cells}, no tile serves it and matches the tiles around.",
                "Cross out {these}: in {cells}, no tile serves them and matches the tiles around.",
                n,
                these=these,
                cells=cells,
            )
        return plural(
            "Cross out {these}: it needs {tile} in {cells}, and you have none.",
            "Cross out {these}: each needs {tile}, in {cells}, and you have none.",
            n,
            these=these,
            cells=cells,
            tile=_tiles(1, KIND_OF[step.face]),
        )

    def _share(self, step: Deduction) -> str:
        new = self._new(step.hexagons)
        cheapest = sorted(step.hexagons, key=lambda hexagon: self.letters[hexagon][::-1])
        unstarted = self.puzzle.goal.hexagons - len(cheapest)
        prices = [price(self.board, hexagon) for hexagon in cheapest] + [UNSTARTED] * unstarted
        names = [self._name(hexagon) for hexagon in cheapest]
        if unstarted:
            names.append(plural("{n} unstarted hexagon", "{n} unstarted hexagons", unstarted))
        count = phrase(
            "The cheapest for the goal are {these}: {sum} = {total} tiles. You have {held}, so "
            "hexagons must share tiles.",
            these=listing(names),
            sum="+".join(map(str, prices)),
            total=sum(prices),
            held=self.puzzle.tray.total,
        )
        if not step.cells:
            return sentences(new, count)
        where = phrase("Started ones can do so only in {cells}.", cells=shaded_cells(step.cells))
        return sentences(new, count, where)

    def _refutation(self, step: Deduction) -> str:
        new = self._new(step.plan)
        these = self._names(step.plan)
        if len(step.plan) < self.puzzle.goal.hexagons:
            enough = phrase("Making {these} would leave tiles enough for the rest.", these=these)
        else:
            enough = phrase("You have tiles enough for {these}.", these=these)
        failure = self._failure(step)
        if len(step.hexagons) > 1:
            return sentences(new, enough, failure)
        out = phrase("Cross out {this}.", this=self._names(step.hexagons))
        return sentences(new, enough, failure, out)

    def _failure(self, step: Deduction) -> str:
        """Say why hexagons cannot all be made, in a sentence that starts with "But"."""
        these, cells = self._names(step.hexagons), shaded_cells(step.cells)
        if step.technique == "exclusion":
            return phrase(
                "But the tiles for {these} in {cells} would not match.", these=these, cells=cells
            )
        if step.face is None:
            return phrase(
                "But in {cells}, no tile serves {these} and matches the tiles around.",
                these=these,
                cells=cells,
            )
        kind = KIND_OF[step.face]
        held = self.puzzle.tray.held(kind)
        if step.technique != "no-spare":
            needed = plural(
                "But {these} needs {tiles}, in {cells}.",
                "But {these} need {tiles}, in {cells}.",
                len(step.hexagons),
                these=these,
                tiles=_tiles(len(step.cells), kind),
                cells=cells,
            )
            return sentences(
                needed, phrase("You have only {n}.", n=held) if held else phrase("You have none.")
            )
        tiles = _tiles(held, kind)
        if not step.cells:
            return phrase(
                "But that takes all your tiles, and none of its cells takes {tiles}.", tiles=tiles
            )
        return phrase(
            "But that takes all your tiles, and {tiles} could go only in {cells}.",
            tiles=tiles,
            cells=cells,
        )

    def _after_what_if(self, step: Deduction) -> str:
        if not step.refutes:
            tile = pointing(step.pale[0], phrase("the pale tile"))
            return phrase("That is a dead end, so {tile} is ruled out.", tile=tile)
        return plural(
            "That is a dead end, so cross out {these}.",
            "That is a dead end, so you cannot make {these} together.",
            len(step.hexagons),
            these=self._names(step.hexagons),
        )

    def _trap(self, step: Deduction) -> str:
        return plural(
            "{these} lacks only one tile, but it is a trap: every choice with it takes too many "
            "tiles, or is ruled out.",
            "{these} each lack only one tile, but they are traps: every choice with one of them "
            "takes too many tiles, or is ruled out.",
            len(step.hexagons),
            these=self._names(step.hexagons),
        )

    def _choice(self, step: Deduction) -> str:
        """Say which hexagons must be made, and how the tiles are enough for them."""
        new, n = self._new(step.plan), len(step.plan)
        if step.technique == "common":
            must = phrase(
                "Every choice that is left includes {these}.", these=self._names(step.plan)
            )
            return sentences(new, must)
        how = self._formation(step)
        tiles = len(covering(self.board, step.plan))
        cost = plural(
            "{these} takes {tiles}, and no other hexagon will do: make it.",
            "Together, {these} take {tiles}, and no other choice is left: make them.",
            n,
            these=self._names(step.plan),
            tiles=plural("{n} tile", "{n} tiles", tiles),
        )
        return sentences(new, how, cost)

    def _formation(self, step: Deduction) -> str:
        cells = shaded_cells(step.cells)
        match step.technique:
            case "twice":
                return plural(
                    "The tile in {cells} can serve two hexagons.",
                    "The tiles in {cells} can each serve two hexagons.",
                    len(step.cells),
                    cells=cells,
                )
            case "solid":
                return phrase(
                    "In {cells}, the solid serves {these} at once.",
                    cells=cells,
                    these=self._names(step.hexagons),
                )
            case "hub":
                return phrase(
                    "In {cells}, one tile serves {these} at once.",
                    cells=cells,
                    these=self._names(step.hexagons),
                )
            case "ring":
                return phrase(
                    "{these} form a ring: each tile in {cells} serves two of them.",
                    cells=cells,
                    these=self._names(step.hexagons),
                )
            case "chain":
                before, middle, after = step.hexagons
                return phrase(
                    "In {cells}, {middle} shares one tile with {before} and another with {after}.",
                    middle=self._name(middle),
                    before=self._name(before),
                    after=self._name(after),
                    cells=cells,
                )
            case "scratch" | "bridge":
                return plural(
                    "The tile for {these} in {cells} starts {new}, which then lacks two.",
                    "The tiles for {these} in {cells} also serve {new}, and so bridge the gap.",
                    len(step.cells),
                    new=self._name(step.hexagons[0]),
                    these=self._names(step.hexagons[1:]),
                    cells=cells,
                )
        return ""

    def _fit(self, step: Deduction, banned: Collection[Tile]) -> str:
        these, (cell,) = self._names(step.hexagons), step.cells
        blanks = {"these": these, "cell": shaded_cells(step.cells)}
        if any(tile.at == cell for tile in banned):
            return phrase("In {cell}, one tile is left that serves {these}.", **blanks)
        if fitting(self.puzzle, step.plan)[cell].bit_count() > 1:
            return phrase(
                "Of the tiles that would serve {these} in {cell}, you hold only one.", **blanks
            )
        return phrase(
            "In {cell}, only one tile serves {these} and matches the tiles around.", **blanks
        )


def _tiles(count: int, kind: TileKind) -> str:
    """Name so many tiles of a kind, as in "a plain tile" or "2 plain tiles"."""
    if count > 1:
        return counted_tiles(count, kind)
    if kind not in PATTERNS:
        return phrase("a solid")
    drawn = phrase("a plain tile") if kind == PATTERNS[0] else phrase("a tile with a dot")
    return pointing(phrase("an {pattern} tile", pattern=kind), drawn)


def unproved(cell: Cell, *, proved: bool, timed_out: bool) -> str:
    """Return the words for a tile that no technique gives."""
    cells = shaded_cells([cell])
    if proved:
        return phrase(
            "The techniques cannot finish this puzzle: here it takes a search. One shows that "
            "every solution has the same tile in {cells}.",
            cells=cells,
        )
    if timed_out:
        return phrase(
            "Time ran out before a reason was found. One solution has a tile in {cells}.",
            cells=cells,
        )
    return phrase(
        "The techniques cannot finish this puzzle, and no tile here is proved to be needed. So "
        "choose: one solution has a tile in {cells}.",
        cells=cells,
    )
