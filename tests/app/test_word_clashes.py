"""A word that Sixgun adds after its first release gives way, as docs/compatibility.md says."""

import pytest

from sixgun.api import InputError, Rules, describe, installed, load, play, start, verify
from sixgun.core import Catalog, FigureSpec, Scenario, SideSpec
from sixgun.core._internal import keys_of
from sixgun.files._clashes.words import is_recent, movable_words

SHIPPED = [plugin for plugin in Catalog.installed().plugins.values() if plugin.shipped]


def street(abe=(), **changes):
    figures = [{"name": "Abe", "at": [2, 6], **dict(abe)}, {"name": "Bob", "at": [8, 6]}]
    sides = [{"name": f"{f['name']}'s", "figures": [{"weapons": "pistol", **f}]} for f in figures]
    return {"table": {"width": 12, "depth": 12}, "max_rounds": 1, "sides": sides, **changes}


def told(setup):
    return " ".join(line.text for line in play(setup, seed=1).lines())


def awake(setup):
    return {plugin.name for plugin in setup.ruleset.awake}


def declaring(plugin, name, words):
    """An add-on that does nothing with `words`, each a kind and a name."""

    def of(kind):
        return [word for each, word in sorted(words) if each == kind]

    source = f"""
        import attrs

        def named(name):
            def function(game, value) -> bool: ...
            function.__name__ = name
            return function

        keys = {{k.replace("-", "_"): attrs.field(default=0.5, type=float) for k in {of("figure_keys")}}}
        MANIFEST = Manifest(
            name={name!r}, traits={of("traits")}, sections={of("top_level_keys")},
            facts=tuple(map(named, {of("facts")})), effects=tuple(map(named, {of("effects")})),
            figure_keys=attrs.make_class("Keys", keys),
        )
    """
    return plugin(name, source)


STABLE = """
    import attrs

    @attrs.frozen
    class Keys:
        horse: str = ""

    MANIFEST = Manifest(name="stable", figure_keys=Keys)

    @on(RoundStarted)
    def greet(game, event):
        game.say("Abe owns {what}.", what=game.keys(Keys, game.figures["Abe"]).horse or "nothing")
"""


def test_a_figure_key_is_theirs_and_sixgun_s_has_the_prefix(plugin, added_later, tmp_path):
    added_later(figure_keys="dynamite")
    rules = Rules(plugins=[plugin("stable", STABLE.replace("horse", "dynamite"))], add="dynamite")
    theirs, both = ({"dynamite": "a mule"} | more for more in ({}, {"standard/dynamite": 2}))
    setup = load(street(theirs), rules)
    assert "Abe owns a mule." in told(setup)
    assert "dynamite" not in awake(setup)
    assert setup.notes == [
        "the add-on stable takes the place of Sixgun's own figure key 'dynamite'; "
        "for Sixgun's, say standard/dynamite"
    ]
    match = play(load(street(both), rules), seed=1, record=tmp_path / "game.jsonl")
    keys = match.game.keys(rules.catalog.get("dynamite").manifest.figure_keys, match.game.figures["Abe"])
    assert (keys.dynamite, verify(match.record, rules).difference) == (2, None)
    assert "dynamite" in awake(load(street({"standard/dynamite": 2}), Rules(add="dynamite")))


def test_a_key_of_the_first_release_is_still_shared(plugin):
    rules = Rules(plugins=[plugin("stable", STABLE.replace("horse", "dynamite"))], add="dynamite")
    setup = load(street({"dynamite": 2}), rules)
    assert "Abe owns 2." in told(setup)
    assert ("dynamite" in awake(setup), setup.notes) == (True, [])


def test_their_trait_does_not_wake_sixgun_s_plugin(plugin, added_later):
    added_later(traits="teamwork")
    rules = Rules(plugins=[declaring(plugin, "club", {("traits", "teamwork")})], add="teamwork")
    assert "teamwork" not in awake(load(street({"traits": "teamwork"}), rules))
    ours = load(street({"traits": "standard/teamwork"}), rules)
    assert "teamwork" in awake(ours)
    assert start(ours).game.figures["Abe"].has("teamwork")


def test_each_plugin_reads_only_its_own_section(plugin, added_later):
    added_later(top_level_keys="cards")
    rules = Rules(plugins=[declaring(plugin, "club", {("top_level_keys", "cards")})])
    ours = {"standard/cards": [{"name": "Gust", "then": {"say": "Wind."}}]}
    ruleset = load(street(cards=[{"name": "Ace", "suit": "spades"}], **ours), rules).ruleset
    assert [item.name for item in ruleset.items("cards")] == ["Ace"]
    assert list(ruleset.house_rules) == ["Gust"]


def test_a_house_rule_gets_their_fact_and_their_effect(plugin, added_later):
    added_later(facts="round", effects="say")
    source = """
        def round_(game) -> int:
            return 7

        def say(game, value: str):
            game.say("They sing {words}", words=value)

        MANIFEST = Manifest(name="choir", facts=(round_,), effects=(say,))
    """
    rules = [
        {"name": "A", "on": "round-started", "when": {"round": 7}, "then": {"say": "high."}},
        {"name": "B", "on": "round-started", "when": {"standard/round": 1}, "then": {"standard/say": "Low."}},
    ]
    text = told(load(street(house_rules=rules), Rules(plugins=[plugin("choir", source)])))
    assert "They sing high." in text
    assert "Low." in text.replace("They sing Low.", "")


