"""Respell and damage valid files at random, and see that none is misread and nothing crashes.

    python -m scripts.audit.fuzz [--cases 100000] [--seed 0] [--use-every 100]

A file in another ordinary spelling must give the clean file's value. A damaged one must give a
value or one of our errors. Any that is accepted must also survive being written and read again,
and a sample of those is handed on to the functions behind the commands.
"""

import argparse
import json
import re
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import hexsolve
from hexsolve.formats.converting import restated
from hexsolve.formats.files.writing import as_text
from hexsolve.formats.reading import Document
from hexsolve.game.answers import Answers
from hexsolve.game.puzzles import Pack
from hexsolve.game.rules import Game
from hexsolve.game.tiles import FACES
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.loading import load, load_pack
from hexsolve.support.errors import BadFile, BadRequest, UnmetRequest
from scripts.audit.spellings import respelt

ROOT = Path(__file__).parents[2]
FROZEN = ROOT / "tests" / "data" / "frozen"
SECONDS_TO_USE = 0.03

ODD_VALUES: list[Any] = [
    *(None, True, False, 0, 1, -1, 2, 24, 49, 200, 501, 10**6, -(10**6), 10**30, 2.0, 0.5),
    *(float("nan"), float("inf"), "", " ", "pass", "red", "white", "bleu", "any", "2,-1", "3"),
    *("fill", "complete", "block", "duel", "hard", "RWB", "hexsolve-game/2", "hexsolve-pack/1"),
    *("\x1b[2J\x07", "</script><b>&\"'", "\ud800", "\0", "# é\n//", "²", "a" * 20_000),
    *([], {}, [[]], [0, 0], [1, 2, 3], {"at": [0, 0]}, {"RWB": 1}, "0,0 RRWWBB"),
]
ODD_KEYS = ["hand", "box", "board", "moves", "to_move", "kind", "id", "title", "_x", "comment", "R"]
ODD_BYTES = [
    *(bytes([byte]) for byte in b'\0\xff\xe9"\\,;:.-#[]{}\n\r\t 019'),
    *(b"//", b"/*", b"*/", b"\xef\xbb\xbf", b"\xff\xfe", b"\xc2\xa0", b"\xe2\x88\x92", b"\xc2\xb2"),
    *(b"pass\n", b"board:", b"puzzle:", b"title:", b"red:", b"box:", b"9" * 5000, b"[" * 2000),
    *(
        text.encode()
        for text in ("!", "(", ")", "“", "”", "'", "|", ",,", "\t\t", "#REF!", "\n1. ")
    ),
    *(f"\n{line}\n".encode() for line in ("sep=;", "r,q,face", "face;cell;id", "red vs blue")),
    *(f"\n{line}\n".encode() for line in ("Blue to move", "name: Léa", "players: red, blue")),
]


@cache
def valid_files() -> list[Path]:
    frozen = (path for kind in ("answers", "game", "pack") for path in FROZEN.glob(f"{kind}-?.*"))
    return [*sorted(frozen), *sorted((ROOT / "examples").glob("*.*"))]


def slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container in `value`, once with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def mutate_tree(rng: Random, document: Any) -> None:
    if not (places := list(slots(document))):
        return
    # Half of the time a part with parts of its own, which coordinates would otherwise outnumber.
    large = [(c, k) for c, k in places if isinstance(c, dict) and k not in ("at", "face")]
    holder, key = rng.choice(large if large and rng.random() < 0.5 else places)
    value, (other, other_key) = holder[key], rng.choice(places)
    match rng.randrange(6):
        case 0:
            del holder[key]
        case 1:
            holder[key] = json.loads(json.dumps(other[other_key]))
        case 2 if isinstance(holder, dict):
            slip = rng.choice([key[1:], key.upper(), key + "s", rng.choice(ODD_KEYS)])
            holder[slip] = holder.pop(key) if rng.random() < 0.5 else rng.choice(ODD_VALUES[:-8])
        case 2 if isinstance(holder, list):
            holder.insert(key, json.loads(json.dumps(value)))
        case 3 | 4 if type(value) is int:
            holder[key] += rng.choice([-2, -1, 1, 2])
        case 3 | 4 if value in FACES:
            holder[key] = rng.choice(FACES)
        case 3 | 4 if isinstance(value, list):
            del value[rng.randrange(len(value) + 1) :]
        case _:
            holder[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))


def mutate_bytes(rng: Random, data: bytes) -> bytes:
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([0, 0, 1, 1, 2, 10, 100])
    lines = data.splitlines(keepends=True) or [b""]
    match rng.randrange(8):
        case 0:
            return data[:start]
        case 1:
            return data[:start] + data[end:]
        case 2:
            lines.insert(rng.randrange(len(lines)), rng.choice(lines))
        case 3:
            lines.pop(rng.randrange(len(lines)))
        case 4:
            return data.decode("utf-8", "replace").encode(rng.choice(["utf-16", "utf-16-be"]))
        case 5:
            return re.sub(rb"\d", lambda d: d[0] if rng.random() < 0.98 else b"1", data)
        case _:
            return data[:start] + rng.choice(ODD_BYTES) + data[end:]
    return b"".join(lines)


