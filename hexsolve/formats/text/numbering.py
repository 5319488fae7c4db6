"""The numbers in front of the lines of one list of moves or tiles, and what they give away."""

from hexsolve.formats.json.fields import Field
from hexsolve.formats.text.phrases import Entry


class Numbering:
    def __init__(self, doubts: list[tuple[Field, str]], *, from_one: bool) -> None:
        self._doubts = doubts
        self.first = self.last = 0
        self._due = 1 if from_one else None
        """The highest number that the next line could have without a gap."""
        self._full: Field | None = None
        """A row of three plain numbers."""
        self._short: Field | None = None
        """A row of two, which may be such a row with one left out."""

    def take(self, line: Field, entry: Entry, *, expected: bool) -> None:
        """`expected` says that a header has promised a number on each row."""
        if entry.bare or (entry.number is not None and not entry.typed):
            self._full = self._full or line
        elif entry.number is None and entry.typed and isinstance(entry.move, dict):
            if expected and not self._short and not self._full:
                self._doubts.append((line, "the row has no number, or else lacks a coordinate"))
            if expected or entry.gapped:
                self._short = self._short or line
        if self._full and self._short:
            short, self._short = self._short, None
            raise short.fault(
                f"this row has two numbers where {self._full.where} has three, so it is unclear "
                "whether its move number or a coordinate is missing"
            )
        if entry.number is None:
            self._due = self._due and self._due + 1
            return
        last, due = self.last, self._due
        self.first = self.first or entry.number
        self.last, self._due = entry.number, entry.number + 1
        if entry.number < last:
            raise line.fault(f"move {entry.number} comes after move {last}; put the lines in order")
        if due and entry.number > due:
            gap = f"skip from {last} to" if last else "skip the first, and start at"
            self._doubts.append(
                (line, f"the move numbers {gap} {entry.number}; is a move missing?")
            )
