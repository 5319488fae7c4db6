"""Review fresh games between mixed levels, and replay every reason's claim with the plain rules.

Prints how often each idea explains the loser's worst moves, and how often it sides with the search:
of the mistakes where it tells the two moves apart, those in which it favours the better one.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

import click

from hexsolve.analysis.greedy import deal
from hexsolve.analysis.levels import LEVELS, engine_move
from hexsolve.analysis.review import review
from hexsolve.game.hexes import around
from hexsolve.game.ideas import Comparison
from hexsolve.game.primer import SHARES
from hexsolve.game.reasons import Reason
from hexsolve.game.rules import Game
from hexsolve.game.tactics import Trial
from hexsolve.game.tiles import Colour, Hexagon, Tile, is_solid
from hexsolve.support.chance import choose
from hexsolve.support.jobs import ordered_map

MIXED = LEVELS[1:-1]
WORST = 3

# The terms, by trying every legal move. None of this uses `game/tactics.py`.


def after(game: Game, colour: Colour, tile: Tile) -> Game:
    return game.position(colour).play(tile)


def threatened(game: Game, colour: Colour) -> set[Hexagon]:
    made = (game.board.completed_by(tile) for tile in game.legal_moves(colour))
    return {hexagon for each in made for hexagon in each if hexagon.colour == colour}


def blocks(game: Game, hexagon: Hexagon) -> Iterator[Tile]:
    near = around(hexagon.cells)
    for rival in game.rivals(hexagon.colour):
        for tile in (tile for tile in game.legal_moves(rival) if tile.at in near):
            if hexagon not in threatened(after(game, rival, tile), hexagon.colour):
                yield tile


def is_safe(game: Game, hexagon: Hexagon) -> bool:
    return hexagon in threatened(game, hexagon.colour) and not any(blocks(game, hexagon))


def is_held(game: Game, hexagon: Hexagon) -> bool:
    return hexagon in game.board.hexagons or is_safe(game, hexagon)


def spots(game: Game, hexagon: Hexagon) -> list[Tile]:
    colour = hexagon.colour
    tiles = [tile for tile in game.legal_moves(colour) if tile.at in hexagon.cells]
    return [tile for tile in tiles if is_safe(after(game, colour, tile), hexagon)]


class Claims:
    """Whether what each idea says holds of two moves in `game`."""

    def __init__(self, game: Game, why: Reason) -> None:
        self.game, self.why, self.mover = game, why, game.to_move
        self.good, self.bad = game.play(why.better[0]), game.play(why.played[0])

    def scored(self, position: Game) -> set[Hexagon]:
        made = set(position.board.hexagons) - set(self.game.board.hexagons)
        return {hexagon for hexagon in made if hexagon.colour == self.mover}

    def built(self, position: Game) -> set[Hexagon]:
        return threatened(position, self.mover) - threatened(self.game, self.mover)

    def secured(self, position: Game) -> set[Hexagon]:
        return {hexagon for hexagon in self.built(position) if is_safe(position, hexagon)}

    def gains(self, position: Game) -> set[Hexagon]:
        return self.scored(position) | self.secured(position)

    def blocked(self, position: Game) -> set[Hexagon]:
        return {
            hexagon
            for rival in self.game.rivals(self.mover)
            for hexagon in threatened(self.game, rival) - threatened(position, rival)
            if hexagon not in position.board.hexagons
        }

    def safe_hexagon(self, *hexagons: Hexagon) -> bool:
        if "not safe" not in self.why.message:
            return self.secured(self.good) == {*hexagons} and len(hexagons) > len(
                self.secured(self.bad)
            )
        blockable = self.why.cells[0] in [tile.at for tile in blocks(self.bad, hexagons[0])]
        all_safe = self.built(self.good) == self.secured(self.good)
        return hexagons[0] in self.built(self.bad) and blockable and all_safe

    def _only_after_the_mistake(self, hexagon: Hexagon) -> bool:
        cells = [tile.at for tile in spots(self.bad, hexagon)]
        made_for_them = hexagon in threatened(self.good, hexagon.colour)
        return self.why.cells[0] in cells and not spots(self.good, hexagon) and not made_for_them

    def gift(self, hexagon: Hexagon) -> bool:
        return self._only_after_the_mistake(hexagon) and not spots(self.game, hexagon)

    def spoil(self, hexagon: Hexagon) -> bool:
        return self._only_after_the_mistake(hexagon) and bool(spots(self.game, hexagon))

    def block(self, hexagon: Hexagon) -> bool:
        return hexagon in self.blocked(self.good) & threatened(self.bad, hexagon.colour)

    def block_and_build(self, blocked: Hexagon, own: Hexagon) -> bool:
        both = blocked in self.blocked(self.good) and own in self.gains(self.good)
        return both and not (self.blocked(self.bad) and self.gains(self.bad))

    def take_it(self, *hexagons: Hexagon) -> bool:
        if "before it is blocked" in self.why.message:
            return hexagons[0] in self.scored(self.good) and not is_held(self.bad, hexagons[0])
        waiting = threatened(self.game, self.mover) == {*hexagons}
        enough = len(hexagons) >= self.game.hand(self.mover).total
        return waiting and enough and bool(self.scored(self.good)) and not self.scored(self.bad)

    def wait(self, cashed: Hexagon, *others: Hexagon) -> bool:
        if others[0].colour == self.mover:
            urgent = self.safe_hexagon(*others)
        else:
            urgent = self.block(*others) or self.spoil(*others)
        return cashed in self.scored(self.bad) and is_safe(self.good, cashed) and urgent

    def solid(self, *hexagons: Hexagon) -> bool:
        good, bad = self.gains(self.good), self.gains(self.bad)
        if is_solid(self.why.better[0].face):
            return good == {*hexagons} and len(good) > max(1, len(bad))
        return is_solid(self.why.played[0].face) and bad == {*hexagons} and len(bad) < 2

    def pattern(self, hexagon: Hexagon) -> bool:
        own = hexagon.colour == self.mover
        position = self.bad if own else self.good
        faces = position.board.fits(self.why.cells[0])
        lacking = faces and not any(map(position.hand(hexagon.colour).holds, faces))
        kept = self.scored(self.good) | threatened(self.good, self.mover)
        still_empty = self.why.cells[0] not in position.board
        return still_empty and bool(lacking) and (hexagon in kept if own else self.block(hexagon))

    def initiative(self, hexagon: Hexagon) -> bool:
        kept, lost = self.game.play_all(self.why.better[:-1]), self.game.play_all(self.why.played)
        no_spot = not any(spots(lost, each) for each in lost.board.started(self.mover))
        turns = kept.to_move == lost.to_move == self.mover
        return turns and self.why.better[-1] in spots(kept, hexagon) and no_spot

    def hold(self) -> bool:
        why = self.why
        good_end, bad_end = self.game.play_all(why.better), self.game.play_all(why.played)
        if why.idea is not None:
            return getattr(self, why.idea.replace("-", "_"))(*why.hexagons)
        if "bonus" in why.message:
            return any(good_end.board.bonus(c) != bad_end.board.bonus(c) for c in self.game.players)
        for hexagon in why.hexagons:
            has, lacks = (
                (good_end, bad_end) if hexagon.colour == self.mover else (bad_end, good_end)
            )
            if not is_held(has, hexagon) or hexagon in lacks.board.hexagons:
                return False
        return True


def mixed_game(seed: str, players: int = 2) -> Game:
    rng = Random(seed)
    game = deal(rng, players)
    levels = {colour: choose(rng, MIXED) for colour in game.players}
    while game.to_move:
        game = game.play(engine_move(game, levels[game.to_move], rng))
    return game


def _ideas(game: Game, good: Sequence[Tile], bad: Sequence[Tile]) -> set[str]:
    comparison = Comparison(Trial(game, good), Trial(game, bad), "", "")
    return {contrast.idea for contrast in comparison.contrasts()}


def audited(players: int, seed: str) -> Counter[tuple[str, str | None]]:
    """The counts of one game, by column and idea."""
    game = mixed_game(seed, players)
    result, counts = review(game), Counter[tuple[str, str | None]]()
    for move in (move for move in result.moves if move.why):
        position, why = game.at(move.number - 1), move.why
        starts = (why.played[0], why.better[0]) == (move.tile, move.mistake.better[0])
        if not (starts and Claims(position, why).hold()):
            raise SystemExit(f"game {seed!r}, move {move.number}: the rules refute {why}")
        counts["all", why.idea] += 1
        counts.update(("for", idea) for idea in _ideas(position, why.better, why.played))
        counts.update(("against", idea) for idea in _ideas(position, why.played, why.better))
    for colour, numbers in result.worst.items():
        if colour not in game.winners():
            ideas = [result.moves[number - 1].why.idea for number in numbers[:WORST]]
            counts.update(("worst", idea) for idea in ideas[:1])
            counts.update(("three worst", idea) for idea in ideas)
    return counts


@click.command(help=__doc__)
@click.option("--games", default=100)
@click.option("--players", type=click.IntRange(2, 3), default=2)
@click.option("--seed", default="audit")
@click.option("--jobs", default=2)
def main(games: int, players: int, seed: str, jobs: int) -> None:
    seeds = [f"{seed} {number}" for number in range(games)]
    counts = sum(ordered_map(partial(audited, players), seeds, jobs), Counter())
    columns = ("worst", "three worst", "all")
    totals = {c: sum(n for (column, _), n in counts.items() if column == c) for c in columns}
    click.echo(f"The rules bear out all {totals['all']} reasons of {games} games.")
    click.echo(f"{'':16}" + "".join(f"{c:>13}" for c in (*columns, "sides")))
    for idea in (*SHARES, None):
        shares = [counts[column, idea] / max(totals[column], 1) for column in columns]
        if applies := counts["for", idea] + counts["against", idea]:
            shares.append(counts["for", idea] / applies)
        click.echo(f"{idea or 'no idea':16}" + "".join(f"{share:13.1%}" for share in shares))
    click.echo(f"{'moves':16}" + "".join(f"{totals[column]:13}" for column in columns))


if __name__ == "__main__":
    main()
