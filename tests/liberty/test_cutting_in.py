"""A bot spends a Joker to cut in only when it has shots to make."""

import pytest

from sixgun.bots import Tactician

ARMED = {"name": "Cole", "side": "Drifters", "words": "pistol", "at": [15, 22]}
BARN = {"kind": "building", "rect": [26, 24, 8, 12]}


@pytest.fixture
def answer(dealt):
    """What the tactician says when the Drifters, who go last, may cut in with these cards left."""

    def ask(cards="5S 6S 7D", first_shot=True, cole=None, **keys):
        hands, others = {"Drifters": f"2C Joker {cards}"}, [ARMED | (cole or {})]
        s = dealt("AC", "KC", hands=hands, others=others, choices=["two"], **keys)
        s.game.state.first_shot = first_shot
        s.step(3)
        (asked,) = [each for each in s.script.asked if each.prompt.startswith("Cut in")]
        return asked.options[Tactician(0).decide(s.view("Drifters"), asked).option].label

    return ask


def test_three_shots_are_worth_a_joker(answer):
    assert answer() == "Play a Joker"


@pytest.mark.parametrize(
    "keys",
    [
        {"cards": "5S 6S 7H"},
        {"first_shot": False},
        {"cole": {"at": [40, 34]}, "terrain": [BARN]},
        {"cole": {"words": ""}},
        {"options": {"liberty-cards": {"one_attack_a_round": True}}},
    ],
    ids=["two cards", "no shooting yet", "nobody in sight", "no gun", "one shot a round"],
)
def test_fewer_are_not(answer, keys):
    assert answer(**keys) == "Wait"
