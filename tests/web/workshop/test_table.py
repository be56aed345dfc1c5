"""What the table editor asks the server: where things start, what may be added, and what a figure sees."""

import pytest

from sixgun.api import check
from sixgun.core import InputError

TABLE = {"width": 20, "depth": 10}
ANN, BOB = {"name": "Ann", "at": [2, 5]}, {"name": "Bob", "at": [18, 5]}
SIDES = [{"name": "Law", "figures": [ANN]}, {"name": "Gang", "figures": [BOB]}]


def layout(drafting):
    reply = drafting.client.get(f"{drafting.route}/table")
    assert reply.status_code == 200, reply.text
    return reply.json()


def places(drafting):
    return {figure["name"]: figure["at"] for figure in layout(drafting)["figures"]}


def shaded(drafting, at, **how):
    """Gives a function that says how a point is shaded."""
    areas = drafting.post("sight", at=at, **how).json()["areas"]

    def shade(x, y):
        (found,) = (
            name
            for name, rects in areas.items()
            for west, south, wide, deep in rects
            if west <= x < west + wide and south <= y < south + deep
        )
        return found

    return shade


def test_figures_with_no_place_start_in_the_middle_of_their_area_even_with_no_enemy(draft):
    blank = draft()
    assert places(blank) == {}
    law = {"name": "Law", "deploy": [0, 4, 4, 16], "figures": [{"name": "Ann"}, {"name": "Cy", "at": [9, 9]}]}
    assert blank.change(sides=[law, {"name": "Gang"}])["mistakes"]
    assert places(blank) == {"Ann": [2, 12], "Cy": [9, 9]}

    law["figures"][1]["at"] = [99, 99]
    blank.change(terrain=[{"kind": "lava", "rect": [1, 1, 1, 1]}])
    assert places(blank)["Ann"] == [2, 12]


def test_the_author_sees_hidden_figures_reserves_and_rosters(draft, folder):
    (folder / "gang.csv").write_text("name,class\nCy,citizen\n")
    law = {"name": "Law", "figures": [ANN | {"hidden": True}, BOB | {"reserve": True}]}
    gang = {"name": "Gang", "roster": "gang.csv", "deploy": [8, 0, 4, 4]}
    scenario = draft()
    scenario.data["with"] = ["hiding", "house-rules"]
    brush = {"kind": "brush", "circle": [2, 5, 1]}
    assert scenario.change(table=TABLE, terrain=[brush], sides=[law, gang])["mistakes"] == []
    assert places(scenario) == {"Ann": [2, 5], "Bob": [18, 5], "Cy": [10, 2]}


def test_a_wagon_carries_its_driver_and_is_a_mistake_where_it_has_no_room(draft, folder):
    scenario = draft()
    wagon = {"name": "Stage", "at": [10, 5], "driver": "Ann"}
    scenario.change(table=TABLE, sides=SIDES, wagons=[wagon], **{"with": ["wagons"]})
    found = layout(scenario)
    assert [prop["name"] for prop in found["props"]] == ["Stage"]
    assert [figure["carried_by"] for figure in found["figures"]] == ["Stage", None]

    (mistake,) = scenario.change(terrain=[{"kind": "cliff", "rect": [9, 4, 2, 2]}])["mistakes"]
    assert mistake["path"] == ["wagons", 0, "at"]
    assert "overlaps terrain" in mistake["words"]
    with pytest.raises(InputError, match="overlaps terrain"):
        check(folder / scenario.save()["report"]["file"])


def test_the_palette_has_the_clubs_own_kinds_and_buildings_with_no_mistake(draft):
    scenario = draft()
    scenario.change(sides=SIDES, terrain_kinds={"hedge": {"like": "fence", "cover": "soft"}}, units="cm")
    found = layout(scenario)
    hedge = found["kinds"]["hedge"]
    assert (hedge["kinds"], hedge["cover"], hedge["usual"]["shape"]) == (["hedge", "fence"], "soft", "line")
    assert (found["units"], found["scale"]) == ("cm", 2.54)

    assert all(building["doors"] and building["windows"] for building in found["buildings"])
    sides = [{"name": "Law", "figures": [ANN | {"at": [20, 20]}]}, SIDES[1]]
    assert scenario.change(terrain=found["buildings"], sides=sides)["mistakes"] == []


def test_sight_and_cover_follow_the_rules_of_the_table(draft):
    scenario = draft()
    terrain = [
        {"kind": "building", "rect": [6, 6, 3, 3], "height": 3},
        {"kind": "wall", "line": [[12, 0], [12, 4]]},
        {"kind": "fence", "line": [[2.5, 1], [2.5, 3]]},
    ]
    scenario.change(table=TABLE, sides=SIDES, terrain=terrain)
    sees = shaded(scenario, [2, 2])
    assert [sees(5, 2), sees(12.6, 2), sees(15, 2)] == ["none", "solid", "none"]
    assert [sees(7, 7), sees(10, 9.6)] == ["unseen", "unseen"]

    is_seen = shaded(scenario, [2, 2], incoming=True)
    assert [is_seen(15, 2), is_seen(0.3, 2), is_seen(10, 9.6)] == ["wooden", "none", "unseen"]
    assert [shaded(scenario, [7, 7], roof=roof)(15, 8) for roof in (False, True)] == ["unseen", "none"]


def test_a_huge_table_is_shaded_whole_in_larger_cells(draft):
    scenario = draft()
    scenario.change(table={"width": 1000, "depth": 999}, sides=SIDES)
    rects = scenario.post("sight", at=[5, 5]).json()["areas"]["none"]
    assert len(rects) < 100
    assert sum(wide * deep for _, _, wide, deep in rects) == 1000 * 999


@pytest.mark.parametrize(
    ("keys", "at", "words"),
    [
        ({}, [50, 5], "off the table"),
        ({}, "here", "at"),
        ({"table": {"width": "wide"}}, [1, 1], "mistakes are mended"),
        ({"sides": 3, "variant": "no such"}, [1, 1], "mistakes are mended"),
    ],
)
def test_sight_is_refused_in_words_where_the_layout_still_comes(draft, keys, at, words):
    scenario = draft()
    scenario.change(**{"table": TABLE, "sides": SIDES} | keys)
    assert "building" in layout(scenario)["kinds"]
    refusal = scenario.post("sight", at=at)
    assert refusal.status_code == 400
    assert words in refusal.json()["error"]
