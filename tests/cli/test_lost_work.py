"""No command destroys a user's work, whatever stands at the place that it writes to."""

import errno
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest
from files import FROZEN

from hexsolve import BadFile, BadRequest, Pack, generate, load, save
from hexsolve.cli.reserving import work_in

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


@pytest.mark.parametrize("line", REPORTS)
def test_a_report_replaces_work_only_by_force_and_an_earlier_report_freely(cli, line):
    words, out = parsed(line)
    for work in ("game.json", "pack.json", "answers.json"):
        shutil.copy(work, out)
        with unchanged():
            result = cli(*words)
        assert (result.exit_code, "give --force" in result.stderr) == (2, True)
    assert cli(*words, "--force").exit_code in (0, 1)
    assert work_in(out) is None
    assert cli(*words).exit_code in (0, 1)


@pytest.mark.parametrize(
    ("text", "work"),
    [
        ('{"players": ["red" "blue"]}', "game"),
        ("Sunday\nred vs blue\n1. 0,0 RRWWBB\nand so on", "game"),
        ('{"format": "hexsolve-pack/9"}', "pack"),
        ('{"puzzles": [{"kind": "duel", "game": {"players": ', "pack"),
        ("puzzle: s1\n0,O RRWWBB", "answers"),
        ('{"format": "hexsolve-review/1", "game": {"players": []}}', None),
        ("", None),
    ],
)
def test_work_with_a_slip_in_it_is_still_work(text, work):
    Path("file").write_text(text)
    assert work_in("file") == work


@pytest.mark.parametrize("held", ["game.json", "answers.json", "other.json"])
def test_force_covers_only_a_pack_beside_a_booklet(cli, held):
    Path("other.json").write_text('{"kind": "recipe", "eggs": 2}')
    shutil.copy(held, "g.json")
    with unchanged():
        result = cli(*GENERATE.split(), "--count", "1", "-o", "g.html", "--force")
    assert (result.exit_code, "g.json: a pack would be saved here" in result.stderr) == (2, True)
    shutil.copy("pack.json", "g.json")
    assert cli(*GENERATE.split(), "--count", "1", "-o", "g.html", "--force").exit_code == 0


@posix
@pytest.mark.parametrize("line", REPORTS + WORK)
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
            assert cli(*words).exit_code in (0, 1)
            cat.wait(10)
        finally:
            cat.kill()
    assert out.is_fifo()
    assert Path("piped").read_bytes()[:20] == real.read_bytes()[:20] != b"old"

    out.unlink()
    Path("log").write_text("earlier\n")
    with Path("log").open("ab") as log:
        out.symlink_to(f"/dev/fd/{log.fileno()}")
        assert cli(*words).exit_code in (0, 1)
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
