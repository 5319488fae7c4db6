"""The `Solver` of duels.

The grade is the depth, in tiles, from which a search that only counts the score puts the winning
move above all others and keeps it there. It owes nothing to the engine's tuned estimates.
"""

from functools import partial
from random import Random
from typing import NamedTuple

from hexsolve.analysis.best import engine_for, played_out, valuation
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.value import Outcome, Value
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.rules import Game, Move
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import Tile
from hexsolve.game.wording import counted, listed
from hexsolve.kernel.play.engine import WIN, Engine, Option
from hexsolve.puzzles.kind import Problem, Sizes, Solution, Solutions, Stage, Step
from hexsolve.puzzles.kinds.duel import Duel
from hexsolve.puzzles.one_move import LAST_MOVES, WAYS, played_on
from hexsolve.support.budget import Budget
from hexsolve.support.chance import shuffled
from hexsolve.support.language import Say

TECHNIQUES = ("duel-count", "duel-tempting", "duel-win")

FEWEST_MOVES = 6
DEPTHS: dict[Difficulty, range] = {
    "easy": range(1, 3),
    "medium": range(3, 5),
    "hard": range(5, 7),
    "expert": range(7, 10),
}
"""No grade looks further, so that a long duel can be graded as quickly as a short one."""
USUAL_SIZES: dict[Difficulty, range] = {
    "easy": range(3, 6),
    "medium": range(4, 8),
    "hard": range(6, 10),
    "expert": range(8, 11),
}
LARGEST = 12
CLOSE_GAME = 2
"""A game in which the lead is more hexagons than this seldom turns on one move."""
PATIENCE = 1000


class Refutation(NamedTuple):
    """Why a move does not win. `reply` is None if no rival moves again."""

    outcome: Outcome
    reply: Tile | None
    message: str


def sizes(difficulty: Difficulty) -> Sizes:
    fewest = max(2, DEPTHS[difficulty].start)
    reason = (
        f"a {difficulty} duel needs at least {fewest} tiles left to look ahead through, "
        f"and with more than {LARGEST} the proofs make mining too slow"
    )
    return Sizes(range(fewest, LARGEST + 1), USUAL_SIZES[difficulty], reason, PATIENCE)


def attempt(rng: Random, difficulty: Difficulty, size: int) -> Duel | None:
    start = casual_position(rng, size + LAST_MOVES)
    if abs(Value.of(start, start.players[0]).hexagons) > CLOSE_GAME:
        return None
    for game in played_on(start, partial(_sensible, rng)):
        scores = move_scores(game)
        if len(scores) < FEWEST_MOVES:
            continue
        top = max(scores.values())
        allowed = [move for move in scores if difficulty == "easy" or scores[move] < top]
        if allowed and (move := _only_winner(game, allowed)):
            puzzle = Duel(game.position(game.to_move), solution=(move,))
            if grade(puzzle, (move,), Budget()) == difficulty:
                return puzzle
    return None


def _sensible(rng: Random, game: Game) -> list[Tile]:
    """The moves that look best at a glance."""
    return [option.tile for option in shuffled(rng, Engine(game, rng).options[:WAYS])]


def _only_winner(game: Game, allowed: list[Tile]) -> Tile | None:
    """The one move that wins, if there is just one and it is among `allowed`."""
    engine = Engine(game)
    found = None
    for option in sorted(engine.options, key=lambda option: option.tile in allowed):
        if engine.reaches([option], WIN):
            if found or option.tile not in allowed:
                return None
            found = option.tile
    return found


def solutions(puzzle: Duel, limit: int, budget: Budget) -> Solutions:
    engine = engine_for(puzzle.game)
    found: list[Solution] = []
    with engine.spending(budget):
        for option in engine.options:
            if engine.reaches([option], WIN):
                if len(found) == limit:
                    break
                found.append((option.tile,))
        else:
            return Solutions(tuple(found), True)
    return Solutions(tuple(found), False)


