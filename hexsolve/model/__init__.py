"""The rules as constraints: the judge of the searches, and the only importer of pysat.

`formula` and `solver` know nothing of the game. `tiling` and `layout` say what a table is, and each
question is then one short function: `moves`, `ceiling`, `play`, `records`, and the `model` of a
puzzle kind. The model imports nothing from the kernel: the two share only the rules in `game/`.
"""
