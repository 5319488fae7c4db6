"""A review in words: the turning points with their reasons, then every move, then the result."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hexsolve.draw.text.terminal import (
    ALERT,
    BOLD,
    DIM,
    other_scoring_words,
    player_name,
    score_words,
    styled,
    winners_words,
    wrapped,
)
from hexsolve.game.primer import with_idea
from hexsolve.game.standings import percent
from hexsolve.game.wording import colour_name
from hexsolve.support.phrases import listing, phrase, plural, sentences
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.analysis.review import Review, ReviewedMove

TURNING_POINTS = 3
"""The most turning points that are listed for each player."""
TEXT_WIDTH = 100


def draw_review(review: Review, *, colour: bool = False, width: int | None = None) -> str:
    writer = _ReviewWriter(review, colour, min(width or TEXT_WIDTH, TEXT_WIDTH))
    title = [styled(printable(review.game.title), BOLD, colour)] if review.game.title else []
    blocks = (title, writer.turning_points(), writer.moves(), writer.key(), writer.result())
    return "\n\n".join(filter(None, map("\n".join, blocks)))


class _ReviewWriter(NamedTuple):
    review: Review
    colour: bool
    width: int

    def lines(self, text: str, first: str = "", style: str = "") -> Iterator[str]:
        return (styled(line, style, self.colour) for line in wrapped(text, self.width, first))

    def turning_points(self) -> Iterator[str]:
        yield styled(phrase("Turning points"), BOLD, self.colour)
        ordered = self.review.turning_points
        for player, worst in self.review.worst.items():
            numbers = [number for number in ordered if number in worst]
            yield f"  {player_name(player, self.colour)}"
            for move in (self.review.moves[number - 1] for number in numbers[:TURNING_POINTS]):
                yield from self.mistake(move, f"  {move.number:>4}. {move.tile!s:<16}")
            if not numbers:
                yield from self.lines(phrase("No mistake was found."), "    ")
            elif (more := len(numbers) - TURNING_POINTS) > 0:
                further = plural(
                    "And {n} lesser mistake, in the list below.",
                    "And {n} lesser mistakes, in the list below.",
                    more,
                )
                yield from self.lines(further, "    ")

    def moves(self) -> Iterator[str]:
        scores = "".join(f"{colour_name(c):>6} " for c in self.review.game.players)
        move, outlook = phrase("move"), phrase("outlook")
        yield styled(f"{move:<29}{scores} {outlook}", BOLD, self.colour)
        for each in self.review.moves:
            for player in each.passed:
                yield "     " + phrase("{player} passes", player=player_name(player, self.colour))
            yield self.row(each)
            yield from self.mistake(each, " " * 7)

    def row(self, move: ReviewedMove) -> str:
        scores = "".join(f"{s.hexagons:>6}{'*' if s.bonus else ' '}" for s in move.score.values())
        value, exact, outcome = move.outlook.value, move.outlook.exact, move.outlook.outcome
        words = [f"! {value.lead:+d}" if exact else styled(f"~ {value.lead:+d}", DIM, self.colour)]
        if outcome != "unknown":
            results = {
                "win": phrase("proved win"),
                "draw": phrase("proved draw"),
                "loss": phrase("proved loss"),
            }
            words.append(results[outcome])
            if exact and outcome != "draw" and not value.lead:
                words.append(phrase("on the bonus"))
            if move.assumed_deal:
                words.append(move.assumed_deal.scope)
        elif move.outlook.chance is not None:
            words.append(styled(f"{percent(move.outlook.chance):>4}", DIM, self.colour))
        name = player_name(move.colour, self.colour, 6)
        return f"{move.number:>3}. {name}{move.tile!s:<18}{scores} {' '.join(words)}"

    def mistake(self, move: ReviewedMove, start: str) -> Iterator[str]:
        """What it cost, and why. The facts are told only where no idea says more."""
        if move.mistake is None or move.why is None:
            return
        style = ALERT if move.mark == "??" else ""
        yield from self.lines(move.mistake.message, f"{start}{move.mark:<3}", style)
        facts = [] if move.why.idea else [fact.message for fact in move.remarks[1:]]
        yield from self.lines(sentences(*facts, with_idea(move.why)), " " * (len(start) + 3))

    def key(self) -> Iterator[str]:
        outlook = phrase(
            "Outlook: the mover's final lead with best play, proved (!) or estimated (~), and "
            "chance to win."
        )
        marks = "   ".join(map(" ".join, [*self.review.key, ("*", phrase("bonus"))]))
        for line in (outlook, marks, phrase("`hexsolve learn` explains the ideas in brackets.")):
            yield from self.lines(line, style=DIM)

    def result(self) -> Iterator[str]:
        game = self.review.game
        for player in game.players:
            yield f"{player_name(player, self.colour, 6)} {score_words(game.score(player))}"
        if game.over:
            yield sentences(
                winners_words(game, self.colour), other_scoring_words(game, self.colour)
            )
        for sentence in (self.proofs(), *self.review.caveats):
            yield from self.lines(sentence)

    def proofs(self) -> str:
        moves = self.review.moves
        since = max((move.number for move in moves if move.outlook.outcome == "unknown"), default=0)
        if since == len(moves):
            return phrase("No result is proved: the end of the game is too far off.")
        change = phrase("No move is proved to change it.")
        if turns := [move.number for move in moves if move.mark == "??"]:
            change = plural(
                "It changed at move {moves}.",
                "It changed at moves {moves}.",
                len(turns),
                moves=listing(turns),
            )
        return sentences(phrase("The result is proved from move {n} on.", n=since + 1), change)
