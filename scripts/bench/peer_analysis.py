"""The ceiling and max hexagons as somebody would model them in OR-Tools CP-SAT.

Cells within two steps of the table are exact. Beyond them a fresh hexagon costs three tiles, and
the solid gives up to three at two tiles each. Connectivity is dropped, so the optimum is a bound
for the endless table. For max hexagons, one model adds owners and supports to that bound, and
another lays tiles in turn to find a line. All run on one worker, as hexsolve's search does.
"""

import time
from itertools import cycle

from ortools.sat.python import cp_model

from hexsolve.game.hexes import ORIGIN, Cell, around, corner_at, corner_numbers, neighbours
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COVERS, KIND_OF, KINDS, LETTER, PATTERNS, Colour, Face, Tile

REACH = 2
Sum = cp_model.LinearExprT


class Window:
    """Matching tiles near the table, and the new hexagons that they give `colour`."""

    def __init__(self, game: Game, colour: Colour, reach: int = REACH) -> None:
        self.game, self.colour = game, colour
        self.model = cp_model.CpModel()
        board = game.board
        cells = around(board, reach) if board else [ORIGIN, *around([ORIGIN], reach)]
        self.faces: dict[Cell, dict[Face, cp_model.IntVar]] = {
            cell: {f: self.flag() for f in board.fits(cell) if game.tiles_left.holds(f)}
            for cell in cells
        }
        for cell, options in self.faces.items():
            self.model.add_at_most_one(options.values())
            for side, near in enumerate(neighbours(cell)[:3]):
                for letter in "RWB" if near in self.faces else "":
                    others = [v for f, v in self.faces[near].items() if f[side + 3] != letter]
                    self.model.add_at_most_one([*self.showing(cell, side, letter), *others])
        corners = sorted({corner_at(cell, k) for cell in cells for k in range(6)})
        self.hexagons = sum(self._hexagon(corner) for corner in corners)

    def flag(self) -> cp_model.IntVar:
        return self.model.new_bool_var("")

    def showing(self, cell: Cell, side: int, letter: str) -> list[cp_model.IntVar]:
        return [v for face, v in self.faces[cell].items() if face[side] == letter]

    def used(self, kind: str, cells: list[Cell] | None = None) -> Sum:
        options = (self.faces[cell] for cell in cells or self.faces)
        return sum(v for faces in options for face, v in faces.items() if KIND_OF[face] == kind)

    def _hexagon(self, corner: tuple[Cell, Cell, Cell]) -> Sum:
        needs = []
        for cell, k in zip(corner, corner_numbers(corner), strict=True):
            if cell not in self.game.board:
                options = self.faces.get(cell, {}).items()
                needs.append([v for face, v in options if COVERS[face][k] == self.colour])
            elif COVERS[self.game.board[cell]][k] != self.colour:
                return 0
        if not all(needs):
            return 0
        made = self.flag()
        for covering in needs:
            self.model.add(made <= sum(covering))
        return made

    def outside(self) -> tuple[Sum, Sum]:
        """Share the supply with the rest of the table: the hexagons and the tiles out there."""
        model, left = self.model, self.game.tiles_left
        fresh, petals = model.new_int_var(0, left.total, ""), model.new_int_var(0, 3, "")
        solid, flower = self.flag(), self.flag()
        spare = [model.new_int_var(0, left.held(pattern), "") for pattern in PATTERNS]
        away = dict(zip(PATTERNS, spare, strict=True)) | {LETTER[self.colour]: solid}
        for kind in KINDS:
            model.add(self.used(kind) + away.get(kind, 0) <= left.held(kind))
        model.add(3 * fresh + 2 * petals <= sum(spare))
        model.add(petals <= 2 * solid + flower)
        model.add(flower <= solid)
        for count in spare:  # six tiles around a solid are three of each pattern
            model.add(count >= 3 * flower)
        return fresh + petals, sum(spare) + solid

    def owners(self) -> dict[Cell, list[cp_model.IntVar]]:
        """By cell and seat: whether that player lays the tile there, out of their own hand."""
        model, game = self.model, self.game
        owners = {cell: [self.flag() for _ in game.players] for cell in self.faces}
        spent: dict[tuple[int, str], list[cp_model.IntVar]] = {}
        for cell, flags in owners.items():
            pairs = {
                (seat, kind): self.flag()
                for seat, hand in enumerate(game.hands)
                for kind in KINDS
                if hand.held(kind)
            }
            for kind in KINDS:
                model.add(
                    sum(v for k, v in pairs.items() if k[1] == kind) == self.used(kind, [cell])
                )
            for seat, flag in enumerate(flags):
                model.add(sum(v for k, v in pairs.items() if k[0] == seat) == flag)
            for key, variable in pairs.items():
                spent.setdefault(key, []).append(variable)
        for (seat, kind), variables in spent.items():
            model.add(sum(variables) <= game.hands[seat].held(kind))
        return owners

    def support(
        self, owners: dict[Cell, list[cp_model.IntVar]], excuse: cp_model.IntVar | None
    ) -> dict[Cell, cp_model.IntVar]:
        """Give each tile a time, and an earlier neighbour on its owner's colour.

        Where `excuse` holds, a tile on the window's rim may lean on one outside.
        """
        model, game = self.model, self.game
        times = {cell: model.new_int_var(0, game.tiles_left.total, "") for cell in self.faces}
        for cell, flags in owners.items():
            for player, flag in zip(game.players, flags, strict=True):
                if LETTER[player] in game.board.needs(cell) or (cell == ORIGIN and not game.board):
                    continue
                reasons = []
                for side, near in enumerate(neighbours(cell)):
                    if near in self.faces:
                        reasons.append(leans := self.flag())
                        model.add(leans <= sum(self.showing(near, (side + 3) % 6, LETTER[player])))
                        model.add(times[near] < times[cell]).only_enforce_if(leans)
                    elif excuse is not None and near not in game.board:
                        reasons.append(excuse)
                model.add_bool_or([~flag, *reasons])
        return times

    def maximise(self, hexagons: Sum, seconds: float) -> tuple[cp_model.CpSolver, bool]:
        self.model.maximize(hexagons)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = 2
        solver.parameters.max_time_in_seconds = max(seconds, 0.001)
        return solver, solver.solve(self.model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)


