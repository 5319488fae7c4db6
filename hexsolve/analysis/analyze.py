"""`analyze`: everything that a position still holds, cheapest questions first.

The solvers are imported where they are needed, so that the state and the blocks come at once.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from hexsolve.analysis import confirmation
from hexsolve.analysis.verdict import Sentence, sentences_of
from hexsolve.game import threats as blocks
from hexsolve.game.reasons import Reason, reason_for
from hexsolve.game.rules import Game, given_game
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.model.methods import AUTO, Method, method_named
from hexsolve.support.arguments import items, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_DEPTH
from hexsolve.support.phrases import listing, phrase
from hexsolve.support.threads import usable_cores

if TYPE_CHECKING:
    from hexsolve.analysis.advice import Advice
    from hexsolve.analysis.best import Best, ValuedMove
    from hexsolve.analysis.best_result import BestResult
    from hexsolve.analysis.ceiling import Ceiling
    from hexsolve.analysis.kills import ForcedKill
    from hexsolve.analysis.max_hexagons import MaxHexagons

ANALYSIS_FORMAT = "hexsolve-analysis/1"
PARTS = ("state", "blocks", "ceiling", "max", "best", "result")

# The default effort, in nodes; and the share of what is left of a time limit.
LINE_NODES = 6_000_000
LINE_SHARE = 0.6
ADVICE_NODES = 20_000
ADVICE_SHARE = 0.1
ENDGAME_NODES = 2_000_000
"""Less what the lines took, so that the two together stay within a few seconds."""
LEAST_ENDGAME_NODES = 200_000
ENDGAME_TILES = {2: 16, 3: 10}
"""The most tiles left, by players, with which the default effort proves best play."""
RESULT_SHARE = 0.3
KILL_NODES = 100_000_000
KILL_SHARE = 0.5


class _Result(Protocol):
    def to_json(self) -> Json: ...


def _jsons(results: Iterable[_Result]) -> list[Json]:
    return [result.to_json() for result in results]


@dataclass(frozen=True)
class Analysis:
    """What was found out about `game`. Parts that were not asked for are empty."""

    game: Game
    parts: tuple[str, ...]
    moves: Sequence[blocks.MoveEffect] = ()
    dead_cells: Sequence[blocks.DeadCell] = ()
    dead_hexagons: Sequence[Hexagon] = ()
    threats: Sequence[blocks.Threat] = ()
    shut_outs: Sequence[blocks.ShutOut] = ()
    ceiling: Mapping[Colour, Ceiling] = field(default_factory=dict)
    max_hexagons: Mapping[Colour, MaxHexagons] = field(default_factory=dict)
    best: Best | None = None
    """Best play, if the endgame was short enough to be proved."""
    forced_kills: Sequence[ForcedKill] | None = None
    all_kills: bool = True
    """False if the effort ran out, so that there may be more forced kills than those listed."""
    timed_out: bool = False
    interrupted: bool = False
    estimate: Best | None = None
    """The estimate that stands in place of `best` when its value is not proved."""
    promising: Sequence[ValuedMove] = ()
    """The best few moves by a search, best first."""
    threats_confirmed: bool = False
    """Whether the constraint model and the rules code found the same threats and blocks."""
    method: Method = AUTO
    results: Mapping[Colour, BestResult] = field(default_factory=dict)
    chances: Mapping[Colour, float] = field(default_factory=dict)
    """Each player's share of the win."""

    @cached_property
    def reasons(self) -> Mapping[Tile, Reason]:
        """A reason for each promising move: why the first is best, and what the others do."""
        found = self.best or self.estimate
        if found is None or found.why is None:
            return {}
        first, *others = (move.tile for move in self.promising)
        return {first: found.why} | {tile: reason_for(self.game, tile) for tile in others}

    @property
    def sentences(self) -> list[Sentence]:
        """All that the report says in words, the verdict first."""
        return list(sentences_of(self))

    def to_json(self) -> Json:
        game = self.game
        document: Json = {
            "format": ANALYSIS_FORMAT,
            "over": game.over,
            "to_move": game.to_move,
            "scoring": game.scoring,
            "winners": list(game.winners()),
            "winners_by_points": list(game.winners(by_points=True)),
            "assumptions": list(game.assumptions),
            "hands_assumed": game.hands_assumed,
            "contradicted_result": game.contradicted_result,
            "moves": _jsons(self.moves),
            "players": {colour: self._player_json(colour) for colour in game.players},
        }
        if "blocks" in self.parts:
            for name in ("dead_cells", "dead_hexagons", "threats", "shut_outs"):
                document[name] = _jsons(getattr(self, name))
            for threat in document["threats"]:
                threat["confirmed"] = self.threats_confirmed
        if self.forced_kills is not None:
            document |= {"forced_kills": _jsons(self.forced_kills), "all_kills": self.all_kills}
        for name, found in (("best", self.best), ("estimate", self.estimate)):
            if found is not None:
                document[name] = found.to_json()
                document["promising"] = [
                    move.to_json() | {"why": self.reasons[move.tile].to_json()}
                    for move in self.promising
                ]
        document["timed_out"] = self.timed_out
        return document | ({"interrupted": True} if self.interrupted else {})

    def _player_json(self, colour: Colour) -> Json:
        score = self.game.score(colour)
        player: Json = {
            "hexagons": score.hexagons,
            "bonus": score.bonus,
            "points": score.points,
            "hand": self.game.hand(colour).to_hand_json(),
        }
        if colour in self.max_hexagons:
            player["max_hexagons"] = self.max_hexagons[colour].to_json()
        if colour in self.ceiling:
            player["ceiling"] = self.ceiling[colour].to_json()
        if colour in self.results:
            found = self.results[colour]
            player |= {"best_result": found.result, "best_result_proof": found.to_json()}
            player["chance"] = self.chances[colour]
        return player


