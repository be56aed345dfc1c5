"""The pack of recipes: each is short and plays anywhere, and its names are in nobody's way."""

import tomllib

import pytest
from attrs import evolve

from sixgun.api import InputError, Rules, Setup, check, installed, load, play
from sixgun.testing._real_table import play_without_map

from .shipped import FILES, rules_of, setup_of, text_of

GAMES = [
    ("the-ranch", "reaction-points", "Draw for reactions"),
    ("the-ranch", "own-stacks", None),
    ("the-photograph", None, "The photograph"),
    ("the-ranch", "graded-cover", None),
    ("the-contest", None, "Shoot at the target"),
    ("the-ranch", "solo-play", "The nearest first"),
    ("the-ranch", "muskets", "One shot"),
    ("the-passenger", None, "Left alone"),
    ("buried-loot", "loot-campaign", None),
    *((f"scene-{number}", "three-scenes", "Fortune (deck)") for number in (1, 2, 3)),
]
"""Each recipe's scenario and variant, and a rule that must take effect in its first rounds."""


def test_every_file_is_played_here():
    assert {name for game in GAMES for name in game[:2] if name} == set(FILES)


@pytest.mark.parametrize(("scenario", "variant"), [game[:2] for game in GAMES])
def test_a_recipe_has_at_most_forty_lines_of_rules(scenario, variant):
    lines = "".join(rules_of(name) for name in (scenario, variant) if name).splitlines()
    assert len([line for line in lines if line and not line.startswith("#")]) <= 40
    assert set(tomllib.loads(text_of(scenario).removeprefix(text_of(scenario).partition("[table]")[0]))) == {
        "table",
        "terrain",
        "sides",
    }


@pytest.mark.parametrize("name", FILES)
def test_a_copy_checks_with_nothing_to_remark(sixgun, write, name):
    copy = write("copy.toml", sixgun("show", f"recipes/{name}").out)
    assert copy.read_text("utf-8") == text_of(name)
    result = sixgun("check", copy)
    assert (result.status, result.err, len(result.out.splitlines())) == (0, "", 1)


@pytest.mark.parametrize(
    ("scenario", "variant", "rule", "activation"),
    [
        (*game, activation)
        for game in GAMES
        for activation in ("fate-deck", "liberty-cards")
        if game[1] != "own-stacks" or activation == "fate-deck"
    ],
)
def test_bots_and_a_real_table_play_it(scenario, variant, rule, activation):
    setup = setup_of(scenario, variant, activation)
    game = play(Setup(evolve(setup.scenario, max_rounds=2), setup.ruleset), seed=1).game
    assert game.tally[rule] if rule else game.state.round == 2
    play_without_map(setup, 1)


def test_its_names_are_in_no_other_list_and_need_their_prefix():
    assert not [row for what in ("variants", "scenarios") for row in installed(what) if "/" in row["name"]]
    assert check("recipes/muskets").kind == "variant"
    with pytest.raises(InputError, match="did you mean 'recipes/the-contest'"):
        load("the-contest")


def test_a_clubs_own_file_or_pack_called_recipes_wins(sixgun, write):
    write("recipes/muskets.toml", "name = 'Loose'\nextends = 'no-name'")
    assert Rules().library.variant("recipes/muskets").value.name == "Loose"
    write("club/pack.toml", "name = 'recipes'")
    write("club/variants/muskets.toml", "name = 'Packed'\nextends = 'no-name'")
    library = Rules(packs=["club"]).library
    assert library.variant("recipes/muskets").value.name == "Packed"
    assert library.variant("recipes/solo-play").value.name == "Solo play"
