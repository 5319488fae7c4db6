"""An analysis in sentences, the verdict first. Terminal, board and picture all use them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from hexsolve.game.hexes import Cell, cell_name
from hexsolve.game.rules import Game
from hexsolve.game.standings import amount, between, contradiction, percent
from hexsolve.game.tiles import Colour, Hexagon, Tile
from hexsolve.game.wording import counted_hexagons, player_title
from hexsolve.support.phrases import joined, listing, phrase, plural, pointing, sentences

if TYPE_CHECKING:
    from hexsolve.analysis.analyze import Analysis
    from hexsolve.analysis.best import Best

MOST_NAMED = 4
"""More moves than this are named by their cells alone, and more dead hexagons only counted."""


class Sentence(NamedTuple):
    """Something to say about a position, with what a drawing should point at."""

    topic: str
    message: str
    hexagons: tuple[Hexagon, ...] = ()
    tiles: tuple[Tile, ...] = ()


def sentences_of(analysis: Analysis) -> Iterator[Sentence]:
    """The topics come in this order, as far as they are known."""
    game, found = analysis.game, analysis.best or analysis.estimate
    if game.to_move is None:
        if stated := game.contradicted_result:
            yield Sentence("caveat", contradiction(stated))
        return
    yield Sentence("lead", sentences(_lead(game), (found and _outlook(game, found)) or ""))
    if analysis.results:
        yield Sentence("result", sentences(*_results(analysis), _chances(analysis.chances)))
    if found and found.move:
        yield _best_move(found, found.move)
    yield from _scoring(analysis, game.to_move)
    if "blocks" in analysis.parts:
        yield from _threats(analysis)
    yield from _kills(analysis, game.to_move)
    if analysis.max_hexagons:
        most = {colour: between(r.low, r.high) for colour, r in analysis.max_hexagons.items()}
        message = phrase("Most hexagons possible, if all help: {players}.", players=_each(most))
        yield Sentence("most", message)
    if giving := tuple(move.tile for move in analysis.moves if move.gives):
        message = phrase("A rival's hexagon is completed by {moves}.", moves=_moves(giving))
        yield Sentence("gift", message, tiles=giving)
    yield from _dead(analysis)
    yield from (Sentence("caveat", caveat) for caveat in _caveats(analysis, found))


def _each(values: Mapping[Colour, str]) -> str:
    return joined(", ", (sentences(player_title(c), value) for c, value in values.items()))


def _cells(cells: Iterable[Cell]) -> str:
    return listing(map(cell_name, dict.fromkeys(cells)), "or")


def _corners(count: int) -> str:
    return plural("the marked corner", "the marked corners", count)


def _moves(tiles: tuple[Tile, ...]) -> str:
    """`[0,1] RRWWBB or RRBBWW; [2,0] RRRRRR`, or only the cells of many moves."""
    typed: str = joined(
        "; ",
        (
            sentences(cell_name(cell), listing((tile.face for tile in group), "or"))
            for cell, group in groupby(sorted(tiles), key=lambda tile: tile.at)
        ),
    )
    if len(tiles) > MOST_NAMED:
        typed = phrase("a tile at {cells}", cells=_cells(tile.at for tile in sorted(tiles)))
    return pointing(typed, plural("the marked move", "a marked move", len(tiles)))


def _lead(game: Game) -> str:
    counts = {
        colour: game.score(colour).points if game.scoring == "points" else game.board.count(colour)
        for colour in game.players
    }
    most, *rest = sorted(counts.values(), reverse=True)
    leaders = [player_title(colour) for colour in game.players if counts[colour] == most]
    made = amount(most, game.scoring)
    if len(leaders) == len(counts):
        if not most:
            return phrase("Nobody has scored yet.")
        return phrase("The game is level, at {amount} each.", amount=made)
    return plural(
        "{players} leads with {amount} to {others}.",
        "{players} lead with {amount} to {others}.",
        len(leaders),
        players=listing(leaders),
        amount=made,
        others=listing(count for count in rest if count < most),
    )


def _outlook(game: Game, found: Best) -> str:
    """How the game ends with best play, or is expected to."""
    assert game.to_move and found.value is not None
    lead, mover = found.value.lead, game.to_move
    margin = amount(abs(lead), game.scoring)
    proved: str = phrase("proved")
    if found.assumed_deal:
        proved = phrase("proved {scope}", scope=found.assumed_deal.scope)
    if len(game.players) > 2:
        words = {"player": player_title(mover), "proved": proved}
        return {
            "win": phrase("{player} can win whatever the others do ({proved}).", **words),
            "draw": phrase("{player} can make sure of a shared win ({proved}).", **words),
            "loss": phrase("Together, the others can make {player} lose ({proved}).", **words),
            "unknown": "",
        }[found.outcome]
    ahead = lead > 0 if found.outcome == "unknown" else found.outcome == "win"
    player = player_title(mover if ahead else game.rivals(mover)[0])
    words = {"player": player, "margin": margin, "proved": proved}
    if found.outcome == "unknown":
        if not lead:
            return phrase("The finish should be close.")
        return phrase("{player} should win by about {margin}.", **words)
    if found.outcome == "draw":
        return phrase("With best play it is a draw ({proved}).", **words)
    if not found.exact:
        return phrase("With best play {player} wins ({proved}).", **words)
    if not lead:
        return phrase("With best play {player} wins on the bonus ({proved}).", **words)
    return phrase("With best play {player} wins by {margin} ({proved}).", **words)


def _results(analysis: Analysis) -> Iterator[str]:
    """Who can still win."""
    results = {colour: found.result for colour, found in analysis.results.items()}
    winners = [player_title(colour) for colour, result in results.items() if result == "win"]
    if len(winners) == len(results):
        yield phrase("Both can still win.") if len(winners) == 2 else phrase("All can still win.")
    elif winners:
        yield plural(
            "{players} can still win.",
            "{players} can still win.",
            len(winners),
            players=listing(winners),
        )
    for colour, result in results.items():
        player = player_title(colour)
        if result == "draw":
            yield phrase("{player} can at best share the win.", player=player)
        elif result == "loss":
            yield phrase("{player} can no longer win, whatever is played.", player=player)
        elif result == "unknown":
            yield phrase("Whether {player} can still win is not settled.", player=player)
    if analysis.game.hands_assumed and len(winners) < len(results):
        yield phrase("That rests on the assumed deal.")


def _chances(chances: Mapping[Colour, float]) -> str:
    shares = {colour: percent(chance, proved=True) for colour, chance in chances.items()}
    return phrase("Chances: {players}.", players=_each(shares)) if shares else ""


def _best_move(found: Best, move: Tile) -> Sentence:
    assert found.to_move and found.why
    words = {
        "player": player_title(found.to_move),
        "move": pointing(move, phrase("the marked one")),
    }
    message = phrase("{player}'s best move seems to be {move}.", **words)
    if found.exact:
        message = phrase("{player}'s best move is {move}.", **words)
    why = found.why
    return Sentence("move", sentences(message, why.message), why.hexagons, (move,))


def _scoring(analysis: Analysis, mover: Colour) -> Iterator[Sentence]:
    for count in (3, 2, 1):
        if tiles := tuple(move.tile for move in analysis.moves if move.scores == count):
            message = plural(
                "{player} can score with {moves}.",
                "{player} can score {n} hexagons with {moves}.",
                count,
                player=player_title(mover),
                moves=_moves(tiles),
            )
            yield Sentence("score", message, tiles=tiles)


def _threats(analysis: Analysis) -> Iterator[Sentence]:
    """Forced blocks first, then those with a choice, then what cannot be helped."""
    if not analysis.threats:
        yield Sentence("threat", phrase("No rival threatens a hexagon."))
    for hexagon, at, blocks in sorted(analysis.threats, key=lambda threat: len(threat.blocks)):
        if blocks:
            message = plural(
                "{player} threatens to score at {cell}. Only {moves} blocks it.",
                "{player} threatens to score at {cell}. It is blocked by {moves}.",
                len(blocks),
                player=player_title(hexagon.colour),
                cell=pointing(cell_name(at), _corners(1)),
                moves=_moves(blocks),
            )
            yield Sentence("threat", message, (hexagon,), blocks)
    for rival in analysis.game.players:
        player = player_title(rival)
        if safe := [t for t in analysis.threats if t.hexagon.colour == rival and not t.blocks]:
            message = plural(
                "{player} threatens to score at {cells}. Nothing blocks it.",
                "{player} threatens to score at {cells}. Nothing blocks those.",
                len(safe),
                player=player,
                cells=pointing(
                    listing(dict.fromkeys(cell_name(threat.at) for threat in safe)),
                    _corners(len(safe)),
                ),
            )
            yield Sentence("threat", message, tuple(threat.hexagon for threat in safe))
        if tiles := tuple(shut.tile for shut in analysis.shut_outs if shut.colour == rival):
            message = phrase(
                "{player} is left with no legal move after {moves}.",
                player=player,
                moves=_moves(tiles),
            )
            yield Sentence("shut-out", message, tiles=tiles)


def _kills(analysis: Analysis, mover: Colour) -> Iterator[Sentence]:
    for hexagon, turns, moves in analysis.forced_kills or ():
        message = plural(
            "{player} can kill {rival}'s hexagon at {cells} at once, with {moves}.",
            "{player} can kill {rival}'s hexagon at {cells} by force in {n} moves, starting with "
            "{moves}.",
            turns,
            player=player_title(mover),
            rival=player_title(hexagon.colour),
            cells=pointing(hexagon, _corners(1)),
            moves=_moves(moves),
        )
        yield Sentence("kill", message, (hexagon,), moves)
    if not analysis.all_kills:
        message = phrase("The search for forced kills did not finish: there may be more.")
        yield Sentence("kill", message)
    elif analysis.forced_kills is not None and not analysis.forced_kills:
        yield Sentence("kill", phrase("There is no forced kill within that depth."))


def _dead(analysis: Analysis) -> Iterator[Sentence]:
    if hexagons := tuple(analysis.dead_hexagons):
        counts = Counter(hexagon.colour for hexagon in hexagons)
        named = listing(counted_hexagons(count, colour) for colour, count in counts.items())
        if len(hexagons) <= MOST_NAMED:
            places = joined("; ", (sentences(player_title(h.colour), h) for h in hexagons))
            named = pointing(places, named)
        message = phrase("Started but dead, so not worth a tile: {hexagons}.", hexagons=named)
        yield Sentence("dead", message, hexagons)
    for reason in ("colours", "supply"):
        if dead := [cell.at for cell in analysis.dead_cells if cell.reason == reason]:
            message = phrase("No tile can ever fit {cells}.", cells=_cells(dead))
            drawn = plural(
                "{n} crossed cell is dead: no tile has the colours to fit it.",
                "{n} crossed cells are dead: no tile has the colours to fit them.",
                len(dead),
            )
            if reason == "supply":
                message = phrase("No tile left fits {cells}.", cells=_cells(dead))
                drawn = plural(
                    "{n} crossed cell is dead: the tiles that would fit it are used up.",
                    "{n} crossed cells are dead: the tiles that would fit them are used up.",
                    len(dead),
                )
            yield Sentence("dead", pointing(message, drawn))


def _caveats(analysis: Analysis, found: Best | None) -> Iterator[str]:
    if analysis.game.hands_assumed:
        yield phrase("The hands are a guess, so all this is about an assumed deal.")
    if found and found.assumed_deal and not found.assumed_deal.holds_for_all:
        yield found.assumed_deal.message
    if analysis.interrupted:
        yield phrase("Ctrl-C cut the search short. What is shown still holds.")
    elif analysis.timed_out:
        yield phrase("The time limit cut the search short. What is shown still holds.")
