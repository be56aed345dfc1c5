"""Rules that change a roll, skip one, or forbid an action."""

import pytest

from sixgun.core import BROKEN, Harmed


def ours(play, name="shoot", figure=None):
    attack = play.offer("Bart").attack if name == "shoot" else None
    roll = play.game.prepare(name, figure or play.attacker, attack=attack)
    return [modifier.steps for modifier in roll.modifiers if modifier.rule == "Ours"]


def harmed(play):
    return any(isinstance(event, Harmed) for event in play.events)


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        ("side = 'law'", True),
        ("side = 'Outlaws'", False),
        ("side = ['Outlaws', 'Law']", True),
        ("side = 'Law', name = 'Bart'", False),
        ("class = 'Shootist'", True),
        ("class = { at_least = 'shootist' }", True),
        ("class = { over = 'shootist' }", False),
        ("class = { over = 'citizen', up_to = 'gunman' }", False),
        ("range = { over = 5 }", False),
        ("range = { at_least = '5\"' }", True),
        ("range = { under = 5 }", False),
        ("tags = 'sheriff'", True),
        ("weapon = 'pistol'", True),
        ("weapon = 'knife'", False),
        ("target = { weapon = 'rifle' }", True),
        ("target = { class = 'shootist' }", False),
        ("attacker = { name = 'Abe' }", True),
        ("from = 'front', cover = 'none'", True),
        ("from = ['side', 'rear']", False),
        ("wounds = 0", True),
        ("wounds = { at_least = 1 }", False),
        ("conditions = 'dazed'", False),
        ("round = [1, 3]", True),
        ("first_shot = true", False),
        ("range = '0-6'", True),
        ("wounds = '1+'", False),
        ("standing = { side = 'Outlaws', up_to = 1 }", True),
        ("standing = { at_least = 3 }", False),
        ("down = { side = 'Law' }", False),
    ],
)
def test_facts(rule, when, holds):
    cast = {"attacker": {"words": "shootist pistol knife", "tags": "Sheriff"}, "target": "rifle"}
    assert ours(rule(f"roll = 'shoot'\nmodifier = 2\nwhen = {{ {when} }}", **cast)) == [2] * holds
    assert ours(rule(f"roll = 'shoot'\nmodifier = 2\nunless = {{ {when} }}", **cast)) == [2] * (not holds)


def test_a_modifier_touches_only_the_rolls_that_it_names(rule):
    play = rule("roll = ['move', 'morale']\nmodifier = -1")
    assert [ours(play, name) for name in ("move", "morale", "shoot")] == [[-1], [-1], []]


def test_a_plugin_s_fact_holds_with_it_and_is_noted_without(rule):
    keys = "roll = 'shoot'\nmodifier = 1\nwhen = { dynamite = { at_least = 2 } }"
    assert ours(rule(keys, add=["dynamite"], attacker="pistol dynamite=2")) == [1]
    without = rule(keys, attacker="pistol dynamite=2")
    assert ours(without) == []
    assert any("`dynamite` is set aside" in note for note in without.setup.notes)


def test_a_step_is_a_die_in_a_pool(rule):
    play = rule("roll = 'shoot'\nmodifier = 1", dice=[2] * 4)
    play.do("deliberate")
    assert "4 dice (close 3, Ours +1)" in play.text
    assert play.game.tally["Ours"] == 1


def test_a_step_is_a_point_on_a_d10(rule):
    play = rule("roll = 'shoot'\nmodifier = -20", add=["aim-checks"], dice=[9])
    play.do("Bart")
    assert "Ours -20" in play.text
    assert not harmed(play)


def test_a_failed_roll_is_made_again_but_only_once(rule):
    play = rule("roll = 'morale'\nreroll = 'failed'", dice=[1] * 4 + [6, 1, 1, 1] + [1] * 8)
    assert play.game.test_morale(play.attacker, "")
    assert not play.game.test_morale(play.target, "")


def test_only_the_named_faces_are_rolled_again(rule):
    play = rule("roll = 'morale'\nreroll = '1-2'", dice=[1, 3, 2, 5, 4, 6])
    assert play.game.test_morale(play.attacker, "")
    assert "Again, by Ours: 4 3 6 5." in play.text


@pytest.mark.parametrize(("each", "dice"), [("false", 12), ("true", 16)])
def test_a_reroll_once_a_game_for_all_or_for_each(rule, each, dice):
    play = rule(f"roll = 'morale'\nreroll = true\nonce_per = 'game'\neach = {each}", dice=[1] * dice)
    for figure in (play.attacker, play.target):
        play.game.test_morale(figure, "")
    assert play.game.tally["Ours"] == dice // 4 - 2


def test_a_card_that_fails_is_replaced_from_the_deck(rule):
    play = rule("roll = 'shoot'\nmodifier = -10\nreroll = 'failed'", add=["liberty-combat"])
    play.script.cards += ["KS red", "AS red"]
    play.do("Bart", free=True)
    assert play.text.count("It goes wide.") == 2
    assert "Again, by Ours." in play.text


@pytest.mark.parametrize("provider", ["no-name-shooting", "liberty-combat", "aim-checks"])
def test_a_skipped_shot_rolls_nothing_and_hits_nothing(rule, provider):
    play = rule("skip = 'shoot'", add=[provider])
    play.do("Bart", free=True)
    assert "Abe makes no shoot roll." in play.text
    assert not harmed(play)
    assert play.attacker.weapons[0].state == "ready"


@pytest.mark.parametrize("provider", ["no-name-nerve", "yeller"])
def test_a_skipped_morale_test_is_passed(rule, provider):
    play = rule("skip = 'morale'", add=[provider])
    assert play.game.test_morale(play.attacker, "")
    assert BROKEN not in play.attacker.conditions


def test_a_skipped_grit_check_stops_nothing(rule):
    play = rule("skip = 'grit'", add=["grit", "one-wound"], target="grit=9")
    play.hit()
    assert play.target.down


@pytest.mark.parametrize(
    ("forbid", "lost"), [("'blaze'", {"blaze"}), ("['Aim', 'shoot']", {"aim", "blaze", "deliberate"})]
)
def test_an_action_or_a_kind_of_action_is_not_offered(rule, scene, forbid, lost):
    assert set(scene().offered()) - set(rule(f"forbid = {forbid}").offered()) == lost


def test_pass_is_always_offered(rule):
    assert rule("forbid = ['move', 'shoot', 'fight', 'other']").offered() == ["pass"]


@pytest.mark.parametrize(("inches", "weapons"), [(4, {"pistol", "rifle"}), (4.5, {"rifle"})])
def test_one_weapon_is_forbidden_beyond_a_range(rule, inches, weapons):
    keys = "forbid = 'shoot'\nwhen = { weapon = 'pistol', range = { over = 4 } }"
    play = rule(keys, attacker="pistol rifle", range=inches)
    offers = play.game.offers(play.attacker)
    assert {offer.attack.weapon.name for offer in offers if offer.kind == "shoot"} == weapons


@pytest.mark.parametrize("change", ["modifier = -1", "reroll = 1"])
def test_a_quiet_rule_changes_a_roll_without_being_named(rule, change):
    dice = [2, 3] if "modifier" in change else [1, 1, 3, 1, 1]
    s = rule(f"roll = 'move'\n{change}\nquiet = true", dice=dice)
    s.do("move", at=(10, 2))
    assert (s.attacker.at, "Ours" in s.text, s.game.tally["Ours"]) == ((10, 13), False, 1)
