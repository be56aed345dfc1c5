"""At a real table, whatever is in the printed deck can be named as the card that came up."""

from collections import Counter

import pytest

from sixgun.api import Answer, Rules, load, start, verify
from sixgun.core import Decision, Draw

from .test_companion import Fight, typed

pytestmark = pytest.mark.usefixtures("club_folder")

ACTION_CARDS = [f"{class_} action card" for class_ in ("Citizen", "Gunman", "Shootist", "Legend")]


def lob(fight, name="Abe"):
    """Turn up the figure's card, and have it lob a stick that nobody throws back."""
    fight.say(name, "Nobody", "lobs a stick")
    while (asked := fight.state["question"])["kind"] != "card":
        assert fight.send("answer", option=0, distance="6", dice=[4] * asked.get("dice", 0)) is None
    return fight


@pytest.fixture
def lit(client):
    return lob(Fight(client, typed("Abe, dynamite=1\nCal, dynamite=1", variant="cow-town")))


@pytest.mark.rule("DY-7")
@pytest.mark.parametrize("cards_before", [0, 1, 2])
def test_the_stick_explodes_when_boom_is_named_and_no_sooner(lit, club_folder, cards_before):
    assert "For the first stick, shuffle a BOOM card in with the next three cards." in lit.story
    assert lit.say(*ACTION_CARDS[:cards_before]).state["fuses"] == ["the first stick"]
    assert "The deck turns up BOOM, and the first stick explodes!" in lit.say("BOOM").story
    assert lit.state["fuses"] == []
    assert lit.send("undo") is None
    assert "BOOM" in lit.state["question"]["cards"]
    assert verify(club_folder / f"{lit.id}.jsonl").difference is None


def test_after_three_other_cards_only_boom_can_be_next(lit):
    assert lit.say(*ACTION_CARDS[:3]).state["fuses"] == []


def test_boom_keeps_its_distance_from_the_top_of_a_new_deck(lit):
    assert (
        lit.say("Joker").story[-1] == "For the first stick, shuffle a BOOM card in with the next two cards."
    )
    assert "BOOM" in lit.state["question"]["cards"]


def test_a_second_shuffle_may_move_the_first_boom_down(lit):
    lob(lit.say(ACTION_CARDS[3]), "Cal").say(ACTION_CARDS[2])
    assert {"BOOM for the first stick", "BOOM for the second stick"} < set(lit.state["question"]["cards"])
    assert lit.say("BOOM for the second").state["fuses"] == ["the first stick"]


def test_boom_comes_before_a_stack_s_card_and_does_not_cost_the_stack_its_turn(client, club_folder):
    (club_folder / "own.toml").write_text('extends = "cow-town"\noptions.fate-deck.own_stacks = true')
    fight = Fight(client, typed("Abe, dynamite=1\nCal", "Bart, dynamite=1\nDan", variant="own.toml"))
    stack = lob(fight, "Abe" if "Law" in fight.prompt else "Bart").prompt
    fight.say("BOOM")
    while fight.state["question"]["kind"] != "card":
        fight.send("answer", option=0)
    assert (fight.prompt, fight.state["fuses"]) == (stack, [])


def first_draw(table):
    """Return the first draw that concerns a fuse lit before the game's first card."""
    sides = [{"name": name, "figures": [{"name": name, "at": [x, 5]}]} for name, x in (("A", 2), ("B", 8))]
    setup = load({"sides": sides, **table}, Rules("no-name"))
    match = start(setup, humans=setup.sides, manual_dice=True)
    match.log[0].state["fuses"] = [{"name": "a keg", "most": 3}]
    match.rewind()
    while isinstance(asked := match.advance(), Decision) or not {"BOOM", "ends"} & set(asked.cards):
        match.answer(asked.cards[0] if isinstance(asked, Draw) else Answer())
    return asked


@pytest.mark.parametrize(("table", "card"), [({}, "BOOM"), ({"table": {"width": 10, "depth": 10}}, "ends")])
def test_with_a_turn_deck_a_fuse_is_a_printed_card_and_one_of_four(table, card):
    asked = first_draw(table)
    assert (asked.printed, 4 * Counter(asked.cards)[card]) == (True, len(asked.cards))


def test_a_skill_chit_is_asked_for(client):
    fight = Fight(client, typed("Abe, roll_skills=1", variant="cow-town"))
    assert "Abe rolls for skills: Tough." in fight.say("tough").story