def grade(puzzle: Duel, solution: Solution, budget: Budget) -> Difficulty | None:
    """A move that alone scores most at once is easy to find, whatever it takes to trust it."""
    game = puzzle.game
    engine = engine_for(game)
    winner = engine.option(solution[0])
    scores = move_scores(game)
    if scores.pop(winner.tile) > max(scores.values(), default=-1):
        return "easy"
    with engine.spending(budget):
        for difficulty in reversed(DIFFICULTIES[1:]):
            # A search through all the tiles left is exact, so there the winner does stand out.
            depths = [depth for depth in DEPTHS[difficulty] if depth <= game.tiles_left.total]
            if not all(engine.stands_out(winner, depth - 1) for depth in depths):
                return difficulty
        return "easy"
    return None


def judge(puzzle: Duel, move: Tile, budget: Budget) -> Problem | None:
    """What is wrong with a legal move; None if it is proved to win."""
    engine = engine_for(puzzle.game)
    with engine.spending(budget):
        refutation = _refutation(engine, puzzle.game, engine.option(move))
        if refutation is None:
            return None
        replies = () if refutation.reply is None else (refutation.reply,)
        return Problem("refuted", refutation.message, move.at, replies)
    return Problem("unknown", "time ran out before the move was proved to win or not", move.at)


def refutations(puzzle: Duel, budget: Budget) -> dict[Tile, Refutation]:
    """The moves that do not win, as far as the budget reaches."""
    engine = engine_for(puzzle.game)
    found = {}
    with engine.spending(budget):
        for option in engine.options:
            if refutation := _refutation(engine, puzzle.game, option):
                found[option.tile] = refutation
    return found


def _refutation(engine: Engine, game: Game, option: Option) -> Refutation | None:
    line = played_out(engine, game, option)
    value, _, outcome = valuation(engine, option)
    if outcome == "win":
        return None
    verdict = f"it {'only draws' if outcome == 'draw' else 'loses'}"
    ending = f"{game.to_move} ends {value}"
    after = game.play(option.tile)
    if after.to_move in (None, game.to_move):
        return Refutation(outcome, None, f"{verdict}: even with no reply to fear, {ending}")
    reply = _tiles(line)[1]
    message = f"{verdict}: {after.to_move} replies {reply}, and with best play {ending}"
    return Refutation(outcome, reply, message)


def _tiles(line: tuple[Move, ...]) -> list[Tile]:
    return [move for move in line if isinstance(move, Tile)]


def explain(puzzle: Duel, solution: Solution, laid: Solution, budget: Budget) -> list[Step]:
    if laid:
        return []
    game, winner = puzzle.game, solution[0]
    assert game.to_move
    steps = [_count(game)]
    engine = engine_for(game)
    scores = move_scores(game)
    tempting = max(engine.options, key=lambda option: scores[option.tile])
    with engine.spending(budget):
        if refutation := _refutation(engine, game, tempting):
            score = scores[tempting.tile]
            lure = f"scores {counted(score, 'hexagon')} at once" if score else "looks natural"
            message = f"{tempting.tile} {lure}, but {refutation.message}."
            steps.append(Step("duel-tempting", message, None, (tempting.tile.at,)))
        option = engine.option(winner)
        rest = played_out(engine, game, option)[1:]
        play = f"Best play goes on {listed(rest, 'and then')}" if rest else "That ends the game"
        ending = f"{game.to_move} ends {Value.unpacked(option.low)}"
        message = f"Lay {winner}. {play}: {ending}."
        return [*steps, Step("duel-win", message, winner, (winner.at,))]
    return [*steps, Step("duel-win", f"Try {winner}.", winner)]


def _count(game: Game) -> Step:
    assert game.to_move
    hands = listed([f"{colour} {game.hand(colour).total}" for colour in game.players])
    message = (
        f"{game.to_move.title()} is {Value.of(game, game.to_move)}, and has "
        f"{counted(len(game.legal_moves()), 'move')}. Tiles in hand: {hands}."
    )
    return Step("duel-count", message)


def stages(puzzle: Duel, step: Step, tile: Tile, say: Say) -> list[Stage]:
    scores = move_scores(puzzle.game)
    cells = list(dict.fromkeys(move.at for move in scores))
    quiet = "hint.duel.patient" if any(scores.values()) else "hint.duel.quiet"
    reason = "hint.duel.scores" if 0 < scores[tile] == max(scores.values()) else quiet
    return [{"text": say("hint.duel"), "cells": cells}, {"text": say(reason), "cell": tile.at}]
