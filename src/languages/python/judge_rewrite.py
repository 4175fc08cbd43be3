"""Rewrites a reader's Python so that its recursion does not pass through C.

A call from Python to Python uses no machine stack. A call that `max` or `any` makes, to get the next
item of a generator, does: a browser has room for only a few hundred. Python 3.11 also takes time in
proportion to the depth to close such a generator early. A list comprehension has neither fault:

    max(k - f(i + k) for k in moves)    becomes    max([k - f(i + k) for k in moves])

For `any`, `all` and `next`, the comprehension stops at the item that decides the result. So the
reader's functions are called in the same order, with the same arguments, from the same lines.
"""

import ast
from types import CodeType
from typing import Any, Iterable, Iterator, List, Optional, Set, Tuple

TAKES_EVERY_ITEM = {"sum", "sorted", "list", "tuple", "set", "frozenset"}

# `_going_` holds one item, and each loop ends when that is taken out.
STOPS_EARLY = {
    "any": "[_going_.pop() for _going_, _first_ in [([True], FIRST)] if ITEM]",
    "all": "[_going_.pop() for _going_, _first_ in [([False], FIRST)] if not ITEM]",
    "next": "[_going_.pop() or ITEM for _going_, _first_ in [([None], FIRST)]]",
}


def while_going(going: List[object], items: Iterable[object]) -> Iterator[Tuple[int, object]]:
    return zip(iter(going.__len__, 0), items)


# The names that rewritten code uses. A reader's own `iter` or `zip` must not stand in for them.
HELPERS = {"_while_going_": while_going, "_iter_": iter, "_first_of_": lambda pair: pair[0]}


def fill(template: str, place: ast.AST, **parts: ast.AST) -> Any:
    """The template's expression, on the line of `place`, with each part instead of its name."""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return parts.get(node.id, node)

    tree = ast.parse(template, mode="eval").body
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return Filler().visit(tree)


def name_of(node: ast.AST) -> Optional[str]:
    return getattr(node, "id", None) or getattr(node, "attr", None)


class Names:
    """What a module's names stand for, as far as its text shows. Scopes are not told apart."""

    def __init__(self, module: ast.Module) -> None:
        self.own: Set[Optional[str]] = set()
        self.imported: Set[Optional[str]] = set()
        self.generators: Set[Optional[str]] = set()
        self.callable_classes: Set[Optional[str]] = set()
        self.callable_objects: Set[Optional[str]] = set()
        for node in ast.walk(module):
            if isinstance(getattr(node, "ctx", None), ast.Store):
                self.own.add(name_of(node))
            elif isinstance(node, ast.arg):
                self.own.add(node.arg)
            elif isinstance(node, ast.alias):
                self.imported.add(node.asname or node.name)
            elif isinstance(node, ast.Assign) and is_lazy(node.value):
                self.generators.update(filter(None, map(name_of, node.targets)))
            elif isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                self.note_definition(node)

    def note_definition(self, node: Any) -> None:
        self.own.add(node.name)
        if isinstance(node, ast.ClassDef):
            if any(getattr(member, "name", "") == "__call__" for member in node.body):
                self.callable_classes.add(node.name)
        elif node.decorator_list and name_of(node.decorator_list[0]) in self.callable_classes:
            self.callable_objects.add(node.name)
        elif any(isinstance(inner, ast.Yield) for inner in ast.walk(node)):
            self.generators.add(node.name)

    def built_in(self, node: ast.AST) -> Optional[str]:
        """The name of the function that `node` calls, if the reader has not given it a meaning."""
        name = getattr(getattr(node, "func", None), "id", None)
        return None if name in self.own or name in self.imported else name

    def may_recurse(self, node: ast.AST) -> bool:
        calls = (inner for inner in ast.walk(node) if isinstance(inner, ast.Call))
        return any(name_of(call.func) in self.own for call in calls)


