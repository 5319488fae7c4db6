"""A formula in conjunctive normal form, with the gates and counters that the rules need.

A literal is a variable's number, negated for "not". `TRUE` and `FALSE` are literals too, and are
folded away wherever they turn up, so that callers need not tell given tiles from open cells.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

TRUE = 1
FALSE = -TRUE
PAIRWISE = 6
"""Up to so many literals, "at most one" is cheapest as a clause for each pair."""

Clause = list[int]
Tally = list[int]
"""A number in unary: item `n` is true exactly when the number is `n` or more. Item 0 is `TRUE`."""


def reaches(tally: Tally, count: int) -> int:
    """A literal for: the number is at least `count`, which must not be above the tally's cap."""
    return tally[max(count, 0)] if count < len(tally) else FALSE


class Formula:
    """Clauses that only grow. No clause repeats a literal, as proof checkers differ on those."""

    def __init__(self) -> None:
        self.clauses: list[Clause] = [[TRUE]]
        self.variables = TRUE
        self.assignment: list[int] = []
        self._gates: dict[tuple[int, ...], int] = {}

    def copy(self) -> Formula:
        other = Formula()
        other.clauses, other.variables = self.clauses.copy(), self.variables
        other._gates = self._gates.copy()
        return other

    def variable(self) -> int:
        self.variables += 1
        return self.variables

    def add(self, literals: Iterable[int]) -> None:
        """Add the clause that at least one of `literals` is true."""
        clause = dict.fromkeys(literals)
        if TRUE not in clause:
            clause.pop(FALSE, None)
            self.clauses.append(list(clause) or [FALSE])

    def value(self, literal: int) -> bool:
        """The literal's value in the assignment last found."""
        index = abs(literal) - 1
        return (index < len(self.assignment) and self.assignment[index] > 0) == (literal > 0)

    # Gates

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that is true exactly when all of `literals` are."""
        inputs = set(literals) - {TRUE}
        if FALSE in inputs or len(set(map(abs, inputs))) < len(inputs):
            return FALSE
        if len(inputs) <= 1:
            return inputs.pop() if inputs else TRUE
        key = tuple(sorted(inputs))
        if key not in self._gates:
            gate = self._gates[key] = self.variable()
            self.clauses += [[-gate, literal] for literal in key]
            self.clauses.append([gate, *[-literal for literal in key]])
        return self._gates[key]

    def any_of(self, literals: Iterable[int]) -> int:
        return -self.all_of([-literal for literal in literals])

    # Counters

    def at_most_one(self, literals: Iterable[int]) -> None:
        rest = [literal for literal in literals if literal != FALSE]
        while len(rest) > PAIRWISE:
            some = self.variable()
            self.at_most_one([*rest[: PAIRWISE - 2], -some])
            rest = [*rest[PAIRWISE - 2 :], some]
        for a, b in combinations(rest, 2):
            self.add([-a, -b])

    def tally(self, groups: Sequence[Sequence[int]], cap: int) -> Tally:
        """How many literals in all `groups` are true, counted up to `cap`: a totalizer.

        Its tree depends on the number of groups alone. Two tallies over the same groups, such as
        tiles and hexagons cell by cell, so have subtotals for the same parts of the table, and the
        solver can learn what a hexagon costs in each part instead of trying every combination.
        PySAT's encoders neither take a tree nor give outputs that hold in both directions.
        """
        if not any(groups):
            return [TRUE]
        if len(groups) > 1:
            half = len(groups) // 2
            return self.sum(self.tally(groups[:half], cap), self.tally(groups[half:], cap), cap)
        literals = [literal for group in groups for literal in group if literal != FALSE]
        if len(literals) > 1:
            return self.tally([[literal] for literal in literals], cap)
        return [TRUE, *literals]

    def sum(self, a: Tally, b: Tally, cap: int) -> Tally:
        """`a` + `b`, counted up to `cap`. They must themselves count that far."""
        if len(a) == 1 or len(b) == 1:
            return max(a, b, key=len)
        total = [TRUE, *[self.variable() for _ in range(min(len(a) + len(b) - 2, cap))]]
        # This is most of the work of a model. Only constants and repeats need the care of `add`.
        plain = len({*map(abs, a), *map(abs, b)}) == len(a) + len(b) - 1
        add = self.clauses.append if plain else self.add
        literals = [*a, *b, *total]
        for places in _sum_clauses(len(a), len(b), len(total)):
            add([sign * literals[place] for sign, place in places])
        return total

    def count_between(self, groups: Sequence[Sequence[int]], least: int, most: int | None) -> None:
        """Require that from `least` to `most` of the literals in `groups` are true."""
        size = sum(literal != FALSE for group in groups for literal in group)
        most = size if most is None else min(most, size)
        if least > most or most < 0:
            self.add([])
        elif least > 0 or most < size:
            tally = self.tally(groups, most + 1 if most < size else least)
            self.add([reaches(tally, least)])
            if most < size:
                self.add([-reaches(tally, most + 1)])

    def dimacs(self, comments: Iterable[str] = ()) -> str:
        lines = [f"c {comment}".rstrip() for comment in comments]
        lines.append(f"p cnf {self.variables} {len(self.clauses)}")
        lines += [f"{' '.join(map(str, clause))} 0" for clause in self.clauses]
        return "\n".join(lines) + "\n"


@cache
def _sum_clauses(a: int, b: int, total: int) -> list[list[tuple[int, int]]]:
    """The clauses that add tallies of these lengths, as signs and places in the three in a row."""
    clauses = []
    for i in range(min(a, total)):
        for j in range(min(b, total - i)):
            if i + j:
                reached = [(-1, start + n) for start, n in ((0, i), (a, j)) if n]
                clauses.append([*reached, (1, a + b + i + j)])
            if i + j + 1 < total:
                above = [(1, n) for n, stop in ((i + 1, a), (a + j + 1, a + b)) if n < stop]
                clauses.append([*above, (-1, a + b + i + j + 1)])
    return clauses
