"""A review in words: each player's costliest moves, then every move, then the result."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hexsolve.draw.text.terminal import ALERT, BOLD, DIM, INK, percent, styled
from hexsolve.game.tiles import LETTER, Colour
from hexsolve.support.phrases import keyed, listing, spoken
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.analysis.remarks import Remark
    from hexsolve.analysis.review import Review, ReviewedMove

COSTLIEST = 3
"""For each player."""
TEXT_WIDTH = 100


def draw_review(
    review: Review, *, lang: str = "en", colour: bool = False, width: int | None = None
) -> str:
    writer = _Writer(review, lang, colour, min(width or TEXT_WIDTH, TEXT_WIDTH))
    title = [styled(printable(review.game.title), BOLD, colour)] if review.game.title else []
    blocks = (title, writer.costliest(), writer.moves(), writer.key(), writer.result())
    return "\n\n".join(filter(None, map("\n".join, blocks)))


class _Writer(NamedTuple):
    review: Review
    lang: str
    colour: bool
    width: int

    def say(self, key: str, **values: object) -> str:
        return spoken(keyed(key, **values), self.lang)

    def name(self, player: Colour, width: int = 0) -> str:
        name = self.say(f"player.{player}")
        return styled(name, INK[LETTER[player]], self.colour) + " " * (width - len(name))

    def wrapped(self, text: str, first: str = "", style: str = "") -> Iterator[str]:
        """A move's cell and face stay on one line."""
        glued = spoken(text, self.lang).replace("] ", "]\0")
        indents = {"initial_indent": first, "subsequent_indent": " " * len(first)}
        wrapper = textwrap.TextWrapper(self.width, break_on_hyphens=False, **indents)  # type: ignore[arg-type]
        return (styled(line.replace("\0", " "), style, self.colour) for line in wrapper.wrap(glued))

    def costliest(self) -> Iterator[str]:
        yield styled(self.say("review.worst"), BOLD, self.colour)
        for player, numbers in self.review.worst.items():
            yield f"  {self.name(player)}"
            for move in (self.review.moves[number - 1] for number in numbers[:COSTLIEST]):
                assert move.mistake
                yield from self.remark(move.mistake, f"  {move.number:>4}. {move.tile!s:<16}")
            if not numbers:
                yield f"    {self.say('review.flawless')}"
            elif len(numbers) > COSTLIEST:
                yield f"    {self.say('review.further', n=len(numbers) - COSTLIEST)}"

    def moves(self) -> Iterator[str]:
        scores = "".join(f"{self.say(f'colour.{c}'):>6} " for c in self.review.game.players)
        move, outlook = self.say("review.column.move"), self.say("review.column.outlook")
        yield styled(f"{move:<29}{scores} {outlook}", BOLD, self.colour)
        for each in self.review.moves:
            yield from (
                f"     {self.say('review.passes', player=self.name(p))}" for p in each.passed
            )
            yield self.row(each)
            for remark in each.remarks:
                yield from self.remark(remark, " " * 7)

    def row(self, move: ReviewedMove) -> str:
        scores = "".join(f"{s.hexagons:>6}{'*' if s.bonus else ' '}" for s in move.score.values())
        value, exact, outcome = move.outlook.value, move.outlook.exact, move.outlook.outcome
        words = [styled(f"{'!' if exact else '~'} {value.lead:+d}", DIM * (not exact), self.colour)]
        if outcome != "unknown":
            words.append(self.say(f"review.row.{outcome}"))
            if exact and outcome != "draw" and not value.lead:
                words.append(self.say("review.row.bonus"))
            if move.assumed_deal:
                words.append(spoken(move.assumed_deal.scope, self.lang))
        elif move.outlook.chance is not None:
            words.append(styled(f"{percent(move.outlook.chance):>4}", DIM, self.colour))
        name = self.name(move.colour, 6)
        return f"{move.number:>3}. {name}{move.tile!s:<18}{scores} {' '.join(words)}"

    def remark(self, remark: Remark, indent: str) -> Iterator[str]:
        mark, style = ("?", "") if remark.proved else ("?~", "")
        if not remark.is_mistake:
            mark, style = "-", DIM
        elif remark.code == "result-changed":
            mark, style = "??", ALERT
        return self.wrapped(remark.message, f"{indent}{mark:<3}", style)

    def key(self) -> Iterator[str]:
        for part in ("outlook", "marks"):
            yield from self.wrapped(self.say(f"review.key.{part}"), style=DIM)

    def result(self) -> Iterator[str]:
        game = self.review.game
        for player in game.players:
            score = game.score(player)
            made = self.say("amount.hexagons", n=score.hexagons)
            points = f" + bonus = {self.say('amount.points', n=score.points)}" * score.bonus
            yield f"{self.name(player, 6)} {made}{points}"
        if game.over:
            yield self.won_by(game.winners())
            other = "hexagons" if game.scoring == "points" else "points"
            if (winners := game.winners(by_points=other == "points")) != game.winners():
                yield f"{self.say(f'review.by.{other}')} {self.won_by(winners)}"
        for sentence in (self.turning_points(), *self.review.caveats):
            yield from self.wrapped(sentence)

    def won_by(self, winners: tuple[Colour, ...]) -> str:
        return self.say("review.winner", n=len(winners), players=listing(map(self.name, winners)))

    def turning_points(self) -> str:
        moves = self.review.moves
        since = max((move.number for move in moves if move.outlook.outcome == "unknown"), default=0)
        if since == len(moves):
            return self.say("review.unproved")
        turns = [m.number for m in moves if m.mistake and m.mistake.code == "result-changed"]
        change = self.say(
            "review.turns" if turns else "review.steady", n=len(turns), moves=listing(turns)
        )
        return f"{self.say('review.since', n=since + 1)} {change}"
