"""Declared tags and events: the checks that find undeclared ones, `list tags`, and docs/tags.md.

After changing a declaration, run `pytest tests/authors/test_tags.py --accept` to rewrite the page.
"""

import importlib
import json
from pathlib import Path

import pytest

from sixgun.api import Rules, installed, load
from sixgun.core import Catalog, Plugin
from sixgun.testing._internal import (
    covers,
    declared,
    false_core_events,
    play_inspected,
    undeclared_in_source,
    used_in_source,
)

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "tags.md"
SHIPPED = {n: p for n, p in Catalog.installed().plugins.items() if p.module.__name__.startswith("sixgun.")}
EXAMPLES = sorted(path.parent for path in ROOT.glob("examples/*/src/*/__init__.py"))

HIDDEN_FROM_THE_SCAN = {
    # These are in a table of the ways to shoot.
    "aim-checks": {"gives attack blazing", "gives attack fanning", "gives attack two-pistols"},
    "no-name-shooting": {"gives attack blazing", "gives attack careful", "gives attack two-pistols"},
    # These are built from a wound's severity.
    "liberty-hits": {"gives modifier light-wound", "gives modifier serious-wound"},
    "no-name-nerve": {"gives modifier light-wound", "gives modifier serious-wound"},
    # These come from the plugin's options.
    "critters": {"gives figure night-eyes"},
    "teamwork": {"reads figure boss", "reads figure face"},
}
WRITTEN_BY_USERS = {"boss", "deranged", "doctor", "drunk", "face", "marshal", "prisoner", "sheriff", "woman"}
LEFT_TO_ADD_ONS = {("roll", "carried")}

OPENING = """\
# Tags and events

<!-- Made from plugins' data: `pytest tests/authors/test_tags.py --accept` rewrites it. -->

These are the words through which the shipped plugins work together. A plugin *gives* a tag when it puts
the tag on something, and *reads* it when it acts on it; the same goes for emitting and hearing an event.
`core` is the engine, with the bots. `sixgun list tags` prints the same, with your add-ons' too.
[Plugins](plugins.md#tags) says how to declare your own.

A figure's tags are mostly written in a [scenario](scenarios.md), so they need no plugin to give them. The
events that the engine emits are in the [reference](reference.md)."""


def page():
    lines, carrier = [OPENING], None
    for row in installed("tags"):
        uses = [use for use in row["uses"] if use["plugin"] in ("core", *SHIPPED)]
        if row["carrier"] != carrier:
            carrier = row["carrier"]
            heading, column = ("Events", "type") if carrier == "event" else (f"Tags on {carrier}s", "tag")
            lines += ["", f"## {heading}", "", f"| {column} | plugin | use | |", "|---|---|---|---|"]
        for index, use in enumerate(uses):
            name, text = "" if index else f"`{row['name']}`", use["text"].replace("|", "\\|")
            lines.append(f"| {name} | `{use['plugin']}` | {use['verb']} | {text} |")
    return "\n".join(lines) + "\n"


def test_the_page_is_up_to_date(request):
    if request.config.option.accept:
        PAGE.write_text(page(), "utf-8", newline="\n")
    assert PAGE.read_text("utf-8") == page(), "run pytest tests/authors/test_tags.py --accept"


def not_in_source(plugin):
    used = used_in_source(plugin)
    return {" ".join(d[:3]) for d in declared(plugin) if not any(covers(d, usage) for usage in used)}


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_plugin_declares_nothing_that_it_does_not_use(name):
    assert not_in_source(SHIPPED[name]) == HIDDEN_FROM_THE_SCAN.get(name, set())
    assert false_core_events(SHIPPED[name]) == []


@pytest.mark.parametrize("package", EXAMPLES, ids=lambda path: path.name)
def test_an_example_declares_just_what_it_uses(package, monkeypatch):
    monkeypatch.syspath_prepend(package.parent)
    example = Plugin.of(importlib.import_module(package.name), package.name)
    assert (undeclared_in_source(example), not_in_source(example)) == ([], set())


def test_whatever_is_read_has_a_giver():
    uses = set().union(*map(declared, (None, *SHIPPED.values())))
    read, given = ({(u.carrier, u.name) for u in uses if u.verb == verb} for verb in ("reads", "gives"))
    assert read - given == {("figure", tag) for tag in WRITTEN_BY_USERS} | LEFT_TO_ADD_ONS


PRELUDE = """
import attrs
X = "x"
BOTH = ("x", "y")
class Rang(Event):
    type = "rang"
def label(thing: Hit, *tags): thing.tags += tags
def chosen(): return X
def rule(game, offer, attack, roll, hit, figure, event, other):
"""


