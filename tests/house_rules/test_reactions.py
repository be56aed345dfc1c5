"""Actions with `reacts`."""

import pytest

from sixgun.core import InputError, When
from sixgun.plugins.house_rules.play.counters import count_of

DEPUTY = {"name": "Cal", "side": "Law", "at": [10, 22], "facing": "east", "words": "pistol"}
FRIEND = {"name": "Dirk", "side": "Outlaws", "at": [15, 22], "facing": "west", "words": "pistol"}
WALL = {"kind": "building", "rect": [11, 20.5, 3, 3], "doors": [[11, 22]]}
POINTS = "[counters.nerve]\non = 'side'\nstart = 2\n"


@pytest.fixture
def react(house):
    def make(keys, *args, then="{ say = 'Done' }", **kwargs):
        return house(f"{POINTS}[[actions]]\nname = 'Flinch'\n{keys}\nthen = {then}", *args, **kwargs)

    return make


def reactors(play):
    """The figures that were offered Flinch, for each question in turn."""
    found = [[o.figure.name for o in each.options if o.name == "flinch"] for each in play.script.asked]
    return [names for names in found if names]


def test_a_reaction_is_not_offered_in_a_turn(react):
    assert "flinch" not in react("reacts = 'after-move'").offered()


def test_an_attack_is_answered_by_its_target_who_pays(react):
    keys = "reacts = 'attack-declared'\ncosts = { nerve = 1 }\nwhen = { range = { up_to = 6 } }"
    play = react(keys, then="{ who = 'attacker', remove = true }", others=[FRIEND], choices=["flinch"])
    play.do("deliberate")
    assert reactors(play) == [["Bart"]]
    assert play.attacker.gone
    assert "Bart reacts with Flinch.\nNerve for Outlaws: down 1, leaving 1." in play.text


def test_with_a_target_any_enemy_who_sees_the_figure_may_react(react):
    behind = FRIEND | {"name": "Earl", "at": [13, 25]}
    play = react("reacts = 'after-turn'\ntarget = true", others=[DEPUTY, behind], terrain=[WALL])
    play.do("pass")
    assert reactors(play) == [["Bart"]]


def test_each_figure_reacts_once_in_a_window_while_the_points_last(react):
    others = [FRIEND, FRIEND | {"name": "Earl", "at": [15, 26]}]
    play = react("reacts = 'after-turn'\ncosts = { nerve = 1 }", others=others, choices=["flinch"] * 2)
    play.do("pass")
    assert reactors(play) == [["Bart", "Dirk", "Earl"], ["Dirk", "Earl"]]
    assert count_of(play.game, "nerve", "Outlaws") == 0


def test_a_reaction_is_not_answered_by_another_but_the_next_action_is(react):
    play = react("reacts = 'after-action'", choices=["flinch"] * 2)
    for _ in range(2):
        play.game.window(When.AFTER_ACTION, play.attacker)
    assert reactors(play) == [["Bart"], ["Bart"]]


def test_a_move_is_paused_for_a_reaction_along_it(react):
    play = react("reacts = 'along-move'\ntarget = true", then="{ who = 'target', impose = 'knocked-down' }")
    play.script.choices = ["flinch"]
    play.game.move(play.attacker, play.game.space.route(play.attacker, (10, 10), 8))
    assert play.attacker.at == (10, 14)


def test_a_figure_may_react_to_its_own_attack_and_still_counts_as_moving(react):
    play = react("reacts = 'attack-declared'\nto = 'self'", others=[DEPUTY], choices=["flinch"])
    play.attacker.moved = True
    play.game.window(When.ATTACK_DECLARED, play.attacker, play.offer("blaze").attack)
    assert reactors(play) == [["Abe"]]
    assert play.attacker.moved


def test_a_rule_can_forbid_a_reaction(react):
    then = "{ say = 'Done' }\n[[house_rules]]\nname = 'No'\nforbid = 'Flinch'\nwhen = { name = 'Bart' }"
    play = react("reacts = 'after-turn'", then=then, others=[FRIEND])
    play.do("pass")
    assert reactors(play) == [["Dirk"]]


def test_a_real_table_is_asked_nothing_about_a_reaction_that_is_declined(react):
    keys = "reacts = 'after-turn'\ntarget = true\nwhen = { range = { up_to = 6 } }"
    play = react(keys, scenario={"table": None})
    play.game.window(When.AFTER_TURN, play.attacker)
    assert [each.side for each in play.script.asked] == ["Outlaws"]


@pytest.mark.parametrize(("inches", "left"), [(5, 1), (9, 2)])
def test_at_a_real_table_a_reaction_is_paid_for_only_if_the_tape_allows_it(react, inches, left):
    keys = "reacts = 'after-turn'\ntarget = true\ncosts = { nerve = 1 }\nwhen = { range = { up_to = 6 } }"
    play = react(keys, scenario={"table": None}, choices=["flinch", inches])
    play.game.window(When.AFTER_TURN, play.attacker)
    assert count_of(play.game, "nerve", "Outlaws") == left


def test_a_description_does_not_hide_when_a_reaction_is_played(react):
    play = react("reacts = ['attack-declared', 'after-move']\ndescription = 'Wince.'")
    wanted = "Wince. Play it when an enemy is about to attack the figure or has moved."
    assert play.game.rules.house_rules["Flinch"].text == wanted


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ("reacts = 'attack'", "reacts.*attack-declared"),
        ("reacts = []", "reacts: the list is empty"),
        ("to = 'self'", "to: it goes with `reacts`"),
        ("reacts = 'after-move'\nto = 'self'\ntarget = true", "target: .*there is none"),
        ("reacts = 'after-move'\nwhen = { range = 3 }", "has no range"),
    ],
)
def test_a_mistake_is_named(react, keys, error):
    with pytest.raises(InputError, match=error):
        react(keys)


@pytest.mark.rule("CO-32")
@pytest.mark.parametrize(
    ("choices", "dice", "nerve"), [([], [], 2), (["flinch"], [3], 2), (["flinch"], [4], 1)]
)
def test_noticing_does_not_give_away_a_reaction_that_is_not_chosen(react, choices, dice, nerve):
    play = react(
        "reacts = 'after-move'\ncosts = { nerve = 1 }", add=["game-master"], choices=choices, dice=dice
    )
    play.game.space.face(play.target, 90)
    play.game.window(When.AFTER_MOVE, play.attacker)
    assert reactors(play) == [["Bart"]]
    assert ("at his back" in play.text) is bool(choices)
    assert count_of(play.game, "nerve", "Outlaws") == nerve
