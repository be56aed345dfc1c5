"""`test-plugin`, and `try_plugins` under it."""

import json
import shlex
import tempfile

import pytest

from sixgun.api import Rules
from sixgun.core import Catalog
from sixgun.testing import try_plugins

DUEL = """
    max_rounds = 1
    table = { width = 12, depth = 12 }
    sides = [
      { name = "Law", figures = [{ name = "Abe", weapons = "pistol", at = [3, 6], facing = "east" %s }] },
      { name = "Outlaws", figures = [{ name = "Bart", weapons = "pistol", at = [8, 6], facing = "west" }] },
    ]
"""
COUNTS = "@on(GameStarted)\ndef count(game, event): game.say('Hello.', rule='hello')\n"
BY_KEY = f"""
import attrs
@attrs.frozen
class Keys:
    bounty: int = 0
MANIFEST = Manifest(name="odd", figure_keys=Keys, wakes=Wakes(keys=("bounty",)))
{COUNTS}"""


@pytest.fixture(autouse=True)
def duel(write, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return write("duel.toml", DUEL % "")


@pytest.mark.parametrize(
    ("manifest", "bases"),
    [
        ("", 3 * 3 * 3 * 3),
        ("needs=('fate-deck',), conflicts=('liberty-hits',)", 1 * 3 * 2 * 3),
        ("slot='morale', needs=('common',)", 3 * 3 * 3 * 1),
    ],
)
def test_it_plays_every_base_game_that_fits(plugin, duel, manifest, bases):
    source = f"MANIFEST = Manifest(name='odd', {manifest})\n@hookimpl\ndef test_morale(): return True\n"
    others = [
        n for n, p in Catalog.installed().plugins.items() if not p.module.__name__.startswith("sixgun.")
    ]
    rules = Rules(plugins=[plugin("odd", source + COUNTS)], drop=others)
    trial = try_plugins("odd", rules, scenarios=[duel], games=1)
    assert trial.passed, trial.report()
    assert (trial.base_games, trial.games, trial.rules["hello"]) == (bases, bases, bases)


def test_a_failure_under_one_provider_is_found_and_its_command_repeats_it(sixgun, plugin):
    source = """
        MANIFEST = Manifest(name="odd", traits=("odd",), wakes=Wakes(traits=("odd",)))

        @on(RoundStarted)
        def stumble(game, event):
            if game.figures["Abe"].has("odd") and "liberty-hits" in game.rules.mix.chosen:
                raise ValueError(game.dice("luck", 3, 100))
    """
    flags = shlex.split("--scenario duel.toml --with fate-deck --with aim-checks --games 1 --json")
    result = sixgun("test-plugin", "--plugin-file", plugin("odd", source).file, *flags)
    failures = json.loads(result.out)["failures"]
    assert (result.status, len(failures)) == (1, 3)  # one for each choice of morale
    for failure in failures:
        again = sixgun(*shlex.split(failure["command"])[1:])
        assert again.status == 1
        assert f"{failure['cause']} (--seed {failure['seed']} repeats it)" in again.err


@pytest.mark.parametrize(
    ("deed", "cause"),
    [("event.figure.at = (99, 99)", "off the table"), ("game.say('{nobody} nods.')", "KeyError: 'nobody'")],
)
def test_a_failed_check_or_a_bad_sentence_is_reported_with_its_seed(sixgun, plugin, deed, cause):
    file = plugin("odd", f"@on(TurnStarted)\ndef spoil(game, event): {deed}").file
    result = sixgun("test-plugin", "--plugin-file", file, "--variant", "no-name", "--seed", 7)
    assert result.status == 1
    assert cause in result.out
    assert "seed 8: sixgun play " in result.out
    assert "2 of 2 games failed." in result.out


def test_a_plugin_that_nothing_wakes_does_not_pass(sixgun, plugin):
    result = sixgun("test-plugin", "--plugin-file", plugin("odd", BY_KEY).file)
    assert result.status == 1
    assert "nothing woke odd, so it is untested. Give a --scenario with the figure key bounty." in result.out


def test_a_scenario_of_a_pack_wakes_it(plugin, write):
    write("club/scenarios/wanted.toml", DUEL % ", bounty = 50")
    pack = write("club/pack.toml", "name = 'club'").parent
    trial = try_plugins(rules=Rules("no-name", plugins=[plugin("odd", BY_KEY)], packs=[pack]))
    assert (trial.passed, trial.scenarios, trial.rules) == (True, ["wanted"], {"hello": 2})


@pytest.mark.parametrize("games", [1, 2])
def test_every_plugin_is_woken_however_few_the_games(plugin, write, duel, games):
    odd, even = plugin("odd", BY_KEY), plugin("even", BY_KEY.replace("odd", "even").replace("bounty", "debt"))
    keys = {"a": "bounty", "b": "bounty", "c": "bounty", "d": "debt"}
    for name, key in keys.items():
        write(f"club/scenarios/{name}.toml", DUEL % f", {key} = 5")
    pack = write("club/pack.toml", "name = 'club'").parent
    trial = try_plugins(rules=Rules("no-name", plugins=[odd, even], packs=[pack]), games=games)
    assert (trial.passed, trial.scenarios, trial.games) == (True, ["a", "d"], 2)


def test_a_rule_that_never_takes_effect_is_named(plugin, duel):
    rules = "{'hello': {'text': 'Hello.'}, 'goodbye': {'text': 'Goodbye.'}}"
    odd = plugin("odd", f"MANIFEST = Manifest(name='odd', data={{'rules': {rules}}})\n{COUNTS}")
    report = try_plugins(rules=Rules("liberty", plugins=[odd]), scenarios=[duel]).report()
    assert "hello took effect 2 times." in report
    assert "goodbye never took effect" in report
    assert "1 rule went untested" in report


def test_other_processes_give_the_same_result_and_prints_stay_out_of_the_json(sixgun, write):
    file = write("odd.py", f"from sixgun.core import *\nprint('loaded')\n{COUNTS}")
    flags = (
        "--plugin-file",
        file,
        "--scenario",
        "duel.toml",
        "--variant",
        "liberty",
        "--games",
        20,
        "--json",
    )
    one = json.loads(sixgun("test-plugin", *flags, "--jobs", 1).out)
    two = json.loads(sixgun("test-plugin", *flags, "--jobs", 2, "--no-effects").out)
    assert one | {"effects": [], "effect_notes": []} == two
    assert one["rules"] == {"hello": 20}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "name a plugin to test"),
        ("dinamite", "did you mean 'dynamite'?"),
        ("fate-deck liberty-cards", "both provide activation"),
        ("gambler --variant liberty", "gambler needs action-deck"),
        ("grit --games 0", "--games: expected 1 or more"),
        ("grit --scenario mane-street", "did you mean 'main-street'?"),
    ],
)
def test_bad_input_is_refused(sixgun, arguments, cause):
    result = sixgun("test-plugin", *arguments.split())
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


