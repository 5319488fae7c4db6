"""A recorded game, move by move: the score, the mistakes, and the reason for each."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from typing import Literal, NamedTuple

from hexsolve.analysis.deals import Claim, Deals, check_deals, deals_of
from hexsolve.analysis.judging import Choice, Turn, judge_turns, other_better_lines
from hexsolve.analysis.remarks import (
    NOTABLE_CHANCE,
    Remark,
    facts_of,
    in_full,
    mistake_in,
    outlook_words,
)
from hexsolve.analysis.value import Valuation, Value, allowance, thread_count
from hexsolve.game.deal_check import DealCheck
from hexsolve.game.reasons import Reason, reason_against
from hexsolve.game.rules import Game, Score
from hexsolve.game.standings import contradiction
from hexsolve.game.tiles import Colour, Json, Tile
from hexsolve.support.budget import Budget
from hexsolve.support.phrases import phrase, plural

REVIEW_FORMAT = "hexsolve-review/1"

Retry = Literal["good", "worse", "seems-good", "seems-worse"]

DEAL_NODES = 1_000_000
"""The effort of trying the proofs of a game on other deals than the assumed one."""
GRACE_SECONDS = 0.3
"""Beyond a time limit, for the reasons of the moves that were searched."""
SEARCH_SHARE = 0.9
"""The search's share of a time limit. The rest is for the reasons, and for the other deals."""


class ReviewedMove(NamedTuple):
    """`number` counts laid tiles. `score` and `lead` are those after the move. `outlook` is its
    value for the player who made it, and `best` that of their best move."""

    number: int
    colour: Colour
    tile: Tile
    passed: tuple[Colour, ...]
    score: dict[Colour, Score]
    lead: dict[Colour, int]
    outlook: Valuation
    outlook_words: str
    best: Valuation
    chance_lost: float
    remarks: tuple[Remark, ...]
    """A mistake and the facts about it, if the move is one."""
    why: Reason | None
    assumed_deal: DealCheck | None
    """If the hands are a guess and anything is proved of the move: whether all of that holds."""

    @property
    def mistake(self) -> Remark | None:
        return self.remarks[0] if self.remarks else None

    @property
    def mark(self) -> str:
        """One of the signs of `Review.key`, or nothing."""
        if self.mistake is None:
            return ""
        if self.mistake.code == "result-changed":
            return "??"
        return "?" if self.mistake.proved else "?~"

    def to_json(self, lang: str | None = None) -> Json:
        document = {
            "number": self.number,
            "colour": self.colour,
            "tile": self.tile.to_json(),
            "passed": list(self.passed),
            "score": {colour: score._asdict() for colour, score in self.score.items()},
            "lead": self.lead,
            "outlook": self.outlook.to_json(),
            "chance_lost": self.chance_lost,
            "remarks": [remark.to_json(lang) for remark in self.remarks],
        }
        if self.why:
            document["why"] = self.why.to_json(lang)
        if self.assumed_deal:
            document["assumed_deal"] = self.assumed_deal.to_json()
        return document


@dataclass(frozen=True)
class Review:
    game: Game
    moves: tuple[ReviewedMove, ...]
    timed_out: bool = False
    skipped: int = 0
    """The moves at the start that a time limit left no time to search."""
    retries: Mapping[int, Mapping[Tile, Retry]] | None = None
    """The verdicts that a page needs, if `retry_verdicts` has found them already."""

    @property
    def worst(self) -> dict[Colour, list[int]]:
        """The numbers of each player's mistakes, by the chance lost and then by the hexagons."""
        costs = {m.number: (m.chance_lost, m.mistake.cost or 0) for m in self.moves if m.mistake}
        ranked = sorted(costs, key=costs.__getitem__, reverse=True)
        players = self.losers_first
        return {c: [n for n in ranked if self.moves[n - 1].colour == c] for c in players}

    @property
    def losers_first(self) -> list[Colour]:
        """The players. In an unfinished game, a loser is whoever lost most chance in a move."""
        game = self.game

        def lost(colour: Colour) -> float:
            return max((m.chance_lost for m in self.moves if m.colour == colour), default=0)

        winners = game.winners()
        if self.moves and not game.over and len(game.players) == 2:
            last = self.moves[-1]
            ahead = (last.outlook.chance or 0) > 0.5
            winners = (last.colour,) if ahead else game.rivals(last.colour)
        return sorted(game.players, key=lambda colour: (colour in winners, -lost(colour)))

    @property
    def turning_points(self) -> list[int]:
        """The numbers of all the mistakes in the order to study them, the loser's first.

        A player's are in the order of `worst`, but one from which they never recovered leads.
        """
        ordered = []
        for numbers in self.worst.values():
            lasting = [n for n in numbers if self._lost_for_good(n) >= NOTABLE_CHANCE]
            ordered += sorted(numbers, key=lambda number: number not in lasting[:1])
        return ordered

    def _lost_for_good(self, number: int) -> float:
        """The chance that a move lost, less what its player ever had of it again."""
        move = self.moves[number - 1]
        later = [m.best.chance or 0 for m in self.moves[number:] if m.colour == move.colour]
        if move.colour in self.game.winners():
            return 0
        return (move.best.chance or 0) - max([move.outlook.chance or 0, *later])

    @property
    def key(self) -> list[tuple[str, str]]:
        """What the mark of a mistake means."""
        return [
            ("??", phrase("changes the result")),
            ("?", phrase("a proved mistake")),
            ("?~", phrase("an estimated mistake")),
        ]

    @property
    def caveats(self) -> list[str]:
        """What the whole review is to be read by."""
        return list(self._caveats())

    def _caveats(self) -> Iterator[str]:
        if len(self.game.players) > 2:
            yield phrase("Best play means that both rivals team up against the player.")
        if self.game.scoring == "points":
            yield phrase("The game is scored in points: hexagons plus bonus.")
        if any(move.assumed_deal and move.assumed_deal.deals == 1 for move in self.moves):
            yield phrase(
                "The hands are not stated, but the assumed deal is the only one that fits the "
                "record."
            )
        elif self.game.hands_assumed:
            yield phrase(
                "The hands are a guess, so each reason and proof is about an assumed deal unless "
                "it says more."
            )
        if stated := self.game.contradicted_result:
            yield contradiction(stated)
        if self.timed_out:
            yield phrase("The time limit cut this review short.")
        if self.skipped:
            yield plural(
                "The first move was not examined.",
                "The first {n} moves were not examined.",
                self.skipped,
            )

    def to_json(self, lang: str | None = None) -> Json:
        worst = self.worst
        return {
            "format": REVIEW_FORMAT,
            "game": self.game.to_json(),
            "scoring": self.game.scoring,
            "assumptions": list(self.game.assumptions),
            "hands_assumed": self.game.hands_assumed,
            "timed_out": self.timed_out,
            "skipped": self.skipped,
            "over": self.game.over,
            "winners": list(self.game.winners()),
            "winners_by_points": list(self.game.winners(by_points=True)),
            "contradicted_result": self.game.contradicted_result,
            "worst": {colour: worst[colour] for colour in self.game.players},
            "turning_points": self.turning_points,
            "moves": [move.to_json(lang) for move in self.moves],
        }


