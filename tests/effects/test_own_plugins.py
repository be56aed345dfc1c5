"""The effects of a stranger's add-on or provider: what is measured, and what is called odd."""

import json

import pytest

from sixgun.api import Rules
from sixgun.api._internal import RulesWithCatalog
from sixgun.core import Catalog, InputError
from sixgun.testing import try_plugins
from sixgun.testing._internal import Measurer
from sixgun.testing._regression.numbers import Numbers

HITS = {"measure": "Bart hit"}
STEPS = """
@hookimpl
def adjust_roll(roll):
    if roll.name == "shoot":
        roll.add("odd", %s, "OD-1")
"""
D10 = '"check" in roll.tags'
PLAIN_D10 = """
MANIFEST = Manifest(name="plain", slot="attack", needs=("common",))
@hookimpl
def offers(turn):
    for target, situation in turn.targets:
        attack = Attack(turn.figure, target, turn.figure.weapons[0], Kind.SHOOT, situation)
        yield Offer("shoot", "Shoot", figure=turn.figure, kind=Kind.SHOOT, attack=attack)
@hookimpl
def resolve_attack(game, attack):
    roll = game.prepare("shoot", attack.attacker, attack=attack)
    return [Hit(attack.target, "shot", attack.attacker)] * (game.throw(roll, 1, 10)[0] + 5 * roll.steps >= 6)
"""
YARD = """
    max_rounds = 1
    table = { width = 12, depth = 12 }
    sides = [
      { name = "Law", figures = [{ name = "Abe", weapons = "pistol", at = [3, 6] }] },
      { name = "Outlaws", figures = [{ name = "Bart", weapons = "pistol", at = [8, 6] }] },
    ]
"""


@pytest.fixture
def yard(write):
    return write("yard.toml", YARD)


@pytest.fixture
def odd(plugin):
    """Makes an add-on with one rule, from its hooks, its one scene if any, and more of its manifest."""

    def make(source, scene=None, manifest=""):
        data = {"rules": {"OD-1": {"text": "Odd."}}, "scenes": {} if scene is None else {"it works": scene}}
        return plugin("odd", f"MANIFEST = Manifest(name='odd', data={data}, {manifest})\n{source}")

    return make


def row_of(add_on, *under):
    [row] = Measurer(Rules(plugins=[add_on])).rows(add_on, under or None)
    return row


def test_a_step_is_a_die_at_home_and_a_point_on_a_d10(odd):
    """A pistol has 3 dice at 5" (NN-20), and a Gunman's Aim of 4 passes on a 6 (UN-1)."""
    row = row_of(odd(STEPS % 1, HITS), "aim-checks", "one-wound")
    home, d10 = row.cells.values()
    assert (home.without, home.with_) == pytest.approx((1 - (5 / 6) ** 3, 1 - (5 / 6) ** 4))
    assert (d10.without, d10.with_, d10.trials) == pytest.approx((0.5, 0.6, 0))
    assert (row.same, list(row.problems())) == (["one-wound"], [])


@pytest.mark.parametrize(
    ("on_a_d10", "verdict"),
    [(0, "does nothing"), (-1, "out of line"), (2, ""), (4, "out of line")],
)
def test_an_effect_is_judged_beside_that_at_home(odd, on_a_d10, verdict):
    """One die is 42 -> 52, a strength of 0.19. On a d10, +2 is 50 -> 70 or 0.29, and +4 is 0.44."""
    row = row_of(odd(STEPS % f"{on_a_d10} if {D10} else 1", HITS), "aim-checks")
    assert [cell.odd for cell in row.cells.values()] == ["", verdict]
    assert len(list(row.problems())) == bool(verdict)


@pytest.mark.parametrize(
    ("hook", "verdict"),
    [
        ("def adjust_harm(harm): harm.severity = Severity.DEAD", "certain"),
        ("def adjust_hit(hit): hit.stopped = 'OD-1'", "hopeless"),
        ("def adjust_hit(hit): hit.called = 'It'", "does nothing"),
    ],
)
def test_the_home_game_is_judged_too(odd, hook, verdict):
    row = row_of(odd(f"@hookimpl\n{hook}", {"do": "bullet"}), "yeller")
    assert list(row.problems()) == [f"odd at home, the chance that it works: {verdict}"]


