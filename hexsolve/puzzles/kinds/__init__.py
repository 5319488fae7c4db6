"""One folder a kind of puzzle, each with its `KIND`."""
