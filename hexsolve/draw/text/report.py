"""An analysis in words: the table, the score, and then sentences, the most urgent first."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from hexsolve.draw.text.terminal import BOLD, draw_game, styled
from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.threats import MoveEffect
from hexsolve.game.tiles import Colour, Tile
from hexsolve.game.wording import counted, listed

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import Best

TEXT_WIDTH = 80
PROMISING = 5
MOST_DEAD_NAMED = 4
_GLUE = "\0"
"""Stands for a space inside a move or a hexagon, so that no line breaks there."""
_LEGEND = {
    "+": "you score here",
    "!": "a rival threatens to score here",
    "blk": "a block goes here",
    "x": "dead cell",
}


def draw_report(analysis: Analysis, *, colour: bool = False, width: int | None = None) -> str:
    game = analysis.game
    labels = _labels(analysis)
    legend = [f"{key} {meaning}" for key, meaning in _LEGEND.items() if key in labels.values()]
    span = min(width or TEXT_WIDTH, TEXT_WIDTH)
    sections = {
        "What matters now": _bullets(_sentences(analysis), span),
        "Promising moves": _promising(analysis),
        "Hexagons still possible": _maxima(analysis, span),
        "Best case": _best_case(analysis, span),
    }
    blocks = [draw_game(game, colour=colour, labels=labels, legend=legend, width=width)]
    for heading, lines in sections.items():
        if lines:
            blocks.append("\n".join([styled(heading, BOLD, colour), *lines]))
    if analysis.interrupted or analysis.timed_out:
        cause = "Ctrl-C" if analysis.interrupted else "The time limit"
        blocks.append(f"{cause} cut the search short. What is shown still holds.")
    return "\n\n".join(blocks)


def _glued(thing: object) -> str:
    return str(thing).replace(" ", _GLUE)


def _wrap(text: str, span: int, first: str = "  ", rest: str = "  ") -> list[str]:
    lines = textwrap.wrap(
        text, span, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )
    return [line.replace(_GLUE, " ") for line in lines]


def _bullets(sentences: Iterable[str], span: int) -> list[str]:
    return [line for sentence in sentences for line in _wrap(sentence, span, "  - ", "    ")]


def _moves(tiles: Iterable[Tile]) -> str:
    """`[0,1] RRWWBB or RRBBWW; or [2,0] RRRRRR`."""
    return "; or ".join(
        f"{cell_name(cell)}{_GLUE}{listed([tile.face for tile in group], 'or')}"
        for cell, group in groupby(sorted(tiles), key=lambda tile: tile.at)
    )


def _labels(analysis: Analysis) -> dict[Cell, str]:
    labels = {dead.at: "x" for dead in analysis.dead_cells if not analysis.game.over}
    labels |= {tile.at: "blk" for threat in analysis.threats for tile in threat.blocks}
    labels |= {threat.at: "!" for threat in analysis.threats}
    return labels | {move.tile.at: "+" for move in analysis.moves if move.scores}


def _sentences(analysis: Analysis) -> Iterator[str]:
    if analysis.game.over:
        return
    if analysis.best is not None:
        yield _proved(analysis.best, len(analysis.game.players))
    for count in (3, 2, 1):
        if scoring := [move.tile for move in analysis.moves if move.scores == count]:
            yield f"You can score {f'{count} hexagons ' * (count > 1)}at {_moves(scoring)}."
    if not any(move.scores for move in analysis.moves):
        yield "You cannot score with this move."
    if "blocks" in analysis.parts:
        yield from _threats(analysis)
    yield from _kills(analysis)
    if giving := [move.tile for move in analysis.moves if move.gives]:
        yield f"You would complete a rival's hexagon with {_moves(giving)}."
    yield from _dead(analysis)


def _dead(analysis: Analysis) -> Iterator[str]:
    hexagons = analysis.dead_hexagons
    if len(hexagons) > MOST_DEAD_NAMED:
        counts = [f"{n} {colour}" for colour, n in Counter(h.colour for h in hexagons).items()]
        yield f"{listed(counts)} hexagons are started but can no longer be completed."
    elif hexagons:
        named = [f"{hexagon.colour} at {_glued(hexagon)}" for hexagon in hexagons]
        yield f"Started but dead, so not worth a tile: {'; '.join(named)}."
    for reason, who in (("colours", "No tile can ever fit"), ("supply", "No tile left fits")):
        if cells := [cell_name(dead.at) for dead in analysis.dead_cells if dead.reason == reason]:
            yield f"{who} {listed(cells, 'or')}."


def _proved(best: Best, players: int) -> str:
    assert best.value
    margin = abs(best.value.hexagons)
    by = f" by {counted(margin, 'hexagon')}" if margin else " on the bonus"
    result = {"win": f"you win{by}", "loss": f"you lose{by}"}.get(best.outcome, "it is a draw")
    against = "With both rivals playing their best against you" if players > 2 else "With best play"
    return f"{against}, {result} (proved). Your best move is {_glued(best.move)}."


def _threats(analysis: Analysis) -> Iterator[str]:
    if not analysis.threats:
        yield "No rival threatens a hexagon."
    # Forced blocks first, then those with a choice, then what cannot be helped.
    for hexagon, _, blocks in sorted(analysis.threats, key=lambda t: (not t.blocks, len(t.blocks))):
        threat = f"{hexagon.colour.capitalize()} threatens the hexagon at {_glued(hexagon)}."
        if len(blocks) > 1:
            yield f"{threat} You can block it with {_moves(blocks)}."
        else:
            yield f"{threat} {f'Only {_moves(blocks)}' if blocks else 'Nothing'} blocks it."
    for rival in analysis.game.players:
        if tiles := [shut.tile for shut in analysis.shut_outs if shut.colour == rival]:
            yield f"{rival.capitalize()} is left with no legal move after {_moves(tiles)}."


def _kills(analysis: Analysis) -> Iterator[str]:
    for hexagon, turns, moves in analysis.forced_kills or ():
        how = "at once with" if turns == 1 else f"by force in {turns} moves, starting with"
        yield f"You can kill {hexagon.colour}'s hexagon at {_glued(hexagon)} {how} {_moves(moves)}."
    if not analysis.all_kills:
        yield "The search for forced kills did not finish: there may be more."
    elif analysis.forced_kills is not None and not analysis.forced_kills:
        yield "You have no forced kill within that depth."


def _promising(analysis: Analysis) -> list[str]:
    proved = analysis.best.move if analysis.best else None

    def promise(move: MoveEffect) -> tuple[int, ...]:
        gain = 2 * (move.scores - move.gives) + move.blocks - move.allows
        return (move.tile == proved, gain, move.scores)

    ranked = sorted(analysis.moves, key=promise, reverse=True)
    rows = [[str(move.tile), *map(str, move[1:])] for move in ranked[:PROMISING]]
    if not rows:
        return []
    table = _table([["", "scores", "gives", "blocks", "allows"], *rows])
    if proved:
        table[1] += "  (proved best)"
    return [*table, f"  Judged one move deep, out of {counted(len(ranked), 'legal move')}."]


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
        for row in rows
    ]


def _maxima(analysis: Analysis, span: int) -> list[str]:
    columns = [
        (name, meaning, found)
        for name, meaning, found in (
            ("max hexagons", "by legal play, if every player helps", analysis.max_hexagons),
            ("ceiling", "if anyone could lay the tiles left in any order", analysis.ceiling),
        )
        if found
    ]
    if not columns or not analysis.game.tiles_left.total:
        return []
    rows = [["", "now", *(name for name, _, _ in columns)]]
    for player in columns[0][2]:
        ranges = [_range(found[player].low, found[player].high) for _, _, found in columns]
        rows.append([player.capitalize(), str(analysis.game.board.count(player)), *ranges])
    notes = [f"{name.capitalize()}: the most {meaning}." for name, meaning, _ in columns]
    if any(result.low < result.high for _, _, found in columns for result in found.values()):
        notes.append("A range is reached at its low end and proved at its high end.")
        notes.append("A longer --time-limit may close it.")
    return _table(rows) + [line for note in notes for line in _wrap(note, span)]


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _best_case(analysis: Analysis, span: int) -> list[str]:
    """The line of the mover, or of the one colour asked for, up to its last hexagon."""
    game, maxima = analysis.game, analysis.max_hexagons
    if not maxima or game.to_move is None:
        return []
    player: Colour = game.to_move if game.to_move in maxima else next(iter(maxima))
    if maxima[player].low == game.board.count(player):
        settled = maxima[player].low == maxima[player].high
        verdict = "cannot score again" if settled else "scores no more in any line found so far"
        return _wrap(f"{player.capitalize()} {verdict}.", span)
    steps: list[str] = []
    tiles = (move for move in maxima[player].line if isinstance(move, Tile))
    while game.board.count(player) < maxima[player].low:
        tile = next(tiles)
        made = sum(hexagon.colour == player for hexagon in game.board.completed_by(tile))
        steps.append(f"{len(steps) + 1:>2}. {game.to_move:<5} {tile}{' ' + '*' * made}".rstrip())
        game = game.play(tile)
    column = max(map(len, steps)) + 3
    across = max(1, (span - 2) // column)
    height = -(-len(steps) // across)
    rows = ["  " + "".join(s.ljust(column) for s in steps[i::height]) for i in range(height)]
    lead = f"How {player} reaches {maxima[player].low} if every player helps (* makes a hexagon):"
    return _wrap(lead, span) + [row.rstrip() for row in rows]
