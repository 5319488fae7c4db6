"""Hold the best results to exhaustive search, and count how often the default effort settles them.

python -m scripts.audit.best_results [ENDGAMES]
"""

import time
from collections import Counter
from collections.abc import Iterator
from random import Random

import click

from hexsolve.analysis.best_result import RESULTS, best_results
from hexsolve.analysis.greedy import casual_position
from hexsolve.analysis.levels import engine_move
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour
from hexsolve.kernel.play.position import SearchPosition
from hexsolve.support.budget import Budget
from scripts.train.match import opening


def exhaustive(game: Game) -> dict[Colour, str]:
    """From the end of every legal continuation. No code is shared with the searches under audit."""
    table, seen, ends = SearchPosition(game, Budget()), set(), set()

    def visit() -> None:
        if table.mover < 0:
            ends.add(tuple(table.score(seat) for seat in range(table.seats)))
        elif (key := table.position_key()) not in seen:
            seen.add(key)
            for move in table.moves():
                table.advance(move)
                visit()
                table.retreat()

    def result(scores: tuple[int, ...], seat: int) -> int:
        return 0 if scores[seat] < max(scores) else 1 if scores.count(max(scores)) > 1 else 2

    visit()
    return {
        colour: RESULTS[max(result(scores, seat) for scores in ends)]
        for seat, colour in enumerate(game.players)
    }


def close_endgame(number: int, most_tiles: int = 4) -> Game:
    """Two or three players, either scoring, and few hexagons between the first two."""
    rng = Random(f"best result {number}")
    while True:
        game = casual_position(rng, 1 + number // 4 % most_tiles, 2 + number % 2)
        first, second, *_ = sorted((game.board.count(c) for c in game.players), reverse=True)
        if first - second <= 1 + number % 3:
            return game.with_scoring("points" if number // 2 % 2 else None)


def strong_play(games: int) -> Iterator[Game]:
    for number in range(games):
        rng = Random(f"strong play {number}")
        game = opening(rng, 2 + number % 2)
        while not game.over:
            yield game
            game = game.play(engine_move(game, "hard", rng))


@click.command(help=__doc__)
@click.argument("endgames", default=500)
@click.option("--games", default=40, help="Of strong play, whose every position is tried.")
def main(endgames: int, games: int) -> None:
    counts = Counter[str]()
    for number in range(endgames):
        game = close_endgame(number)
        found = {colour: each.result for colour, each in best_results(game).items()}
        if found != (expected := exhaustive(game)):
            raise SystemExit(f"{found}, not {expected}, in {game.to_json()}")
        counts.update(found.values())
    click.echo(f"{endgames} endgames equal exhaustive search: {dict(counts)}")
    settled, seconds = [], []
    for game in strong_play(games):
        start = time.process_time()
        settled.append(all(each.result != "unknown" for each in best_results(game).values()))
        seconds.append(time.process_time() - start)
    click.echo(
        f"settled in {sum(settled)} of {len(settled)} positions of strong play, in "
        f"{sum(seconds) / len(seconds):.3f} s on average and {max(seconds):.2f} s at worst"
    )


if __name__ == "__main__":
    main()
