import json
import subprocess
import sys

import pytest
from samples import ROOT

from hexsolve.formats.reading import load_game
from scripts.audit.check_drat import refutes

SMALL = ("max", "--rwb", "10", "--rbw", "10", "--solids", "red")


def test_the_answer_its_file_and_its_picture(cli, tmp_path):
    game, picture = tmp_path / "most.json", tmp_path / "most.svg"
    result = cli(*SMALL, "--json", "-o", str(game), "--picture", str(picture))
    answer = json.loads(result.stdout)
    assert answer["exact"] and not answer["timed_out"]
    assert load_game(game).board.count() == answer["low"] == answer["high"]
    assert f"{answer['low']} hexagons" in picture.read_text(encoding="utf-8")
    assert "That is the most there can be" in cli(*SMALL).stdout
    assert cli(*SMALL, "-o", str(game)).exit_code == 2


def test_a_gap_is_called_open(cli):
    assert "The gap is open: time ran out" in cli("max", "--time-limit", "0.01").stdout


def test_proofs_pass_a_checker_of_their_own_and_spoilt_ones_fail(cli, tmp_path):
    assert json.loads(cli(*SMALL, "--proof", str(tmp_path), "--json").stdout)["bound"] == "sat"
    script = [sys.executable, "-S", ROOT / "scripts" / "audit" / "check_drat.py", tmp_path]
    assert subprocess.run(script, capture_output=True).returncode == 0

    proof = max(tmp_path.glob("*.drat"), key=lambda path: path.stat().st_size)
    formula, steps = proof.with_suffix(".cnf"), proof.read_text().splitlines(keepends=True)
    proof.write_text("0\n")
    assert subprocess.run(script, capture_output=True).returncode == 1
    proof.write_text("".join(steps))
    clauses = formula.read_text().splitlines(keepends=True)
    formula.write_text("".join(clauses[: len(clauses) // 3]))
    assert not refutes(proof, formula)


def test_a_bound_by_counting_has_no_proof_to_write(cli, tmp_path):
    result = cli("max", "--colour", "rouge", "--proof", str(tmp_path))
    assert "17 red hexagons" in result.stdout
    assert "rests on counting" in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "options", [("--rwb", "0", "--rbw", "0"), ("--solids", "green"), ("--proof", __file__)]
)
def test_bad_requests_are_refused(cli, options):
    assert cli("max", *options).exit_code == 2
