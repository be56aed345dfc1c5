"""Redo, and changing an earlier answer while keeping what came after it."""

import re

import pytest
from starlette.testclient import TestClient

from sixgun.api import Answer, InputError, Rules, load, resume, start, verify
from sixgun.core import Ruling
from sixgun.core._internal import Decided, Thrown
from sixgun.web import make_app

from .test_companion import Fight, typed

pytestmark = pytest.mark.usefixtures("club_folder")

AT_BART = ("Bart", "5", "In the open", "Fire deliberately")
AT_DAN = ("Dan", "5", "In the open", "Fire deliberately")
AT_ABE = ("Abe", "5", "In the open", "Fire deliberately")
MISS, HIT = [2, 3, 4], [6, 3, 4]


def mend(fight, words):
    """Pick the last answer that has these words."""
    story = fight.client.get(f"/api/fights/{fight.id}/answers").json()["story"]
    chosen = [each for each in story if words in f"{each.get('question')} {each.get('answer')}"][-1]
    return fight.rule("mend", number=chosen["back"])


def dice_of(app, fight):
    return [e.faces for e in app.state.club.fight(fight.id).match.log if isinstance(e, Thrown)]


@pytest.fixture
def fight(client):
    """Abe has missed Bart, and Bart and Dan have each missed Abe."""
    begun = Fight(client, typed()).say("Abe", *AT_BART, MISS)
    return begun.say("Bart", *AT_ABE, [5, 5, 2]).say("Dan", *AT_ABE, [4, 4, 3])


def test_redo_puts_back_each_undo_until_something_else_happens(fight):
    states = []
    for _ in range(3):
        states.append(fight.state | {"can_redo": None})
        fight.send("undo")
    for _ in range(2):
        assert fight.send("redo") is None
        assert fight.state | {"can_redo": None} == states.pop()
    fight.say([1, 2, 3])
    assert (fight.state["can_redo"], fight.send("redo")) == (False, "there is nothing to redo")


def test_a_wrong_target_two_turns_back_is_changed_and_every_die_is_kept(app, fight):
    asked, dice = fight.state["question"], dice_of(app, fight)
    assert mend(fight, "Whom might Abe attack?") is None
    assert (fight.prompt, fight.state["mending"]["was"]) == ("Whom might Abe attack?", "Bart")
    fight.say(*AT_DAN)
    assert (fight.state["question"], dice_of(app, fight)) == (asked, dice)
    assert [re.search(r"at (\w+)", line)[1] for line in fight.story if "fires" in line] == [
        "Dan",
        "Abe",
        "Abe",
    ]
    assert [each["answer"] for each in fight.state["mending"]["dropped"]][1:] == ['5"', "In the open"]
    assert verify(app.state.club.record(fight.id)).difference is None


def test_the_dice_of_a_wound_go_to_the_new_target(client):
    fight = Fight(client, typed()).say("Abe", *AT_BART, HIT)
    while fight.state["question"]["kind"] == "dice":
        fight.say([2] * fight.state["question"]["dice"])
    wounds = fight.figure("Bart")["wounds"]
    assert wounds
    mend(fight, "Whom might Abe attack?")
    fight.say(*AT_DAN)
    assert (fight.figure("Bart")["wounds"], fight.figure("Dan")["wounds"]) == ([], wounds)


def test_dice_that_no_longer_fit_are_asked_for_again_and_then_listed(fight):
    mend(fight, "How far is Bart from Abe")
    fight.say("8")  # medium range has 2 dice, where close had 3
    while fight.state["question"]["kind"] == "choice":
        fight.say("Fire deliberately")
    assert (fight.state["question"]["dice"], fight.state["mending"]["was"]) == (2, "2 3 4")
    fight.say([2, 3])
    assert {"question": "Dice: shoot (Abe)", "answer": "2 3 4"} in fight.state["mending"]["dropped"]
    assert fight.state["mending"]["waiting"] == 0


def test_the_turn_of_a_figure_who_is_now_dead_is_left_out_and_the_next_is_kept(app, fight):
    mend(fight, "2 3 4")
    fight.say(HIT, [1], [6])  # the head, and the worst that can happen to it
    assert "dead" in fight.figure("Bart")["conditions"]
    assert "Dan" in fight.prompt  # half of his side is down, so he now tests his nerve
    fight.say([6] * fight.state["question"]["dice"])
    assert (5, 5, 2) not in dice_of(app, fight)
    assert dice_of(app, fight)[-1] == (4, 4, 3)
    assert "5 5 2" in [each["answer"] for each in fight.state["mending"]["dropped"]]


def test_a_mend_outlasts_a_restart_and_is_undone_whole(app, fight):
    before = fight.state
    mend(fight, "Whom might Abe attack?")
    fight.say("Dan")
    assert "play on first" in mend(fight, "Whom might Abe attack?")
    halfway, fight.client = (
        fight.state,
        TestClient(make_app(app.state.club.folder), base_url="http://localhost"),
    )
    assert fight.client.get(f"/api/fights/{fight.id}").json() == halfway
    fight.send("undo")
    fight.send("undo")
    assert fight.state == before | {"can_redo": True}


