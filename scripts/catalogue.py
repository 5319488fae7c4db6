"""Bring the catalogues in `hexsolve/locale/` up to date with the sentences in the code.

python -m scripts.catalogue       update every catalogue
python -m scripts.catalogue de    and start one for German
"""

from collections.abc import Iterator
from pathlib import Path

import click
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file

from hexsolve.cli.main import COMMANDS, main

ROOT = Path(__file__).parents[1]
KEYWORDS = {"phrase": (1,), "phrase_in": ((1, "c"), 2), "phraseIn": ((1, "c"), 2), "plural": (1, 2)}
SOURCES = {"hexsolve/**/*.py": "python", "web/src/**/*.ts*": "javascript"}


def help_texts(command: click.Command) -> Iterator[str]:
    """The paragraphs of a command's help, each on one line, and the help of its options."""
    for paragraph in (command.help or "").split("\n\n"):
        yield " ".join(paragraph.split())
    yield from (getattr(param, "help", None) or "" for param in command.params)


def template() -> Catalog:
    """Every message, with the files that use it."""
    found = Catalog()
    for pattern, method in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            place = [(path.relative_to(ROOT).as_posix(), None)]
            options = {"jsx": path.suffix == ".tsx", "parse_template_string": True}
            for _, message, _, context in extract_from_file(method, path, KEYWORDS, (), options):
                found.add(message, locations=place, context=context)
    for name in COMMANDS:
        command = main.get_command(click.Context(main), name)
        for text in filter(None, help_texts(command)):
            found.add(text, locations=[(f"hexsolve/cli/commands/{name}.py", None)])
    return found
