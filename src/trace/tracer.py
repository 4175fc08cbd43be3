"""Records a Python solution in the form that recording.ts and events.ts describe.

sys.settrace gives the lines, calls and variables. It sees neither subscripts nor cache hits, so
the source is also rewritten to pass those through hooks. One file, so that it can be run from text.
"""

import ast
import functools
import inspect
import json
import math
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import CodeType, FrameType, ModuleType
from typing import Any

FILE = "<traced solution>"
MODULE = "solution"
# Lower than JavaScript's: every event here costs several calls in an interpreter.
LIMITS = {"events": 200_000, "calls": 10_000, "cells": 500_000}
LINE, CALL, RETURN, WRITE, READ, CHANGE, ENTER, LEAVE, SET, MOVE = range(10)
CONSTANT, OBJECT, ABSENT = 1, 2, 3
CHANGING = {"append", "appendleft", "extend", "insert", "pop", "popleft", "add", "remove", "discard",
            "clear", "update", "setdefault", "sort", "reverse", "rotate"}
REFUSED = {ast.Yield: "a generator function", ast.YieldFrom: "a generator function",
           ast.AsyncFunctionDef: "an async function"}


class Stopped(BaseException):
    """Ends the run at a limit. `except Exception` lets it through."""


def kind_of(value: object) -> str | None:
    for kind, types in (("array", (list, deque)), ("map", dict), ("set", set)):
        if isinstance(value, types):
            return kind
    return "instance" if type(value).__module__ == MODULE and hasattr(value, "__dict__") else None


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, (ModuleType, property, staticmethod, classmethod))


def entries_of(value: Any) -> Iterable[tuple[Any, Any]]:
    kind = kind_of(value)
    if kind == "instance":
        fields = {**vars(type(value)), **vars(value)}
        return [(name, part) for name, part in fields.items() if name[:2] != "__" and is_data(part)]
    return enumerate(value) if kind == "array" else value.items() if kind == "map" else ((key, True) for key in value)


def text_of(value: object) -> str:
    """Like repr, but it runs none of the solution's code."""
    if isinstance(value, tuple):
        return f"({', '.join(map(text_of, value))}{',' * (len(value) == 1)})"
    plain = value is None or type(value) in (bool, int, float, str, range, frozenset)
    return repr(value) if plain else f"<{type(value).__name__}>"


class Heap:
    """The log of events, and a recorded copy of each object that is kept in step with it."""

    def __init__(self) -> None:
        self.events: list[int] = []
        self.constants: list[object] = []
        self.objects: list[dict[str, Any]] = []
        self.cells: list[dict[int, int]] = []
        self.codes: dict[object, int] = {}
        # Holding each object stops its id from passing to another.
        self.live: list[Any] = []
        self.size = 0

    def add(self, op: int, subject: int = 0, key: int = 0, value: int = 0) -> None:
        self.events += (subject << 4 | op, key, value)

    def encode(self, value: Any) -> int:
        if type(value) is int and -(2**29) <= value < 2**29:
            return value << 2
        kind = kind_of(value)
        identity = id(value) if kind else (text_of(value),)
        if identity not in self.codes:
            if kind:
                self.codes[identity] = len(self.objects) << 2 | OBJECT
                self.snapshot(value, kind)
            else:
                self.codes[identity] = len(self.constants) << 2 | CONSTANT
                self.constants.append(self.constant(value))
        return self.codes[identity]

    def constant(self, value: Any) -> object:
        if type(value) is float and not math.isfinite(value):
            return {"number": json.dumps(value)}
        exact = value is None or type(value) in (bool, float, str) or type(value) is int and abs(value) < 2**53
        return value if exact else {"text": text_of(value)}

    def snapshot(self, value: Any, kind: str) -> None:
        about: dict[str, Any] = {"kind": kind, "type": type(value).__name__, "keys": [], "values": []}
        cells: dict[int, int] = {}
        self.objects.append(about)
        self.cells.append(cells)
        self.live.append(value)
        self.size += 32 + (0 if kind == "instance" else len(value))
        if self.size <= LIMITS["cells"]:
            cells.update((self.encode(key), self.encode(part)) for key, part in entries_of(value))
            about.update(keys=[] if kind == "array" else list(cells), values=list(cells.values()))

    def update(self, target: Any, key: object, value: object, op: int = CHANGE) -> None:
        index, key_code, code = self.encode(target) >> 2, self.encode(key), self.encode(value)
        cells = self.cells[index]
        grew = key_code not in cells and kind_of(target) == "array"
        if op == WRITE or cells.get(key_code) != code:
            cells[key_code] = code
            if grew:
                self.add(CHANGE, index, self.encode("length"), self.encode(len(target)))
            self.add(WRITE if op == WRITE and code & 3 != OBJECT else CHANGE, index, key_code, code)
        if op == READ and code & 3 != OBJECT:
            self.add(READ, index, key_code, code)

    def compare(self, target: Any) -> None:
        """Records whatever differs, after a change that may have touched any cell."""
        index = self.encode(target) >> 2
        before = self.cells[index]
        now = self.cells[index] = {self.encode(key): self.encode(part) for key, part in entries_of(target)}
        for key in {**before, **now}:
            if before.get(key) != now.get(key):
                self.add(CHANGE, index, key, now.get(key, ABSENT))
        if kind_of(target) == "array" and len(before) != len(now):
            self.add(CHANGE, index, self.encode("length"), self.encode(len(now)))