def review(
    game: Game,
    *,
    time_limit: float | None = None,
    threads: int | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Review:
    """Judge each move of the record of `game`. `progress` is called once a move, on any thread.

    Without `time_limit` (in seconds) the effort is a fixed number of nodes, so the result repeats
    on any number of `threads`.
    """
    clock = Budget(seconds=time_limit)
    grace = Budget(seconds=None if time_limit is None else time_limit + GRACE_SECONDS)
    threads = thread_count(threads, clock)
    positions = list(accumulate(game.laid, Game.play, initial=game.start))
    turns = [Turn(n, positions[n - 1], tile) for n, tile in enumerate(game.laid, 1)]
    choices = judge_turns(turns, clock.part(share=SEARCH_SHARE), threads, progress)
    skipped = max((turn.number for turn in turns if turn.number not in choices), default=0)

    checks = _DealChecks(game, allowance(DEAL_NODES, clock))
    moves = []
    for turn, (score, values) in reversed(list(zip(turns, _standings(positions), strict=True))):
        assert turn.game.to_move
        if grace.exhausted:
            skipped = max(skipped, turn.number)
        as_it_stands = Valuation(values[turn.game.to_move], False, "unknown")
        unexamined = Choice((), as_it_stands, as_it_stands)
        choice = choices[turn.number] if turn.number > skipped else unexamined
        moves.append(_reviewed(turn, choice, score, values, checks))
    return Review(game, tuple(reversed(moves)), clock.timed_out or grace.timed_out, skipped)


def _standings(positions: list[Game]) -> Iterator[tuple[dict[Colour, Score], dict[Colour, Value]]]:
    """The scores and the leads after each move."""
    for number, game in enumerate(positions[1:]):
        if not number or game.board.completed_by(game.laid[-1]):  # a bonus comes with a hexagon
            score = {colour: game.score(colour) for colour in game.players}
            values = {colour: Value.of(game, colour) for colour in game.players}
        yield score, values


class _DealChecks:
    """Tries what is said of each move on the other deals that fit, if the hands are a guess."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self._deals = deals_of(game) if game.hands_assumed else None
        self._budget = budget

    def check(self, turn: Turn, choice: Choice, remarks: list[Remark]) -> DealCheck | None:
        facts = remarks[1:]
        if self._deals is None or not (facts or choice.played.outcome != "unknown"):
            return None
        total, records = self._deals
        if records is None or (records and self._budget.exhausted):
            return DealCheck(total)
        others = [record.at(turn.number - 1) for record in records]
        claims = [Claim(turn.tile, choice.played), Claim(None, choice.best)]
        claims += [Claim(better, choice.best) for better in choice.tiles]
        check = check_deals(turn.game, Deals(total, others), claims, self._budget, 1)
        if check.holds_for_all and facts:
            better = remarks[0].better[0]
            same = all(
                better in other.legal_moves() and facts_of(other, turn.tile, better) == facts
                for other in others
            )
            return replace(check, holds_for_all=same)
        return check


def _reason(turn: Turn, choice: Choice) -> Reason:
    """Against the best move, unless only another better move shows an idea."""
    against = partial(reason_against, turn.game, choice.played_line)
    why = against(choice.better_line)
    if why.idea:
        return why
    others = map(against, other_better_lines(turn, choice))
    return next((other for other in others if other.idea), why)


def _reviewed(
    turn: Turn,
    choice: Choice,
    score: dict[Colour, Score],
    values: dict[Colour, Value],
    checks: _DealChecks,
) -> ReviewedMove:
    number, game, tile = turn
    assert game.to_move
    remarks, why = [], None
    if mistake := mistake_in(game, choice):
        why = _reason(turn, choice)
        better = tuple(dict.fromkeys([why.better[0], *choice.tiles]))
        remarks = [replace(mistake, better=better), *facts_of(game, tile, better[0])]
    check = checks.check(turn, choice, remarks)
    return ReviewedMove(
        number,
        game.to_move,
        tile,
        game.passing,
        score,
        {colour: value.lead for colour, value in values.items()},
        choice.played,
        outlook_words(game, choice, check),
        choice.best,
        choice.chance_lost,
        tuple(in_full(remark, check) for remark in remarks),
        why,
        check,
    )
