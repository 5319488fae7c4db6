"""Plans: the sets of hexagons whose empty cells are no more than the tiles in the tray.

A plan is grown from the started hexagons. An unstarted one may join it once they share a cell, so
each set in which every hexagon hangs on a started one is met exactly once.

`Planner.plans` lists those that meet one goal, by counting alone, as a person does first.
`Planner.layouts` goes on to lay their tiles. `Planner.tasks` does that for every goal and tray at
once, to find those with few layouts. A planner answers one question.

A hexagon is packed as `enc.cover_slot` of its corner and colour.
"""

from functools import cache

from hexsolve.game.goals import Goal
from hexsolve.game.tiles import COLOURS, Hexagon
from hexsolve.kernel import encoding as enc
from hexsolve.kernel import machine
from hexsolve.kernel.complete.completion import Completion
from hexsolve.kernel.table import filled

BASE = 16
"""A goal by colours is a number in this base, with a digit for each colour."""
MOST_HEXAGONS = 15
MOST_PLANS = 500
SPARE_LAYOUTS = 2
NODES = 200_000
"""The effort after which either question is given up."""


@cache
def goal_by_colours(code: int) -> Goal:
    """Unpack the goal of a task."""
    counts = code // (BASE * BASE), code // BASE % BASE, code % BASE
    return Goal.by_colours(dict(zip(COLOURS, counts, strict=True)))


