import os
import shutil
import subprocess
import sys

import pytest
from samples import ROOT

# It writes an empty file in place of each object and library, and fails on the source `broken`.
COMPILER = """#!/bin/sh
case "$*" in *broken.c*) exit 1;; esac
while [ "$1" != -o ]; do shift; done
: > "$2"
"""


@pytest.mark.skipif(os.name == "nt", reason="the compiler is a shell script")
def test_if_one_module_fails_to_compile_none_is_installed(tmp_path):
    kernel = tmp_path / "hexsolve" / "kernel"
    kernel.mkdir(parents=True)
    (tmp_path / "puzzles").mkdir()
    for name in ("../__init__.py", "__init__.py", "encoding.py", "sound.py", "sound.pxd"):
        (kernel / name).write_text("ONE = 1\n" if name == "encoding.py" else "")
    shutil.copy(ROOT / "setup.py", tmp_path)
    compiler = tmp_path / "cc"
    compiler.write_text(COMPILER)
    compiler.chmod(0o755)

    def built():
        command = [sys.executable, "setup.py", "-q", "build_ext", "--inplace"]
        environment = os.environ | {"CC": str(compiler), "LDSHARED": str(compiler)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        return {path.name.split(".")[0] for path in tmp_path.rglob("*.so")}

    assert built() == {"_cython", "sound"}
    (kernel / "broken.py").touch()
    (kernel / "broken.pxd").touch()
    assert built() == set()
