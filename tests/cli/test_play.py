import json
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from hexsolve.analysis.levels import LEVELS
from hexsolve.formats.reading import load_game
from hexsolve.game.rules import Game
from hexsolve.game.tiles import Supply
from hexsolve.puzzles.saving import save

ALONE = ("--red", "easy", "--blue", "medium", "--seed", 5)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_seeded_game_repeats_even_when_it_is_resumed(cli):
    printed = cli("play", "whole.json", *ALONE, "--json").stdout
    whole = load_game("whole.json")
    assert whole.over
    assert json.loads(printed) == whole.to_json()
    save(whole.at(41), "part.json")
    cli("play", "part.json", *ALONE, "-o", "rest.json")
    assert Path("rest.json").read_bytes() == Path("whole.json").read_bytes()
    assert len(load_game("part.json").laid) == 41


def test_several_games_are_tallied_and_numbered(cli):
    args = ("--seats", "random", "--players", "white,red,blue", "--seed", 1, "--games", 2)
    document = json.loads(cli("play", "g.json", *args, "--json").stdout)
    assert sum(document["wins"].values()) == 2
    assert document["games"] == [load_game(f"g-{n}.json").to_json() for n in (1, 2)]
    assert document["games"][0] != document["games"][1]


def test_a_person_moves_is_answered_undoes_and_resumes(cli):
    text = cli("play", "g.json", "--seed", 1, input="0,0 rrwwbb\n1\nundo\nquit\n").stdout
    assert "Took back" in text
    game = load_game("g.json")
    assert (len(game.laid), game.laid[0]) == (2, ((0, 0), "RRWWBB"))
    cli("play", "g.json", input="1\n")
    assert load_game("g.json").at(2) == game
    assert len(load_game("g.json").laid) == 4


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("9,9 RRWWBB", "touches no tile"),
        ("-1,0 RRWWBB", "side is red"),
        ("1,0 RRBBBB", "white is W"),
        ("999", "numbered from 1"),
        ("5,5", "no move at [5,5]"),
        ("-1,0", "[-1,0] BBRRWW"),
        ("pass", "nobody passes by choice"),
        ("1,0 RRWWBB; 2,0 RRWWBB", "one tile"),
        ("\x1b[2J what", "Not played"),
        ("moves", "   1  [-1,0]"),
        ("hint", "Try ["),
        ("help", "take back"),
        ("undo", "no move of a person's"),
    ],
)
def test_a_line_that_is_no_move_is_answered_and_changes_nothing(cli, line, answer):
    save(game := Game.new().play(((0, 0), "RRWWBB")), "g.json")
    result = cli("play", "g.json", "--time-limit", 0.01, input=line + "\n")
    assert result.exit_code == 0
    assert answer in result.stdout
    assert "\x1b" not in result.stdout
    assert load_game("g.json") == game


def test_a_real_table_is_recorded_without_knowing_the_deal(cli):
    hands = (Supply.hand("red", 24, 0), Supply.hand("blue", 0, 24))
    game = replace(Game.new(), hands=hands)
    for _ in range(30):
        game = game.play(game.legal_moves()[-1])
    typed = "".join(f"{tile}\n" for tile in game.laid)
    result = cli("play", "table.txt", "--seats", "person", input=typed + "undo\n")
    assert "Not played" not in result.stdout
    assert load_game("table.txt").laid == game.laid[:-1]
    cli("play", "table.txt", "--seats", "person", input=f"{game.laid[-1]}\n")
    assert load_game("table.txt").laid == game.laid
    assert load_game("table.txt").assumptions


def test_the_move_that_ended_a_game_can_be_taken_back(cli):
    cli("play", "g.json", *ALONE)
    finished = load_game("g.json")
    result = cli("play", "g.json", "--seats", "person", input="hint\nundo\n")
    assert "Not played: the game is over" in result.stdout
    assert load_game("g.json").laid == finished.laid[:-1]


def test_a_stated_deal_is_kept(cli):
    cli("play", "g.json", "--seats", "person", "--deal", "15,10", input="")
    assert [hand[:2] for hand in load_game("g.json").hands] == [(15, 9), (10, 14)]


def test_a_game_without_a_name_never_replaces_a_file(cli):
    Path("game-1.json").write_text("mine")
    assert "game-2.json" in cli("play", input="").stderr
    assert Path("game-1.json").read_text() == "mine"


@pytest.mark.parametrize(
    "args",
    [
        ("--games", 2),
        ("--players", "red,red"),
        ("--players", "red,green"),
        ("--players", "red,blue", "--white", "easy"),
        ("--deal", "25,1"),
        ("--box", "26"),
        ("--box", "0,0"),
        ("--box", "300,300"),
        ("--box", "26,22", "--deal", "12,12"),
        ("--at", 3),
        ("missing.json", "--at", 0),
        ("--red", "genius"),
        ("taken.json",),
        ("-o", "taken.json"),
        ("no/such/folder.json",),
    ],
)
def test_a_bad_request_is_refused_and_nothing_is_written(cli, args):
    Path("taken.json").write_text("mine")
    assert cli("play", *args, input="").exit_code == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"taken.json": "mine"}


def test_the_advice_on_resuming_keeps_the_seats(cli):
    first = cli("play", "Léa's game.json", "--seats", "person", input="0,0 RRWWBB\nquit\n")
    advice = shlex.split(first.stderr.split("Next: hexsolve ")[1])
    cli(*advice, input="-1,0 BBRRWW\nquit\n")
    assert len(load_game("Léa's game.json").laid) == 2


def test_a_game_is_not_saved_under_the_name_of_a_picture(cli):
    assert cli("play", "game.pdf", *ALONE).exit_code == 2
    assert not Path("game.pdf").exists()


