"""Measure hexsolve against its targets and beside a CP-SAT peer, and print Markdown tables.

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

from hexsolve.formats.writing import write_atomic
from hexsolve.kernel import compiled

SECTIONS = sorted(
    path.stem
    for path in (Path(__file__).parent / "benchmarks").glob("*.py")
    if "\ndef run(" in path.read_text(encoding="utf-8")
)
PAGE = Path(__file__).parent.parent / "docs" / "internals" / "performance.md"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", info.read_text() if info.exists() else "")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("python-sat", "ortools"))
    return (
        f"Measured on {os.cpu_count()} cores of {found[1] if found else platform.machine()}, "
        f"{platform.system()}, Python {platform.python_version()}, {libraries}, "
        f"with the kernel {'compiled' if compiled() else 'uncompiled'}.\n"
    )


def replace_on_page(name: str, text: str) -> None:
    """Put `text` between the page's two comments that carry `name`."""
    before, rest = PAGE.read_text(encoding="utf-8").split(f"<!-- {name} -->\n")
    after = rest.split(f"<!-- /{name} -->")[1]
    write_atomic(PAGE, f"{before}<!-- {name} -->\n{text}<!-- /{name} -->{after}")


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS))
@click.option("--quick", is_flag=True, help="A few cases only, to see that everything runs.")
@click.option(
    "--write", is_flag=True, help="Also put the tables into docs/internals/performance.md."
)
def main(sections: tuple[str, ...], quick: bool, write: bool) -> None:
    if quick and write:
        raise click.UsageError("the figures of a quick run do not belong in the docs")
    for name in ("machine", *(sections or SECTIONS)):
        if name == "machine":
            text = machine()
        else:
            text = "\n".join(map(str, import_module(f"benchmarks.{name}").run(quick)))
        click.echo(text)
        if write:
            replace_on_page(name, text)


if __name__ == "__main__":
    main()
