"""`sixgun schema`, judged by an independent validator and by the loader."""

import copy
import json
import re
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft4Validator

from sixgun.api import Rules
from sixgun.api._internal import check_sheet, file_schema
from sixgun.core import InputError, Manifest, Plugin, PluginFault
from sixgun.plugins.house_rules import Words
from sixgun.plugins.house_rules.parsing.parse_rules import read_rule

ROOT = Path(__file__).parents[2]

SCENARIO = """
name = "Yard"
table = { width = 24, depth = 18 }
terrain = [{ kind = "wall", rect = [1, 1, 2, 1] }]
options.fate-deck.cards_per_figure = 2
weapons.carbine = { like = "rifle", reach = 20 }
zones = [{ name = "Well", circle = [9, 9, 2], opens = { round = 2 } }]
objectives = [{ hold = "Well", points = 1 }]
orders = [{ who = "Law", go_to = "Well" }]

[[house_rules]]
name = "Shaken"
on = "harm"
when = { target = { class = "citizen" }, range = { up_to = 6 } }
then = { who = "target", hit = { power = 1 } }

[[sides]]
name = "Law"
hidden = false
figures = [{ name = "Abe", weapons = "pistol", grit = 5 }]

[[sides]]
name = "Outlaws"
figures = [{ name = "Bart" }]
"""

MULES = '''
from typing import Literal
from attrs import field, frozen, validators
from sixgun.core import Effect, Figure, Game, Manifest, between

print("Hee-haw")

@frozen
class Options:
    pace: float = field(validator=[validators.gt(0), validators.lt(9)])
    temper: str = field(default="mild", validator=validators.in_(("mild", "foul")))

@frozen
class Keys:
    packs: int = field(default=1, validator=between(0, 4))
    """How many packs it carries."""
    hidden: Literal["in the mine"] | None = None

@frozen
class Mule:
    led_by: str

def laden(game: Game, figure: Figure) -> bool:
    """Of a figure: it has a pack."""

def kick(game: Game, figure: Figure, value: int) -> None:
    """Kick the figure."""

@Effect(read=lambda value, words: value)
def bray(game: Game, value: object) -> None:
    """Make a noise."""

MANIFEST = Manifest(
    name="mules", options=Options, figure_keys=Keys, traits=("stubborn",), facts=(laden,),
    effects=(kick, bray), sections=("mules", "trails"), written={"mules": Mule, "mules.led_by": "figure"},
    data={"options": {"pace": 4}, "labels": {"pace": {"label": "Walk", "unit": "inches", "help": "A move."}}},
)
'''


@pytest.fixture(scope="module")
def schemas():
    rules = Rules()
    return {what: json.loads(json.dumps(file_schema(what, rules))) for what in ("scenario", "variant")}


def errors(schema, data):
    return [f"{each.json_path}: {each.message[:200]}" for each in Draft4Validator(schema).iter_errors(data)]


def keys_in(schema, path=""):
    """The path and the schema of every key of every table."""
    if isinstance(schema, list):
        for each in schema:
            yield from keys_in(each, path)
    elif isinstance(schema, dict):
        yield from ((f"{path}.{name}", each) for name, each in schema.get("properties", {}).items())
        for name, each in (*schema.get("properties", {}).items(), *schema.get("definitions", {}).items()):
            yield from keys_in(each, f"{path}.{name}")
        for keyword in ("items", "anyOf", "allOf", "additionalProperties"):
            yield from keys_in(schema.get(keyword), path)


def follow(schema, pointer):
    for part in pointer.split("/")[1:]:
        schema = schema[part.replace("~1", "/")]
    return schema


def test_the_schema_is_draft_4_and_its_references_lead_somewhere(schemas):
    Draft4Validator.check_schema(schemas["scenario"])
    for schema in schemas.values():
        assert all(follow(schema, to) for to in set(re.findall(r'"\$ref": "(.*?)"', json.dumps(schema))))


def test_every_key_has_a_label_and_help(schemas):
    for schema in schemas.values():
        keys = [(at, follow(schema, key["$ref"]) if "$ref" in key else key) for at, key in keys_in(schema)]
        assert len(keys) > 500
        assert [at for at, key in keys if not (key.get("title") and key.get("description"))] == []


