"""Why one move is better than another: an idea in a sentence, and two lines that show it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from hexsolve.game.hexes import Cell, distance
from hexsolve.game.ideas import Comparison, Contrast
from hexsolve.game.rules import Game
from hexsolve.game.tactics import Prospects, Trial
from hexsolve.game.tiles import Colour, Hexagon, Json, Tile
from hexsolve.game.wording import counted_hexagons, player_title
from hexsolve.support.phrases import listing, phrase, plural, pointing, sentences, spoken

Line = Sequence[Tile]


@dataclass(frozen=True)
class Reason:
    """`idea` is a name from the primer. The message speaks of `hexagons` and `cells`.

    `played` and `better` are legal lines that start with the worse move and with the better one.
    Advice that compares its move with no other has no `played`.
    """

    idea: str | None
    message: str
    hexagons: tuple[Hexagon, ...] = ()
    cells: tuple[Cell, ...] = ()
    played: tuple[Tile, ...] = ()
    better: tuple[Tile, ...] = ()

    def to_json(self, lang: str | None = None) -> Json:
        return {
            "idea": self.idea,
            "message": spoken(self.message, lang),
            "hexagons": [hexagon.to_json() for hexagon in self.hexagons],
            "cells": [list(cell) for cell in self.cells],
            "played": [tile.to_json() for tile in self.played],
            "better": [tile.to_json() for tile in self.better],
        }


def reason_against(game: Game, played: Line, better: Line) -> Reason:
    """Why the first move of `played` is a mistake. Each line goes on as a search expects."""
    names = pointing(better[0], phrase("The better move")), phrase("This move")
    comparison = _comparison(game, better, played, *names)
    return _by_idea(comparison) or _by_lines(comparison)


def reason_for(
    game: Game, move: Tile, other: Tile | None = None, line: Line = (), other_line: Line = ()
) -> Reason:
    """Why `move` is advised: in place of `other` if that is given, and else what it does.

    The lines, if any, start with the two moves and go on as a search expects.
    """
    line, rejected = line or [move], other_line or ([other] if other else [])
    name = pointing(move, phrase("This move")) if other else phrase("This move")
    names = name, pointing(other, phrase("The other move"))
    comparison = _comparison(game, line, rejected, *names)
    if reason := _by_idea(comparison):
        return reason
    if not other:
        return _what_it_does(comparison.good)
    if other_line and (by_lines := _by_lines(comparison)).hexagons:
        return by_lines
    alone = reason_for(game, move, line=line)
    rated = phrase(
        "The search rates it above {other}, for what follows later.",
        other=pointing(other, phrase("the other move")),
    )
    return replace(alone, idea=None, message=sentences(alone.message, rated), played=(other,))


def _what_it_does(trial: Trial) -> Reason:
    """The plain effect of a move to which no idea applies."""
    message = phrase("This is a quiet move: it scores nothing and makes no threat.")
    if trial.scored:
        message = phrase("This move scores {amount}.", amount=counted_hexagons(len(trial.scored)))
    elif trial.built:
        message = phrase("This move makes a threat, though one that can be blocked.")
    if not trial.rival_spots:
        message = sentences(message, phrase("It leaves no rival a spot for a new safe hexagon."))
    hexagons = tuple(sorted(trial.scored or trial.built))
    return Reason(None, message, hexagons, better=tuple(trial.line[:1]))


def _comparison(game: Game, good: Line, bad: Line, good_name: str, bad_name: str) -> Comparison:
    first = Trial(game.position(game.to_move), good)
    second = Trial(first.game, bad, first.before) if bad else first.before
    return Comparison(first, second, good_name, bad_name)


def _by_idea(comparison: Comparison) -> Reason | None:
    """The first idea that the search's lines bear out, or else the first that applies."""
    good, bad = comparison.good, comparison.bad
    contrasts = list(comparison.contrasts())
    if not contrasts:
        return None
    chosen = contrasts[0]
    if len(contrasts) > 1 and len(bad.line) > 1:
        good_end, bad_end = _ends(comparison)
        changing = _holdings(good_end) ^ _holdings(bad_end)
        chosen = max(contrasts, key=lambda each: _is_borne_out(each, bad.line[1], changing))
    idea, point, rest, hexagons, cells, reply, follow_up = chosen
    if follow_up:
        assert good.next_turn and bad.next_turn
        better = (*good.next_turn.laid, follow_up)
        return Reason(idea, sentences(point, rest), hexagons, cells, bad.next_turn.laid, better)
    better = _shown(good.game, good.line, hexagons)
    if not bad.line:
        return Reason(idea, point, hexagons, cells, (), better)
    played = _shown(good.game, bad.line, hexagons, reply)
    return Reason(idea, sentences(point, rest), hexagons, cells, played, better)


