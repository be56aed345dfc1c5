"""Rules whose parts cannot all hold still load, but `check` fails them. Those next to them are left alone."""

import pytest

from sixgun.core import InputError

AMMO = "\n[counters.ammo]\nmost = 6"
MOVE, BAN = "roll = 'move'\nmodifier = 1\n", "forbid = 'aim'\n"
THEN = "on = 'turn-ended'\nthen = "


def mistakes(rule, keys):
    return [mistake.cause for mistake in rule(keys + AMMO).game.rules.mistakes]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (MOVE + "when.action = 'blaze'", "the action blaze, which never goes with the roll move"),
        ("skip = 'shoot'\nwhen.action = ['reload', 'fight']", "never goes with the roll shoot"),
        ("forbid = 'move'\nwhen.action = 'blaze'", "never goes with the action move"),
        ("on = 'harm'\nwhen = { hit = 'blow', action = 'fan' }\nthen.say = 'x'", "with the hit blow"),
        (BAN + "when.side = 'Law'\nunless.side = ['law', 'Outlaws']", "ruled out by its `unless`"),
        (BAN + "when.counter.ammo = '7+'", "ammo is never at least 7"),
        (BAN + "when.counter.ammo = -1", "ammo is never -1"),
        (BAN + "when.wounds = 1.5", "`wounds` is never 1.5"),
        (BAN + "when.round = { over = 2, under = 3 }", "`round` is never over 2 and under 3"),
        (BAN + "when.standing.under = 0", "the number of figures is never under 0"),
        (THEN + "{ only.side = 'Law', except.side = 'Law', hit = true }", "ruled out by its `except`"),
        (THEN + "{ who.side = 'Law', only.side = 'Outlaws', hit = true }", "side is both law and outlaws"),
        (THEN + "{ follow = 'figure' }", "`follow` names the figure and also falls on the figure"),
        (THEN + "{ side = 'figure' }", "`side` names the figure"),
        (THEN + "{ ally = 'Law' }", "at least two sides"),
        (BAN + "[conditions.tied]\nforbid = 'pass'", "Pass is always offered"),
        (THEN + "{ step = -2 }", "more than 0 inches"),
    ],
)
def test_a_contradiction_is_a_mistake(rule, keys, cause):
    (found,) = mistakes(rule, keys)
    assert cause in found


@pytest.mark.parametrize(
    "keys",
    [
        MOVE + "when.action = ['blaze', 'move-and-fire']",
        "roll = 'shoot'\nmodifier = 1\nwhen.action = 'move-and-fire'",
        "forbid = 'shoot'\nwhen.action = 'blaze'",
        BAN + "when.side = ['Law', 'Outlaws']\nunless.side = 'Law'",
        BAN + "when.points = 1\nunless.points = -1",
        BAN + "when.round = '2+'\nunless.round = 2",
        BAN + "when.down = { side = 'Law', up_to = 1 }\nunless.down.up_to = 1",
        BAN + "when.counter.ammo = { over = -5 }",
        BAN + "when.range = { over = 2, under = 3 }",
        THEN + "{ who.side = 'Law', within = 3, only.side = 'Outlaws', hit = true }",
        THEN + "{ pick = 'nearest', follow = 'figure' }",
        THEN + "{ place = { at = 'figure', facing = 90 } }",
    ],
)
def test_a_rule_that_can_hold_is_not(rule, keys):
    assert mistakes(rule, keys) == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[[house_rules]]\nname = 'Ours'\n" + BAN + "when.ammo = 0", "write counter = { ammo"),
        ("[[actions]]\nname = 'Ours'\nthen.ammo = -1", "write add = { ammo"),
        ("[[actions]]\nname = 'Ours'\ncosts.ammo = -1\nthen.say = 'x'", "costs.ammo: expected 1 to 6"),
        ("[[actions]]\nname = 'Ours'\ncosts.ammo = 0\nthen.say = 'x'", "costs.ammo: expected 1 to 6"),
    ],
)
def test_a_slip_with_a_counter_gets_advice(house, text, advice):
    with pytest.raises(InputError, match=advice):
        house(text + AMMO)


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (BAN + "when.counter.ammo = 0", "if its ammo is 0"),
        (THEN + "{ clear = ['ducked', 'dazed'] }", "is no longer ducked or dazed."),
        (THEN + "{ step = 1 }", "may move 1 inch."),
        (THEN + "{ hit = { severity = 'light', times = 2 } }", "takes 2 hits whose harm is light."),
        (
            THEN + "{ who.side = 'Law', only.wounds = 0, hit = true }",
            "is Law and whose wounds are 0 takes a hit.",
        ),
    ],
)
def test_a_rule_reads_as_a_sentence(rule, keys, text):
    assert text in rule(keys + AMMO).game.rules.house_rules["Ours"].text


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("", "A condition, with no effect of its own. It lasts until cleared."),
        (
            "forbid = ['move', 'aim']\nlasts.rounds = 1",
            "action move or aim. It lasts to the end of this round.",
        ),
        ("forbid = ['move', 'shoot', 'fight', 'other']", "The figure can only pass."),
    ],
)
def test_a_condition_reads_as_a_sentence(house, keys, text):
    (tied,) = house(f"[conditions.tied]\n{keys}").game.rules.house_rules.values()
    assert text in tied.text
