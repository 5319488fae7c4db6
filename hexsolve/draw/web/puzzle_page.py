"""The puzzle page. What takes a solver is worked out here: hints, and verdicts on moves."""

from collections.abc import Callable, Iterator, Sequence
from html import escape

from hexsolve.draw.picture.panels import question, task
from hexsolve.draw.picture.scene import Box
from hexsolve.draw.picture.svg import FONTS, items_svg
from hexsolve.draw.picture.table import holes
from hexsolve.draw.picture.typeset import plain
from hexsolve.draw.print.rules_page import ILLUSTRATIONS, topics
from hexsolve.draw.solved import SECONDS_PER_PUZZLE, Warn, solve_or_warn
from hexsolve.draw.style import Style
from hexsolve.draw.web.assembly import (
    assemble,
    cell_data,
    hexagon_data,
    record_data,
    storage_key,
    tile_data,
    tiles_data,
)
from hexsolve.formats.text import quoted
from hexsolve.game.puzzles import ANSWERS_FORMAT, Block, Complete, Duel, Fill, Puzzle
from hexsolve.game.threats import move_scores
from hexsolve.game.tiles import Json, Tile
from hexsolve.puzzles.block import moves_beside, veils
from hexsolve.puzzles.check import broken_rules
from hexsolve.puzzles.kind import Step
from hexsolve.support.budget import Budget

ILLUSTRATION = Box(0, 0, 280, 110)
HINT_TECHNIQUES = {
    "complete": ("count", "cases"),
    "fill": ("fit", "cross-out", "count", "trial"),
}
"""The steps with a reason of their own in the languages; any other is offered as a choice."""


def puzzle_page(
    numbered: Sequence[tuple[int, Puzzle]],
    title: str,
    style: Style,
    hints: bool,
    warn: Warn,
    progress: Callable[[], object],
) -> str:
    puzzles = []
    for number, puzzle in numbered:
        puzzles.append(_puzzle_data(number, puzzle, style, hints, warn))
        progress()
    rules = "\n".join(_rules([puzzle for _, puzzle in numbered], style))
    data = {"format": ANSWERS_FORMAT, "puzzles": puzzles}
    return assemble("puzzle", ["tray"], title, data, style, rules=rules)


def _rules(puzzles: Sequence[Puzzle], style: Style) -> Iterator[str]:
    def paragraph(heading: str, text: str) -> str:
        return f"<h3>{escape(style.say(heading))}</h3><p>{escape(style.say(text))}</p>"

    for key, picture in ILLUSTRATIONS.items():
        yield paragraph(f"rules.{key}", f"rules.{key}.text")
        view = f"0 0 {ILLUSTRATION.width} {ILLUSTRATION.height}"
        drawing = items_svg(picture(ILLUSTRATION, 11, style))
        yield f'<svg viewBox="{view}" font-family="{FONTS}" aria-hidden="true">{drawing}</svg>'
    yield from (paragraph(*topic) for topic in topics({puzzle.kind for puzzle in puzzles}))


def _puzzle_data(number: int, puzzle: Puzzle, style: Style, hints: bool, warn: Warn) -> Json:
    given: Json = {
        "id": puzzle.id,
        "board": tiles_data(puzzle.board.tiles),
        "tray": puzzle.tray.to_json(),
    }
    if isinstance(puzzle, Complete):
        given["goal"] = puzzle.goal.to_json()
    elif isinstance(puzzle, Fill):
        given["cells"] = [cell_data(cell) for cell in puzzle.cells]
        given["holes"] = [cell_data(cell) for cell in holes(question(puzzle))]
        given["marks"] = [hexagon_data(mark) for mark in puzzle.marks]
    else:
        given["game"] = record_data(puzzle.game.position())
    data = given | {
        "key": storage_key(given),
        "number": number,
        "name": plain(puzzle.title or "") or style.kind_title(puzzle.kind),
        "grade": style.say(f"grade.{puzzle.difficulty}") if puzzle.difficulty else "",
        "task": task(puzzle, style),
        "note": plain(puzzle.note or ""),
        "hints": [],
    }
    if isinstance(puzzle, Block):
        data["threat"] = hexagon_data(puzzle.threat)
        data["verdicts"] = dict(_block_verdicts(puzzle, style))
    elif isinstance(puzzle, Duel):
        data["verdicts"] = dict(_duel_verdicts(puzzle, style, warn))
    if hints:
        solved = solve_or_warn(puzzle, warn, explain=True)
        data["unique"] = solved.unique
        data["hints"] = [
            {"tile": tile_data(step.tile), "stages": _stages(puzzle, step, step.tile, style)}
            for step in solved.steps or ()
            if step.tile
        ]
    return data


