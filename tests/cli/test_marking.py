import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

from hexsolve import BadRequest, Pack, load, save
from hexsolve.game.answers import Answer, Answers
from hexsolve.puzzles.hand_ins import HandIn
from hexsolve.puzzles.marking import mark

STARTER = load("starter-0.2")
A, B, C = STARTER.puzzles[:3]


@pytest.fixture(autouse=True)
def _a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()
    save(Pack((A, B, C)), "class/pack.json")
    hand_in("ada.json", [(A.id, A.solution), ("2", B.solution), (C.id.upper(), ())], "Zoé Li")
    hand_in("Bo.txt", [(A.id, A.solution), ("s99", ())])


def hand_in(file, answers, name=None):
    save(Answers(tuple(Answer(*answer) for answer in answers), name=name), f"class/{file}")


def reports_on(puzzles, *sheets, **options):
    hand_ins = [HandIn(str(n), "", Answers(tuple(sheet))) for n, sheet in enumerate(sheets)]
    marks = mark(puzzles, hand_ins, **options)
    return marks.puzzles, [pupil.report for pupil in marks.pupils]


def marked(cli, *words):
    return cli("verify", "class/pack.json", *words)


def test_a_folder_is_marked_as_its_files_are_one_by_one(cli):
    result = marked(cli, "class", "--json")
    marks = json.loads(result.stdout)
    assert (result.exit_code, marks["format"], marks["ok"]) == (1, "hexsolve-marks/1", False)
    totals = [[p[key] for key in ("name", "right", "wrong", "unanswered")] for p in marks["pupils"]]
    assert totals == [["Zoé Li", 2, 1, 0], ["Bo", 1, 0, 2]]
    for pupil in marks["pupils"]:
        alone = json.loads(marked(cli, pupil["file"], "--json").stdout)
        assert pupil["results"] == alone["results"]
    assert [each["id"] for each in marks["missed"]] == [C.id, B.id]
    assert marked(cli, "class/ada.json", "class/Bo.txt", "class", "--json").stdout == result.stdout


def test_the_table_has_pupils_against_puzzles(cli):
    assert marked(cli, "class").stdout.splitlines()[:10] == [
        "           right   1  2  3",
        "Zoé Li       2/3   +  +  x",
        "Bo           1/3   +  .  .",
        "Solved by          2  1  0",
        "",
        "+ right   x wrong   . not answered",
        "",
        "Most often missed:",
        f"  3 ({C.id}): 1 wrong, 1 not answered",
        f"  2 ({B.id}): 1 not answered",
    ]
    assert "Bo, s99: the pack has no puzzle" in marked(cli, "class").stdout
    assert marked(cli, "class", "--id", "2").stdout.split()[:6] == [
        "right",
        "2",
        "Zoé",
        "Li",
        "1/1",
        "+",
    ]


def test_a_wide_pack_is_cut_into_blocks(cli):
    lines = cli("verify", "fill-0.2", "class/ada.json", "class/Bo.txt").stdout.splitlines()
    numbers = [word for line in lines if line.startswith("   ") for word in line.split()[1:]]
    assert numbers == [str(number) for number in range(1, len(load("fill-0.2")) + 1)]
    assert max(map(len, lines)) <= 120


def test_a_bad_file_does_not_stop_the_rest(cli):
    Path("class/broken.json").write_text('{"answers": [')
    Path("class/essay.docx").write_text("")
    Path("class/.hidden.json").write_text("")
    result = marked(cli, "class", "gone.json", "--json", "--csv", "marks.csv")
    marks = json.loads(result.stdout)
    assert (result.exit_code, len(marks["pupils"])) == (2, 2)
    assert [Path(each["file"]).name for each in marks["unreadable"]] == ["broken.json", "gone.json"]
    assert "essay.docx" in result.stderr
    assert "broken.json: line 1" in marked(cli, "class").stdout
    assert Path("marks.csv").exists()


@pytest.mark.parametrize(("lang", "separator"), [("en", ","), ("fr", ";")])
def test_names_stay_text_in_a_spreadsheet(cli, lang, separator):
    names = ["=1+1", "+1", "-x", "@a", "007", "3/4", "TRUE", "May 5", "1 déc", 'a,"b";=c', "3B Léa"]
    for number, name in enumerate(names):
        hand_in(f"z{number:02}.json", [], name)
    for force in ([], ["--force"]):
        result = marked(cli, "class", "--csv", "class/marks.csv", "--lang", lang, *force)
    assert result.exit_code == 1 and "marks.csv" not in result.stdout
    text = Path("class/marks.csv").read_bytes().decode()
    assert text.startswith("\ufeff")
    header, *rows = csv.reader(text[1:].splitlines(), delimiter=separator)
    assert {len(row) for row in rows} == {len(header)}
    assert rows[1][:7] == ["Bo", "1", "0", "2", "1", "", ""]
    assert [row[0] for row in rows[2:]] == [f"'{name}" for name in names[:-2]] + names[-2:]


