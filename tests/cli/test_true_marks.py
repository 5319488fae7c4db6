"""A class as it really hands in: twice, mistyped, with hints, to the wrong pack, or not at all."""

import csv
import json
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from hexsolve import Pack, check, load, save
from hexsolve.formats.codes import to_code
from hexsolve.game.answers import Answer, Answers, pack_key
from hexsolve.game.tiles import Tile, turned

A, B, C, *OTHERS = load("starter-0.2").puzzles
PACK = Pack((A, B, C))
FIRST, BOTH = (Answer("1", A.solution),), (Answer("1", A.solution), Answer("2", B.solution))


@pytest.fixture(autouse=True)
def _a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    save(PACK, "pack.json")


def at(hour):
    return datetime(2026, 3, 14, hour, tzinfo=UTC)


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def marks(cli, *words):
    return json.loads(cli("verify", "pack.json", *(words or ["class"]), "--json").stdout)


def scores(document):
    return [(pupil["name"], pupil["right"]) for pupil in document["pupils"]]


def without_ids(puzzles):
    entries = [puzzle.to_json() for puzzle in puzzles]
    for entry in entries:
        del entry["id"], entry["solution"]
    write("pack.json", json.dumps({"puzzles": entries}))


@pytest.mark.parametrize(
    ("times", "right", "words"), [((9, 10), 1, "latest"), ((None, None), 2, "fullest")]
)
def test_of_two_hand_ins_the_later_counts_or_else_the_fuller(cli, times, right, words):
    save(Answers(BOTH, name="Ada", saved=times[0] and at(times[0])), "class/1.json")
    save(Answers(FIRST, name="ada ", saved=times[1] and at(times[1])), "class/2.json")
    document = marks(cli)
    assert [pupil["right"] for pupil in document["pupils"]] == [right]
    assert [len(each["files"]) for each in document["duplicates"]] == [2]
    assert f"the {words} of 2 counts" in cli("verify", "pack.json", "class").stdout


def test_codes_are_a_class_in_which_two_pupils_who_share_a_name_stay_two(cli):
    hand_ins = [("Sam", "k1", FIRST, 9), ("Sam", "k2", FIRST, 9), ("Sam", "k1", BOTH, 10)]
    codes = [
        to_code(Answers(answers, name=name, pupil=key, saved=at(hour), pack=pack_key(PACK)))
        for name, key, answers, hour in hand_ins
    ]
    write("chat.txt", "\n".join(f"Here it is: {code} thanks" for code in codes))
    assert scores(marks(cli, "chat.txt")) == [("Sam", 2), ("Sam", 1)]
    assert "Sam (2)" in cli("verify", "pack.json", "chat.txt").stdout
    write("one.txt", codes[0])
    assert scores(marks(cli, "one.txt")) == [("Sam", 1)]


def test_practice_that_is_handed_in_for_a_test_is_pointed_out(cli):
    def doubted(*keys):
        codes = (to_code(Answers(FIRST, name=key, pupil=key, saved=at(9))) for key in keys)
        write("chat.txt", "\n".join(codes))
        return [pupil["name"] for pupil in marks(cli, "chat.txt")["pupils"] if "doubt" in pupil]

    assert (doubted("t-1", "2", "t-3"), doubted("1", "2")) == (["2"], [])


def test_a_pupil_whose_code_is_damaged_is_not_said_to_have_handed_nothing_in(cli):
    write("chat.txt", to_code(Answers(FIRST, name="Ada"))[:-2])
    write("list.txt", "Ada")
    text = cli("verify", "pack.json", "chat.txt", "--class-list", "list.txt").stdout
    assert "Handed in nothing that could be marked:\n  Ada" in text


@pytest.mark.parametrize(("line", "code"), [("0,2 RBBWW", "face"), ("Z9 RBB", "label")])
def test_a_slip_of_the_teachers_is_no_fault_of_the_pupils(cli, line, code):
    write("class/ada.txt", f"name: Ada\npuzzle: 1\n{line}\n")
    [pupil] = marks(cli)["pupils"]
    [result] = pupil["results"]
    assert (pupil["wrong"], pupil["unknown"], result["status"]) == (0, 1, "unknown")
    assert result["problems"][0]["code"] == code and "timed_out" not in result
    text = cli("verify", "pack.json", "class", "--csv", "marks.csv").stdout
    assert ("the first three, such as RRW" in text) == (code == "face")
    assert "type line 3 again" in text and '"?"' in Path("marks.csv").read_text("utf-8")


def test_an_answer_may_be_typed_as_the_key_prints_it(cli):
    assert cli("verify", "pack.json", "--id", "1", "--tiles", "d5 rbb").exit_code == 0
    assert check(A, [((0, 2), "RBB")]).ok
    assert (
        "s1: wrong\n  D5: " in cli("verify", "pack.json", "--id", "1", "--tiles", "D5 RRW").stdout
    )


