"""A third language is one catalogue and nothing else, and it leaves no word in English.

The pseudo-language writes English in Cyrillic letters, and has three plural forms. It is added to a
copy of the package, so any Latin word that a command then shows has bypassed the catalogue.
"""

import json
import os
import re
import string
import subprocess
import sys
from pathlib import Path

import polib
import pytest
from pypdf import PdfReader
from samples import ROOT

import hexsolve
from hexsolve.cli.main import COMMANDS
from scripts.catalogue import template

CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
PLURALS = "nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);"
QUICKLY = "--time-limit 0.3"
LINES = [
    *("--help", *(f"{name} --help" for name in COMMANDS)),
    *("sovle", "show", "show none.json", "show bad.txt", "best end.json --at x"),
    *("analyze middle.json --picture 1.svg", "analyze finished.json", "analyze guess.txt"),
    *("best end.json --all", "show middle.json", f"review finished.json {QUICKLY}"),
    *("play -o 2.json --seed 1 --seats human,beginner", "learn", "packs"),
    *("max --rwb 3 --rbw 3", "model middle.json --question blocks -o 3.cnf"),
    *("show starter", "show complete-0.1 --id 1", "hint starter --id 9 --stage 3"),
    *(f"solve {pack} --id 20 --explain" for pack in ("complete", "fill", "block", "duel")),
    *("generate --count 2 --seed 1 -o 4.pdf", "verify 4.json", "pick starter -o 5.json"),
    *("verify starter 1.txt", "verify starter 1.txt 2.txt --csv 6.csv", "convert 1.txt -o 7.json"),
    "render starter -o 8.pdf --book --paper 6x9 --worked --cover 9.pdf",
]
FILES = {
    "bad.txt": "red vs blue\n0,0 RRWWBB\n1,0 RRWWBB",
    "guess.txt": "red vs blue\n0,0 RRWWBB\n-1,0 BBRRWW",
    "1.txt": "name: Аня\npuzzle: 1\n9,9 RRWWBB",
    "2.txt": "name: Боря\npuzzle: 2\n0,0 RRX",
}
TYPED = "help\nhint\nnonsense\n0,0 RRWWBB\nmoves\nundo\nquit\n"
DRIVER = """
import json, sys
from click.testing import CliRunner
from hexsolve.cli.main import main
typed, *lines = sys.argv[1:]
runs = [CliRunner().invoke(main, line.split(), typed, catch_exceptions=False) for line in lines]
print(json.dumps([run.output for run in runs]))
"""
CODES = re.compile(
    r"hexsolve( .*)?"  # the name, and commands to type
    r"|(?<!\w)--?[a-z][\w-]*|\[[\w|]+\]"  # options and their choices
    r"|[\w./-]*\.(json|jsonl|txt|csv|svg|pdf|cnf)\b"
    r"|\b[a-z]+-[\w.-]*\d[\w-]*|'\w+'|\"\w+\""  # ids, and what the user typed
    rf"|^ *({'|'.join(COMMANDS)}|starter(-fr)?|complete|fill|block|duel)\b",
    re.MULTILINE,
)


def disguised(english):
    parts = re.split(r"(\{[^{}]*\})", english)
    return "".join(part if part.startswith("{") else part.translate(LETTERS) for part in parts)


def pseudo_catalogue():
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=utf-8", "Plural-Forms": PLURALS}
    for message in filter(lambda message: message.id, template()):
        entry = polib.POEntry(msgctxt=message.context, occurrences=message.locations)
        if message.pluralizable:
            entry.msgid, entry.msgid_plural = one, many = message.id
            entry.msgstr_plural = dict(enumerate(map(disguised, (one, many, many))))
        else:
            entry.msgid, entry.msgstr = message.id, disguised(message.id)
        catalogue.append(entry)
    return catalogue


def english_words(text):
    return sorted(set(re.findall(r"\b[A-Za-z][a-z]+\b", CODES.sub(" ", text))))


def written(path):
    if path.suffix == ".pdf":
        return "\n".join(page.extract_text() for page in PdfReader(path).pages)
    text = path.read_text(encoding="utf-8")
    return (
        "\n".join(re.findall(r">([^<]+)</(?:text|title)", text)) if path.suffix == ".svg" else text
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The user's files, beside a package that has one more catalogue."""
    folder = tmp_path_factory.mktemp("pseudo")
    (folder / "hexsolve" / "locale").mkdir(parents=True)
    for entry in Path(hexsolve.__file__).parent.iterdir():
        if entry.name not in ("locale", "shipped"):
            (folder / "hexsolve" / entry.name).symlink_to(entry)
    (folder / "hexsolve" / "shipped").symlink_to(ROOT / "puzzles")
    pseudo_catalogue().save(str(folder / "hexsolve" / "locale" / "xx.po"))
    for name, source in {"middle": "middle", "end": "endgame", "finished": "finished"}.items():
        game = json.loads((ROOT / "examples" / f"{source}.json").read_bytes())
        (folder / f"{name}.json").write_text(json.dumps(game | {"title": "Игра"}))
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_in(folder, lines):
    environment = os.environ | {"HEXSOLVE_LANG": "xx"}
    command = [sys.executable, "-c", DRIVER, TYPED, *lines]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))


def test_no_command_picture_or_book_shows_an_english_word(folder):
    shown = dict(zip(LINES, run_in(folder, LINES), strict=True))
    shown |= {
        name: written(folder / name) for name in ("1.svg", "4.pdf", "6.csv", "8.pdf", "9.pdf")
    }
    assert [source for source, text in shown.items() if not set(text) & set(CYRILLIC)] == []
    assert {source: words for source, text in shown.items() if (words := english_words(text))} == {}


def test_an_untranslated_word_would_be_noticed():
    assert english_words(disguised("Wrote {n} tiles.").format(n="two") + " Red") == ["Red", "two"]
