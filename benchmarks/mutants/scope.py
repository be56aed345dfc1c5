"""Which code is mutated: the kernel and the main plugins, less estimates, wording and declarations."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from attrs import frozen

SOURCE_FOLDERS = ("core", "plugins", "variants", "app")
_CORE, _PLUGINS = "core/sixgun/core", "plugins/sixgun/plugins"


@frozen
class Area:
    """Code that gets one row of the report: the start of its paths, and of its own tests' paths."""

    name: str
    sources: tuple[str, ...]
    tests: tuple[str, ...]


AREAS = (
    Area(
        "kernel",
        (f"{_CORE}/_model/", f"{_CORE}/hookspecs.py", f"{_CORE}/_engine/"),
        ("tests/core/", "tests/common/"),
    ),
    *(
        Area(name, (f"{_PLUGINS}/no_name/{name}/",), ("tests/no_name/",))
        for name in ("fate_deck", "shooting", "wounds", "nerve")
    ),
    *(
        Area(name, (f"{_PLUGINS}/{name}/",), (f"tests/{name}/",))
        for name in ("liberty", "dynamite", "hiding", "mounted", "critters")
    ),
    *(
        Area(name, (f"{_PLUGINS}/unit_rules/{name}/",), (f"tests/unit_rules/test_{name}",))
        for name in ("grit", "quick_and_dead", "mettle")
    ),
)

_LEFT_OUT_FILES = re.compile(r"/(bot(_\w+)?|components|voice)\.py$|^app/sixgun/bots/")
_LEFT_OUT_FUNCTIONS = re.compile(
    r"appraise|goals|components|veiled|tone|__str__|__repr__"
    r"|_?(narrate|describe)(_.*)?|.*_(in_words|labels?|prompt)"
)
_LEFT_OUT_KEYWORDS = {"kw_only", "eq", "repr", "init", "strict"}
_HOOK_DECORATORS = re.compile(r"(hookimpl|hookspec|on)\b")

Position = tuple[int, int]
"""A line, counted from 1, and a column in bytes of UTF-8, counted from 0."""
Span = tuple[Position, Position]


def span_of(node: ast.stmt | ast.expr) -> Span:
    """Return where the node starts and ends. A definition starts at the `@` of its first decorator."""
    first = min([node, *getattr(node, "decorator_list", [])], key=lambda each: each.lineno)
    return (first.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)


@frozen
class Module:
    """A source file, and the parts of it that are not mutated."""

    path: str
    text: str
    tree: ast.Module
    left_out: list[Span]

    def leaves_out(self, position: Position) -> bool:
        return any(start <= position < end for start, end in self.left_out)


def area_of(path: str) -> Area:
    """Return the area of a module that is in scope."""
    return next(area for area in AREAS if path.startswith(area.sources))


def modules_in_scope(root: Path) -> dict[str, Module]:
    """Return the modules to mutate, by their paths from `root`."""
    modules = []
    for file in sorted(file for folder in SOURCE_FOLDERS for file in (root / folder).rglob("*.py")):
        path, text = file.relative_to(root).as_posix(), file.read_text("utf-8")
        tree = ast.parse(text)
        nodes = tree.body if _LEFT_OUT_FILES.search(path) else _left_out_nodes(tree)
        modules.append(Module(path, text, tree, [span_of(node) for node in nodes]))
    sources = tuple(source for area in AREAS for source in area.sources)
    chosen = [m for m in modules if m.path.startswith(sources) and not _LEFT_OUT_FILES.search(m.path)]
    _leave_out_helpers(chosen, modules)
    return {module.path: module for module in chosen}


def _left_out_nodes(tree: ast.Module) -> Iterator[ast.stmt | ast.expr]:
    """Yield the estimates, wording and declarations in a module."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef(name=name) if _LEFT_OUT_FUNCTIONS.fullmatch(name):
                yield node
            case ast.FunctionDef() | ast.ClassDef():
                yield from (d for d in node.decorator_list if not _is_hook_decorator(d))
                if isinstance(node, ast.FunctionDef) and node.returns:
                    yield node.returns
            case ast.arg(annotation=ast.expr() as annotation) | ast.AnnAssign(annotation=annotation):
                yield annotation
            case ast.If(test=ast.Name("TYPE_CHECKING")):
                yield node
            case ast.Assign(targets=[ast.Name(name)]) if re.fullmatch(r"_?[A-Z][a-z]\w*", name):  # a type
                yield node
            case ast.keyword(arg=name) if name in _LEFT_OUT_KEYWORDS:
                yield node.value
            case ast.Call(func=ast.Attribute(attr="say")):
                yield from node.args
                yield from (k.value for k in node.keywords if k.arg not in ("rule", "seen_by", "public"))
            case ast.expr() if _is_prose(node):
                yield node


def _is_hook_decorator(decorator: ast.expr) -> bool:
    return bool(_HOOK_DECORATORS.match(ast.unparse(decorator)))


def _is_prose(node: ast.expr) -> bool:
    """Return whether an expression is an f-string or a string with a space, or joins or picks such ones."""
    match node:
        case ast.JoinedStr():
            return True
        case ast.Constant(str(text)):
            return " " in text
        case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
            return _is_prose(one) or _is_prose(other)
    return False


def _leave_out_helpers(chosen: list[Module], everything: list[Module]) -> None:
    """Leave out each function whose name is used only by code that is left out, until no more are found.

    The same goes for the value that a constructor is given for an attribute, such as a callback for bots.
    """
    uses = defaultdict(list)
    for module in everything:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
                name = node.id if isinstance(node, ast.Name) else node.attr
                uses[name].append((module, (node.lineno, node.col_offset)))
    helpers = [(module, name, span_of(node)) for module in chosen for name, node in _named_code(module.tree)]
    while found := [
        (module, span)
        for module, name, span in helpers
        if not module.leaves_out(span[0]) and uses[name] and all(m.leaves_out(at) for m, at in uses[name])
    ]:
        for module, span in found:
            module.left_out.append(span)


def _named_code(tree: ast.Module) -> Iterator[tuple[str, ast.stmt | ast.expr]]:
    """Yield each function that is not a hook's, and each keyword argument of a constructor, by name."""
    for node in ast.walk(tree):
        match node:
            case ast.FunctionDef() if not any(map(_is_hook_decorator, node.decorator_list)):
                yield node.name, node
            case ast.Call(func=ast.Name(name)) if name[0].isupper():
                yield from ((keyword.arg, keyword.value) for keyword in node.keywords if keyword.arg)