def watcher(heap: Heap) -> Callable[[Any], Any]:
    """Makes the hook that `a[k]`, `a.append(x)` and `a.field = x` go through."""

    def target_of(proxy: object) -> Any:
        return object.__getattribute__(proxy, "target")

    def touch(target: Any, key: Any, value: object, op: int) -> None:
        from_end = kind_of(target) == "array" and key < 0
        heap.update(target, key + len(target) if from_end else key, value, op)

    class Proxy:
        def __init__(self, target: Any) -> None:
            object.__setattr__(self, "target", target)
            heap.encode(target)

        def __getitem__(self, key: Any) -> Any:
            value = target_of(self)[key]
            if not isinstance(key, slice) and kind_of(target_of(self)) != "instance":
                touch(target_of(self), key, value, READ)
            return value

        def __setitem__(self, key: Any, value: object) -> None:
            target_of(self)[key] = value
            if isinstance(key, slice) or kind_of(target_of(self)) == "instance":
                heap.compare(target_of(self))
            else:
                touch(target_of(self), key, value, WRITE)

        def __delitem__(self, key: Any) -> None:
            del target_of(self)[key]
            heap.compare(target_of(self))

        def __setattr__(self, name: str, value: object) -> None:
            setattr(target_of(self), name, value)
            if kind_of(target_of(self)) == "instance" and name in vars(target_of(self)):
                heap.update(target_of(self), name, vars(target_of(self))[name], WRITE)

        def __getattribute__(self, name: str) -> Any:
            target = target_of(self)
            member = getattr(target, name)
            if kind_of(target) == "instance" or not callable(member):
                return member

            def method(*args: Any, **keywords: Any) -> Any:
                result = member(*args, **keywords)
                if name == "append":
                    touch(target, -1, target[-1], WRITE)
                elif name != "get":
                    heap.compare(target)
                elif args[0] in target:
                    touch(target, args[0], result, READ)
                return result

            return method

    # Outside the traced run, there is no frame to record in.
    return lambda value: Proxy(value) if sys.gettrace() and kind_of(value) else value


