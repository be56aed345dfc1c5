"""Plugins that break the contract are refused, or fail `test-plugin`, by name."""

import tempfile

import pytest

from sixgun.api import Rules
from sixgun.core import PluginFault
from sixgun.testing import try_plugins

DUEL = """
    max_rounds = 3
    table = { width = 12, depth = 12 }
    sides = [
      { name = "Law", figures = [{ name = "Abe", weapons = "pistol", at = [3, 6], facing = "east" }] },
      { name = "Outlaws", figures = [{ name = "Bart", weapons = "pistol", at = [8, 6], facing = "west" }] },
    ]
"""


@pytest.fixture
def trial(plugin, write, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    duel = write("duel.toml", DUEL)
    return lambda source: try_plugins(
        rules=Rules("liberty", plugins=[plugin("odd", source)]), scenarios=[duel], games=1
    )


@pytest.mark.parametrize(
    ("hook", "deed", "cause"),
    [
        ("adjust_roll(game)", "game.d6('luck')", "rolls dice in adjust_roll"),
        ("adjust_situation(game)", "game.pick('luck', 'ab')", "draws a card in adjust_situation"),
        ("adjust_offer(game)", "game.say('Hm.')", "narrates or emits an event in adjust_offer"),
        (
            "offers(game)",
            "yield game.choose('Law', '?', [Option('a', 'A')] * 2)",
            "asks for a decision in offers",
        ),
        ("appraise(view)", "view.keys.__self__.d6('luck')", "rolls dice in appraise"),
    ],
)
def test_a_pure_hook_may_not_roll_ask_or_narrate(trial, hook, deed, cause):
    assert f"FAILED: odd {cause}, at line 3." in trial(f"@hookimpl\ndef {hook}: {deed}").report()


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        ("SKY['dust'] = True", "odd keeps state on its module, in SKY"),
        ("global last; last = event.round", "odd keeps state on its module, in last"),
        ("random.randint(1, 6)", "a rule used Python's random"),
        ("game.say('Dust.', rule='dust' if next(TICKS) == 0 else None)", "in TICKS"),
        ("game.say('Dust.', rule='dust' if hidden() == 0 else None)", "dust takes effect more or less often"),
    ],
)
def test_state_or_chance_outside_the_game_fails(trial, deed, cause):
    opening = (
        "import itertools, random\nSKY, TICKS, hidden = {}, itertools.count(), itertools.count().__next__"
    )
    found = trial(f"{opening}\n@on(RoundStarted)\ndef blow(game, event): {deed}")
    assert cause in found.failures[0].cause


def test_a_cache_is_not_state(trial):
    source = """
        import functools
        double = functools.cache(lambda number: 2 * number)
        @on(RoundStarted)
        def blow(game, event): double(game.d6("wind"))
    """
    assert trial(source).passed


def test_an_id_that_is_cited_but_not_declared_is_a_warning(trial):
    found = trial("""
        MANIFEST = Manifest(name="odd", data={"rules": {"dust": {"text": "Dust blows."}}})
        @on(RoundStarted)
        def blow(game, event):
            for rule in ("dust", "dsut", "CO-1"):
                game.say("Dust blows.", rule=rule)
    """)
    assert found.passed
    assert found.warnings == ["the rule ID 'dsut' is cited, but no plugin declares it; did you mean 'dust'?"]
    assert f"Warning: {found.warnings[0]}" in found.report()


@pytest.mark.parametrize(
    ("decorator", "ending"),
    [("@on", ""), ("@on()", ""), ("@on(Harm)", ", not Harm"), ("@on(Moved, 'harm')", ", not 'harm'")],
)
def test_on_needs_classes_of_event(plugin, decorator, ending):
    with pytest.raises(PluginFault) as fault:
        plugin("odd", f"{decorator}\ndef blow(game, event): pass")
    assert str(fault.value).endswith(f"blow: @on takes classes of event, as in @on(RoundEnded){ending}")


def test_a_part_s_field_needs_a_default(sixgun, plugin):
    source = """
        import attrs
        @attrs.define
        class Sky(Part):
            dust: bool
        MANIFEST = Manifest(name="wind", state=Sky)
    """
    result = sixgun("play", "main-street", "--plugin-file", plugin("wind", source).file)
    assert result.status == 1
    assert "fault in plugin wind: Sky.dust needs a default" in result.err


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (
            "@on(RoundStarted)\ndef trip(game, event):"
            " game.impose(game.figures['Abe'], 'knocked_down', because=None)",
            "fault in plugin odd: ValueError: unknown condition 'knocked_down'; did you mean 'knocked-down'?",
        ),
        (
            "@hookimpl\ndef adjust_offer(offer): offer.perform = lambda game: None",
            "an offer's perform is given (game, offer)",
        ),
        (
            "class Weather(Part): pass\nMANIFEST = Manifest(name='odd', state=Weather)",
            "Weather, its state, needs attrs' @define",
        ),
        ("@on(RoundStarted)\ndef peek(game, event): game.figures['Abe'].at[0]", "with no [table]"),
    ],
)
def test_a_slip_is_laid_at_its_plugin_s_door(trial, source, cause):
    try:
        report = trial(source).report()
    except PluginFault as fault:
        report = str(fault)
    assert cause in report
    assert "plugin odd" in report


def test_a_fork_s_rules_are_counted_though_an_installed_plugin_has_the_same_ids(trial):
    source = """
        MANIFEST = Manifest(name="odd", data={"rules": {"DY-1": {"text": "Ours."}}})

        @on(GameStarted)
        def greet(game, event):
            game.say("Then {he} nods.", game.figures["Abe"], rule="DY-1")
    """
    assert trial(source).rules == {"DY-1": 1}
