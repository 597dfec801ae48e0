"""What pyproject.toml cannot express: the migrations' place, and the compiled solvers."""

import io
import platform
import re
import runpy
import sys
from contextlib import contextmanager, redirect_stderr
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

joining = runpy.run_path("service/native/joining.py")
DIRECTIVES = {"language_level": 3, "infer_types": True, "cdivision": True, "auto_pickle": False}
C_FLAGS = ["-O3", "-g0", "-fwrapv", "-Wno-unused-function"] + ["-mpopcnt"] * (
    platform.machine() == "x86_64"
)


@contextmanager
def real_places(path, origins):
    """Makes Cython's messages about the joined source name the kernel's own files and lines."""
    places = {str(line): origin for line, origin in enumerate(origins, 1)}
    pattern = rf"\S*{re.escape(path.name)}:(\d+):\d+"
    try:
        with redirect_stderr(io.StringIO()) as messages:
            yield
    finally:
        sys.stderr.write(re.sub(pattern, lambda at: places.get(at[1], at[0]), messages.getvalue()))


def compiled_kernel(folder):
    package = ".".join(folder.parts)
    try:
        source, origins = joining["join"](package)
    except joining["SubsetError"] as error:
        sys.exit(str(error))
    path = Path("build/kernels") / f"{folder.parts[2]}.pyx"
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text(encoding="utf-8") != source:
        path.write_text(source, encoding="utf-8")
    wanted = Extension(f"{package}._compiled", [str(path)], extra_compile_args=C_FLAGS)
    with real_places(path, origins):
        (extension,) = cythonize([wanted], compiler_directives=DIRECTIVES, quiet=True)
    # With no C compiler the install goes on, and the same source runs as Python.
    extension.optional = True
    return extension


setup(
    packages=[
        *find_packages(include=["service*"]),
        "service._migrations",
        "service._migrations.versions",
    ],
    package_dir={"service": "service", "service._migrations": "migrations"},
    options={"build_ext": {"parallel": True}},
    ext_modules=[
        compiled_kernel(marker.parent)
        for marker in sorted(Path("service/games").glob("*/kernel/__init__.py"))
    ],
)