def _is_borne_out(contrast: Contrast, reply: Tile, changing: set[Hexagon]) -> bool:
    """Whether the search expects the same reply, or the same hexagon to change hands."""
    if contrast.idea == "solid":  # a solid that is kept pays beyond the end of the lines
        return True
    if contrast.follow_up:  # an idea that shows at once teaches more
        return False
    return contrast.reply == reply or not changing.isdisjoint(contrast.hexagons)


def _shown(
    game: Game, expected: Line, hexagons: Sequence[Hexagon], reply: Tile | None = None
) -> tuple[Tile, ...]:
    """The first move, the `reply` to it, and play until one of `hexagons` is made, if one can."""

    def elsewhere(position: Game) -> Game:
        """A move that is beside the point: the search's own, or the farthest away."""
        done, moves = position.laid, position.legal_moves()
        near = [reply.at] if reply else [cell for hexagon in hexagons for cell in hexagon.cells]
        if not reply and len(done) < len(expected) and done == tuple(expected[: len(done)]):
            return position.play(expected[len(done)])
        return position.play(max(moves, key=lambda m: min(distance(m.at, c) for c in near)))

    mover, shown = game.to_move, game.play(expected[0])
    if reply:
        # Of three players, the one who replies may be the second to move.
        direct = shown.over or reply in shown.legal_moves()
        position = shown if direct else elsewhere(shown)
        if position.to_move != mover and reply in position.legal_moves():
            shown = position.play(reply)
    waiting = [hexagon for hexagon in hexagons if hexagon not in shown.board.hexagons]
    position = shown
    for _ in game.players:
        if position.to_move is None or not waiting:
            break
        threats = Prospects.of(position, position.to_move).threats
        if ready := [hexagon for hexagon in waiting if hexagon in threats]:
            return position.play(threats[ready[0]][0]).laid
        position = elsewhere(position)
    return shown.laid


def _holdings(game: Game) -> set[Hexagon]:
    """The players' hexagons that are made, or safe with tiles enough in hand to complete them."""
    held = {hexagon for hexagon in game.board.hexagons if hexagon.colour in game.players}
    for colour in game.players:
        held.update(sorted(Prospects.of(game, colour).safe)[: game.hand(colour).total])
    return held


def _ends(comparison: Comparison) -> tuple[Game, Game]:
    """Lines that stop before the end of the game are compared at the same length."""
    game, good, bad = comparison.good.game, comparison.good.line, comparison.bad.line
    goods, bads = (list(accumulate(line, Game.play, initial=game)) for line in (good, bad))
    if goods[-1].over and bads[-1].over:
        return goods[-1], bads[-1]
    length = min(len(good), len(bad))
    return goods[length], bads[length]


def _by_lines(comparison: Comparison) -> Reason:
    """Which hexagons change hands between the two lines, or else which bonus."""
    ends = good_end, bad_end = _ends(comparison)
    moves = (
        pointing(comparison.good.tile, phrase("the better move")),
        pointing(comparison.bad.tile, phrase("the worse move")),
    )
    holdings = _holdings(good_end), _holdings(bad_end)
    parts, bonuses, marked = [], [], []
    for colour in good_end.players:
        # The mover gains in the first line, and a rival in the second.
        here, there = (0, 1) if colour == comparison.good.mover else (1, 0)
        gained = sorted(h for h in holdings[here] - holdings[there] if h.colour == colour)
        lost = sum(h.colour == colour for h in holdings[there] - holdings[here])
        if len(gained) > lost:
            parts.append(_changing_hands(colour, moves[here], gained, lost))
            marked += gained
        if ends[here].board.bonus(colour) > ends[there].board.bonus(colour):
            bonus = phrase(
                "After {move}, and not after the other, {player} goes on to get the bonus.",
                player=player_title(colour),
                move=moves[here],
            )
            bonuses.append(bonus)
    message = sentences(*(parts or bonuses)) or phrase(
        "No idea of the primer decides between {better} and {worse}: the search prefers what "
        "follows later.",
        better=moves[0],
        worse=moves[1],
    )
    return Reason(None, message, tuple(marked), (), bad_end.laid, good_end.laid)


def _changing_hands(colour: Colour, move: str, gained: Sequence[Hexagon], lost: int) -> str:
    if lost:
        return plural(
            "After {move}, {player} goes on to get {n} hexagon more than after the other move.",
            "After {move}, {player} goes on to get {n} hexagons more than after the other move.",
            len(gained) - lost,
            player=player_title(colour),
            move=move,
        )
    places = listing(map(str, gained))
    hexagons = pointing(
        plural("the hexagon at {places}", "the hexagons at {places}", len(gained), places=places),
        plural("the marked hexagon", "the {n} marked hexagons", len(gained)),
    )
    return phrase(
        "After {move}, and not after the other, {player} goes on to get {hexagons}.",
        player=player_title(colour),
        move=move,
        hexagons=hexagons,
    )
