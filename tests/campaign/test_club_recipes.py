"""Two campaigns that clubs have published, written as a game master would write them."""

import pytest

from sixgun import api, campaign
from sixgun.core import Event
from sixgun.plugins.house_rules.state import HouseRulesState

SIDES = """
[[sides]]
name = "Law"
deploy = [0, 6, 3, 12]
figures = [{ name = "Abe" }]

[[sides]]
name = "Outlaws"
deploy = [21, 6, 3, 12]
figures = [{ name = "Bart" }]
"""
BURIED_LOOT = """
name = "Buried loot"
victory = "points"
max_rounds = 20
table = { width = 24, depth = 24 }
tokens = [{ name = "Gold", count = 10 }]
zones = [
  { name = "Town", rect = [0, 0, 2, 24], exit = true },
  { name = "Hills", rect = [22, 0, 2, 24], exit = true },
]
objectives = [{ carry = "Gold", points = 1 }]
locks = [
  { name = "North hole", at = [12, 21], holds = "Gold", search = true, opens_on = 1 },
  { name = "West hole", at = [6, 12], holds = "Gold", search = true, opens_on = 1 },
  { name = "Middle hole", at = [12, 12], holds = "Gold", search = true, opens_on = 1 },
  { name = "East hole", at = [18, 12], holds = "Gold", search = true, opens_on = 1 },
  { name = "South hole", at = [12, 3], holds = "Gold", search = true, opens_on = 1 },
]
options.objectives.most_carried = 2
"""
BURIED_LOOT_CAMPAIGN = """
extends = "no-name"

[[house_rules]]
name = "The fallen"
on = "fallen"
then = { table = "wounds that last" }

[tables."wounds that last"]
die = "d6"
rows = [{ roll = "1-2", then = { dies = true } }, { roll = "3-6", then = { misses = 1 } }]

[prices.gunman]
costs = { Gold = 2 }
"""
THREE_SCENES = """
extends = "no-name"

[decks.fortune]
deal = 1

[[cards]]
name = "Second wind"
deck = "fortune"
copies = 6
then = { free_turn = true }

[[house_rules]]
name = "The winner's card"
on = "round-started"
when = { round = 1 }
then = { who = { won_last = true }, draw = "fortune" }
"""
PROVIDERS = pytest.mark.parametrize("base", ["no-name", "liberty"])


def cards_held(game):
    hands = game.part(HouseRulesState).hands.get("fortune")
    return tuple(len(hands.held.get(side, ())) if hands else 0 for side in ("Law", "Robbers"))


@PROVIDERS
def test_buried_loot(town, write, base):
    t = town(variant=write("rules.toml", BURIED_LOOT_CAMPAIGN.replace("no-name", base)))
    scenario = write("holes.toml", BURIED_LOOT + SIDES)
    match = campaign.start(t.path, scenario, seed=1)
    match.advance()
    fight = campaign.enter(t.path, match)
    rolls = [line for line in fight.news if line.startswith("The fallen: ")]
    assert rolls
    for line in rolls:
        name, roll = line.split(". ")[:2]
        career, dies = t[name.removeprefix("The fallen: ")], int(roll.rstrip(".")[-1]) <= 2
        assert (career.dead, career.misses) == (dies, 0 if dies else 1)
    side, gold = max(((s, loot.get("Gold", 0)) for s, loot in fight.loot.items()), key=lambda each: each[1])
    campaign.buy(t.path, "gunman", name="Tex", side=side)
    assert campaign.read(t.path).loot(side)["Gold"] == gold - 2
    assert "Tex" in campaign.start(t.path, scenario).game.figures


@PROVIDERS
@pytest.mark.parametrize("mapped", [True, False])
def test_three_scenes(town, write, base, mapped):
    t = town(variant=write("rules.toml", THREE_SCENES.replace("no-name", base)))
    for last, cards in ((None, (1, 1)), ("Law", (2, 1)), ("Outlaws", (1, 2))):
        if last:
            campaign.enter(t.path, t.results(winner=last))
        setup = campaign.cast(t.path, "bank-job", sides={"Outlaws": "Robbers"}, mapped=mapped)
        match = api.start(setup, seed=1, humans=setup.sides)
        hands = set()
        match.game.watch(Event, lambda game, _, seen=hands: seen.add(cards_held(game)))
        match.advance()
        assert max(hands, key=sum) == cards
