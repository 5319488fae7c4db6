"""Every stated limit. Each is well above real use; docs/guide/files.md lists the main ones."""

MAX_FILE_BYTES = 64_000_000
"""The size of a pack or a list of answers. A `.jsonl` pack, read by the line, may be any size."""
MAX_ITEM_BYTES = 1_000_000
"""The size of one game, puzzle or answer, and of a whole file in the text notation."""
MAX_JSON_PUZZLES = 20_000
"""So many generated puzzles always fit in `MAX_FILE_BYTES`. More belong in a `.jsonl` pack."""
MAX_NESTING = 32
MAX_TEXT = 10_000
"""The characters in a title, a note or an id."""

MAX_TILES = 500
"""The tiles in a position with its hands, in a puzzle with its tray, or in one answer."""
MAX_MOVES = 3 * MAX_TILES
"""The moves in a record: every tile, with a pass by each rival between one and the next."""
MAX_TRAY = 200
MAX_HEXAGONS = 2 * MAX_TILES
"""The hexagons in a goal, or marked. A tile has six corners and a hexagon takes three."""
MAX_COORDINATE = 1_000_000
MAX_SPAN = 500
"""Rows or columns across a fill puzzle, whose pieces could otherwise lie any distance apart."""

MAX_SECONDS = 1_000_000
MAX_COUNT = 10_000_000
"""Puzzles that one command may be asked for."""
MAX_SOLUTIONS = 100_000
MAX_JOBS = 256
MAX_DEPTH = 12
MAX_SEED = 2**63 - 1

MAX_FAULTS = 20
"""Reading stops once it has found this many faults in a file."""
