"""Loose herds: which way they run, and what they do between gallops."""

import pytest

from sixgun.core import DAZED, DEAD, KNOCKED_DOWN, Blast, Marker
from sixgun.plugins.critters.state import CritterState

pytestmark = pytest.mark.rule("CR-12")


@pytest.fixture
def loose(wild):
    """Blue, Dun and Ed graze at these points, in these herds. Abe is at (10, 2), and can attack Bart."""

    def make(*points, herds=("trail",) * 3, bart=(15, 2), **more):
        cattle = [
            {"name": name, "critter": "longhorn", "herd": herd, "at": at}
            for name, herd, at in zip(("Blue", "Dun", "Ed"), herds, points, strict=False)
        ]
        sides = [
            {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [10, 2]}]},
            {"name": "Outlaws", "figures": [{"name": "Bart", "at": bart}]},
            {"name": "Cattle", "neutral": True, "figures": cattle},
        ]
        return wild(scenario={"sides": sides}, **more)

    return make


def blast(game, at=(10, 2)):
    game.game.emit(Blast(Marker("a keg", "keg", at)))


def part(game):
    return game.game.part(CritterState)


def test_the_whole_herd_faces_away_from_the_noise_as_its_middle_animal_hears_it(loose):
    game = loose((10, 6), (14, 6), (20, 2))
    blast(game)
    assert [game[name].facing for name in ("Blue", "Dun", "Ed")] == [45] * 3
    assert "wheels north-east: a stampede!" in game.text


def test_a_second_noise_does_not_turn_a_stampede(loose):
    game = loose((10, 6))
    blast(game)
    blast(game, (10, 10))
    assert (game["Blue"].facing, part(game).stampedes) == (0, ["trail"])


def test_each_herd_in_earshot_has_its_own_roll(loose):
    game = loose((10, 6), (6, 6), herds=("trail", "stray"), dice=[2, 2, 2, 3, 4])
    game.do("deliberate")
    assert (len(part(game).stampedes), game.text.count("goes on grazing")) == (1, 1)


def test_one_herd_s_death_does_not_spare_another_its_roll(loose, plugin):
    dies = "@on(AttackEnded)\ndef dies(game, event): game.impose(game.figures['Dun'], DEAD, because=None)"
    game = loose((10, 6), (6, 6), herds=("trail", "stray"), plugins=[plugin("dies", dies)], dice=[2, 2, 2, 3])
    game.do("deliberate")
    assert part(game).stampedes == ["trail"]


def test_a_blow_with_a_gun_startles_nothing(loose):
    game = loose((10, 6), bart=(11, 2), dice=[2] * 10)
    game.do("fight")
    game.script.dice.clear()
    assert (part(game).stampedes, "grazing" in game.text) == ([], False)


@pytest.mark.parametrize(
    "meanwhile",
    [
        "game.emit(Blast(Marker('a keg', 'keg', (10, 2))))",
        "game.impose(game.figures['Blue'], DEAD, because=None)",
    ],
    ids=["bolted", "died"],
)
def test_there_is_no_roll_for_a_herd_that_has_bolted_or_died_since_the_shot(loose, plugin, meanwhile):
    then = plugin("then", f"@on(AttackEnded)\ndef then(game, event): {meanwhile}")
    game = loose((10, 6), plugins=[then], dice=[2, 2, 2])
    game.do("deliberate")
    assert "grazing" not in game.text


@pytest.mark.parametrize("fate", [DAZED, KNOCKED_DOWN])
def test_an_animal_that_has_to_recover_is_left_behind(loose, fate):
    game = loose((10, 6), (14, 30))
    blast(game)
    game.game.impose(game["Dun"], fate, because=None)
    game.game.end_round()
    assert (game["Blue"].at, game["Dun"].at, game["Dun"].conditions) == ((10, 16), (14, 30), [])


def test_a_stampede_is_at_top_speed_again_after_an_obstacle_and_leaves_no_delays(loose):
    game = loose((10, 6), terrain=[{"kind": "fence", "line": [[5, 10], [15, 10]]}], dice=[5])
    blast(game)
    game.game.end_round()
    assert part(game).delays == {}
    game.game.end_round()
    assert game["Blue"].at[1] == pytest.approx(10 + 6 / 2 + 10, abs=0.1)


def test_a_herd_that_has_settled_can_be_stampeded_afresh(loose):
    game = loose((10, 6), dice=[6])
    blast(game)
    game.game.end_round()
    game.game.end_round()
    blast(game, (10, 10))
    game.game.end_round()
    assert game["Blue"].at == (10, 26)


def test_a_stampede_ends_with_its_last_animal(loose):
    game = loose((10, 6))
    blast(game)
    game.game.impose(game["Blue"], DEAD, because=None)
    game.game.end_round()
    assert part(game).stampedes == []


@pytest.mark.rule("CR-10")
def test_loose_herds_have_no_leaders_and_are_never_divided(loose):
    game = loose((10, 6), (6, 6), herds=("trail", "stray"))
    game.game.state.round = 5
    game.game.end_round()
    assert (game.game.actors("Cattle"), game.script.asked) == ([], [])
