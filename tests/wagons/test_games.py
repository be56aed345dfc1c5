"""Wagons in a scenario, and in bots' hands."""

import pytest

from sixgun.api import Answer, Rules, load, start
from sixgun.bots import Tactician
from sixgun.core import DAZED, Decision, InputError, Severity
from sixgun.plugins.wagons.bot import appraise
from sixgun.plugins.wagons.state import Wagons
from sixgun.testing import inspect_game


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
@pytest.mark.parametrize("bot", ["tactician", "random"])
def test_a_stagecoach_run_keeps_every_invariant(variant, bot):
    outcome = inspect_game(load("stagecoach", Rules(variant)), 1, bot, restore=True)
    assert bot == "random" or not outcome.unfinished


@pytest.mark.parametrize("facing", ["east", "west"])
def test_a_bot_drives_round_a_building_to_its_objective(facing):
    scenario = {
        "table": {"width": 60, "depth": 36},
        "terrain": [{"kind": "building", "rect": [28, 14, 6, 8], "doors": [[28, 18], [34, 18]]}],
        "zones": [{"name": "Fort", "rect": [50, 8, 10, 20]}],
        "objectives": [{"side": "Law", "reach": "Fort", "who": "Cal", "wins": True}],
        "wagons": [
            {"name": "Stage", "at": [12, 18], "facing": facing, "driver": "Abe", "passengers": ["Cal"]}
        ],
        "sides": [
            {"name": "Law", "deploy": [0, 0, 4, 4], "figures": [{"name": "Abe"}, {"name": "Cal"}]},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": [1, 35]}]},
        ],
    }
    match = start(load(scenario, Rules("exodus")), seed=1, humans=["Outlaws"])
    while match.advance():
        match.answer(Answer())
    assert (match.outcome.winners, match.game.figures["Cal"].carried_by) == (("Law",), "Stage")


def bot_s_action(s, figure):
    options = s.game.offers(figure)
    return options[Tactician(1).decide(s.view(figure.side), Decision(figure.side, "?", options)).option].name


def test_a_bot_takes_the_reins_of_a_dead_driver(coach):
    s = coach()
    s.hit(s.attacker, kind="blast", severity=Severity.DEAD)
    assert bot_s_action(s, s["Cal"]) == "take-reins"


def test_a_bot_boards_an_enemy_s_wagon_whose_driver_is_dazed(coach):
    s = coach(target={"at": [8, 13.5]})
    s.attacker.conditions.append(DAZED)
    assert bot_s_action(s, s.target) == "board"


def test_a_bot_with_no_gun_gets_off_where_the_enemy_is(coach):
    s = coach(attacker="knife", target={"at": [10, 16]})
    assert bot_s_action(s, s.attacker) == "get-off"


def test_the_terrain_kind_wagon_wakes_nothing(scene):
    s = scene("no-name", add=["wagons"], terrain=[{"kind": "wagon", "rect": [11, 19, 3, 1.5]}])
    assert ("board" in s.offered(), s.game.state.props) == (False, {})


@pytest.mark.parametrize(
    ("wagon", "more", "cause"),
    [
        ({"driver": "Abel"}, {}, "Abe"),
        ({"passengers": ["Cal", "Abe"]}, {}, "Abe has two seats"),
        ({"name": "Cal"}, {}, "a `name` that no figure has"),
        ({"at": None}, {}, "needs an `at`"),
        ({"at": [99, 1]}, {}, "off the table"),
        ({"facing": "up"}, {}, "facing"),
        ({"horses": 6}, {}, "horses"),
        ({}, {"options": {"wagons": {"seats": 1}}}, "seats only 1"),
        ({}, {"terrain": [{"kind": "tree", "circle": [11, 10, 1]}]}, "overlaps terrain"),
        ({}, {"attacker": "mounted=true"}, "Abe cannot start aboard"),
        (
            {},
            {"attacker": {"reserve": True}, "scenario": {"with": ["house-rules"]}},
            "Abe cannot start aboard",
        ),
    ],
)
def test_a_wagon_that_makes_no_sense_is_refused(coach, wagon, more, cause):
    with pytest.raises(InputError, match=rf"(?s)wagons\[.*{cause}"):
        coach(wagon=wagon, **more)


def bot_s_liking(s, figure, name):
    return appraise(s.view(figure.side), s.offer(name, figure))


def test_a_bot_that_has_boarded_stays_while_an_enemy_aboard_can_fight(coach):
    s = coach(wagon={"passengers": ["Bart"]})
    assert bot_s_liking(s, s.target, "get-off") < 0
    s.hit(s.attacker, kind="blast", severity=Severity.DEAD)
    s["Cal"].at = (10, 16)
    assert bot_s_liking(s, s.target, "get-off") > 0


def test_a_bot_stops_where_the_enemy_is_and_does_not_jump(coach):
    s = coach(attacker="knife", target={"at": [10, 16]})
    s.game.part(Wagons).upright["Stage"].rolling = True
    assert bot_s_liking(s, s["Cal"], "get-off") < 0
    assert bot_s_action(s, s.attacker) == "drive"


def test_the_printed_set_up_says_who_is_aboard_and_the_briefing_is_plain(sixgun, tmp_path):
    sixgun("print", "stagecoach", "--only", "map,briefings", "--output", tmp_path / "kit.html")
    text = (tmp_path / "kit.html").read_text(encoding="utf-8")
    assert text.count("aboard Stage") >= 4
    assert ("placed as the game starts" in text, "Stage Line deploy" in text) == (False, False)
    assert "When a wagon has overturned" in text
