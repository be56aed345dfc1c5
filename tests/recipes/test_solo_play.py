"""Solo play: a person against a side that is offensive or defensive, on a map and at a real table."""

import tomllib

import pytest

from sixgun import api
from sixgun.core import ESCAPED, Acted, Answer, Decision, RoundStarted

from .shipped import rules_of

RECIPE = rules_of("solo-play")
PROVIDERS = pytest.mark.parametrize("variant", ["no-name", "liberty"])
SIDES = [
    {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [4, 18]}]},
    {"name": "Rustlers", "figures": [{"name": "Bart", "weapons": "pistol", "at": [44, 18]}]},
]


def solo(variant, seed, rules=RECIPE, sees=False, plugins=(), **scenario):
    """Play for the Law, which does nothing. Return the story, and the questions for the table."""
    setup = api.load(
        {"max_rounds": 8, "sides": SIDES, **tomllib.loads(rules), **scenario},
        api.Rules(variant, plugins=plugins),
    )
    match, asked = api.start(setup, seed=seed, humans=["Law"]), []
    while question := match.advance():
        assert isinstance(question, Decision)
        asked += [question.prompt] * (question.side is None)
        match.answer(Answer(int(sees and "nearest enemy" in question.prompt), inches=4))
    return "\n".join(line.text for line in match.lines()), asked, match


@PROVIDERS
def test_the_enemy_comes_on_or_stays_put_as_its_mood_says(variant):
    moods, seeds = set(), iter(range(20))
    while len(moods) < 2:
        seed = next(seeds)
        story, _, match = solo(variant, seed, table={"width": 48, "depth": 36})
        moods.add(bold := "coming for you" in story)
        x, _ = match.game.figures["Bart"].at
        assert x < 44 if bold else x == 44


def test_a_defensive_enemy_tires_of_waiting_after_ten_turns_each(house):
    s = house(RECIPE, dice=[3])
    for _ in range(10):
        assert "tires of waiting" not in s.text
        s.do("pass")
        s.do("pass", s.target)
        s.game.emit(RoundStarted(2))
    assert "The enemy tires of waiting." in s.text


@PROVIDERS
def test_at_a_real_table_the_person_is_told_where_to_move_the_enemy(variant):
    moods, seeds = set(), iter(range(20))
    while len(moods) < 2:
        seed = next(seeds)
        story, _, _ = solo(variant, seed)
        moods.add(bold := "coming for you" in story)
        assert ("Move him toward the nearest enemy." in story) is bold


@PROVIDERS
def test_at_a_real_table_the_enemy_shoots_the_nearest_that_it_can_see(variant):
    _, asked, match = solo(variant, 1, sees=True)
    assert "Who is the nearest enemy that Bart can see?" in asked
    assert not any("nearest enemy that Abe" in prompt for prompt in asked)
    assert any(line.type == "attack" and "Abe" in line.text for line in match.lines())


@pytest.mark.parametrize(
    ("rules", "way"),
    [
        ("", "the nearest enemy"),
        ("orders = [{ who = 'Bart', flee = true }]", "the table's edge, away from the nearest enemy"),
        ("orders = [{ who = 'Bart', go_to = 'Well' }]", "the Well, and no farther"),
        ("objectives = [{ name = 'Go', side = 'Rustlers', reach = 'Well', points = 1 }]", "the Well"),
        (
            "house_rules = [{ name = 'Go', on = 'round-ended', then = { who.zone = 'Well', points = 1 } }]",
            "the Well",
        ),
    ],
)
def test_a_bots_miniature_is_sent_where_the_plugins_advise(rules, way):
    story, _, _ = solo("no-name", 1, rules, zones=[{"name": "Well", "circle": [10, 30, 2]}])
    assert f"Move him toward {way}." in story


ERRAND = """
tokens = [{ name = "Gold", at = [30, 18] }, { name = "Hat", at = [5, 5] }]
zones = [{ name = "Trail", circle = [40, 4, 2], exit = true }]
orders = [{ who = "Bart", go_to = "Gold" }, { who = "Bart", when.token = "Gold", go_to = "Trail" }]
"""


@pytest.mark.rule("OR-2")
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_at_a_real_table_a_bot_takes_a_token_and_an_exit_only_once_it_has_reached_them(variant):
    setup = api.load({"max_rounds": 30, "sides": SIDES, **tomllib.loads(ERRAND)}, api.Rules(variant))
    match, happened = api.start(setup, seed=1, humans=["Law"]), []
    match.game.watch(
        Acted, lambda _, e: e.offer.name in ("pick-up", "escape") and happened.append(e.offer.value)
    )
    while question := match.advance():
        again = question.prompt in happened
        happened += [question.prompt] * ("reached" in question.prompt)
        match.answer(Answer(int(again), inches=4))
    gold, trail = "Has Bart reached the Gold?", "Has Bart reached the Trail?"
    assert list(dict.fromkeys(happened)) == [gold, "Gold", trail, "Trail"]
    assert ESCAPED in match.game.figures["Bart"].conditions


def test_at_a_real_table_a_bot_leaves_a_token_that_it_does_not_want():
    story, _, _ = solo("no-name", 1, "tokens = [{ name = 'Hat', at = [5, 5] }]")
    assert "picks up" not in story


@pytest.mark.parametrize(
    "wrapper", ["", "@hookimpl(wrapper=True, specname='goals')\ndef w(): return (yield)"]
)
@pytest.mark.parametrize(
    ("point", "way"), [("(1, 1)", "the corner"), ("(figure.at[0], 1)", "the nearest enemy")]
)
def test_goals_give_the_way_at_a_real_table_unless_they_need_the_map(plugin, point, way, wrapper):
    source = f"@hookimpl\ndef goals(figure):\n    yield Goal.near('the corner', {point}, 2, 3)\n{wrapper}"
    story, _, _ = solo("no-name", 1, "", plugins=[plugin("lure", source)])
    assert f"Move him toward {way}." in story
