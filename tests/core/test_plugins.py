"""Registering plugins, ordering them, and calling their hooks."""

import importlib.metadata
import re

import pytest

from sixgun.api import Rules, load, play, start
from sixgun.core import Catalog, InputError, PluginFault, hookspecs


def says(word, manifest=""):
    return f"""
        {manifest}
        @on(GameStarted)
        def speak(game, event):
            game.say("{word}")
    """


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("@hookimpl\ndef ajust_roll(roll): ...", "unknown hook 'ajust_roll'; did you mean 'adjust_roll'?"),
        ("@hookimpl\ndef adjust_roll(rol): ...", "unknown argument 'rol'; did you mean 'roll'?"),
        ("@hookimpl\ndef adjust_roll(game, rol=None): ...", "unknown argument 'rol'"),
        ("@hookimpl\ndef adjust_roll(game, roll=None): ...", "no default"),
        ("def adjust_roll(roll): ...", "lacks @hookimpl"),
        ("MANIFEST = Manifest(name='odd', slot='damage')", "must implement resolve_damage"),
        ("MANIFEST = Manifest(name='odd', data={'rule': {}})", "did you mean 'rules'?"),
    ],
)
def test_a_badly_made_plugin_is_refused_by_name(plugin, source, cause):
    with pytest.raises(PluginFault, match=f"plugin odd: .*{re.escape(cause)}"):
        Rules(plugins=[plugin("odd", source)]).ruleset()


def test_a_hook_of_an_installed_plugin_may_be_implemented_while_that_is_out_of_play(plugin):
    odd = plugin("odd", "@hookimpl\ndef grit_failed(game): ...")
    assert odd in Rules(plugins=[odd]).ruleset().plugins


def test_order_is_declared_and_then_by_name(scene, plugin):
    plugins = [
        plugin("d", says("d", "MANIFEST = Manifest(name='d', before=('b',))")),
        plugin("c", says("c")),
        plugin("b", says("b")),
        plugin("a", says("a", "MANIFEST = Manifest(name='a', after=('c',))")),
    ]
    assert scene(plugins=plugins).text.startswith("c\na\nd\nb\n")
    assert scene(plugins=plugins[::-1]).text.startswith("c\na\nd\nb\n")


def test_an_order_that_cannot_be_kept_is_refused(plugin):
    a = plugin("a", "MANIFEST = Manifest(name='a', before=('b',))")
    b = plugin("b", "MANIFEST = Manifest(name='b', before=('a',))")
    with pytest.raises(InputError, match="a and b each ask to come before another"):
        Rules(plugins=[a, b]).ruleset()


def test_an_add_on_is_asked_before_the_provider(scene, plugin):
    gentle = plugin("zzz", "@hookimpl\ndef resolve_damage(hit):\n    return Harm(hit, Severity.GRAZE)")
    game = scene(plugins=[gentle])
    game.hit()
    assert "The shot hits Bart: a graze." in game.text


@pytest.mark.parametrize(("target", "awake"), [("pistol", False), ("pistol chatty", True)])
def test_an_add_on_sleeps_unless_the_scenario_wakes_it(scene, plugin, target, awake):
    manifest = "MANIFEST = Manifest(name='chat', traits=('chatty',), wakes=Wakes(traits=('chatty',)))"
    assert ("hello" in scene(plugins=[plugin("chat", says("hello", manifest))], target=target).text) == awake


@pytest.mark.parametrize("variant", ["no-name", "liberty"])
def test_bound_calls_and_pluggy_play_the_same_game(variant, plugin):
    """A hook that has a wrapper is called through pluggy."""
    hooks = [name for name, spec in vars(hookspecs).items() if hasattr(spec, "sixgun_spec")]
    hooks.remove("activate_early")  # any implementation of it stands in for the free turn
    wrapper = "@hookimpl(wrapper=True)\ndef {0}():\n    SEEN.add('{0}')\n    return (yield)\n"
    wraps = plugin("wraps", "SEEN = set()\n" + "".join(map(wrapper.format, hooks)))
    wrapped = play(load("main-street", Rules(variant, plugins=[wraps])), seed=3)
    assert wrapped.log == play(load("main-street", Rules(variant)), seed=3).log
    assert {"resolve_attack", "offers", "adjust_roll", "on_event"} <= wraps.module.SEEN


def test_a_wrapper_works(scene, plugin):
    source = """
        @hookimpl(wrapper=True)
        def offers(turn):
            found = yield
            return [[offer for offers in found for offer in offers if offer.name == "pass"]]
    """
    assert scene(plugins=[plugin("idle", source)]).offered() == ["pass"]


def test_an_exception_names_the_plugin_and_the_seed(plugin):
    clumsy = plugin("clumsy", "@hookimpl\ndef adjust_attack(attack):\n    1 / 0")
    with pytest.raises(PluginFault, match=r"clumsy: ZeroDivisionError.*line 4, in adjust_attack \(--seed 7"):
        play(load("main-street", Rules(plugins=[clumsy])), seed=7)


def test_a_broken_or_doubled_installed_plugin_stops_only_the_games_that_use_it(monkeypatch):
    real = list(importlib.metadata.entry_points(group="sixgun"))
    extra = [("wreck", "no_such_module"), ("twin", "json"), ("twin", "csv")]
    fakes = [importlib.metadata.EntryPoint(name, module, "sixgun") for name, module in extra]
    monkeypatch.setattr(importlib.metadata, "entry_points", lambda group: real + fakes)
    catalog = Catalog.installed.__wrapped__()
    monkeypatch.undo()
    monkeypatch.setattr(Catalog, "installed", lambda: catalog)
    assert play(load("main-street"), seed=1).outcome
    with pytest.raises(PluginFault, match="wreck: it cannot be loaded"):
        Rules(add="wreck").ruleset()
    with pytest.raises(PluginFault, match="twin: two packages use this name"):
        Rules(add="twin").ruleset()


def test_older_plugin_state_is_upgraded_and_newer_is_refused(plugin):
    source = """
        import attrs

        @attrs.define
        class Purse(Part):
            cents: int = 0

        def to_cents(version, old):
            return {"cents": old["dollars"] * 100}

        MANIFEST = Manifest(name="purse", state=Purse, state_version=2, upgrade=to_cents)
    """
    purse = plugin("purse", source)
    game = start(load("main-street", Rules(plugins=[purse]))).game
    saved = game.save()
    saved["plugins"]["purse"] = {"version": 1, "state": {"dollars": 3}}
    game.restore(saved)
    assert game.part(purse.module.Purse).cents == 300
    saved["plugins"]["purse"]["version"] = 3
    with pytest.raises(InputError, match=r"plugins\.purse: its state is version 3"):
        game.restore(saved)


def test_a_hook_may_be_called_with_keyword_arguments(scene, plugin):
    source = (
        "@hookimpl\ndef conceals(figure, side): return f'{figure} from {side}' if side == 'Owls' else None"
    )
    s = scene(plugins=[plugin("echo", source)])
    hooks = s.game.hooks
    assert hooks.each(hookspecs.conceals, s.game, side="Owls", figure=s.target) == ["Bart from Owls"]
    assert hooks.first(hookspecs.conceals, game=s.game, figure=s.target, side="Owls") == "Bart from Owls"
    with pytest.raises(TypeError, match="side"):
        hooks.first(hookspecs.conceals, s.game, figure=s.target)