def test_the_marks_replace_nobodys_work(cli):
    before = Path("class/ada.json").read_bytes()
    for answers in ("class", "class/Bo.txt"):
        assert marked(cli, answers, "--csv", "class/ada.json").exit_code == 2
    assert marked(cli, "class", "--csv", "class/ada.json", "--force").exit_code == 2
    assert Path("class/ada.json").read_bytes() == before
    Path("notes.csv").write_text("mine")
    assert "--force" in marked(cli, "class", "--csv", "notes.csv").stderr
    assert Path("notes.csv").read_text() == "mine"


@pytest.mark.parametrize("count", [0, 3])
def test_totals_count_the_whole_pack(cli, count):
    hand_in("some.json", [(puzzle.id, puzzle.solution) for puzzle in STARTER.puzzles[:count]])
    assert f"{count} of {len(STARTER)} " in cli("verify", "starter-0.2", "class/some.json").stdout


def test_an_exact_id_wins_over_a_number_and_another_case():
    pack = Pack(replace(A, id=name) for name in ("3", "ab", "AB", "Cd"))
    places = {"3": 0, "1": 0, "02": 1, "ab": 1, "AB": 2, "4": 3, "cD": 3}
    assert {name: pack.puzzles.index(pack.find(name)) for name in places} == places
    for name in ("Ab", "0", "5", "9" * 5000):
        with pytest.raises(BadRequest):
            pack.find(name)
    _, reports = reports_on(pack, *([Answer(name, A.solution)] for name in places))
    assert [report.statuses.index("ok") for report in reports] == list(places.values())


def test_a_puzzle_answered_under_two_names_counts_once():
    _, [report] = reports_on([A], [Answer("1", ()), Answer(A.id, A.solution)])
    assert (report.statuses, report.results[1].problems[0].code) == (("wrong",), "repeated-id")


def test_a_puzzle_of_an_earlier_edition_counts_only_if_somebody_answered_it():
    sheets = [Answer(C.id, C.solution)], [Answer("1", A.solution)]
    puzzles, reports = reports_on([A], *sheets, retired=[B, C])
    assert puzzles == [(A.id, 1), (C.id, None)]
    assert [report.statuses for report in reports] == [("unanswered", "ok"), ("ok", "unanswered")]


@pytest.mark.parametrize("words", ["show --id", "hint --id", "solve --id", "pick --ids"])
def test_every_command_takes_a_number_and_any_case(cli, words):
    command, option = words.split()
    results = [cli(command, "starter-0.2", option, name) for name in (B.id, "2", B.id.upper())]
    assert {(each.exit_code, each.stdout) for each in results} == {(0, results[0].stdout)}


def test_an_id_that_is_the_number_of_another_puzzle_gets_a_warning(cli):
    save(Pack((replace(A, id="1"), replace(B, id="2"))), "plain.json")
    assert "warning" not in cli("pick", "plain.json").stderr
    picked = cli("pick", "plain.json", "--ids", "2,1", "-o", "turned.json")
    for result in (picked, cli("render", "turned.json", "-o", "turned.pdf")):
        assert "puzzle number 1 has the id 2" in result.stderr


def test_a_pack_made_in_french_says_so_even_when_resumed(cli):
    words = ["generate", "--kind", "fill", "--difficulty", "easy", "--seed", 1, "-o", "fr.jsonl"]
    cli(*words, "--count", 1, "--lang", "fr")
    cli(*words, "--count", 2, "--resume")
    assert (len(load("fr.jsonl")), load("fr.jsonl").language) == (2, "fr")


def test_a_wrong_answer_counts_for_more_than_a_puzzle_not_reached(cli):
    Path("two").mkdir()
    for name in ("a", "b"):
        save(
            Answers((Answer(C.id, C.solution if name == "a" else A.solution),)), f"two/{name}.json"
        )
    marks = json.loads(cli("verify", "class/pack.json", "two", "--json").stdout)
    assert [each["id"] for each in marks["missed"]] == [C.id, A.id, B.id]


def test_an_id_is_found_however_its_accents_are_composed():
    puzzle = replace(B, id="\u00e9t\u00e9")
    assert Pack((A, puzzle)).find("E\u0301TE\u0301") is puzzle


def test_a_pack_states_its_language_and_keeps_it(cli):
    save(Pack((A,), language="fr"), "fr.jsonl")
    assert json.loads(cli("pick", "fr.jsonl").stdout)["language"] == "fr"
    assert "language" not in json.loads(cli("pick", "fr.jsonl", "fill").stdout)
    assert "Réponses justes" in cli("verify", "fr.jsonl", "class/Bo.txt").stdout
    assert "answer right" in cli("verify", "fr.jsonl", "class/Bo.txt", "--lang", "en").stdout


def test_a_name_that_is_not_text_is_still_a_remark():
    assert load({"answers": [], "name": {"first": "Ada"}}).name is None


def test_a_puzzle_of_an_earlier_edition_is_found_under_its_packs_name(cli):
    old = load("complete").retired[-1]
    for command in ("show", "hint", "verify"):
        assert cli(command, "complete", "--id", old.id.upper()).exit_code == 0
    hand_in("old.json", [(old.id, old.solution)])
    result = cli("verify", "complete", "class/old.json")
    assert result.exit_code == 0 and "these answers are for complete-0." in result.stderr
    assert old.id not in cli("packs", "complete").stdout
