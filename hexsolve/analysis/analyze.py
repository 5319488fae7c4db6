"""`analyze`: everything that a position still holds, cheapest questions first.

The solvers are imported where they are needed, so that the state and the blocks come at once.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol

from hexsolve.analysis import confirmation
from hexsolve.game import threats as blocks
from hexsolve.game.rules import Game, given_game
from hexsolve.game.tiles import Colour, Hexagon, Json
from hexsolve.game.wording import listed
from hexsolve.model.methods import AUTO, Method, method_named
from hexsolve.support.arguments import items, whole_number
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_DEPTH

if TYPE_CHECKING:
    from hexsolve.analysis.advice import Advice
    from hexsolve.analysis.best import Best, ValuedMove
    from hexsolve.analysis.ceiling import Ceiling
    from hexsolve.analysis.kills import ForcedKill
    from hexsolve.analysis.max_hexagons import MaxHexagons

ANALYSIS_FORMAT = "hexsolve-analysis/1"
PARTS = ("state", "blocks", "ceiling", "max", "best")

# The default effort, in nodes; and the share of what is left of a time limit.
LINE_NODES = 10_000_000
LINE_SHARE = 0.6
ADVICE_NODES = 60_000
ADVICE_SHARE = 0.1
ENDGAME_NODES = 2_000_000
"""Less what the lines took, so that the two together stay within a few seconds."""
LEAST_ENDGAME_NODES = 200_000
ENDGAME_TILES = {2: 16, 3: 10}
"""By players. With more tiles left, the default effort would not prove best play."""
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
    """In place of `best`, when its value is not proved."""
    promising: Sequence[ValuedMove] = ()
    """The best few moves by a search, best first."""
    threats_confirmed: bool = False
    """Whether the constraint model and the rules code found the same threats and blocks."""
    method: Method = AUTO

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
            "hands_assumed": game.guessed_from is not None,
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
                document |= {name: found.to_json(), "promising": _jsons(self.promising)}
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
    given = only.split(",") if isinstance(only, str) else items("only", only, "names of parts")
    names = [name.strip().lower() if isinstance(name, str) else name for name in given]
    for name in names:
        if name not in PARTS:
            raise BadRequest(f"{name!r} is not a part of the analysis: {listed(PARTS, 'or')}")
    return tuple(part for part in PARTS if part in ("state", *names))


def refine(
    game: Game,
    parts: tuple[str, ...],
    colour: Colour | None,
    depth: int | None,
    time_limit: float | None,
    progress: Callable[[int], object] | None = None,
    method: Method = AUTO,
) -> Iterator[Analysis]:
    """Ever fuller analyses, each of them true, so that an interrupted caller has one to show."""
    if depth is not None:
        depth = whole_number("the depth", depth, 1, MAX_DEPTH)
    colours = game.players if colour is None else (game.players[game.seat(colour)],)
    clock = Budget(seconds=time_limit, progress=progress)

    yield (analysis := Analysis(game, parts, blocks.move_effects(game), method=method))
    if "blocks" in parts:
        yield (analysis := _with_blocks(analysis, clock))
    if {"ceiling", "max"} & set(parts):
        ceilings = {c: confirmation.find_ceiling(game, c, method, clock) for c in colours}
        if "ceiling" in parts:
            yield (analysis := replace(analysis, ceiling=ceilings))
    advising = "best" in parts and not game.over
    if advising:
        from hexsolve.analysis.advice import firmer_advice, quick_advice
        from hexsolve.analysis.value import effort

        advice = quick_advice(game, clock.part(effort(ADVICE_NODES, None).steps, ADVICE_SHARE))
        yield (analysis := _advised(analysis, advice))
    if depth is not None:
        from hexsolve.analysis.kills import forced_kills

        budget = _effort(clock, KILL_NODES, KILL_SHARE if "max" in parts else 1)
        kills = forced_kills(game, depth, budget)
        yield (analysis := replace(analysis, forced_kills=kills, all_kills=not budget.exhausted))
    endgame = advising and _is_endgame(game, time_limit)
    lines = 0
    if "max" in parts:
        budget = _effort(clock, LINE_NODES, LINE_SHARE if endgame else 1)
        for maxima in _maxima(game, ceilings, method, budget, clock):
            yield (analysis := replace(analysis, max_hexagons=maxima))
        lines = budget.spent
    alone = advising and parts == ("state", "best")
    if endgame or alone:
        from hexsolve.analysis.best import usual_nodes

        nodes = usual_nodes(game) if alone else max(ENDGAME_NODES - lines, LEAST_ENDGAME_NODES)
        analysis = _advised(analysis, firmer_advice(game, advice, _effort(clock, nodes, 1)))
    yield replace(analysis, timed_out=clock.timed_out)


def _advised(analysis: Analysis, advice: Advice) -> Analysis:
    best, estimate = (advice.best, None) if advice.best.exact else (None, advice.best)
    return replace(analysis, best=best, estimate=estimate, promising=advice.promising)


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
    game: Game, ceilings: Mapping[Colour, Ceiling], method: Method, budget: Budget, clock: Budget
) -> Iterator[dict[Colour, MaxHexagons]]:
    """The search answers what the model does not, and then the model confirms what it can."""
    from hexsolve.analysis.max_hexagons import narrow, played_out

    answers = confirmation.max_by_model(game, ceilings, method, clock)
    known = {c: played_out(game, c, tiles, most) for c, (most, tiles) in answers.items()}
    for found in narrow(game, {c: ceilings[c].high for c in ceilings if c not in known}, budget):
        yield (maxima := {colour: (known | found)[colour] for colour in ceilings})
    confirmed = confirmation.confirm_max(game, maxima, method, clock)
    yield {colour: replace(each, confirmed=colour in confirmed) for colour, each in maxima.items()}


def _effort(clock: Budget, nodes: int, share: float) -> Budget:
    """A share of the time if there is a limit, and otherwise the default number of nodes."""
    from hexsolve.analysis.value import effort

    return clock.part(effort(nodes, clock.seconds_left).steps, share)


def _is_endgame(game: Game, time_limit: float | None) -> bool:
    from hexsolve.analysis.best import within_reach

    short = game.tiles_left.total <= ENDGAME_TILES[len(game.players)]
    return short if time_limit is None else within_reach(game)
