"""A kind of puzzle that lives in this file alone, and that every shared part handles."""

import json
from dataclasses import dataclass

import pytest
from jsonschema import validate

import hexsolve
from hexsolve.formats.json import parts
from hexsolve.formats.json.schemas import ref
from hexsolve.formats.packs.packs import Key, read_tray
from hexsolve.game.board import Board
from hexsolve.game.hexes import Cell
from hexsolve.game.puzzles import Puzzle
from hexsolve.game.steps import Step
from hexsolve.game.tiles import Supply, Tile
from hexsolve.puzzles.kind import PUZZLE_KINDS, Maker, Problem, PuzzleKind, Sizes, Solutions, View


@dataclass(frozen=True)
class Plug(Puzzle):
    """Put the tray's one tile in the gap, with red on its north-east side."""

    kind = "plug"

    board: Board
    tray: Supply
    gap: Cell

    def _given_json(self):
        tiles = [tile.to_json() for tile in self.board.tiles]
        return {"board": tiles, "tray": self.tray.to_json(), "gap": list(self.gap)}


class PlugSolver:
    def attempt(self, rng, difficulty, size, box):
        puzzle = Plug(Board([Tile((0, 0), "WWBBRR")]), Supply(RWB=1), (0, 1))
        return Plug(puzzle.board, puzzle.tray, puzzle.gap, solution=self._plugs(puzzle)[0])

    def _plugs(self, puzzle):
        faces = filter(puzzle.tray.holds, puzzle.board.fits(puzzle.gap))
        return tuple((Tile(puzzle.gap, face),) for face in faces if face[0] == "R")

    def solutions(self, puzzle, limit, budget):
        return Solutions(self._plugs(puzzle)[:limit], len(self._plugs(puzzle)) <= limit)

    def rate(self, puzzle, solution, budget):
        return 100

    def explain(self, puzzle, solution, laid, budget):
        return [] if laid else [Step("plug", "Only one turn shows red.", solution[0])]


class PlugKind(PuzzleKind[Plug]):
    name = Plug.kind
    about = "Plug the gap."
    solver = PlugSolver()

    @property
    def keys(self):
        return {
            "board": Key(parts.board, ref("tiles")),
            "tray": Key(read_tray, ref("tray")),
            "gap": Key(parts.cell, ref("cell")),
        }

    def read(self, field, found):
        return Plug(**found)

    def problems(self, puzzle, tiles, board):
        return [Problem("plug", "it is not red", at) for at, face in tiles if face[0] != "R"]

    def image(self, puzzle, symmetry):
        return str(symmetry.supply(puzzle.tray))

    def view(self, puzzle):
        return View(outline=(puzzle.gap,))

    def task(self, puzzle):
        return self.about

    def typed_task(self, puzzle):
        return self.about

    def title(self):
        return "Plugs"

    def rule(self):
        return "Show red to the north-east."

    def makers(self, difficulty, theme):
        sizes = Sizes(range(1, 2), [1], "there is one gap")
        return [Maker(sizes, self.solver.attempt)] if difficulty == "easy" else []


PLUG = {"kind": "plug", "board": ["0,0 WWBBRR"], "tray": {"RWB": 1}, "gap": [0, 1]}
ANSWER = Tile((0, 1), "RRWWBB")


@pytest.fixture(autouse=True)
def pack(monkeypatch, tmp_path):
    monkeypatch.setitem(PUZZLE_KINDS, "plug", PlugKind())
    monkeypatch.chdir(tmp_path)
    hexsolve.save(hexsolve.load(PLUG), "plug.json")
    return hexsolve.load("plug.json")


def test_it_is_loaded_and_follows_the_schema(pack, cli):
    assert pack.puzzles[0].gap == (0, 1)
    validate(pack.to_json(), json.loads(cli("schema", "pack").stdout))
    with pytest.raises(hexsolve.BadFile, match="gap"):
        hexsolve.load(PLUG | {"gap": "here"})


def test_it_is_checked(pack):
    assert hexsolve.check(pack, [ANSWER]).ok
    for tile, code in [(((0, 1), "BRRWWB"), "plug"), (((5, 5), "RRWWBB"), "outside")]:
        assert [problem.code for problem in hexsolve.check(pack, [tile]).problems] == [code]


def test_it_is_solved_hinted_and_made(pack, cli):
    assert hexsolve.solve(pack).solutions == ((ANSWER,),)
    assert "Only one turn shows red." in cli("hint", "plug.json").stdout
    [made] = hexsolve.generate("plug", "easy", count=1, seed=1)
    assert (made.id[:2], made.solution) == ("p-", (ANSWER,))


def test_it_is_audited(cli):
    assert cli("verify", "plug.json").exit_code == 0
    twins = hexsolve.load({"puzzles": [PLUG, PLUG | {"board": ["3,0 WWBBRR"], "gap": [3, 1]}]})
    hexsolve.save(twins, "twins.json")
    assert "the same puzzle as" in cli("verify", "twins.json").stdout


def test_it_is_drawn(pack, cli):
    assert "Plug the gap." in cli("show", "plug.json").stdout
    assert "Plug the gap." in hexsolve.render(pack)
    assert cli("render", "plug.json", "-o", "plug.pdf").exit_code == 0
    refused = cli("render", "plug.json", "-o", "plug.html")
    assert (refused.exit_code, "cannot judge" in refused.stderr) == (2, True)
