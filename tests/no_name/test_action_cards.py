"""Which action card may be played when, and for whom."""

import pytest

from sixgun.core import KNOCKED_OUT, Kind, Route, When

from .staging import CAL, DAN, deck, holding, reactions, turn_up, turns

rule = pytest.mark.rule

ELI = {"name": "Eli", "side": "Ranchers", "at": [15, 12]}
SHOOTISTS_APART = {"classes": {"shootist": {"action_card_kin": "hired guns"}}}


def asked_during_the_turn_of(s, figure):
    return [d.side for d in s.script.asked if d.window and d.window.figure is figure]


@rule("NN-4")
@pytest.mark.parametrize(
    ("when", "who", "at", "tag"),
    [
        (When.AFTER_TURN, "Bart", None, "between-turns"),
        (When.BEFORE_TURN, "Bart", None, "no-hurry"),
        (When.ALONG_MOVE, "Bart", None, "enemy-moving"),
        (When.AFTER_MOVE, "Cal", None, "no-hurry"),
        (When.ATTACK_DECLARED, "Bart", "Abe", "under-attack"),
        (When.ATTACK_DECLARED, "Bart", "Cal", "friend-attacked"),
        (When.ATTACK_DECLARED, "Bart", "Eli", "no-hurry"),
    ],
)
def test_the_offer_of_a_card_is_tagged_with_what_it_would_interrupt(scene, when, who, at, tag):
    s = holding(scene, "Gunman", "Abe", others=[CAL, ELI])
    attack = at and s.game.offers(s[who], only=Kind.SHOOT, targets=[s[at]])[0].attack
    s.game.window(when, s[who], attack)
    assert [option.tags for option in s.script.asked[0].options if option.figure is s.attacker] == [(tag,)]


@rule("NN-4")
def test_a_card_breaks_into_the_turn_of_an_equal_one(scene):
    s = holding(scene, "Gunman", "Abe", "Gunman", "Bart", options=deck(action_card_sets=2))
    s.script.choices += ["for Abe", "decline", "for Bart"]
    s.game.window(When.AFTER_TURN, s.target)
    assert s.text.endswith("Bart plays the Gunman action card.\nHe waits.\nAbe waits.")


@rule("NN-4")
def test_a_card_must_match_the_latest_of_the_cards_whose_turns_are_under_way(scene):
    s = holding(scene, "Citizen", "Gunman", "Abe", "Legend", "Bart", target="legend pistol")
    s.script.choices += ["for Abe", "decline", "decline", "for Bart"]
    s.game.window(When.AFTER_TURN, s.attacker)
    assert turns(s) == ["Abe free", "Bart free"]
    assert asked_during_the_turn_of(s, s.target) == []
    assert [option.value for option in reactions(s)] == ["gunman"]


@rule("NN-4")
def test_a_move_of_no_length_has_no_halfway(scene):
    s = holding(scene, "Gunman", "Abe")
    s.game.move(s.target, Route(0, (s.target.at, s.target.at)))
    assert [decision.window.when for decision in s.script.asked] == [When.AFTER_MOVE]


@rule("NN-3")
def test_a_card_that_is_kept_for_one_kin_is_not_claimed_by_a_better_class(scene):
    s = holding(scene, "Shootist", "Bart", attacker="shootist", target="legend", scenario=SHOOTISTS_APART)
    assert s.view().describe() == ["Face up: the Shootist action card."]
    turn_up(s, "Gunman", "Abe")
    assert [option.value for option in reactions(s)] == ["shootist", "gunman"]


@rule("NN-4")
def test_a_card_that_is_kept_for_one_kin_outranks_the_others(scene):
    cards = ("Shootist", "Abe", "Legend", "Bart")
    s = holding(scene, *cards, attacker="shootist", target="legend", scenario=SHOOTISTS_APART)
    s.script.choices += ["for Abe", "for Bart"]
    s.game.window(When.AFTER_TURN, s.target)
    assert turns(s) == ["Abe free", "Bart free"]


@rule("NN-5")
def test_at_the_joker_the_cards_of_both_hands_come_up_from_the_highest_down(scene):
    cards = ("Citizen", "Gunman", "Legend", "Abe", "Shootist", "Bart")
    s = holding(scene, *cards, attacker="legend", target="shootist")
    turn_up(s, "Joker")
    assert [(d.side, d.options[1].value) for d in s.script.asked] == [
        ("Law", "legend"),
        ("Outlaws", "shootist"),
        ("Law", "gunman"),
        ("Law", "citizen"),
    ]


@rule("NN-5")
def test_at_the_joker_a_side_that_gives_up_a_card_gives_up_its_copies_too(scene):
    s = holding(scene, "Gunman", "Gunman", "Abe", options=deck(action_card_sets=2))
    turn_up(s, "Joker")
    assert (len(s.script.asked), s.text.count("Nobody plays the Gunman action card.")) == (1, 2)


@rule("NN-5")
def test_at_the_joker_a_card_is_not_offered_for_the_unconscious_or_a_lower_class(scene):
    others = [{**CAL, "words": "citizen"}, {**DAN, "side": "Law"}]
    s = holding(scene, "Gunman", "Abe", others=others, drop=["no-name-nerve"])
    s.game.impose(s.attacker, KNOCKED_OUT, because=None)
    turn_up(s, "Joker")
    assert [option.figure.name for option in s.script.asked[0].options[1:]] == ["Dan"]


@rule("NN-2", "NN-3", "NN-4")
def test_everyone_sees_the_cards_of_a_concealed_figure_but_not_its_name_or_what_it_does(scene, unseen):
    s = scene(target={"tags": ["unseen"]}, **unseen)
    s.target.used.append("turn")
    turn_up(s, "Gunman", "Bart")
    turn_up(s, "Joker", choices=["for Bart"])
    told = s.seen_by("Law")
    assert "Bart" not in told
    for words in (
        "turns up an unseen figure.",
        "claims the Gunman",
        "had that turn already",
        "plays the Gunman",
    ):
        assert words in told
    assert "waits" in s.seen_by("Outlaws")
    assert "waits" not in told
