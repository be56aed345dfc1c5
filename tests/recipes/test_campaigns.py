"""The two recipes that last over several fights: buried loot, and three scenes."""

import pytest

from sixgun import api, campaign
from sixgun.core import Event
from sixgun.plugins.house_rules.state import HouseRulesState

from .shipped import rules_of

GANGS = "Name,Side,Weapons\nAbe,Law,Pistol\nCal,Law,Pistol\nBart,Outlaws,Pistol\nDan,Outlaws,Pistol\n"
each_activation = pytest.mark.parametrize("activation", ["fate-deck", "liberty-cards"])


@pytest.fixture
def begin(write, tmp_path):
    def new(variant, activation):
        rules = api.Rules(f"recipes/{variant}", add=[activation])
        campaign.new(path := tmp_path / "town.toml", write("gangs.csv", GANGS), rules)
        assert campaign.read(path).variant == f"recipes/{variant}"
        return path

    return new


def test_each_of_five_holes_is_dug_out_in_two_actions(house):
    s = house(rules_of("buried-loot"))
    holes = [marker for marker in s.game.state.markers.values() if marker.kind == "lock"]
    assert len(holes) == 5
    for hole in holes:
        s.attacker.at, s.script.dice = hole.at, [1, 1]
        for _ in range(2):
            s.do(f"Search the {hole}")
        assert "unlock" not in s.offered()


@each_activation
def test_the_gold_that_bots_dig_up_is_the_campaigns_loot(begin, activation):
    path = begin("loot-campaign", activation)
    match = campaign.start(path, "recipes/buried-loot", seed=1)
    match.advance()
    assert 1 <= sum(loot.get("Gold", 0) for loot in campaign.enter(path, match).loot.values()) <= 10


def test_the_fallen_die_on_a_1_or_2_or_else_miss_a_game_and_two_gold_buy_a_gunman(begin, write):
    path = begin("loot-campaign", "fate-deck")
    fallen = "[{ name = 'Abe', dead = true }, { name = 'Bart', serious_wounds = 3 }]"
    fight = campaign.enter(path, write("dig.toml", f"name = 'Dig'\nloot.Law.Gold = 3\nfigures = {fallen}"))
    careers = {career.name: career for career in campaign.read(path).figures}
    rolls = [line for line in fight.news if line.startswith("The fallen: ")]
    assert len(rolls) == 2
    for line in rolls:
        name, roll = line.split(". ")[:2]
        career, dies = careers[name.removeprefix("The fallen: ")], int(roll.rstrip(".")[-1]) <= 2
        assert (career.dead, career.misses) == (dies, 0 if dies else 1)
    campaign.buy(path, "gunman", name="Tex", side="Law")
    assert campaign.read(path).loot("Law")["Gold"] == 1
    assert "Tex" in campaign.start(path, "recipes/buried-loot").game.figures


def cards_held(game):
    hands = game.part(HouseRulesState).hands.get("fortune")
    return tuple(len(hands.held.get(side, ())) if hands else 0 for side in ("Law", "Outlaws"))


@each_activation
@pytest.mark.parametrize("mapped", [True, False])
def test_the_winner_of_each_scene_starts_the_next_with_an_extra_card(begin, write, activation, mapped):
    path = begin("three-scenes", activation)
    for number, (cards, winner) in enumerate([((1, 1), "Law"), ((2, 1), "Outlaws"), ((1, 2), "Law")], 1):
        setup = campaign.cast(path, f"recipes/scene-{number}", mapped=mapped)
        match, hands = api.start(setup, seed=1, humans=setup.sides), set()
        match.game.watch(Event, lambda game, _, seen=hands: seen.add(cards_held(game)))
        match.advance()
        assert (max(hands, key=sum), len(match.game.figures)) == (cards, 4)
        results = f"name = 'Scene {number}'\nwinner = '{winner}'\nfigures = [{{ name = 'Abe', dead = true }}]"
        campaign.enter(path, write("results.toml", results))
