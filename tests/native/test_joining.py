"""The joiner and the build, on a toy kernel in a folder of its own."""

import shutil
import subprocess
import sys

import pytest

from service.native import joining

KERNEL = "service.games.toy.kernel"
FOLDER = KERNEL.replace(".", "/")
PRIMITIVES = "from service.native.primitives import i64, native\n"


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """Writes `main.py`, which is joined after `base.py`."""
    shutil.copytree(joining.ROOT / "service/native", tmp_path / "service/native")
    shutil.copy(joining.ROOT / "setup.py", tmp_path)
    monkeypatch.setattr(joining, "ROOT", tmp_path)
    folder = tmp_path / FOLDER
    folder.mkdir(parents=True)
    (folder / "__init__.py").write_text(
        f"from {KERNEL}.base import ONE\nfrom {KERNEL}.main import LAST\n"
    )
    (folder / "base.py").write_text(f"{PRIMITIVES}ONE: i64 = 1\nclass Base: ...\n")
    return lambda text: (folder / "main.py").write_text(f"{text}\nLAST = 0\n", encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("import math", 1, "write `from module import name`"),
        (f"\nimport {KERNEL}.base as base", 2, "write `from module import name`"),
        (f"from {KERNEL}.base import ONE as UNIT", 1, "`as`"),
        (f"from {KERNEL}.base import *", 1, "`*`"),
        ("from .base import ONE", 1, "relative"),
        (f"def f():\n    from {KERNEL}.base import ONE", 2, "must be at the top level"),
        ("from math import pi", 1, "not a module of this kernel"),
        ("from __future__ import division", 1, "not a module of this kernel"),
        (f"from {KERNEL}.absent import ONE", 1, "not a module of this kernel"),
        (f"from {KERNEL}.base import TWO", 1, "TWO is not defined in"),
        (f"from {KERNEL}.base import i64", 1, "i64 is not defined in"),
        (f"from {KERNEL} import ONE", 1, "cycle"),
        (f"from {KERNEL}.main import LAST", 1, "cycle"),
        (f"from {KERNEL}.base import ONE; TWO = 2", 1, "a line of its own"),
        ("\n\nONE = 2", 3, f"ONE is already defined in {KERNEL}.base"),
        ("def min(): ...", 1, "already defined in builtins"),
        ("def bit(): ...", 1, "already defined in service.native.primitives"),
        ("def release(): ...", 1, "already defined in the build"),
        ("def f(ONE):\n    return ONE\ndef g():\n    return ONE", 4, "ONE is neither"),
        ("from __future__ import annotations\ndef f(x: Base): ...", 2, "Base is neither"),
        ("def f():\n    x: i64 = 0", 2, "i64 is neither"),
        ("def f():\n    global LAST", 2, "`global`"),
        ("A, B = 1, 2", 1, "only imports, definitions and constants"),
        ("if True:\n    ONE = 2", 1, "only imports, definitions and constants"),
    ],
)
def test_source_outside_the_subset_is_refused_with_its_file_and_line(toy, text, line, reason):
    toy(text)
    with pytest.raises(joining.SubsetError) as refusal:
        joining.join(KERNEL)
    assert str(refusal.value).startswith(f"{FOLDER}/main.py:{line}: ")
    assert reason in str(refusal.value)


def test_only_code_is_rewritten_however_it_is_laid_out(toy):
    docstring = f'"""\n{PRIMITIVES}@native\nX: i64 = 1\n"""'
    toy(f"{docstring}\n{PRIMITIVES}TWO:i64=2\n@native  # C.\ndef é(x: i64 = (1)) -> None: ...")
    source, _ = joining.join(KERNEL)
    assert docstring in source
    assert "cdef i64 TWO=2" in source
    assert "(check=False)\ndef é(x: i64 = (1)) -> cython.void: ..." in source


@pytest.mark.parametrize(
    "file", [f"{FOLDER}/base.py", "service/native/primitives.pxi", "service/native/joining.py"]
)
def test_editing_or_removing_an_input_outdates_the_build(toy, tmp_path, file):
    toy("")
    built = {}
    exec(joining.join(KERNEL)[0].splitlines()[-1], built)
    assert joining.is_current(built["DIGESTS"])
    (tmp_path / file).write_text("# Edited.")
    assert not joining.is_current(built["DIGESTS"])
    (tmp_path / file).unlink()
    assert not joining.is_current(built["DIGESTS"])


@pytest.mark.parametrize(
    ("statement", "message"),
    [("import math", "write `from"), ("return len([x])", "not allowed without gil")],
    ids=["the joiner's", "Cython's"],
)
def test_a_failed_build_names_the_real_file_and_line(toy, tmp_path, statement, message):
    toy(f"{PRIMITIVES}@native\ndef f(x: i64) -> i64:\n    {statement}")
    build = subprocess.run(
        [sys.executable, "setup.py", "--name"], cwd=tmp_path, capture_output=True, text=True
    )
    assert build.returncode
    assert any(
        line.startswith(f"{FOLDER}/main.py:4: ") and message in line
        for line in build.stderr.splitlines()
    ), build.stderr
