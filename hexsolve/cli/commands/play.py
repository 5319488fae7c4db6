"""`hexsolve play`."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path
from random import Random

import click

from hexsolve.cli.game_options import box_option, position_in, scoring_option, threads_option
from hexsolve.cli.options import OUTPUT, SECONDS, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, note_if_uncompiled, remark
from hexsolve.cli.reserving import reserve_work, reserved
from hexsolve.cli.seating import PERSON, SEAT, new_game, seat_name, seat_order, seated
from hexsolve.cli.session import Session
from hexsolve.cli.shell import as_argument, command_line
from hexsolve.formats.converting import restated
from hexsolve.formats.files.places import is_stream
from hexsolve.formats.json.games import continued
from hexsolve.formats.reading import Document, load_game
from hexsolve.game.assumed_deal import fitting_hands
from hexsolve.game.rules import Game, Scoring
from hexsolve.game.tiles import COLOURS, Json, Supply
from hexsolve.game.wording import player_name
from hexsolve.support.chance import fresh_seed
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.limits import MAX_COUNT, MAX_SEED
from hexsolve.support.phrases import listing, phrase, phrase_in
from hexsolve.support.text import printable

GAMES_FORMAT = "hexsolve-games/1"
MOST_TABLES = 100
"""Games without a name that may be under way in one folder, before their first save."""


@click.command(
    "play",
    epilog=example(
        "hexsolve play game.json",
        "hexsolve play game.json --red hard --blue person",
        "hexsolve play game.json --at 30 -o second-try.json",
        "hexsolve play table.json --seats person --players white,red,blue",
        "hexsolve play --red hard --blue easy --seed 7 --games 10",
    ),
)
@click.argument("file", metavar="[GAME]", required=False, type=OUTPUT)
@click.option(
    "--red",
    type=SEAT,
    metavar="WHO",
    help="person, random, beginner, novice, easy, casual, medium, strong, hard or expert.",
)
@click.option("--white", type=SEAT, metavar="WHO", help="Likewise.")
@click.option("--blue", type=SEAT, metavar="WHO", help="Likewise.")
@click.option(
    "--seats",
    "others",
    type=SEAT,
    metavar="WHO",
    help="Who takes the seats not named.  [default: one person, and else medium]",
)
@click.option("--players", metavar="COLOURS", help="A new game's seat order, such as blue,red.")
@click.option(
    "--deal", "dealt", metavar="COUNTS", help="A new game's RWB tiles by seat, such as 13,11."
)
@box_option
@scoring_option
@click.option(
    "--at",
    type=click.IntRange(min=0),
    metavar="N",
    help="Play on from after N tiles of GAME, which is left as it is.",
)
@click.option("--seed", type=click.IntRange(0, MAX_SEED), help="For the deal and the engine.")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_COUNT),
    default=1,
    help="With no people: so many games, on seeds counting up, saved as GAME-1, GAME-2...",
)
@click.option(
    "--time-limit", type=SECONDS, help="Seconds a move for the top levels, and for a hint."
)
@threads_option
@click.option("-o", "--output", type=OUTPUT, help="Save here and leave GAME as it is.")
@force_option
@json_option
def command(
    file: str | None,
    others: str | None,
    players: str | None,
    dealt: str | None,
    box: Supply | None,
    scoring: Scoring | None,
    at: int | None,
    seed: int | None,
    games: int,
    time_limit: float | None,
    threads: int | None,
    output: str | None,
    force: bool,
    as_json: bool,
    **named: str | None,
) -> None:
    """Play in the terminal, record a game at a real table, or let the engine play itself.

    GAME is saved after every move, and is resumed if it exists. With --json the play goes to
    standard error, and the game file is printed at the end.
    """
    chosen = {colour: who for colour in COLOURS if (who := named[colour])}
    path = output or (file if file != "-" and at is None else None)
    in_place = path == file and at is None and games == 1
    inputs = [] if in_place or file is None else [file]
    if path is not None and games == 1:
        reserve_work(path, "game", force=force or in_place, inputs=inputs)

    source = resumed = None
    if file is not None and (file == "-" or at is not None or Path(file).exists()):
        source, resumed = _resumed(file, at, scoring)
        if (players, dealt, box) != (None, None, None):
            raise BadRequest(
                phrase("--players, --deal and --box are for a new game, and this one exists"), file
            )
    elif at is not None:
        raise BadRequest(phrase("--at goes back in a recorded game; name its file"))
    note_if_uncompiled()
    colours = resumed.players if resumed else seat_order(players, chosen)
    seats = seated(colours, resumed.to_move if resumed else None, chosen, others)
    people = list(seats.values()).count(PERSON)
    if games > 1 and people:
        raise BadRequest(phrase("--games is for the engine alone: give every seat a level"))
    first_seed = fresh_seed() if seed is None else seed
    say = note if as_json else echo

    def session(number: int, target: str | None) -> Session:
        game, stated = resumed, source
        if game is None:
            game = new_game(colours, dealt, box, Random(first_seed + number)).with_scoring(scoring)
            if people == len(colours) and dealt is None:
                stated = _without_hands(game, box)
                game = load_game(stated)
        shown = say if games == 1 else lambda _: None
        saved = in_place and resumed is not None
        return Session(
            game, seats, first_seed + number, target, time_limit, threads, shown, stated, saved
        )

    def sessions() -> Iterator[Session]:
        for number in range(games):
            target = None if path is None else _numbered(path, number + 1)
            with ExitStack() as stack:
                if target is not None:
                    stack.enter_context(
                        reserved(target, "game", force=force, inputs=inputs, named=False)
                    )
                yield session(number, target)

    first = session(0, path or (_free_name() if people else None))
    taken = (
        phrase("{player}: {who}", player=player_name(c), who=seat_name(who))
        for c, who in seats.items()
    )
    say(phrase("{seats}; seed {seed}", seats=", ".join(taken), seed=first_seed))
    document = _play_one(first, scoring) if games == 1 else _play_many(sessions(), say, as_json)
    if as_json:
        emit_json(document)


def _resumed(file: str, at: int | None, scoring: Scoring | None) -> tuple[Json, Game]:
    """The document to add moves to, and the game that they follow."""
    source = restated(Document(file, "game"), {})
    game = position_in(load_game(source), file, at, scoring=scoring)
    if at is not None and game.hands_assumed:
        if len(fitting_hands(game) or ()) == 1:  # the moves that are left out prove the deal
            known = game.to_json()
            seats = zip(source["players"], known["players"], strict=True)
            source |= {"players": [seat | hand for seat, hand in seats]}
            source = {key: known[key] for key in ("format", "box") if key in known} | source
        game = load_game(source := continued(source, game))
    for assumption in game.assumptions:
        remark(assumption)
    return source, game


def _without_hands(game: Game, box: Supply | None) -> Json:
    """The file for a real table, whose deal nobody has counted."""
    stated = {key: value for key, value in game.to_json().items() if key in ("format", "scoring")}
    if box is not None:
        stated["box"] = {"RWB": box.RWB, "RBW": box.RBW}
    return stated | {"players": [{"colour": colour} for colour in game.players], "moves": []}


def _play_one(session: Session, scoring: Scoring | None) -> Json:
    if session.game.hands_assumed:
        session.say(
            phrase("The hands are not stated, so they are assumed from the moves as they come.")
        )
    if PERSON in session.seats.values():
        session.say(phrase("A + marks where you can lay. Type help for the commands."))
    try:
        session.run()
    finally:
        if session.saved and session.path is not None and not is_stream(session.path):
            # The file does not hold the seats, and other seats would play into its record.
            seats = [word for c, who in session.seats.items() for word in (f"--{c}", who)]
            name, rule = as_argument(session.path), ["--scoring", scoring] if scoring else []
            then = ["review", name] if session.game.over else ["play", name, *seats]
            advice = command_line("hexsolve", *then, *rule)
            with suppress(OSError):  # the terminal may be gone
                note(
                    phrase(
                        "Saved in {file}. Next: {command}",
                        file=printable(session.path),
                        command=advice,
                    )
                )
    return session.document(session.game)


def _play_many(sessions: Iterable[Session], say: Callable[[str], None], keep: bool) -> Json:
    wins: Counter[str] = Counter()
    documents = []
    for session in sessions:
        session.run()
        game = session.game
        result = game.winners()[0] if len(game.winners()) == 1 else "shared"
        wins[result] += 1
        scores = ", ".join(
            f"{player_name(c)} {getattr(game.score(c), game.scoring)}" for c in game.players
        )
        winners = listing(map(player_name, game.winners()))
        say(
            phrase(
                "seed {seed}: {scores}; won by {winners}",
                seed=session.seed,
                scores=scores,
                winners=winners,
            )
        )
        if keep:
            documents.append(game.to_json())
    names: dict[str, str] = {colour: player_name(colour) for colour in COLOURS}
    names["shared"] = phrase_in("wins", "shared")
    tally = ", ".join(f"{names[name]} {total}" for name, total in wins.most_common())
    say(phrase("Wins: {tally}", tally=tally))
    return {"format": GAMES_FORMAT, "wins": dict(wins), "games": documents}


def _free_name() -> str:
    """The first `game-N.json` that does not exist, and that no other `play` is about to write."""
    names = (name for n in count(1) if not os.path.lexists(name := f"game-{n}.json"))
    faults = []
    for name in islice(names, MOST_TABLES):
        try:
            reserve_work(name, "game", force=False)
        except BadFile as fault:
            faults.append(fault)
        else:
            return name
    raise faults[0]


def _numbered(path: str, number: int) -> str:
    ending = Path(path).suffix
    return f"{path.removesuffix(ending)}-{number}{ending}"
