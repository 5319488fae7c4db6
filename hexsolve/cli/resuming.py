"""Stopping a run of `generate`, and going on with it."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace

import click
from click.core import ParameterSource

from hexsolve import __version__
from hexsolve.cli.output import echo, note
from hexsolve.cli.shell import command_line
from hexsolve.formats.packs.pack_output import FileOutput, Output
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, Json
from hexsolve.game.wording import counted
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.kind import PUZZLE_KINDS
from hexsolve.puzzles.variety import History
from hexsolve.support.errors import BadFile, WorkersLost
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.text import printable

_TYPED = "hexsolve.typed"
_RECORDED = {"_exclude": "--exclude", "_box": "--box"}


class Resumable(click.Command):
    """A command that remembers its options as they were typed, to print them again."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_TYPED] = self.make_parser(ctx).parse_args(list(args))[0]
        return super().parse_args(ctx, args)


def recorded_options(plan: Plan, history: History) -> Json:
    """What a pack has to record, because its puzzles need not show that it was asked for."""
    options = {}
    if excluded := history.excluded:
        digest = hashlib.sha256(" ".join(sorted(excluded)).encode()).hexdigest()[:12]
        options["_exclude"] = f"{counted(len(excluded), 'puzzle')}, {digest}"
    if plan.box != BOX:
        options["_box"] = f"{plan.box.RWB},{plan.box.RBW}"
    return options


def resumed(
    plan: Plan,
    out: FileOutput,
    history: History,
    *,
    keep_seed: bool,
    title: str | None,
    no_solutions: bool,
) -> Plan:
    """`plan` with the seed of the file, once the file is known to be the start of it."""

    def refusal(message: str) -> BadFile:
        return BadFile(f"this pack {message}", str(out.path))

    asked = out.options
    made = out.reopen(PUZZLE_KINDS)
    seed = out.header.generator.seed if out.header.generator else None
    if seed is None or seed < 0:
        raise refusal("records no seed, so it cannot be resumed")
    if keep_seed and seed != plan.seed:
        raise refusal(f"has the seed {seed}, not {plan.seed}")
    if title not in (None, out.header.title):
        raise refusal("has another title: leave out --title, and change it with `hexsolve pick`")
    for key, option in _RECORDED.items():
        if (first := out.options.get(key)) != asked.get(key):
            how = f"with {option} ({first}): give the same" if first else f"without {option}"
            raise refusal(f"was begun {how}")

    def alike() -> Iterator[Puzzle]:
        for puzzle in made:
            if (puzzle.solution is None) != no_solutions:
                how = "without" if no_solutions else "with"
                raise refusal(f"has to be resumed {how} --no-solutions")
            yield puzzle

    plan = replace(plan, seed=seed)
    if plan.follow(alike(), history):
        return plan
    maker = out.header.generator and out.header.generator.version
    if maker and maker != __version__:
        raise refusal(
            f"was begun by hexsolve {printable(maker)}, and these options do not make its puzzles "
            "now. Make the rest as a new pack, with this one as --exclude"
        )
    raise refusal(
        "was begun with other options. Give the same --kind, --difficulty and --size; "
        "--count may grow only at one --difficulty"
    )


def keep_finished(plan: Plan, out: Output, error: BaseException) -> None:
    """Save the puzzles of a run that `error` has ended, and say how to go on if that could work."""
    if not out.count or isinstance(error, BrokenPipeError):
        return
    passing = isinstance(error, KeyboardInterrupt | WorkersLost | BadFile)
    kept = f"Kept {out.count} of {counted(plan.count, 'puzzle')}"
    if isinstance(out, FileOutput) and out.lasting:
        with ctrl_c_deferred():
            out.end(complete=False)
        advice = f" To go on:\n  {resuming_command(plan)}" if passing else ""
        note(f"{kept} in {printable(str(out.path))}.{advice}")
        return
    if isinstance(out, FileOutput):
        out.end(complete=False)
    elif isinstance(error, KeyboardInterrupt) or (passing and not _as_json()):
        echo(out.text(ascii_only=True).rstrip())
    else:
        return
    name = "PACK.jsonl" if out.streams else "PACK.json"
    again = f" To go on, save them as {name} and run:\n  {resuming_command(plan, name)}"
    note(f"{kept}.{again * passing}")


def _as_json() -> bool:
    """If so, an error is the one document on standard output."""
    return bool(click.get_current_context().params["as_json"])


def resuming_command(plan: Plan, output: str | None = None) -> str:
    """The command that is running, with the seed stated and `--resume` in place of `--force`."""
    context = click.get_current_context()
    words = ["hexsolve", "generate", "--seed", plan.seed, "--resume"]
    left_out = ("seed", "force", "resume", output and "output")
    for option in context.command.params:
        name = str(option.name)
        if context.get_parameter_source(name) != ParameterSource.COMMANDLINE or name in left_out:
            continue
        flag, value = option.opts[0], context.meta[_TYPED][name]
        if isinstance(value, bool):
            words.append(flag if value else option.secondary_opts[0])
        else:
            for each in value if option.multiple else [value]:
                words += [flag, each]
    return command_line(*words, *(["-o", output] if output else []))