def test_every_shipped_scenario_loads_though_add_ons_take_every_name(plugin, added_later):
    words = {word for each in SHIPPED for word in movable_words(each)}
    # Objectives and `who` use facts of the first release by name, and those never move.
    words = {(kind, name) for kind, name in words if kind != "facts" or is_recent(kind, name)}
    for kind, name in words:
        added_later(**{kind: name})
    theirs = [declaring(plugin, "all", words), *(plugin(each.name) for each in SHIPPED)]
    rules = Rules(plugins=theirs, drop=[each.name for each in theirs])
    for row in installed("scenarios"):
        plain, beside = load(row["name"]), load(row["name"], rules)
        assert awake(beside) == {f"standard/{name}" for name in awake(plain)}
        assert beside.ruleset.rule_ids == plain.ruleset.rule_ids
        assert [note for note in beside.notes if "takes the place" not in note] == plain.notes


@pytest.mark.parametrize("by_plugin", [False, True])
def test_their_row_replaces_sixgun_s_whole(plugin, added_later, by_plugin):
    """Sixgun's woods are dense, and their `woods` must inherit nothing but a fence's numbers."""
    added_later(terrain_kinds="woods")
    rows = {"terrain_kinds": {"woods": {"like": "fence"}}}
    theirs = [plugin("farm", f"MANIFEST = Manifest(name='farm', data={rows})")] * by_plugin
    setup = load(street(**({} if by_plugin else rows)), Rules(plugins=theirs))
    woods = setup.ruleset.terrain_kinds["woods"]
    assert (woods.movement, woods.density, woods.called) == ("obstacle", 0, "a fence")
    (note,) = setup.notes
    assert "'woods' is also among Sixgun's own terrain kinds" in note


def test_a_row_of_the_first_release_keeps_its_numbers():
    setup = load(street(terrain_kinds={"woods": {"like": "fence"}}))
    assert (setup.ruleset.terrain_kinds["woods"].density, setup.notes) == (2, [])


@pytest.mark.parametrize(
    ("kind", "name", "written"),
    [
        ("actions", "reload", {"actions": [{"name": "Reload", "then": {"say": "Click."}}]}),
        ("conditions", "dazed", {"conditions": {"dazed": {"gained": "sees stars"}}}),
        ("rules", "nn-25", {"house_rules": [{"name": "NN-25", "roll": "shoot", "modifier": 1}]}),
    ],
)
def test_a_file_may_define_a_later_name_but_not_one_of_the_first_release(added_later, kind, name, written):
    with pytest.raises(InputError, match="this name"):
        load(street(**written))
    added_later(**{kind: name})
    setup = load(street(**written))
    assert [each.lower() for each in setup.ruleset.house_rules] == [name]
    assert [note.rpartition("; ")[2] for note in setup.notes] == ["this file's is used"]


def test_a_file_may_not_take_an_add_on_s_action(plugin):
    theirs = plugin("band", "MANIFEST = Manifest(name='band', data={'actions': {'sing': 'Sing.'}})")
    for drop in ((), "band"):
        with pytest.raises(InputError, match="an action of this name already"):
            load(
                street(actions=[{"name": "Sing", "then": {"say": "La."}}]), Rules(plugins=[theirs], drop=drop)
            )


def test_their_condition_event_and_rule_are_the_ones_that_count(plugin, added_later):
    added_later(conditions="hidden", events="harm", rules="nn-25")
    source = """
        class Hurt(Event):
            type = "harm"

        data = {"conditions": {"hidden": {"gained": "is shy"}}, "rules": {"NN-25": {"text": "Ours."}}}
        MANIFEST = Manifest(name="aaa", data=data)
    """
    rules = Rules(plugins=[plugin("aaa", source)], add="hiding")
    assert rules.ruleset().conditions["hidden"].gained == "is shy"
    assert rules.catalog.events["harm"].__name__ == "Hurt"
    assert describe("NN-25", rules)["name"] == "aaa"


def test_a_function_with_the_name_of_a_later_hook_is_their_own(plugin):
    setup = load(street(), Rules(plugins=[plugin("arms", "def reach(a, b):\n    return a + b")]))
    assert setup.notes == [
        "the add-on arms: reach is its own, and is not called as Sixgun's hook of that name"
    ]


def test_their_hook_and_sixgun_s_of_one_name_are_called_apart(plugin, added_later):
    added_later(hooks="offers")
    source = """
        class Specs:
            @staticmethod
            @hookspec(firstresult=True)
            def offers(price): ...

        MANIFEST = Manifest(name="shop", hookspecs=Specs)

        @hookimpl
        def offers(price):
            return price * 2

        @on(RoundStarted)
        def haggle(game, event):
            game.say("It costs {price}.", price=game.hooks.first(Specs.offers, 4))
    """
    match = play(load(street(), Rules(plugins=[plugin("shop", source)])), seed=1)
    assert "It costs 8." in [line.text for line in match.lines()]
    assert match.game.state.actions


def test_the_core_takes_no_new_key_that_a_plugin_may_be_using():
    """The core reads a key before any plugin can, so a new key of a file, side or figure goes in a plugin."""
    keys = [keys_of(kind) for kind in (Scenario, SideSpec, FigureSpec)]
    assert [sum(not key.startswith("standard/") for key in each) for each in keys] == [16, 6, 11]
