"""Loads a reader's Python as LeetCode does. The command and the browser both run this file."""

import functools
import importlib
import math
import numbers
import sys
import traceback
import types
from typing import Any, Callable, Dict, List, Optional

FILENAME = "<solution>"
MODULE_NAME = "submission"
RECURSION_LIMIT = 400_000

# LeetCode imports these modules, and then everything in them. Later names win.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins typing"
).split()


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    # A solution's own guess is often too low for the frames that a cache adds.
    sys.setrecursionlimit = lambda limit: None
    if sys.platform != "emscripten":
        return
    # In a browser, deep recursion through the C cache kills the interpreter. Without its C half,
    # functools falls back on a cache written in Python.
    saved = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = None
    try:
        in_python = importlib.import_module("functools")
    finally:
        sys.modules.update(saved)
    functools._lru_cache_wrapper = in_python._lru_cache_wrapper


def leetcode_names() -> Dict[str, Any]:
    """Fresh globals for a solution. Its `if __name__ == "__main__"` block will not run."""
    names: Dict[str, Any] = {"__name__": MODULE_NAME}
    for module in MODULES:
        exec(f"from {module} import *", names)
    exec(f"import {', '.join(MODULES)}", names)
    # Left to the builtins, where a runner may replace it.
    del names["print"]
    return names


def load_solution(
    source: str, name: str, standalone: bool = False
) -> Callable[[List[int]], object]:
    """Standalone code gets no names that it has not imported."""
    code = compile(source.lstrip("\ufeff"), FILENAME, "exec", dont_inherit=True)
    # Dataclasses look their module up by name.
    module = sys.modules[MODULE_NAME] = types.ModuleType(MODULE_NAME)
    names = vars(module)
    if not standalone:
        names.update(leetcode_names())
    exec(code, names)
    solution = names.get("Solution")
    if hasattr(solution, name):
        return lambda row: getattr(solution(), name)(row)
    if callable(names.get(name)):
        return names[name]
    raise NameError(f"there is no class Solution with a method named {name}")


def to_returned(value: object) -> object:
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:200]
    if isinstance(value, numbers.Real) and abs(value) < 1e300 and math.isfinite(value):
        return float(value) + 0
    return {"text": repr(value)[:200]}


def reader_line(error: BaseException) -> Optional[int]:
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return error.lineno
    line = None
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILENAME:
            line = number
    return line


def to_failure(error: BaseException, kind: str) -> Dict[str, object]:
    if isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, RecursionError) and kind == "crash":
        kind = "too-deep"
    text = error.msg if isinstance(error, SyntaxError) else str(error)
    message = f"{type(error).__name__}: {text}" if text else type(error).__name__
    failure: Dict[str, object] = {"kind": kind, "message": message[:1000]}
    line = reader_line(error)
    if line:
        failure["line"] = line
    return failure


allow_deep_recursion()
