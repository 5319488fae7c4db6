"""Run the tests and the audits on a kernel that checks every index, built in a scratch copy.

python -m scripts.audit.checked_kernel            everything
python -m scripts.audit.checked_kernel ARGUMENTS  only pytest, with these arguments

It needs GCC or Clang. A wrong index ends the process that met it, with a traceback.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
LEFT_BEHIND = shutil.ignore_patterns(".*", "build", "*.so", "__pycache__", "node_modules")
AUDITS = ("engine", "best_results", "analysis", "explanations")

# Most of the kernel's functions cannot raise, so Python would only print their IndexError.
SITE = """
import faulthandler, os, sys
def fatal(event):
    sys.__unraisablehook__(event)
    if issubclass(event.exc_type, IndexError):
        os.abort()
sys.unraisablehook = fatal
faulthandler.enable()
"""
WRONG_INDEXES = {
    "a memory view": "from hexsolve.kernel.table import Table; Table(Game.new()).perft(-1, 1)",
    "a C array": "import hexsolve.kernel.play.engine as e; e.Engine(Game.new())._table.score(3)",
}
"""Each must end its process, or the build is not checking what it should."""


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(ROOT, Path(scratch, "source"), ignore=LEFT_BEHIND))
        (copy / "sitecustomize.py").write_text(SITE)
        environment = os.environ | {"HEXSOLVE_CHECKED": "1", "PYTHONPATH": str(copy)}

        def python(*words: str, quiet: bool = False) -> int:
            command = [sys.executable, *words]
            return subprocess.run(
                command, cwd=copy, env=environment, capture_output=quiet
            ).returncode

        if python("setup.py", "-q", "build_ext", "--inplace"):
            raise SystemExit("the checked kernel did not build")
        (copy / "hexsolve" / "shipped").symlink_to(copy / "puzzles")
        for name, code in WRONG_INDEXES.items():
            if python("-c", f"from hexsolve import Game; {code}", quiet=True) >= 0:
                raise SystemExit(f"a wrong index into {name} was not caught")
        runs = [("-m", "pytest", "-q", *arguments)]
        runs += [] if arguments else [("-m", f"scripts.audit.{audit}") for audit in AUDITS]
        if failed := [" ".join(run) for run in runs if python(*run)]:
            raise SystemExit(f"failed on the checked kernel: {'; '.join(failed)}")
    print("no index was out of range")


if __name__ == "__main__":
    main(sys.argv[1:])