def ceiling_bound(
    game: Game, colour: Colour, seconds: float, owned: bool = False
) -> tuple[int, bool]:
    """A bound on the ceiling, or with `owned` on max hexagons; and whether it is the optimum."""
    window = Window(game, colour)
    hexagons, tiles = window.outside()
    if owned and game.board:
        excuse = window.flag()
        window.model.add(excuse <= tiles + sum(game.tiles_left[2:]))
        window.support(window.owners(), excuse)
    solver, solved = window.maximise(window.hexagons + hexagons, seconds)
    new = int(solver.best_objective_bound + 1e-6) if solved else game.tiles_left.total + 2
    return game.board.count(colour) + new, solved and new == round(solver.objective_value)


def best_line(game: Game, colour: Colour, seconds: float) -> int:
    """The hexagons after the best line found in which nobody who holds tiles has to pass."""
    window = Window(game, colour)
    model, owners = window.model, window.owners()
    times = window.support(owners, None)
    held = [hand.total for hand in game.hands]
    seats = cycle(range(game.turn, game.turn + len(held)))
    turns: list[int] = []
    while any(held):
        if held[seat := next(seats) % len(held)]:
            held[seat] -= 1
            turns.append(seat)
    when = {cell: [window.flag() for _ in turns] for cell in window.faces}
    for cell, flags in when.items():
        model.add(times[cell] == sum(t * flag for t, flag in enumerate(flags)))
        for seat, owner in enumerate(owners[cell]):
            model.add(owner == sum(f for f, s in zip(flags, turns, strict=True) if s == seat))
    laid = [sum(flags[t] for flags in when.values()) for t in range(len(turns))]
    for now, before in zip(laid, [1, *laid], strict=False):
        model.add(now <= before)
    if not game.board:
        model.add(sum(window.used(kind, [ORIGIN]) for kind in PATTERNS) == when[ORIGIN][0])
        model.add(when[ORIGIN][0] == 1)
    solver, solved = window.maximise(window.hexagons, seconds)
    line = sorted(
        (solver.value(times[cell]), Tile(cell, face))
        for cell, options in window.faces.items()
        for face, variable in options.items()
        if solved and solver.value(variable)
    )
    return game.play_all(tile for _, tile in line).board.count(colour)


def _played_greedily(game: Game, colour: Colour) -> int:
    """A line to fall back on, in which everyone completes the colour's hexagons when they can."""
    while moves := game.legal_moves():
        made = [sum(h.colour == colour for h in game.board.completed_by(move)) for move in moves]
        game = game.play(moves[made.index(max(made))])
    return game.board.count(colour)


def max_hexagons(game: Game, colour: Colour, seconds: float) -> tuple[int, int]:
    """A range: the ceiling first, then half of the rest for a line and what remains for a bound."""
    deadline = time.perf_counter() + seconds
    high, _ = ceiling_bound(game, colour, seconds / 2)
    low = _played_greedily(game, colour)
    if low < high:
        low = max(low, best_line(game, colour, (deadline - time.perf_counter()) / 2))
    if low < high and (left := deadline - time.perf_counter()) > 0:
        high = min(high, ceiling_bound(game, colour, left, owned=True)[0])
    return low, high
