"""Joins a kernel's modules into one Cython source, so that C can inline across them.

setup.py runs this file before anything is installed, so it needs only the standard library.
"""

import re
from hashlib import sha256
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]
_PRELUDE = "service.native.primitives"
_PROJECT_IMPORT = re.compile(r"^from (service\.[\w.]+) import (\([^)]*\)|.*)\n", re.MULTILINE)
_REWRITES = {
    r"^from __future__ .*": "",
    r"(@native\n *def [^(]*\([^)]*\)) -> None": r"\1 -> cython.void",
    r"^@native\nclass": "@cython.final\n@cython.cclass\nclass",
    r"^( *)@native\n": r"\1@cython.cfunc\n\1@cython.nogil\n\1@cython.exceptval(check=False)\n",
    r"^(\w+): i64 = ": r"cdef i64 \1 = ",
}


def joined_source(package: str) -> str:
    """The kernel and the modules that it imports, each after those that it needs."""
    parts = {_PRELUDE: (_ROOT / "service/native/primitives.pxi").read_text(encoding="utf-8")}

    def add(module: str) -> None:
        path = _ROOT.joinpath(*module.split("."))
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        text = path.read_text(encoding="utf-8")
        for needed, _ in _PROJECT_IMPORT.findall(text):
            if needed not in parts:
                add(needed)
        parts[module] = _PROJECT_IMPORT.sub("", text)

    add(package)
    source = "\n".join(parts.values())
    for pattern, replacement in _REWRITES.items():
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return source


def fingerprint(source: str) -> str:
    return sha256(source.encode()).hexdigest()
