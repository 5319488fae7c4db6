"""`hexsolve max`: the most hexagons that a set of tiles can make."""

import click

from hexsolve.analysis.records.record import Record, records, write_proofs
from hexsolve.cli.model_options import Proofs, proof_folder
from hexsolve.cli.options import (
    COLOUR,
    OUTPUT,
    example,
    force_option,
    json_option,
    remaining,
    time_limit_option,
)
from hexsolve.cli.output import (
    echo,
    emit_json,
    note,
    note_if_uncompiled,
    progress,
    terminal_width,
    use_colour,
)
from hexsolve.cli.reserving import reserve_report, reserve_work
from hexsolve.draw.text.terminal import describe_supply, draw_board
from hexsolve.formats.files.writing import write_document
from hexsolve.game.tiles import BOX, COLOURS, LETTER, Colour, Supply
from hexsolve.game.wording import counted_hexagons
from hexsolve.model.methods import SAT
from hexsolve.support.budget import Budget
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import phrase, phrase_in, sentences

MOST_OF_A_PATTERN = 100
SEARCH_SHARE = 0.45
"""The share of a time limit that the search may take if its proof has to be written as well."""
DRAWING_SECONDS = 0.5

_COUNT = click.IntRange(0, MOST_OF_A_PATTERN)


def _colour_or_all(ctx: click.Context, param: click.Parameter, value: str) -> Colour | None:
    return None if value.lower() in ("all", "any") else COLOUR.convert(value, param, ctx)


def _solids(ctx: click.Context, param: click.Parameter, value: str) -> list[Colour]:
    if value.lower() in ("all", "none"):
        return list(COLOURS) if value.lower() == "all" else []
    return [COLOUR.convert(word.strip(), param, ctx) for word in value.split(",")]


@click.command(
    "max",
    epilog=example(
        "hexsolve max --picture record.png",
        "hexsolve max --colour red --players 2 -o game.json",
        "hexsolve max --rwb 12 --rbw 12 --solids none --proof proofs",
    ),
)
@click.option(
    "--colour",
    "--color",
    default="all",
    metavar="COLOUR",
    callback=_colour_or_all,
    help="Count red, white or blue hexagons only, rather than all.",
)
@click.option("--rwb", type=_COUNT, default=BOX.RWB, show_default=True, help="RWB tiles.")
@click.option("--rbw", type=_COUNT, default=BOX.RBW, show_default=True, help="RBW tiles.")
@click.option(
    "--solids",
    default="all",
    metavar="LIST",
    callback=_solids,
    help="Which solids there are: all (the default), none, or a comma list of colours.",
)
@click.option(
    "--players",
    type=click.IntRange(2, 3),
    help="Deal the tiles evenly and lay them in a legal game, rather than freely.",
)
@json_option
@time_limit_option
@click.option("--picture", metavar="OUT", type=OUTPUT, help="Draw it, as .svg, .png or .pdf.")
@click.option("-o", "--output", metavar="GAME", type=OUTPUT, help="Write it as a game file.")
@force_option
@click.option(
    "--proof",
    metavar="DIR",
    type=OUTPUT,
    help="Where the bound rests on the SAT solver, write its formulas and their DRAT proofs.",
)
def command(
    colour: Colour | None,
    rwb: int,
    rbw: int,
    solids: list[Colour],
    players: int | None,
    as_json: bool,
    time_limit: float | None,
    picture: str | None,
    output: str | None,
    force: bool,
    proof: str | None,
) -> None:
    """Find the most hexagons that a set of tiles can make, and prove that there can be no more.

    The set is one box unless you say otherwise.
    """
    if rwb + rbw == 0:
        raise BadRequest(
            phrase("there are no multicolour tiles: give --rwb or --rbw a number above 0")
        )
    tiles = Supply(rwb, rbw, **{LETTER[solid]: 1 for solid in solids})
    if picture is not None:
        from hexsolve.publish.options import check_ending

        check_ending(picture, (".svg", ".png", ".pdf"))
        reserve_report(picture, force=force)
    if output is not None:
        reserve_work(output, "game", force=force)
    folder = proof_folder(proof, SAT, force=force)
    if colour and players:
        note_if_uncompiled()

    seconds = remaining(time_limit)
    if seconds and picture:
        seconds -= min(DRAWING_SECONDS, seconds / 2)
    if seconds and proof:
        seconds *= SEARCH_SHARE
    record = None
    try:
        with progress(None, phrase("searching")) as advance:
            for better in records(tiles, colour, players, seconds, advance):
                record = better
    except KeyboardInterrupt:
        if record:
            _print(record, as_json, interrupted=True)
        raise
    assert record
    if output is not None:
        write_document(record.game.to_json(), output)
    if picture is not None:
        from hexsolve.publish.render import render

        render(record.game.board, picture, title=_headline(record), warn=note)
    if not as_json:
        _print(record, as_json)
    if folder:
        _write_proofs(record, folder, remaining(time_limit))
    if as_json:
        _print(record, as_json)
    if folder and folder.unfinished:
        click.get_current_context().exit(1)


def _write_proofs(record: Record, folder: Proofs, seconds: float | None) -> None:
    if record.bound != "sat":
        note(
            phrase(
                "No proof was written: the bound rests on {method} alone.", method=_method(record)
            )
        )
        return
    with progress(None, phrase("proving")) as advance:
        write_proofs(record, folder, Budget(seconds=seconds, progress=advance))
    incomplete = phrase("The proof is incomplete.") if folder.unfinished else ""
    note(sentences(incomplete, folder.summary()))


def _method(record: Record) -> str:
    """What proves the record's bound."""
    return {
        "counting": phrase_in("a bound is proved by", "counting"),
        "sat": phrase_in("a bound is proved by", "the SAT solver"),
        "search": phrase_in("a bound is proved by", "a search of all games"),
    }[record.bound]


def _headline(record: Record) -> str:
    hexagons = counted_hexagons(record.low, record.colour or "any")
    if record.players:
        return phrase(
            "{hexagons} in a game for {players}", hexagons=hexagons, players=record.players
        )
    return hexagons


def _print(record: Record, as_json: bool, interrupted: bool = False) -> None:
    if as_json:
        emit_json(record.to_json() | ({"interrupted": True} if interrupted else {}))
        return
    board = record.game.board
    echo(draw_board(board, colour=use_colour(), frontier=False, width=terminal_width()))
    echo()
    echo(phrase("Tiles: {tiles}.", tiles=describe_supply(record.tiles)))
    if record.colour:
        echo(phrase("Found: {hexagons}.", hexagons=_headline(record)))
    else:
        counts = {str(colour): board.count(colour) for colour in COLOURS}
        echo(
            phrase(
                "Found: {hexagons} ({red} red, {white} white, {blue} blue).",
                hexagons=_headline(record),
                **counts,
            )
        )
    method = _method(record)
    if record.low == record.high:
        echo(phrase("That is the most there can be, proved by {method}.", method=method))
        return
    bound = phrase("There can be at most {n}, proved by {method}.", n=record.high, method=method)
    if record.timed_out:
        echo(sentences(bound, phrase("The gap is open: time ran out first.")))
    else:
        echo(sentences(bound, phrase("The gap is open: the search stopped first.")))
