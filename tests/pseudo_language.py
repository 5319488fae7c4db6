"""A third language is one catalogue and nothing else, and it leaves no word in English.

The pseudo-language writes English in Cyrillic letters, and has three plural forms. It is added to a
copy of the package, so any Latin word that a command then shows has bypassed the catalogue.
"""

import json
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import polib
from samples import ROOT

import hexsolve
from hexsolve.cli.main import COMMANDS
from scripts.catalogue import template

CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
PLURALS = "nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);"
DRIVER = """
import json, sys
from click.testing import CliRunner
from hexsolve.cli.main import main
typed, *lines = sys.argv[1:]
runs = [CliRunner().invoke(main, line.split(), typed, catch_exceptions=False) for line in lines]
print(json.dumps([run.output for run in runs]))
"""
CODES = re.compile(
    r"(eval .*)?hexsolve( .*)?"  # the name, and commands to type
    r"|(?<!\w)--?[a-z][\w-]*|\[[\w|]+\]"  # options and their choices
    r"|`[^`]*`|: complete\b|[^\W_a-z] \([a-z-]+\)$"  # quoted code, a default, an idea's name
    r"|^starter-fr .*"  # a pack that is written in French
    r"|[\w./-]*\.(json|jsonl|txt|csv|svg|pdf|cnf|html)\b"
    r"|\b[a-z]+-[\w.-]*\d[\w-]*|\b[bcdf]-\w{7}\b|'\w+'|\"\w+\""  # ids, and what the user typed
    rf"|^ *({'|'.join(COMMANDS)}|starter|complete|fill|block|duel)\b",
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


def add_language(folder):
    """Put a package with one more catalogue in `folder`, and the example games beside it."""
    package = Path(hexsolve.__file__).parent
    shutil.copytree(package / "locale", folder / "hexsolve" / "locale")
    for entry in package.iterdir():
        if entry.name not in ("locale", "shipped"):
            (folder / "hexsolve" / entry.name).symlink_to(entry)
    (folder / "hexsolve" / "shipped").symlink_to(ROOT / "puzzles")
    pseudo_catalogue().save(str(folder / "hexsolve" / "locale" / "xx.po"))
    for name, source in {"middle": "middle", "end": "endgame", "finished": "finished"}.items():
        game = json.loads((ROOT / "examples" / f"{source}.json").read_bytes())
        (folder / f"{name}.json").write_text(json.dumps(game | {"title": "Игра"}))


def run_in(folder, lines, typed=""):
    """What each command prints."""
    environment = os.environ | {"HEXSOLVE_LANG": "xx"}
    command = [sys.executable, "-c", DRIVER, typed, *lines]
    return json.loads(subprocess.check_output(command, cwd=folder, env=environment))
