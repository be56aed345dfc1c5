"""Orders in the rulebook, and the orders that are refused or warned of."""

import pytest

from sixgun.core import InputError

NEXT = "\n[[orders]]\n"


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("go_to = 'Well'", "A bot's orders for Law: go to the Well."),
        ("hold = true\nhold_fire = true", "A bot's orders for Law: stay put and hold fire."),
        (
            "flee = true\nwhen = { round = 3 }",
            "A bot's orders for Law, if the round is 3: get away from the enemy.",
        ),
        ("flee = true\ndescription = 'Run.'", "Run."),
    ],
)
def test_the_rulebook_has_a_sentence(order, keys, text):
    s = order(keys)
    assert s.game.rules.house_rules["Orders for Law"].text == text
    assert s.setup.notes == []


def test_a_secret_order_is_in_one_sides_rulebook(order):
    rule = order("flee = true\nsecret = 'Law'").game.rules.house_rules["Orders for Law"]
    assert (rule.known_to("Law"), rule.known_to("Outlaws")) == (True, False)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("", "it orders nothing"),
        ("hold = false", "it orders nothing"),
        ("hold = true\nflee = true", "`hold` and `flee` contradict each other"),
        ("shoot = 'nearest'\nhold_fire = true", "contradict each other"),
        (f"hold = true{NEXT}who = 'Abe'\nflee = true", "contradicts 'Orders for Law' on moving, for Abe"),
        (f"hold = true\nwhen.round = 2{NEXT}who = 'Law'\nflee = true\nwhen.round = 2", "contradicts"),
        ("shoot = 'farthest'", "nearest"),
        ("go_to = [99, 1]", "off the table"),
        ("go_to = [1]", "go_to"),
        ("go_to = true", "go_to"),
        ("escort = 'Abe'", "cannot be sent to itself"),
        ("flee = true\nwhen = { range = 3 }", "has no range"),
        ("flee = true\nwhen.round = 2\nunless.round = 2", "could never apply"),
        ("flee = true\nsecret = 'Outlaws'", "Abe's own side"),
        ("flee = true\nname = 'OR-1'", "another rule has this name"),
        (f"flee = true{NEXT}who = ['Law', 'Bart']\nhold = true", "sides or figures"),
    ],
)
def test_a_mistake_is_refused(order, keys, cause):
    with pytest.raises(InputError, match="orders") as caught:
        order(keys)
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("go_to = 'Wel'", "Well"),
        ("hold = 'Bart'", "zone"),
        (f"flee = true{NEXT}who = {{ side = 'Law', name = 'Bart' }}\nhold = true", "fits no figure"),
        (
            f"flee = true{NEXT}who = 'Bart'\nflee = true{NEXT}who = 'all'\nhold = true",
            "all of its figures obey 'Orders for Law' and 'Orders for Bart' instead",
        ),
    ],
)
def test_an_order_that_can_never_apply_is_reported(order, keys, cause):
    (note,) = order(keys).setup.notes
    assert "can never take effect" in note
    assert cause in note


def test_list_gives_the_words(sixgun):
    listed = sixgun("list", "orders").out
    assert all(word in listed for word in ("go_to", "hold", "escort", "flee", "nearest", "hold_fire"))