def test_a_later_ruling_is_made_again_and_an_earlier_one_can_be_taken_out(fight):
    fight.rule("gun", figure="Dan", name="jammed")
    fight.say("Joker")
    mend(fight, "5 5 2")
    fight.say([5, 4, 2])
    assert (fight.figure("Dan")["weapons"][0]["state"], fight.state["mending"]["dropped"]) == ("jammed", [])
    mend(fight, "A ruling")
    assert (fight.figure("Dan")["weapons"][0]["state"], fight.state["mending"]["dropped"]) == ("ready", [])


def test_a_card_of_the_first_deal_is_changed(client):
    fight = Fight(client, typed(variant="liberty"))
    while fight.state["question"]["kind"] == "card":
        fight.say(fight.state["question"]["cards"][0])
    asked, held = fight.prompt, fight.state["holdings"]
    mend(fight, "the hand of Law")
    fight.say("KH")
    assert (fight.prompt, fight.state["mending"]["dropped"]) == (asked, [])
    assert ["king of hearts" in " ".join(each) for each in (held, fight.state["holdings"])] == [False, True]


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_on_a_map_the_same_answer_again_gives_the_same_game(variant, tmp_path):
    match = start(load("main-street", Rules(variant)), seed=3, humans=["Law"], record=tmp_path / "game.jsonl")
    for _ in range(8):
        match.advance()
        match.answer(Answer(0, (20, 18)))
    asked, state = match.advance().prompt, match.game.save()
    match.overrule(Ruling(do="mend", number=7))
    match.advance()
    match.answer(Answer(0, (20, 18)))
    assert (match.advance().prompt, match.game.save()) == (asked, state)
    assert sum(isinstance(entry, Decided) and entry.by_hand for entry in match.log) == 8
    assert resume(match.record).log == match.log
    with pytest.raises(InputError, match="no answer 9 back; people have given 8"):
        match.overrule(Ruling(do="mend", number=9))


def test_the_shared_screen_lists_the_other_side_s_secret_choices_only_when_asked(app, client):
    id_ = app.state.club.new_game(load("main-street", Rules("liberty")), ["Law", "Outlaws"], {}, 1)
    game = app.state.club.table(id_)
    game.answer(Answer(1))
    game.hand_over("Outlaws")
    story = client.get(f"/api/games/{id_}/answers").json()["story"]
    assert [(each["question"], each["answer"]) for each in story if "back" in each] == [
        ("A choice by Law", "")
    ]
    story = client.get(f"/api/games/{id_}/answers?secrets=yes").json()["story"]
    assert [each["answer"][:8] for each in story if "back" in each] == ["Play the"]


def play_turn(fight, who, dice):
    fight.say(who, *(AT_ABE if who in ("Bart", "Dan") else AT_BART), dice)


def test_two_cards_that_were_swapped_are_each_asked_once_and_keep_their_dice(app, client):
    fight = Fight(client, typed("Abe\nCal"))
    for who, dice in (("Abe", MISS), ("Bart", [5, 5, 2]), ("Cal", [4, 4, 3])):
        play_turn(fight, who, dice)
    mend(fight, "Abe's card")
    fight.say("Cal", *AT_BART)
    assert fight.state["mending"]["was"] == "Cal's card"
    fight.say("Abe", *AT_BART)
    assert (fight.state["question"]["kind"], fight.state["mending"]["was"]) == ("card", None)
    assert dice_of(app, fight) == [tuple(MISS), (5, 5, 2), (4, 4, 3)]


def test_a_changed_card_leaves_that_figure_s_turn_in_the_next_round_where_it_was(app, client):
    fight = Fight(client, typed("Abe\nCal"))
    play_turn(fight, "Abe", MISS)
    play_turn(fight.say("Joker"), "Cal", [4, 4, 3])
    mend(fight, "Abe's card")
    fight.say("Cal", *AT_BART)
    assert (fight.state["round"], dice_of(app, fight)) == (2, [tuple(MISS), (4, 4, 3)])


def test_a_card_that_was_never_drawn_is_taken_out(app, client):
    fight = Fight(client, typed()).say("Joker")
    play_turn(fight, "Abe", MISS)
    mend(fight, "Joker")
    fight.say("Abe")
    assert (fight.state["round"], dice_of(app, fight)) == (1, [tuple(MISS)])
    assert [each["answer"] for each in fight.state["mending"]["dropped"]] == ["the Joker"]


def test_a_wound_that_was_healed_is_known_by_what_it_is_and_not_by_its_number(fight):
    fight.rule("wound", figure="Dan", name="light", location="legs")
    fight.rule("wound", figure="Dan", name="serious", location="chest")
    fight.rule("heal", figure="Dan", number=0)
    mend(fight, "wound, light")
    assert [wound["location"] for wound in fight.figure("Dan")["wounds"]] == ["chest"]
    assert [each["answer"] for each in fight.state["mending"]["dropped"]] == ["heal, light, Dan"]
