"""Many sides and players, random gangs and places, and noticing an enemy in the rear."""

import pytest

from sixgun.api import InputError, Rules, load, start
from sixgun.core import Attack, Kind, When
from sixgun.testing import inspect_game

TABLE = {"width": 30, "depth": 30}


def gang(name, count, **keys):
    figures = [{"name": f"{name} {n}", "weapons": "pistol"} for n in range(1, count + 1)]
    return {"name": name, "figures": figures, **keys}


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013", "exodus"])
def test_eight_sides_play(variant):
    scenario = {"table": TABLE, "max_rounds": 3, "sides": [gang(name, 1) for name in "ABCDEFGH"]}
    assert inspect_game(load(scenario, Rules(variant)), 1).why


def test_a_prompt_names_the_player_whose_figure_it_is(sixgun, write):
    figures = "figures = [{{ name = '{}', player = '{}' }}]"
    sides = "\n".join(f"[[sides]]\nname = '{s}'\n{figures.format(f, p)}" for s, f, p in ("LAx", "OBy"))
    path = write("two.toml", f"table = {{ width = 20, depth = 20 }}\n{sides}")
    assert "L (x): What does A do?" in sixgun("play", path, "--human=L", "--seed=1", typed="\n" * 3).out


def test_a_mistake_on_a_side_is_named_there():
    with pytest.raises(InputError, match=r"sides\['A'\]: unknown key 'alies'; did you mean 'allies'"):
        load({"table": TABLE, "sides": [gang("A", 1, alies="B"), gang("B", 1)]})


def started(sides, seed):
    match = start(load({"table": TABLE, "with": "line-up", "sides": sides}), seed=seed, humans="AB")
    match.advance()
    return match.game.figures


@pytest.mark.rule("LU-1")
def test_a_gang_is_drawn_anew_for_each_game():
    gangs = {tuple(started([gang("A", 3, draw=2), gang("B", 1)], seed)) for seed in range(20)}
    assert gangs == {("A 1", "A 2", "B 1"), ("A 1", "A 3", "B 1"), ("A 2", "A 3", "B 1")}


def test_more_cannot_be_drawn_than_there_are():
    with pytest.raises(InputError, match="only 2 figures to draw from"):
        started([gang("A", 2, draw=3), gang("B", 1)], 1)


@pytest.mark.rule("LU-2")
def test_a_figure_is_placed_anywhere_in_its_rectangle():
    sides = [gang("A", 1, anywhere=True, deploy=[10, 20, 8, 4]), gang("B", 1)]
    places = {started(sides, seed)["A 1"].at for seed in range(10)}
    assert len(places) > 5
    assert all(10 <= x <= 18 and 20 <= y <= 24 for x, y in places)


@pytest.mark.rule("CO-32")
@pytest.mark.parametrize(("facing", "dice", "asked"), [("west", [], 2), ("east", [4], 2), ("east", [3], 0)])
def test_an_enemy_in_the_rear_must_be_noticed_once_a_turn(scene, facing, dice, asked):
    play = scene(add=["game-master"], target={"facing": facing}, cards=["Gunman action", "Bart"])
    play.step(2)
    play.script.asked.clear()
    play.script.dice += dice
    abe, bart = play.attacker, play.target
    attack = Attack(abe, bart, abe.weapons[0], Kind.SHOOT, play.game.situation(abe, bart))
    play.game.window(When.AFTER_MOVE, abe)
    play.game.window(When.ATTACK_DECLARED, abe, attack)
    assert len(play.script.asked) == asked


@pytest.mark.rule("CO-32")
def test_a_game_master_rules_in_place_of_the_die(scene):
    options = {"game-master": {"present": True}}
    play = scene(
        add=["game-master"], options=options, target={"facing": "east"}, cards=["Gunman action", "Bart"]
    )
    play.step(2)
    play.game.window(When.AFTER_MOVE, play.attacker)
    assert (play.script.asked[-1].side, play.script.asked[-1].prompt) == (
        None,
        "Abe is behind Bart. Is he noticed?",
    )
    assert "Bart does not notice Abe" in play.text


def test_followers_of_a_leader_in_reserve_have_turns_of_their_own(scene):
    boss = {"name": "Boss", "side": "Law", "at": [5, 5], "reserve": True}
    play = scene(add=["leaders", "house-rules"], attacker="pistol leader=Boss", others=[boss])
    assert play.game.actors("Law") == [play.attacker]


def test_nobody_is_challenged_where_shooting_is_forbidden(scene):
    truce = {"house_rules": [{"name": "Truce", "forbid": "shoot"}]}
    assert "challenge" in scene(add=["duels"]).offered()
    assert "challenge" not in scene(add=["duels"], scenario=truce).offered()
