"""Threads that work on one question together, each on a position of its own.

All run the same search over one transposition table. A thread puts off a move that another is
searching and later finds its result in the table, so the work divides itself (ABDADA). The first
thread to finish has the answer.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from threading import Thread

from hexsolve.game.rules import Game
from hexsolve.kernel import compiled
from hexsolve.kernel.play.cell_worth import cell_worth
from hexsolve.kernel.play.estimator import Estimator
from hexsolve.kernel.play.evaluation import Evaluation
from hexsolve.kernel.play.position import OutOfEffort, SearchPosition
from hexsolve.kernel.play.prover import Prover
from hexsolve.kernel.play.transposition import TranspositionTable
from hexsolve.support.budget import Budget
from hexsolve.support.interrupts import ctrl_c_deferred

PROOF_MEGABYTES = 256
ESTIMATE_MEGABYTES = 64
NEVER_DUE = 1 << 62
HELP_AFTER = 1000
"""Nodes. A shorter search is over before a thread has started. After a longer one, the next is
helped from its start."""


class Searcher:
    """One thread's position and searches. Many engines never search, so these are made late."""

    def __init__(self, team: "Team") -> None:
        self.table = SearchPosition(team.game, Budget())
        self._tables, self._shared = team.tables, team.threads > 1

    @cached_property
    def estimator(self) -> Estimator:
        return Estimator(Evaluation(self.table), self._tables.estimates, self._shared)

    @cached_property
    def prover(self) -> Prover:
        worths = cell_worth("proofs", self.table.seats)
        return Prover(Evaluation(self.table), self._tables.proofs, worths, self._shared)


class Tables:
    @cached_property
    def estimates(self) -> TranspositionTable:
        return TranspositionTable(ESTIMATE_MEGABYTES)

    @cached_property
    def proofs(self) -> TranspositionTable:
        return TranspositionTable(PROOF_MEGABYTES)

    @cached_property
    def counts(self) -> TranspositionTable:
        return TranspositionTable(ESTIMATE_MEGABYTES)

    def made(self) -> list[TranspositionTable]:
        return list(vars(self).values())


class Team:
    """The calling thread searches too, and it alone minds the budget."""

    def __init__(self, game: Game, threads: int) -> None:
        self.game, self.tables = game, Tables()
        self.threads = threads if compiled() else 1  # plain Python keeps the GIL
        self.budget = Budget()
        self.leader = Searcher(self)
        self._helpers: list[Searcher] = []
        self._charged = 0
        self._was_long = False

    @property
    def nodes(self) -> int:
        return self.leader.table.nodes + sum(helper.table.nodes for helper in self._helpers)

    def charge(self) -> bool:
        """Tell the budget of the nodes made since it was last told, and say if it allows more."""
        fresh, self._charged = self.nodes - self._charged, self.nodes
        return self.budget.spend(fresh)

    def answer(self, search: Callable[[Searcher], int], alone: bool = False) -> int:
        """The result of `search` from the leader's position. Raises `OutOfEffort`."""
        if not self.charge():
            raise OutOfEffort
        while (result := self._attempt(search, alone or self.threads == 1)) is None:
            for table in self.tables.made():
                if table.is_crowded():
                    table.grow(self.threads)
        return result

    def _attempt(self, search: Callable[[Searcher], int], alone: bool) -> int | None:
        """The result of `search`, or None if it was broken off for a table to grow."""
        table = self.leader.table
        line, start = table.line(), table.nodes
        results: list[int] = []
        running: list[Thread] = []
        crowded = False

        def work(searcher: Searcher) -> None:
            result = search(searcher)
            if not searcher.table.stopped:
                results.append(result)
                table.stopped = True

        def spend(_: int) -> bool:
            nonlocal crowded
            if not self.charge():
                return False
            if not (alone or running) and table.nodes - start > HELP_AFTER:
                self._start(line, work, running)
            crowded = any(each.is_crowded() for each in self.tables.made())
            return not crowded

        table.spend = spend
        try:
            if self._was_long and not alone:
                self._start(line, work, running)
            work(self.leader)
            self._stop(running)  # inside `try`, as Ctrl-C can cut this short too
        except BaseException:
            self._stop(running)
            raise
        finally:
            table.spend = _unlimited
        self._was_long = table.nodes - start > HELP_AFTER // self.threads
        with suppress(OutOfEffort):
            table.check()
        if not results and not crowded:
            raise OutOfEffort
        return results[0] if results else None

    def _start(
        self, line: list[int], work: Callable[[Searcher], None], running: list[Thread]
    ) -> None:
        while len(self._helpers) < self.threads - 1:
            self._helpers.append(Searcher(self))
            self._helpers[-1].table.due = NEVER_DUE
        for helper in self._helpers:
            helper.table.rewind()
            for move in line:
                helper.table.advance(move)
            helper.table.stopped = False
            with ctrl_c_deferred():
                thread = Thread(target=work, args=(helper,), daemon=True)
                thread.start()
                running.append(thread)

    def _stop(self, running: list[Thread]) -> None:
        for helper in self._helpers:
            helper.table.stopped = True
        for thread in running:
            thread.join()


def _unlimited(_: int) -> bool:
    return True
