"""What a line that is neither a heading nor a move may mean: a turn, a result, or just a title."""

import re
from typing import NamedTuple

from hexsolve.formats.text.headings import WORDS
from hexsolve.formats.text.phrases import FACE_LIKE, colour_of, words
from hexsolve.formats.text.spelling import folded
from hexsolve.game.tiles import Colour

_STARTING = {"first", "starts", "start", "begins", "commence", "commencent"}
_MOVING = _STARTING | {*words("move moves mover play plays turn next trait tour jouer joue jouent")}
_AROUND_A_TURN = {
    *words("to s is it the side player goes now on has your current"),
    *words("au aux à de du des le les c est"),
}
_COLOUR = r"(red|white|blue|rouges?|blancs?|bleus?)"
_MOVES = r"(?: (?:is )?to (?:move|play|go|win)|['’]s (?:turn|move)| (?:moves|plays|jouent|joue))"
_THEN = r"(?= *(?:$|[^\w ]|(?:and|et|in|en)\b))"
"""What may follow, as `to shine` may not follow `Red's turn`."""
_TURN = re.compile(
    rf"\b{_COLOUR}{_MOVES}{_THEN}"
    rf"|\b(?:to (?:move|play) ?:|trait (?:à|aux?)) ?{_COLOUR}{_THEN}"
    rf"|\b(?:à|aux?) {_COLOUR} de jouer\b"
)
_A_COUNT = re.compile(r"\b(?:rwb|rbw)\W*[0-9]|[0-9]\W*(?:rwb|rbw)\b")
_STARTS_WITH_A_CELL = re.compile(r"\W*(?:[0-9]+\W+)?[0-9]+ ?, ?-?[0-9]{1,2}\b(?!:[0-9])")
_MONTH = re.compile(r"\b(?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|jui?[nl]|aug|août|sep|oct|nov|d[eé]c)")
_SCORE = re.compile(r"[0-9/⁄]+(?:(?:[-:]| [-:] )[0-9/⁄]+){1,2}")
_OF_A_RESULT = {
    *words("result score total winner wins won draw drawn tie tied resigns resigned over end"),
    *words("résultat resultat vainqueur gagnant gagne gagnent nul nulle égalité abandonne fin"),
}
_LABEL = re.compile(
    rf"(?:event|site|place|venue|round|time|class|lieu|ronde|classe|{_COLOUR}(?=\W*:\D*$)) ?[:=,;]"
)
_VERSUS = {"v", "vs", "versus", "against", "contre"}


class Turn(NamedTuple):
    """A line that says who moves."""

    colour: Colour
    alone: bool
    """Whether it says nothing else, and so is no title."""
    at_start: bool
    """Whether it is plainly about the moment before any moves."""


def turn_in(text: str) -> Turn | None:
    said = words(text)
    colours = [colour for word in said if (colour := colour_of(word))]
    others = {word for word in said if not colour_of(word)}
    if len(colours) == 1 and others & _MOVING and others <= _MOVING | _AROUND_A_TURN:
        labelled = bool(re.search(r"[:=,;] ?\w+\W*$", folded(text))) and not colour_of(said[0])
        return Turn(colours[0], True, labelled or bool(others & _STARTING))
    named = {colour_of(match[match.lastindex or 0]) for match in _TURN.finditer(folded(text))}
    return Turn(colour, False, False) if len(named) == 1 and (colour := named.pop()) else None


def turn_hinted(text: str) -> Colour | None:
    """The colour that a line may give the move to, in words that `turn_in` would not rely on."""
    said = words(text)
    colours = {colour for word in said if (colour := colour_of(word))}
    return colours.pop() if len(colours) == 1 and {*said} & (_MOVING | {"player"}) else None


def is_scoring(text: str) -> bool:
    """Whether a line such as `Scoring: by points` may be meant as that house rule."""
    said = {*words(text)}
    return "points" in said and bool(said.intersection(WORDS["scoring"]))


def counts_meant(text: str) -> str | None:
    """The heading for a line that states a hand or a box, and must not pass for a title."""
    if not _A_COUNT.search(folded(text)):
        return None
    colour = next(filter(None, map(colour_of, words(text))), None)
    return f"{colour} hand: RWB 12, RBW 11, solid 1" if colour else "box: RWB 24, RBW 24"


def is_like_a_tile(text: str) -> bool:
    """Whether this is a move or a slip for one, which `Game 2, 14 March` is not."""
    said = folded(text)
    return bool(
        FACE_LIKE.search(said) or (_STARTS_WITH_A_CELL.match(said) and not _MONTH.search(said))
    )


def is_about_the_game(text: str) -> bool:
    """A result such as `1-0` or `Red wins`, or a line such as `Event: club night`."""
    said = folded(text)
    about = _SCORE.fullmatch(said) or _LABEL.match(said) or _OF_A_RESULT & {*words(said)}
    return bool(about) and not is_like_a_tile(said)


def is_a_match(text: str) -> bool:
    """`red vs blue` surely names the players, whereas `Red, white and blue` may be a title."""
    return bool(_VERSUS & {*words(text)})
