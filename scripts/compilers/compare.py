"""Time one loop under Cython, mypyc and numba: to start and to run.

    pip install cython mypy numba setuptools
    python scripts/compilers/compare.py

Each compiler gets `loop.py` with its own fastest types written in.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import loop

DEPTH = 6
CHECK = (5, 230_076)
RUNS = 3
WIDTH = 32
SOURCE = Path(loop.__file__).read_text()

# Processor seconds to import and make a first small call, and then to count at full depth.
RUNNER = f"""
import json, time
values = json.load(open("state.json"))
start = time.process_time()
import loop
{{prepare}}
loop.count(state, 0, 1, 1, 0)
started = time.process_time()
lines = loop.count(state, 0, 1, {DEPTH}, 0)
print([started - start, lines / (time.process_time() - started)])
assert loop.count(state, 0, 1, {CHECK[0]}, 0) == {CHECK[1]}
"""


def first_state() -> list[int]:
    turns = [p[6 - k :] + p[: 6 - k] for p in ("001122", "002211") for k in range(6)]
    faces = [*turns, "0" * 6, "1" * 6, "2" * 6]
    state = [0] * (loop.FRONTIER + loop.CELLS)
    for needs in range(4096):
        sides = {s: str(c - 1) for s in range(6) if (c := needs >> 2 * s & 3)}
        fitting = [f for f, face in enumerate(faces) if all(face[s] == sides[s] for s in sides)]
        state[loop.FITS + needs] = sum(1 << f for f in fitting)
        state[loop.TOUCHES + needs] = sum({1 << int(colour) for colour in sides.values()})
    for f, face in enumerate(faces):
        for s in range(6):
            state[loop.SIDE_NEEDS + f * 6 + s] = int(face[s]) + 1 << (s + 3) % 6 * 2
    state[loop.STEP : loop.STEP + 6] = [1 - WIDTH, 1, WIDTH, WIDTH - 1, -1, -WIDTH]
    state[loop.HELD : loop.HELD + 3] = [0o7777 | 1 << 12 + colour for colour in range(3)]
    state[loop.FRONTIER] = (loop.CELLS + WIDTH) // 2
    return state


def for_cython() -> str:
    source = SOURCE.replace("list[int]", "cython.int[::1]").replace("-> None", "-> cython.void")
    source = re.sub(r"(: |-> )int\b", r"\1cython.int", source)
    source = source.replace("from typing import Final", "import cython")
    source = re.sub(r": Final = (\d+)", r" = cython.declare(cython.int, \1)", source)
    source = source.replace("\ndef ", "\n@cython.ccall\n@cython.exceptval(check=False)\ndef ")
    return f"# cython: boundscheck=False, wraparound=False, infer_types=True\n{source}"


def for_mypyc() -> str:
    source = re.sub(r"(: |-> )int\b", r"\1i64", SOURCE).replace("list[int]", "list[i64]")
    source = re.sub(r"\b(total|moves|face) = 0", r"\1: i64 = 0", source)
    return source.replace("import Final", "import Final\nfrom mypy_extensions import i64")


def for_numba() -> str:
    source = SOURCE.replace("import Final", "import Final\nimport numba")
    # A cached function that calls itself with a literal argument crashes when it is loaded.
    source = source.replace("- 1, 0)", "- 1, passed * 0)").replace(
        "depth, 1)", "depth, passed + 1)"
    )
    signature = '"int64(int32[::1], int64, int64, int64, int64)", '
    source = source.replace("\ndef l", "\n@numba.njit(cache=True)\ndef l")
    return source.replace("\ndef count", f"\n@numba.njit({signature}cache=True)\ndef count")


def python(folder: str, *arguments: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout


def measure(name: str, source: str, build: list[str], prepare: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "loop.py").write_text(source)
        Path(folder, "state.json").write_text(json.dumps(first_state()))
        if build:
            python(folder, "-m", *build, "loop.py")
        runner = RUNNER.format(prepare=prepare)
        runs = [json.loads(python(folder, "-c", runner)) for _ in range(RUNS)]
    later, speed = min(run[0] for run in runs[1:]), max(run[1] for run in runs) / 1e6
    print(f"| {name} | {speed:.1f} | {runs[0][0] * 1000:.0f} ms | {later * 1000:.0f} ms |")


if __name__ == "__main__":
    print("| | million lines a second | first start | later starts |\n| --- | --- | --- | --- |")
    measure("plain Python", SOURCE, [], "state = values")
    cython = ["Cython.Build.Cythonize", "-i", "-q"]
    measure("Cython", for_cython(), cython, "import array; state = array.array('i', values)")
    measure("mypyc", for_mypyc(), ["mypyc"], "state = values")
    measure("numba", for_numba(), [], "import numpy; state = numpy.array(values, 'int32')")