UNDECLARED = """
    @hookimpl
    def adjust_attack(attack):
        attack.tags += ("smoky",)

    @on(Blast)
    def duck(game, event): pass
"""


def test_undeclared_tags_are_reported_with_toml_that_declares_them_and_do_not_fail(sixgun, plugin, write):
    flags = shlex.split("--plugin-file odd.py --scenario duel.toml --variant no-name")
    file = plugin("odd", UNDECLARED).file
    text, result = sixgun("test-plugin", *flags), sixgun("test-plugin", *flags, "--json")
    report = json.loads(result.out)
    assert (text.status, result.status, report["passed"]) == (0, 0, True)
    assert f"odd gives the attack tag 'smoky', but does not declare that ({file}, line 5)." in text.out
    assert report["undeclared"] == [
        {
            "plugin": "odd",
            "verb": "gives",
            "carrier": "attack",
            "name": "smoky",
            "file": str(file),
            "line": 5,
        },
        {"plugin": "odd", "verb": "reads", "carrier": "event", "name": "blast", "file": str(file), "line": 7},
    ]
    assert report["toml_to_add"]["odd"] in text.out

    data = write("odd.toml", report["toml_to_add"]["odd"])
    manifest = f"import pathlib; MANIFEST = Manifest(name='odd', data=pathlib.Path({str(data)!r}))"
    plugin("odd", f"{UNDECLARED}\n    {manifest}")
    assert "declare" not in sixgun("test-plugin", *flags).out


def test_a_tag_that_only_a_game_shows_is_reported_once(plugin, duel):
    source = "@on(GameStarted)\ndef mark(game, event): game.figures['Abe'].tags.append(f'round-{0}')"
    trial = try_plugins(rules=Rules("no-name", plugins=[plugin("odd", source)]), scenarios=[duel])
    assert trial.passed
    assert [str(each) for each in trial.undeclared] == [
        "odd gives the figure tag 'round-0', but does not declare that."
    ]


@pytest.mark.parametrize(("base", "warned"), [("Event", True), ("Blast", False)])
def test_an_event_with_the_type_of_a_blast_must_be_one(plugin, duel, base, warned):
    odd = plugin("odd", f"class Boom({base}):\n    type = 'blast'")
    trial = try_plugins(rules=Rules("no-name", plugins=[odd]), scenarios=[duel], games=1)
    assert trial.passed
    assert ("Boom has the type 'blast' but is not a Blast. Subclass" in trial.report()) is warned
