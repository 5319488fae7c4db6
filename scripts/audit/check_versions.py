"""Run the tests at both ends of what we declare, each in a fresh environment.

`lowest` has the oldest release of every direct dependency that pyproject.toml allows, on this
Python. `newest` has the newest releases, on the newest Python that is installed.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

ROOT = Path(__file__).parents[2]
ENDS = {"lowest": "lowest-direct", "newest": "highest"}


def newest_python() -> str:
    for minor in range(30, sys.version_info.minor, -1):
        python = shutil.which(f"python3.{minor}")
        if python and not subprocess.run([python, "-V"], capture_output=True).returncode:
            return python
    return sys.executable


def passes(end: str, python: str, tests: tuple[str, ...]) -> bool:
    """The work is done on a copy, as an install compiles the kernel into its source."""
    with tempfile.TemporaryDirectory() as scratch:
        copy, inner = Path(scratch, "hexsolve"), Path(scratch, "venv", "bin", "python")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.so", "node_*"))
        uv = [inner, "-m", "uv", "pip"]
        steps = [
            [python, "-m", "venv", inner.parent.parent],
            [inner, "-m", "pip", "install", "--quiet", "uv"],
            [*uv, "install", "--quiet", "--resolution", ENDS[end], "-e", ".[test]"],
            [inner, "-V"],
            [*uv, "tree", "--package", "hexsolve", "--depth", "1"],
            [inner, "-m", "pytest", "-q", "-n", "auto", *tests],
        ]
        return all(subprocess.run(step, cwd=copy).returncode == 0 for step in steps)


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(list(ENDS)), help="One end instead of both.")
@click.option("--python", help="The newest Python, if it is not on PATH.")
@click.argument("tests", nargs=-1)
def main(only: str | None, python: str | None, tests: tuple[str, ...]) -> None:
    pythons = {"lowest": sys.executable, "newest": python or newest_python()}
    failed = [end for end in ([only] if only else ENDS) if not passes(end, pythons[end], tests)]
    if failed:
        raise click.ClickException(f"failed: {' and '.join(failed)}")


if __name__ == "__main__":
    main()
