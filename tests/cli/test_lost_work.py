"""No command destroys a user's work, whatever stands at the place that it writes to."""

import errno
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from files import FROZEN
from samples import DATA

from hexsolve import BadFile, BadRequest, Pack, generate, load, save
from hexsolve.puzzles.generate import Plan

GENERATE = "generate --kind fill --difficulty easy --seed 1"
QUICKLY = "--time-limit 0.05"
REPORTS = [
    "analyze game.json --only blocks --picture out.svg",
    f"review game.json {QUICKLY} -o out.json",
    f"review game.json {QUICKLY} -o out.html",
    "edit --no-open -o out.html",
    "max --rwb 2 --rbw 1 --solids none --picture out.svg",
    "model pack.json --id 1 -o out.cnf",
    "render game.json -o out.svg",
    "render pack.json --id 1 --no-rules --no-tiles -o book.pdf --key out.pdf",
    "verify pack.json answers.json --csv out.csv",
    "verify pack.json --proof . out=1.drat",
]
WORK = [
    f"{GENERATE} --count 2 -o out.json",
    f"{GENERATE} --count 2 -o out.jsonl",
    "convert game.json -o out.txt",
    "pick pack.json -o out.jsonl",
    "solve pack.json --id 1 -o out.json",
    "max --rwb 2 --rbw 1 --solids none --colour red --players 2 -o out.json",
    "play end.json --seats easy --seed 1 -o out.json",
]

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")


@pytest.fixture(autouse=True)
def _a_folder_of_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("game", "pack", "answers"):
        shutil.copy(FROZEN / f"{name}-1.json", f"{name}.json")
    hands = [{"colour": colour, "hand": {"RWB": 1}} for colour in ("red", "blue")]
    Path("end.json").write_text(json.dumps({"players": hands}))


def parsed(line):
    """The words of a command, and the output that is being tried."""
    line, _, named = line.partition(" out=")
    return line.split(), Path(named or line.split()[-1])


def state():
    return {path: path.read_bytes() if path.is_file() else None for path in Path().iterdir()}


@contextmanager
def unchanged():
    before = state()
    yield
    assert state() == before


@pytest.mark.parametrize("line", REPORTS + WORK)
def test_no_output_replaces_a_file_without_force(cli, line):
    words, out = parsed(line)
    out.write_text("my holiday")
    with unchanged():
        result = cli(*words)
    assert (result.exit_code, "give --force" in result.stderr) == (2, True)
    assert cli(*words, "--force").exit_code in (0, 1)
    assert out.read_bytes() != b"my holiday"


@posix
@pytest.mark.parametrize(("reply", "status"), [(b"y\n", 0), (b"\n", 2)])
def test_or_a_yes_on_a_terminal(reply, status):
    Path("out.txt").write_text("my holiday")
    ours, terminal = os.openpty()
    os.write(ours, reply)
    command = [sys.executable, "-m", "hexsolve", "convert", "game.json", "-o", "out.txt"]
    assert subprocess.run(command, stdin=terminal, stderr=terminal).returncode == status
    assert b"Replace it?" in os.read(ours, 1000)
    assert (Path("out.txt").read_text() == "my holiday") == bool(status)
    os.close(ours)
    os.close(terminal)


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.html"])
@pytest.mark.parametrize("older", [False, True])
def test_an_output_that_is_edited_during_generate_keeps_the_edit(cli, monkeypatch, name, older):
    make = Plan.make

    def edit(plan, place, repeat=0):
        if place.number == 2:
            Path(name).write_text("my edit")
        return make(plan, place, repeat)

    if older:
        Path(name).write_text("last year's")
    monkeypatch.setattr(Plan, "make", edit)
    result = cli(*GENERATE.split(), "--count", "3", "-j", "1", "-o", name, "--force")
    assert (result.exit_code, Path(name).read_text()) == (2, "my edit")
    assert "was changed while this command ran" in result.stderr
    (kept,) = Path().glob("a.new.*") if older or name != "a.jsonl" else [None]
    assert kept is None or kept.suffix == ".html" or len(load(kept)) == 3


