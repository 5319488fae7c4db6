"""Formulas and proofs as files, read by code that knows nothing of the model."""

import json

import pytest
from positions import exhaustive_max, odd_position
from pysat.formula import CNF
from pysat.solvers import Minisat22
from samples import ROOT

from hexsolve import Pack, Tile, analyze, load, save
from hexsolve.game.threats import threats
from scripts.audit.check_drat import refutes

MIDDLE = ROOT / "examples" / "middle.json"
MAXIMA = ("ceiling", "max_hexagons")


def clauses_of(text):
    cnf = CNF(from_string=text)
    header = next(line for line in text.splitlines() if line.startswith("p "))
    assert int(header.split()[2]) >= cnf.nv
    assert int(header.split()[3]) == len(cnf.clauses)
    assert all(len(set(clause)) == len(clause) for clause in cnf.clauses)
    return cnf.clauses


def satisfiable(text):
    return Minisat22(bootstrap_with=clauses_of(text)).solve()


def layouts(text):
    names = [line.split()[2:] for line in text.splitlines() if line.startswith("c tile")]
    tiles = {int(variable): Tile((int(q), int(r)), face) for variable, q, r, face in names}
    solver, found = Minisat22(bootstrap_with=clauses_of(text)), set()
    while solver.solve():
        true = [literal for literal in solver.get_model() if literal in tiles]
        found.add(frozenset(map(tiles.get, true)))
        solver.add_clause([-literal for literal in true])
    return found


@pytest.fixture
def endgame(tmp_path):
    """A file with three tiles left and a forced block."""
    games = (odd_position(seed, 7, 3) for seed in range(999))
    game = next(g for g in games if any(len(threat.blocks) == 1 for threat in threats(g)))
    save(game, tmp_path / "game.json")
    return game, tmp_path / "game.json"


@pytest.mark.parametrize("kind", ["complete", "fill", "block"])
def test_the_layouts_of_a_formula_are_the_solutions(cli, kind):
    puzzle = load(kind).puzzles[1]
    text = cli("model", kind, "--id", puzzle.id.upper()).stdout
    assert layouts(text) == {frozenset(puzzle.solution)}
    assert json.loads(cli("model", kind, "--id", 2, "--json").stdout)["clauses"] == clauses_of(text)


