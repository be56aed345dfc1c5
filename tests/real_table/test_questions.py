"""What the person at a real table is asked and told, and what he is spared."""

import pytest

from sixgun.core import BROKEN, ESCAPED, GunState, RoundEnded, Severity, When
from sixgun.plugins.liberty.deck import Hands
from sixgun.plugins.no_name.fate_deck.cards import Cards

CAL = {"name": "Cal", "side": "Outlaws", "words": "pistol"}
DAN = {"name": "Dan", "side": "Outlaws", "words": "pistol"}
ELI = {"name": "Eli", "side": "Law", "words": "pistol"}
A_SHOT = ["Whom might Abe attack?", "How far is Bart from Abe, in inches?", "How does Abe see Bart?"]


def taps(s):
    return [each.prompt for each in s.script.asked if not each.window]


def deal(s, **hands):
    part = s.game.part(Hands)
    for side, hand in part.hands.items():
        part.deck.cards += hand
        hand[:] = [f"{card} blue" for card in hands.get(side, "").split()]
        for card in hand:
            part.deck.cards.remove(card)
    return part.hands


@pytest.mark.parametrize("variant", ["no-name", "cow-town"])
def test_a_shot_takes_four_answers_though_action_cards_are_held(table, variant):
    s = table(variant, others=[CAL], cards=["Abe"], dice=[2, 2, 2])
    s.script.choices += ["Let it go", "Bart", 5, "In the open", "deliberate"]
    s.game.part(Cards).held["Outlaws"] = ["gunman"]
    s.step()
    assert taps(s) == [*A_SHOT, "What does Abe do?"]
    assert When.ATTACK_DECLARED in [each.window.when for each in s.script.asked if each.window]


def test_a_shot_under_liberty_takes_five(table):
    s = table(
        "liberty", others=[CAL, ELI], dice=[1], choices=["ace", "Abe", "Bart", 5, "In the open", "shoot"]
    )
    deal(s, Law="AC 9S")
    s.step(2)
    assert taps(s)[1:] == ["Who acts next for Law?", *A_SHOT, "What next for Law?"]


@pytest.mark.rule("CO-32")
@pytest.mark.parametrize(
    ("behind", "die", "plays"), [("No", [], True), ("Yes", [4], True), ("Yes", [3], False)]
)
def test_the_rear_is_asked_about_once_a_reaction_is_chosen(table, behind, die, plays):
    s = table(add=["game-master"], others=[CAL, DAN], choices=["for Cal", behind], dice=die)
    s.game.part(Cards).held["Outlaws"] = ["gunman"]
    s.game.window(When.AFTER_MOVE, s.attacker)
    assert [each for each in s.questions() if "behind" in each] == ["Is Abe behind Cal?"]
    assert s.game.part(Cards).held == ({} if plays else {"Outlaws": ["gunman"]})
    assert ("Cal does not notice Abe" in s.text) is not plays
    assert plays or "Cal" not in [
        option.figure and option.figure.name for option in s.script.asked[-1].options
    ]


@pytest.mark.rule("LI-14")
@pytest.mark.parametrize("answers", [[], ["Cal", 5, "Not at all"], ["Cal", 40, "In the open"]])
def test_overwatch_that_is_declined_or_ruled_out_spends_nothing(table, answers):
    s = table("liberty", others=[CAL], choices=answers)
    hands = deal(s, Law="9C", Outlaws="9S")
    s.do("move")
    assert len(s.questions()) == len(answers[1:])
    assert hands["Outlaws"] == ["9S blue"]
    assert ("Cal has no shot" in s.text) is bool(answers)


@pytest.mark.rule("LI-13")
def test_a_mover_pauses_to_shoot(table):
    s = table("liberty", dice=[1], choices=["Nobody", "clubs", "No more", "pauses", "Bart", 5, "In the open"])
    hands = deal(s, Law="9C KS")
    s.do("move")
    assert (hands["Law"], "pausing in a move -2" in s.text) == ([], True)


@pytest.mark.rule("LI-12")
def test_one_answer_leaves_the_rest_of_a_group_where_it_is(table):
    law = [ELI, ELI | {"name": "Fay"}, ELI | {"name": "Gus"}]
    s = table("liberty", others=law, choices=["ace", "Abe", "move", "Fay", "Nobody"])
    deal(s, Law="AH 9C")
    s.step(2)
    assert [event.figure.name for event in s.events if event.type == "move"] == ["Abe", "Fay"]
    assert sum(prompt.startswith("Who else moves") for prompt in taps(s)) == 2


@pytest.mark.rule("DU-5")
def test_a_fast_draw_is_a_reaction(table):
    abe = {"words": "pistol", "holstered": True}
    s = table(add=["duels"], attacker=abe, choices=["Bart", 5, "In the open"], dice=[2, 2, 2])
    s.do("deliberate")
    assert taps(s) == A_SHOT
    assert s.script.asked[-1].prompt.endswith("Fast draw?")


@pytest.mark.rule("NN-14")
def test_a_move_ends_in_a_fight_with_no_measuring(table):
    choices = ["Nobody", "In the open", "Bart", "Nothing else", "fight"]
    s = table(choices=choices, dice=[3, 3, 3, 2, 2, 2, 2, 2])
    s.do("move")
    assert s.questions()[-2:] == [
        "Who is in contact with Abe?",
        "Abe is in contact with Bart. Anything else?",
    ]
    assert s.game.tally["NN-14"] == 1


