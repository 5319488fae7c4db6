"""`hexsolve generate`: make a pack, and keep what is finished whatever happens."""

import shlex
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from hexsolve.cli.options import FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, note_if_uncompiled, progress, warn
from hexsolve.cli.picture_options import picture_options
from hexsolve.cli.puzzle_options import (
    DIFFICULTY,
    KIND,
    exclude_option,
    jobs_option,
    puzzles_in,
    scheduler_option,
)
from hexsolve.formats.pack_output import FileOutput, Output
from hexsolve.formats.text import printable
from hexsolve.formats.writing import check_output, check_saving
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Puzzle
from hexsolve.game.wording import counted, listed
from hexsolve.puzzles.generate import DEFAULT_COUNT, Plan
from hexsolve.puzzles.identity import puzzle_id
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.support.chance import fresh_seed
from hexsolve.support.errors import BadFile, BadRequest, HexsolveError
from hexsolve.support.jobs import WorkersLost
from hexsolve.support.language import speaker
from hexsolve.support.limits import MAX_COUNT, MAX_JSON_PUZZLES, MAX_SEED, MAX_TRAY

DRAWN = (".pdf", ".html", ".svg", ".png")


@click.command(
    "generate",
    epilog=example(
        "hexsolve generate -o pack.json",
        "hexsolve generate --kind fill --difficulty hard --count 50 --seed 7 -o fill.json",
        "hexsolve generate --difficulty easy --count 12 --lang fr -o cahier.pdf",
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
@exclude_option
@click.option("--no-solutions", is_flag=True, help="Leave the solutions out.")
@click.option(
    "-o", "--output", type=FILE, metavar="PACK", help="A .json, .jsonl, .pdf or .html file."
)
@force_option
@click.option("--resume", is_flag=True, help="Go on with the file of an earlier run.")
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
    exclude: tuple[str, ...],
    no_solutions: bool,
    output: str | None,
    force: bool,
    resume: bool,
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
    plan = Plan(kind, difficulty, count, size, fresh_seed() if seed is None else seed)
    drawing = output if output and Path(output).suffix.lower() in DRAWN else None
    out = _output(output, drawing, exclude, force=force, resume=resume)
    _check_picture(drawing, picture, no_solutions=no_solutions, force=force or out.resumed)
    if count > MAX_JSON_PUZZLES and not out.streams:
        raise BadRequest(f"more than {MAX_JSON_PUZZLES:,} puzzles need a stream: -o PACK.jsonl")
    taken = set(map(puzzle_id, puzzles_in(exclude)))
    out.header = plan.header(title or PUZZLE_KINDS[kind].title(speaker(picture["lang"])))
    if isinstance(out, FileOutput) and out.resumed:
        plan = _resumed(plan, out, taken, keep_seed=seed is not None, no_solutions=no_solutions)
        if title not in (None, out.header.title):
            advice = "leave out --title, and change it afterwards with `hexsolve pick`"
            raise BadFile(f"this pack has another title: {advice}", str(out.path))
    elif isinstance(out, FileOutput) and (aside := out.make_way()):
        note(printable(f"note: the earlier {out.path} is now {aside}"))
    if difficulty is None and (missing := [d for d in DIFFICULTIES if d not in plan.difficulties]):
        note(f"note: at size {size} there are no {listed(missing, 'or')} {kind} puzzles")
    if PUZZLE_KINDS[kind].compiled:
        note_if_uncompiled()
    try:
        made = closing(plan.puzzles(taken, out.count, jobs, scheduler))
        with made as puzzles, progress(count - out.count, "generating", "puzzle") as advance:
            for puzzle in puzzles:
                out.add(replace(puzzle, solution=None) if no_solutions else puzzle)
                advance()
        out.end(complete=True)
    except (KeyboardInterrupt, HexsolveError) as error:
        _keep_finished(plan, out, error)
        raise
    if not isinstance(out, FileOutput):
        return echo(out.text(ascii_only=True).rstrip())
    written = [str(out.target), *_draw(out, drawing, picture, no_solutions=no_solutions)]
    if as_json:
        return emit_json({"written": written, "count": count, "seed": plan.seed})
    return note(
        printable(f"Wrote {counted(count, 'puzzle')} to {listed(written)} (seed {plan.seed}).")
    )


def _check_picture(
    drawing: str | None, picture: dict[str, Any], *, no_solutions: bool, force: bool
) -> None:
    context = click.get_current_context()
    if drawing is None:
        for name in sorted(picture.keys() - {"lang"}):
            if context.get_parameter_source(name) != ParameterSource.DEFAULT:
                option = name.replace("_", "-")
                raise BadRequest(f"--{option} is for a booklet or a page: add -o PACK.pdf")
        return
    if no_solutions and picture["solutions"]:
        raise BadRequest("give --solutions or --no-solutions, not both")
    check_output(drawing, force=force)
    for name in filter(None, [drawing, picture["key"]]):
        if not force and Path(name).is_file():
            raise BadFile("the file exists; give --force to replace it", name)
    if picture["key"] is not None:
        from hexsolve.publish.render import check_key

        check_key(picture["key"], drawing)
        check_output(picture["key"], force=force)


def _output(
    output: str | None, drawing: str | None, inputs: tuple[str, ...], *, force: bool, resume: bool
) -> Output:
    if output is None or output == "-":
        if resume:
            raise BadRequest("--resume goes on with a file: name it with -o")
        return Output()
    name = str(Path(drawing).with_suffix(".json")) if drawing else output
    check_saving(name, "pack", inputs=inputs, force=force or resume)
    out = FileOutput(Path(name), PUZZLE_KINDS, resume=resume)
    check_output(out.path, inputs=inputs, force=True)
    return out


def _resumed(
    plan: Plan, out: FileOutput, taken: set[str], *, keep_seed: bool, no_solutions: bool
) -> Plan:
    """`plan` with the seed of the file, once the file is known to be the start of it."""
    out.header, made = out.reopen()
    seed = out.header.generator.seed if out.header.generator else None
    if seed is None:
        raise BadFile("this pack records no seed, so it cannot be resumed", str(out.path))
    if keep_seed and seed != plan.seed:
        raise BadFile(f"this pack has the seed {seed}, not {plan.seed}", str(out.path))

    def alike() -> Iterator[Puzzle]:
        for puzzle in made:
            if (puzzle.solution is None) != no_solutions:
                how = "without" if no_solutions else "with"
                raise BadFile(f"this pack has to be resumed {how} --no-solutions", str(out.path))
            yield puzzle

    plan = replace(plan, seed=seed)
    if not plan.follow(alike(), taken):
        raise BadFile(
            "this pack was begun with other options or by another version. Give the same --kind, "
            "--difficulty, --size and --exclude; --count may grow only at one --difficulty",
            str(out.path),
        )
    return plan


def _keep_finished(plan: Plan, out: Output, error: BaseException) -> None:
    if not out.count:
        return
    out.end(complete=False)
    kept = f"Kept {out.count} of {counted(plan.count, 'puzzle')}"
    if isinstance(out, FileOutput):
        passing = isinstance(error, KeyboardInterrupt | WorkersLost | BadFile)
        advice = f" To go on:\n  {printable(_resuming_command(plan))}" if passing else ""
        note(f"{kept} in {printable(str(out.path))}.{advice}")
    elif isinstance(error, KeyboardInterrupt):
        echo(out.text(ascii_only=True).rstrip())
        again = printable(_resuming_command(plan))
        note(f"{kept}. To go on, save them as PACK.json and run:\n  {again} -o PACK.json")


def _resuming_command(plan: Plan) -> str:
    """The command that is running, with the seed stated and `--resume` in place of `--force`."""
    context = click.get_current_context()
    words = ["hexsolve", "generate", "--seed", str(plan.seed), "--resume"]
    for option in context.command.params:
        name = str(option.name)
        given = context.get_parameter_source(name) == ParameterSource.COMMANDLINE
        if given and name not in ("seed", "force", "resume"):
            value = context.params[name]
            if isinstance(value, bool):
                words.append(option.opts[0] if value else option.secondary_opts[0])
                continue
            for each in value if isinstance(value, tuple) else [value]:
                words += [option.opts[0], str(each)]
    return shlex.join(words)


def _draw(
    out: FileOutput, drawing: str | None, picture: dict[str, Any], *, no_solutions: bool
) -> list[str]:
    if drawing is None:
        return []
    from hexsolve.publish.render import render

    if drawing.lower().endswith(".pdf") and picture["key"] is None and not no_solutions:
        picture = picture | {"solutions": True}
    render(out.pack, drawing, warn=warn, **picture)
    return [drawing, *filter(None, [picture["key"]])]
