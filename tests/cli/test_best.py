import json
from pathlib import Path
from random import Random

import pytest

from hexsolve.analysis.advice import best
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
        return cli("review", tmp_path / "game.json").stdout

    game = load_game(Path(__file__).parents[2] / "examples" / "finished.json")
    text = reviewed(game.at(43).position().play_all(game.laid[43:]))
    assert "! -1 proved loss\n" in text and "! +0 proved loss on the bonus\n" in text
    assert "This cost" in text and "seems" not in text
    assert "proved" not in reviewed(game.at(2)).split("Outlook:")[0]


@pytest.fixture(scope="module")
def blunders(tmp_path_factory):
    rng = Random(0)
    game = casual_position(rng, 7).position()
    while not game.over:
        game = game.play(best(game, all_moves=True).moves[-1].tile)
    save(game, path := tmp_path_factory.mktemp("blunders") / "game.json")
    return path


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_review_opens_with_the_costliest_moves_in_the_words_of_its_json(cli, blunders, lang):
    document = json.loads(cli("review", blunders, "--json", "--lang", lang).stdout)
    text = " ".join(cli("review", blunders, "--lang", lang).stdout.split())
    opening = text.split("outlook" if lang == "en" else "pronostic")[0]
    assert any(document["worst"].values())
    for numbers in document["worst"].values():
        for number in numbers[:3]:
            assert (
                " ".join(document["moves"][number - 1]["remarks"][0]["message"].split()) in opening
            )
    for move in document["moves"]:
        assert all(" ".join(remark["message"].split()) in text for remark in move["remarks"])


def test_each_proved_mistake_becomes_a_puzzle_that_passes_the_audit(cli, blunders, tmp_path):
    pack = tmp_path / "mistakes.json"
    worst = json.loads(cli("review", blunders, "--puzzles", pack, "--json").stdout)["worst"]
    puzzles = json.loads(pack.read_text())["puzzles"]
    assert [puzzle["kind"] for puzzle in puzzles] == ["best"] * sum(map(len, worst.values()))
    assert all(puzzle["id"].startswith("b-") for puzzle in puzzles)
    assert cli("verify", pack).exit_code == 0
    colour = max(worst, key=lambda colour: len(worst[colour]))
    assert cli("review", blunders, "--puzzles", pack, "--colour", colour).exit_code == 2
    cli("review", blunders, "--puzzles", pack, "--colour", colour, "--force")
    movers = [puzzle["game"]["to_move"] for puzzle in json.loads(pack.read_text())["puzzles"]]
    assert movers == [colour] * len(worst[colour])


def test_a_puzzle_from_an_assumed_deal_says_so(cli, tmp_path):
    record = {"players": ["red", "blue"], "box": {"RWB": 3, "RBW": 3}}
    game = load_game(record)
    while not game.over:
        game = game.play(best(game, all_moves=True).moves[-1].tile)
    record["moves"] = [tile.to_json() for tile in game.laid]
    pack = tmp_path / "mistakes.json"
    cli("review", "-", "--puzzles", pack, input=json.dumps(record))
    notes = {puzzle["note"] for puzzle in json.loads(pack.read_text())["puzzles"]}
    assert notes == {"The record did not state the hands, so these are assumed."}


def test_with_no_proved_mistake_no_pack_is_written(cli, ending, tmp_path):
    save(ending.start.play_all(best(ending.start).line), tmp_path / "game.json")
    result = cli("review", tmp_path / "game.json", "--puzzles", tmp_path / "pack.json")
    assert (result.exit_code, "No proved mistake" in result.stderr) == (0, True)
    assert not (tmp_path / "pack.json").exists()


def test_a_dash_is_never_the_name_of_a_file(cli, blunders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for words in (["review", blunders, "--puzzles"], ["play", "--seats", "random", "-o"]):
        result = cli(*words, "-")
        assert (result.exit_code, "needs a file" in result.stderr) == (2, True)
    assert not (tmp_path / "-").exists()


def test_review_replaces_another_game_only_by_force(cli, file, blunders):
    before = file.read_bytes()
    assert (cli("review", blunders, "-o", file).exit_code, file.read_bytes()) == (2, before)
    assert cli("review", blunders, "-o", file, "--force").exit_code == 0


def test_best_values_the_move_that_is_asked_about(cli, blunders):
    game = load_game(blunders)
    values = best(game.start, all_moves=True).moves
    for valued, words in ((values[-1], "It costs "), (values[0], "It is as good as any.")):
        args = ("best", blunders, "--at", 0, "--move", valued.tile)
        assert json.loads(cli(*args, "--json").stdout)["asked"] == valued.to_json()
        assert words in cli(*args).stdout


@pytest.mark.parametrize("move", ["40,40 RRWWBB", "0,0", "", "1,0 RRWWBB; 2,0 RRWWBB"])
def test_best_refuses_what_is_not_one_legal_move(cli, file, move):
    assert cli("best", file, "--at", 0, "--move", move).exit_code == 2


@pytest.mark.parametrize("command", ["best", "analyze", "review"])
def test_the_scoring_option_overrides_the_file(cli, ending, tmp_path, command):
    save(ending.with_scoring("points"), tmp_path / "points.json")
    save(ending, tmp_path / "hexagons.json")

    def run(name, *options):
        return cli(command, tmp_path / f"{name}.json", "--at", 4, "--json", *options).stdout

    assert run("hexagons", "--scoring", "points") == run("points") != run("hexagons")
    assert run("points", "--scoring", "hexagons") == run("hexagons")