def analyze(
    game: Game,
    *,
    only: str | Collection[str] = PARTS,
    colour: Colour | None = None,
    depth: int | None = None,
    time_limit: float | None = None,
    solver: str = "auto",
) -> Analysis:
    """Analyze `game`: the parts named by `only`, and with `depth` the forced kills too.

    `colour` limits the two maxima to one player. Without `time_limit` (in seconds) the effort is a
    fixed number of nodes, so results repeat; with it, open ranges are worked on until it ends.
    With the `solver` "auto" the searches answer and the constraint model confirms; "search" leaves
    the model out, and "sat" or a PySAT back end lets it answer alone.
    """
    game, parts, method = given_game(game), parts_named(only), method_named(solver)
    *_, analysis = refine(game, parts, colour, depth, time_limit, method=method)
    return analysis


def parts_named(only: str | Collection[str]) -> tuple[str, ...]:
    if isinstance(only, str):
        only = only.split(",")
    given = items("only", only, phrase("names of parts"))
    names = [name.strip().lower() if isinstance(name, str) else name for name in given]
    for name in names:
        if name not in PARTS:
            raise BadRequest(
                phrase(
                    "{name} is not a part of the analysis: {parts}",
                    name=repr(name),
                    parts=listing(PARTS, "or"),
                )
            )
    return tuple(part for part in PARTS if part in ("state", *names))


