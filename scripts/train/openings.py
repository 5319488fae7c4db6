"""What moving first is worth, and how the first replies rank, from self-play. Needs NumPy.

    python -m scripts.train.openings [--games N] [--picture docs/images/opening.svg]

Every game has a fresh deal. So that games differ, the players misjudge their early moves a little.
"""

from pathlib import Path
from random import Random

import click

from hexsolve import render
from hexsolve.analysis.greedy import deal
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Tile
from hexsolve.kernel.play.values import INFINITE
from scripts.train.match import mean_and_error
from scripts.train.self_play import WHOLE, SelfPlay

FIRST = Tile((0, 0), "RRWWBB")
"""Any first tile is this one, turned or mirrored."""
DEPTH = 4
BLURRED_TILES = 14
BLUR = 0.2
"""Hexagons."""


def played_out(start: Game, rng: Random) -> SelfPlay:
    game = SelfPlay(start, DEPTH if len(start.players) == 2 else DEPTH - 1)
    table = game.table

    def blurred(move: int) -> float:
        if table.seats == 2:
            worth = game.estimator.estimate(move, DEPTH - 1, -INFINITE, INFINITE)
        else:
            worth = game.selfish.after(move, DEPTH - 2)
        return worth / WHOLE + BLUR * (rng.random() - rng.random())

    while table.mover >= 0:
        early = len(start.board) + table.ply < BLURRED_TILES
        table.advance(max(table.moves(), key=blurred) if early else game.search()[0])
    return game


def results(colours: list[str], moves: list[Tile], games: int) -> list[tuple[str, str, float]]:
    """By seat: the share of the wins and the lead, with their errors; and the bare share."""
    wins, leads = [], []
    for number in range(games):
        rng = Random(f"openings {moves} {number}")
        game = played_out(deal(rng, colours).play_all(moves), rng)
        made = [int(score) for score in game.scores()]
        wins.append(game.wins())
        leads.append([own - max(made[:i] + made[i + 1 :]) for i, own in enumerate(made)])
    found = []
    for seat in range(len(colours)):
        share, error = mean_and_error([float(row[seat]) for row in wins])
        lead = "{:+.1f} ± {:.1f}".format(*mean_and_error([row[seat] for row in leads]))
        found.append((f"{share:.0%} ± {error:.0%}", lead, share))
    return found


@click.command(help=__doc__)
@click.option("--games", default=200, help="For each reply. The seats get three times as many.")
@click.option("--picture", type=Path, help="Also draw the best reply.")
def main(games: int, picture: Path | None) -> None:
    click.echo("| players | seat | wins | lead |\n| --- | --- | --- | --- |")
    for colours in (["red", "blue"], ["red", "white", "blue"]):
        for seat, (wins, lead, _) in enumerate(results(colours, [], 3 * games), 1):
            click.echo(f"| {len(colours)} | {seat} | {wins} | {lead} |")
    replies = Game.new("red", "blue").play(FIRST).legal_moves()
    found = {reply: results(["red", "blue"], [FIRST, reply], games)[1] for reply in replies}
    click.echo(f"\n| blue's reply to {FIRST} | wins | lead |\n| --- | --- | --- |")
    replies.sort(key=lambda reply: -found[reply][2])
    for reply in replies:
        click.echo(f"| {reply} | {found[reply][0]} | {found[reply][1]} |")
    if picture:
        render(Game.new("red", "blue").play_all([FIRST, replies[0]]), picture)


if __name__ == "__main__":
    main()