def test_a_game_that_is_edited_during_play_keeps_the_edit():
    command = [sys.executable, "-m", "hexsolve", "play", "game.json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    move = load("game.json").legal_moves()[0]
    with subprocess.Popen(command, text=True, **pipes) as playing:
        playing.stdout.readline()
        Path("game.json").write_text(edited := Path("game.json").read_text() + "// my edit")
        playing.communicate(f"{move}\nquit\n")
    assert Path("game.json").read_text() == edited
    (beside,) = Path().glob("game.*.json")
    assert move in load(beside).laid


def test_a_guessed_deal_stays_a_guess_wherever_it_goes(cli):
    save(load(DATA / "typed" / "endgame-no-hands.txt"), "saved.json")
    cli("convert", "saved.json", "-o", "saved.txt")
    for name in ("saved.json", "saved.txt"):
        assert load(name).hands_assumed
        assert "assumed deal" in cli("best", name).stdout
    played = cli("play", "saved.json", "--seats", "easy", "--games", "1", "--json", "--seed", "1")
    reviewed = cli("review", "saved.json", "--json", *QUICKLY.split())
    for result in (played, reviewed):
        assert '"hands_assumed": true' in result.stdout
    question = "model saved.json --question max --colour red --at-least 1"
    cli("render", "saved.json", "-o", "saved.svg")
    assert re.search("assumed|guess", Path("saved.svg").read_text("utf-8"), re.IGNORECASE)
    assert re.search("assumed|guess", cli(*question.split()).stdout, re.IGNORECASE)


@pytest.mark.parametrize("held", ["game.json", "answers.json", "other.json"])
def test_force_covers_only_a_pack_beside_a_booklet(cli, held):
    Path("other.json").write_text('{"kind": "recipe", "eggs": 2}')
    shutil.copy(held, "g.json")
    with unchanged():
        result = cli(*GENERATE.split(), "--count", "1", "-o", "g.html", "--force")
    assert (result.exit_code, "g.json: hexsolve would save its own" in result.stderr) == (2, True)
    shutil.copy("pack.json", "g.json")
    assert cli(*GENERATE.split(), "--count", "1", "-o", "g.html", "--force").exit_code == 0


@posix
@pytest.mark.parametrize("line", REPORTS[::3] + WORK[:4])
def test_links_loops_and_pipes_on_every_output(cli, line):
    words, out = parsed(line)
    out.symlink_to(out)
    with unchanged():
        result = cli(*words, "--force")
    assert (result.exit_code, "symbolic links" in result.stderr) == (2, True)

    out.unlink()
    out.symlink_to(real := Path("real"))
    real.write_text("old")
    real.chmod(0o600)
    assert cli(*words, "--force").exit_code in (0, 1)
    assert (out.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)

    out.unlink()
    os.mkfifo(out)
    with Path("piped").open("wb") as piped, subprocess.Popen(["cat", out], stdout=piped) as cat:
        try:
            assert cli(*words, "--force").exit_code in (0, 1)
            cat.wait(10)
        finally:
            cat.kill()
    assert out.is_fifo()
    assert Path("piped").read_bytes()[:20] == real.read_bytes()[:20] != b"old"

    out.unlink()
    Path("log").write_text("earlier\n")
    with Path("log").open("ab") as log:
        out.symlink_to(f"/dev/fd/{log.fileno()}")
        assert cli(*words, "--force").exit_code in (0, 1)
    assert Path("log").read_bytes()[:28] == b"earlier\n" + real.read_bytes()[:20]
    assert not list(Path().glob(".*"))


@posix
def test_a_stream_takes_its_place_across_disks(cli, monkeypatch):
    rename = Path.replace

    def within_a_folder(source, target):
        if source.parent.resolve() != Path(target).parent.resolve():
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", within_a_folder)
    Path("disk").mkdir()
    Path("disk/a.jsonl").touch(0o600)
    Path("a.jsonl").symlink_to("disk/a.jsonl")
    assert cli(*GENERATE.split(), "--count", "3", "-o", "a.jsonl", "--force").exit_code == 0
    assert (len(load("disk/a.jsonl")), Path("disk/a.jsonl").stat().st_mode & 0o777) == (3, 0o600)
    assert [path.is_symlink() for path in Path().glob("a.*")] == [True]


def test_a_second_writer_is_refused_until_the_first_has_gone(cli):
    script = (
        "from hexsolve.formats.files.locking import locked\n"
        "with locked('t.jsonl'), locked('game.json'): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as first:
        first.stdout.readline()
        with unchanged():
            for line in (f"{GENERATE} -o t.jsonl --force", "play ./game.json"):
                result = cli(*line.split())
                assert (result.exit_code, "another hexsolve" in result.stderr) == (2, True)
            with pytest.raises(BadFile, match="another hexsolve"):
                save(load("pack.json"), "t.jsonl")
        first.kill()
    assert cli(*GENERATE.split(), "--count", "1", "-o", "t.jsonl").exit_code == 0


def test_two_outputs_cannot_share_a_file(cli):
    with unchanged():
        assert cli("render", "pack.json", "-o", "a.pdf", "--key", "./a.pdf").exit_code == 2


@pytest.mark.parametrize("ending", ["# checked", '{"id": "f-torn", "kind": "fi', "// a\n/* b */"])
def test_a_refused_resume_changes_nothing_and_a_resumed_one_keeps_comments(cli, ending):
    cli(*GENERATE.split(), "--count", "4", "-o", "whole.jsonl")
    lines = Path("whole.jsonl").read_text().splitlines(keepends=True)
    Path("a.jsonl").write_text("".join(lines[:3]) + ending)
    with unchanged():
        assert cli(*GENERATE.split(), "--seed", "2", "-o", "a.jsonl", "--resume").exit_code == 2
    assert cli(*GENERATE.split(), "--count", "4", "-o", "a.jsonl", "--resume").exit_code == 0
    kept = [] if ending.startswith("{") else [ending, "\n"]
    assert Path("a.jsonl").read_text() == "".join([*lines[:3], *kept, *lines[3:]])


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_resuming_needs_the_first_exclusion(cli, name):
    cli(*GENERATE.split(), "--count", "12", "-o", "all.json")
    save(Pack(load("all.json").puzzles[6:]), "late.json")
    cli(*GENERATE.split(), "--count", "6", "--exclude", "late.json", "-o", name)
    cli("pick", name, "-o", name, "--force")
    more = (*GENERATE.split(), "--count", "12", "--resume", "-o", name)
    with unchanged():
        assert "was begun with --exclude (6 puzzles" in cli(*more).stderr
        assert cli(*more, "--exclude", "pack.json").exit_code == 2
    assert cli(*more, "--exclude", "late.json").exit_code == 0
    assert not {p.id for p in load(name)} & {p.id for p in load("late.json")}


@pytest.mark.parametrize("line", ["--to json -o x.pdf", "--to text -o x.json", "--json -o x.svg"])
def test_convert_writes_nothing_that_belies_its_ending(cli, line):
    with unchanged():
        assert cli("convert", "game.json", *line.split()).exit_code == 2


def test_a_spreadsheet_is_not_saved_over_in_another_form(cli):
    Path("game.csv").write_text("red vs blue\nq,r,face,price\n0,0,RRWWBB,3")
    with unchanged():
        assert "does not write one" in cli("play", "game.csv", input="1\n").stderr
    assert cli("play", "game.csv", "-o", "game.txt", input="quit\n").exit_code == 0


def test_a_pack_of_a_generator_can_be_saved_twice():
    pack = Pack(generate("fill", "easy", count=2, seed=1))
    for name in ("a.json", "b.jsonl"):
        save(pack, name)
        assert len(load(name)) == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda pack: replace(pack, title="x" * 20_000),
        lambda pack: replace(pack, title="\ud800"),
        lambda pack: Pack(replace(puzzle, id="same") for puzzle in pack),
        lambda pack: Pack(replace(puzzle, note="x" * 20_000) for puzzle in pack),
        lambda _: replace(load("game.json"), title="x" * 20_000),
    ],
)
def test_what_could_not_be_read_is_not_written(spoil):
    with unchanged(), pytest.raises(BadRequest, match="could not be read back"):
        save(spoil(load("pack.json")), "pack.json")


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_nor_are_comments_that_have_grown_too_large(cli, name):
    pack = json.loads(Path("pack.json").read_text("utf-8")) | {"comment": "x" * 600_000}
    Path("pack.json").write_text(json.dumps(pack))
    with unchanged():
        assert "could not be read back" in cli("pick", "pack.json", "pack.json", "-o", name).stderr
