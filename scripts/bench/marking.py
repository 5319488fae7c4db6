"""How long a teacher waits for a class's marks."""

import resource
import statistics
import subprocess
import tempfile
from pathlib import Path
from random import Random

from hexsolve import Pack, save
from hexsolve.game.answers import Answer, Answers
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import turned
from hexsolve.puzzles.kind import GENERATED_KINDS, view_of
from hexsolve.puzzles.loading import load_pack
from scripts.bench.measure import HEXSOLVE, Table, duration

PUPILS = 30
PUZZLES = 24
WRONG_SHARE = 0.4


def spread(kind: str, count: int) -> list[Puzzle]:
    puzzles = load_pack(kind).puzzles
    return [puzzles[place * len(puzzles) // count] for place in range(count)]


def answer(rng: Random, puzzle: Puzzle) -> Answer:
    """The solution; or else any legal move, or the solution with one tile turned."""
    tiles = list(puzzle.solution or ())
    if rng.random() < WRONG_SHARE:
        game, place = view_of(puzzle).game, rng.randrange(len(tiles))
        slip = tiles[place]._replace(face=turned(tiles[place].face))
        tiles[place] = rng.choice(game.legal_moves()) if game else slip
    return Answer(puzzle.id, tuple(tiles))


def cpu_seconds(*words: object) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([*HEXSOLVE, *map(str, words)], capture_output=True, text=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def run(quick: bool) -> list[Table]:
    repeats, rng, rows = 1 if quick else 3, Random(1), []
    cases = {"six of each generated kind": GENERATED_KINDS} | {k: (k,) for k in GENERATED_KINDS}
    for label, kinds in cases.items():
        pack = Pack(tuple(each for kind in kinds for each in spread(kind, PUZZLES // len(kinds))))
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            save(pack, folder / "pack.json")
            for pupil in range(PUPILS):
                save(Answers(tuple(answer(rng, each) for each in pack)), folder / f"p{pupil}.json")
            words = (
                "verify",
                folder / "pack.json",
                folder,
                "--csv",
                folder / "marks.csv",
                "--force",
            )
            seconds = statistics.median(cpu_seconds(*words) for _ in range(repeats))
        rows.append([label, duration(seconds)])
    method = (
        f"`hexsolve verify PACK FOLDER --csv` for {PUPILS} pupils on {PUZZLES} puzzles, taken "
        f"evenly from the shipped packs. About {WRONG_SHARE:.0%} of the answers have a turned tile "
        f"or are a random legal move. CPU time of the whole process, the median of {repeats} runs."
    )
    return [Table("Marking a class", method, ["puzzles", "time"], rows)]
