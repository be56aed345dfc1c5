import functools

import pytest

from sixgun.core import DUCKED, Attacked, Blast, Marker, hookspecs

pytestmark = pytest.mark.rule("TF-3")

MISS = [2, 2, 2]
CARD = "Pans, of the townsfolk"
KEG = Marker("a keg", "keg", (18, 22))
BARN = {"kind": "building", "rect": [20, 25, 6, 6], "doors": [[23, 31]]}


@pytest.fixture
def crowd(town):
    return functools.partial(town, folk={"style": "crowds"})


def mood(s):
    return " ".join(line for line in s.view().describe() if "Pans" in line)


def in_the_deck(s):
    deck = s.game.state.turn_deck
    return (deck.cards + deck.discards).count(CARD)


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([1, 1], "panicking"),
        ([1, 2], "running"),
        ([3, 3], "running"),
        ([3, 4], "taking cover"),
        ([4, 4], "taking cover"),
        ([4, 5], "watching"),
        ([5, 5], "watching"),
        ([5, 6], "out for blood"),
    ],
)
def test_two_dice_give_the_reaction_and_its_card_joins_the_deck(crowd, dice, words):
    s = crowd(dice=MISS + dice)
    assert not in_the_deck(s)
    s.do("deliberate")
    assert words in mood(s)
    assert in_the_deck(s) == 1


@pytest.mark.parametrize(
    ("target", "pool", "dice"),
    [({"facing": "east"}, MISS * 2, [4, 5]), ({"tags": ["woman"]}, MISS, [4, 4])],
)
def test_a_backshooting_adds_two_and_an_attack_on_a_woman_three(crowd, target, pool, dice):
    s = crowd(target=target, dice=pool + dice)
    s.do("deliberate")
    assert "out for blood" in mood(s)


def test_an_attack_on_a_bystander_adds_two(crowd):
    s = crowd(also=[{"name": "Kit", "at": [10, 14]}], dice=[*MISS, 1, 1, 4, 4], choices=["deliberate"])
    s.do("Shoot at Kit")
    assert "watching" in mood(s)


@pytest.mark.parametrize(
    "more",
    [{"pans": {"at": [10, 30.1]}}, {"terrain": [{"kind": "tree", "circle": [10, 20, 0.8]}]}],
)
def test_a_shot_too_far_off_or_out_of_sight_provokes_nobody(crowd, more):
    s = crowd(dice=MISS, **more)
    s.do("deliberate")
    assert not mood(s)


def test_a_blast_provokes(crowd):
    s = crowd(dice=[2, 2])
    s.game.emit(Blast(KEG, s.target))
    assert mood(s) == "Pans is running, because of Bart."


def test_it_runs_from_the_spot_of_a_blast_that_nobody_set_off(crowd):
    s = crowd(dice=[2, 2, 1, 2, 3], cards=[CARD])
    s.game.emit(Blast(KEG))
    s.step()
    assert s["Pans"].at == (4, 22)


def test_with_nobody_to_attack_for_a_blast_it_watches_and_is_calm_a_round_later(crowd):
    s = crowd("pistol", dice=[6, 6])
    s.game.emit(Blast(KEG))
    s.game.end_round()
    assert mood(s) == "Pans is watching, because of the blast."
    s.game.end_round()
    assert (mood(s), in_the_deck(s)) == ("", 0)


def test_it_runs_when_its_card_comes_up(crowd):
    s = crowd(dice=[*MISS, 2, 2, 2, 3, 4], cards=[CARD])
    s.do("deliberate")
    assert s["Pans"].at == (10, 22)
    s.step()
    assert s["Pans"].at == (10, 31)


def test_with_no_turn_deck_its_turn_is_at_the_end_of_the_round(crowd):
    s = crowd("pistol", add=["action-deck"], dice=[*MISS, 6, 6, *MISS])
    s.do("deliberate")
    s.game.end_round()
    assert [e.attack.target.name for e in s.events if isinstance(e, Attacked)] == ["Bart", "Abe"]


def test_it_ducks_behind_cover(crowd):
    barrels = {"kind": "barrels", "rect": [12, 23, 1, 1]}
    s = crowd(terrain=[barrels], dice=[*MISS, 3, 4, 4, 4, 4], cards=[CARD])
    s.do("deliberate")
    s.step()
    assert DUCKED in s["Pans"].conditions


def test_one_that_panics_fires_at_anyone(crowd):
    s = crowd("pistol", dice=[*MISS, 1, 1, 2, 2], cards=[CARD, "Bart"])
    s.do("deliberate")
    s.step()
    assert [e.attack.attacker.name for e in s.events if isinstance(e, Attacked)] == ["Abe", "Pans"]


@pytest.mark.parametrize(("dice", "lasts"), [([5, 5], False), ([1, 1], True), ([5, 6], True), ([6, 6], True)])
def test_a_whole_round_out_of_sight_calms_all_but_the_extremes(crowd, dice, lasts):
    s = crowd(terrain=[BARN], dice=MISS + dice)
    s.do("deliberate")
    s["Pans"].at = (23, 28)
    s.game.end_round()
    assert mood(s)
    s.game.end_round()
    assert (bool(mood(s)), in_the_deck(s)) == (lasts, lasts)


def test_its_card_is_printed(crowd):
    game = crowd().game
    cards = [each.card for found in game.hooks.each(hookspecs.components, game) for each in found]
    assert CARD in cards
