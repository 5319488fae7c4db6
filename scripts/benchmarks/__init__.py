"""The sections of `scripts/bench.py`, one a module, each with `run(quick) -> list[Table]`."""
