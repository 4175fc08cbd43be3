"""Gives a reader's Python room to recurse down the largest input."""

import functools
import importlib
import sys
from types import MethodType, ModuleType
from typing import Any, Callable

# 100,000 stones, each with a call, a cache, a comprehension and a lambda, and some to spare.
RECURSION_LIMIT = 410_000

set_recursion_limit = sys.setrecursionlimit


def functools_in_python() -> ModuleType:
    """Without its C half, functools uses versions that are written in Python."""
    saved = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = None
    try:
        return importlib.import_module("functools")
    finally:
        sys.modules.update(saved)


def as_function(solve: Callable[..., object]) -> Callable[..., object]:
    """A call with `*args` goes through C if it is to a method, but not if it is to a function."""
    if not isinstance(solve, MethodType):
        return solve
    return lambda *args, **options: solve.__func__(solve.__self__, *args, **options)


def avoid_c_in_functools() -> None:
    in_python = functools_in_python()

    def make_cache(solve: Callable[..., object], *settings: Any) -> Callable[..., object]:
        return in_python._lru_cache_wrapper(as_function(solve), *settings)

    functools._lru_cache_wrapper = make_cache
    # The wrapper only warns about keywords, and would take a frame for each call.
    functools.reduce = in_python.reduce.__wrapped__


def allow_deep_recursion() -> None:
    set_recursion_limit(RECURSION_LIMIT)
    # A solution's own guess is often too low for the frames that a cache adds.
    sys.setrecursionlimit = lambda limit: None
    # In a browser, deep recursion through C kills the interpreter.
    if sys.platform == "emscripten":
        avoid_c_in_functools()
