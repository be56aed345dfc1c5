"""docs/reference.md is made from the source: `pytest tests/authors/test_reference.py --accept`."""

import ast
import enum
import functools
import inspect
import re
import sys
import textwrap
from pathlib import Path

from sixgun import core

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "reference.md"
WIDTH = 120
SECTIONS = {
    "The game": "Game Ruleset State Outcome Part Deck Component",
    "Figures": "Figure Weapon GunState Wound Severity Side",
    "Rolls, attacks and harm": "Roll Modifier Attack Kind Hit Stage Harm",
    "Turns and choices": "Turn Option Offer Pace Where Window When Decision Answer Call Stake",
    "The table": "Space Situation Sight Cover Aspect Move Route Meeting Marker Terrain",
    "What a side knows": "View Threat Goal",
    "Campaigns": "Career Deeds",
    "Narration": "Event FigureEvent Tone Voice",
}
OPENING = """\
# Reference

<!-- Made from the source: `pytest tests/authors/test_reference.py --accept` rewrites it. -->

What [hooks](hooks.md) are given, and what they can ask of it. These classes are in `sixgun.core`. Each
comment is the start of a docstring; `help(Game.throw)` has the rest."""
EVENTS = """\
Listen with `@on(Harmed, Moved)`. Each also has `rule` and `seen_by`. [House rules](house-rules.md) cannot
use one that is marked *, since it comes in the middle of something. To hear a plugin's event, import it
from that plugin, and name the plugin in your `needs`."""


@functools.cache
def module_body(name):
    return ast.parse(inspect.getsource(sys.modules[name])).body


def node_of(thing):
    return next(n for n in module_body(thing.__module__) if getattr(n, "name", "") == thing.__name__)


def summary(text):
    return " ".join((text or "").strip().partition("\n\n")[0].split())


def code(node):
    return ast.unparse(node).replace("'", '"')


def commented(line, doc):
    if doc and len(line) + len(doc) + 4 <= WIDTH:
        return [f"{line}  # {doc}"]
    lead = {"initial_indent": "        # ", "subsequent_indent": "        # "}
    return [line, *textwrap.wrap(doc, WIDTH, **lead)]


def method(name, node):
    returns = code(node.returns)
    decorators = " ".join(map(code, node.decorator_list))
    if "contextmanager" in decorators:
        returns = returns.replace("Iterator", "ContextManager")
    if "property" in decorators:
        return f"{name}: {returns}", f"Read only. {summary(ast.get_docstring(node))}".strip()
    arguments = re.sub(r"^\w+(: Game)?(, /)?(, )?", "", code(node.args))
    head = "@classmethod def" if "classmethod" in decorators else "def"
    return f"{head} {name}({arguments}) -> {returns}", summary(ast.get_docstring(node))


def default(value):
    if isinstance(value, ast.Call) and code(value.func) == "field":
        given = {keyword.arg: code(keyword.value) for keyword in value.keywords}
        return given.get("default") or (f"{given['factory']}()" if "factory" in given else "")
    return re.sub(r"Factory\((\w+)\)", r"\1()", code(value)) if value else ""


def members(kind, body):
    """Each public field, attribute and method: its name, its line and its comment."""
    for node, after in zip(body, [*body[1:], None], strict=True):
        doc = summary(getattr(after.value, "value", "")) if is_docstring(after) else ""
        match node:
            case ast.FunctionDef(name="__init__" | "_reset"):
                yield from members(kind, node.body)
            case ast.FunctionDef(name=name):
                yield name, *method(name, node)
            case ast.AnnAssign(target=ast.Name(id=name)):
                value = default(node.value)
                yield name, f"{name}: {code(node.annotation)}{value and f' = {value}'}", doc
            case ast.Assign(targets=[ast.Name(id=name)]) if inspect.isfunction(getattr(kind, name, None)):
                yield name, *method(name, node_of(getattr(kind, name)))
            case ast.AnnAssign(target=ast.Attribute(attr=name)) if name in ATTRIBUTES:
                yield name, f"{name}: {code(node.annotation)}", doc
            case ast.Assign(targets=[ast.Attribute(attr=name)]) if name in ATTRIBUTES:
                known = ATTRIBUTES[name]
                yield (
                    name,
                    *(method(name, node_of_method(known)) if callable(known) else (f"{name}: {known}", doc)),
                )


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def node_of_method(function):
    return ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]


