"""`play --trace`, and `Hooks.trace` under it."""

import json

import pytest
from attrs import evolve

from sixgun.api import Rules, Setup, play
from sixgun.files._internal import Library

WHISKY = """
    from sixgun.core import hookimpl

    @hookimpl
    def adjust_roll(roll):
        if roll.name == "shoot":
            roll.add("whisky", 1, "whisky")
"""


def traced(scene, *only):
    lines = []
    scene.game.hooks.trace(lines.append, *only)
    return lines


def test_it_names_who_answered_and_who_edited_but_not_who_did_nothing(scene, plugin):
    source = """
        @hookimpl
        def adjust_harm(harm):
            harm.location = "legs"

        @hookimpl
        def resolve_damage(hit): ...
    """
    s = scene(plugins=[plugin("low", source)], dice=[2, 2])
    lines = traced(s, "resolve_damage", "adjust_harm")
    s.hit()
    assert lines == [
        "resolve_damage(a shot on Bart): no-name-wounds answers light harm to Bart",
        "adjust_harm(light harm to Bart): low sets harm.location to legs (was chest)",
    ]


def test_listeners_show_only_on_request(scene, plugin):
    ear = plugin("ear", "@on(Imposed)\ndef listen(game, event): ...")
    for only, expected in [((), []), (["ear"], ["on_event(condition of Bart): ear hears it in listen"])]:
        s = scene(plugins=[ear])
        lines = traced(s, *only)
        s.game.impose(s.target, "dazed", because=None)
        assert lines == expected


def test_a_wrapper_still_wraps(scene, plugin):
    s = scene(plugins=[plugin("idle", "@hookimpl(wrapper=True)\ndef offers(turn):\n  yield\n  return []")])
    lines = traced(s, "idle")
    assert s.offered() == []
    assert lines == ["offers(Abe's turn): idle wraps the others"]


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_it_changes_no_game(variant):
    short = evolve(Library().scenario("everything").value, max_rounds=2)
    setup, lines = Setup(short, Rules(variant).ruleset(short)), []
    plain = play(setup, seed=2)
    setup.ruleset.hooks.trace(lines.append, *(plugin.name for plugin in setup.ruleset.awake))
    again = play(setup, seed=2)
    assert lines
    assert (again.log, again.game.tally) == (plain.log, plain.game.tally)


def test_the_command_traces_on_standard_error_and_leaves_out_what_bots_only_weigh(sixgun, write):
    game = ("play", "main-street", "--seed", 1, "--plugin-file", write("whisky.py", WHISKY))
    plain, every, some = sixgun(*game), sixgun(*game, "--trace"), sixgun(*game, "--trace-only", "whisky")
    assert plain.out == every.out == some.out
    assert "fate-deck answers True" in every.err
    assert "appraise" not in every.err
    assert all("whisky adds [whisky +1] to roll.modifiers" in line for line in some.err.splitlines())
    assert len(some.err.splitlines()) >= plain.out.count("whisky +1") > 0
    weighed = sixgun(*game, "--trace-only", "appraise", "--json")
    assert "appraise(" in weighed.err
    assert json.loads(weighed.out)["seed"] == 1


def test_a_misspelt_hook_is_refused(sixgun):
    result = sixgun("play", "main-street", "--trace-only", "ajust_roll")
    assert (result.status, result.out) == (2, "")
    assert "did you mean 'adjust_roll'?" in result.err
