"""The warrior classes, their action cards and their skills."""

import pytest

from sixgun.core import When, hookspecs

CARDS = {"the Young blood action card", "the Warrior action card", "the Mighty warrior action card"}


@pytest.fixture
def war(scene):
    return lambda *variant, add=(), **staging: scene(*variant, add=["warriors", *add], **staging)


def held(s):
    return [line for line in s.view().describe() if line.startswith("Held")]


@pytest.mark.rule("WA-1")
class TestClasses:
    @pytest.mark.parametrize(
        ("words", "dice"),
        [("young-blood pistol", 2), ("warrior pistol", 3), ("mighty-warrior pistol", 4), ("warrior bow", 3)],
    )
    def test_guns_are_a_die_worse_and_bows_are_not(self, war, words, dice):
        s = war(attacker=words, dice=[2] * dice)  # at 5", a pistol has 3 dice and a bow 2
        s.do("deliberate")
        assert f"{dice} dice" in s.text

    def test_they_fight_and_defend_a_die_better(self, war):
        s = war(attacker="warrior", target="young-blood", range=0.9, dice=[2] * (5 + 3))
        s.do("fight")
        assert "5 dice" in s.text
        assert "defends with 3 dice" in s.text

    def test_they_have_the_numbers_of_their_class_under_other_rules(self, war):
        s = war("exodus", attacker="warrior pistol", dice=[2])
        s.do("shoot")
        assert "Aim 6, unused to guns -1" in s.text

    def test_a_class_that_is_like_one_wakes_the_plugin(self, war):
        s = war(attacker={"class": "scout"}, scenario={"classes": {"scout": {"like": "warrior"}}})
        assert s.game.prepare("fight", s.attacker).steps == 1

    def test_it_sleeps_without_them(self, war):
        assert "warriors" not in [plugin.name for plugin in war().game.rules.awake]

    def test_without_the_plugin_each_is_the_class_that_it_is_like(self, scene):
        s = scene(
            attacker={"class": "Mighty Warrior"}, target={"class": "young_blood"}, scenario={"town": True}
        )
        assert (s.attacker.class_, s.target.class_) == ("legend", "gunman")
        (note,) = s.setup.notes
        assert "warriors is not in play: mighty-warrior (it counts as legend)" in note


@pytest.mark.rule("WA-2")
class TestActionCards:
    @pytest.mark.parametrize(("town", "cards"), [(False, CARDS), (True, set())])
    def test_the_deck_gains_them_outside_town(self, war, town, cards):
        s = war(attacker="warrior", scenario={"town": town})
        assert CARDS & set(s.game.state.turn_deck.cards) == cards
        printed = [c.card for found in s.game.hooks.each(hookspecs.components, s.game) for c in found]
        assert CARDS & set(printed) == cards

    def test_there_are_none_without_a_turn_deck(self, war):
        assert "action card" not in war("liberty", attacker="warrior").text

    def test_only_a_warrior_of_the_class_or_better_claims_one(self, war):
        s = war(attacker="warrior", target="legend", cards=["the Warrior", "Mighty", "Bart", "Abe"])
        s.step(3)
        assert held(s) == []
        s.step()
        assert held(s) == ["Held by Law: the Warrior action card."]

    def test_only_a_warrior_takes_its_turn(self, war):
        scout = {"name": "Cal", "side": "Law", "class": "legend", "at": [5, 5]}
        s = war(attacker="warrior", others=[scout], cards=["Young blood", "Abe"])
        s.step(2)
        assert [option.figure for option in s.script.asked[-1].options[1:]] == [s.attacker]

    def test_it_goes_before_a_legends_card(self, war):
        s = war(attacker="young-blood", target="legend", cards=["Legend", "Bart", "Young blood", "Abe"])
        s.step(4)
        s.script.choices += ["Young blood", "Legend"]
        s.game.window(When.AFTER_TURN, s.attacker)
        assert s.text.index("Abe plays the Young blood") < s.text.index("Bart plays the Legend")

    def test_it_is_shuffled_back_at_the_joker(self, war):
        s = war(attacker="warrior", cards=["Young blood", "Abe", "Mighty", "Joker"])
        s.step(4)
        assert sorted(card for card in s.game.state.turn_deck.cards if card in CARDS) == sorted(CARDS)


@pytest.mark.rule("WA-3")
class TestSkills:
    def test_their_list_has_warleader_for_bossman_and_the_mystic(self, war):
        options = {"skills": {"table": ["bossman"]}}
        both = {"attacker": "warrior roll_skills=3", "target": "roll_skills=3"}
        s = war(add=["leaders"], options=options, dice=[2], **both)
        assert (sorted(s.attacker.traits), s.target.traits) == (["mystic-warrior", "warleader"], ["bossman"])

    @pytest.mark.parametrize(
        ("face", "gained"),
        [(1, ["yellow"]), (2, []), (3, []), (4, ["lucky"]), (5, ["lucky"]), (6, ["charmed"])],
    )
    def test_a_mystic_has_a_vision_before_the_game(self, war, face, gained):
        assert war(attacker="warrior mystic-warrior", dice=[face]).attacker.traits[1:] == gained

    def test_a_vision_gives_no_repeat_that_is_not_allowed(self, war):
        assert war(attacker="warrior mystic-warrior charmed", dice=[6]).attacker.traits.count("charmed") == 1
