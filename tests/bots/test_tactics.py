"""What the tactician does in small scenes where one choice is plainly the best."""

import pytest
from attrs import astuple

from sixgun.api import PluginFault, Rules, load, play, simulate, start
from sixgun.bots import Ground, Tactician, distance
from sixgun.bots._weights import plain_weights, weights_for
from sixgun.core import KNOCKED_OUT, Decision, Kind, Option, Severity, When, Where, Wound


def figure(name, x, y, weapon="pistol", **keys):
    return {"name": name, "weapons": weapon, "at": [x, y], "facing": "east" if x < 15 else "west", **keys}


def table(law, gang, terrain=()):
    sides = [{"name": "Law", "figures": law}, {"name": "Gang", "figures": gang}]
    return {"table": {"width": 48, "depth": 24}, "terrain": list(terrain), "sides": sides}


def choice(match, name="Abe"):
    """The offer that the tactician takes in a free turn of the figure's, and its point."""
    offers = match.game.offers(match.game.figures[name], free=True)
    answer = Tactician(1).decide(match.view("Law"), Decision("Law", "", offers))
    return offers[answer.option], answer.point


@pytest.mark.parametrize("hurt", ["Bart", "Cole"])
def test_it_finishes_off_an_enemy_who_is_one_point_from_death(hurt):
    scenario = table([figure("Abe", 10, 12)], [figure("Bart", 16, 10), figure("Cole", 16, 14)])
    match = start(load(scenario, Rules("liberty")))
    match.game.figures[hurt].wounds.append(Wound(Severity.SERIOUS, points=4))
    assert choice(match)[0].attack.target.name == hurt


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize("north", [10, 14])
def test_of_two_like_targets_it_shoots_the_one_with_the_rifle(variant, north):
    gang = [figure("Bart", 24, north, "rifle"), figure("Cole", 24, 24 - north)]
    match = start(load(table([figure("Abe", 10, 12, "rifle")], gang), Rules(variant)))
    offer, _ = choice(match)
    assert (offer.attack or offer.shot).target.name == "Bart"


def test_a_rifleman_stops_where_a_pistol_cannot_answer():
    """Under Liberty a rifle reaches 18" and a pistol 12"."""
    match = start(load(table([figure("Abe", 2, 12, "rifle")], [figure("Bart", 22, 12)]), Rules("liberty")))
    _, point = choice(match)
    assert 17 < distance(point, (22, 12)) <= 18


@pytest.mark.parametrize("shooter", ["Bart", "Cole"])
def test_an_action_card_that_interrupts_a_shot_is_spent_on_the_shooter(scene, shooter):
    cole = {"name": "Cole", "side": "Outlaws", "words": "pistol", "at": [13, 22], "facing": 217}
    s = scene(others=[cole], cards=["Gunman", "Abe"])
    s.step(2)
    s.script.choices.append("for Abe")
    attack = s.game.offers(s[shooter], only=Kind.SHOOT)[0].attack
    s.game.window(When.ATTACK_DECLARED, s[shooter], attack=attack)
    reaction, turn = s.script.asked[-2:]
    assert Tactician(1).decide(s.view(), reaction).option == 1
    assert turn.options[Tactician(1).decide(s.view(), turn).option].attack.target.name == shooter


def test_it_does_not_walk_into_a_friend_who_fills_the_only_door():
    shed = {"kind": "building", "material": "wood", "rect": [12, 9, 8, 6], "doors": [[12, 12]]}
    law = [figure("Abe", 11.6, 12), figure("Cal", 12.42, 12)]
    match = start(load(table(law, [figure("Bart", 19, 14)], [shed]), Rules("no-name")))
    ground, move = Ground(match.view("Law")), match.game.offers(match.game.figures["Abe"], only=Kind.MOVE)[0]
    assert ground.is_barred(move, (16, 12))
    assert not ground.is_barred(move, (6, 12))
    _, point = choice(match)
    assert point is None or point[0] < 12


def test_it_plans_no_shot_that_the_dark_would_spoil():
    """Two dice bring a pistol within its 24" by day, but not within the 12" that anyone sees in the dark."""
    scenario = table([figure("Abe", 2, 12)], [figure("Bart", 30, 12)])
    chosen = [choice(start(load(scenario, Rules("no-name", add=add))))[0].name for add in ([], ["darkness"])]
    assert chosen == ["move-and-fire", "move"]


def test_a_spot_of_its_own_must_be_free_and_in_reach():
    shed = {"kind": "building", "material": "wood", "rect": [12, 14, 4, 4]}
    scenario = table([figure("Abe", 10, 12)], [figure("Bart", 13, 10)], [shed])
    view = start(load(scenario, Rules("no-name"))).view("Law")
    move, ground = Option("move", "Move", view.figures[0], where=Where(reach=6, least=2)), Ground(view)
    assert ground.spot_at(move, (6, 9))[:2] == ((6, 9), 5)
    too_far, too_near, walled_in, taken = (3, 12), (9, 12), (13, 15), (13.2, 10)
    assert [ground.spot_at(move, point) for point in (too_far, too_near, walled_in, taken)] == [None] * 4


def test_a_plugin_adds_to_a_weight(plugin):
    wary = plugin(
        "wary",
        "@hookimpl\ndef appraise(option):\n"
        "    return 7 if (option.name, option.value) == ('bot-weight', 'patience') else None",
    )
    view = start(load("duel", Rules(plugins=[wary]))).view("Law")
    assert weights_for(view).patience == plain_weights().patience + 7


def test_an_answer_for_every_option_changes_no_weight(plugin):
    restless = plugin(
        "restless", "@hookimpl\ndef appraise(option):\n    return None if option.figure else -0.25"
    )
    plain, odd = (weights_for(start(load("duel", Rules(plugins=p))).view("Law")) for p in ([], [restless]))
    assert astuple(odd) == pytest.approx(astuple(plain))


def test_an_unarmed_figure_steps_round_a_body_to_strike():
    gang = [figure("Bart", 15.1, 13.9, []), figure("Cole", 15.08, 14.85, [])]
    match = start(load(table([figure("Abe", 14.27, 14.86, [])], gang), Rules("no-name")))
    match.game.figures["Cole"].conditions.append(KNOCKED_OUT)
    _, point = choice(match)
    assert distance(point, (15.1, 13.9)) <= 1


class Clumsy:
    def decide(self, view, decision):
        return 1 / 0


def test_a_bots_own_exception_is_blamed_on_the_bot():
    with pytest.raises(
        PluginFault, match=r"Clumsy: the bot raises ZeroDivisionError.*test_tactics.py.*--seed 4"
    ):
        play(load("duel"), seed=4, bots=Clumsy())


def test_an_estimate_that_raises_is_blamed_on_its_plugin(plugin):
    odd = plugin("odd", "@hookimpl\ndef appraise(option):\n    return 1 / 0")
    with pytest.raises(PluginFault) as raised:
        simulate(load("duel", Rules(plugins=[odd])), 1)
    assert raised.value.plugin == "odd"
