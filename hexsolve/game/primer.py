"""How to win: the ideas that the reasons name, each with a small position that shows it."""

from typing import NamedTuple

from hexsolve.game.board import Board
from hexsolve.game.reasons import Reason, reason_for
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Json, Supply, Tile
from hexsolve.support.phrases import phrase

SHARES = {
    "safe-hexagon": 0.27,
    "gift": 0.15,
    "spoil": 0.02,
    "block": 0.02,
    "block-and-build": 0.06,
    "take-it": 0.01,
    "wait": 0.03,
    "solid": 0.24,
    "pattern": 0.0,
    "initiative": 0.02,
}
"""Each idea's share of the games in which one explains the loser's worst move. The figures are from
scripts/audit/reasons.py."""

# The table, and the lines that start with Red's good move and with Red's bad one.
_EXAMPLES = {
    "safe-hexagon": ("0,0 WWBBRR; 0,1 RRWWBB", "-1,0 RRBBWW", "1,1 BBWWRR"),
    "gift": ("0,0 WBBRRW; 0,1 WWRRBB", "-1,1 RBBWWR", "-1,2 RRBBWW"),
    "spoil": ("0,0 WWBBRR; 0,-1 WRRBBW; -1,1 BBWWRR", "-2,1 BRRWWB", "1,-1 BBWWRR"),
    "block": (
        "0,0 BWWRRB; -1,0 RRBBWW; -2,1 BBRRWW; -3,2 RBBWWR; 1,-1 WWBBRR",
        "-2,2 RWWBBR",
        "1,-2 WRRBBW",
    ),
    "block-and-build": (
        "0,0 BBRRWW; -1,1 RWWBBR; 1,-1 WWBBRR; -1,0 WWRRBB; -2,2 BWWRRB",
        "-3,2 BRRWWB",
        "-3,2 RRWWBB",
    ),
    "take-it": ("0,0 BRRWWB; 0,1 RBBWWR; 1,-1 WWBBRR", "1,0 BWWRRB", "1,-2 WRRBBW"),
    "wait": ("0,0 WRRBBW; 0,1 RWWBBR; -1,2 BBWWRR", "-1,1 BBRRWW", "1,0 WBBRRW"),
    "solid": ("0,0 BBWWRR; 1,-1 WWBBRR", "0,-1 RRRRRR", "1,-2 WRRBBW"),
    "pattern": ("0,0 WRRBBW; -1,1 BBRRWW; -1,2 WWBBRR; -2,3 BWWRRB", "-2,2 RRBBWW", "1,0 BWWRRB"),
    "initiative": (
        "0,0 BBWWRR; 1,-1 RWWBBR; 2,-2 BBRRWW; 3,-2 WRRBBW",
        "0,-1 BBRRWW; 1,0 WRRBBW",
        "3,-1 RWWBBR; 0,-1 BBRRWW",
    ),
}
_ENDGAMES = ("pattern",)
"""In these examples each player has one tile of each pattern left."""


class GameIdea(NamedTuple):
    """`reason` compares a good move and a bad one in `game`, where Red is to play."""

    name: str
    title: str
    text: str
    share: float
    game: Game
    reason: Reason

    @property
    def hands_matter(self) -> bool:
        return self.name in _ENDGAMES

    def to_json(self) -> Json:
        return self._asdict() | {"game": self.game.to_json(), "reason": self.reason.to_json()}


def primer() -> list[GameIdea]:
    ideas, texts = [], _texts()
    for name, share in SHARES.items():
        table, good, bad = ([*map(_tile, part.split("; "))] for part in _EXAMPLES[name])
        hands = (Supply.hand("red", 10, 10), Supply.hand("blue", 10, 10))
        if name in _ENDGAMES:
            hands = (Supply(1, 1), Supply(1, 1))
        game = Game(("red", "blue"), hands, Board(table))
        reason = reason_for(game, good[0], bad[0], good, bad)
        ideas.append(GameIdea(name, idea_title(name), texts[name], share, game, reason))
    return ideas


def _tile(text: str) -> Tile:
    q, r, face = text.replace(",", " ").split()
    return Tile((int(q), int(r)), face)


def with_idea(reason: Reason) -> str:
    """The reason, and the title under which the primer has its idea."""
    if reason.idea is None:
        return reason.message
    return phrase("{reason} ({idea})", reason=reason.message, idea=idea_title(reason.idea))


def idea_title(name: str) -> str:
    return {
        "safe-hexagon": phrase("Make a safe hexagon"),
        "gift": phrase("Give no spot away"),
        "spoil": phrase("Spoil their spot"),
        "block": phrase("Block a threat"),
        "block-and-build": phrase("Block and build"),
        "take-it": phrase("Score in time"),
        "wait": phrase("Let a safe hexagon wait"),
        "solid": phrase("Make the solid count"),
        "pattern": phrase("Watch the patterns"),
        "initiative": phrase("Keep the initiative"),
    }[name]


def _texts() -> dict[str, str]:
    return {
        "safe-hexagon": phrase(
            "Two tiles whose corners meet in your colour are a threat: one more makes a hexagon. "
            "Your rival blocks from a cell beside the gap, and must touch their own colour to "
            "play there. If their colour shows nowhere near the gap, the hexagon is safe. Look "
            "for such a move first, at every turn."
        ),
        "gift": phrase(
            "A spot is a cell where one tile makes a safe hexagon. Every tile that you lay has a "
            "corner in your rival's colour. Before you let go of it, look at that corner: could "
            "they make it safe with their next tile? Turn it towards a crowded cell, or choose "
            "the other pattern."
        ),
        "spoil": phrase(
            "If your rival has a spot, get there first. Take the cell, or lay a tile beside it "
            "so that theirs no longer fits or could be blocked. Once they have played there, it "
            "is too late."
        ),
        "block": phrase(
            "Any tile that fits the gap of a threat completes it, so you block from next door. "
            "Show the gap a colour that no tile can match. Your rival's own colour, on a third "
            "side, stops all but their solid."
        ),
        "block-and-build": phrase(
            "A plain block costs you a tile, just as the threat cost your rival one. Among the "
            "blocks, look for one that also scores or makes a hexagon of yours safe. That gains "
            "a whole move."
        ),
        "take-it": phrase(
            "If a hexagon of yours lacks one tile and your rival has a block, complete it now. "
            "Check again after each of their moves: a new tile nearby may give them a block. And "
            "count: when you have no more tiles than hexagons waiting, score with every one."
        ),
        "wait": phrase(
            "A hexagon that cannot be blocked is as good as yours. Do not hurry to complete it: "
            "make another one safe, or stop one of your rival's, and come back when nothing is "
            "urgent."
        ),
        "solid": phrase(
            "Your solid has six corners of your colour, and can be part of three hexagons. Keep "
            "it until it completes or makes safe two at once. All six neighbours then earn the "
            "bonus, which wins a tied game."
        ),
        "pattern": phrase(
            "Once a gap has a third neighbour, only one of the two patterns may fit it. Keep a "
            "tile of the pattern that your waiting hexagons need. And if your rival has run out "
            "of one, block by making their gap need it."
        ),
        "initiative": phrase(
            "Good players take turns making safe hexagons, and the first who cannot falls "
            "behind. When two moves look alike, picture your rival's reply to each, and choose "
            "the one that leaves you a spot afterwards."
        ),
    }
