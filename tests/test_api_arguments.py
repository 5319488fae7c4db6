import inspect
from collections.abc import Iterator
from itertools import product

import pytest

import hexsolve
from hexsolve import BadRequest, Game, Pack
from hexsolve.game.tiles import Hexagon

STARTER = hexsolve.load("starter")
FIRST = STARTER.find("s1")


def test_tiles_are_taken_as_to_json_gives_them():
    assert hexsolve.check(FIRST, FIRST.to_json()["solution"]).ok
    move = Game.new().legal_moves()[0]
    assert Game.new().play(move.to_json()).laid == (move,)


def test_a_pack_of_one_stands_for_its_puzzle():
    pack = hexsolve.load(FIRST.to_json())
    assert hexsolve.solve(pack).solutions == (FIRST.solution,)
    assert hexsolve.check(pack, FIRST.solution).ok


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hexsolve.solve(STARTER), f"has {len(STARTER)} puzzles"),
        (lambda: hexsolve.solve(Pack(())), "has 0 puzzles"),
        (lambda: hexsolve.solve(FIRST, limit="2"), "1 or more"),
        (lambda: hexsolve.check("starter", []), "expected a puzzle"),
        (lambda: hexsolve.check(FIRST, ["0,2 RBBWWR"]), "a cell and a face"),
        (lambda: hexsolve.generate(exclude="starter"), "a pack or a list of puzzles"),
        (lambda: hexsolve.best("game.json"), "expected a game"),
        (lambda: hexsolve.analyze(STARTER), "expected a game"),
        (lambda: hexsolve.analyze(Game.new(), time_limit="3"), "number of seconds"),
        (lambda: hexsolve.analyze(Game.new(), depth="2"), "the depth"),
        (lambda: Game.new().play(((0.5, 0), "RRWWBB")), "a cell and a face"),
        (lambda: Game.new().play({"at": [0, 0]}), "a cell and a face"),
        (lambda: Game.new().at("2"), "whole number"),
        (lambda: hexsolve.save(3, "a.json"), "a game, a pack or answers"),
        (lambda: Game.new().score("green"), "not a colour"),
    ],
)
def test_an_argument_that_makes_no_sense_is_a_bad_request(call, cause):
    with pytest.raises(BadRequest, match=cause):
        call()


ODD = [
    None,
    "2",
    "",
    "\0",
    2.5,
    float("nan"),
    -1,
    10**30,
    b"x",
    [],
    [None],
    [[1]],
    {"a": 1},
    object(),
]
HANDS = [{"colour": colour, "hand": {"RWB": 1}} for colour in ("red", "blue")]
GAME = hexsolve.load({"players": HANDS, "moves": ["0,0 RRWWBB"]})
FITTING = {
    "game": GAME,
    "puzzle": FIRST,
    "puzzles": [FIRST],
    "puzzle_id": "s1",
    "source": "starter",
    "value": GAME,
    "path": "game.json",
    "tiles": FIRST.solution,
    "colour": "red",
    "scoring": "points",
    "move": GAME.legal_moves()[0],
    "moves": [],
    "count": 1,
    "kind": "fill",
    "difficulty": "easy",
    "cell": (0, 0),
    "faces": ["RRWWBB"],
    "hexagon": Hexagon("red", ((0, 0), (1, -1), (1, 0))),
    "literal": 1,
    "output": "s UNSATISFIABLE",
    "literals": [1],
    "players": GAME.players,
    "hands": GAME.hands,
}
"""A good value for each parameter that needs one, by its name."""


def public_calls():
    """Each exported function, and each method of an exported class, with a way to get it."""
    makers = {"Game": lambda: GAME, "Pack": lambda: STARTER, "Tile": lambda: GAME.laid[0]}
    makers["Layout"] = lambda: hexsolve.layout_of(FIRST)
    for name in hexsolve.__all__:
        export = getattr(hexsolve, name)
        if inspect.isfunction(export) or name in ("Game", "Pack"):
            yield pytest.param(lambda export=export: export, id=name)
        for method in vars(export) if name in makers else ():
            if not method.startswith("_") and callable(getattr(export, method)):
                get = lambda make=makers[name], method=method: getattr(make(), method)  # noqa: E731
                yield pytest.param(get, id=f"{name}.{method}")


@pytest.mark.parametrize("get", list(public_calls()))
def test_any_odd_argument_is_taken_or_refused_with_one_of_our_errors(get, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parameters = inspect.signature(get()).parameters.values()
    needed = [p for p in parameters if p.default is p.empty and p.kind != p.VAR_POSITIONAL]
    fitting = {p.name: FITTING[p.name] for p in needed}
    if get() is hexsolve.generate:
        fitting = {"kind": "fill", "difficulty": "easy", "count": 1}
    escaped = {}
    for parameter, odd in product(parameters, ODD):
        if parameter.name.startswith("_") or (
            parameter.name == "scheduler" and isinstance(odd, str)
        ):
            continue
        try:
            if parameter.kind == parameter.VAR_POSITIONAL:
                result = get()(odd, odd)
            else:
                result = get()(**fitting | {parameter.name: odd})
            if isinstance(result, Iterator):
                next(result, None)
        except hexsolve.HexsolveError:
            pass
        except Exception as error:
            escaped.setdefault(parameter.name, f"{odd!r}: {error!r}")
    assert escaped == {}