# What `Game` and `View` set on themselves for rules to use, with the type that mypy infers, or the method.
ATTRIBUTES = {
    "rules": "Ruleset",
    "options": core.Ruleset.options,
    "row": core.Ruleset.row,
    "keys": core.Game.keys,
    "hostile": core.Game.hostile,
    "state": "State",
    "space": "Space",
    "figures": None,
    "sides": None,
    "tally": None,
    "classes": None,
    "weapons": None,
    "terrain_kinds": None,
    "conditions": None,
    "scenario": "Scenario | None",
    "depth": "int",
    "held_hits": None,
    "supposed": "bool",
    "side": "str",
    "mapped": "bool",
    "round": "int",
    "first_shot": "bool",
}


def stub(kind):
    node = node_of(kind)
    doc = summary(ast.get_docstring(node))
    bases = [code(base) for base in node.bases if code(base) in core.__all__]
    head = f"class {kind.__name__}{f'({bases[0]})' if bases else ''}:"
    if issubclass(kind, enum.Enum):
        head += f" {', '.join(kind.__members__)}"
    lines = commented(head, doc)
    for name, line, comment in members(kind, node.body):
        private = name.startswith("_") or "Internal." in comment
        lines += [] if private else commented(f"    {line}", comment)
    return "\n".join(lines)


def events():
    """Each with the module to import it from."""
    plugins = [plugin.module for _, plugin in sorted(core.Catalog.installed().plugins.items())]
    found = {}
    for module in (core, *(each for each in plugins if each.__name__.startswith("sixgun."))):
        for kind in (getattr(module, name) for name in getattr(module, "__all__", ())):
            if isinstance(kind, type) and issubclass(kind, core.Event) and kind.type != core.Event.type:
                found.setdefault(kind, module.__name__)
    return found


def event_row(kind, module):
    ancestors = kind.__mro__[: kind.__mro__.index(core.Event)]
    nodes = [node for each in reversed(ancestors) for node in node_of(each).body]
    typed = [f"{n.target.id}: {code(n.annotation)}" for n in nodes if isinstance(n, ast.AnnAssign)]
    fields = ", ".join(f"`{each}`" for each in typed if not each.startswith("_") and "ClassVar" not in each)
    name = f"`{kind.__name__}`{'' if kind.settled else ' *'}"
    name += "" if module == core.__name__ else f", in `{module}`"
    cells = [name, fields, summary(ast.get_docstring(node_of(kind)))]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def reference():
    links = [f"[{name}](#{re.sub(r'[^a-z]+', '-', name.lower())})" for name in (*SECTIONS, "Events")]
    parts = [OPENING, " · ".join(links)]
    for heading, names in SECTIONS.items():
        stubs = "\n\n".join(stub(getattr(core, name)) for name in names.split())
        parts += [f"## {heading}", f"```py\n{stubs}\n```"]
    rows = [event_row(kind, module) for kind, module in events().items()]
    parts += ["## Events", EVENTS, "\n".join(["| class | fields | when |", "|---|---|---|", *rows])]
    return "\n\n".join(parts) + "\n"


def test_the_page_is_up_to_date(request):
    if request.config.option.accept:
        PAGE.write_text(reference(), "utf-8", newline="\n")
    assert PAGE.read_text("utf-8") == reference(), f"run pytest {Path(__file__).relative_to(ROOT)} --accept"


def test_it_has_every_class_that_a_hook_of_the_core_takes_or_gives():
    specs = [spec for spec in vars(core.hookspecs).values() if hasattr(spec, "sixgun_spec")]
    named = {word for spec in specs for word in re.findall(r"\w+", str(spec.__annotations__))}
    classes = {name for name in named if type(getattr(core, name, None)) in (type, enum.EnumType)}
    assert {"Game", "Stage"} <= classes <= set(" ".join(SECTIONS.values()).split())


def test_it_has_methods_from_other_modules_fields_and_events():
    page = reference()
    assert "    def d6(why: str, figure: Figure | None=None" in page
    assert "    def options(kind: type[T]) -> T" in page
    assert "    stopped: str | None = None" in page
    assert "| `Harmed` | `figure: Figure`, `harm: Harm`" in page
