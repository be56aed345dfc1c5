import pytest

from sixgun.core import DAZED, KNOCKED_DOWN, Attacked, GunState

pytestmark = pytest.mark.rule("TF-2")

MISS = [2, 2, 2]


@pytest.mark.parametrize(
    ("words", "card", "north"),
    [
        ("", "3H", 22),
        ("", "3C", 25),
        ("", "KD", 32),
        ("", "AC", 33),
        ("", "3S", 19),
        ("knife", "3S", 19),
        ("pistol", "3H", 22),
        ("pistol", "3C", 25),
        ("pistol", "3D", 19),
    ],
)
def test_the_suit_says_which_way_and_the_value_how_far(town, words, card, north):
    s = town(words, dice=MISS, cards=[card])
    s.do("deliberate")
    assert s["Pans"].at == (10, north)


def test_an_armed_one_shoots_back_on_a_spade_and_nobody_is_asked(town):
    s = town("pistol", also=[{"name": "Kit", "at": [10, 27]}], dice=MISS * 2, cards=["3S"])
    s.do("deliberate")
    assert [e.attack.target.name for e in s.events if isinstance(e, Attacked)] == ["Bart", "Abe"]
    assert s.script.asked == []
    assert "Kit" not in s.text


@pytest.mark.parametrize(("north", "draws"), [(24, True), (24.1, False)])
def test_only_those_within_six_inches_draw(town, north, draws):
    s = town(pans={"at": [10, north]}, dice=MISS)
    s.do("deliberate")
    assert ("Pans jumps" in s.text) is draws


def test_one_reacts_once_a_round(town):
    s = town(dice=MISS * 2, cards=["3H"])
    s.do("deliberate")
    s.do("deliberate")
    assert s.text.count("Pans jumps") == 1


def test_each_round_clears_one_condition_or_reloads(town):
    s = town("pistol")
    pans, seen = s["Pans"], []
    pans.conditions += [KNOCKED_DOWN, DAZED]
    pans.weapons[0].state = GunState.EMPTY
    for _ in range(3):
        s.game.end_round()
        seen.append((list(pans.conditions), pans.weapons[0].state))
    assert seen == [([KNOCKED_DOWN], "empty"), ([], "empty"), ([], "ready")]


def test_at_a_real_table_a_person_says_who_is_near(town):
    s = town(scenario={"table": None}, dice=MISS, cards=["7C"], choices=["Bart", 5, "Pans"])
    s.do("deliberate")
    assert 'runs off up to 7"' in s.text
