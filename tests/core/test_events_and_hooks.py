"""Who hears of an event, and how the answers to each hook are gathered."""

import inspect

import pytest

from sixgun.api import Rules
from sixgun.core import CardTurned, Catalog, Event, InputError, Remark, RoundEnded, hookspecs

HOOKS = [name for name, _ in inspect.getmembers(hookspecs, inspect.isfunction)]
FIRST_ANSWER_WINS = [
    *("activate", "resolve_attack", "resolve_damage", "test_morale"),
    *("activate_early", "reach", "count_steps", "wound_locations", "outcome", "promote"),
]


def test_a_plugin_may_implement_every_hook(plugin):
    everything = plugin("everything", "".join(f"@hookimpl\ndef {name}(): return 'mine'\n" for name in HOOKS))
    hooks = Rules(plugins=[everything]).ruleset().hooks
    for name in HOOKS:
        assert hooks.bound(getattr(hookspecs, name)), name


def test_a_wrapper_gets_one_answer_from_a_hook_whose_first_answer_wins(plugin):
    source = (
        "@hookimpl\ndef {0}(): return 'mine'\n"
        "@hookimpl(wrapper=True, specname='{0}')\ndef wrap_{0}(): return (yield).upper()\n"
    )
    loud = plugin("loud", "".join(map(source.format, FIRST_ANSWER_WINS)))
    hooks = Rules(plugins=[loud]).ruleset().hooks
    for spec in (getattr(hookspecs, name) for name in FIRST_ANSWER_WINS):
        assert hooks.first(spec, *[None] * len(inspect.signature(spec).parameters)) == "MINE"


def test_an_event_goes_to_the_watchers_of_its_class_and_then_to_plugins(hooked):
    told = []

    def on_event(event):
        if isinstance(event, RoundEnded):
            told.append("plugin")

    s = hooked(on_event)
    s.game.emit(RoundEnded(1))
    for kind in (CardTurned, RoundEnded, Event):
        s.game.watch(kind, lambda game, event, kind=kind: told.append(kind))
    s.game.emit(RoundEnded(1))
    assert told == ["plugin", RoundEnded, Event, "plugin"]


def test_a_plugin_hears_remarks_that_nobody_reads(hooked):
    remarks = []

    def on_event(event):
        if isinstance(event, Remark):
            remarks.append(event.template)

    s = hooked(on_event)
    s.game.listener = None
    s.game.say("Thunder.")
    assert remarks == ["Thunder."]


@pytest.mark.parametrize("public", [False, True])
def test_a_remark_on_a_concealed_figure_is_kept_back_unless_it_is_public(hooked, hide, public):
    s = hooked(hide("Bart"))
    s.game.say("{name} coughs.", s.target, public=public)
    s.game.say("A dog barks at {other}.", other=s.target, public=public)
    assert s.seen_by("Outlaws").count("Bart") == 2
    assert s.seen_by("Law").count("unseen figure") == (2 if public else 0)
    assert "Bart" not in s.seen_by("Law")


def house_rule_on(event):
    return {"house_rules": [{"name": "Ours", "on": event, "then": {"say": "Thunder."}}]}


def test_a_house_rule_may_follow_a_settled_event(scene):
    assert "Thunder." in scene(scenario=house_rule_on("round-started")).text


@pytest.mark.parametrize(
    "event", ["remark", "game-started", "move", "roll", "hits-taken", "fuse-ended", "reckoning", "game-ended"]
)
def test_a_house_rule_may_not_follow_an_event_that_comes_partway_through_something(scene, event):
    assert event not in Catalog.installed().events
    with pytest.raises(InputError, match=r"\.on: "):
        scene(scenario=house_rule_on(event))
