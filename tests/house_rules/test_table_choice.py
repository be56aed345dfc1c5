"""Choosing a table by weapon, or by a fact of the target."""

import pytest

from sixgun.core import InputError, Severity


def chart(name, when="", then="points = 1"):
    return f'[tables.{name}]\ndie = "d6"\n{when}\nrows = [{{ roll = "1-6", then = {{ {then} }} }}]\n'


TAUNT = '[[actions]]\nname = "Taunt"\ntarget = true\nthen = { table = ["long", "boss", "other"] }\n'
CHARTS = (
    chart("long", 'when = { weapon = "rifle" }', "points = 1")
    + chart("boss", 'when = { target = { class = "legend" } }', "points = 2")
    + chart("other", "", "points = 3")
)


@pytest.mark.parametrize(
    ("gun", "target", "points"), [("rifle", "legend", 1), ("pistol", "legend", 2), ("pistol", "gunman", 3)]
)
def test_a_then_rolls_on_the_first_table_whose_when_holds(house, gun, target, points):
    s = house(TAUNT + CHARTS, attacker=gun, target=target, dice=[4])
    s.do("taunt")
    assert s.game.state.points == {"Law": points}


def test_a_reading_is_made_with_the_weapon_that_its_table_asks_for(house):
    text = """
        [[actions]]
        name = "Try"
        then = { table = "long" }
        [tables.long]
        roll = "shoot"
        range = 5
        read = "best"
        when = { weapon = "rifle" }
        rows = [{ roll = "1-6", say = "Done" }]
    """
    s = house(text, attacker="pistol rifle", dice=[3, 2])
    s.do("try")
    assert "with his rifle" in s.text


def wounds(name, when, severity):
    rows = f'rows = [{{ roll = "1-6", severity = "{severity}" }}]'
    return f'[tables.{name}]\nreplaces = "wounds"\ndie = "d6"\nwhen = {when}\n{rows}\n'


@pytest.mark.parametrize(
    ("gun", "target", "severity"),
    [("rifle", "legend", Severity.LIGHT), ("rifle", "gunman", Severity.SERIOUS), ("pistol", "rifle", None)],
)
def test_a_wound_table_is_chosen_by_the_weapon_that_hit_and_by_the_victim(house, gun, target, severity):
    text = (
        wounds("tough", '{ attacker = { weapon = "rifle" }, target = { class = "legend" } }', "light")
        + wounds("long", '{ attacker = { weapon = "rifle" } }', "serious")
        + wounds("other", "{}", "graze")
    )
    s = house(text, drop=["no-name-nerve"], attacker=gun, target=target, range=8)
    s.script.dice = [6, 2, 2, 3] if gun == "rifle" else [6, 2, 3]
    s.do("deliberate")
    assert [wound.severity for wound in s.target.wounds] == [severity] * bool(severity)


def test_a_wound_table_s_bare_weapon_gets_a_note(house):
    notes = house(wounds("long", '{ weapon = "rifle" }', "light")).game.rules.notes
    assert any("`weapon` is one that the victim carries" in note for note in notes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TAUNT.replace("target = true\n", ""), "boss.*an action with no target has no target"),
        (TAUNT.replace('"long", "boss", "other"', '"other", "long"'), "so long is never reached"),
    ],
)
def test_a_table_that_could_never_be_chosen_is_refused(house, text, cause):
    with pytest.raises(InputError, match=cause):
        house(text + CHARTS)
