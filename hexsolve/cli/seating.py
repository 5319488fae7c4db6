"""From the options of `play` to a table: who sits where, and what they are dealt."""

from collections.abc import Mapping
from random import Random

import click

from hexsolve.analysis.greedy import deal
from hexsolve.analysis.levels import LEVELS
from hexsolve.cli.options import COLOUR
from hexsolve.game.dealing import dealt, split
from hexsolve.game.rules import Game
from hexsolve.game.tiles import BOX, COLOURS, Colour, Supply
from hexsolve.game.wording import player_name
from hexsolve.support.errors import BadRequest
from hexsolve.support.phrases import listing, phrase, phrase_in

PERSON = "person"
USUAL_LEVEL = "medium"
USUAL_PLAYERS: tuple[Colour, ...] = ("red", "blue")


class _Seat(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        synonyms = {"human": PERSON, "engine": USUAL_LEVEL}
        return super().convert(synonyms.get(value.lower(), value.lower()), param, ctx)


SEAT = _Seat([PERSON, *LEVELS])


def seat_name(who: str) -> str:
    return {
        PERSON: phrase_in("seat", "person"),
        "random": phrase_in("seat", "random"),
        "beginner": phrase_in("seat", "beginner"),
        "novice": phrase_in("seat", "novice"),
        "easy": phrase_in("seat", "easy"),
        "casual": phrase_in("seat", "casual"),
        "medium": phrase_in("seat", "medium"),
        "strong": phrase_in("seat", "strong"),
        "hard": phrase_in("seat", "hard"),
        "expert": phrase_in("seat", "expert"),
    }[who]


def seat_order(players: str | None, chosen: Mapping[Colour, str]) -> tuple[Colour, ...]:
    if players is not None:
        named = [COLOUR.convert(word.strip(), None, None) for word in players.split(",")]
        return Game.new(*named).players
    wanted = list(dict.fromkeys([*chosen, *USUAL_PLAYERS]))[: max(2, len(chosen))]
    return tuple(colour for colour in COLOURS if colour in wanted)


def seated(
    colours: tuple[Colour, ...],
    mover: Colour | None,
    chosen: Mapping[Colour, str],
    others: str | None,
) -> dict[Colour, str]:
    """Fill the seats. By default a person takes one that is free: the mover's if it is."""
    if absent := [colour for colour in chosen if colour not in colours]:
        raise BadRequest(
            phrase(
                "{player} is not playing: the players are {players}",
                player=player_name(absent[0]),
                players=listing(map(player_name, colours)),
            )
        )
    seats = {colour: chosen.get(colour, others or USUAL_LEVEL) for colour in colours}
    free = [colour for colour in colours if colour not in chosen]
    if free and others is None and PERSON not in seats.values():
        seats[mover if mover is not None and mover in free else free[0]] = PERSON
    return seats


def new_game(
    colours: tuple[Colour, ...], counts: str | None, box: Supply | None, rng: Random
) -> Game:
    """The deal that `counts` states, or else a shuffled one."""
    if counts is None:
        return deal(rng, colours, box or BOX)
    shares = [hand.multicolour for hand in dealt(colours, box or BOX)]
    numbers = {str(number): number for number in range(max(shares) + 1)}
    rwb = [numbers.get(word.strip(), -1) for word in counts.split(",")]
    if len(rwb) != len(shares) or not all(
        0 <= n <= most for n, most in zip(rwb, shares, strict=True)
    ):
        most = listing(dict.fromkeys(shares), "or")
        raise BadRequest(
            phrase(
                "--deal takes {count} numbers from 0 to {most}, with commas",
                count=len(colours),
                most=most,
            )
        )
    if box is not None and sum(rwb) != box.RWB:
        raise BadRequest(
            phrase(
                "--deal hands out {dealt} RWB tiles, but --box has {boxed}",
                dealt=sum(rwb),
                boxed=box.RWB,
            )
        )
    box = box or BOX._replace(RWB=sum(rwb), RBW=BOX.multicolour - sum(rwb))
    return Game(colours, split(colours, rwb, box), box=box)