def test_a_ruling_excuses_only_its_own_cell_and_must_be_needed(odd):
    """Power does nothing where every hit kills (UN-22), but it does add damage (LI-30)."""
    power = "@hookimpl\ndef adjust_hit(hit, stage): hit.power += stage is Stage.MODIFY"
    scene = {"do": "bullet", "measure": "Bart down"}
    assert list(row_of(odd(power, scene | {"rulings": {"one-wound": "UN-22"}})).problems()) == []
    assert list(row_of(odd(power, scene | {"rulings": {"liberty-hits": "OD-1"}})).problems()) == [
        "odd under one-wound, the chance that it works: does nothing",
        "odd, the chance that it works: the ruling for liberty-hits is not needed",
    ]


def test_a_ruling_for_the_home_game_covers_no_other_oddity(odd):
    scene = HITS | {"rulings": {"home": "OD-1"}}
    row = row_of(odd(STEPS % f"2 * ({D10})", scene), "aim-checks")
    assert list(row.problems()) == ["odd under aim-checks, the chance that it works: out of line"]


def test_a_provider_that_the_add_on_cannot_play_with_has_no_cell(odd):
    row = row_of(odd(STEPS % 1, HITS, "conflicts=('aim-checks',)"), "aim-checks")
    assert (list(row.cells), row.same) == (["home"], [])


def test_rounds_are_played_by_each_activation_provider(odd):
    """Bart's card is before Abe's in one round of three in which Abe's is before the Joker (NN-5)."""
    source = """
@on(TurnStarted)
def notice(game, event):
    if event.figure.name == "Abe" and game.figures["Bart"].acted:
        game.say("Late.", rule="OD-1")
"""
    cells = row_of(odd(source, {"rounds": 1, "measure": "OD-1"}), "action-deck").cells
    assert [cell.with_ for cell in cells.values()] == pytest.approx([1 / 3, 1 / 2], abs=0.08)
    assert [(cell.without, cell.trials) for cell in cells.values()] == [(None, 200)] * 2


@pytest.mark.parametrize(
    ("scene", "message"),
    [
        ({"rnage": 3}, "unknown key 'rnage'; did you mean 'range'"),
        ({"range": -1}, "range must be from 0"),
        ({"attacker": "pistle"}, "did you mean 'pistol'"),
        ({"attacker": "pistol grit"}, "grit is not in play"),
        (
            {"scenario": {"sides": [{"name": "Law", "figures": [{"name": "Al", "at": [1, 1]}]}]}},
            "needs figures named Abe and Bart",
        ),
        ({"others": [{"name": "Cy"}]}, "needs a `side`"),
        ({"home": "no-nmae"}, "did you mean 'no-name'"),
        ({"do": "shout"}, "do: 'shout' is never offered"),
        ({"choices": "dodge"}, "choices: 'dodge' is never offered"),
        ({"measure": "Bart wonded"}, "measure: unknown word 'wonded'; did you mean 'wounded'"),
        ({"measure": "NN-20"}, "measure: expected a figure and a word"),
        ({"without": {"home": "exodus"}}, "without: unknown key 'home'"),
        ({"without": {"measure": "Cy down"}}, "expected a figure and a word"),
        ({"without": {"scenario": {"sides": 3, "options": 3}}}, "expected a table"),
        ({"scenario": {"variant": "exodus"}}, "scenario: `home` chooses the providers"),
        ({"scenario": {"with": "yeller"}}, "scenario: `home` chooses the providers"),
        ({"rulings": {"aim-checks": "NN-20"}}, "rulings.aim-checks: unknown rule"),
    ],
)
def test_a_mistake_in_a_scene_is_named(odd, scene, message):
    with pytest.raises(InputError, match=r'^the data of odd: scenes\."it works"') as error:
        row_of(odd(STEPS % 1, HITS | scene), "yeller")
    assert message in str(error.value)


def test_a_provider_may_have_no_scenes(odd):
    provider = odd("@hookimpl\ndef test_morale(): return True", HITS, "slot='morale', needs=('common',)")
    with pytest.raises(InputError, match="a provider has no scenes"):
        try_plugins(rules=Rules(plugins=[provider]))


