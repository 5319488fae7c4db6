"""Default packs of fill, block and duel puzzles: how fast they come, and what they are like."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from statistics import mean, median

from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import DIFFICULTIES, Puzzle
from hexsolve.game.symmetry import SYMMETRIES
from hexsolve.game.tiles import Face
from hexsolve.puzzles.generate import generate
from hexsolve.puzzles.kind import view_of
from hexsolve.puzzles.kinds.fill.layouts import symmetries
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.outlines import Outline, centred
from hexsolve.puzzles.solve import solve
from scripts.bench.measure import EARLIER, HEXSOLVE, Table, duration, rounded, run_process, share

SEEDS = (2024, 2025, 2026)
PACKS = {"block": 40, "duel": 24}
FILLS = 120
OUTLINES_AMONG = 20
_MOTIONS = [motion for motion in SYMMETRIES if motion.letters == "RWB"]


def run(quick: bool) -> list[Table]:
    speed, looks = [], []
    for kind, full in PACKS.items():
        count, seeds = (4, SEEDS[:1]) if quick else (full, SEEDS)
        commands = [
            f"generate --kind {kind} --count {count} --seed {seed}".split() for seed in seeds
        ]
        ours = [run_process(*HEXSOLVE, *words) for words in commands]
        seconds = mean(each.seconds for each in ours)
        row = [f"{count} {kind}", duration(seconds), rounded(count / seconds)]
        if EARLIER:
            runs = (run_process(EARLIER, "-I", "-m", "hexsolve", *words) for words in commands)
            earlier = mean(each.seconds for each in runs)
            row += [duration(earlier), rounded(earlier / seconds)]
        speed.append(row)
        looks.append(_looks(kind, [load_pack(json.loads(each.output)).puzzles for each in ours]))
    return [
        Table(
            "A default pack of block puzzles or duels",
            f"Whole commands by the wall clock, start-up included; the mean of {len(SEEDS)} seeds.",
            ["pack", "time", "puzzles a second", "earlier release", "times as fast"][
                : len(speed[0])
            ],
            speed,
        ),
        Table(
            "What those packs are like",
            "Two tables are compared under every shift, turn, mirror and renaming of colours. A "
            "solution's place is among the legal moves in the order of their cells, from 0 to 1.",
            [
                "kind",
                "fewest moves",
                "most of a table shared",
                "solution's mean place",
                "its commonest cell",
            ],
            looks,
        ),
        _fills(8 if quick else FILLS),
    ]


def _looks(kind: str, packs: Sequence[Sequence[Puzzle]]) -> list[object]:
    puzzles = [puzzle for pack in packs for puzzle in pack]
    moves = [game.legal_moves() for puzzle in puzzles if (game := view_of(puzzle).game)]
    answers = [tile for puzzle in puzzles for tile in puzzle.solution or ()]
    places = [each.index(tile) / (len(each) - 1) for each, tile in zip(moves, answers, strict=True)]
    commonest = max(Counter(tile.at for tile in answers).values())
    shared = max(_most_shared([puzzle.board for puzzle in pack]) for pack in packs)
    return [
        kind,
        min(map(len, moves)),
        f"{shared:.0%}",
        rounded(mean(places)),
        f"{commonest} of {len(answers)}",
    ]


def _most_shared(boards: Sequence[Board]) -> float:
    """The most tiles that two boards have in common, as a share of the larger."""
    images = {board: [symmetry.board(board) for symmetry in SYMMETRIES] for board in boards}
    most = 0.0
    for one, other in combinations(boards, 2):
        cells: dict[Face, list[Cell]] = {}
        for cell, face in one.items():
            cells.setdefault(face, []).append(cell)
        for image in images[other]:
            shifts = Counter(
                (q - a, r - b) for (q, r), f in image.items() for a, b in cells.get(f, ())
            )
            most = max(most, max(shifts.values(), default=0) / max(len(one), len(other)))
    return most


def _fills(count: int) -> Table:
    puzzles, rows = list(generate("fill", count=count, seed=SEEDS[0], solver="search")), []
    for grade in DIFFICULTIES:
        pack = [puzzle for puzzle in puzzles if puzzle.difficulty == grade]
        outlines = [centred([*puzzle.board, *(view_of(puzzle).outline or ())]) for puzzle in pack]
        explanations = [solve(puzzle, explain=True, solver="search").steps or () for puzzle in pack]
        steps = [sum(1 + len(step.what_if) for step in each) for each in explanations]
        first = outlines[:OUTLINES_AMONG]
        rows.append(
            [
                grade,
                share([bool(symmetries(outline)) for outline in outlines]),
                f"{len(set(map(_shape, first)))} in {len(first)}",
                f"{median(steps):.0f} / {max(steps)}",
                max(len(step.what_if) for each in explanations for step in each),
            ]
        )
    return Table(
        f"A default pack of {count} fill puzzles",
        "Outlines that are turned or mirrored images count as one. Steps include nested ones.",
        ["grade", "symmetric", "different outlines", "steps, median / most", "longest trial"],
        rows,
    )


def _shape(outline: Outline) -> Outline:
    images = [sorted(map(motion.cell, outline)) for motion in _MOTIONS]
    return min(tuple((q - cells[0][0], r - cells[0][1]) for q, r in cells) for cells in images)
