"""Check the proofs that `hexsolve max --proof DIR` wrote:  python -m scripts.audit.check_drat DIR

It uses nothing of hexsolve or of its SAT solver. Each clause of a proof has to follow from those
before it by unit propagation. That is the part of DRAT which the solver uses; a step that needs
more is refused. Any other DRAT checker reads the same files, and a compiled one is far quicker.
"""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

Clause = list[int]


class Formula:
    """Clauses with two watched literals each, and the literals that they force."""

    def __init__(self) -> None:
        self.watching: defaultdict[int, list[Clause]] = defaultdict(list)
        self.copies: defaultdict[frozenset[int], list[Clause]] = defaultdict(list)
        self.true: set[int] = set()
        self.refuted = False

    def add(self, literals: Iterable[int]) -> None:
        clause = sorted(set(literals), key=lambda literal: -literal in self.true)
        free = [literal for literal in clause if -literal not in self.true]
        if len(free) < 2:
            self.refuted = self.refuted or not free or not self._propagate(free, [])
            return
        self.copies[frozenset(clause)].append(clause)
        self.watching[clause[0]].append(clause)
        self.watching[clause[1]].append(clause)

    def delete(self, literals: Iterable[int]) -> None:
        """What the clause has forced stays true, as it was soundly derived."""
        if copies := self.copies.get(frozenset(literals)):
            copies.pop().clear()

    def implies(self, clause: Clause) -> bool:
        assigned: list[int] = []
        follows = self.refuted or not self._propagate([-literal for literal in clause], assigned)
        self.true.difference_update(assigned)
        return follows

    def _propagate(self, literals: list[int], assigned: list[int]) -> bool:
        """Make `literals` and all that they force true; False on a conflict."""
        true = self.true
        for literal in literals:
            if -literal in true:
                return False
            if literal not in true:
                true.add(literal)
                assigned.append(literal)
                self._revisit(-literal, literals)
        return True

    def _revisit(self, false: int, forced: list[int]) -> None:
        true, watching, kept = self.true, self.watching, []
        for clause in filter(None, watching[false]):
            if clause[0] == false:
                clause[0], clause[1] = clause[1], false
            if clause[0] in true:
                kept.append(clause)
                continue
            for i in range(2, len(clause)):
                if -clause[i] not in true:
                    clause[1], clause[i] = clause[i], false
                    watching[clause[1]].append(clause)
                    break
            else:
                kept.append(clause)
                forced.append(clause[0])
        watching[false] = kept


def _lines(path: Path) -> Iterator[tuple[bool, Clause]]:
    with path.open() as file:
        for line in file:
            if line.strip() and line[0] not in "cp":
                yield line[0] == "d", [int(word) for word in line.removeprefix("d").split()[:-1]]


def refutes(proof: Path, cnf: Path) -> bool:
    formula = Formula()
    for _, clause in _lines(cnf):
        formula.add(clause)
    for deleted, clause in _lines(proof):
        if deleted:
            formula.delete(clause)
        elif formula.implies(clause):
            formula.add(clause)
        else:
            return False
    return formula.refuted


def main(folder: str) -> int:
    verdicts = []
    for cnf in sorted(Path(folder).glob("*.cnf")):
        proof = cnf.with_suffix(".drat")
        verdicts.append(proof.exists() and refutes(proof, cnf))
        print(f"{cnf.stem}: {'verified' if verdicts[-1] else 'NOT verified'}", flush=True)
    if not verdicts:
        print(f"no .cnf file in {folder}")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