def test_every_shipped_file_passes(schemas):
    paths = [
        path
        for top in ("variants/sixgun", "app/sixgun/cli", "examples/*/src", "tests/promises/format-1")
        for folder in ("variants", "scenarios")
        for path in ROOT.glob(f"{top}/*/**/{folder}/*.toml")
    ]
    assert len(paths) > 45
    for path in paths:
        data, schema = tomllib.loads(path.read_text("utf-8")), schemas[path.parent.name[:-1]]
        if "examples" in path.relative_to(ROOT).parts:
            schema = file_schema(path.parent.name[:-1], Rules(plugins=example_plugin(path.parents[2])))
        assert errors(schema, data) == [], path


def example_plugin(package):
    """An example's plugin, unless it is installed already."""
    name = package.name.removeprefix("sixgun_")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(package.parent)
        return [] if name in Rules().catalog.plugins else [Plugin.of(__import__(package.name), name)]


def test_the_manual_s_variants_and_scenarios_pass(schemas):
    pages = (page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    files = [tomllib.loads(body) for page in pages for body in re.findall(r"(?s)```toml.*?\n(.*?)```", page)]
    files = [data for data in files if {"sides", "extends", "house_rules"} & set(data)]
    assert len(files) > 10
    for data in files:
        assert errors(schemas["scenario" if "sides" in data else "variant"], data) == []


def test_a_file_that_names_its_schema_is_read_as_before(schemas, sixgun, write):
    assert errors(schemas["scenario"], tomllib.loads(SCENARIO)) == []
    write("yard.toml", f"#:schema ./scenario.schema.json{SCENARIO}")
    write("club.toml", '#:schema ./variant.schema.json\nextends = "no-name"')
    assert sixgun("check", "yard.toml", "club.toml").status == 0


@pytest.mark.parametrize(
    "word",
    [
        *("table", "depth", "rect", "fate-deck", "cards_per_figure", "reach", "hidden", "grit", "opens"),
        *("round", "hold", "go_to", "on", "range", "class", "up_to", 'who = "target"', "hit", "power"),
        *('"harm',),
    ],
)
def test_a_misspelt_word_fails(schemas, word):
    text, changed = re.subn(rf"(?<!\w){word}(?!\w)", f"{word[:1]}x{word[1:]}", SCENARIO)
    assert changed == 1
    assert errors(schemas["scenario"], tomllib.loads(text))


def test_each_kind_of_file_has_only_its_own_keys(schemas):
    assert errors(schemas["variant"], {"max_rounds": 4})
    assert errors(schemas["scenario"], tomllib.loads(SCENARIO) | {"extends": "no-name"})
    assert errors(schemas["scenario"], {"name": "No sides"})


def test_there_is_one_spelling_but_a_word_may_stand_for_a_list(schemas):
    assert errors(schemas["variant"], {"with": "mettle", "without": ["My rule"], "extends": "a.toml"}) == []
    for data in ({"With": ["mettle"]}, {"with": ["Mettle"]}, {"house-rules": []}, {"scale": "2"}):
        assert errors(schemas["variant"], data), data


def test_the_facts_listed_for_a_moment_are_those_that_the_parser_takes(schemas):
    moments = schemas["variant"]["definitions"]["house-rules.house_rules"]["x-moments"]
    rules = Rules().ruleset()
    asked = {"wounds": 1, "range": 3, "hits": 1, "severity": "light", "target": {"wounds": 1}, "round": 2}
    rest = {"on": {"then": {"say": "Hi"}}, "roll": {"modifier": 1}}

    def parses(rule):
        words = Words(rules)
        try:
            read_rule("Rule", rule, words)
        except InputError:
            return False
        return not words._mistakes

    for fit in (fit for fit in moments if "dies" not in fit.get("effects", ())):
        ((key, (value, *_)),) = fit["for"].items()
        taken = {f for f in asked if parses({key: value, "when": {f: asked[f]}, **rest.get(key, {})})}
        assert taken == set(asked) & set(fit["facts"]), (key, value)


def test_the_words_of_a_campaign_fit_only_between_fights(schemas):
    moments = schemas["variant"]["definitions"]["house-rules.house_rules"]["x-moments"]
    on = {event: fit for fit in moments for event in fit["for"].get("on", ())}
    assert [event for event in on if "killed" in on[event]["facts"]] == ["fallen"]
    assert {event for event in on if "dies" in on[event]["effects"]} == {"fallen", "survived", "after-fight"}
    assert "hit" in on["harm"]["effects"]
    assert "hit" not in on["fallen"]["effects"]
    assert on["round-started"]["roles"] == []


def test_a_stranger_s_plugin_and_pack_are_described(sixgun, write):
    write("club/pack.toml", 'name = "club"')
    write("club/variants/friday.toml", 'extends = "no-name"')
    result = sixgun("schema", "scenario", "--plugin-file", write("mules.py", MULES), "--pack", "club")
    schema = json.loads(result.out)
    defined, options = schema["definitions"], schema["properties"]["options"]["properties"]["mules"]
    assert "friday" in defined["names.variant"]["x-choices"]
    assert options["properties"]["pace"] == {
        "title": "Walk",
        "description": "A move.",
        "x-unit": "inches",
        "type": "number",
        "default": 4,
        "minimum": 0,
        "exclusiveMinimum": True,
        "maximum": 9,
        "exclusiveMaximum": True,
    }
    assert defined["figure"]["properties"]["packs"] == {
        "title": "Packs",
        "description": "How many packs it carries.",
        "x-plugin": "mules",
        "type": "integer",
        "minimum": 0,
        "maximum": 4,
        "default": 1,
    }
    assert defined["house-rules.then"]["properties"]["kick"]["description"] == "Kick the figure."
    on = {e: fit for fit in defined["house-rules.house_rules"]["x-moments"] for e in fit["for"].get("on", ())}
    assert ["laden" in on[event]["facts"] for event in ("moved", "round-started")] == [True, False]

    data = tomllib.loads(SCENARIO) | {"with": "mules", "options": {"mules": {"temper": "foul"}}}
    data |= {"mules": {"Jenny": {"led_by": "Abe"}}, "trails": [{"anything": 1}]}
    data["sides"][0] |= {
        "packs": 2,
        "figures": [{"name": "Abe", "traits": "stubborn", "hidden": "in the mine"}],
    }
    data["house_rules"][0] |= {"when": {"target": {"laden": True}}, "then": {"kick": 2, "bray": [1, "a"]}}
    assert errors(schema, data) == []
    for spoil in (
        lambda d: d["mules"]["Jenny"].pop("led_by"),
        lambda d: d["options"]["mules"].update(temper="sweet"),
        lambda d: d["sides"][0].update(packs=5),
        lambda d: d["house_rules"][0]["then"].update(kick="hard"),
        lambda d: d["house_rules"][0]["when"]["target"].update(laden=3),
    ):
        spoil(spoilt := copy.deepcopy(data))
        assert errors(schema, spoilt)


def declaring(**fields):
    return Plugin(Manifest(name="mules", **fields), pytest)


def test_a_plugin_that_takes_one_of_sixgun_s_words_leaves_it_its_long_name():
    def near(game, figure) -> bool:
        """Of a figure: it is close."""

    schema = file_schema("variant", Rules(plugins=[declaring(sections=("decks",), facts=(near,))]))
    when = {"near": True, "target": {"standard/near": {"within": 3}}}
    data = {"decks": [{"planks": 4}], "standard/decks": [{"deal": 1}], "house_rules": [{"when": when}]}
    assert errors(schema, data) == []


def test_a_plugin_s_mistakes_are_reported_by_its_name():
    with pytest.raises(PluginFault, match=r"mules.*ZeroDivisionError"):
        file_schema("variant", Rules(plugins=[declaring(written={"mules": lambda rules: 1 / 0})]))
    with pytest.raises(PluginFault, match=r"mules.*cannot be read"):
        file_schema("variant", Rules(plugins=[declaring(data={"labls": {}})]))
    astray = declaring(sections=("mules",), written={"mules.lead": "figure"})
    with pytest.raises(InputError, match=r"written: 'mules\.lead' names none"):
        check_sheet(astray, Rules(plugins=[astray]))


def test_the_command_writes_a_file_and_refuses_bad_input(sixgun, tmp_path):
    assert sixgun("schema", "variant", "--output", "v.json").status == 0
    assert json.loads((tmp_path / "v.json").read_text("utf-8"))["title"] == "Sixgun variant"
    assert "--force" in sixgun("schema", "variant", "--output", "v.json").err
    wrong = sixgun("schema", "senario")
    assert (wrong.status, "did you mean 'scenario'" in wrong.err) == (2, True)
