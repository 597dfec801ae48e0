"""Joins a kernel's modules into one Cython source, so that C can inline across them.

Joined, they share one namespace. So that they mean the same as they do apart, a module must:

- hold at its top level only a docstring, imports, `def`, `class` and `NAME[: type] = value`,
  each on lines of its own;
- import only there, as `from module import name`, from the module that defines the name, in its
  own kernel or in `service.native` (or `annotations` from `__future__`, or `dataclass`): no
  `as`, `*`, relative import or cycle;
- define no top-level name that another module, the primitives or Python's builtins have;
- import or define every global name that it uses, and have no `global` statement.

setup.py runs this file before anything is installed, so it needs only the standard library.
"""

import ast
import builtins
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from symtable import symtable
from textwrap import indent
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
_PRIMITIVES = "service.native.primitives"
_PRELUDE = "service/native/primitives.pxi"
_OWNERS = {
    **dict.fromkeys(dir(builtins), "builtins"),
    **dict.fromkeys(["cython", "calloc", "release", "leading_zeros", "DIGESTS"], "the build"),
    **dict.fromkeys(["Memory", "Words", "i64", "native", "nogil"], _PRIMITIVES),
    **dict.fromkeys(["bit", "highest", "lowest", "popcount"], _PRIMITIVES),
}
_C_BASE_CLASS = "@cython.cclass"
_C_CLASS = f"@cython.final\n{_C_BASE_CLASS}"  # Its methods are called directly, and can be inlined.
_C_DATACLASS = f"@cython.dataclasses.dataclass(eq=False, repr=False)\n{_C_CLASS}"
_C_FUNCTION = "@cython.cfunc\n@cython.nogil\n@cython.exceptval(check=False)"


class SubsetError(Exception):
    """Source that cannot be joined, with its file and line."""


def is_current(digests: dict[str, str]) -> bool:
    """Whether the files named in a build's DIGESTS are still as they were."""
    return bool(digests) and all(
        (ROOT / file).exists() and _digest(file) == digest for file, digest in digests.items()
    )


def _digest(file: str) -> str:
    return sha256((ROOT / file).read_bytes()).hexdigest()


def join(package: str) -> tuple[str, list[str]]:
    """The kernel as one source, and the `file:line` that each of its lines came from."""
    modules: dict[str, tuple[str, ast.Module]] = {}
    owners = dict(_OWNERS)

    def add(module: str, file: str, importers: list[str]) -> None:
        def refuse(node: ast.stmt | ast.Name, reason: str) -> NoReturn:
            raise SubsetError(f"{file}:{node.lineno}: {reason}")

        def follow(node: ast.ImportFrom) -> None:
            needed = node.module or ""
            if node.level or any(alias.asname or alias.name == "*" for alias in node.names):
                refuse(node, "an import cannot be relative, or use `as` or `*`")
            if needed in (module, *importers):
                refuse(node, f"importing {needed} makes a cycle")
            path = needed.replace(".", "/") + ".py"
            is_near = needed.startswith((f"{package}.", "service.native."))
            if not (is_near and (ROOT / path).exists()):
                refuse(node, f"{needed} is not a module of this kernel or of service.native")
            if needed != _PRIMITIVES and path not in modules:
                add(needed, path, [module, *importers])
            for alias in node.names:
                if owners.get(alias.name) != needed:
                    refuse(node, f"{alias.name} is not defined in {needed}")

        text = (ROOT / file).read_text(encoding="utf-8")
        tree, last_line = ast.parse(text, file), 0
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                refuse(node, "write `from module import name`")
            if isinstance(node, ast.ImportFrom) and node not in tree.body:
                refuse(node, "an import must be at the top level")
            if isinstance(node, ast.Global):
                refuse(node, "`global` would rebind the name in every module")
        for node in tree.body:
            if node.lineno == last_line:
                refuse(node, "a top-level statement needs a line of its own")
            last_line = node.end_lineno or node.lineno
            match node:
                case ast.Expr(ast.Constant()):
                    pass
                case ast.ImportFrom("__future__", [ast.alias("annotations")]):
                    pass
                case ast.ImportFrom("dataclasses", [ast.alias("dataclass", None)]):
                    pass
                case ast.ImportFrom():
                    follow(node)
                case (
                    ast.FunctionDef(name)
                    | ast.ClassDef(name)
                    | ast.Assign([ast.Name(name)])
                    | ast.AnnAssign(ast.Name(name), value=ast.expr())
                ):
                    if name in owners:
                        refuse(node, f"{name} is already defined in {owners[name]}")
                    owners[name] = module
                case _:
                    refuse(node, "only imports, definitions and constants may be at the top level")
        for use in _undefined(text, tree):
            refuse(use, f"{use.id} is neither defined nor imported in this module")
        modules[file] = text, tree

    add(package, package.replace(".", "/") + "/__init__.py", [])
    classes = (n for _, tree in modules.values() for n in tree.body if isinstance(n, ast.ClassDef))
    bases = {ast.unparse(base) for each in classes for base in each.bases}
    files = {_PRELUDE: (ROOT / _PRELUDE).read_text(encoding="utf-8").splitlines()}
    files |= {file: _as_cython(text, tree, bases) for file, (text, tree) in modules.items()}
    lines = [
        (part, f"{file}:{number}")
        for file, rewritten in files.items()
        for number, line in enumerate(rewritten, 1)
        for part in line.split("\n")
    ]
    digests = {file: _digest(file) for file in [*files, "service/native/joining.py"]}
    source = "".join(f"{line}\n" for line, _ in lines) + f"DIGESTS = {digests!r}\n"
    return source, [origin for _, origin in lines]


