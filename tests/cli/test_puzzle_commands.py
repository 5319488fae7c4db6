import json
from dataclasses import replace
from pathlib import Path

import pytest

from hexsolve.game.answers import Answer, Answers
from hexsolve.game.puzzles import Generator, Pack
from hexsolve.game.tiles import Supply
from hexsolve.puzzles.kind import GENERATED_KINDS, GRADER
from hexsolve.puzzles.loading import load_pack
from hexsolve.puzzles.saving import save
from hexsolve.puzzles.solve import solve

FILLS = load_pack("fill").puzzles
A, B, C = FILLS[:3]
LOOSE = replace(FILLS[-1], id="loose", marks=())
STUCK = replace(A, id="stuck", tray=Supply(RWB=A.tray.total), solution=None)
OURS = Generator(grader=GRADER)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pack(*puzzles, name="pack.json", generator=OURS):
    save(Pack(puzzles, generator=generator), name)
    return name


def rated(puzzle):
    return replace(puzzle, rating=solve(puzzle, grade=True).rating)


def findings(result):
    results = json.loads(result.stdout)["results"]
    return [(each["id"], each["status"], {p["code"] for p in each["problems"]}) for each in results]


def typed(tiles):
    return "; ".join(f"{q},{r} {face.lower()}" for (q, r), face in tiles)