def refine(
    game: Game,
    parts: tuple[str, ...],
    colour: Colour | None,
    depth: int | None,
    time_limit: float | None,
    progress: Callable[[int], object] | None = None,
    method: Method = AUTO,
    threads: int | None = None,
) -> Iterator[Analysis]:
    """Ever fuller analyses, each of them true, so that an interrupted caller has one to show."""
    if depth is not None:
        depth = whole_number(phrase("the depth"), depth, 1, MAX_DEPTH)
    colours = game.players if colour is None else (game.players[game.seat(colour)],)
    clock = Budget(seconds=time_limit, progress=progress)

    yield (analysis := Analysis(game, parts, blocks.move_effects(game), method=method))
    if "blocks" in parts:
        yield (analysis := _with_blocks(analysis, clock))
    advising = "best" in parts and not game.over
    if advising:
        from hexsolve.analysis.advice import firmer_advice, quick_advice
        from hexsolve.analysis.value import effort

        advice = quick_advice(game, clock.part(effort(ADVICE_NODES, None).steps, ADVICE_SHARE))
        yield (analysis := _advised(analysis, advice))
    ceilings = {}
    if {"ceiling", "max"} & set(parts):
        ceilings = {c: confirmation.find_ceiling(game, c, method, clock) for c in colours}
        if "ceiling" in parts:
            yield (analysis := replace(analysis, ceiling=ceilings))
    if "result" in parts:
        share = 1 if parts == ("state", "result") else RESULT_SHARE
        yield (analysis := _with_results(analysis, ceilings, clock, share))
    if depth is not None:
        from hexsolve.analysis.kills import forced_kills
        from hexsolve.analysis.value import allowance

        budget = allowance(KILL_NODES, clock, KILL_SHARE if "max" in parts else 1)
        kills = forced_kills(game, depth, budget)
        yield (analysis := replace(analysis, forced_kills=kills, all_kills=not budget.exhausted))
    firmer = advising and (time_limit is not None or _is_endgame(game))
    lines = 0
    if "max" in parts:
        from hexsolve.analysis.value import allowance

        budget = allowance(LINE_NODES, clock, LINE_SHARE if firmer else 1)
        for maxima in _maxima(game, ceilings, method, budget, clock, threads or usable_cores()):
            yield (analysis := replace(analysis, max_hexagons=maxima))
        lines = budget.spent
    alone = advising and parts == ("state", "best")
    if firmer or alone:
        from hexsolve.analysis.best import usual_nodes
        from hexsolve.analysis.value import allowance

        nodes = usual_nodes(game) if alone else max(ENDGAME_NODES - lines, LEAST_ENDGAME_NODES)
        for firm in firmer_advice(game, advice, allowance(nodes, clock), threads):
            if firm is not advice:
                yield (analysis := _advised(analysis, firm))
    yield replace(analysis, timed_out=clock.timed_out)


def _advised(analysis: Analysis, advice: Advice) -> Analysis:
    from hexsolve.analysis.advice import reason_among

    found = replace(advice.best, why=reason_among(analysis.game, advice.best, advice.promising))
    best, estimate = (found, None) if found.exact else (None, found)
    analysis = replace(analysis, best=best, estimate=estimate, promising=advice.promising)
    return _with_chances(analysis) if analysis.results else analysis


def _with_results(
    analysis: Analysis, ceilings: Mapping[Colour, Ceiling], clock: Budget, share: float
) -> Analysis:
    from hexsolve.analysis.best_result import RESULT_NODES, best_results
    from hexsolve.analysis.value import allowance

    game = analysis.game
    most = {colour: ceiling.high for colour, ceiling in ceilings.items()}
    modelled = {colour: ceiling.high for colour, ceiling in ceilings.items() if ceiling.confirmed}
    results = best_results(game, allowance(RESULT_NODES, clock, share), most, modelled)
    results = confirmation.confirm_results(game, results, analysis.method, clock)
    return _with_chances(replace(analysis, results=results))


def _with_chances(analysis: Analysis) -> Analysis:
    from hexsolve.analysis.best_result import chances

    found = analysis.best or analysis.estimate
    return replace(analysis, chances=chances(analysis.game, found, analysis.results))


def _with_blocks(analysis: Analysis, clock: Budget) -> Analysis:
    game = analysis.game
    threats, confirmed = confirmation.find_threats(game, analysis.method, clock)
    return replace(
        analysis,
        dead_cells=blocks.dead_cells(game.board, game.tiles_left),
        dead_hexagons=blocks.dead_hexagons(game),
        threats=threats,
        threats_confirmed=confirmed,
        shut_outs=blocks.shut_outs(game),
    )


def _maxima(
    game: Game,
    ceilings: Mapping[Colour, Ceiling],
    method: Method,
    budget: Budget,
    clock: Budget,
    threads: int,
) -> Iterator[dict[Colour, MaxHexagons]]:
    """The search answers what the model does not, and then the model confirms what it can."""
    from hexsolve.analysis.max_hexagons import narrow, played_out

    answers = confirmation.max_by_model(game, ceilings, method, clock)
    known = {c: played_out(game, c, tiles, most) for c, (most, tiles) in answers.items()}
    highs = {colour: ceilings[colour].high for colour in ceilings if colour not in known}
    for found in narrow(game, highs, budget, threads):
        yield (maxima := {colour: (known | found)[colour] for colour in ceilings})
    confirmed = confirmation.confirm_max(game, maxima, method, clock)
    yield {colour: replace(each, confirmed=colour in confirmed) for colour, each in maxima.items()}


def _is_endgame(game: Game) -> bool:
    return game.tiles_left.total <= ENDGAME_TILES[len(game.players)]