def _undefined(text: str, tree: ast.Module) -> Iterator[ast.Name]:
    # With the `__future__` import disarmed, the names in annotations count as used.
    scopes = [symtable(text.replace("__future__", "_"), "kernel", "exec")]
    known = {s.get_name() for s in scopes[0].get_symbols() if s.is_assigned() or s.is_imported()}
    known.update(dir(builtins))
    uses = sorted((n for n in ast.walk(tree) if isinstance(n, ast.Name)), key=lambda n: n.lineno)
    for scope in scopes:
        scopes += scope.get_children()
        missing = {s.get_name() for s in scope.get_symbols() if s.is_global()} - known
        yield from (use for use in uses if use.id in missing and use.lineno >= scope.get_lineno())


def _as_cython(text: str, tree: ast.Module, bases: set[str]) -> list[str]:
    """An item for each line of the text, so that errors can be traced back to it."""
    lines = text.split("\n")

    def replace(line: int, start: int, end: int | None, new: str) -> None:
        old = lines[line - 1].encode()  # The tree counts columns in bytes.
        lines[line - 1] = old[:start].decode() + new + old[end:].decode()

    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom():
                for index in range(node.lineno - 1, node.end_lineno or node.lineno):
                    lines[index] = ""
            case ast.AnnAssign(ast.Name(name), ast.Name("i64") as kind) if node in tree.body:
                replace(node.lineno, 0, kind.end_col_offset, f"cdef i64 {name}")
            case ast.ClassDef(decorator_list=[ast.Name("native") as mark]):
                marks = _C_BASE_CLASS if node.name in bases else _C_CLASS
                lines[mark.lineno - 1] = indent(marks, " " * node.col_offset)
            case ast.ClassDef(decorator_list=[ast.Name("dataclass") as mark]):
                lines[mark.lineno - 1] = _C_DATACLASS
            case ast.FunctionDef(decorator_list=[ast.Name("native") as mark], returns=result):
                lines[mark.lineno - 1] = indent(_C_FUNCTION, " " * node.col_offset)
                if isinstance(result, ast.Constant) and result.value is None:
                    replace(result.lineno, result.col_offset, result.end_col_offset, "cython.void")
    return lines
