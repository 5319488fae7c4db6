"""An analysis as text: the verdict, the table, and then the details that were asked for."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from hexsolve.draw.text.terminal import (
    BOLD,
    DIM,
    assumption_lines,
    draw_board,
    score_lines,
    state_words,
    styled,
    table_key,
    wrapped,
)
from hexsolve.game.hexes import Cell
from hexsolve.game.primer import idea_title
from hexsolve.game.rules import Game, Move
from hexsolve.game.standings import between, chance_or_outcome
from hexsolve.game.tiles import Colour, Tile
from hexsolve.game.wording import player_name, player_title
from hexsolve.support.phrases import joined, listing, phrase, plural
from hexsolve.support.text import printable

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import ValuedMove

TEXT_WIDTH = 80
SCREEN_LINES = 59
"""A longer report without details draws its table with two lines to a row of tiles."""
NEXT_BEST = 2
DETAIL_TOPICS = ("gift", "dead")
"""The sentences that wait until the blocks are asked for."""


def draw_report(
    analysis: Analysis,
    *,
    colour: bool = False,
    width: int | None = None,
    details: Collection[str] = (),
) -> str:
    """`details` names the parts of the analysis to give in full."""
    game, span = analysis.game, min(width or TEXT_WIDTH, TEXT_WIDTH)
    labels = _labels(analysis)
    head = verdict_lines(analysis, width, details)
    if game.title:
        head.insert(0, styled(printable(game.title), BOLD, colour))
    meanings: dict[str, str] = {
        "+": phrase("scores"),
        "!": phrase("a threat"),
        phrase("blk"): phrase("a block"),
        "x": phrase("dead cell"),
    }
    legend = [f"{key} {meaning}" for key, meaning in meanings.items() if key in labels.values()]
    foot = [styled(line, DIM, colour) for line in _packed(table_key(game, legend), span)]
    foot += [line for each in assumption_lines(game) for line in wrapped(each, span)]
    foot += score_lines(game, colour)
    if game.to_move:
        foot[-1] += "\n" + state_words(game, colour)
    for heading, lines in _sections(analysis, span, details):
        if lines:
            foot += ["", styled(heading, BOLD, colour), *lines]

    def report(*, low: bool) -> str:
        latest = [tile.at for tile in game.laid[-1:]]
        table = draw_board(
            game.board, colour=colour, labels=labels, highlight=latest, width=width, low=low
        )
        return "\n\n".join(["\n".join(head), table, "\n".join(foot)])

    text = report(low=False)
    return text if details or text.count("\n") < SCREEN_LINES else report(low=True)


def verdict_lines(
    analysis: Analysis, width: int | None, details: Collection[str] = ()
) -> list[str]:
    """The opening of the report, which a terminal also shows while the search goes on."""
    span = min(width or TEXT_WIDTH, TEXT_WIDTH)
    lines = wrapped(state_words(analysis.game, False), span) if analysis.game.over else []
    for topic, message, *_ in analysis.sentences:
        if topic not in DETAIL_TOPICS or "blocks" in details:
            lines += wrapped(message, span, "- ")
        if topic == "move" and "best" not in details and analysis.promising[1:]:
            others = (
                f"{move.tile} ({_shown(move)})" for move in analysis.promising[1 : 1 + NEXT_BEST]
            )
            lines += wrapped(phrase("Next best: {moves}.", moves=joined(", ", others)), span, "  ")
    return lines


def _shown(move: ValuedMove) -> str:
    return f"{chance_or_outcome(move.outcome, move.chance)}, {_lead(move)}"


def _lead(move: ValuedMove) -> str:
    return f"{move.value.lead:+d}" if move.exact else f"~{move.value.lead:+d}"


def _packed(entries: Iterable[str], span: int) -> list[str]:
    lines: list[str] = []
    for entry in entries:
        if lines and len(lines[-1]) + len(entry) + 3 <= span:
            lines[-1] += f"   {entry}"
        else:
            lines.append(entry)
    return lines


def _labels(analysis: Analysis) -> dict[Cell, str]:
    labels = {dead.at: "x" for dead in analysis.dead_cells if not analysis.game.over}
    labels |= {tile.at: phrase("blk") for threat in analysis.threats for tile in threat.blocks}
    labels |= {threat.at: "!" for threat in analysis.threats}
    labels |= {move.tile.at: "+" for move in analysis.moves if move.scores}
    return labels | {move.tile.at: phrase("best") for move in analysis.promising[:1]}


def _sections(
    analysis: Analysis, span: int, details: Collection[str]
) -> Iterator[tuple[str, list[str]]]:
    if "best" in details:
        yield phrase("Promising moves"), _promising(analysis, span)
    if "result" in details:
        yield phrase("Best results"), list(_results(analysis, span))
    if "max" in details or "ceiling" in details:
        yield phrase("Hexagons still possible"), _maxima(analysis, span)
    if "max" in details:
        yield phrase("Best case"), _best_case(analysis, span)
    if details:
        yield phrase("The constraint model"), wrapped(_confirmed(analysis), span, "  ")


def _confirmed(analysis: Analysis) -> str:
    if not analysis.method.search:
        return phrase("It answered alone, as far as it reaches. Nothing is confirmed.")
    named = []
    if analysis.threats_confirmed and analysis.threats:
        named.append(phrase("the threats and their blocks"))
    if players := [player_name(c) for c, each in analysis.ceiling.items() if each.confirmed]:
        named.append(phrase("the ceiling of {players}", players=listing(players)))
    if players := [player_name(c) for c, each in analysis.max_hexagons.items() if each.confirmed]:
        named.append(phrase("the max hexagons of {players}", players=listing(players)))
    named += [
        phrase("that {player} cannot win alone", player=player_name(colour))
        for colour, each in analysis.results.items()
        if each.confirmed
    ]
    return phrase("It confirms {claims}.", claims=joined("; ", named)) if named else ""


def _promising(analysis: Analysis, span: int) -> list[str]:
    if not analysis.promising:
        return []
    lines = []
    for move in analysis.promising:
        why = analysis.reasons[move.tile]
        start = f"  {move.tile!s:<16}{chance_or_outcome(move.outcome, move.chance):>5} "
        start += f"{_lead(move):>4}  "
        if move is not analysis.promising[0]:
            lines += wrapped(why.message, span, start)
        else:  # the verdict has its reason
            lines.append((start + (idea_title(why.idea) if why.idea else "")).rstrip())
    note = plural(
        "The only legal move, with the result or the chance to win, and the lead at the end "
        "(~ if estimated).",
        "The best of {n} legal moves, with the result or the chance to win, and the lead at the "
        "end (~ if estimated).",
        len(analysis.moves),
    )
    return lines + wrapped(note, span, "  ")


def _results(analysis: Analysis, span: int) -> Iterator[str]:
    for colour, found in analysis.results.items():
        if found.at_least == "loss" or analysis.game.over:
            continue
        heading = phrase("How {player} wins if all help (* scores):", player=player_name(colour))
        if found.at_least == "draw":
            heading = phrase(
                "How {player} shares the win if all help (* scores):", player=player_name(colour)
            )
        yield from wrapped(heading, span, "  ")
        yield from _line(analysis.game, found.line, colour, span)


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
        for row in rows
    ]


def _maxima(analysis: Analysis, span: int) -> list[str]:
    game, notes = analysis.game, []
    columns: dict[str, dict[Colour, tuple[int, int]]] = {}
    if most := analysis.max_hexagons:
        columns[phrase("max hexagons")] = {c: (r.low, r.high) for c, r in most.items()}
        notes.append(phrase("Max hexagons: the most by legal play, if every player helps."))
    if ceiling := analysis.ceiling:
        columns[phrase("ceiling")] = {c: (r.low, r.high) for c, r in ceiling.items()}
        notes.append(phrase("Ceiling: the most if anyone could lay the tiles left in any order."))
    if not columns or not game.tiles_left.total:
        return []
    rows = [["", phrase("now"), *columns]]
    for player in most or ceiling:
        ranges = [between(*column[player]) for column in columns.values()]
        rows.append([player_title(player), str(game.board.count(player)), *ranges])
    if any(low < high for column in columns.values() for low, high in column.values()):
        notes.append(
            phrase(
                "A range is reached at its low end and proved at its high end. A longer "
                "--time-limit may close it."
            )
        )
    return _table(rows) + [line for note in notes for line in wrapped(note, span, "  ")]


def _best_case(analysis: Analysis, span: int) -> list[str]:
    """The line of the mover, or of the one colour asked for."""
    game, maxima = analysis.game, analysis.max_hexagons
    if not maxima or game.to_move is None:
        return []
    colour = game.to_move if game.to_move in maxima else next(iter(maxima))
    best = maxima[colour]
    if best.low > game.board.count(colour):
        heading = phrase(
            "How {player} reaches {n} if all help (* scores):",
            player=player_name(colour),
            n=best.low,
        )
        return wrapped(heading, span, "  ") + _line(game, best.line, colour, span)
    note = phrase("{player} cannot score again.", player=player_title(colour))
    if best.low < best.high:
        note = phrase("{player} scores no more in any line found.", player=player_title(colour))
    return wrapped(note, span, "  ")


def _line(game: Game, moves: Sequence[Move], colour: Colour, span: int) -> list[str]:
    """Numbered moves in columns, with a star for each hexagon of `colour`."""
    steps: list[str] = []
    for tile in (move for move in moves if isinstance(move, Tile)):
        assert game.to_move
        stars = "".join("*" for made in game.board.completed_by(tile) if made.colour == colour)
        steps.append(f"{len(steps) + 1:>2}. {player_name(game.to_move):<5} {tile} {stars}".rstrip())
        game = game.play(tile)
    column = max(map(len, steps)) + 3
    height = -(-len(steps) // max(1, (span - 2) // column))
    rows = ("".join(step.ljust(column) for step in steps[i::height]) for i in range(height))
    return [f"  {row}".rstrip() for row in rows]
