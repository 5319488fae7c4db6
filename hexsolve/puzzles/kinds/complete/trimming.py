"""From all that the solver concluded to the steps that matter, each citing what it rests on.

Going backwards from the tiles, each step is looked for again without one fact after another. What
it cannot do without is cited, and is a step that matters in its turn. So the words of a step hold
for a reader who knows only what it cites. A dead hexagon is told just before its first use.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from hexsolve.game.hexes import neighbours
from hexsolve.game.tiles import Hexagon
from hexsolve.puzzles.kinds.complete.looking import dead
from hexsolve.puzzles.kinds.complete.notes import Deduction, Notes, Table

MOST_TOGETHER = 3
"""How many hexagons one step may cross out for the same reason."""

_AFTER_BANS = (("dead.banned",), ("pattern.both",))


@dataclass
class Told:
    """A step as it is told, on its `table`. `source` is what other steps cite it as."""

    source: Deduction
    step: Deduction
    table: Table
    because: list[Deduction] = field(default_factory=list)
    crossed: list[Hexagon] = field(default_factory=list)
    """The dead hexagons that it rests on."""
    what_if: list["Told"] = field(default_factory=list)
    out: list[Hexagon] = field(default_factory=list)
    """All that it counts on being out, dead or not."""

    @property
    def marked(self) -> list[Hexagon]:
        return list(dict.fromkeys([*self.step.shown, *self.out]))


def trimmed(table: Table, steps: Sequence[Deduction]) -> list[Told]:
    return _with_dead(that_matter(table, steps, []), [], {})


def that_matter(table: Table, steps: Sequence[Deduction], before: list[Deduction]) -> list[Told]:
    tables = [table]
    for step in steps:
        tables.append(tables[-1].after(step.tile) if step.tile else tables[-1])
    told: list[Told] = []
    for place, step in reversed(list(enumerate(steps))):
        if step.tile or step.fails or any(step in later.because for later in told):
            told.append(_grounded(step, tables[place], [*before, *steps[:place]]))
    return told[::-1]


def _dead(table: Table, facts: Sequence[Deduction]) -> dict[Hexagon, Deduction]:
    """The hexagons that are dead, given the tiles that `facts` ban."""
    bans = Deduction("", (), bans=tuple(tile for fact in facts for tile in fact.bans))
    return {each.kills[0]: each for each in dead(Notes(table, [bans]))}


def _grounded(source: Deduction, table: Table, before: list[Deduction]) -> Told:
    if source.what_if:
        inner = that_matter(table, source.what_if, before[: source.prior])
        because = [f for f in before if f.tile or any(f in each.because for each in inner)]
        outer = [h for h in _dead(table, because) if any(h in each.crossed for each in inner)]
        return Told(source, source, table, because, outer, inner)
    if source.rule is None:
        return Told(source, source, table)
    killed = {hexagon for fact in before for hexagon in fact.kills}
    crossed = {h: fact for h, fact in _dead(table, before).items() if h not in killed}
    step, facts = source, [*(fact for fact in before if not fact.tile), *crossed.values()]
    for fact in facts.copy():
        fewer = [other for other in facts if other is not fact]
        for found in source.rule(Notes(table, fewer)):
            if _proves(found, source):
                step, facts = found, fewer
                break
    hexagons = [hexagon for hexagon, fact in crossed.items() if fact in facts]
    bans = [ban for h in hexagons for ban in _grounds(crossed[h], before) if ban.bans]
    out = [hexagon for fact in facts for hexagon in fact.kills]
    return Told(source, step, table, [*facts, *bans, *_grounds(step, before)], hexagons, out=out)


def _proves(found: Deduction, source: Deduction) -> bool:
    same = all(
        getattr(found, name) == getattr(source, name)
        for name in ("technique", "tile", "kills", "bans", "fails")
    )
    return same and set(source.needs).issubset(found.needs)


def _grounds(step: Deduction, before: Sequence[Deduction]) -> list[Deduction]:
    """The steps that laid the tiles that `step` looks at, or banned those that it misses."""
    near = {at for cell in step.cells for at in neighbours(cell)}
    kinds = step.kinds
    return [
        fact
        for fact in before
        if (fact.tile and (kinds is None or fact.tile.at in near or fact.tile.kind in kinds))
        or (step.phrases in _AFTER_BANS and any(ban.at in step.cells for ban in fact.bans))
    ]


def _with_dead(
    steps: list[Told], before: list[Deduction], known: dict[Hexagon, Deduction]
) -> list[Told]:
    """`steps`, each after steps for the dead hexagons that it is the first to rest on."""
    told: list[Told] = []
    for each in steps:
        earlier = [*before, *(other.source for other in told)]
        reasons = _dead(each.table, each.because)
        cited = [fact for fact in earlier if fact.tile or fact in each.because]
        for step in _together([reasons[h] for h in each.crossed if h not in known]):
            told.append(Told(step, step, each.table, _grounds(step, cited)))
            known |= dict.fromkeys(step.kills, step)
        each.because += [known[hexagon] for hexagon in each.crossed]
        _catch_up(each, {h: fact for fact in earlier for h in fact.kills} | known)
        each.what_if = _with_dead(each.what_if, earlier, known.copy())
        told.append(each)
    return told


def _catch_up(told: Told, out: dict[Hexagon, Deduction]) -> None:
    """Keep a count from taking in, to be safe, a hexagon that the reader has crossed out."""
    rule = told.source.rule
    while rule and (stale := [h for h in told.step.shown if h in out and h not in told.out]):
        because = [*told.because, *(out[hexagon] for hexagon in stale)]
        again = (found for found in rule(Notes(told.table, because)) if _proves(found, told.step))
        if (found := next(again, None)) is None:
            return
        told.step, told.because, told.out = found, because, [*told.out, *stale]


def _together(steps: list[Deduction]) -> list[Deduction]:
    def reason(step: Deduction) -> str:
        alone = step.phrases not in (("dead",), ("pattern",))
        return f"{step.phrases} {step.values} {steps.index(step) if alone else ''}"

    joined = []
    for _, group in groupby(sorted(steps, key=reason), reason):
        alike = list(group)
        for start in range(0, len(alike), MOST_TOGETHER):
            some = alike[start : start + MOST_TOGETHER]
            parts = {
                name: tuple(dict.fromkeys(part for step in some for part in getattr(step, name)))
                for name in ("shown", "cells", "pale", "kills", "kinds")
            }
            joined.append(replace(some[0], **parts))  # type: ignore[arg-type]
    return joined
