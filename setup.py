"""Build steps that pyproject.toml cannot state: the compiled kernel and the shipped packs."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

# A module is compiled when a .pxd file beside it gives its C types.
SOURCES = sorted(path.with_suffix(".py") for path in Path("hexsolve/kernel").rglob("*.pxd"))
# Cython's own support code, compiled once instead of into every module.
SHARED = "hexsolve.kernel._cython"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
FLAGS = [] if os.name == "nt" else ["-O2", "-g0"]

extensions = cythonize(
    [
        Extension(SHARED, [], extra_compile_args=FLAGS),
        *(
            Extension(
                ".".join(path.with_suffix("").parts), [path.as_posix()], extra_compile_args=FLAGS
            )
            for path in SOURCES
        ),
    ],
    shared_utility_qualified_name=SHARED,
    compiler_directives=DIRECTIVES,
    build_dir="build/cython",
    quiet=True,
)
for extension in extensions:
    extension.optional = True  # without a C compiler the same source runs as plain Python

setup(
    packages=[*find_packages(include=["hexsolve*"]), "hexsolve.shipped"],
    package_dir={"hexsolve.shipped": "puzzles"},
    ext_modules=extensions,
    options={"build_ext": {"parallel": os.cpu_count()}},
)
