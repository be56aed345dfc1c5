"""docs/hooks.md is made from the hook specs, and every hook has a doc and a test of its own.

To add a hook: give its spec a docstring, add `test_HOOK__what_it_does` to a test_*hooks.py, with a
plugin that implements it, and run `pytest tests/authors/test_hook_reference.py --accept`.
"""

import ast
import inspect
import re
from pathlib import Path

import pytest

from sixgun.core import Catalog, hookspecs

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "hooks.md"
HOLDERS = {"The core": hookspecs} | {
    f"Added by `{name}`": plugin.manifest.hookspecs
    for name, plugin in Catalog.installed().plugins.items()
    if plugin.manifest.hookspecs and plugin.module.__name__.startswith("sixgun.")
}
OPENING = """\
# Hook reference

<!-- Made from the hook specs: `pytest tests/authors/test_hook_reference.py --accept` rewrites it. -->

Mark a function with `@hookimpl`, name it for a hook, and give it any of that hook's arguments. None is no
answer. Add-ons are asked before providers, and otherwise by name, unless a [manifest](plugins.md) says
differently. A hook that a plugin adds is called only while that plugin is awake."""


def specs_of(holder):
    return [spec for spec in vars(holder).values() if hasattr(spec, "sixgun_spec")]


SPECS = [spec for holder in HOLDERS.values() for spec in specs_of(holder)]


def who_is_asked(spec):
    if spec.sixgun_spec["firstresult"]:
        return "the first answer wins"
    return "each is called" if spec.__annotations__["return"] in (None, "None") else "every answer counts"


def signature(spec):
    node = ast.parse(inspect.cleandoc(f"\n{inspect.getsource(spec)}")).body[0]
    return f"def {node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"


def remark_above(spec):
    """The comment that heads a group of specs in their source."""
    before = "".join(inspect.findsource(spec)[0][: spec.__code__.co_firstlineno - 1])
    found = re.search(r"((?:^# .*\n)+)\s*\Z", before, re.MULTILINE)
    return re.sub(r"(?m)^# ", "", found[1]).strip() if found else ""


def reference():
    rows = [f"| [`{spec.__name__}`](#{spec.__name__}) | {who_is_asked(spec)} |" for spec in SPECS]
    parts = [OPENING, "\n".join(["| hook | of the plugins that implement it |", "|---|---|", *rows])]
    for heading, holder in HOLDERS.items():
        parts.append(f"## {heading}")
        for spec in specs_of(holder):
            if remark := remark_above(spec):
                parts.append(f"---\n\n**{remark}**")
            parts += [f"### {spec.__name__}", f"```py\n{signature(spec)}\n```", inspect.getdoc(spec) or ""]
    return "\n\n".join(parts) + "\n"


def test_the_page_is_up_to_date(request):
    if request.config.option.accept:
        PAGE.write_text(reference(), "utf-8", newline="\n")
    assert PAGE.read_text("utf-8") == reference(), f"run pytest {Path(__file__).relative_to(ROOT)} --accept"


def test_the_hooks_of_the_core_and_of_plugins_are_found():
    assert {"activate", "on_event", "grit_failed"} <= {spec.__name__ for spec in SPECS}


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.__name__)
def test_a_hook_has_a_doc_and_a_test_of_its_own(spec):
    name = spec.__name__
    assert len((spec.__doc__ or "").split()) >= 5, f"say in {name}'s docstring what it is for"
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*hooks.py"))
    own = [test for test in source.split("\ndef ") if test.startswith(f"test_{name}__")]
    assert any(f"def {name}(" in test and "assert " in test for test in own), (
        f"a test_*hooks.py needs a test_{name}__what_it_does, with a plugin that implements {name}"
    )
