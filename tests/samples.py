"""The cases with known answers in `data/`, and small aids for comparing with them."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def cases(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]


def unordered(value):
    """`value` with every list sorted, except for the two numbers of a cell."""
    if isinstance(value, dict):
        return {key: unordered(value[key]) for key in sorted(value)}
    if isinstance(value, list) and not all(isinstance(item, int) for item in value):
        return sorted(map(unordered, value), key=json.dumps)
    return value