def is_lazy(node: ast.AST) -> bool:
    return isinstance(node, ast.GeneratorExp) or name_of(getattr(node, "func", node)) == "map"


def is_plain_function(node: ast.AST) -> bool:
    """True if evaluating it for each item is the same as evaluating it once."""
    return isinstance(getattr(node, "value", node), (ast.Name, ast.Lambda))


class Rewriter(ast.NodeTransformer):
    def __init__(self, names: Names) -> None:
        self.names = names

    def as_generator(self, node: Any) -> Optional[ast.GeneratorExp]:
        """A generator expression with the items of `node`, if making them may recurse."""
        lazy = self.names.built_in(node)
        if lazy in ("map", "filter") and len(node.args) == 2 and is_plain_function(node.args[0]):
            each = "F(_x_) for _x_ in ALL" if lazy == "map" else "_x_ for _x_ in ALL if F(_x_)"
            node = fill(f"({each})", node, F=node.args[0], ALL=node.args[1])
        elif name_of(getattr(node, "func", node)) in self.names.generators:
            # From Python 3.12 on, a loop resumes a generator without going through C.
            return fill("(_x_ for _x_ in ALL)", node, ALL=node)
        return node if isinstance(node, ast.GeneratorExp) and self.names.may_recurse(node) else None

    def as_list(self, node: Any) -> Any:
        items = self.as_generator(node)
        return ast.copy_location(ast.ListComp(items.elt, items.generators), node) if items else node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        if isinstance(node.ctx, ast.Load):
            node.value = self.as_list(self.visit(node.value))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if all(isinstance(target, ast.Tuple) for target in node.targets):
            node.value = self.as_list(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = self.names.built_in(node)
        if name_of(node.func) in self.names.callable_objects and isinstance(node.func, ast.Name):
            node.func = fill("F.__call__", node.func, F=node.func)
        elif name in STOPS_EARLY and node.args:
            node.args[0] = self.until_decided(name, node.args[0])
        elif name in TAKES_EVERY_ITEM and node.args:
            node.args[0] = self.as_list(node.args[0])
        elif name in ("max", "min") and len(node.args) == 1:
            node.args[0] = self.as_list(node.args[0])
            return self.with_keys_first(node)
        return node

    def until_decided(self, name: str, node: ast.expr) -> ast.expr:
        items = self.as_generator(node)
        if not items:
            return node
        # The first iterable is evaluated outside the comprehension, as Python does.
        found = fill(STOPS_EARLY[name], node, ITEM=items.elt, FIRST=items.generators[0].iter)
        items.generators[0].iter = fill("_first_", node)
        for loop in items.generators:
            stoppable = "[0 for _on_, TARGET in _while_going_(_going_, ALL)]"
            (head,) = fill(stoppable, loop.iter, TARGET=loop.target, ALL=loop.iter).generators
            loop.target, loop.iter = head.target, head.iter
        (start,) = found.generators
        items.generators[-1].ifs += start.ifs
        start.ifs = []
        found.generators += items.generators
        return fill("_iter_(FOUND)", node, FOUND=found)

    def with_keys_first(self, node: ast.Call) -> ast.AST:
        if [keyword.arg for keyword in node.keywords] != ["key"]:
            return node
        (items,), key = node.args, node.keywords[0].value
        if isinstance(items, ast.Starred) or not is_plain_function(key):
            return node
        template = "BEST([(KEY(_x_), _x_) for _x_ in ALL], key=_first_of_)[1]"
        is_own = self.names.may_recurse(key) or name_of(key) in self.names.own
        return fill(template, node, BEST=node.func, KEY=key, ALL=items) if is_own else node


def compile_without_c_recursion(source: str, filename: str) -> Optional[CodeType]:
    """The code needs `HELPERS` among its globals."""
    try:
        module = ast.parse(source)
        rewritten = Rewriter(Names(module)).visit(module)
        return compile(rewritten, filename, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError):
        # Some code is not allowed inside a comprehension, such as `:=` in what it loops over.
        return None