def test_answers_are_judged_and_odd_ids_reported(cli):
    answers = [(B.id, B.solution[::-1]), ("nobody", ()), (A.id, A.solution[1:]), (B.id, ())]
    save(Answers(tuple(Answer(*answer) for answer in answers)), "answers.json")
    result = cli("verify", pack(A, B, C, name="pack.jsonl"), "answers.json", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["unanswered"] == [C.id]
    right, unknown, short, again = findings(result)
    assert right == (B.id, "ok", set())
    assert unknown == ("nobody", "wrong", {"unknown-id"})
    assert short[2] >= {"empty", "tray"}
    assert again == (B.id, "wrong", {"repeated-id"})


def test_unanswered_puzzles_fail_nothing(cli):
    save(Answers((Answer(A.id, A.solution),)), "answers.json")
    result = cli("verify", pack(A, B), "answers.json")
    assert result.exit_code == 0
    assert f"Not answered: {B.id}." in result.stdout


def test_tiles_can_be_typed(cli):
    assert cli("verify", "fill", "--id", A.id, "--tiles", typed(A.solution)).exit_code == 0
    result = cli("verify", pack(A), "--tiles", typed(A.solution[1:]))
    assert result.exit_code == 1
    assert "[{},{}]: this cell is still empty".format(*A.solution[0].at) in result.stdout
    assert "--id" in cli("verify", "fill", "--tiles", typed(A.solution)).stderr


def test_the_audit_finds_each_kind_of_fault(cli):
    faulty = [
        replace(A, difficulty="hard"),
        replace(B, solution=B.solution[1:]),
        LOOSE,
        STUCK,
        C,
        replace(C, id="twin"),
        FILLS[3],
    ]
    result = cli("verify", pack(*faulty), "--exclude", pack(FILLS[3], name="old.json"), "--json")
    assert result.exit_code == 1
    assert [codes for _, _, codes in findings(result)] == [
        {"grade"},
        {"stored-solution"},
        {"second-solution"},
        {"no-solution"},
        set(),
        {"duplicate"},
        {"duplicate"},
    ]
    second = json.loads(result.stdout)["results"][2]["problems"][0]["tiles"]
    assert second != LOOSE.to_json()["solution"]
    answers = json.dumps({"answers": [{"id": "loose", "tiles": second}]})
    assert cli("verify", "pack.json", "-", input=answers).exit_code == 0


@pytest.mark.parametrize("generator", [None, Generator(grader=GRADER + 1)])
def test_another_graders_grades_are_not_judged(cli, generator):
    result = cli("verify", pack(replace(A, difficulty="hard"), generator=generator))
    assert result.exit_code == 0
    assert "not judged" in result.stderr


def test_out_of_time_is_unknown_and_not_ok(cli):
    result = cli("verify", pack(A), "--time-limit", "1e-9", "--json")
    assert result.exit_code == 1
    assert findings(result) == [(A.id, "unknown", {"unknown"})]
    assert json.loads(result.stdout)["timed_out"]


def test_solve_reports_none_one_and_several(cli):
    result = cli("solve", pack(STUCK, replace(A, solution=B.solution), LOOSE), "--json")
    assert result.exit_code == 0
    none, one, several = json.loads(result.stdout)["results"]
    assert (none["solutions"], none["exhausted"]) == ([], True)
    assert (one["solutions"], one["exhausted"]) == ([A.to_json()["solution"]], True)
    assert len(several["solutions"]) == 2


def test_solve_gives_a_draft_its_solutions_and_grades(cli):
    drafts = [
        replace(puzzle, solution=None, difficulty=None, rating=None)
        for puzzle in (FILLS[-2], LOOSE)
    ]
    assert cli("solve", pack(*drafts, generator=None), "-o", "pack.json").exit_code == 2
    assert cli("solve", "pack.json", "-o", "book.json", "--limit", "1").exit_code == 0
    assert load_pack("book.json") == Pack((rated(FILLS[-2]), drafts[1]), generator=OURS)


def test_solving_one_puzzle_keeps_the_rest_and_does_not_vouch_for_their_grades(cli):
    name = pack(replace(A, solution=None), B, generator=Generator(grader=GRADER + 1))
    cli("solve", name, "--id", A.id, "-o", name, "--force")
    assert load_pack(name) == Pack((rated(A), B))


def test_an_explanation_is_numbered_and_a_hint_is_its_first_step(cli):
    first = json.loads(cli("hint", "fill", "--id", A.id, "--json").stdout)
    solving = ("solve", "fill", "--id", A.id, "--explain")
    [solved] = json.loads(cli(*solving, "--json").stdout)["results"]
    assert solved["steps"][0]["message"] == first["message"]
    assert f"1–{A.tray.total}. Only one tile fits each cell in turn." in cli(*solving).stdout
    save(Answers((Answer(A.id, (A.solution[0], A.solution[0])),)), "answers.json")
    assert json.loads(cli("hint", "fill", "answers.json", "--id", A.id, "--json").stdout)["mistake"]


def test_pick_merges_selects_and_reorders(cli):
    def picked(*options):
        result = cli("pick", pack(A, B), pack(B, C, LOOSE, name="more.json"), *options)
        return [puzzle["id"] for puzzle in json.loads(result.stdout)["puzzles"]]

    assert picked() == [A.id, B.id, C.id, "loose"]
    assert picked("--ids", f"{C.id}, {A.id}") == [C.id, A.id]
    assert picked("--drop", B.id, "--difficulty", "easy") == [A.id, C.id]
    assert picked("--ids", "loose,1", "--sort", "kind", "--sort", "difficulty") == [A.id, "loose"]
    assert picked("--exclude", "fill") == ["loose"]


def test_pick_refuses_what_would_lose_a_puzzle(cli):
    assert "did you mean" in cli("pick", pack(A, B), "--drop", A.id[:-1]).stderr
    assert "rename" in cli("pick", "pack.json", pack(replace(C, id=A.id), name="c.json")).stderr
    assert cli("pick", "pack.json", "--kind", "duel", "-o", "none.json").exit_code == 1
    assert cli("pick", "pack.json", "--ids", A.id, "-o", "pack.json").exit_code == 2
    assert len(load_pack("pack.json")) == 2
    assert not Path("none.json").exists()


def test_packs_lists_the_shipped_packs_and_their_puzzles(cli):
    Path("starter").write_text("a file that happens to have the name")
    listed = json.loads(cli("packs", "--json").stdout)["packs"]
    assert [each["name"] for each in listed] == [*sorted(GENERATED_KINDS), "starter", "starter-fr"]
    assert cli("packs", "fill").stdout.splitlines()[0].split() == [A.id, "fill", "easy"]


@pytest.mark.parametrize("command", ["verify", "solve", "packs"])
def test_an_id_reaches_the_terminal_as_text(cli, command):
    result = cli(command, pack(replace(LOOSE, id="\x1b[2Jx")))
    assert "\\x1b[2Jx" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr


REMARKED = """{"author": "Ms Lee", "puzzles": [{"id": "a", "comment": "keep me", "kind": "complete",
  "board": [{"at": [0, 0], "face": "RRWWBB", "_why": "first"}, "1,-1 BBRRWW"],  // for class 3
  "tray": {"RWB": 1}, "goal": {"colour": "red", "hexagons": 1}}]}"""


@pytest.mark.parametrize("command", ["pick", "solve"])
def test_editing_a_pack_keeps_its_remarks(cli, tmp_path, command):
    path = tmp_path / "draft.json"
    path.write_text(REMARKED)
    assert cli(command, path, "-o", path, "--force").exit_code == 0
    written = json.loads(path.read_text())
    (puzzle,) = written["puzzles"]
    assert (written["author"], written["comment"]) == ("Ms Lee", "for class 3")
    assert (puzzle["comment"], puzzle["board"][0]["_why"]) == ("keep me", "first")
    assert ("solution" in puzzle) == (command == "solve")


@pytest.mark.parametrize("command", ["pick", "solve"])
def test_another_pack_is_replaced_only_by_force(cli, tmp_path, command):
    path = tmp_path / "keep.json"
    path.write_text(REMARKED)
    assert cli(command, "starter", "-o", path).exit_code == 2
    assert path.read_text() == REMARKED


@pytest.mark.parametrize(
    "words",
    [
        "pick starter -o a.pdf",
        "solve starter -o a.html",
        "convert starter -o a.PNG",
        "generate -o a.jpg",
        "max --rwb 3 --rbw 0 -o a.svg",
    ],
)
def test_json_is_never_written_under_the_name_of_a_picture(cli, words):
    result = cli(*words.split())
    assert (result.exit_code, "hexsolve render" in result.stderr) == (2, True)
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", ["hint", "verify"])
def test_answers_that_lack_the_puzzle_are_noted(cli, command):
    result = cli(command, "starter", "-", "--id", "s9", input="puzzle: s19\n3,-2 RRWWBB\n")
    assert 'no answer has the id "s9"; the nearest is "s19"' in result.stderr


@pytest.mark.parametrize("command", ["hint", "verify"])
def test_an_answer_with_b_for_blanc_is_told_that_white_is_w(cli, command):
    told = cli(command, "starter", "--id", "s1", "--tiles", "0,2 RRBBBB")
    assert "white is W" in " ".join((told.stdout + told.stderr).split())


@pytest.mark.parametrize(("tile", "code"), [("0,0 RRRRRR", "face"), ("5,-3 RRBBWW", "refuted")])
def test_a_duel_on_an_empty_table_follows_the_rule_of_the_first_tile(cli, tile, code):
    players = [{"colour": c, "hand": {"RBW": 1, "solid": 1}} for c in ("red", "blue")]
    duel = json.dumps({"kind": "duel", "game": {"players": players}})
    [verdict] = json.loads(cli("verify", "-", "--tiles", tile, "--json", input=duel).stdout)[
        "results"
    ]
    assert [problem["code"] for problem in verdict["problems"]] == [code]


def test_pick_sorts_by_rating_and_the_audit_checks_it(cli):
    puzzles = [rated(puzzle) for puzzle in FILLS[::-9]]
    unrated = replace(B, rating=None, difficulty=None)
    result = cli("pick", pack(unrated, *puzzles), "--sort", "rating", "-o", "sorted.json")
    ratings = [puzzle.rating for puzzle in load_pack("sorted.json")]
    assert ratings == [*sorted(puzzle.rating for puzzle in puzzles), None]
    assert "no rating for 1 puzzle" in result.stderr
    result = cli("verify", pack(rated(A), replace(B, rating=rated(B).rating + 0.5)), "--json")
    assert [codes for _, _, codes in findings(result)] == [set(), {"rating"}]


def test_the_audit_says_what_the_model_confirmed_and_writes_its_proofs(cli):
    for options, confirmed in (([], True), (["--solver", "search"], False)):
        [result] = json.loads(cli("verify", pack(A), "--json", *options).stdout)["results"]
        assert (result["ok"], result["confirmed"]) == (True, confirmed)
    assert cli("verify", "block", "--id", "3", "--proof", "proofs").exit_code == 0
    assert sorted(path.name for path in Path("proofs").iterdir()) == ["3.cnf", "3.drat"]
    assert cli("verify", pack(A), "--tiles", typed(A.solution), "--proof", "p").exit_code == 2


def test_a_staged_hint_draws_what_it_points_at(cli):
    first = json.loads(cli("hint", "fill", "--id", "1", "--stage", "1", "--json").stdout)
    assert (first["stage"], first["tile"], len(first["cells"])) == (1, None, 1)
    assert cli("hint", "fill", "--id", "1", "--stage", "1").stdout.count("?") == 1
    assert "#" in cli("hint", "fill", "--id", "1", "--stage", "3").stdout