@pytest.mark.parametrize("variant", ["no-name", "exodus"])
def test_one_with_an_empty_gun_is_asked_only_about_contact(table, variant):
    s = table(variant)
    s.attacker.weapons[0].state = GunState.EMPTY
    s.offered()
    assert s.questions() == ["Who is in contact with Abe?"]


def test_a_second_action_may_have_another_target(table):
    s = table(others=[CAL], choices=["Bart", 5, "In the open", "Cal", 5, "In the open"], dice=[2] * 6)
    s.do("deliberate")
    s.do("deliberately at Cal")
    assert [event.attack.target.name for event in s.events if event.type == "attack"] == ["Bart", "Cal"]


def test_a_distance_is_asked_again_only_when_one_of_the_two_has_moved(table):
    s = table(others=[CAL], choices=[5, 7])
    game, space = s.game, s.game.space
    found = []
    for mover in (s["Cal"], s["Cal"], s.target):
        game.move(mover, space.route(mover, None, 2))
        found.append(space.distance(s.attacker, s.target))
    assert found == [5, 5, 7]


@pytest.mark.rule("CO-31")
def test_a_way_out_is_offered_on_trust_once_it_is_open(table):
    zones = [{"name": "Road", "exit": True}, {"name": "Train", "exit": True, "opens": {"round": 3}}]
    s = table(scenario={"zones": zones})
    assert [offer.value for offer in s.game.offers(s.attacker) if offer.name == "escape"] == ["Road"]
    s.do("escape")
    assert s.attacker.conditions == [ESCAPED]
    assert s.questions() == ["Whom might Abe attack?"]


@pytest.mark.rule("CO-31")
@pytest.mark.parametrize(
    ("answers", "points"), [(["No", "No"], {}), (["Yes", "Yes"], {}), (["No", "Yes"], {"Outlaws": 2})]
)
def test_holding_a_zone_is_one_question_a_side(table, answers, points):
    scenario = {"zones": [{"name": "Yard"}], "objectives": [{"hold": "Yard", "points": 2}]}
    s = table(scenario=scenario, others=[CAL, DAN, ELI], choices=answers)
    s.game.emit(RoundEnded(1))
    assert len(s.questions()) == 2
    assert {side: count for side, count in s.game.state.points.items() if count} == points


@pytest.mark.parametrize(
    "guard",
    [
        {"when": {"zone": "Yard", "side": "Outlaws"}},
        {"when": {"side": "Outlaws"}, "unless": {"zone": "Yard"}},
    ],
)
def test_a_zone_is_not_asked_about_for_a_house_rule_that_cannot_apply(table, guard):
    rule = {"name": "Ours", "roll": "morale", "modifier": 1, **guard}
    s = table(scenario={"zones": [{"name": "Yard"}], "house_rules": [rule]})
    for figure in (s.attacker, s.target):
        s.game.prepare("morale", figure)
    assert s.questions() == ["Is Bart in the Yard?"]


@pytest.mark.rule("CO-25")
def test_a_fleeing_figure_is_told_how_far_and_which_way(table):
    s = table(dice=[3, 4, 5])
    s.attacker.conditions.append(BROKEN)
    s.do("run")
    assert s.text.endswith('up to 12".\nMove him the whole way toward the nearest edge of the table.')


@pytest.mark.rule("MO-7")
def test_a_rider_goes_on_past_a_friend_with_the_rest_of_his_roll(table):
    choices = ["A figure to one side", "Eli", 4, "Ride on", "The table's edge"]
    s = table(add=["mounted"], attacker={"mounted": True}, others=[ELI], choices=choices, dice=[4, 4, 4])
    s.do("ride")
    assert s.questions()[-1] == 'What does Abe come to first, in the next 8"?'
    assert "stops at the table's edge" in s.text


@pytest.mark.rule("CR-12")
def test_a_stampede_is_one_question_for_the_herd(table):
    cows = [{"name": name, "critter": "longhorn", "herd": "trail"} for name in ("Bess", "Dot", "Flo")]
    sides = [
        {"name": "Law", "figures": [{"name": "Abe", "weapons": ["pistol"]}]},
        {"name": "Outlaws", "figures": [{"name": "Bart"}]},
        {"name": "Stock", "neutral": True, "figures": cows},
    ]
    choices = ["Bart", 5, "In the open", "Any of"]
    s = table(add=["critters"], scenario={"sides": sides}, choices=choices, dice=[2, 2, 2, 1])
    s.do("deliberate")
    s.game.emit(RoundEnded(1))
    assert len(s.questions()) == len(A_SHOT) + 2
    assert s.text.count("straight ahead, the whole way") == 3


@pytest.mark.rule("DY-8")
def test_a_stick_is_followed_there_and_back(table):
    choices = ["Nobody", 9, 8, "Bart", "Nobody"]
    s = table(add=["dynamite"], attacker="pistol dynamite=1", others=[CAL], choices=choices)
    s.script.dice += [5, 1, 1, 5, 3, 2, 2]
    s.do("lob")
    assert 'It comes down 9" from him' in s.text
    assert 'It flies 7" straight on, as Bart sees it.' in s.text
    assert not any(prompt.startswith("Who is within") for prompt in s.questions())


def test_the_dead_are_not_named_as_the_next_target(table):
    s = table(others=[CAL], drop=["no-name-nerve"], choices=["Bart", "Cal"])
    assert s.game.space.targets(s.attacker, s.game.enemies(s.attacker)) == [s.target]
    s.hit(severity=Severity.DEAD)
    assert s.game.space.targets(s.attacker, s.game.enemies(s.attacker)) == [s["Cal"]]
