"""Past a limit a file is refused, and the limit is named; up to it a file is read."""

import json
import re
import tracemalloc

import pytest
from files import fault, frozen_puzzle, tile, written
from samples import ROOT

from hexsolve.puzzles.loading import load
from hexsolve.support import limits

COMPLETE = frozen_puzzle("complete")
PLAYERS = {"players": ["red", "blue"]}


def row(length):
    return [tile(q, 0, ("RRWWBB", "BBWWRR")[q % 2]) for q in range(length)]


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda n: PLAYERS | {"board": [tile(0, -n, "RRWWBB")]}, limits.MAX_COORDINATE),
        (lambda n: PLAYERS | {"box": {"RWB": n - 3}}, limits.MAX_TILES),
        (lambda n: PLAYERS | {"title": "x" * n}, limits.MAX_TEXT),
        (lambda n: PLAYERS | {"_deep": nested(n - 1)}, limits.MAX_NESTING),
        (lambda n: COMPLETE | {"tray": {"RWB": n - 1, "R": 1}}, limits.MAX_TRAY),
        (lambda n: COMPLETE | {"board": row(n - 2)}, limits.MAX_TILES),
        (lambda n: {"kind": "fill", "cells": [[0, 1], [0, n]], "tray": {"R": 2}}, limits.MAX_SPAN),
        (lambda n: {"answers": [{"id": "a", "tiles": row(n)}]}, limits.MAX_TILES),
    ],
)
def test_at_the_limit_and_just_past_it(make, limit):
    assert load(make(limit)) is not None
    assert f"limit of {limit}" in fault(make(limit + 1))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := written(tmp_path, "{\n" + " \n" * 5000 + '"a":\n' + " " * 10**6)).open(
        "ab"
    ) as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    assert "larger than the limit of 64 MB" in fault(path)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"moves": ' + "[" * 100_000, "nested deeper than the limit"),
        ('{"moves": ' + "9" * 100_000 + "}", "far too many digits"),
        ('{"moves": [' + "0," * 600_000 + "0]}", "larger than the limit of 1 MB"),
        ('{"puzzles": [{"board": [' + "0," * 2_000_000 + "0]}]}", "larger than the limit of 1 MB"),
        ('{"puzzles": [{"id": "' + "x" * 4_000_000 + '"}]}', "larger than the limit of 1 MB"),
        ("{}\n" + " " * 1_000_001 + "{}\n{}", "larger than the limit of 1 MB"),
        ("0,0 RRWWBB\n" * 100_000, "larger than the 1 MB limit"),
        ("a\n" * 400_000, "line 5001: such lines are more than the limit"),
        ("players: red, blue\n" + "0,0 RRWWBB\n" * 80_000, "more than the limit of"),
    ],
    ids=range(9),
)
def test_oversized_parts(text, expected, tmp_path):
    assert expected in fault(written(tmp_path, text, "large.jsonl"))


def test_a_large_pack_reads_like_a_small_one(tmp_path):
    puzzles = [COMPLETE | {"id": str(n), "note": '"puzzles": [' * 800} for n in range(300)]
    pack = {"format": "hexsolve-pack/1", "puzzles": puzzles, "title": "after the list"}
    text = json.dumps(pack, indent=1)
    assert len(text) > 3 * limits.MAX_ITEM_BYTES
    assert load(written(tmp_path, text)).to_json() == pack
    assert load(written(tmp_path, text.replace("}\n ],", "}, // end\n ],"))).to_json() == pack
    commented = text.replace('"kind"', "/* hm */ “kind”")
    assert load(written(tmp_path, commented)).to_json() == pack
    broken = text.replace('"id": "299"', '"id" "299"')
    line = broken[: broken.index('"id" "299"')].count("\n") + 1
    assert fault(written(tmp_path, broken)).startswith(f"line {line},")


def test_the_manual_states_the_true_limits():
    manual = (ROOT / "docs" / "guide" / "files.md").read_text(encoding="utf-8")
    stated = re.findall(r"\| ([\d,]+(?: MB)?) \|$", manual.partition("## Limits")[2], re.MULTILINE)
    megabytes = [f"{size // 10**6} MB" for size in (limits.MAX_FILE_BYTES, limits.MAX_ITEM_BYTES)]
    counts = (limits.MAX_TEXT, limits.MAX_TILES, limits.MAX_TRAY, limits.MAX_JSON_PUZZLES)
    assert stated == megabytes + [f"{count:,}" for count in counts]


def peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def bulky(count):
    """Distinct puzzles of 9 kB each."""
    trays = ({"RWB": 1 + n % 50, "RBW": 1 + n // 50} for n in range(count))
    return [
        json.dumps(COMPLETE | {"id": f"p{n}", "tray": tray, "note": "x" * 9000})
        for n, tray in enumerate(trays)
    ]


def test_a_bad_pack_is_refused_in_little_more_memory_than_its_text(tmp_path):
    path = written(tmp_path, '{"puzzles": [\n' + ",\n".join(bulky(1) * 2500) + ',\n{"id": ')
    assert peak(lambda: fault(path)) < limits.MAX_FILE_BYTES + 3 * path.stat().st_size


@pytest.mark.parametrize("command", ["convert", "pick"])
def test_a_stream_is_copied_in_constant_memory(command, cli, tmp_path):
    path, copy = written(tmp_path, "\n".join(["{}", *bulky(900)]), "a.jsonl"), tmp_path / "b.jsonl"
    cli(command, "starter", "-o", copy)  # so that importing is not counted
    assert peak(lambda: cli(command, path, "-o", copy, "--force")) < path.stat().st_size / 2
    assert len(copy.read_text().splitlines()) == 901
