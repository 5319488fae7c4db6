"""The data of puzzle pages, answers with the checker's verdicts, and hand-in codes."""

import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any

from hexsolve import check, render, solve
from hexsolve.draw.web.assembly import tiles_data
from hexsolve.draw.web.puzzle.page import JUDGED_KINDS
from hexsolve.formats.codes import to_code
from hexsolve.game.answers import Answer, Answers, pack_key
from hexsolve.game.puzzles import Pack, Puzzle
from hexsolve.game.tiles import FACES_OF, Json, Tile
from hexsolve.puzzles.kind import kind_named, view_of
from hexsolve.puzzles.loading import load_pack
from hexsolve.support.chance import choose

DATA = Path(__file__).parents[2] / "tests" / "data"
FIRST_RELEASE = json.loads((DATA / "frozen" / "puzzle-page-1.json").read_bytes())
TRIALS = 40


def every_kind() -> Pack:
    """Return the first release's frozen pack, then a best move and a goal by colours."""
    frozen = load_pack(FIRST_RELEASE["pack"])
    duel: Any = frozen.find("s14")
    best = kind_named("best").from_game(duel.game.with_scoring("points"), duel.solution[0])
    line = (DATA / "colour_goals.jsonl").read_text(encoding="utf-8").splitlines()[0]
    [colours] = load_pack(json.loads(line)["puzzle"])
    colours = replace(colours, solution=solve(colours).solutions[0])
    return Pack((*frozen, replace(best, id="best"), colours), "Every kind")


def page_data(pack: Pack, **options: Any) -> Json:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        render(pack, path, **options)
        [data] = re.findall('id="data">(.*?)</script>', path.read_text(encoding="utf-8"))
    return dict(json.loads(data))


def near_misses(puzzle: Puzzle, rng: Random) -> Iterator[list[Tile]]:
    """Yield the solution, and then answers that differ from it in one tile."""
    solution = list(puzzle.solution or ())
    yield solution
    for _ in range(TRIALS):
        old = choose(rng, solution)
        kept = [tile for tile in solution if tile != old]
        board = puzzle.board.with_tiles(kept)
        cells = [old.at, *board.frontier, (40, 40)]
        if view_of(puzzle).outline is not None:
            cells = [old.at, choose(rng, cells)]
        tiles = [Tile(at, face) for at in cells for face in FACES_OF[old.kind]]
        fitting = [tile for tile in tiles if not board.mismatches(tile)]
        yield [*kept, choose(rng, choose(rng, [tiles, fitting, fitting]))]


def hand_in(pack: Pack, name: str) -> Json:
    answers = Answers(
        tuple(Answer(each.id, each.solution or (), hints) for hints, each in enumerate(pack)),
        name=name,
        pack=pack_key(pack),
        saved=datetime(2026, 3, 14, 9, 30, tzinfo=UTC),
        pupil="00c0ffee",
    )
    return {"code": to_code(answers), "file": answers.to_json()}


def cases() -> Json:
    pack, rng = every_kind(), Random(5)
    frozen = load_pack(FIRST_RELEASE["pack"])
    second_release = json.loads((DATA / "released" / "puzzle-page-0.2.0.json").read_bytes())
    return {
        "judged": JUDGED_KINDS,
        "practice": page_data(pack),
        "unaided": page_data(pack, hints=False),
        "test": page_data(pack, test=True),
        "frozen": page_data(frozen),
        "edition": page_data(Pack(pack.puzzles[-2:], retired=frozen.puzzles), hints=False),
        "storage": {"0.1": FIRST_RELEASE["storage"], "0.2": second_release},
        "laid": FIRST_RELEASE["laid"],
        "trials": [
            {"index": index, "tiles": tiles_data(tiles), "ok": check(puzzle, tiles).ok}
            for index, puzzle in enumerate(pack)
            for tiles in near_misses(puzzle, rng)
        ],
        "handIns": [hand_in(pack, name) for name in ("Zoé d’Arc 🙂", "abe", "Ann")],
    }


if __name__ == "__main__":
    print(json.dumps(cases()))
