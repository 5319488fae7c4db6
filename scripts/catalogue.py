"""Bring the catalogues in `hexsolve/locale/` up to date with the sentences in the code.

python -m scripts.catalogue       update every catalogue
python -m scripts.catalogue de    and start one for German
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import click
import polib
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from hexsolve.cli.help import CLICK_MESSAGES, paragraphs
from hexsolve.cli.main import COMMANDS, command_named
from hexsolve.cli.main import main as hexsolve_command
from hexsolve.formats.packs.shipped import TEXT_CONTEXT, shipped_bytes, shipped_names
from hexsolve.support.language import FOLDER, LANGUAGES

ROOT = Path(__file__).parents[1]
LITERALS = {"phrase": 1, "phrase_in": 2, "phraseIn": 2, "plural": 2}
"""The functions that make phrases, and how many of their first arguments are literal text."""
_STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_TEXT = rf"{_STRING}(?:\s*\+\s*{_STRING})*"
_TYPESCRIPT_CALL = re.compile(rf"\b({'|'.join(LITERALS)})\(\s*({_TEXT})(?:,\s*({_TEXT}))?")

HEADERS = ("Language", "MIME-Version", "Content-Type", "Content-Transfer-Encoding", "Plural-Forms")
"""The fields that a catalogue keeps. Babel would add a date, and placeholders for the rest."""

Call = tuple[str, list[str]]


def python_calls(source: str) -> Iterator[Call]:
    """Each call that makes a phrase. Babel's extractors miss one that is nested in another."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (name := call.func.id) in LITERALS:
            texts = [arg.value for arg in call.args if isinstance(arg, ast.Constant)]
            yield name, [text for text in texts if isinstance(text, str)]


def typescript_calls(source: str) -> Iterator[Call]:
    for name, *texts in _TYPESCRIPT_CALL.findall(source):
        pieces = (re.findall(_STRING, text) for text in texts if text)
        yield name, ["".join(map(ast.literal_eval, parts)) for parts in pieces]


SOURCES = {"hexsolve/**/*.py": python_calls, "web/src/**/*.ts*": typescript_calls}


def help_texts(command: click.Command) -> Iterator[str]:
    """The paragraphs of a command's help, each on one line, and the help of its options."""
    yield from paragraphs(command.help)
    yield from (getattr(param, "help", None) or "" for param in command.params)


def shipped_texts() -> Iterator[tuple[str, str]]:
    """Each English title and note for the catalogues, with the first pack to have it."""
    seen = {None}
    for name in shipped_names():
        if "-fr" not in name:
            pack = json.loads(shipped_bytes(name))
            for part in (pack, *pack["puzzles"]):
                for text in (part.get("title"), part.get("note")):
                    if text not in seen:
                        seen.add(text)
                        yield name, str(text)


def template() -> Catalog:
    """Every message, with the files that use it."""
    found = Catalog()
    for pattern, calls in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            file = path.relative_to(ROOT).as_posix()
            for name, texts in calls(path.read_text(encoding="utf-8")):
                if len(texts) < LITERALS[name]:
                    raise click.ClickException(f"{file}: `{name}` is given no literal sentence")
                if name == "plural":
                    found.add((texts[0], texts[1]), locations=[(file, None)])
                elif name == "phrase":
                    found.add(texts[0], locations=[(file, None)])
                else:
                    found.add(texts[1], locations=[(file, None)], context=texts[0])
    helped = {
        f"hexsolve/cli/commands/{name}.py": help_texts(command_named(name)) for name in COMMANDS
    }
    helped |= {
        "hexsolve/cli/main.py": help_texts(hexsolve_command),
        "hexsolve/cli/help.py": CLICK_MESSAGES,
    }
    for file, messages in helped.items():
        for message in filter(None, messages):
            found.add(message, locations=[(file, None)])
    for pack, text in shipped_texts():
        file = f"puzzles/{pack}.json" if pack.isalpha() else f"puzzles/earlier/{pack}.json"
        found.add(text, locations=[(file, None)], context=TEXT_CONTEXT)
    return found


def update(language: str, messages: Catalog) -> int:
    """Give a language's catalogue exactly `messages`, and count the untranslated ones."""
    path = FOLDER / f"{language}.po"
    catalogue = Catalog(language, fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, language)
    catalogue.update(messages, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # "50% of" is no format
    with path.open("wb") as file:
        write_po(file, catalogue, ignore_obsolete=True, include_previous=True)
    entries = polib.pofile(str(path), wrapwidth=100)
    entries.header, entries.metadata = "", {name: entries.metadata[name] for name in HEADERS}
    entries.save()
    return len(messages) - len(entries.translated_entries())


@click.command(help=__doc__)
@click.argument("new_languages", nargs=-1)
def main(new_languages: tuple[str, ...]) -> None:
    messages = template()
    for language in sorted({*LANGUAGES, *new_languages} - {"en"}):
        click.echo(f"{language}.po: {update(language, messages)} to translate")


if __name__ == "__main__":
    main()
