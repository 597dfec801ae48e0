"""Picks a kernel's compiled build when there is a current one."""

from importlib import import_module
from types import ModuleType

from service.native.joining import fingerprint, joined_source


def fastest(kernel: ModuleType) -> ModuleType:
    try:
        compiled = import_module(f"{kernel.__name__}._compiled")
    except ImportError:
        return kernel
    # In a checkout, a build from before the last edit would quietly run old code.
    is_current = fingerprint(joined_source(kernel.__name__)) == compiled.FINGERPRINT
    return compiled if is_current else kernel
