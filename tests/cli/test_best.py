import json
import re
from pathlib import Path
from random import Random

import pytest

from hexsolve.analysis.best import best
from hexsolve.analysis.greedy import casual_position, greedy_move
from hexsolve.analysis.review import review
from hexsolve.formats.reading import load_game
from hexsolve.puzzles.saving import save


@pytest.fixture(scope="module")
def ending():
    rng = Random(3)
    game = casual_position(rng, 6).position()
    while not game.over:
        game = game.play(greedy_move(game, rng))
    return game


@pytest.fixture
def file(ending, tmp_path):
    save(ending, tmp_path / "game.json")
    return tmp_path / "game.json"


def test_best_prints_what_the_library_finds(cli, ending, file):
    document = json.loads(cli("best", file, "--at", 1, "--all", "--json").stdout)
    assert document == best(ending.at(1), all_moves=True).to_json()
    assert document["format"] == "hexsolve-best/1"


def test_a_proof_and_an_estimate_read_differently(cli, file):
    proved = cli("best", file, "--at", 0, "--all").stdout
    opening = cli("best", "-", "--time-limit", 0.05, input='{"players": ["red", "blue"]}')
    assert "Proved: " in proved
    assert "stimate" not in proved
    assert "Estimate, not proved" in opening.stdout
    assert "Proved" not in opening.stdout
    assert "hands are not stated" in opening.stderr


def test_best_in_a_finished_game_tells_the_result(cli, file):
    assert "The game is over" in cli("best", file).stdout


def test_a_move_beyond_the_record_is_refused_with_the_file_named(cli, file):
    result = cli("best", file, "--at", 99, "--json")
    assert (result.exit_code, json.loads(result.stdout)["error"]["file"]) == (2, str(file))


def test_review_prints_and_writes_what_the_library_finds(cli, ending, file, tmp_path):
    printed = cli("review", file, "--json", "-o", tmp_path / "review.json").stdout
    written = (tmp_path / "review.json").read_text()
    assert json.loads(printed) == json.loads(written) == review(ending).to_json()


def test_review_lists_every_move_and_writes_a_page(cli, ending, file, tmp_path):
    text = cli("review", file, "-o", tmp_path / "review.html").stdout
    assert all(str(tile) in text for tile in ending.laid)
    assert "The result is proved from move 1 on" in text
    assert "<html" in (tmp_path / "review.html").read_text(encoding="utf-8")


def test_review_refuses_no_moves_and_will_not_overwrite_the_game(cli, file):
    before = file.read_bytes()
    assert "no moves to review" in cli("review", file, "--at", 0).stderr
    assert cli("review", file, "-o", file).exit_code == 2
    assert file.read_bytes() == before


def test_review_says_when_the_bonus_decides_and_words_estimates_as_such(cli, tmp_path):
    def reviewed(game):
        save(game, tmp_path / "game.json")
        text = cli("review", tmp_path / "game.json", "-o", tmp_path / "review.html").stdout
        page = (tmp_path / "review.html").read_text(encoding="utf-8")
        return text, set(re.findall(r'"text": ?"This (cost|seems)[^"]*", ?"proved": ?(\w+)', page))

    game = load_game(Path(__file__).parents[2] / "examples" / "finished.json")
    text, remarks = reviewed(game.at(43).position().play_all(game.laid[43:]))
    assert "! -1 proved loss\n" in text and "! +0 proved loss on the bonus\n" in text
    assert remarks == {("cost", "true")}
    assert reviewed(game.at(2))[1] == {("seems", "false")}
