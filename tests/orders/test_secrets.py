"""A bot weighs every option alike in two games that differ only in what its side cannot know."""

import pytest

ZONES = """
zones = [{ name = "Well", circle = [10, 30, 2] }, { name = "Wood", circle = [40, 30, 2] }]
"""
WOODS = [{"kind": "woods", "rect": [37, 27, 6, 6]}, {"kind": "woods", "rect": [2, 2, 6, 6]}]
RULE = "[[house_rules]]\nname = 'Ours'\non = 'turn-ended'\n"
ORDER = "[[orders]]\nwho = 'Law'\n"
IN_THE_WOOD = "when.standing = { side = 'Outlaws', zone = 'Wood' }\n"
PLOTTING = "when.standing = { side = 'Outlaws', counter.plot = 1 }\n"
WATER = "when.zone = 'Well'\nthen.points = 1"


def thinking(s):
    """Return what Abe's bot makes of each offer and place, and what it does."""
    view, chosen = s.view("Law"), s.plan()
    worths = [(offer.key, view.worth(offer)) for offer in view.offers(s.attacker)]
    goals = [(goal.name, goal.area.at, goal.worth) for goal in view.goals(s.attacker)]
    return worths, goals, chosen.key, chosen.point


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        f"{ORDER}flee = true",
        f"{ORDER}go_to = 'enemy'",
        f"{ORDER}go_to = 'Dan'",
        f"{ORDER}{IN_THE_WOOD}go_to = 'Well'",
        f"{RULE}{IN_THE_WOOD}{WATER}",
    ],
)
def test_where_an_enemy_stands_matters_only_if_he_is_not_hidden(field, text, hidden):
    def with_dan(at):
        dan = {"name": "Dan", "side": "Outlaws", "at": at, "hidden": hidden}
        return thinking(field(ZONES + text, others=[dan], add=["hiding"], terrain=WOODS, range=36))

    assert (with_dan([40, 30]) == with_dan([5, 5])) is hidden


@pytest.mark.parametrize("secret", [True, False])
@pytest.mark.parametrize("text", [f"{ORDER}{PLOTTING}go_to = 'Well'", f"{RULE}{PLOTTING}{WATER}"])
def test_an_enemys_counter_matters_only_if_it_is_not_secret(field, text, secret):
    def with_plot(count):
        counter = f"[counters.plot]\nsecret = {str(secret).lower()}\n"
        dan = {"name": "Dan", "side": "Outlaws", "at": [40, 5], "counters": {"plot": count}}
        return thinking(field(ZONES + counter + text, others=[dan]))

    assert (with_plot(0) == with_plot(1)) is secret


@pytest.mark.parametrize("secret", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        "on = 'turn-ended'\nwhen.zone = 'Well'\nthen.points = 1",
        "on = 'attack'\nthen.win = 'Outlaws'",
        "on = 'round-ended'\nthen = { who = 'Bart', points = 50 }",
    ],
)
def test_an_enemys_rule_matters_only_if_it_is_not_secret(field, text, secret):
    ours = f"{ZONES}{RULE}when.zone = 'Wood'\nthen.points = 1\n"
    theirs = f"[[house_rules]]\nname = 'Theirs'\n{text}" + "\nsecret = 'Outlaws'" * secret
    assert (thinking(field(ours)) == thinking(field(ours + theirs))) is secret