def test_questions_about_a_game(cli, endgame):
    game, file = endgame
    blocks = {frozenset([move]) for threat in threats(game) for move in threat.blocks}
    assert layouts(cli("model", file, "--question", "blocks").stdout) == blocks
    colour = game.players[0]
    bounds = {"max": exhaustive_max(game)[colour], "ceiling": analyze(game).ceiling[colour].high}
    for question, most in bounds.items():
        ask = ("model", file, "--question", question, "--colour", colour, "--at-least")
        assert [satisfiable(cli(*ask, n).stdout) for n in (0, most, most + 1, 999)] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["duel", "--id", 1], 1, "no formula"),
        ([MIDDLE, "--question", "max", "--colour", "blue", "--at-least", 3], 1, "tiles are left"),
        ([MIDDLE], 2, "ask --question"),
        ([MIDDLE, "--question", "ceiling"], 2, "needs --colour"),
        ([MIDDLE, "--question", "ceiling", "--colour", "red", "--at-least", 1], 2, "not playing"),
        ([MIDDLE, "--question", "blocks", "--id", 1], 2, "is for a pack"),
        ([MIDDLE, "--question", "blocks", "-o", MIDDLE], 2, "input"),
        (["fill"], 2, "choose one"),
        (["fill", "--id", 1, "--question", "blocks"], 2, "are for a game"),
    ],
)
def test_refusals(cli, arguments, status, words):
    result = cli("model", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert words in result.stderr


def checked(folder):
    formulas = sorted(folder.glob("*.cnf"))
    for cnf in formulas:
        assert clauses_of(cnf.read_text())
        assert refutes(cnf.with_suffix(".drat"), cnf)
    return [cnf.stem for cnf in formulas]


def test_proofs_of_a_pack(cli, tmp_path):
    pack, folder = tmp_path / "pack.json", tmp_path / "proofs"
    puzzles = [load(kind).puzzles[0] for kind in ("complete", "duel", "fill", "block")]
    save(Pack(puzzles), pack)
    result = cli("verify", pack, "--proof", folder, "--json")
    assert [each["confirmed"] for each in json.loads(result.stdout)["results"]] == [1, 0, 1, 1]
    assert "drat-trim" in result.stderr
    assert checked(folder) == ["1", "3", "4"]
    *formula, _ = clauses_of((folder / "3.cnf").read_text())
    assert formula == clauses_of(cli("model", pack, "--id", 3).stdout)

    CNF(from_clauses=formula).to_file(folder / "3.cnf")
    assert not refutes(folder / "3.drat", folder / "3.cnf")
    assert cli("verify", pack, "--id", 4, "--proof", tmp_path / "one").exit_code == 0
    assert checked(tmp_path / "one") == ["4"]
    assert cli("verify", pack, "--proof", folder, "--solver", "search").exit_code == 2


def test_proofs_of_an_analysis(cli, endgame, tmp_path):
    game, file = endgame
    report = json.loads(cli("analyze", file, "--proof", tmp_path / "proofs", "--json").stdout)
    claims = [player[key] for player in report["players"].values() for key in MAXIMA]
    assert all(claim["confirmed"] for claim in [*report["threats"], *claims])
    forced = [n for n, threat in enumerate(report["threats"], 1) if len(threat["blocks"]) == 1]
    bounds = [f"{bound}-{colour}" for bound in ("ceiling", "max") for colour in game.players]
    assert checked(tmp_path / "proofs") == sorted([f"block-{n}" for n in forced] + bounds)


@pytest.mark.parametrize("solver", ["search", "sat", "minisat22"])
def test_one_side_alone_answers_the_same_and_confirms_nothing(cli, endgame, solver):
    def summary(*options):
        report = json.loads(cli("analyze", endgame[1], "--json", *options).stdout)
        claims = [player[key] for player in report["players"].values() for key in MAXIMA]
        flags = {claim.pop("confirmed") for claim in [*report["threats"], *claims]}
        return report["threats"], [(claim["low"], claim["high"]) for claim in claims], flags

    assert summary("--solver", solver) == (*summary()[:2], {False})


def test_the_bytes_of_a_pack_do_not_depend_on_the_solver(cli):
    make = ("generate", "--difficulty", "easy", "--count", 2, "--seed", 5, "--solver")
    packs = {cli(*make, solver).stdout for solver in ("auto", "search", "glucose42")}
    assert len(packs) == 1
    assert len(json.loads(packs.pop())["puzzles"]) == 2
    assert cli(*make, "sat", "--kind", "duel").exit_code == 1
    assert "does not suit" in cli(*make, "kissat").stderr


def test_a_proof_names_its_puzzle_and_an_earlier_one_is_pointed_out(cli, tmp_path):
    assert "Warning" not in cli("verify", "block", "--id", 1, "--proof", tmp_path).stderr
    assert load("block").find(1).id in (tmp_path / "1.cnf").read_text().splitlines()[0]
    again = cli("verify", "duel", "--id", 1, "--proof", tmp_path, "--force")
    assert "from an earlier run, and proves nothing of this one: 1." in again.stderr


def test_a_formula_says_when_its_deal_is_a_guess(cli):
    question = ("model", "-", "--question", "blocks")
    record = "red vs blue\n0,0 RRWWBB\n-1,0 BBRRWW"
    assert "on an assumed deal" in cli(*question, input=record).stdout.splitlines()[0]
    assert json.loads(cli(*question, "--json", input=record).stdout)["hands_assumed"]
    assert "assumed" not in cli("model", MIDDLE, "--question", "blocks", "--json").stdout