def test_a_right_answer_that_took_hints_is_right_and_shown_as_hinted(cli):
    answers = (Answer("1", A.solution, 3), Answer("2", B.solution), Answer("3", C.solution[1:], 1))
    save(Answers(answers, name="Ada"), "class/ada.json")
    [pupil] = marks(cli)["pupils"]
    assert (pupil["right"], pupil["hinted"]) == (2, 1)
    assert "2/3   h  +  x" in cli("verify", "pack.json", "class").stdout
    assert "ok, with 3 hints" in cli("verify", "pack.json", "class/ada.json").stdout


def test_answers_that_state_another_pack_are_not_marked_and_displace_nothing(cli):
    without_ids(PACK)
    save(Answers(FIRST, name="Ada", saved=at(9), pack=pack_key(PACK)), "class/a.json")
    save(Answers(BOTH, name="Ada", saved=at(10), pack=pack_key(OTHERS)), "class/b.json")
    document = marks(cli)
    assert scores(document) == [("Ada", 1)]
    assert "for another pack" in document["unreadable"][0]["message"]
    assert cli("verify", "pack.json", "class/b.json").exit_code == 2


def test_ids_hold_in_any_pack(cli):
    save(Answers((Answer(B.id, B.solution),), pack=pack_key([B, *OTHERS])), "class/a.json")
    assert scores(marks(cli)) == [("a", 1)]


@pytest.mark.parametrize("start", [0, 4, 8, 12])
def test_answers_to_another_pack_without_ids_are_not_marked(cli, start):
    without_ids(PACK)
    answers = (Answer(str(n), OTHERS[start + n].solution) for n in (1, 2, 3))
    save(Answers(tuple(answers)), "a.json")
    result = cli("verify", "pack.json", "a.json")
    assert result.exit_code == 2 and "these are for another pack" in result.stderr


def test_a_pupil_who_gets_everything_wrong_is_still_marked(cli):
    answers = (
        Answer(str(n), tuple(Tile(at, turned(face, 1)) for at, face in puzzle.solution))
        for n, puzzle in enumerate(PACK, 1)
    )
    save(Answers(tuple(answers)), "class/a.json")
    assert [pupil["wrong"] for pupil in marks(cli)["pupils"]] == [3]


def test_numbers_for_a_reordered_pack_are_refused(cli):
    without_ids([B, A])
    save(Answers(BOTH), "a.txt")
    result = cli("verify", "pack.json", "a.txt")
    assert result.exit_code == 2 and "order may have changed" in result.stderr


def test_a_spreadsheet_or_a_text_may_hold_several_pupils(cli):
    write("all.csv", "name,puzzle,q,r,face\nAda,1.0,0,2,RBBWWR\nBo,1,0,2,RRBBWW\n")
    write("all.txt", "name: Ada\npuzzle: #1\nD5 RBB\nname: Bo\npuzzle: 1.\nD5 RRB\n")
    for name in ("all.csv", "all.txt"):
        assert scores(marks(cli, name)) == [("Ada", 1), ("Bo", 0)]


def test_a_pupil_may_have_a_folder_or_a_spreadsheet(cli):
    write("class/Ada/answers.txt", "puzzle: 1\nD5 RBB\n")
    write("class/Bo/answers.txt", "puzzle: 1\nD5 RRB\n")
    write("class/Cy.csv", "puzzle,q,r,face\n1,0,2,RBBWWR\n")
    Path("class/Ada/up").symlink_to("..")
    assert scores(marks(cli)) == [("Ada", 1), ("Bo", 0), ("Cy", 1)]
    apart = marks(cli, "class/Ada/answers.txt", "class/Bo/answers.txt")
    assert scores(apart) == [("answers", 1), ("answers", 0)]


def test_the_class_list_shows_who_handed_nothing_in(cli):
    write("class/list.txt", "Chloé Martin\n\nSam Lee\nSam Roy\nBilal Aziz\nDi Wu\n")
    for number, name in enumerate(["martin, CHLOE", "Sam", "Bilal"]):
        save(Answers(FIRST, name=name), f"class/{number}.json")
    words = ("class", "--class-list", "class/list.txt")
    assert marks(cli, *words)["missing"] == ["Sam Lee", "Sam Roy", "Di Wu"]
    result = cli("verify", "pack.json", *words, "--csv", "marks.csv")
    assert result.exit_code == 0 and "Not on the class list:\n  Sam\n" in result.stdout
    rows = list(csv.reader(Path("marks.csv").read_text("utf-8-sig").splitlines()))
    assert rows[-1] == ["Di Wu", *[""] * (len(rows[0]) - 1)]


def test_a_pack_with_no_puzzles_fails(cli):
    save(replace(PACK, puzzles=()), "pack.json")
    assert cli("verify", "pack.json").exit_code == 1
    assert json.loads(cli("verify", "pack.json", "--json").stdout)["ok"] is False
