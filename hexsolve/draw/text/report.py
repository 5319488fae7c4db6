"""An analysis in words: the table, the score, and then sentences, the most urgent first."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from hexsolve.draw.text.best import scope
from hexsolve.draw.text.terminal import BOLD, draw_game, percent, styled
from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Tile
from hexsolve.game.wording import counted, listed

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import Best

TEXT_WIDTH = 80
SHORT_CASE = 6
"""The moves of the best case that are shown unless all are asked for."""
MOST_DEAD_NAMED = 4
_GLUE = "\0"
"""Stands for a space inside a move or a hexagon, so that no line breaks there."""
_LEGEND = {
    "+": "you score here",
    "!": "a rival threatens to score here",
    "blk": "a block goes here",
    "x": "dead cell",
}


def draw_report(
    analysis: Analysis, *, colour: bool = False, width: int | None = None, best_case: bool = False
) -> str:
    game = analysis.game
    labels = _labels(analysis)
    legend = [f"{key} {meaning}" for key, meaning in _LEGEND.items() if key in labels.values()]
    span = min(width or TEXT_WIDTH, TEXT_WIDTH)
    sections = {
        "What matters now": _bullets(_sentences(analysis), span),
        "Promising moves": _promising(analysis, span),
        "Hexagons still possible": _maxima(analysis, span),
        "Best case": _best_case(analysis, span, best_case),
    }
    blocks = [draw_game(game, colour=colour, labels=labels, legend=legend, width=width)]
    for heading, lines in sections.items():
        if lines:
            blocks.append("\n".join([styled(heading, BOLD, colour), *lines]))
    if checked := _confirmed(analysis):
        blocks.append("\n".join(_wrap(checked, span, "", "")))
    if analysis.interrupted or analysis.timed_out:
        cause = "Ctrl-C" if analysis.interrupted else "The time limit"
        blocks.append(f"{cause} cut the search short. What is shown still holds.")
    return "\n\n".join(blocks)


def _confirmed(analysis: Analysis) -> str:
    if not analysis.method.search:
        return "The constraint model answered alone, as far as it reaches. Nothing is confirmed."
    named = ["the threats and their blocks"] * (
        analysis.threats_confirmed and bool(analysis.threats)
    )
    for name, found in (("ceiling", analysis.ceiling), ("max hexagons", analysis.max_hexagons)):
        if colours := [colour for colour, each in found.items() if each.confirmed]:
            named.append(f"the {name} of {listed(colours)}")
    return f"Confirmed by the constraint model: {'; '.join(named)}." if named else ""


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
    if found := analysis.best or analysis.estimate:
        yield " ".join(_outlook(found, analysis.game))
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


def _outlook(found: Best, game: Game) -> Iterator[str]:
    """Who is ahead, and by which move."""
    assert found.to_move and found.value is not None
    lead, several = found.value.lead, len(game.players) > 2
    margin = counted(abs(lead), game.scoring.removesuffix("s"))
    if found.outcome != "unknown":
        by = (f" by {margin}" if lead else " on the bonus") * found.exact
        result = {"win": f"you win{by}", "loss": f"you lose{by}"}.get(found.outcome, "it is a draw")
        play = "both rivals playing their best against you" if several else "best play"
        yield f"With {play}, {result} (proved{scope(found)})."
        if found.assumed_deal and not found.assumed_deal.holds_for_all:
            yield found.assumed_deal.message
    else:
        rival = "a rival" if several else game.rivals(found.to_move)[0]
        ahead = f"{found.to_move if lead > 0 else rival} looks ahead by about {margin}"
        odds = "" if found.chance is None else f"; your chance to win is {percent(found.chance)}"
        standing = ahead.capitalize() if lead else "The game looks level"
        yield f"{standing}{odds} (an estimate)."
    yield f"Your best move {'is' if found.exact else 'seems to be'} {_glued(found.move)}."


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
        kill = f"{hexagon.colour}'s hexagon at {_glued(hexagon)} {how} {_moves(moves)}"
        yield f"You can kill {kill}{' (on the assumed deal)' * bool(analysis.game.guessed_from)}."
    if not analysis.all_kills:
        yield "The search for forced kills did not finish: there may be more."
    elif analysis.forced_kills is not None and not analysis.forced_kills:
        yield "You have no forced kill within that depth."


def _promising(analysis: Analysis, span: int) -> list[str]:
    found = analysis.best or analysis.estimate
    if found is None:
        return []
    effects = {move.tile: move[1:] for move in analysis.moves}
    rows = [["", "lead", "result", "scores", "gives", "blocks", "allows"]]
    for move in analysis.promising:
        lead = f"{'' if move.exact else '~ '}{move.value.lead:+d}"
        result = percent(move.chance or 0) if move.outcome == "unknown" else move.outcome
        rows.append([str(move.tile), lead, result, *map(str, effects[move.tile])])
    table = _table(rows)
    if found.exact:
        table[1] += "  (proved best)"
    notes = [f"Out of {counted(len(effects), 'legal move')}, with your lead at the end."]
    if not all(move.exact for move in analysis.promising):
        notes.append("A ~ marks an estimate from a short search, and a % your chance to win.")
        notes.append("`hexsolve best` looks further.")
    if analysis.game.guessed_from:
        notes.append("All of it is about the assumed deal.")
    return table + _wrap(" ".join(notes), span)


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
    if analysis.max_hexagons and analysis.game.guessed_from:
        notes.append("Max hexagons holds for the assumed deal, and may differ for another.")
    if any(result.low < result.high for _, _, found in columns for result in found.values()):
        notes.append("A range is reached at its low end and proved at its high end.")
        notes.append("A longer --time-limit may close it.")
    return _table(rows) + [line for note in notes for line in _wrap(note, span)]


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def _best_case(analysis: Analysis, span: int, whole: bool) -> list[str]:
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
    rest = []
    if not whole and (more := len(steps) - SHORT_CASE) > 1:
        steps, rest = steps[:SHORT_CASE], [f"  ... and {more} more moves, which --best-case lists."]
    column = max(map(len, steps)) + 3
    across = max(1, (span - 2) // column)
    height = -(-len(steps) // across)
    rows = ["  " + "".join(s.ljust(column) for s in steps[i::height]) for i in range(height)]
    lead = f"How {player} reaches {maxima[player].low} if every player helps (* makes a hexagon):"
    return _wrap(lead, span) + [row.rstrip() for row in rows] + rest
