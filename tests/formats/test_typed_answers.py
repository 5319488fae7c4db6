"""Answers as teachers type them: for one pupil or a class, with labels, slips and hand-in codes."""

import csv
import io
import json
import textwrap
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from files import fault, written
from samples import DATA

from hexsolve import load, save
from hexsolve.formats.codes import to_code
from hexsolve.formats.reading import load_hand_ins
from hexsolve.formats.text.notation import parse_answer
from hexsolve.game.answers import Answer, Answers, LabelledTile
from hexsolve.game.tiles import Tile
from hexsolve.support.errors import BadFile

TYPED = DATA / "typed-answers"
ONE, TWO = Tile((0, 2), "RBBWWR"), Tile((1, -2), "WWRRBB")
LEA = Answers(
    (Answer("s1", (ONE,), hints=2), Answer("2", (TWO,), labelled=(LabelledTile("C4", "RRWWBB"),))),
    name="Léa",
    pupil="0a1b2c3d",
    pack="12345678",
    saved=datetime(2026, 3, 14, 9, 30, tzinfo=UTC),
)


@pytest.fixture
def note(tmp_path):
    return lambda text: written(tmp_path, text, "notes.txt")


def summary(path):
    return [
        (hand_in.name, {answer.id: answer.tiles for answer in hand_in})
        for hand_in in load_hand_ins(path)
    ]


def statuses(cli, pack, answers):
    results = json.loads(cli("verify", pack, answers, "--json").stdout)["results"]
    return {result["id"]: result["status"] for result in results}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("number-hash.txt", {"s1": "ok"}),
        ("number-dot.txt", {"s1": "ok"}),
        ("number-float.csv", {"s1": "ok"}),
        ("rows-apart.csv", {"s1": "ok", "s2": "ok"}),
        ("tiles-across.csv", {"s2": "ok"}),
        ("no-idea.csv", {"s1": "ok"}),
        ("typing-slip.txt", {"s1": "unknown"}),
    ],
)
def test_typed_answers_get_their_true_marks(name, expected, cli):
    assert statuses(cli, "starter-0.2", TYPED / name) == expected


def test_an_id_that_the_first_release_wrote_keeps_its_quotes(cli):
    assert statuses(cli, TYPED / "curly/pack.json", TYPED / "curly/answers.txt") == {
        "“first”": "ok"
    }


def test_answers_to_a_reordered_pack_are_matched_or_refused(cli):
    result = cli("verify", TYPED / "reordered/pack.json", TYPED / "reordered/answers.txt")
    assert result.exit_code == 0 or "order" in result.output


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\nname: A\npuzzle: 1\n0,2 RBB\npuzzle: 2\n1,-2 WWR\nname: B\npuzzle: 1\n1,-2 WWR",
        "name: A\nPuzzle 1: 0,2 rbb\nname: B\nPuzzle 1: 1,-2 wwr\nname: a\nPuzzle 2: 1,-2 wwr",
        "name,puzzle,q,r,face\nA,1,0,2,RBB\nB,1,1,-2,WWR\nA,2,1,-2,WWR\nB,2,,,",
        "Élève;Défi;Case;Tuile\nA;1;0,2;RBB\n;2;1,-2;WWR\nB;1;1,-2;WWR\n;2;;je ne sais pas",
        "puzzle\tYour name\tanswer\n1\tA\t0,2 RBB\n\tB\t1,-2 WWR\n2\tA\t1,-2 WWR\n\tB\t?",
        "Horodateur;Nom;Défi 1;Défi 2\n14/03 9:30;A;0,2 RBB;1,-2 WWR\n9:31;B;1,-2 WWR;aucune idée",
        "name,puzzle,answer\nA,1,0,2 RBB\nA,2,1,-2 WWR\nB,1,1,-2 WWR",
        "Prénom : A\nDéfi n° 1 0,2 RBB\nDefi2) 1,-2 WWR\nPrénom : B\nDéfi 1 (facile) - 1,-2 WWR",
        "Student: A\nPuzzle 1\nAnswer: 0,2 RBB\nanswer: 2\n1,-2 WWR\nResult: 2/2\n"
        "Student: B\nPuzzle 1\nAnswer: 1,-2 WWR\nPuzzle 2\nAnswer: no idea",
    ],
)
def test_several_pupils_in_one_file(text, note):
    assert summary(note(text)) == [("A", {"1": (ONE,), "2": (TWO,)}), ("B", {"1": (TWO,)})]
    assert "the file holds 2 hand-ins" in fault(note(text))


