"""`hexsolve generate`: make a pack, and keep what is finished whatever happens."""

from contextlib import closing
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from hexsolve.cli.game_options import box_option
from hexsolve.cli.language import follow_pack, stated_language
from hexsolve.cli.model_options import solver_option
from hexsolve.cli.options import FILE, TEXT, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, note_if_uncompiled, progress, remark, warn
from hexsolve.cli.picture_options import render_options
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
    REPLACES,
    Resumable,
    check_unchanged,
    digests,
    keep_finished,
    recorded_options,
    resumed,
    resuming_command,
)
from hexsolve.formats.packs.pack_output import FileOutput, Output, file_output
from hexsolve.game.puzzles import DIFFICULTIES, Difficulty, Pack, Puzzle
from hexsolve.game.tiles import BOX, Json, Supply
from hexsolve.game.wording import grade_name
from hexsolve.model.methods import AUTO, Method
from hexsolve.publish.options import Options
from hexsolve.puzzles.confirmation import confirmation_note
from hexsolve.puzzles.generate import DEFAULT_COUNT, Plan, by_rating
from hexsolve.puzzles.kind import PUZZLE_KINDS, Theme
from hexsolve.puzzles.outlines import outline_of
from hexsolve.puzzles.variety import History
from hexsolve.support.chance import fresh_seed
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.language import LANGUAGES
from hexsolve.support.limits import MAX_COUNT, MAX_JSON_PUZZLES, MAX_SEED, MAX_TRAY
from hexsolve.support.phrases import listing, phrase, plural, sentences, spoken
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
@click.option("--kind", type=KIND, help="Which puzzles.  [default: complete; with --outline, fill]")
@click.option("--difficulty", type=DIFFICULTY, help="[default: rising from easy to expert]")
@click.option(
    "--count",
    type=click.IntRange(1, MAX_COUNT),
    default=DEFAULT_COUNT,
    metavar="N",
    show_default=True,
    help="How many puzzles.",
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
@click.option(
    "--idea", type=TEXT, metavar="NAME", help="The technique that each complete puzzle turns on."
)
@click.option(
    "--outline",
    type=FILE,
    metavar="NAME|FILE",
    help="The outline of each fill puzzle: hexagon, star, ring, triangle and so on, or a text file "
    "that draws its cells.",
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
@render_options
@json_option
def command(
    kind: str | None,
    difficulty: Difficulty | None,
    count: int,
    size: int | None,
    seed: int | None,
    idea: str | None,
    outline: str | None,
    title: str | None,
    box: Supply | None,
    exclude: tuple[str, ...],
    no_solutions: bool,
    output: str | None,
    force: bool,
    resume: bool,
    method: Method,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
    **picture: Any,
) -> None:
    """Make a pack of graded puzzles, each with exactly one solution.

    Without -o the pack goes to standard output. A .jsonl pack is written as it is made, and may be
    of any length. A .pdf is a booklet with the solutions at the back, and a .html is a page to play
    on; the pack is saved beside either, and the options from --solutions on are for them.
    """
    kind = kind or ("fill" if outline else "complete")
    first_seed = fresh_seed() if seed is None else seed
    theme = Theme(idea, outline_of(outline))
    plan = Plan(kind, difficulty, count, size, first_seed, box or BOX, method, theme)
    drawing = _drawing(output, picture, no_solutions=no_solutions)
    drawn = drawing.outputs if drawing else []
    has_solutions = not (no_solutions or (drawing and drawing.hides_solutions))
    read_stdin_once(*exclude, outline)
    inputs = [*exclude, *filter(None, [outline]), *(drawing.inputs if drawing else ())]
    out = _output(output, drawn, inputs, force=force, resume=resume)
    if count > MAX_JSON_PUZZLES and out.form != "jsonl":
        message = phrase("more than {n} puzzles need a stream: -o PACK.jsonl", n=MAX_JSON_PUZZLES)
        raise BadRequest(message)
    history = History(puzzles_in(exclude))
    older = [str(out.target)] if isinstance(out, FileOutput) and out.path != out.target else []
    replaced = digests([*drawn, *older])
    if isinstance(out, FileOutput) and out.resumed:
        made = out.reopen(PUZZLE_KINDS)
        follow_pack(out.header.get("language"))
        recorded = out.header.get("generator", {}).pop(REPLACES, None)
        if not force:
            check_unchanged(replaced, recorded)
        if title not in (None, out.header.get("title")):
            message = phrase(
                "this pack has another title: leave out --title, and change it with `hexsolve pick`"
            )
            raise BadFile(message, str(out.path))
        plan = resumed(
            plan, out, made, history, keep_seed=seed is not None, has_solutions=has_solutions
        )
    else:
        if resume and not force:
            check_unchanged(replaced, None)
        out.header = plan.header(title or spoken(PUZZLE_KINDS[kind].title(), "en")).header_json()
        out.header["generator"] |= recorded_options(plan, history)
    out.header = _in_stated_language(out.header, kind)
    if replaced:
        record = out.header["generator"] if drawing else out.unfinished
        record[REPLACES] = sorted(replaced.values())
    new = count - out.count
    solved = _fill(out, plan, history, jobs, scheduler, has_solutions=has_solutions)
    if isinstance(out, FileOutput) and drawing:
        _draw(plan, out, solved, drawing)
    if history.repeats:
        remark(
            plural(
                "the shape of {n} puzzle repeats that of another; "
                "a larger --size or a smaller --count gives fewer repeats",
                "the shape of {n} puzzles repeats that of another; "
                "a larger --size or a smaller --count gives fewer repeats",
                history.repeats,
            )
        )
    if not isinstance(out, FileOutput):
        return echo("".join(out.text(ascii_only=True)).rstrip())
    written = [str(out.target), *drawn]
    if as_json:
        checks = {"repeats": history.repeats, "confirmed": history.confirmed == count}
        return emit_json({"written": written, "count": count, "seed": plan.seed} | checks)
    wrote = plural(
        "Wrote {n} puzzle to {files} (seed {seed}).",
        "Wrote {n} puzzles to {files} (seed {seed}).",
        count,
        files=listing(written),
        seed=plan.seed,
    )
    return note(printable(sentences(wrote, confirmation_note(history.confirmed, new, AUTO))))


def _in_stated_language(header: Json, kind: str) -> Json:
    """The header with the language that was asked for, and its title if that is the usual one."""
    lang, usual = stated_language(), PUZZLE_KINDS[kind].title()
    if lang in (None, header.get("language", "en")):
        return header
    if header.get("title") in [spoken(usual, each) for each in LANGUAGES]:
        header = header | {"title": spoken(usual, lang)}
    generator = header.pop("generator")
    return header | {"language": lang, "generator": generator}


def _fill(
    out: Output,
    plan: Plan,
    history: History,
    jobs: int | None,
    scheduler: str | None,
    *,
    has_solutions: bool,
) -> dict[str, Puzzle]:
    """Make the puzzles that `out` lacks, and write it. Return those kept without solution."""
    is_rising, solved = plan.difficulty is None, {}
    if is_rising and (missing := [d for d in DIFFICULTIES if d not in plan.difficulties]):
        grades = listing(map(grade_name, missing))
        remark(
            phrase(
                "these grades cannot be made as asked, and are left out: {grades}", grades=grades
            )
        )
    if PUZZLE_KINDS[plan.kind].compiled:
        note_if_uncompiled()
    try:
        bar = progress(plan.count - out.count, phrase("generating"), phrase("puzzle"))
        with closing(plan.puzzles(history, out.count, jobs, scheduler)) as puzzles, bar as advance:
            for puzzle in puzzles:
                out.add(puzzle if has_solutions else puzzle.without_solution())
                if not has_solutions and out.form == "json":
                    solved[puzzle.id] = puzzle
                advance()
        if is_rising:
            out.puzzles = list(by_rating(out.puzzles))
        out.end(complete=True)
    except BaseException as error:
        keep_finished(plan, out, error)
        raise
    return solved


def _drawing(output: str | None, picture: dict[str, Any], *, no_solutions: bool) -> Options | None:
    """The options for the booklet or the page, if the output is one."""
    if output is None or Path(output).suffix.lower() not in DRAWN:
        context = click.get_current_context()
        for option in context.command.params:
            name = str(option.name)
            if name in picture and context.get_parameter_source(name) != ParameterSource.DEFAULT:
                flag = (option.secondary_opts if picture[name] is False else option.opts)[0]
                message = phrase(
                    "{option} is for a booklet or a page: add -o PACK.pdf", option=flag
                )
                raise BadRequest(message)
        return None
    if no_solutions and picture["solutions"]:
        raise BadRequest(phrase("give --solutions or --no-solutions, not both"))
    if no_solutions:
        picture |= {"solutions": False, "worked": picture["worked"] and bool(picture["key"])}
    elif output.lower().endswith(".pdf") and not (picture["key"] or picture["test"]):
        picture["solutions"] = True
    return Options(output, **picture, lang=stated_language())


def _output(
    output: str | None, drawn: list[str], inputs: list[str], *, force: bool, resume: bool
) -> Output:
    """Where the pack goes, once every file that the run will write has been reserved."""
    if output is None or output == "-":
        if resume:
            raise BadRequest(phrase("--resume goes on with a file: name it with -o"))
        return Output()
    name = str(Path(output).with_suffix(".json")) if drawn else output
    for picture in drawn:
        reserve_report(picture, force=force or resume, inputs=inputs)
    reserve_work(name, "pack", force=force or resume, inputs=inputs, named=not drawn)
    out = file_output(Path(name), resume=resume, tell=lambda text: remark(printable(text)))
    if resume and not out.lasting:
        message = phrase("--resume goes on with a file, and this is a pipe or a device")
        raise BadRequest(message, name)
    if out.path != out.target:
        reserve_work(out.path, "pack", force=True, inputs=inputs)
    return out


def _draw(plan: Plan, out: FileOutput, solved: dict[str, Puzzle], options: Options) -> None:
    from hexsolve.publish.render import render

    puzzles = tuple(solved.get(puzzle.id, puzzle) for puzzle in out.puzzles)
    pack = Pack(puzzles, out.header.get("title"), language=out.header.get("language"))
    try:
        render(replace(pack, generator=plan.header().generator), warn=warn, **asdict(options))
    except (KeyboardInterrupt, BadFile):
        saved = phrase(
            "The puzzles are all in {file}. To draw them:\n  {command}",
            file=printable(str(out.target)),
            command=resuming_command(plan),
        )
        note(saved)
        raise
    out.header["generator"][REPLACES] = sorted(digests(options.outputs).values())
    out.end(complete=True)
