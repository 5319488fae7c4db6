"""`hexsolve play`."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from random import Random

import click

from hexsolve.analysis.greedy import deal
from hexsolve.analysis.levels import LEVELS
from hexsolve.cli.options import COLOUR, OUTPUT, SECONDS, example, force_option, json_option
from hexsolve.cli.output import echo, emit_json, note, note_if_uncompiled
from hexsolve.cli.session import PERSON, Session
from hexsolve.formats.converting import restated
from hexsolve.formats.reading import Document, load_game
from hexsolve.formats.text import printable
from hexsolve.formats.writing import check_saving
from hexsolve.game.dealing import split
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, COLOURS, Colour, Json
from hexsolve.game.wording import listed
from hexsolve.support.chance import fresh_seed
from hexsolve.support.errors import BadRequest
from hexsolve.support.limits import MAX_COUNT, MAX_SEED

GAMES_FORMAT = "hexsolve-games/1"
USUAL_LEVEL = "medium"
USUAL_PLAYERS: tuple[Colour, ...] = ("red", "blue")


class _Seat(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        synonyms = {"human": PERSON, "engine": USUAL_LEVEL, "greedy": "easy"}
        return super().convert(synonyms.get(value.lower(), value.lower()), param, ctx)


SEAT = _Seat([PERSON, *LEVELS])


@click.command(
    "play",
    epilog=example(
        "hexsolve play game.json",
        "hexsolve play game.json --red hard --blue person",
        "hexsolve play table.json --seats person --players white,red,blue",
        "hexsolve play --red hard --blue easy --seed 7 --games 10",
    ),
)
@click.argument("file", metavar="[GAME]", required=False, type=OUTPUT)
@click.option("--red", type=SEAT, metavar="WHO", help=f"{listed(SEAT.choices, 'or')}.")
@click.option("--white", type=SEAT, metavar="WHO", help="Likewise.")
@click.option("--blue", type=SEAT, metavar="WHO", help="Likewise.")
@click.option(
    "--seats",
    "others",
    type=SEAT,
    metavar="WHO",
    help=f"Who takes the seats not named.  [default: one person, and else {USUAL_LEVEL}]",
)
@click.option("--players", metavar="COLOURS", help="A new game's seat order, such as blue,red.")
@click.option(
    "--deal", "dealt", metavar="COUNTS", help="A new game's RWB tiles by seat, such as 13,11."
)
@click.option("--seed", type=click.IntRange(0, MAX_SEED), help="For the deal and the engine.")
@click.option(
    "--games",
    type=click.IntRange(1, MAX_COUNT),
    default=1,
    help="With no people: so many games, on seeds counting up, saved as GAME-1, GAME-2...",
)
@click.option(
    "--time-limit", type=SECONDS, help="Seconds a move for hard and expert, and for a hint."
)
@click.option("-o", "--output", type=OUTPUT, help="Save here and leave GAME as it is.")
@force_option
@json_option
def command(
    file: str | None,
    others: str | None,
    players: str | None,
    dealt: str | None,
    seed: int | None,
    games: int,
    time_limit: float | None,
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
    source = _source(file, players, dealt)
    resumed = load_game(source) if source else None
    for assumption in resumed.assumptions if resumed else ():
        note(f"note: {assumption}")
    note_if_uncompiled()
    colours = resumed.players if resumed else _colours(players, chosen)
    seats = _seats(colours, resumed.to_move if resumed else None, chosen, others)
    people = list(seats.values()).count(PERSON)
    if games > 1 and people:
        raise BadRequest("--games is for the engine alone: give every seat a level")
    path = output or (file if file != "-" else None) or (_free_name() if people else None)
    seed = fresh_seed() if seed is None else seed
    say = note if as_json else echo

    def session(number: int) -> Session:
        known = "hand" in source["players"][0] if source else people < len(colours) or bool(dealt)
        game = resumed or _dealt(colours, dealt, Random(seed + number) if known else None)
        target = path if games == 1 or path is None else _numbered(path, number + 1)
        if target is not None:
            check_saving(target, "game", force=force or target == file)
        told = say if games == 1 else lambda _: None
        saved = source is not None and target == file
        return Session(game, seats, seed + number, target, time_limit, told, known, source, saved)

    first = session(0)
    say(", ".join(f"{colour}: {who}" for colour, who in seats.items()) + f"; seed {seed}")
    if games == 1:
        document = _play_one(first, people > 0)
    else:
        document = _play_many(map(session, range(games)), say, as_json)
    if as_json:
        emit_json(document)


def _play_one(session: Session, with_people: bool) -> Json:
    if not session.hands_known:
        session.say("The hands are not stated, so they are assumed from the moves as they come.")
    if with_people:
        session.say("A + marks where you can lay. Type help for the commands.")
    try:
        session.run()
    finally:
        if session.path is not None and Path(session.path).is_file():
            # The file does not hold the seats, and other seats would play into its record.
            seats = "".join(f" --{colour} {who}" for colour, who in session.seats.items())
            name = shlex.quote(session.path)
            then = f"review {name}" if session.game.over else f"play {name}{seats}"
            note(printable(f"Saved in {session.path}. Next: hexsolve {then}"))
    return session.document(session.game)


def _play_many(sessions: Iterable[Session], say: Callable[[str], None], keep: bool) -> Json:
    wins: Counter[str] = Counter()
    documents = []
    for session in sessions:
        session.run()
        game = session.game
        result = game.winners()[0] if len(game.winners()) == 1 else "shared"
        wins[result] += 1
        scores = ", ".join(f"{colour} {game.score(colour).hexagons}" for colour in game.players)
        say(f"seed {session.seed}: {scores}; won by {listed(game.winners())}")
        if keep:
            documents.append(game.to_json())
    say("Wins: " + ", ".join(f"{name} {total}" for name, total in wins.most_common()))
    return {"format": GAMES_FORMAT, "wins": dict(wins), "games": documents}


def _source(file: str | None, players: str | None, dealt: str | None) -> Json | None:
    """The game file to resume, if there is one."""
    if file is None or not (file == "-" or Path(file).exists()):
        return None
    if players is not None or dealt is not None:
        raise BadRequest("--players and --deal are for a new game, and this one exists", file)
    return restated(Document(file, "game"), {})


def _colours(players: str | None, chosen: dict[Colour, str]) -> tuple[Colour, ...]:
    if players is not None:
        named = [COLOUR.convert(word.strip(), None, None) for word in players.split(",")]
        return Game.new(*named).players
    wanted = list(dict.fromkeys([*chosen, *USUAL_PLAYERS]))[: max(2, len(chosen))]
    return tuple(colour for colour in COLOURS if colour in wanted)


def _seats(
    colours: tuple[Colour, ...], mover: Colour | None, chosen: dict[Colour, str], others: str | None
) -> dict[Colour, str]:
    """Unless told otherwise, a person takes one free seat: the mover's if it is free."""
    if absent := [colour for colour in chosen if colour not in colours]:
        raise BadRequest(f"{absent[0]} is not playing: the players are {listed(colours)}")
    seats = {colour: chosen.get(colour, others or USUAL_LEVEL) for colour in colours}
    free = [colour for colour in colours if colour not in chosen]
    if free and others is None and PERSON not in seats.values():
        seats[mover if mover is not None and mover in free else free[0]] = PERSON
    return seats


def _dealt(colours: tuple[Colour, ...], counts: str | None, rng: Random | None) -> Game:
    """The deal that `counts` states; or else a shuffled one, or without `rng` an even one."""
    if counts is None:
        return Game.new(*colours) if rng is None else deal(rng, colours)
    share = BOX.multicolour // len(colours)
    numbers = {str(number): number for number in range(share + 1)}
    words = [word.strip() for word in counts.split(",")]
    if len(words) != len(colours) or not all(word in numbers for word in words):
        raise BadRequest(f"--deal takes {len(colours)} numbers from 0 to {share}, with commas")
    rwb = [numbers[word] for word in words]
    box = BOX._replace(RWB=sum(rwb), RBW=BOX.multicolour - sum(rwb))
    return Game(colours, split(colours, rwb), box=box)


def _free_name() -> str:
    return next(name for n in count(1) if not Path(name := f"game-{n}.json").exists())


def _numbered(path: str, number: int) -> str:
    ending = Path(path).suffix
    return f"{path.removesuffix(ending)}-{number}{ending}"