JOTTED = "Sunday\n# Léa was red\nplayers: red, blue\n1. 0,0 RRWWBB  # bold\n2. -1,0 BBRRWW # meek\n"


def test_opening_a_file_leaves_it_as_it_is(cli):
    Path("g.txt").write_text(JOTTED, encoding="utf-8")
    assert cli("play", "g.txt", input="quit\n").exit_code == 0
    assert Path("g.txt").read_text(encoding="utf-8") == JOTTED


@pytest.mark.parametrize(
    ("options", "typed", "laid", "meek"),
    [((), "1\n", 4, True), (("--seats", "person"), "undo\n-1,0 BBWWRR\n", 2, False)],
)
def test_a_resumed_file_keeps_its_remarks_and_gains_no_hands(cli, options, typed, laid, meek):
    Path("g.txt").write_text(JOTTED, encoding="utf-8")
    cli("play", "g.txt", *options, input=typed)
    text = Path("g.txt").read_text(encoding="utf-8")
    assert len(load_game("g.txt").laid) == laid
    assert "# Léa was red" in text and "RRWWBB  # bold" in text
    assert ("# meek" in text) == meek
    assert "hand" not in text


def test_passes_are_written_once_when_a_file_is_resumed(cli):
    game = replace(Game.new(), hands=(Supply(4), Supply()))
    game = game.play(((0, 0), "RRWWBB"))
    game = game.play(game.legal_moves()[0]).play("pass")
    save(game, "g.json")
    cli("play", "g.json", "--seats", "easy")
    moves = json.loads(Path("g.json").read_text())["moves"]
    assert [move == "pass" for move in moves] == [False, True, False, True, False]


def test_force_replaces_the_output(cli):
    Path("taken.json").write_text("mine")
    assert cli("play", "-o", "taken.json", "--force", input="").exit_code == 0
    assert load_game("taken.json").players == ("red", "blue")


def test_playing_on_from_an_earlier_move_never_changes_the_game(cli):
    cli("play", "g.json", "--seats", "easy", "--seed", 5)
    before, whole = Path("g.json").read_bytes(), load_game("g.json")
    assert "game-1.json" in cli("play", "g.json", "--at", 30, input="1\n").stderr
    branch = load_game("game-1.json")
    assert (len(branch.laid), branch.at(30)) == (32, whole.at(30))
    assert cli("play", "g.json", "--at", 30, "--seats", "random").exit_code == 0
    for args in (("--at", 3, "-o", "g.json", "--force"), ("--at", 99), ("--box", "26,22")):
        assert cli("play", "g.json", *args, input="").exit_code == 2
    assert Path("g.json").read_bytes() == before


def test_an_earlier_move_keeps_the_deal_that_the_whole_record_proves(cli):
    cli("play", "g.json", "--seats", "easy", "--seed", 5, "--deal", "16,8")
    whole = load_game("g.json")
    moves = [tile.to_json() for tile in whole.laid]
    Path("bare.json").write_text(json.dumps({"players": ["red", "blue"], "moves": moves}))
    cli("play", "bare.json", "--at", 4, "-o", "again.json", input="")
    assert load_game("again.json") == whole.at(4)


@pytest.mark.parametrize("seats", ["easy", "person"])
def test_the_box_and_the_scoring_rule_are_saved(cli, seats):
    cli("play", "g.txt", "--seats", seats, "--box", "26,22", "--scoring", "points", input="1\n")
    game = load_game("g.txt")
    assert (game.box[:2], game.start.tiles_left[:2], game.scoring) == ((26, 22), (26, 22), "points")
    assert (game.guessed_from is not None) == (seats == "person")


def test_a_file_with_one_hand_keeps_just_that(cli):
    Path("g.txt").write_text("players: red, blue\nblue hand: RWB 15, RBW 9, solid 1\n")
    cli("play", "g.txt", input="1\n")
    assert Path("g.txt").read_text().count("hand") == 1
    assert load_game("g.txt").start.hand("red")[:2] == (9, 15)


def test_a_second_play_on_one_file_is_refused(cli):
    command = [sys.executable, "-m", "hexsolve", "play", "g.json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as first:
        next(line for line in first.stderr if line.startswith("red>"))
        assert cli("play", "g.json", input="1\n").exit_code == 2
        first.communicate("")
    assert (first.returncode, load_game("g.json").laid) == (0, ())


def test_a_file_that_is_edited_during_play_is_kept_and_so_is_the_game(cli, monkeypatch):
    def typed():
        yield "1"
        Path("g.json").write_text("my own notes")
        yield from ("1", "1", "quit")

    lines = typed()
    monkeypatch.setattr("hexsolve.cli.session._read_line", lambda prompt: next(lines))
    said = cli("play", "g.json", "--seats", "person", "--deal", "12,12").stderr
    assert Path("g.json").read_text() == "my own notes"
    assert len(load_game("g.new.json").laid) == 3
    assert "was changed" in said and "g.new.json --red person" in said


def test_games_played_on_from_a_guessed_deal_say_that_it_is_a_guess(cli):
    cli("play", "table.json", "--seats", "person", input="1\n1\n")
    printed = cli("play", "table.json", "--seats", "random", "--games", 2, "--json").stdout
    assert all(load_game(game).hands_assumed for game in json.loads(printed)["games"])


def test_french_players_type_french_words_or_english_ones(cli):
    typed = "aide\n1\nannuler\nmoves\nquitter\n1\n"
    text = cli("play", "g.json", "--seed", 1, "--lang", "fr", input=typed).stdout
    assert "pose [0,0]" in text and "  annuler " in text and "  12  [0,0]" in text
    assert not load_game("g.json").laid


def test_the_help_names_every_level(cli):
    assert all(level in cli("play", "--help").stdout for level in LEVELS)
