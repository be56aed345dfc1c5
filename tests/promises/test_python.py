"""Every public name, member, argument and hook."""

import ast
import enum
import importlib
import inspect
import itertools
import re
from pathlib import Path

import attrs
import pytest

from sixgun.core import Catalog, hookspecs

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(
    f"sixgun.{path.parent.name}"
    for top in ("core", "app")
    for path in ROOT.glob(f"{top}/sixgun/*/__init__.py")
)
PLUGINS = [p for p in Catalog.installed().plugins.values() if p.module.__name__.startswith("sixgun.")]
MADE_BY_SIXGUN = [
    "Balance",
    "Catalog",
    "Checked",
    "Comparison",
    "Difference",
    "Failure",
    "Fate",
    "Game",
    "Kit",
    "Match",
    "Odds",
    "Played",
    "Plugin",
    "Results",
    "Ruleset",
    "Setup",
    "Space",
    "Standing",
    "Trial",
    "Verdict",
    "Voice",
    "Words",
    "Worth",
]
"""Programs are given these, and do not make them."""


def signature(function, method=False):
    """Names and kinds alone, with `=0` for any default."""
    parameters = list(inspect.signature(function).parameters.values())[method:]
    bare = [p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else 0) for p in parameters]
    return str(inspect.Signature(bare))


def members(kind):
    owners = [each for each in reversed(kind.__mro__) if each.__module__.startswith("sixgun.")]
    hidden = {name for owner in owners for name in marked_internal(owner)}
    return [(name, detail) for name, detail in every_member(kind, owners) if name not in hidden]


def marked_internal(kind):
    """The source is read, since an attribute's docstring is not kept, nor a cached property's by attrs."""
    for node in ast.walk(ast.parse(inspect.getsource(kind))):
        if isinstance(node, ast.FunctionDef) and (ast.get_docstring(node) or "").startswith("Internal."):
            yield node.name
        for line, after in itertools.pairwise(ast.iter_child_nodes(node)):
            if isinstance(line, ast.Assign | ast.AnnAssign) and ast.unparse(after)[1:].startswith(
                "Internal."
            ):
                yield re.match(r"(?:self\.)?(\w+)", ast.unparse(line))[1]


def every_member(kind, owners):
    for owner in owners:
        yield from ((name, "") for name in re.findall(r"\bself\.(\w+)(?=[:,]| =)", made_in(owner)))
        yield from ((name, "") for name in vars(owner).get("__annotations__", ()))
        for name, value in vars(owner).items():
            called = inspect.isfunction(value) or isinstance(value, classmethod | staticmethod)
            if (inspect.getdoc(value) or "").startswith("Internal."):
                continue
            if issubclass(kind, enum.Enum) and name in kind.__members__:
                yield name, kind[name].value
            elif not name.startswith("_"):
                yield name, signature(getattr(kind, name), inspect.isfunction(value)) if called else ""


def made_in(kind):
    """The left-hand sides of what a plain class assigns to itself."""
    if attrs.has(kind) or issubclass(kind, tuple | enum.Enum):
        return ""
    nodes = ast.walk(ast.parse(inspect.getsource(kind)))
    stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return "".join(f"{ast.unparse(node)}," for node in stored)


def surface():
    today = {}
    for module in (*map(importlib.import_module, PACKAGES), *(plugin.module for plugin in PLUGINS)):
        for name in getattr(module, "__all__", ()):
            value, whole = getattr(module, name), f"{module.__name__}.{name}"
            today[whole] = value if isinstance(value, str) else ""
            if inspect.isfunction(inspect.unwrap(value)):
                today[whole] = signature(value)
            elif inspect.isclass(value) and value.__module__.startswith("sixgun."):
                today |= {f"{whole}.{m}": detail for m, detail in members(value) if not m.startswith("_")}
                own_init = issubclass(value, tuple) or inspect.isfunction(value.__init__)
                if own_init and name not in MADE_BY_SIXGUN and not issubclass(value, enum.Enum):
                    today[whole] = "" if getattr(value, "_is_protocol", False) else signature(value)
    return today


def takes_every_call(was, now):
    """Whatever call fitted the old signature fits the new, and means the same."""
    if not (was.startswith("(") and now.startswith("(")):
        return was == now
    old, new = (inspect.signature(eval(f"lambda {each[1:-1]}: 0")) for each in (was, now))
    every = list(old.parameters.values())
    placed = [p for p in every if p.kind <= p.POSITIONAL_OR_KEYWORD]
    starred = [p.kind for p in every if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    try:
        for given in (every, [p for p in every if p.default is p.empty]):
            named = {p.name: 0 for p in given if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)}
            new.bind(*(0 for p in given if p.kind is p.POSITIONAL_ONLY), **named)
        landed = new.bind_partial(*(p.name for p in placed)).arguments
    except TypeError:
        return False
    in_place = all(p.kind is p.POSITIONAL_ONLY or landed.get(p.name) == p.name for p in placed)
    return in_place and set(starred) <= {p.kind for p in new.parameters.values()}


def test_no_public_name_or_argument_goes(keeps):
    keeps("python.txt", surface(), takes_every_call)


def test_no_hook_or_argument_of_one_goes(keeps):
    today = {}
    for holder in (hookspecs, *(p.manifest.hookspecs for p in PLUGINS if p.manifest.hookspecs)):
        for name, spec in vars(holder).items():
            if hasattr(spec, "sixgun_spec"):
                today[name] = "first answer" if spec.sixgun_spec["firstresult"] else "every answer"
                today |= {f"{name}({argument})": "" for argument in inspect.signature(spec).parameters}
    keeps("hooks.txt", today)


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("(a, b=0, c=0, *, k=0, m=0)", True),
        ("(a=0, b=0, k=0)", True),
        ("(a, *, k=0)", False),
        ("(a, b=0)", False),
        ("(a, b, *, k=0)", False),
        ("(a, c=0, b=0, *, k=0)", False),
        ("(a, *, b=0, k=0)", False),
        ("(a, /, b=0, *, k=0)", False),
        ("(a, b=0, *, m, k=0)", False),
        ("", False),
    ],
)
def test_a_signature_may_only_grow(now, fits):
    assert takes_every_call("(a, b=0, *, k=0)", now) is fits


@pytest.mark.parametrize("package", PACKAGES)
def test_what_is_not_in_all_is_in_a_private_module(package):
    module = importlib.import_module(package)
    files = [path.stem for path in Path(module.__file__).parent.glob("[!_]*.py")]
    names = [name for name in vars(module) if not name.startswith("_")]
    assert sorted({*files, *names}) == sorted(module.__all__)


@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.name)
def test_a_plugin_says_what_is_public(plugin):
    assert "MANIFEST" in plugin.module.__all__