def test_test_plugin_prints_the_rows_and_warns_but_passes(sixgun, odd, yard):
    file = odd(STEPS % f"int(not {D10})", HITS).file
    flags = ("--plugin-file", file, "--variant", "exodus", "--scenario", yard, "--games", 1)
    result = sixgun("test-plugin", *flags)
    said = " ".join(result.out.split())
    assert "odd: it works home 42 -> 52 exodus 50 -> 50 DOES NOTHING" in said
    assert "Warning: odd under exodus, the chance that it works: does nothing" in said
    assert result.status == 0

    [row] = json.loads(sixgun("test-plugin", *flags, "--json").out)["effects"]
    assert (row["add_on"], row["scene"], row["guessed"]) == ("odd", "it works", False)
    cell = {"under": "exodus", "without": 0.5, "with": 0.5, "trials": 0, "odd": "does nothing", "ruling": ""}
    assert row["cells"][1] == cell
    assert "it works" not in sixgun("test-plugin", *flags, "--no-effects").out


def test_a_scene_is_none_of_the_numbers_that_a_pack_keeps(odd):
    kept = [Numbers.of(Rules(plugins=[odd("", scene)]).ruleset()) for scene in (None, {"range": 9})]
    assert kept[0] == kept[1]


def trial_of(plugin, yard, variant="no-name"):
    return try_plugins(rules=Rules(variant, plugins=[plugin]), scenarios=[yard], games=1, effects=True)


def test_an_add_on_with_no_scenes_is_measured_with_what_wakes_it(odd, yard):
    add_on = odd(
        STEPS % 'int(roll.figure.has("keen"))', None, "traits=('keen',), wakes=Wakes(traits=('keen',))"
    )
    trial = trial_of(add_on, yard, "exodus")
    first = trial.summary()["effects"][0]
    assert (first["scene"], first["guessed"]) == ("a shot hits, when Abe has keen", True)
    assert first["cells"][1]["with"] == pytest.approx(0.6)
    assert "The scenes of odd are guesses" in trial.report()
    assert trial.warnings == []


def test_an_add_on_with_no_scenes_is_measured_by_its_actions(plugin):
    """A hit that nothing stops kills (UN-22)."""
    source = """
        MANIFEST = Manifest(name="odd", data={"actions": {"hex": "Curse an enemy."}})
        def hex_(game, offer): game.inflict([Hit(enemy) for enemy in game.enemies(offer.figure)])
        @hookimpl
        def offers(turn): return [Offer("hex", "Hex", figure=turn.figure, perform=hex_)]
    """
    add_on = plugin("odd", source)
    [row] = Measurer(Rules(plugins=[add_on])).guessed_rows(add_on, ["one-wound"])
    assert (row.scene, row.cells["one-wound"].with_) == ("hex wounds Bart", 1)


def test_an_add_on_that_no_plain_scene_shows_is_told_to_declare_one(plugin, yard):
    trial = trial_of(plugin("odd"), yard)
    assert trial.summary()["effects"] == []
    assert "No plain scene shows what odd does. Give it [scenes]" in trial.report()


def test_a_provider_is_measured_in_the_scenes_of_the_other_add_ons(plugin, yard):
    """A step is 5 points on this d10, so the -1 of DA-1 leaves nothing of a chance of a half."""
    provider, installed = plugin("plain", PLAIN_D10), Catalog.installed().plugins
    few = {n: p for n, p in installed.items() if n in ("darkness", "leaders") or not p.data.scenes}
    others = ["liberty-cards", "action-deck", "liberty-hits", "one-wound", "yeller"]
    rules = RulesWithCatalog(offered=Catalog(few | {"plain": provider}), drop=others)
    trial = try_plugins("plain", rules, scenarios=[yard], games=1, effects=True)
    darkness, leaders = trial.summary()["effects"]
    assert [(cell["under"], cell["odd"]) for cell in darkness["cells"]] == [
        ("home", ""),
        ("plain", "hopeless"),
    ]
    assert (darkness["cells"][1]["without"], darkness["cells"][1]["with"]) == (0.5, 0)
    assert (leaders["same"], trial.warnings) == (["plain"], darkness["problems"])