@pytest.mark.parametrize(
    ("statement", "found"),
    [
        ("offer.tags += ('x',)", "gives offer x"),
        ("roll.attack.tags = (*attack.tags, X)", "gives attack x"),
        ("figure.tags.append(chosen())", "gives figure x"),
        ("Offer('name', 'label', figure=figure, tags=BOTH)", "gives offer x, gives offer y"),
        ("tags = ('x',) if game else (); Hit(figure, 'shot', tags=tags)", "gives hit x"),
        ("Modifier('label', 1, 'rule', ('x',))", "gives modifier x"),
        ("roll.add('label', 1, 'rule', 'x', 'y')", "gives modifier x, gives modifier y"),
        ("Pace(2, tags=(X,))", "gives roll x"),
        ("game.prepare('name', figure, tags=(X,))", "gives roll x"),
        ("attrs.evolve(attack, tags=(X,))", "gives attack x"),
        ("label(other, 'x')", "gives hit x"),
        ("X in roll.cancelled", "gives modifier x"),
        ("X not in hit.tags", "reads hit x"),
        ("'x' in other.tags", "reads None x"),
        ("any(tag in attack.tags for tag in BOTH)", "reads attack x, reads attack y"),
        ("any(tag in BOTH for tag in offer.tags)", "reads offer x, reads offer y"),
        ("{'x'} & set(roll.tags)", "reads roll x"),
        ("{'x'}.isdisjoint(roll.tags)", "reads roll x"),
        ("roll.cancel(X)", "reads modifier x"),
        ("game.emit(Rang())", "gives event rang"),
        ("on(Blast, CardTurned, Acted)", "reads event blast, reads event card-turned"),
        ("isinstance(event, Rang | Moved)", "reads event rang"),
        ("event.type in ('rang', 'moved')", "reads event rang"),
        ("X in figure.traits or game.emit(RoundEnded(1)) or roll.add('label', 1, 'rule')", ""),
    ],
)
def test_the_scan_finds_a_use(plugin, statement, found):
    undeclared = undeclared_in_source(plugin("odd", f"{PRELUDE}    {statement}"))
    assert ", ".join(f"{each.verb} {each.carrier} {each.name}" for each in undeclared) == found


@pytest.mark.parametrize(
    ("declaration", "enough"),
    [
        ({"hit": {"x_ray": {"reads": "So."}}}, True),
        ({"hit": {"x-ray": {"gives": "So."}}}, False),
        ({"roll": {"x-ray": {"reads": "So."}}}, False),
    ],
)
def test_a_declaration_must_have_the_right_carrier_and_verb(plugin, declaration, enough):
    source = f"MANIFEST = Manifest(name='odd', data={{'tags': {declaration}}})\n"
    odd = plugin("odd", source + "def rule(hit): return 'x-ray' in hit.tags")
    assert (undeclared_in_source(odd) == []) is enough


@pytest.mark.parametrize(
    ("carrier", "hook"),
    [
        ("offer", "def adjust_offer(offer): offer.tags += (WORDS[0],)"),
        ("attack", "def adjust_attack(attack): attack.tags += (WORDS[0],)"),
        ("roll", "def adjust_roll(roll): roll.tags += (WORDS[0],)"),
        ("modifier", "def adjust_roll(roll): roll.add('odd', 1, None, WORDS[0])"),
        ("hit", "def adjust_hit(hit): hit.tags += (WORDS[0],)"),
        ("figure", "def adjust_attack(attack): attack.target.tags.append(WORDS[0])"),
        ("event", "def adjust_attack(game): game.emit(type('Odd', (Event,), {'type': WORDS[0]})())"),
    ],
)
def test_a_game_shows_what_the_scan_misses_and_names_the_plugin(plugin, carrier, hook):
    odd = plugin("odd", f"WORDS = ['smoky']\n@hookimpl\n{hook}")
    assert undeclared_in_source(odd) == []
    [found] = play_inspected(
        load("main-street", Rules(plugins=[odd])), 1, "tactician", restore=False
    ).undeclared
    assert (found.plugin, found.carrier, found.name, found.line) == ("odd", carrier, "smoky", 2)


def test_a_plugin_that_is_not_under_test_does_not_get_another_blamed(plugin):
    odd = plugin("odd", "@hookimpl\ndef adjust_attack(attack): attack.tags += ('smoky',)")
    setup = load("duel", Rules(plugins=[odd, plugin("even")]))
    for name, blamed in (("odd", ["odd"]), ("even", [])):
        found = play_inspected(setup, 1, "tactician", restore=False, under_test=[name]).undeclared
        assert [each.plugin for each in found] == blamed


def test_the_tags_that_a_user_writes_need_no_declaration():
    options = {"critters": {"kinds": {"puma": {"tags": ["spotted"]}}}}
    setup = load("pumas-at-night", Rules(options=options))
    game, undeclared = play_inspected(setup, 1, "tactician", restore=False)
    assert {"spotted", "woman"} <= {tag for figure in game.figures.values() for tag in figure.tags}
    assert undeclared == []


def test_list_tags_includes_a_plugin_file(sixgun, plugin):
    data = {"tags": {"hit": {"lethal": {"reads": "Mules faint."}}}, "events": {"rang": {"gives": "It rang."}}}
    file = plugin("odd", f"MANIFEST = Manifest(name='odd', data={data})").file
    rows = json.loads(sixgun("list", "tags", "--plugin-file", file, "--json").out)
    uses = {(row["carrier"], row["name"]): row["uses"] for row in rows}
    assert uses["event", "rang"] == [{"plugin": "odd", "verb": "gives", "text": "It rang."}]
    assert {("finisher", "gives"), ("odd", "reads")} <= {
        (u["plugin"], u["verb"]) for u in uses["hit", "lethal"]
    }

    text = " ".join(sixgun("list", "tags", "--plugin-file", file).out.split())
    hits, events = text.partition("Tags on hits")[2].split(" Events ")
    assert "odd reads Mules faint." in hits
    assert "rang odd gives It rang." in events
