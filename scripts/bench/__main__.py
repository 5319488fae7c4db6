"""Measure hexsolve beside a CP-SAT peer and an earlier release, and print Markdown tables.

Install the `bench` extra and leave the machine alone while it runs. It stops if hexsolve and the
peer ever contradict each other.
"""

import os
import platform
import re
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import click

from hexsolve.formats.files.writing import write_atomic
from hexsolve.kernel import compiled

SECTIONS = sorted(
    path.stem
    for path in Path(__file__).parent.glob("*.py")
    if "\ndef run(" in path.read_text(encoding="utf-8")
)
DOCS = Path(__file__).parents[2] / "docs"


def machine() -> str:
    """Each section names its own, as sections can be run apart."""
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    return f"*Measured on {os.cpu_count()} cores of {found[1] if found else platform.machine()}.*\n"


def software() -> str:
    libraries = ", ".join(f"{name} {version(name)}" for name in ("python-sat", "ortools"))
    return (
        f"The software is {platform.system()}, Python {platform.python_version()}, {libraries}, "
        f"with the kernel {'compiled' if compiled() else 'uncompiled'}.\n"
    )


def replace_in_docs(name: str, text: str) -> None:
    """Put `text` between the two comments that carry `name`, on whichever page has them."""
    for page in DOCS.rglob("*.md"):
        before, opening, rest = page.read_text(encoding="utf-8").partition(f"<!-- {name} -->\n")
        if opening:
            write_atomic(page, before + opening + text + rest[rest.index(f"<!-- /{name} -->") :])


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--quick", is_flag=True, help="A few cases only, to see that everything runs.")
@click.option("--write", is_flag=True, help="Also put the tables into the docs.")
def main(sections: tuple[str, ...], quick: bool, write: bool) -> None:
    if quick and write:
        raise click.UsageError("the figures of a quick run do not belong in the docs")
    for name in ("software", *(sections or SECTIONS)):
        if name == "software":
            text = software()
        else:
            tables = import_module(f"scripts.bench.{name}").run(quick)
            text = "\n".join([*map(str, tables), machine()])
        click.echo(text)
        if write:
            replace_in_docs(name, text)


if __name__ == "__main__":
    main()
