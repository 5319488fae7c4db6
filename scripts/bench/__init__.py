"""The sections of the benchmark, one a module, each with `run(quick) -> list[Table]`."""