def _verdict(move: Tile, tone: str, text: str, reply: Tile | None = None) -> tuple[str, Json]:
    shown = tile_data(reply) if reply else None
    return " ".join(tile_data(move)), {"tone": tone, "text": text, "reply": shown}


def _block_verdicts(puzzle: Block, style: Style) -> Iterator[tuple[str, Json]]:
    rival = style.say(f"player.{puzzle.threat.colour}")
    for move in puzzle.game.legal_moves():
        if not (problems := broken_rules(puzzle, (move,))):
            yield _verdict(move, "good", style.say("solved"))
        elif move.at in puzzle.threat.cells:
            yield _verdict(move, "bad", style.say("wrong.gift", rival=rival))
        else:
            reply = next(iter(problems[0].tiles), None)
            yield _verdict(move, "bad", style.say("wrong.block", rival=rival), reply)


def _duel_verdicts(puzzle: Duel, style: Style, warn: Warn) -> Iterator[tuple[str, Json]]:
    from hexsolve.puzzles.duel import refutations

    budget = Budget(seconds=SECONDS_PER_PUZZLE)
    refuted = refutations(puzzle, budget)
    if budget.timed_out:
        warn(
            f"puzzle {quoted(puzzle.id)} was not settled in time: the page cannot judge every move"
        )
    for move in puzzle.game.legal_moves():
        if refutation := refuted.get(move):
            key = f"wrong.{refutation.outcome}" + ".reply" * bool(refutation.reply)
            yield _verdict(move, "bad", style.say(key), refutation.reply)
        elif budget.timed_out:
            yield _verdict(move, "hint", style.say("unsettled"))
        else:
            yield _verdict(move, "good", style.say("solved"))


def _stages(puzzle: Puzzle, step: Step, tile: Tile, style: Style) -> list[Json]:
    """A hint tells a little more each time it is asked for: where and why, and then what."""
    cell = cell_data(tile.at)
    reveal = {"text": style.say("hint.tile"), "cell": cell, "tile": tile_data(tile)}
    if isinstance(puzzle, Block | Duel):
        opening, reason = _move_reasons(puzzle, tile, style)
        return [opening, {"text": reason, "cell": cell}, reveal]
    known = step.technique in HINT_TECHNIQUES[puzzle.kind]
    text = style.say(f"hint.{puzzle.kind}.{step.technique}" if known else "hint.choice")
    stage: Json = {"cell": cell}
    if isinstance(puzzle, Fill):
        stage["cells"] = [cell_data(at) for at in step.cells if at in puzzle.cells]
    elif step.hexagon:
        stage["hexagon"] = hexagon_data(step.hexagon)
    if step.hexagon:
        text += " " + style.say("hint.hexagon", colour=style.say(f"colour.{step.hexagon.colour}"))
    return [stage | {"text": text}, reveal]


def _move_reasons(puzzle: Block | Duel, move: Tile, style: Style) -> tuple[Json, str]:
    """How to think about the position, and why the right cell is right."""
    if isinstance(puzzle, Block):
        moves = moves_beside(puzzle)
        opening = style.say("hint.block")
        reason = "hint.block.hand" if veils(puzzle, move).hand else "hint.block.dead"
    else:
        moves = puzzle.game.legal_moves()
        opening = style.say("hint.duel", n=len(moves))
        scores = move_scores(puzzle.game)
        quiet = "hint.duel.patient" if any(scores.values()) else "hint.duel.quiet"
        reason = "hint.duel.scores" if 0 < scores[move] == max(scores.values()) else quiet
    cells = list(dict.fromkeys(cell_data(other.at) for other in moves))
    return {"text": opening, "cells": cells}, style.say(reason)
