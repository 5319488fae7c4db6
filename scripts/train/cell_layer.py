"""The first layer of a network in floating point, forwards and backwards, for fitting."""

import numpy as np
from numba import njit
from scipy import sparse

from hexsolve.kernel import encoding as enc
from hexsolve.kernel.play.cell_states import cell_states
from hexsolve.kernel.play.network import KINDS_ROWS
from hexsolve.kernel.play.vectors import CELL_TERMS, MOST_LEVEL, UNITS
from scripts.train.shapes import shapes

SCALE = 64
"""Of the whole numbers that stand for the weights and levels."""
TOP = np.float32(MOST_LEVEL / SCALE)
TINY = np.float32(1e-20)
"""Keeps fading averages from becoming subnormal numbers, which are slow."""
compiled = njit(fastmath=True, cache=True, error_model="numpy")


def all_views() -> np.ndarray:
    """By whether the table is mirrored, the viewer's colour, the next player's, and state."""
    mirror = shapes().moved(lambda face: face[::-1], (0, 1, 2), (0, 5, 4, 3, 2, 1))
    views = np.zeros((2, 3, 3, cell_states().count, 8), "h")
    for viewer, second in ((a, b) for a in range(3) for b in range(3) if a != b):
        seen = shapes().recoloured(viewer, second)
        views[0, viewer, second].flat = shapes().view(seen)
        views[1, viewer, second].flat = shapes().view([mirror[shape] for shape in seen])
    return views


def basis() -> sparse.csr_matrix:
    """Makes each row a sum of parts that it shares with others, so that rare rows learn too."""
    states, parts, entries = cell_states(), {}, []
    examples = {shape: state for state, shape in enumerate(shapes().of_state)}

    def add(row: int, *names: object) -> None:
        entries.extend((row, parts.setdefault(name, len(parts))) for name in names)

    for side in range(7):  # the last is the cell itself
        for shape, (fits, touched, _, _) in enumerate(shapes().shapes):
            row = side * shapes().count + shape
            add(row, row, ("faces", side, fits), ("touches", side, touched))
            if side < 6:
                add(row, ("from this edge", shapes().turned[side][shape]))
            for colour in range(3):
                slot = enc.colour_slot(examples[shape], colour)
                add(row, ("corners", side, colour, states.started[slot], states.ready[slot]))
    for kinds in range(KINDS_ROWS):
        add(7 * shapes().count + kinds, *((role, kinds >> 3 * role & 7) for role in range(3)))
    return sparse.csr_matrix((np.ones(len(entries), "f"), tuple(np.array(entries).T)))


@compiled
def rows_of(states, starts, facts, chosen, mirrored, views, count, seats):
    """As `Accumulator.note_cell` finds them, and for each the sum that it goes to."""
    total = seats * (starts[chosen + 1] - starts[chosen]).sum()
    rows, sums, n = np.empty((total, CELL_TERMS), np.uint16), np.empty(total, np.uint32), 0
    for i, sample in enumerate(chosen):
        for role in range(seats):
            colour, second = facts[sample, 1 + 2 * role], facts[sample, 1 + (role + 1) % seats * 2]
            view, kinds = (
                views[mirrored[i], colour, second],
                facts[sample, 2 + 2 * role] - 7 * count,
            )
            if mirrored[i]:
                kinds = kinds & 0o444 | (kinds & 0o111) << 1 | (kinds & 0o222) >> 1
            for cell in range(starts[sample], starts[sample + 1]):
                turn = view[states[cell, 6], 7]
                for k in range(6):
                    side = k + turn - 6 * (k + turn >= 6)
                    near = states[cell, 5 - side if mirrored[i] else side]
                    rows[n, k] = k * count + view[near, turn]
                rows[n, 6], rows[n, 7] = 6 * count + view[states[cell, 6], 6], 7 * count + kinds
                sums[n] = i * seats + role
                n += 1
    return rows, sums


@compiled
def forward(weights, rows, sums, size):
    """The sums of the levels, and which levels are not clipped."""
    totals, free = np.zeros((size, UNITS), np.float32), np.empty((len(rows), UNITS), np.uint8)
    level = np.empty(UNITS, np.float32)
    for n in range(len(rows)):
        a, b, c, d = rows[n, 0], rows[n, 1], rows[n, 2], rows[n, 3]
        e, f, g, h, place = rows[n, 4], rows[n, 5], rows[n, 6], rows[n, 7], sums[n]
        for u in range(UNITS):
            level[u] = weights[a, u] + weights[b, u] + weights[c, u] + weights[d, u]
            level[u] += weights[e, u] + weights[f, u] + weights[g, u] + weights[h, u]
        for u in range(UNITS):
            free[n, u] = (level[u] > 0) & (level[u] < TOP)
            totals[place, u] += min(max(level[u], np.float32(0)), TOP)
    return totals, free


@compiled
def backward(slopes, rows, sums, free, size):
    """The slope of the loss in each weight, from its `slopes` in the sums."""
    units = slopes.shape[1]  # were it a constant, the loops would be unrolled and not vectorised
    found, slope = np.zeros((size, units), np.float32), np.empty(units, np.float32)
    for n in range(len(rows)):
        place = sums[n]
        for u in range(units):
            slope[u] = slopes[place, u] * free[n, u]
        for k in range(CELL_TERMS):
            row = rows[n, k]
            for u in range(units):
                found[row, u] += slope[u]
    return found


@compiled
def adam_step(weights, slopes, means, squares, pace, decay):
    """AdamW, for the rows that have ever had a slope."""
    for row in range(len(weights)):
        if squares[row, 0] == 0 and slopes[row, 0] == slopes[row, 1] == slopes[row, 2] == 0:
            continue
        for u in range(weights.shape[1]):
            slope = slopes[row, u]
            means[row, u] += np.float32(0.1) * (slope - means[row, u]) + TINY
            squares[row, u] += np.float32(0.005) * (slope * slope - squares[row, u]) + TINY
            step = means[row, u] / (np.sqrt(squares[row, u]) + np.float32(1e-5))
            weights[row, u] -= pace * (step + decay * weights[row, u])
