"""Cases for the board's state: pages to open, what earlier releases stored, and assumed deals."""

import json
from pathlib import Path
from random import Random

from hexsolve.draw.web.assembly import tiles_data
from hexsolve.draw.web.board.page import board_key, study_data
from hexsolve.formats.reading import load_game
from hexsolve.game.assumed_deal import fitting_hands, redealt
from hexsolve.game.dealing import split
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Colour, Json
from hexsolve.support.chance import choose

ROOT = Path(__file__).parents[2]
BLANK = {"players": ["red", "blue"]}


def page(game: Game) -> Json:
    return {"key": board_key(game), "lang": "en", "study": study_data(game), "primer": []}


def stored(name: str) -> list[Json]:
    """Each case is a released page's storage after some clicks, and the file that it then saved."""
    lines = (ROOT / "tests" / "data" / name).read_text(encoding="utf-8").splitlines()
    return [
        {
            "page": page(load_game(case["opened"] or BLANK)),
            "storage": case["storage"],
            "saved": study_data(load_game(case["saved"])),
        }
        for case in map(json.loads, lines)
    ]


def assumed(players: tuple[Colour, ...], plain: tuple[int, ...], rng: Random) -> Json:
    """A game on an uneven deal, and what hexsolve makes of its record without the hands."""
    game = Game(players, split(players, plain), Game.new().board, 0)
    while not game.over:
        game = game.play(choose(rng, game.legal_moves()))
    stages = []
    for ply in (1, 20, *range(len(game.laid) - 12, len(game.laid) + 1, 3)):
        moves = [tile.to_json() for tile in game.laid[:ply]]
        guess = load_game({"players": list(players), "moves": moves})
        others = [redealt(guess, hands) for hands in fitting_hands(guess) or ()]
        legal = {move for other in others if other for move in other.legal_moves()}
        hands = [hand._asdict() for hand in guess.hands]
        stages.append({"ply": ply, "hands": hands, "moves": tiles_data(legal)})
    study = study_data(load_game({"players": list(players)}))
    return {"study": study | {"lines": [tiles_data(game.laid)]}, "stages": stages}


def main() -> None:
    rng = Random(0)
    examples = {
        name: load_game(ROOT / "examples" / f"{name}.json") for name in ("middle", "three-players")
    }
    cases = {
        "blank": page(load_game(BLANK)),
        "middle": page(examples["middle"]),
        "files": [{"file": g.to_json(), "study": study_data(g)} for g in examples.values()],
        "stored": [*stored("game-page-0.1.0.jsonl"), *stored("board-0.2.0.jsonl")],
        "assumed": [
            assumed(("red", "blue"), (16, 8), rng),
            assumed(("white", "red", "blue"), (11, 5, 8), rng),
        ],
    }
    print(json.dumps(cases))


if __name__ == "__main__":
    main()
