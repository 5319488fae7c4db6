"""Game files: what one says, and whether its record is legal."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from hexsolve.formats.json import parts
from hexsolve.formats.json.fields import Field, refuse
from hexsolve.game import tiles
from hexsolve.game.rules import GAME_FORMAT, PASS, SCORINGS, Game, Move, move_json
from hexsolve.game.stated import GameFile, by_pattern, start_of
from hexsolve.game.tiles import BOX, COLOUR_OF, COLOURS, PATTERNS, Colour, Json, Supply, Tile
from hexsolve.game.wording import player_name
from hexsolve.support.errors import BadFile, IllegalMove
from hexsolve.support.limits import MAX_MOVES, MAX_TILES
from hexsolve.support.phrases import phrase


def read_game(field: Field) -> Game:
    return play_out(read_game_file(field), field)


def continued(source: Json, game: Game) -> Json:
    """The clean document `source` with the record of `game`, which began where it does.

    Moves keep their annotations as far as the two agree, and what was left unstated stays so.
    """
    guessed = game.guessed_from is not None
    written = source.get("moves", [])
    played = list(game.laid if guessed else game.moves)  # a pass may be part of the guess
    kept = 0
    for index, move in enumerate(written):
        if move != PASS:
            place = next((i for i, each in enumerate(played) if each != PASS), None)
            if place is None or played[place] != Tile.of(move):
                break
            kept, played = index + 1, played[place + 1 :]
    else:
        if guessed:
            kept = len(written)  # a last pass tells something of the hands
    changed = game.scoring != source.get("scoring", "hexagons")
    rule = {"scoring": game.scoring} if changed else {}
    if any(move != PASS for move in written[kept:]):  # it was the result of other moves
        source = {key: part for key, part in source.items() if key != "result"}
    return source | rule | {"moves": [*written[:kept], *map(move_json, played)]}


def read_game_file(field: Field) -> GameFile:
    found = field.record(phrase("a game"), _GAME, ["players"])
    found.pop("format", None)
    stated = GameFile(*found.pop("players"), **found)
    refuse(_contradictions(stated, field))
    return stated


def _hand(field: Field) -> dict[str, int]:
    hand = parts.counts(field, phrase("a hand"), [*PATTERNS, "solid"])
    if hand["solid"] > 1:
        raise field.at("solid").fault(phrase("a player has only one solid"))
    return hand


def _player(field: Field) -> tuple[Colour, Supply | None]:
    if isinstance(field.value, str):
        return parts.colour(field), None
    found = field.record(phrase("a player"), {"colour": parts.colour, "hand": _hand}, ["colour"])
    colour, hand = found["colour"], found.get("hand")
    return colour, Supply.hand(colour, hand["RWB"], hand["RBW"], hand["solid"]) if hand else None


def read_players(field: Field) -> tuple[tuple[Colour, ...], tuple[Supply | None, ...]]:
    if isinstance(field.value, list) and not 2 <= len(field.value) <= len(COLOURS):
        raise field.fault(phrase("a game has two or three players, not {n}", n=len(field.value)))
    seats = field.each(phrase("players"), _player, len(COLOURS))
    colours = tuple(colour for colour, _ in seats)
    hands = tuple(hand for _, hand in seats)
    for seat, (colour, hand) in enumerate(seats):
        if colour in colours[:seat]:
            raise field.at(seat).fault(phrase("each player needs a colour of their own"))
        if len(seats) > 2 and any(hands) and hand is None:
            raise field.at(seat).fault(phrase("with three players, give all hands or none"))
    return colours, hands


def _box(field: Field) -> Supply:
    box = BOX._replace(**parts.counts(field, phrase("a box"), PATTERNS))
    if box.total > MAX_TILES:
        message = phrase("with the solids, that is over the limit of {n} tiles", n=MAX_TILES)
        raise field.fault(message)
    return box


_GAME = {
    "format": lambda field: parts.format_reader(field, GAME_FORMAT),
    "title": Field.text,
    "box": _box,
    "scoring": lambda field: field.choice(phrase("a scoring rule"), SCORINGS),
    "hands_assumed": Field.flag,
    "result": Field.text,
    "players": read_players,
    "board": parts.whole_board,
    "to_move": parts.colour,
    "moves": lambda field: field.each(phrase("moves"), parts.move, MAX_MOVES),
}


def _contradictions(stated: GameFile, field: Field) -> Iterator[BadFile]:
    if stated.to_move and stated.to_move not in stated.players:
        who = player_name(stated.to_move)
        yield field.at("to_move").fault(phrase("{player} is not one of the players", player=who))
    yield from _spare_solids(stated, field)
    box, hands = stated.box or BOX, stated.given_hands
    seen = reduce(Supply.plus, hands.values(), Supply.of(stated.board.values()))
    if seen.multicolour > box.multicolour or (
        (len(hands) == 1 or (stated.box and not hands))
        and (box.RWB < seen.RWB or box.RBW < seen.RBW)
    ):
        message = phrase(
            "the table and the hands have {seen} tiles, but the box has {box}; give the hands as "
            'they were before the moves, or state the "box"',
            seen=by_pattern(seen),
            box=by_pattern(box),
        )
        yield field.at("players" if hands else "box" if stated.box else "board").fault(message)


def _spare_solids(stated: GameFile, field: Field) -> Iterator[BadFile]:
    hands = stated.given_hands
    seen = set()
    for index, (_, face) in enumerate(stated.board.tiles):
        if not tiles.is_solid(face):
            continue
        colour, place = COLOUR_OF[face[0]], field.at("board", index)
        if colour not in stated.players:
            yield place.fault(phrase("this solid is out of the game, as nobody plays its colour"))
        elif colour in seen:
            yield place.fault(phrase("this solid is the second on the table, and one too many"))
        elif colour in hands and hands[colour].holds(face):
            yield place.fault(phrase('this solid is also in a hand; set "solid" to 0 there'))
        seen.add(colour)


def play_out(stated: GameFile, field: Field) -> Game:
    """The game after its moves, each of which the rules have allowed."""
    game = start_of(stated)
    if stated.result:
        from hexsolve.formats.text.grammar import result_of  # slow to import

        results = tuple(result_of(line, stated.players) for line in stated.result.splitlines())
        game = replace(game, stated_results=results)
    for index, move in enumerate(stated.moves):
        try:
            game = game.play(move)
        except IllegalMove as error:
            cause = error.message
            is_assumed = None in stated.hands and game.to_move not in stated.given_hands
            if is_assumed and _may_be_the_hands(game, move):
                cause = phrase(
                    "{cause} (the hands are assumed; if they were otherwise, state them)",
                    cause=cause,
                )
            number, where = len(game.laid) + 1, error.where or PASS
            message = phrase("move {n}, {where}: {cause}", n=number, where=where, cause=cause)
            raise field.at("moves", index).fault(message) from None
    return game


def _may_be_the_hands(game: Game, move: Move) -> bool:
    if not isinstance(move, Tile) or game.to_move is None:
        return True
    return move.kind in PATTERNS and not game.hand(game.to_move).holds(move.face)
