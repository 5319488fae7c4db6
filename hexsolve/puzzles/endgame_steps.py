"""The words and pictures that explain an endgame: the score, the tempting move, and the answer."""

from collections.abc import Sequence
from dataclasses import replace

from hexsolve.analysis.value import Value
from hexsolve.game.lessons import shaded_cells
from hexsolve.game.primer import with_idea
from hexsolve.game.reasons import reason_for
from hexsolve.game.rules import Game
from hexsolve.game.steps import Outlined, Sketch, Step
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import Colour, Tile
from hexsolve.game.wording import player_name, player_title
from hexsolve.puzzles.one_move import MovePuzzle
from hexsolve.support.phrases import (
    capitalised,
    joined,
    listing,
    phrase,
    plural,
    pointing,
    sentences,
)


def final_margin(end: Game) -> str:
    """How the player who made the first move of the finished game ends, as a clause."""
    mover = end.start.to_move
    assert mover
    return phrase("{player} ends {lead}", player=player_name(mover), lead=_lead(end, mover))


def _lead(game: Game, colour: Colour) -> str:
    hexagons, bonus = Value.of(game, colour)
    if game.scoring == "points" and hexagons + bonus:
        points = hexagons + bonus
        if points > 0:
            return plural("{n} point ahead", "{n} points ahead", points)
        return plural("{n} point behind", "{n} points behind", -points)
    if game.scoring == "points" or not (hexagons or bonus):
        return phrase("level")
    if not hexagons:
        if bonus > 0:
            return phrase("level but ahead on the bonus")
        return phrase("level but behind on the bonus")
    if hexagons > 0:
        lead = plural("{n} hexagon ahead", "{n} hexagons ahead", hexagons)
    else:
        lead = plural("{n} hexagon behind", "{n} hexagons behind", -hexagons)
    if bonus > 0:
        return phrase("{lead}, a bonus up", lead=lead)
    return phrase("{lead}, a bonus down", lead=lead) if bonus else lead


def standing(puzzle: MovePuzzle) -> Step:
    game, moves = puzzle.game, puzzle.game.legal_moves()
    message = plural(
        "{player} is {lead}, and has {n} move. Tiles in hand: {hands}.",
        "{player} is {lead}, and has {n} moves. Tiles in hand: {hands}.",
        len(moves),
        player=player_title(puzzle.mover),
        lead=_lead(game, puzzle.mover),
        hands=listing(sentences(player_name(each), game.hand(each).total) for each in game.players),
    )
    cells = tuple(dict.fromkeys(move.at for move in moves))
    look = phrase(
        "For each move, count what you gain and what the best reply gains. "
        "Your moves are in {cells}.",
        cells=shaded_cells(cells),
    )
    return Step(f"{puzzle.kind}-count", message, look=look, sketch=Sketch(shaded=cells))


def tempting(puzzle: MovePuzzle, move: Tile, reply: Tile | None, verdict: str) -> Step:
    name = capitalised(pointing(move, phrase("the move in cell {n}", n=1)))
    if score := move_scores(puzzle.game)[move]:
        message = plural(
            "{move} scores {n} hexagon at once, but {verdict}.",
            "{move} scores {n} hexagons at once, but {verdict}.",
            score,
            move=name,
            verdict=verdict,
        )
    else:
        message = phrase("{move} looks natural, but {verdict}.", move=name, verdict=verdict)
    pale = (move, reply) if reply else (move,)
    sketch = Sketch(numbered=tuple(tile.at for tile in pale), pale=pale)
    technique = f"{puzzle.kind}-tempting"
    return Step(technique, message, cells=(move.at,), sketch=sketch, rules_out=(move,))


def answer(puzzle: MovePuzzle, good: Sequence[Tile], end: Game, trap_end: Game | None) -> Step:
    """Lay the first move of `end`, and say why it beats the first of `trap_end`.

    Both games are finished by best play. The idea comes after the tile, as it may name the move.
    """
    move, *line = end.laid
    other_line = trap_end.laid if trap_end else ()
    why = reason_for(end.start, move, next(iter(other_line), None), end.laid, other_line)
    reason = _way(puzzle.game, move, good, final_margin(end))
    cells = tuple(dict.fromkeys((move.at, *why.cells)))
    sketch = Sketch(cells[:1], numbered=cells[1:], hexagons=tuple(map(Outlined, why.hexagons)))
    hexagon = next(iter(why.hexagons), None)
    step = Step.laying(f"{puzzle.kind}-win", reason, move, cells, hexagon, sketch=sketch)
    message = sentences(step.message, with_idea(why), pointing(_going_on(line), ""))
    return replace(step, message=message, key=True)


def _way(game: Game, move: Tile, good: Sequence[Tile], ending: str) -> str:
    scores, blanks = move_scores(game), {"cell": shaded_cells([move.at]), "ending": ending}
    most = max(scores.values())
    if not most:
        return phrase(
            "No move scores now, so what counts is what each leaves for later. "
            "After the right tile in {cell}, with best play {ending}.",
            **blanks,
        )
    if scores[move] == most:
        return phrase("Score now, in {cell}: with best play {ending}.", **blanks)
    if all(scores[other] < most for other in good):
        return phrase(
            "Taking the most hexagons now is not the way. "
            "After the right tile in {cell}, with best play {ending}.",
            **blanks,
        )
    return phrase(
        "After the right tile in {cell}, with best play {ending}, and no move does better.",
        **blanks,
    )


def _going_on(line: Sequence[Tile]) -> str:
    if not line:
        return phrase("That ends the game.")
    *first, last = line
    if not first:
        return phrase("Best play goes on {move}.", move=last)
    return phrase(
        "Best play goes on {moves} and then {last}.", moves=joined(", ", first), last=last
    )


def unexplained(puzzle: MovePuzzle, move: Tile) -> Step:
    reason = phrase(
        "There was no time to work the reason out. Try a tile in {cell}.",
        cell=shaded_cells([move.at]),
    )
    return Step.laying(f"{puzzle.kind}-win", reason, move, sketch=Sketch(shaded=(move.at,)))