class Planner:
    """The plans for a table and its tray, in the colours that score."""

    def __init__(self, table: Completion) -> None:
        self.table, self.size = table, table.left
        cells = len(self.table.face)
        self.faces = filled(cells)  # for a cell of the plan, the faces that cover its corners
        self.uses = filled(cells)  # how many hexagons of the plan lack a cell; 1 if it is given
        self.cells = filled(self.size + 3)
        self.chosen = filled(MOST_HEXAGONS + 1)
        self.moves = filled(self.size)
        self.queued = filled(enc.cover_slot(enc.corner_of(cells, 0), 0))
        self.queue = filled(3 * 6 * (self.table.frontier_size + self.size))
        self.queued_cells = filled(3 * len(self.queue))
        self.counts = filled(len(COLOURS))
        self.spent = filled(enc.SOLID + len(COLOURS))
        self.cell_count = self.hexagon_count = self.queue_size = self.nodes = 0
        self.fewest = self.solids = self.layout_count = self.failures = 0
        self.laying = self.any_goal = self.by_colours = False
        self.found: list[list[int]] = []
        self.examples: dict[int, list[list[int]]] = {}
        self.layout_counts = filled(0)

    def plans(self) -> list[list[Hexagon]] | None:
        """List the plans that meet the goal, or return None if that takes too long.

        Only a solid has to match the table. A plan that falls short of the goal has enough tiles
        to spare for the rest, as hexagons that hang on no started one.
        """
        self.walk()
        if self.gave_up() or self.table.goal >= MOST_HEXAGONS:
            return None
        return [[self.decode(hexagon) for hexagon in plan] for plan in self.found]

    def layouts(self) -> tuple[int, int]:
        """Count the layouts that meet the goal, up to a second one, and the failed plans.

        A plan with tiles to spare counts as several layouts, which it nearly always has.
        """
        self.laying = True
        self.walk()
        return self.layout_count, self.failures

    def tasks(self, fewest: int, by_colours: bool) -> list[tuple[int, int, list[int], list[int]]]:
        """List the tasks of `fewest` hexagons or more that have one layout.

        The tray keeps its size and its solids, and takes the two patterns in any split. A task is
        its goal, its number of `RWB` tiles, and the hexagons and moves of its layout.
        """
        self.laying = self.any_goal = True
        self.fewest, self.by_colours = fewest, by_colours
        self.layout_counts = filled(BASE * BASE * BASE * (self.size + 1))
        self.walk()
        return [
            (task // (self.size + 1), task % (self.size + 1), hexagons, moves)
            for task, (hexagons, moves) in self.examples.items()
            if self.layout_counts[task] == 1 and not self.gave_up()
        ]

    def gave_up(self) -> bool:
        too_many = self.layout_count > 1 or len(self.found) > MOST_PLANS
        return too_many or self.nodes > NODES

    def decode(self, hexagon: int) -> Hexagon:
        cells = [self.table.decode(enc.move_of(self.cell_of(hexagon, i), 0)).at for i in range(3)]
        a, b, c = sorted(cells)
        return Hexagon(COLOURS[hexagon % 4], (a, b, c))

    def colour_of(self, hexagon: int) -> int:
        return hexagon % 4

    def lacking(self, hexagon: int) -> list[int]:
        """List the hexagon's empty cells."""
        cells = [self.cell_of(hexagon, i) for i in range(3)]
        return [cell for cell in cells if self.table.face[cell] < 0]

    def cell_of(self, hexagon: int, i: int) -> int:
        """Return the hexagon's `i`th cell, which meets it at its corner `3 * south + 2 * i`."""
        cell = enc.corner_cell(hexagon // 4)
        if i == 0:
            return cell
        return cell + self.table.step[3 * enc.corner_south(hexagon // 4) + 4 + i]

    def hexagon_at(self, cell: int, k: int, colour: int) -> int:
        south = k % 2
        if k == 1 or k == 4:
            cell += self.table.step[k - 1]
        elif k == 2 or k == 5:
            cell += self.table.step[k]
        return enc.cover_slot(enc.corner_of(cell, south), colour)

    def walk(self) -> None:
        table = self.table
        for colour in range(3):
            if table.tray[enc.SOLID + colour]:
                self.solids |= 1 << enc.solid_face(colour)
        for i in range(table.frontier_size):
            if table.face[table.frontier[i]] < 0:
                self.enqueue(table.frontier[i], enc.ALL_FACES, 1)
        for i in range(len(self.uses)):
            self.uses[i] = table.face[i] >= 0
        self.extend(0)

    def enqueue(self, cell: int, faces: int, least_tiles: int) -> None:
        """Queue the hexagons that `faces` could serve in `cell`, if they have so many tiles."""
        table = self.table
        for k in range(6):
            tiles, colours, cells = 0, table.scoring, self.cell_count
            for side in range(2):
                near = cell + table.step[k + 5 + side]
                if table.face[near] >= 0:
                    covered = table.covered[table.face[near] * 6 + (k + 2 + 2 * side) % 6]
                    colours &= 1 << covered if covered >= 0 else 0
                    tiles += 1
                elif not self.uses[near]:
                    cells += 1
            for colour in range(3 if tiles >= least_tiles and cells <= self.size else 0):
                if colours >> colour & 1 and faces & table.covering[colour * 6 + k]:
                    hexagon = self.hexagon_at(cell, k, colour)
                    if not self.queued[hexagon] and self.is_wanted(hexagon):
                        self.queued[hexagon] = 1
                        self.queue[self.queue_size] = hexagon
                        for i in range(3):
                            self.queued_cells[3 * self.queue_size + i] = self.cell_of(hexagon, i)
                        self.queue_size += 1

    def extend(self, start: int) -> None:
        """Visit the plan, and then each that adds hexagons of the queue from `start` on."""
        self.nodes += 1
        if self.gave_up() or self.hexagon_count == MOST_HEXAGONS:
            return
        if self.any_goal:
            if self.hexagon_count >= self.fewest:
                self.lay(0)
        elif self.cell_count + self.tiles_for_the_rest() <= self.size:
            if self.laying:
                before = self.layout_count
                self.lay(0)
                self.failures += self.layout_count == before
            else:
                self.found.append([self.chosen[i] for i in range(self.hexagon_count)])
            return
        for place in range(start, self.queue_size):
            hexagon, cells = self.queue[place], self.cell_count
            for i in range(3 * place, 3 * place + 3):
                cells += not self.uses[self.queued_cells[i]]
            if cells <= self.size and self.lacks(hexagon % 4):
                self.try_with(hexagon, place)

    def lacks(self, colour: int) -> bool:
        """Say whether the goal has room for another hexagon of the colour."""
        return not self.table.by_colours or self.counts[colour] < self.table.short[colour]

    def is_wanted(self, hexagon: int) -> bool:
        """Say whether the goal lacks its colour, and the table lets each of its cells serve it."""
        table = self.table
        if not self.lacks(hexagon % 4):
            return False
        for i in range(3 if self.laying else 0):
            cell = self.cell_of(hexagon, i)
            faces = table.allowed[cell] & (enc.MULTICOLOUR_FACES | self.solids)
            if table.face[cell] < 0 and not faces & self.serving(hexagon, i):
                return False
        return True

    def serving(self, hexagon: int, i: int) -> int:
        """Return the faces that cover the hexagon's corner from its `i`th cell."""
        k = (3 * enc.corner_south(hexagon // 4) + 2 * i) % 6
        return self.table.covering[hexagon % 4 * 6 + k]

    def tiles_for_the_rest(self) -> int:
        """Return the fewest tiles that make what the plan lacks of the goal, on their own."""
        table, tiles = self.table, 0
        lacking = table.goal - self.hexagon_count
        while tiles <= self.size and table.on_their_own[tiles + table.spare] < lacking:
            tiles += 1
        for colour in range(3):
            alone = lacking if table.scoring == 1 << colour else 0
            if table.by_colours:
                alone = table.short[colour] - self.counts[colour]
            solids = table.tray[enc.SOLID + colour]
            if alone > 0 and solids < 2:  # a multicolour tile has one corner in the colour
                tiles = max(tiles, 3 * alone - solids * min(alone - 1, 2))
        return tiles

    def try_with(self, hexagon: int, place: int) -> None:
        """Add the hexagon to the plan, extend that if the tray allows it, and take it out again."""
        colour = hexagon % 4
        cell_count, queue_size = self.cell_count, self.queue_size
        first = self.narrow(hexagon, 0)
        second = self.narrow(hexagon, 1)
        third = self.narrow(hexagon, 2)
        if self.has_faces():
            for i in range(cell_count, self.cell_count):
                self.enqueue(self.cells[i], self.faces[self.cells[i]], 0)
            self.chosen[self.hexagon_count] = hexagon
            self.hexagon_count += 1
            self.counts[colour] += 1
            self.extend(place + 1)
            self.counts[colour] -= 1
            self.hexagon_count -= 1
            for i in range(queue_size, self.queue_size):
                self.queued[self.queue[i]] = 0
        self.cell_count, self.queue_size = cell_count, queue_size
        self.widen(hexagon, 0, first)
        self.widen(hexagon, 1, second)
        self.widen(hexagon, 2, third)

    def narrow(self, hexagon: int, i: int) -> int:
        """Keep the faces that serve the hexagon in its `i`th cell; return those it had before."""
        table, cell = self.table, self.cell_of(hexagon, i)
        if table.face[cell] >= 0:
            return 0
        if not self.uses[cell]:
            self.cells[self.cell_count] = cell
            self.cell_count += 1
            multicolour = table.allowed[cell] if self.laying else enc.ALL_FACES
            self.faces[cell] = multicolour & enc.MULTICOLOUR_FACES
            self.faces[cell] |= self.solids & table.allowed[cell]
        before = self.faces[cell]
        self.uses[cell] += 1
        self.faces[cell] &= self.serving(hexagon, i)
        return before

    def widen(self, hexagon: int, i: int, before: int) -> None:
        cell = self.cell_of(hexagon, i)
        if self.table.face[cell] < 0:
            self.uses[cell] -= 1
            self.faces[cell] = before

    def has_faces(self) -> bool:
        """Say whether each cell has a face left, with enough solids for those that need one."""
        table = self.table
        solids = self.size - table.tray[enc.RWB] - table.tray[enc.RBW]
        for i in range(self.cell_count):
            faces = self.faces[self.cells[i]]
            if not faces & enc.MULTICOLOUR_FACES:
                solids -= 1
                if not faces or solids < 0:
                    return False
        return True

    def lay(self, laid: int) -> None:
        """Count each way to fill the plan's cells, of which the first `laid` have their `moves`."""
        if laid == self.cell_count:
            if self.any_goal:
                self.count_for_tasks()
            else:
                self.layout_count += 1 if laid == self.size else SPARE_LAYOUTS
            return
        table, cell = self.table, self.cells[laid]
        faces = self.faces[cell]
        for i in range(laid):
            for side in range(6):
                if self.cells[i] + table.step[side] == cell:
                    faces &= table.matching[enc.move_face(self.moves[i]) * 6 + side]
        while faces:
            face = machine.lowest_bit(faces)
            faces &= faces - 1
            kind = table.kind[face]
            if (self.any_goal and kind < enc.SOLID) or self.spent[kind] < table.tray[kind]:
                self.moves[laid] = enc.move_of(cell, face)
                self.spent[kind] += 1
                self.lay(laid + 1)
                self.spent[kind] -= 1

    def count_for_tasks(self) -> None:
        """Count the layout for each tray that holds it. A tile to spare could go anywhere."""
        goal = self.hexagon_count
        if self.by_colours:
            goal = (self.counts[0] * BASE + self.counts[1]) * BASE + self.counts[2]
        multicolour = self.table.tray[enc.RWB] + self.table.tray[enc.RBW]
        for rwb in range(self.spent[enc.RWB], multicolour - self.spent[enc.RBW] + 1):
            task = goal * (self.size + 1) + rwb
            if self.cell_count < self.size:
                self.layout_counts[task] += SPARE_LAYOUTS
            else:
                self.layout_counts[task] += 1
                if self.layout_counts[task] == 1:
                    hexagons = [self.chosen[i] for i in range(self.hexagon_count)]
                    self.examples[task] = [hexagons, [self.moves[i] for i in range(self.size)]]
