"""Nothing is lost in writing."""

import errno
import json
import os
import subprocess
import sys

import pytest
from files import FORMS, FROZEN, written

from hexsolve.formats.files.writing import check_output, dumps, write_atomic
from hexsolve.game.answers import Answer, Answers
from hexsolve.puzzles.loading import load
from hexsolve.puzzles.saving import save
from hexsolve.support.errors import BadFile, BadRequest
from hexsolve.support.text import plainer, printable

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, modes or a null device")


@pytest.mark.parametrize("path", FORMS, ids=lambda path: path.name)
def test_saving_gives_the_frozen_bytes(path, tmp_path):
    save(load(path), tmp_path / path.name)
    assert (tmp_path / path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(("source", "name"), [("pack-1.json", "a.txt"), ("game-1.txt", "a.jsonl")])
def test_a_form_that_cannot_hold_the_value(source, name, tmp_path):
    with pytest.raises(BadRequest, match="write"):
        save(load(FROZEN / source), tmp_path / name)


def test_no_file_is_written_that_is_too_large_to_read_back(tmp_path):
    answers = Answers((Answer("x" * 9000, ()),) * 120)
    with pytest.raises(BadRequest, match="could not be read back"):
        save(answers, tmp_path / "a.txt")
    save(answers, tmp_path / "a.json")
    assert load(tmp_path / "a.json") == answers


def test_json_keeps_letters_and_escapes_controls():
    title = "é\x1b\x9b\u202e\U000e0001"
    assert dumps(title) == '"é\\u001b\\u009b\\u202e\\udb40\\udc01"\n'
    assert json.loads(dumps({title: [title]}, ascii_only=True).encode("ascii")) == {title: [title]}


def test_text_for_a_terminal():
    assert printable("é\u00a0\x1b[2J\n\x9b\u202e") == "é\u00a0\\x1b[2J\\n\\x9b\\u202e"
    assert "".join(map(plainer, "é…œ’Ж")) == "e...oe'?"


@pytest.mark.parametrize(
    ("mishap", "raised"),
    [(OSError(errno.ENOSPC, "No space left"), BadFile), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_mishap_leaves_the_old_file_and_no_litter(mishap, raised, tmp_path):
    def chunks():
        yield "new" * 10_000
        raise mishap

    path = written(tmp_path, "old")
    with pytest.raises(raised):
        write_atomic(path, chunks())
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_process_that_dies_midway_leaves_the_old_file(tmp_path):
    path = written(tmp_path, "old")
    script = (
        "import os, sys; from hexsolve.formats.files.writing import write_atomic\n"
        "write_atomic(sys.argv[1], ('x' * 10**5 if n < 3 else os._exit(9) for n in range(5)))"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_text() == "old"


@posix
def test_links_modes_and_devices_survive(tmp_path):
    path, link = written(tmp_path, "old"), tmp_path / "link"
    path.chmod(0o640)
    link.symlink_to(path)
    write_atomic(link, "new")
    assert (link.is_symlink(), path.read_text()) == (True, "new")
    assert path.stat().st_mode & 0o777 == 0o640
    with pytest.raises(BadFile, match="also an input"):
        check_output(link, inputs=["-", "starter", path])
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomic(pipe, "through")
    assert (os.read(reader, 99), pipe.is_fifo()) == (b"through", True)
    os.close(reader)


def test_outputs_are_checked_before_the_work(tmp_path):
    path = written(tmp_path, "old")
    for output, expected in [
        (tmp_path, "this is a folder"),
        (tmp_path / "no" / "a.json", "there is no folder"),
        (path / "a.json", "there is no folder"),
        (tmp_path / ("x" * 5000), "cannot be written"),
    ]:
        with pytest.raises(BadFile, match=expected):
            check_output(output)
    check_output(path)
    assert list(tmp_path.iterdir()) == [path]
