"""A variant's `units` and `scale` say how distances are shown and typed. Files stay in inches."""

import json
import random
import re
from pathlib import Path

import pytest

from sixgun.api import Rules
from sixgun.table._internal import coordinates, read_length, read_point

SCENARIO = Path(__file__).with_name("sound") / "scenario.toml"
INCHES = re.compile(r'"|\binch', re.IGNORECASE)
CM, TWO_CM, HALVED = "units = 'cm'", "units = 'cm'\nscale = 2", "scale = 0.5"


@pytest.fixture
def variant(write):
    return lambda text, base="no-name": write("club.toml", f"extends = '{base}'\n{text}")


@pytest.mark.parametrize(
    ("units", "typed", "inches"),
    [
        ("", "5,5", 5.5),
        ("", "12.7cm", 5),
        (CM, "25.4", 10),
        (CM, "10 CM", 3.94),
        (CM, '6"', 6),
        (CM, "6 in", 6),
        (CM, "30.5", 12),  # as 12" is shown, so it is within that range
        (CM, "30.6", 12.05),
        (TWO_CM, "12", 6),
        (TWO_CM, '10"', 12.7),
        (HALVED, '3"', 6),
        (CM, "6 feet", None),
        (CM, "-1", None),
    ],
)
def test_a_typed_distance_is_in_the_variant_s_units_unless_it_says_otherwise(variant, units, typed, inches):
    assert read_length(Rules(variant(units)).ruleset(), typed) == inches


@pytest.mark.parametrize("typed", ["25.4, 12.7", "(25.4 12.7)", '10", 5"', "10, 5 in", "10in; 12.7cm"])
def test_a_point_is_typed_as_it_is_shown(variant, typed):
    rules = Rules(variant(CM)).ruleset()
    assert read_point(rules, typed) == (10, 5)
    assert coordinates(rules, (10, 5)) == "25.4, 12.7"


def entries(path, kind):
    return [line[kind] for line in map(json.loads, path.read_text("utf-8").splitlines()) if kind in line]


def test_the_map_and_a_move_are_in_centimetres(sixgun, variant, tmp_path):
    command = ["play", "main-street", "--variant", variant(TWO_CM), "--human", "Law", "--seed", 1, "--force"]
    first = sixgun(*command, "--record", "g").out
    move = re.search(r"(\d+)\. Move", first)[1]
    out = sixgun(*command, "--record", "g", typed=f"{move}\n73, 10\n20, 24\n").out
    assert "Marshal Crane: Shootist; pistol; at 6, 22 facing east" in out
    assert re.search(r"\n 48 \|", out)
    assert re.search(r"\n +0 +8 +16 .* 72 cm\n", out)
    assert "The table is 72 cm by 48 cm." in out
    assert [10, 12] in [decision.get("point") for decision in entries(tmp_path / "g", "decision")]


def answers(seed, count=1500):
    """Small numbers serve for choices, spots and distances. One that will not do is asked for again."""
    chance = random.Random(seed)
    return "".join(f"{chance.choice('111122345678')}\n" for _ in range(count))


@pytest.mark.parametrize("base", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize("mapped", [True, False])
def test_a_whole_game_in_centimetres_has_no_inch_in_it(sixgun, variant, write, base, mapped):
    text = SCENARIO.read_text().replace("max_rounds = 3", "max_rounds = 2")
    text = text if mapped else text[: text.index("[table]")] + text[text.index("[[sides]]") :]
    game = sixgun(
        *("play", write("s.toml", text), "--variant", variant(CM, base), "--working", "--seed", 1),
        *("--human", "Outlaws"),
        typed=f"l\nm\n{answers(1)}",
    )
    assert (game.status, game.err) == (0, "")
    assert (" cm" if mapped else "in cm?") in game.out
    assert [line for line in game.out.splitlines() if INCHES.search(line)] == []
