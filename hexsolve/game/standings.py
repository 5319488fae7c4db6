"""Leads and chances in words, for the reports and the pages alike."""

from hexsolve.game.rules import Scoring
from hexsolve.game.wording import counted_hexagons
from hexsolve.support.phrases import phrase, phrase_in, plural
from hexsolve.support.text import printable


def amount(count: int, scoring: Scoring) -> str:
    """So much of what decides the game: `2 hexagons` or `2 points`."""
    if scoring == "points":
        return plural("{n} point", "{n} points", count)
    return counted_hexagons(count)


def standing(value: tuple[int, int], scoring: Scoring) -> str:
    """How a player ends with that lead in hexagons and in bonus: `2 hexagons ahead`."""
    lead, bonus = (sum(value), 0) if scoring == "points" else value
    if lead > 0:
        return phrase("{amount} ahead", amount=amount(lead, scoring))
    if lead < 0:
        return phrase("{amount} behind", amount=amount(-lead, scoring))
    if bonus > 0:
        return phrase("level but ahead on the bonus")
    return phrase("level but behind on the bonus") if bonus else phrase("level")


def percent(chance: float, *, proved: bool = False) -> str:
    """A chance in per cent. An estimate never reads as a certainty."""
    number = round(100 * chance)
    return phrase("{n}%", n=number if proved else min(max(number, 1), 99))


def chance_or_outcome(outcome: str, chance: float | None) -> str:
    """One word for what is proved of a move, or else its chance."""
    outcomes = {
        "win": phrase_in("result", "win"),
        "draw": phrase_in("result", "draw"),
        "loss": phrase_in("result", "loss"),
    }
    return outcomes.get(outcome) or percent(chance or 0)


def contradiction(stated: str) -> str:
    """Say that a file's line about the result differs from how its moves end."""
    return phrase(
        'The file says "{stated}", but its moves give another result.', stated=printable(stated)
    )


def between(low: int, high: int) -> str:
    return str(low) if low == high else phrase("{low} to {high}", low=low, high=high)
