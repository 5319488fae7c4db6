"""Labelled positions, as a network sees them, in memory and in files."""

from array import array
from pathlib import Path
from typing import NamedTuple

import numpy as np

Inputs = tuple[list[int], list[int]]
"""What `Accumulator.inputs` gives."""


class Samples(NamedTuple):
    states: np.ndarray
    """Seven for each open cell of each position."""
    cells: np.ndarray
    """By position, as is what follows: how many open cells it has."""
    facts: np.ndarray
    labels: np.ndarray
    """What the two outputs should be."""

    @classmethod
    def read(cls, files: list[Path]) -> "Samples":
        parts = [np.load(file) for file in files]
        return cls(*(np.concatenate([part[name] for part in parts]) for name in cls._fields))


class Recorder:
    def __init__(self) -> None:
        self.columns = Samples(*map(array, "hhhf"))

    def add(self, inputs: Inputs, labels: tuple[float, float]) -> None:
        states, facts = inputs
        self.columns.states.fromlist(states)
        self.columns.cells.append(len(states) // 7)
        self.columns.facts.fromlist(facts)
        self.columns.labels.extend(labels)

    def write(self, file: Path) -> None:
        states, cells, facts, labels = map(np.asarray, self.columns)
        facts, labels = facts.reshape(len(cells), -1), labels.reshape(-1, 2)
        np.savez(file, **Samples(states.reshape(-1, 7), cells, facts, labels)._asdict())
