"""Every command and flag, the keys of their JSON, the server's routes, and the words that files can use."""

import json
import re
import shlex
from pathlib import Path

import attrs
from starlette.testclient import TestClient

from sixgun.api import Rules, installed, load
from sixgun.core import Catalog, FigureClass, Scenario, TerrainKind, WeaponKind
from sixgun.testing._internal import ReferenceScene
from sixgun.web import make_app

SCENARIO = """
variant = "no-name"
table = { width = 12, depth = 12 }
house_rules = [{ name = "Steady", roll = "shoot", modifier = 1 }]
sides = [
  { name = "Law", figures = [{ name = "Abe", class = "legend", weapons = "pistol", at = [2, 6] }] },
  { name = "Gang", figures = [{ name = "Bob", weapons = "pistol", at = [8, 6] }] },
]
"""
RUNS = """
play yard.toml --seed 1 --record yard.jsonl
replay yard.jsonl
replay yard.jsonl --verify
resume yard.jsonl
simulate yard.toml --games 20 --seed 1 --jobs 1
compare yard.toml --vary Steady --games 10 --seed 1 --jobs 1
balance yard.toml --games 200 --seed 1 --jobs 1
balance yard.toml --games 240 --worth legend --within 25 --precision 25 --seed 1 --jobs 1
odds --attacker 'shootist pistol' --target gunman --range 5
odds --attacker 'citizen pistol' --target gunman --range 9 --budget 1
odds --attacker 'citizen pistol' --target gunman --variant exodus
mix --variant liberty --with grit --output club.toml
rules --variant club.toml
check yard.toml
show no-name-shooting
print yard.toml --output yard.html
new-pack pack
test-pack pack --accept
diff exodus exodus --scenario yard.toml
new-plugin flask
test-plugin grit --variant no-name --games 1 --scenario yard.toml
campaign new town.toml --roster posse.csv
campaign play town.toml yard.toml --seed 1
campaign undo town.toml
campaign enter town.toml town-1.jsonl
campaign show town.toml
list plugins
list variants
list scenarios
list packs
list bots
list events
list rolls
list actions
list facts
list effects
list tags
"""
BY_NAME = {"wins", "rules", "options", "hits", "cards", "classes", "weapons", "ends", "endings", "means"}
"""The keys under these are data: the names of sides, of rules and the like."""


def key_paths(document, path=""):
    if isinstance(document, list):
        for item in document:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(document, dict):
        for key, value in document.items():
            data = path.rpartition(".")[2] in BY_NAME or not re.fullmatch(r"[a-z][a-z0-9_]*", key)
            yield (below := f"{path}.{'*' if data else key}")
            if key == "keys":  # a figure's keys are the scenario's own
                continue
            if not path.endswith("options"):
                yield from key_paths(value, below)


def test_no_command_or_flag_goes(sixgun, keeps):
    today, waiting = {}, ["sixgun"]
    for command in waiting:
        words = sixgun(*command.split()[1:], "--help").out
        usage, (options, _, commands) = (
            words.split("\n\n")[0],
            words.split("Options:")[1].partition("Commands:"),
        )
        waiting += [f"{command} {name}" for name in re.findall(r"(?m)^  (\S+)", commands)]
        today[command] = "" if commands else " ".join(re.findall(r"\b[A-Z_]+\b", usage)[1:])
        for entry in re.split(r"(?m)^(?=  -)", options):
            for flag in re.findall(r"--[\w-]+", entry.strip().split("  ")[0]):
                today[f"{command} {flag}"] = "required" * ("required]" in entry)
    assert "sixgun campaign new --roster" in today
    keeps("commands.txt", today, lambda was, now: now in (was, ""))


def test_no_key_of_a_command_s_json_goes(sixgun, write, keeps):
    write("yard.toml", SCENARIO)
    write("posse.csv", "Name,Side,Weapons\nAl,Law,Pistol\nBo,Gang,Pistol\n")
    today = {}
    for words in map(shlex.split, RUNS.strip().splitlines()):
        result = sixgun(*words, "--json")
        assert result.status == 0, result.err
        command = words[: 2 if words[0] in ("list", "campaign") else 1]
        command += ["--verify"] * ("--verify" in words) + ["by range"] * (
            command == ["odds"] and "--range" not in words
        )
        today |= {f"{' '.join(command)}: {path}": "" for path in key_paths(json.loads(result.out))}
    keeps("json.txt", today)

    with_json = re.findall(r"(?m)^sixgun (.*) --json$", Path(__file__).with_name("commands.txt").read_text())
    assert [command for command in with_json if f"\n{command} " not in RUNS] == []


def test_no_route_goes(tmp_path, keeps):
    app = make_app(tmp_path)
    routes = [(method, route.path) for route in app.routes for method in getattr(route, "methods", ())]
    today = {f"{method} {path}": "" for method, path in routes if method != "HEAD"}
    setup = load("main-street")
    games = {"games": setup, "fights": setup.without_map()}
    client = TestClient(app, base_url="http://localhost")
    for kind, each in games.items():
        state = client.get(f"/api/{kind}/{app.state.club.new_game(each, setup.sides, {}, 1)}").json()
        today |= {f"GET /api/{kind}/{{game}}: .{key}": "" for key in state}
        today |= {f"GET /api/{kind}/{{game}}: .state.{key}": "" for key in state.get("state", ())}
    today |= {f"GET {page}": "" for page in ("/", "/screen.html") if client.get(page).is_success}
    keeps("routes.txt", today)


def keys_of(kind, path):
    """The keys that a file may give for an attrs class, and for those within it."""
    for field in attrs.fields(attrs.resolve_types(kind)) if kind else ():
        if not field.metadata.get("rest") and field.name != "lineage":
            yield (below := f"{path}.{field.name.rstrip('_')}")
            for inner in (field.type, *getattr(field.type, "__args__", ())):
                yield from keys_of(inner, below) if isinstance(inner, type) and attrs.has(inner) else ()


def test_no_word_that_a_file_can_use_goes(keeps):
    plugins = {
        n: p for n, p in Catalog.installed().plugins.items() if p.module.__name__.startswith("sixgun.")
    }
    words = [*keys_of(Scenario, "scenario"), *keys_of(TerrainKind, "terrain_kinds.*")]
    words += [*keys_of(FigureClass, "classes.*"), *keys_of(WeaponKind, "weapons.*")]
    words += keys_of(ReferenceScene, "scenes.*")
    for shelf in ("variants", "scenarios", "bots", "events", "rolls", "actions", "facts", "effects"):
        words += [f"{shelf} {row['name']}" for row in installed(shelf)]
    plain = Rules().ruleset()
    for name, plugin in plugins.items():
        manifest = plugin.manifest
        words += [f"plugins {name}", *keys_of(manifest.options, f"options.{name}")]
        words += [*keys_of(manifest.figure_keys, "figure"), *(f"traits {each}" for each in manifest.traits)]
        words += [*keys_of(manifest.class_row, "classes.*"), *keys_of(manifest.weapon_row, "weapons.*")]
        words += [f"scenario.{key}" for key in (*manifest.sections, *manifest.top_options)]
        for section in ("classes", "weapons", "terrain_kinds", "conditions"):
            words += [f"{section} {n}" for n in (*getattr(plugin.data, section), *getattr(plain, section))]
    keeps("words.txt", dict.fromkeys(words, ""))
