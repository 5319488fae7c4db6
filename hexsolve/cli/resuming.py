"""Stopping a run of `generate`, and going on with it."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click
from click.core import ParameterSource

from hexsolve import __version__
from hexsolve.cli.output import echo, note
from hexsolve.cli.reserving import ask_to_replace
from hexsolve.cli.shell import command_line
from hexsolve.formats.files.places import is_stream
from hexsolve.formats.files.writing import EditedMeanwhile
from hexsolve.formats.packs.pack_output import FileOutput, Output
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.tiles import BOX, Json
from hexsolve.puzzles.generate import Plan
from hexsolve.puzzles.variety import History
from hexsolve.support.errors import BadFile, WorkersLost
from hexsolve.support.interrupts import ctrl_c_deferred
from hexsolve.support.phrases import phrase, plural, sentences
from hexsolve.support.text import printable

_TYPED = "hexsolve.typed"
_RECORDED = {"_exclude": "--exclude", "_box": "--box", "_idea": "--idea", "_outline": "--outline"}
REPLACES = "_replaces"
"""Under this key a pack's `generator` has the digest of each file that `--resume` may replace."""


class Resumable(click.Command):
    """A command that remembers its options as they were typed, to print them again."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_TYPED] = self.make_parser(ctx).parse_args(list(args))[0]
        return super().parse_args(ctx, args)


def recorded_options(plan: Plan, history: History) -> Json:
    """What a pack has to record, because its puzzles need not show that it was asked for."""
    excluded, outline = sorted(history.excluded), plan.theme.outline
    number = "1 puzzle" if len(excluded) == 1 else f"{len(excluded)} puzzles"
    options = {
        "_exclude": excluded and f"{number}, {_digest(' '.join(excluded))}",
        "_box": plan.box != BOX and f"{plan.box.RWB},{plan.box.RBW}",
        "_idea": plan.theme.idea,
        "_outline": _digest(json.dumps(outline)) if isinstance(outline, tuple) else outline,
    }
    return {key: value for key, value in options.items() if value}


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def digests(files: Iterable[str]) -> dict[str, str]:
    """The digest of each of `files` that exists."""
    found = {}
    for name in files:
        if Path(name).is_file() and not is_stream(name):
            with Path(name).open("rb") as stream:
                found[name] = hashlib.file_digest(stream, "sha256").hexdigest()[:12]
    return found


def check_unchanged(present: dict[str, str], recorded: object) -> None:
    """`--resume` replaces only what the earlier run wrote or was allowed to replace."""
    for name, digest in present.items():
        if not isinstance(recorded, list) or digest not in recorded:
            refusal = phrase(
                "the file is not as the earlier run left it; give --force to replace it"
            )
            ask_to_replace(name, refusal)


def resumed(
    plan: Plan,
    out: FileOutput,
    made: Iterator[Puzzle],
    history: History,
    *,
    keep_seed: bool,
    has_solutions: bool,
) -> Plan:
    """`plan` with the seed of the file, once the puzzles `made` are known to be its first."""

    def refusal(message: str) -> BadFile:
        return BadFile(message, str(out.path))

    asked, recorded = recorded_options(plan, history), out.header.get("generator", {})
    if (seed := recorded.get("seed", -1)) < 0:
        raise refusal(phrase("this pack records no seed, so it cannot be resumed"))
    if keep_seed and seed != plan.seed:
        raise refusal(phrase("this pack has the seed {its}, not {seed}", its=seed, seed=plan.seed))
    for key, option in _RECORDED.items():
        if key in asked and key not in recorded:
            raise refusal(phrase("this pack was begun without {option}", option=option))
        if (first := recorded.get(key)) != asked.get(key):
            begun = phrase(
                "this pack was begun with {option} ({value}): give the same",
                option=option,
                value=first,
            )
            raise refusal(begun)

    def alike() -> Iterator[Puzzle]:
        for puzzle in made:
            if has_solutions and puzzle.solution is None:
                raise refusal(phrase("this pack has to be resumed with --no-solutions"))
            if not has_solutions and puzzle.solution is not None:
                message = phrase(
                    "this pack holds its solutions, so it has to be resumed without "
                    "--no-solutions, or any other option that hides them"
                )
                raise refusal(message)
            yield puzzle

    plan = replace(plan, seed=seed)
    if plan.follow(alike(), history):
        return plan
    if (maker := recorded.get("version", __version__)) != __version__:
        message = phrase(
            "this pack was begun by hexsolve {version}, and these options do not make its puzzles "
            "now. Make the rest as a new pack, with this one as --exclude",
            version=printable(maker),
        )
        raise refusal(message)
    message = phrase(
        "this pack was begun with other options. Give the same --kind, --difficulty and --size; "
        "--count may grow only at one --difficulty"
    )
    raise refusal(message)


def keep_finished(plan: Plan, out: Output, error: BaseException) -> None:
    """Save the puzzles of a run that `error` has ended, and say how to go on if that could work."""
    if not out.count or isinstance(error, BrokenPipeError | EditedMeanwhile):
        return
    is_passing = isinstance(error, KeyboardInterrupt | WorkersLost | BadFile)
    share = plural("{done} of {n} puzzle", "{done} of {n} puzzles", plan.count, done=out.count)
    if isinstance(out, FileOutput) and out.lasting:
        with ctrl_c_deferred():
            out.end(complete=False)
        kept = phrase("Kept {share} in {file}.", share=share, file=printable(str(out.path)))
        advice = phrase("To go on:\n  {command}", command=resuming_command(plan))
    else:
        if isinstance(out, FileOutput):
            out.end(complete=False)
        elif isinstance(error, KeyboardInterrupt) or (is_passing and not _as_json()):
            echo("".join(out.text(ascii_only=True)).rstrip())
        else:
            return
        kept, name = phrase("Kept {share}.", share=share), f"PACK.{out.form}"
        advice = phrase(
            "To go on, save them as {file} and run:\n  {command}",
            file=name,
            command=resuming_command(plan, name),
        )
    note(sentences(kept, advice) if is_passing else kept)


def _as_json() -> bool:
    """Whether `--json` is given. If so, an error is the one document on standard output."""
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