@cache
def clean_document(original: Path) -> dict[str, Any]:
    return restated(Document(original), PUZZLE_KINDS)


def make_case(rng: Random, original: Path) -> tuple[bytes, dict[str, Any] | None]:
    """A file, and the document that it must be read as if it is not damaged."""
    if rng.random() < 0.4:
        return mutated(rng, original.read_bytes(), is_json=original.suffix == ".json"), None
    data, document = respelt(rng, clean_document(original))
    return (data, document) if rng.random() < 0.4 else (mutated(rng, data, is_json=False), None)


def mutated(rng: Random, data: bytes, *, is_json: bool) -> bytes:
    times = rng.choice([1, 1, 1, 2, 3])
    if is_json and rng.random() < 0.7:
        document = json.loads(data)
        for _ in range(times):
            mutate_tree(rng, document)
        return json.dumps(document).encode()
    for _ in range(times):
        data = mutate_bytes(rng, data)
    return data


def read_and_rewrite(path: Path) -> Game | Pack | Answers | None:
    """The file's value, which every form must preserve, or None if the file is refused."""
    try:
        value = load(path)
    except BadFile as error:
        assert error.file == str(path), error
        return None
    document = restated(Document(path), PUZZLE_KINDS)
    for form in ("json", "jsonl" if isinstance(value, Pack) else "text"):
        copy = path.with_name(f"copy.{form}")
        try:
            copy.write_bytes(as_text(document, form).encode(errors="backslashreplace"))
        except BadRequest:
            assert isinstance(value, Answers), "only a made-up face has no text form"
            continue
        again = load(copy)
        assert again == value and again.to_json() == value.to_json(), form
    return value


def use(value: Game | Pack | Answers, folder: Path) -> None:
    """Do with `value` what the commands would."""
    from hexsolve.analysis.review import review
    from hexsolve.draw.text.puzzle import draw_puzzle
    from hexsolve.draw.text.terminal import draw_game
    from hexsolve.puzzles.hint import hint

    if isinstance(value, Answers):
        for puzzle, answer in zip(load_pack(FROZEN / "pack-1.json"), value, strict=False):
            hexsolve.check(puzzle, answer.tiles).to_json()
            hint(puzzle, answer.tiles, time_limit=SECONDS_TO_USE).to_json()
        return
    if isinstance(value, Game):
        draw_game(value, colour=False)
        for ask in (hexsolve.analyze, hexsolve.best, review):
            ask(value, time_limit=SECONDS_TO_USE).to_json()
    else:
        for puzzle in value:
            draw_puzzle(puzzle, colour=False, solution=True)
            hexsolve.check(puzzle, puzzle.solution or (), time_limit=SECONDS_TO_USE).to_json()
            hexsolve.solve(puzzle, explain=True, time_limit=SECONDS_TO_USE).to_json()
            hexsolve.render(puzzle, folder / "puzzle.svg")
    hexsolve.render(value, folder / ("game.svg" if isinstance(value, Game) else "pack.pdf"))


def run_case(seed: int, originals: list[Path], folder: Path, use_every: int) -> str:
    rng = Random(seed)
    # A long record costs more to replay than a short one, and has no more ways to go wrong.
    (original,) = rng.choices(originals, [1 / path.stat().st_size for path in originals])
    path = folder / f"case{original.suffix}"
    data, document = make_case(rng, original)
    path.write_bytes(data)
    value = read_and_rewrite(path)
    if document is not None:
        assert (value or load(path)).to_json() == load(document).to_json(), "it was misread"
        return "respelt, and read alike"
    if value is None:
        return "refused"
    if not use_every or rng.randrange(use_every):
        return "accepted"
    try:
        use(value, folder)
    except (BadRequest, UnmetRequest):
        return "accepted, and refused by a command"
    return "accepted and used"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first case")
    parser.add_argument("--use-every", type=int, default=100, help="0 only reads and writes")
    options = parser.parse_args()
    outcomes: Counter[str] = Counter()
    originals = valid_files()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(options.seed, options.seed + options.cases):
            try:
                outcomes[run_case(seed, originals, Path(folder), options.use_every)] += 1
            except Exception:
                outcomes["FAILED"] += 1
                print(f"--seed {seed} --cases 1\n{traceback.format_exc(limit=-3)}", flush=True)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:8} {outcome}")
    return 1 if outcomes["FAILED"] else 0


if __name__ == "__main__":
    sys.exit(main())