def test_a_first_name_and_a_surname_are_one_pupil(note):
    assert load(note("Prénom : Léa\nNom : Martin\ndéfi 1")).name == "Léa Martin"


@pytest.mark.parametrize("rest", ["Puzle 2\nD4 RRW", "Exercice 2 :\nD4 RRW", "2: D4 RRW"])
def test_what_may_start_another_puzzle_never_joins_the_one_above(rest, note):
    assert "line 2: it is unclear whether another" in fault(note(f"Puzzle 1: C4 RRW\n{rest}"))


@pytest.mark.parametrize("row", [",C4 RRW", "A,C4 RRW,D5 BBW"])
def test_a_pupils_row_must_fit_its_header(row, note):
    assert "line 2: this row needs a name" in fault(note(f"Name,Puzzle 1\n{row}"))


def test_files_pasted_together_stay_apart(note):
    save(LEA, path := note(""))
    assert load_hand_ins(note(path.read_text("utf-8") * 2)) == [LEA, LEA]


def test_one_name_may_stand_anywhere_but_several_may_not(note):
    assert summary(note("puzzle: 1\n0,2 RBB\nname: A")) == [("A", {"1": (ONE,)})]
    below = "puzzle: 1\n0,2 RBB\nname: A\npuzzle: 1\n0,2 RBB\nname: B"
    assert "line 1: with several pupils" in fault(note(below), load_hand_ins)
    stray = "name: A\npuzzle: 1\nname: B\npuzzle: 1\nname: A\n0,2 RBB"
    assert "line 6: this belongs to no puzzle" in fault(note(stray), load_hand_ins)


@pytest.mark.parametrize(
    "tiles", ["C4 RRW, d5 bbw", "C4 RRW\n2. D5: BB WW RR", "c4rrw; D5 BBW!", "C4-RRW et D5-BBW"]
)
def test_labels_and_short_faces(tiles, note):
    expected = (LabelledTile("C4", "RRWWBB"), LabelledTile("D5", "BBWWRR"))
    assert load(note(f"puzzle: 1\n{tiles}")).answers[0].labelled == expected
    assert parse_answer("C4 RRW D5 BBW").labelled == expected


@pytest.mark.parametrize(
    "line",
    ["0,2 RBBWW", "0,2 RXB", "O,2 RBB", "0,2", "RBB", "Z99 RBB", "C1", "44 RBB", "0,2 RBB 1,0"],
)
def test_a_slip_is_unknown_and_names_its_line(line, cli, note):
    path = note(f"puzzle: 2\nno idea\npuzzle: 1\n{line}")
    assert statuses(cli, "starter-0.2", path) == {"s1": "unknown"}
    assert "line 4" in cli("verify", "starter-0.2", path).output


def test_codes_are_found_in_a_chat_and_in_a_form(note):
    tom = replace(LEA, name="Tom", pupil="99999999")
    codes = [to_code(LEA), "", to_code(tom)]
    codes[1] = codes[2][:12] + ("X" if codes[2][12] != "X" else "Y") + codes[2][13:]
    chat = "\n".join(f"[14/03 09:3{n}] Somebody: voilà {c}" for n, c in enumerate(codes))
    form = io.StringIO()
    csv.writer(form).writerows([("9:30", code.lower()) for code in codes])
    for text in (chat, form.getvalue()):
        first, mistyped, last = load_hand_ins(note(text))
        assert (first, first.coded, last) == (LEA, True, tom)
        assert isinstance(mistyped, BadFile) and mistyped.where == "line 2"
    assert "line 4: a typed tile is among" in fault(note(chat + "\nC4 RRW"), load_hand_ins)


def test_convert_makes_a_code_and_reads_it_back(cli, note):
    save(LEA, path := note(""))
    code = cli("convert", path, "--to", "code").stdout
    assert code == to_code(LEA) + "\n"
    assert json.loads(cli("convert", note(textwrap.fill(code, 20))).stdout) == LEA.to_json()
    assert "only answers" in cli("convert", "starter", "--to", "code").stderr
