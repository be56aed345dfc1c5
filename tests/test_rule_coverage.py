"""Every rule in rule_ids.txt is stated by one plugin, and has a test marked with its ID."""

import ast
import re
from pathlib import Path

from sixgun.core import Catalog

TESTS = Path(__file__).parent
LISTED = [
    rule
    for line in (TESTS / "rule_ids.txt").read_text().splitlines()
    if line[:1] != "#"
    for rule in line.split()
]


def marked():
    for path in TESTS.rglob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("pytest.mark.rule", "rule"):
                yield from re.findall(r"'([A-Z]{2}-\d+)'", ast.unparse(node))


def test_the_shipped_plugins_state_exactly_the_listed_rules():
    shipped = [p for p in Catalog.installed().plugins.values() if p.module.__name__.startswith("sixgun.")]
    assert sorted(rule for plugin in shipped for rule in plugin.data.rules) == sorted(LISTED)


def test_each_listed_rule_has_a_test_and_each_mark_a_rule():
    assert set(marked()) == set(LISTED)
