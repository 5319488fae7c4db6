"""`hexsolve generate`: make a pack, and keep what is finished whatever happens."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from hexsolve.cli.game_options import box_option
from hexsolve.cli.model_options import solver_option
from hexsolve.cli.options import FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, note_if_uncompiled, progress, warn
from hexsolve.cli.picture_options import picture_options
from hexsolve.cli.puzzle_options import (
    DIFFICULTY,
    KIND,
    exclude_option,
    jobs_option,
    puzzles_in,
    read_stdin_once,
    scheduler_option,
)
from hexsolve.cli.reserving import reserve_report, reserve_work
from hexsolve.cli.resuming import (
    Resumable,
    keep_finished,
    recorded_options,
    resumed,
    resuming_command,
)
from hexsolve.formats.files.places import is_stream
from hexsolve.formats.files.writing import check_saving
from hexsolve.formats.packs.pack_output import FileOutput, Output, file_output
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty
from hexsolve.game.tiles import BOX, Supply
from hexsolve.game.wording import counted, listed
from hexsolve.model.methods import AUTO, Method
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.generate import DEFAULT_COUNT, Plan, by_rating
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.variety import History
from hexsolve.support.chance import fresh_seed
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.language import speaker
from hexsolve.support.limits import MAX_COUNT, MAX_JSON_PUZZLES, MAX_SEED, MAX_TRAY
from hexsolve.support.text import printable

DRAWN = (".pdf", ".html", ".svg", ".png")


@click.command(
    "generate",
    cls=Resumable,
    epilog=example(
        "hexsolve generate -o pack.json",
        "hexsolve generate --kind fill --difficulty hard --count 50 --seed 7 -o fill.json",
        "hexsolve generate --difficulty easy --count 12 --lang fr -o cahier.pdf",
        "hexsolve generate --count 100 --book --paper 6x9 -o book.pdf",
        "hexsolve generate --count 100000 --jobs 8 -o big.jsonl --resume",
    ),
)
@click.option("--kind", type=KIND, default="complete", show_default=True, help="Which puzzles.")
@click.option("--difficulty", type=DIFFICULTY, help="[default: rising from easy to expert]")
@click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=DEFAULT_COUNT,
    metavar="N",
    help=f"How many puzzles.  [default: {DEFAULT_COUNT}]",
)
@click.option(
    "--size",
    type=click.IntRange(1, MAX_TRAY),
    metavar="N",
    help="Tray tiles; for block and duel, tiles left.  [default: to suit the difficulty]",
)
@click.option(
    "--seed", type=click.IntRange(0, MAX_SEED), metavar="S", help="The same seed, the same pack."
)
@click.option("--title", type=TEXT, help="The pack's title.")
@box_option
@exclude_option
@click.option("--no-solutions", is_flag=True, help="Leave the solutions out.")
@click.option(
    "-o", "--output", type=FILE, metavar="PACK", help="A .json, .jsonl, .pdf or .html file."
)
@force_option
@click.option("--resume", is_flag=True, help="Go on with the file of an earlier run.")
@solver_option
@jobs_option
@scheduler_option
@picture_options
@json_option
def command(
    kind: str,
    difficulty: Difficulty | None,
    count: int,
    size: int | None,
    seed: int | None,
    title: str | None,
    box: Supply | None,
    exclude: tuple[str, ...],
    no_solutions: bool,
    output: str | None,
    force: bool,
    resume: bool,
    method: Method,
    jobs: int,
    scheduler: str | None,
    as_json: bool,
    **picture: Any,
) -> None:
    """Make a pack of graded puzzles, each with exactly one solution.

    Without -o the pack goes to standard output. A .jsonl pack is written as it is made, and may be
    of any length. A .pdf is a booklet with the solutions at the back, and a .html is a page to play
    on; the pack is saved beside either, and the options from --solutions on are for them.
    """
    plan = Plan(
        kind, difficulty, count, size, fresh_seed() if seed is None else seed, box or BOX, method
    )
    drawing = output if output and Path(output).suffix.lower() in DRAWN else None
    _check_picture(drawing, picture, no_solutions=no_solutions)
    read_stdin_once(*exclude)
    out = _output(output, drawing, picture["key"], exclude, force=force, resume=resume)
    if count > MAX_JSON_PUZZLES and not out.streams:
        raise BadRequest(f"more than {MAX_JSON_PUZZLES:,} puzzles need a stream: -o PACK.jsonl")
    history = History(puzzles_in(exclude))
    lang = picture["lang"]
    header = plan.header(title or PUZZLE_KINDS[kind].title(speaker(lang)))
    out.header = header if lang == "en" else replace(header, language=lang)
    out.options = recorded_options(plan, history)
    if isinstance(out, FileOutput) and out.resumed:
        plan = resumed(
            plan, out, history, keep_seed=seed is not None, title=title, no_solutions=no_solutions
        )
    new = count - out.count
    _fill(out, plan, history, jobs, scheduler, no_solutions=no_solutions)
    if not isinstance(out, FileOutput):
        echo(out.text(ascii_only=True).rstrip())
        return _note_repeats(history)
    written = [str(out.target), *_draw(plan, out, drawing, picture, no_solutions=no_solutions)]
    _note_repeats(history)
    if as_json:
        checks = {"repeats": history.repeats, "confirmed": history.confirmed == count}
        return emit_json({"written": written, "count": count, "seed": plan.seed} | checks)
    wrote = f"Wrote {counted(count, 'puzzle')} to {listed(written)} (seed {plan.seed})."
    return note(printable(f"{wrote} {confirmation_note(history.confirmed, new, AUTO)}".rstrip()))


def _fill(
    out: Output,
    plan: Plan,
    history: History,
    jobs: int,
    scheduler: str | None,
    *,
    no_solutions: bool,
) -> None:
    """Make the puzzles that `out` lacks, and write it."""
    rising = plan.difficulty is None
    if rising and (missing := [d for d in DIFFICULTIES if d not in plan.difficulties]):
        note(f"note: at size {plan.size} there are no {listed(missing, 'or')} {plan.kind} puzzles")
    if PUZZLE_KINDS[plan.kind].compiled:
        note_if_uncompiled()
    try:
        made = closing(plan.puzzles(history, out.count, jobs, scheduler))
        with made as puzzles, progress(plan.count - out.count, "generating", "puzzle") as advance:
            for puzzle in puzzles:
                out.add(replace(puzzle, solution=None) if no_solutions else puzzle)
                advance()
        if rising and not out.streams:
            out.reorder(by_rating(out.pack))
        out.end(complete=True)
    except BaseException as error:
        keep_finished(plan, out, error)
        raise


def _note_repeats(history: History) -> None:
    if history.repeats:
        note(
            f"note: the shape of {counted(history.repeats, 'puzzle')} repeats that of another; "
            "a larger --size or a smaller --count gives fewer repeats"
        )


def _check_picture(drawing: str | None, picture: dict[str, Any], *, no_solutions: bool) -> None:
    context = click.get_current_context()
    if drawing is None:
        for option in context.command.params:
            name = str(option.name)
            given = context.get_parameter_source(name) != ParameterSource.DEFAULT
            if given and name in picture.keys() - {"lang"}:
                flags = option.secondary_opts if picture[name] is False else option.opts
                raise BadRequest(f"{flags[0]} is for a booklet or a page: add -o PACK.pdf")
        return
    if no_solutions and picture["solutions"]:
        raise BadRequest("give --solutions or --no-solutions, not both")
    from hexsolve.publish.options import Options

    Options(drawing, **picture)


def _output(
    output: str | None,
    drawing: str | None,
    key: str | None,
    inputs: tuple[str, ...],
    *,
    force: bool,
    resume: bool,
) -> Output:
    """Where the pack goes, once every file that the run will write has been reserved."""
    if output is None or output == "-":
        if resume:
            raise BadRequest("--resume goes on with a file: name it with -o")
        return Output()
    name = str(Path(drawing).with_suffix(".json")) if drawing else output
    reserve_work(name, "pack", force=force or resume, inputs=inputs, named=not drawing)
    out = file_output(Path(name), resume=resume, tell=lambda text: note(printable(f"note: {text}")))
    if resume and not out.lasting:
        raise BadRequest("--resume goes on with a file, and this is a pipe or a device", name)
    if out.path != out.target:
        reserve_report(out.path, force=True, inputs=inputs)
        if resume and not out.resumed:  # an empty partial file is no earlier run's --force
            check_saving(name, "pack", force=force)
    for picture in filter(None, [drawing, key]):
        reserve_report(picture, force=force, inputs=inputs)
        if not (force or out.resumed or is_stream(picture)) and Path(picture).exists():
            raise BadFile("the file exists; give --force to replace it", picture)
    return out


def _draw(
    plan: Plan, out: FileOutput, drawing: str | None, picture: dict[str, Any], *, no_solutions: bool
) -> list[str]:
    if drawing is None:
        return []
    from hexsolve.publish.render import render

    if no_solutions:
        picture = picture | {"solutions": False}
    elif drawing.lower().endswith(".pdf") and picture["key"] is None:
        picture = picture | {"solutions": True}
    try:
        render(out.pack, drawing, warn=warn, **picture)
    except (KeyboardInterrupt, BadFile):
        saved = printable(f"The puzzles are all in {out.target}.")
        note(f"{saved} To draw them:\n  {resuming_command(plan)}")
        raise
    return [drawing, *filter(None, [picture["key"]])]
