"""The rating of a player who follows only the primer's rules, and looks no move ahead."""

from random import Random

from hexsolve.analysis.levels import engine_move
from hexsolve.game.rules import Game
from hexsolve.game.tactics import Trial
from hexsolve.game.tiles import Tile
from hexsolve.support.chance import choose
from scripts.bench.measure import Table
from scripts.train.match import elo, mean_and_error, opening

RIVALS = ("casual", "medium")
OPENINGS = 50


def _merit(trial: Trial) -> tuple[float, ...]:
    """The checklist of docs/guide/how-to-win.md, and then its ways to break a tie."""
    before = trial.before.own
    waiting = len({completions[0].at for completions in before.threats.values()})
    if waiting >= trial.game.hand(trial.mover).total:
        return len(trial.scored), len(trial.own.safe), len(trial.blocked)
    lost = before.threats.keys() - trial.own.threats.keys() - trial.scored
    gained = len(trial.secured) + len(trial.blocked) + len(trial.scored - before.safe) - len(lost)
    wastes_solid = trial.lays_solid and len(trial.secured | trial.scored) < 2
    points = gained - len(trial.rival_spots) - wastes_solid
    return points, len(trial.scored), -len(trial.built - trial.secured)


def primer_move(game: Game, rng: Random) -> Tile:
    before = Trial(game, ())
    merits = {tile: _merit(Trial(game, [tile], before)) for tile in game.legal_moves()}
    best = max(merits.values())
    return choose(rng, [tile for tile, merit in merits.items() if merit == best])


def _points(level: str, number: int) -> float:
    """One opening, played from both seats."""
    rng, points = Random(f"primer {level} {number}"), 0.0
    start = opening(rng)
    for colour in start.players:
        game = start
        while not game.over:
            own = game.to_move == colour
            game = game.play(primer_move(game, rng) if own else engine_move(game, level, rng))
        points += (colour in game.winners()) / len(game.winners())
    return points / 2


def run(quick: bool) -> list[Table]:
    openings, rows = 2 if quick else OPENINGS, []
    for level in RIVALS:
        share, error = mean_and_error([_points(level, number) for number in range(openings)])
        rows.append([level, f"{share:.0%} ± {error:.0%}", f"{elo(share):+.0f}"])
    method = f"{2 * openings} games against each level, each opening played from both seats."
    return [Table("The primer as a player", method, ["against", "score", "Elo"], rows)]