class Rewrite(ast.NodeTransformer):
    def watch(self, node: ast.Subscript | ast.Attribute) -> None:
        hooked = ast.Call(ast.Name("__watch__", ast.Load()), [node.value], [])
        ast.copy_location(hooked.func, node.value)
        node.value = ast.copy_location(hooked, node.value)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        self.watch(node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            self.watch(node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in {*CHANGING, "get"}:
            self.watch(node.func)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        decorators = [ast.unparse(decorator) for decorator in node.decorator_list]
        self.generic_visit(node)
        for index, text in enumerate(decorators):
            if ("cache" in text or "memo" in text) and "property" not in text:
                hook = ast.copy_location(ast.Name("__spy__", ast.Load()), node.decorator_list[index])
                node.decorator_list.insert(index, hook)
                break
        return node


@dataclass
class Frame:
    function: int
    codes: dict[int, int] = field(default_factory=dict)
    raising: bool = False


class Tracer:
    def __init__(self, module: ast.Module) -> None:
        self.heap = Heap()
        self.functions: list[dict[str, Any]] = []
        self.indexes: dict[CodeType | None, int] = {}
        self.sites: dict[tuple[int, int], int] = {}
        self.stack: list[Frame] = []
        self.open_calls: list[int] = []
        self.calls = 0
        self.line_hits: Counter[int] = Counter()
        self.cut: dict[str, object] | None = None
        self.nonlocals = {name for node in ast.walk(module) if isinstance(node, ast.Nonlocal) for name in node.names}
        definitions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
        self.decorated = {node.decorator_list[0].lineno: node.lineno for node in definitions if node.decorator_list}

    def def_line(self, code: CodeType) -> int:
        return self.decorated.get(code.co_firstlineno, code.co_firstlineno)

    def add_function(self, code: CodeType | None, name: str, variables: list[str], parameters: int) -> None:
        self.indexes[code] = len(self.functions)
        self.open_calls.append(0)
        # A function of *args alone is a decorator's wrapper, which would double every call.
        wrapper = code is not None and not code.co_argcount and bool(code.co_flags & inspect.CO_VARARGS)
        names_itself = code is not None and name in code.co_names + code.co_freevars
        self.functions.append({"name": name, "variables": variables, "parameterCount": parameters,
                               "anonymous": wrapper, "recursive": names_itself, "calls": 0})

    def function_of(self, code: CodeType) -> int:
        if code not in self.indexes:
            shared = [name for name in code.co_freevars if name in self.nonlocals]
            variables = list(dict.fromkeys([*code.co_varnames, *code.co_cellvars, *shared]))
            starred = bool(code.co_flags & inspect.CO_VARARGS)
            self.add_function(code, code.co_name.strip("<>"), variables, code.co_argcount + code.co_kwonlyargcount + starred)
        return self.indexes[code]

    def check_limits(self) -> None:
        used = {"events": len(self.heap.events) // 3, "calls": self.calls, "cells": self.heap.size}
        for name, limit in LIMITS.items():
            if used[name] > limit:
                self.cut = {"event": used["events"], "limit": limit, "of": name}
                raise Stopped

    def pause(self, op: int, line: int, values: Any, result: object = None) -> None:
        heap, frame = self.heap, self.stack[-1]
        for slot, name in enumerate(self.functions[frame.function]["variables"]):
            value = values.get(name)
            code = heap.encode(value) if name in values and is_data(value) else ABSENT
            # Catches up with changes that no hook saw, such as heappush or `+=` on a list.
            sized = code & 3 == OBJECT and kind_of(value) != "instance" and heap.size <= LIMITS["cells"]
            if sized and len(value) != len(heap.cells[code >> 2]):
                heap.compare(value)
            if frame.codes.get(slot, ABSENT) != code:
                frame.codes[slot] = code
                heap.add(SET, slot, len(self.stack) - 1, code)
        site = self.sites.setdefault((frame.function, line), len(self.sites))
        heap.add(op, site, 0, heap.encode(result) if op == RETURN else 0)

    def enter(self, index: int, op: int, line: int, values: Any) -> None:
        about = self.functions[index]
        about["calls"] += 1
        about["recursive"] |= self.open_calls[index] > 0 and not about["anonymous"]
        self.open_calls[index] += 1
        self.calls += 1
        self.stack.append(Frame(index))
        self.heap.add(ENTER, index)
        self.pause(op, line, values)

    def leave(self) -> None:
        self.open_calls[self.stack.pop().function] -= 1
        self.heap.add(LEAVE)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Callable[..., Any] | None:
        code = frame.f_code
        # A comprehension runs as part of its line, and a class body is no call.
        inline = code.co_name.endswith(("comp>", "genexpr>")) or not code.co_flags & inspect.CO_OPTIMIZED
        if code.co_filename != FILE or inline:
            return None
        self.enter(self.function_of(code), CALL, self.def_line(code), frame.f_locals)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Callable[..., Any]:
        top = self.stack[-1]
        if event == "line":
            self.check_limits()
            top.raising = False
            self.line_hits[frame.f_lineno] += 1
            self.pause(LINE, frame.f_lineno, frame.f_locals)
        elif event == "exception":
            top.raising = argument[0] is not StopIteration
        elif event == "return":
            if not top.raising:
                self.pause(RETURN, frame.f_lineno, frame.f_locals, argument)
            self.leave()
        return self.on_event

    def spy(self, cached: Any) -> Any:
        """Goes around a cache, and records a call that the cache answered by itself."""
        plain = inspect.unwrap(cached)
        if not inspect.isfunction(plain) or plain is cached:
            return cached
        signature = inspect.signature(plain)

        @functools.wraps(cached)
        def spying(*args: Any, **keywords: Any) -> Any:
            before = self.calls
            result = cached(*args, **keywords)
            if self.calls == before and sys.gettrace():
                bound = signature.bind(*args, **keywords)
                bound.apply_defaults()
                line = self.def_line(plain.__code__)
                self.enter(self.function_of(plain.__code__), CALL, line, bound.arguments)
                self.pause(RETURN, line, bound.arguments, result)
                self.leave()
            return result

        vars(spying).update({name: getattr(cached, name) for name in dir(cached) if name.startswith("cache_")})
        return spying

    def run(self, module: ast.Module, entry: str, args: list[Any], namespace: dict[str, Any]) -> object:
        given = dict(namespace)
        namespace.update(__name__=MODULE, __watch__=watcher(self.heap), __spy__=self.spy)
        exec(compile(ast.fix_missing_locations(Rewrite().visit(module)), FILE, "exec"), namespace)
        solve = getattr(namespace["Solution"](), entry) if "Solution" in namespace else namespace[entry]
        own = [name for name, value in namespace.items() if given.get(name) is not value and name[:2] != "__" and is_data(value)]
        self.functions[0]["variables"] = own
        self.pause(MOVE, 1, namespace)
        sys.settrace(self.on_call)
        try:
            return solve(*args)
        finally:
            sys.settrace(None)


def failure_of(error: BaseException) -> dict[str, object]:
    line, at = 1, error.__traceback__
    while at:
        line = at.tb_lineno if at.tb_frame.f_code.co_filename == FILE else line
        at = at.tb_next
    return {"message": f"{type(error).__name__}: {error}", "line": line, "tooDeep": isinstance(error, RecursionError)}


def record(source: str, entry: str, args: list[Any], namespace: dict[str, Any]) -> str:
    """Runs `Solution().entry(*args)` in `namespace`, and gives JSON for python.ts. A cut ends the run."""
    source = source.removeprefix("\ufeff")
    try:
        compile(source, FILE, "exec")
    except SyntaxError as error:
        return json.dumps({"untraceable": f"Syntax error: {error.msg}", "line": error.lineno or 1})
    module = ast.parse(source)
    for node in ast.walk(module):
        if type(node) in REFUSED:
            return json.dumps({"untraceable": f"The stepper cannot follow {REFUSED[type(node)]}.", "line": node.lineno})

    tracer = Tracer(module)
    heap = tracer.heap
    tracer.add_function(None, "(top level)", [], 0)
    tracer.enter(0, MOVE, 1, {})
    ending: dict[str, object] = {}
    try:
        ending["resultCode"] = heap.encode(tracer.run(module, entry, args, namespace))
    except Stopped:
        ending["cut"] = tracer.cut
    except (Exception, SystemExit) as error:
        failure = ending["failure"] = failure_of(error)
        if tracer.calls == 1:
            tracer.pause(LINE, failure["line"], {})
    slots = [list(range(len(about["variables"]))) for about in tracer.functions]
    return json.dumps({
        "functions": tracer.functions,
        "sites": [{"line": line, "slots": slots[function]} for function, line in tracer.sites],
        "objects": heap.objects,
        "constants": heap.constants,
        "events": heap.events,
        "lineHits": [tracer.line_hits[line] for line in range(max(tracer.line_hits, default=0) + 1)],
        **ending,
    })
