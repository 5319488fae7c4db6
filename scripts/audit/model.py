"""Let the model and the searches each answer many odd questions alone, and compare.

The puzzles have no solution, one or several; their trays may be empty or hold several solids of one
colour, and their tables may lie in pieces. The games come from random play out of odd boxes, with
hands that no deal would give. Besides the answers, the exported formulas are solved.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

import click
from tqdm import tqdm

from hexsolve import solve
from hexsolve.analysis.confirmation import confirm_max, find_ceiling, find_threats, max_by_model
from hexsolve.analysis.max_hexagons import max_hexagons
from hexsolve.game.board import Board
from hexsolve.game.dealing import dealt
from hexsolve.game.goals import Goal
from hexsolve.game.hexes import corner_at
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.rules import Game
from hexsolve.game.tiles import COLOURS, FACES, KINDS, Hexagon, Supply, Tile, is_solid
from hexsolve.model.ceiling import ceiling_model
from hexsolve.model.methods import AUTO, SAT, SEARCH
from hexsolve.model.moves import blocks_model
from hexsolve.model.play import max_model
from hexsolve.puzzles.confirmation import layout_of
from hexsolve.puzzles.kinds.block import Block
from hexsolve.puzzles.kinds.complete import Complete
from hexsolve.puzzles.kinds.fill import Fill
from hexsolve.support.budget import Budget
from hexsolve.support.errors import SolverFault

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from positions import odd_position

LIMIT = 12
"""The most solutions of one puzzle that are compared."""
EXPORTED_SHARE = 0.2
SECONDS = 600


def agree(what: str, *answers: object) -> None:
    if any(answer != answers[0] for answer in answers):
        raise SolverFault(f"{what}: {' against '.join(map(str, answers))}")


def random_table(rng: Random, tiles: int) -> Board:
    """Matching tiles in one piece, more or less huddled together."""
    board, huddle = Board([Tile((0, 0), rng.choice(FACES))]), rng.randint(1, 6)
    while len(board) < tiles:
        options = [Tile(cell, face) for cell in board.frontier for face in board.fits(cell)]
        options = [tile for tile in options if not is_solid(tile.face) or rng.random() < 0.3]
        tile = min(rng.choices(options, k=huddle), key=lambda t: board.needs(t.at).count("."))
        board = board.with_tile(tile)
    return board


def random_tray(rng: Random, tiles: int) -> Supply:
    weights = rng.choice([(5, 5, 1, 1, 1), (1, 0, 0, 0, 0), (2, 2, 3, 0, 0), (4, 4, 0, 0, 1)])
    return Supply(**Counter(rng.choices(KINDS, weights, k=tiles)))


def odd_game(rng: Random, left: int) -> Game:
    if rng.random() < 0.6:
        return odd_position(rng.random(), rng.randint(1, 40), left)
    players = tuple(rng.sample(COLOURS, rng.choice([2, 3])))
    size = left + rng.choice([0, 0, 2, 5, 12, 25])
    solids = [int(rng.random() < 0.5 and size > 2) for _ in COLOURS]
    multicolour = size - sum(solids[COLOURS.index(colour)] for colour in players)
    rwb = rng.choice([0, multicolour, rng.randint(0, multicolour)])
    box = Supply(rwb, multicolour - rwb, *solids)
    game = Game(players, dealt(players, box, rng), box=box)
    while game.tiles_left.total > left and not game.over:
        game = game.play(rng.choice(game.legal_moves()))
    return game.position() if game.tiles_left.total <= left else odd_game(rng, left)


def compare_puzzle(rng: Random, puzzle: Puzzle) -> str:
    searched, modelled = (
        solve(puzzle, limit=LIMIT, solver=name, time_limit=SECONDS) for name in ("auto", "sat")
    )
    agree("confirmed", searched.confirmed, True)
    agree("solutions", *[(len(s.solutions), s.exhausted) for s in (searched, modelled)])
    if searched.exhausted:
        agree("solutions", set(searched.solutions), set(modelled.solutions))
        if rng.random() < EXPORTED_SHARE:
            agree("exported", set(searched.solutions), set(layout_of(puzzle).solutions()))
    return ("no solution", "one solution", "several")[min(len(searched.solutions), 2)]


def complete(rng: Random) -> str:
    tiles = random_table(rng, rng.randint(1, 10)).tiles
    if rng.random() < 0.25:
        tiles = tuple(rng.sample(tiles, max(1, len(tiles) - rng.randint(1, 3))))
    tray = random_tray(rng, rng.choice([0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5]))
    colour = rng.choice([None, None, *COLOURS])
    puzzle = Complete(Board(tiles), tray, Goal(colour, 0))
    while solve(puzzle, limit=1, solver="search", time_limit=SECONDS).solutions:
        puzzle = replace(puzzle, goal=Goal(colour, puzzle.goal.hexagons + 1))
    goal = max(0, puzzle.goal.hexagons - rng.choice([0, 1, 1, 1]))
    return compare_puzzle(rng, replace(puzzle, goal=Goal(colour, goal)))


def fill(rng: Random) -> str:
    whole = random_table(rng, rng.randint(2, 16))
    hidden = dict(rng.sample(whole.tiles, rng.randint(1, min(9, len(whole)))))
    marks = [hexagon for hexagon in whole.hexagons if rng.random() < 0.6]
    corners = [corner_at(cell, k) for cell in hidden for k in range(6)]
    inside = [corner for corner in corners if all(cell in whole for cell in corner)]
    if inside and rng.random() < 0.2:
        marks.append(Hexagon(rng.choice(COLOURS), rng.choice(inside)))
    tray = Supply.of(hidden.values()) if rng.random() < 0.8 else random_tray(rng, len(hidden))
    board = Board(tile for tile in whole.tiles if tile.at not in hidden)
    return compare_puzzle(rng, Fill(board, tuple(hidden), tray, tuple(marks)))


def threatened_game(rng: Random) -> Game:
    while True:
        game = odd_game(rng, rng.choice([2, 3, 5, 8, 20]))
        if find_threats(game, SEARCH, Budget())[0]:
            return game


def block(rng: Random) -> str:
    game = threatened_game(rng)
    threat = rng.choice(find_threats(game, SEARCH, Budget())[0])
    return compare_puzzle(rng, Block(game.position(game.to_move), threat.hexagon))


def threats(rng: Random) -> str:
    game = threatened_game(rng) if rng.random() < 0.7 else odd_game(rng, rng.randint(0, 30))
    found, confirmed = find_threats(game, AUTO, Budget())
    agree("threats", (found, confirmed), (find_threats(game, SAT, Budget())[0], True))
    blocks = {(move,) for threat in found for move in threat.blocks}
    agree("exported", blocks, set(blocks_model(game).solutions()))
    return ("no threat", "one threat", "several")[min(len(found), 2)]


def ceiling(rng: Random) -> str:
    game = odd_game(rng, rng.choice([rng.randint(0, 8), rng.randint(9, 60)]))
    colour = rng.choice(game.players)
    searched, modelled = (find_ceiling(game, colour, m, Budget()) for m in (AUTO, SAT))
    agree("the bound", searched.high, modelled.high)
    agree("confirmed", searched.confirmed, searched.low == searched.high)
    for hexagons in (searched.low, searched.high + 1) if searched.confirmed else ():
        found = ceiling_model(game.board, colour, game.tiles_left, hexagons).solve()
        agree(f"exported for {hexagons}", found is not None, hexagons == searched.low)
    return "exact" if searched.low == searched.high == modelled.low else "a range"


def maximum(rng: Random) -> str:
    game = odd_game(rng, rng.choice([0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5]))
    colour = rng.choice(game.players)
    searched = max_hexagons(game, colour, Budget())
    most, _ = max_by_model(game, [colour], SAT, Budget())[colour]
    agree("max hexagons", searched.low, searched.high, most)
    if rng.random() < EXPORTED_SHARE:
        agree("confirmed", confirm_max(game, {colour: searched}, AUTO, Budget()), {colour})
        for hexagons in (most, most + 1):
            found = max_model(game, colour, hexagons).solve()
            agree(f"exported for {hexagons}", found is not None, hexagons == most)
    below = most < find_ceiling(game, colour, SEARCH, Budget()).high
    return "below the ceiling" if below else "at the ceiling"


Question = Callable[[Random], str]
QUESTIONS: list[Question] = [
    *[complete] * 4,
    *[fill] * 4,
    *[block] * 3,
    *[threats] * 3,
    *[ceiling] * 5,
    maximum,
]


@click.command(help=__doc__)
@click.option("--count", type=click.IntRange(1), default=10_000, show_default=True)
@click.option("--start", type=click.IntRange(0), default=0, help="The first case's number.")
def main(count: int, start: int) -> None:
    outcomes: Counter[tuple[str, str]] = Counter()
    failed = 0
    for number in tqdm(range(start, start + count), disable=None):
        question = QUESTIONS[number % len(QUESTIONS)]
        try:
            outcomes[question.__name__, question(Random(number))] += 1
        except SolverFault as fault:
            click.echo(f"case {number}, {question.__name__}: {fault}")
            failed += 1
    for (name, outcome), cases in sorted(outcomes.items()):
        click.echo(f"{name}, {outcome}: {cases}")
    click.echo(f"{count} cases, {failed} disagreements")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
