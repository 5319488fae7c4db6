"""Build steps that pyproject.toml cannot state: the compiled kernel and the shipped packs."""

import ast
import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

# With this set, a wrong index ends the program: see scripts/audit/checked_kernel.py.
CHECKED = os.environ.get("HEXSOLVE_CHECKED") == "1"
KERNEL = Path("hexsolve/kernel")
BUILD = Path("build/cython")
# A module is compiled when a .pxd file beside it gives its C types. These are inlined.
ENCODING = KERNEL / "encoding.py"
INLINED = {ENCODING, KERNEL / "machine.py", KERNEL / "play/vectors.py"}
SOURCES = sorted({path.with_suffix(".py") for path in KERNEL.rglob("*.pxd")} - INLINED)
# Cython's own support code, compiled once instead of into every module.
SHARED = "hexsolve.kernel._cython"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "infer_types": True,
    "boundscheck": CHECKED,
    "wraparound": False,
    "initializedcheck": CHECKED,
    "cdivision": True,
}
# Position keys are sums that wrap round. Python's own -fwrapv is dropped when CFLAGS is set.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-fwrapv"]
if CHECKED:  # Cython checks memory views, and the C compiler checks arrays of fixed size
    FLAGS += ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
C_TYPES = {"int": "int", "bool": "bint", "Word": "long long"}


def inlined(source: str) -> str:
    """A module's whole numbers as C constants, and its functions of them as inline ones."""
    constants, functions = ["cdef enum:"], []
    for node in ast.parse(source).body:
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(int(value))):
                constants.append(f"    {name} = {value}")
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)):
                constants += [f"    {n.id} = {v.value}" for n, v in zip(names, values, strict=True)]
            case ast.FunctionDef(name, arguments, body, returns=ast.Name(result)) if all(
                isinstance(a.annotation, ast.Name) for a in arguments.args
            ):
                typed = ", ".join(f"{C_TYPES[a.annotation.id]} {a.arg}" for a in arguments.args)
                functions.append(f"cdef inline {C_TYPES[result]} {name}({typed}) noexcept nogil:")
                functions += [f"    {ast.unparse(statement)}" for statement in body]
    return "\n".join([*constants, *functions, ""])


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


write_if_changed(BUILD / "encoding.pxi", inlined(ENCODING.read_text()))
extensions = cythonize(
    [
        Extension(SHARED, [], extra_compile_args=FLAGS),
        *(
            Extension(
                ".".join(path.with_suffix("").parts),
                [path.as_posix()],
                include_dirs=[str(KERNEL / "play")],
                depends=[str(header) for header in KERNEL.rglob("*.h")],
                extra_compile_args=FLAGS,
            )
            for path in SOURCES
        ),
    ],
    shared_utility_qualified_name=SHARED,
    compiler_directives=DIRECTIVES,
    build_dir=str(BUILD),
    include_path=[".", str(BUILD)],
    force=CHECKED,
    quiet=True,
)
for extension in extensions:
    extension.optional = True  # without a C compiler the same source runs as plain Python


class AllOrNone(build_ext):
    """Compiled modules call into each other, so if one fails to build, none may be installed."""

    def build_extension(self, extension: Extension) -> None:
        try:
            super().build_extension(extension)
        except Exception:
            self.failed = True
            raise

    def run(self) -> None:
        self.failed = False
        self.parallel = self.parallel or os.cpu_count()
        super().run()
        if self.failed:
            self.warn("the kernel did not compile, and will run as plain Python")
            for extension in self.extensions:
                Path(self.build_lib, self.get_ext_filename(extension.name)).unlink(missing_ok=True)
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)


setup(
    packages=[*find_packages(include=["hexsolve*"]), "hexsolve.shipped"],
    package_dir={"hexsolve.shipped": "puzzles"},
    ext_modules=extensions,
    cmdclass={"build_ext": AllOrNone},
)
