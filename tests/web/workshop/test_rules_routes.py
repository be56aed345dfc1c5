"""What the Rules tab is told, its odds and recipes, and saving a scenario's rules as a variant."""

import re
import tomllib
from pathlib import Path

import pytest

from sixgun.api import Rules, load

SIDES = [
    {"name": "Law", "figures": [{"name": "Abe", "at": [2, 2], "weapons": ["pistol"]}]},
    {"name": "Outlaws", "figures": [{"name": "Bo", "at": [9, 2], "weapons": ["pistol"]}]},
]
STEADY = {"name": "Steady", "roll": ["shoot"], "modifier": 1}


@pytest.fixture
def duel(draft):
    made = draft()
    made.change(sides=SIDES)
    return made


def sheet(drafting, **query):
    return drafting.client.get(f"{drafting.route}/rules", params=query).json()


def odds(drafting, **shot):
    shot = {"shooter": "gunman", "weapon": "pistol", "target": "gunman", "inches": 8} | shot
    return drafting.post("rules/odds", shot=shot).json()


def a_six_among(dice):
    return pytest.approx(1 - (5 / 6) ** dice)


def test_a_number_inherits_from_the_parent_or_from_the_row_that_it_is_like(draft, folder):
    (folder / "club.toml").write_text('extends = "no-name"\nclasses.legend.nerve_dice = 9', "utf-8")
    ours = draft("variant", copy="club.toml")
    changed = {"legend": {"nerve_dice": 7}, "hero": {"like": "legend", "nerve_dice": 8}}
    ours.change(classes=changed, house_rules=[STEADY], **{"with": ["liberty-hits"]})
    found = sheet(ours)
    rows = found["rows"]["classes"]
    assert [(rows[n]["is_new"], rows[n]["usual"]["nerve-dice"]) for n in changed] == [(False, 9), (True, 7)]
    assert [tuple(row.values()) for row in found["changes"]] == [
        ("swapped", "Damage rules", "No name wounds", "Liberty hits"),
        ("added", "Class hero", "-", "like legend"),
        ("changed", "Class legend: nerve dice", "9", "7"),
        ("changed", "Class hero: nerve dice", "7", "8"),
        ("added", "House rule Steady", "-", "-"),
    ]
    assert (found["parents"], found["variants"][0]["id"]) == (["club.toml"], "club.toml")


def test_no_option_is_offered_that_another_would_overrule(draft):
    ours = draft("variant", copy="liberty")

    def offered():
        return [key for key in sheet(ours)["plugins"]["liberty-hits"]["options"] if "hit-points" in key]

    assert offered() == ["scale-2017.hit-points", "scale-2013.hit-points"]
    ours.change(options={"liberty-hits": {"hit_points": 11}})
    assert offered() == ["hit-points"]
    assert "can take 11" in sheet(ours, plugin="liberty-hits")["rules"]["liberty-hits"][0]["text"]


def test_what_parents_disagree_about_is_left_for_the_draft_to_choose(draft):
    ours = draft("variant")
    ours.change(extends=["liberty", "liberty-2013"])
    options = sheet(ours)["plugins"]["liberty-deck"]["options"]
    assert (options["edition"]["usual"], options["hand-size"]["usual"]) == (None, 5)
    ours.change(extends=["no-name", "liberty"])
    assert sheet(ours)["chosen"] == ["common", "no-name-nerve", "townsfolk"]
    assert "no odds" in odds(ours)["error"]


def test_each_sort_of_entry_has_its_words(duel):
    rule = {"name": "Ammo", "on": ["attack"], "then": {"who": "attacker", "add": {"ammo": -1}}}
    duel.change(counters=[{"name": "ammo"}], house_rules=[rule])
    words = {entry["section"]: entry["words"] for entry in sheet(duel)["sentences"]}
    assert words["house_rules"].startswith("When an attack is declared")
    assert words["counters"] not in ("", words["house_rules"])


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"then": {}}, "it does nothing"),
        ({"when": {"tags": []}}, "choose or type at least one"),
        ({"then": {"draw": ""}}, "say which deck"),
        ({"then": {"loot": {}}}, "name something, such as dollars, and its amount"),
        (
            {"then": {"free_turn": True}},
            "out of the fight, so “free turn” must be for somebody else",
        ),
        ({"then": {"follow": "figure"}}, "so one of them must be somebody else"),
    ],
)
def test_a_half_built_rule_asks_for_what_is_missing(duel, rule, words):
    rule = {"name": "Idle", "on": ["down"], "then": {"say": "Oh."}} | rule
    (mistake,) = duel.change(house_rules=[rule])["mistakes"]
    assert mistake["words"].endswith(words)
    assert mistake["full"].endswith(words)


def test_the_odds_set_a_new_class_and_a_house_rule_beside_the_parent(duel):
    """A Gunman's pistol has two dice at 8 inches, and a 6 hits."""
    for_abe = STEADY | {"name": "Abe's eye", "when": {"name": ["Abe"]}}
    rules = [STEADY | {"when": {"side": ["Law"]}}, for_abe]
    duel.change(classes={"old-hand": {"like": "gunman", "shooting_dice": 1}}, house_rules=rules)
    found = odds(duel, shooter="old-hand", shooter_side="Law")
    assert [found[each]["chances"]["hit"] for each in ("parent", "draft")] == [a_six_among(2), a_six_among(4)]
    assert found["draft"]["error"] == 0
    assert found["notes"] == [
        "Rules that speak of this scenario's figures or places are not counted.",
        "No Name has no Old hand, so its odds are for Gunman.",
    ]
    assert odds(duel, cover="wooden")["draft"]["chances"]["hit"] == a_six_among(1)


def test_odds_that_are_sampled_or_cannot_be_had_say_so(duel, monkeypatch):
    monkeypatch.setattr("sixgun.web._workshop.rules.shot_odds._SAMPLES", 25)
    assert odds(duel, inches=50)["draft"] == {"ways": []}
    assert "unknown class" in odds(duel, shooter="nobody")["draft"]["refusal"]
    assert "inches" in odds(duel, inches=-1)["error"]
    chart = {
        "name": "Long",
        "replaces": "wounds",
        "die": "20d6",
        "rows": [{"roll": "20+", "severity": "dead"}],
    }
    duel.change(tables=[chart])
    assert odds(duel)["draft"]["error"] == pytest.approx(0.98 / 5)
    duel.change(**{"with": ["gambler"]})
    assert odds(duel) == {"error": "there are no odds until the mistakes in the rules are mended"}


def test_the_short_recipes_are_those_of_the_manual():
    manual = (Path(__file__).parents[3] / "docs/recipes.md").read_text("utf-8")
    printed = dict(re.findall(r"```toml file=(\S+)\n(.*?)```", manual, re.S))
    folder = Rules().library.recipes("variants")["recipes/muskets"].parents[1] / "short"
    assert {path.name: path.read_text("utf-8").split("\n", 2)[2] for path in folder.iterdir()} == printed


@pytest.mark.parametrize(("kind", "count"), [("scenario", 18), ("variant", 16)])
def test_every_recipe_brings_all_that_it_needs(draft, kind, count):
    ours = draft(kind)
    start = ours.data | ({"sides": SIDES, "variant": "liberty"} if kind == "scenario" else {})
    recipes = sheet(ours)["recipes"]
    assert len(recipes) == count
    for recipe in recipes if kind == "scenario" else [r for r in recipes if "campaign" in r["name"]]:
        ours.data = dict(start)
        ours.change()
        ours.data = ours.post("rules/recipe", recipe=recipe["id"]).json()["data"]
        assert ours.data != start
        assert ours.change()["mistakes"] == [], recipe
        assert not any("set aside" in note for note in ours.report["notes"]), recipe


def test_a_recipe_does_not_replace_a_rule_of_the_club_s(duel):
    duel.change(house_rules=[STEADY | {"name": "Return fire"}])
    assert "its own Return fire" in duel.post("rules/recipe", recipe="return-fire").json()["error"]


def save_as_variant(drafting, name, **how):
    reply = drafting.post("rules/variant", name=name, **how).json()
    if "data" in reply:
        drafting.data = reply["data"]
        assert drafting.change()["mistakes"] == []
    return reply


def test_rules_are_saved_as_a_variant_and_the_scenario_keeps_those_that_are_its_own(duel, folder):
    rules = [
        {"name": "Abe's eye", "roll": ["shoot"], "modifier": 1, "when": {"name": ["Abe"]}},
        STEADY,
        {"name": "Brave", "skip": ["morale"]},
        {"name": "Gate", "on": ["moved"], "when": {"zone": ["Yard"]}, "then": {"impose": ["muddy"]}},
    ]
    general = {"with": ["liberty-hits", "dynamite"], "without": ["no-name-nerve"], "units": "cm"}
    general |= {"options": {"liberty-hits": {"hit_points": 6}}, "classes": {"vet": {"like": "gunman"}}}
    zones = [{"name": "Yard", "rect": [0, 0, 4, 4]}]
    duel.change(house_rules=rules, zones=zones, conditions=[{"name": "muddy", "forbid": ["aim"]}], **general)
    before = load(duel.data).ruleset

    reply = save_as_variant(duel, "Bob's  mix")

    assert (reply["file"], reply["left"]) == ("bobs-mix.toml", ["Abe's eye", "Steady", "Gate", "muddy"])
    assert tomllib.loads((folder / "bobs-mix.toml").read_text("utf-8")) == general | {
        "format": 1,
        "name": "Bob's mix",
        "extends": ["no-name"],
        "house_rules": [rules[2]],
    }
    assert duel.data.keys() == {"name", "variant", "table", "sides", "zones", "house_rules", "conditions"}
    after = load(folder / duel.save()["report"]["file"]).ruleset
    assert after.plugins == before.plugins
    assert {n: r.text for n, r in after.house_rules.items()} == {
        n: r.text for n, r in before.house_rules.items()
    }


def test_a_variant_is_not_overwritten_unasked_and_the_parent_keeps_what_it_had(duel, folder):
    text = '# Ours.\nname = "Club"\nextends = "no-name"\nwith = ["liberty-hits", "mettle"]\n'
    (club := folder / "club.toml").write_text(text, "utf-8")
    duel.change(variant="club.toml", house_rules=[STEADY], **{"with": ["one-wound"]})
    in_the_way = save_as_variant(duel, "Club")["in_the_way"]
    assert (in_the_way["is_parent"], club.read_text("utf-8")) == (True, text)

    save_as_variant(duel, "Club", over=in_the_way["version"])
    assert club.read_text("utf-8").startswith("# Ours.")
    saved = tomllib.loads(club.read_text("utf-8"))
    assert (saved["with"], saved["house_rules"]) == (["mettle", "one-wound"], [STEADY])

    save_as_variant(duel, "Child")
    assert "Child starts from club.toml" in save_as_variant(duel, "Club")["error"]
    assert "not a path" in save_as_variant(duel, "../up")["error"]
    duel.change(classes={"vet": {}})
    assert save_as_variant(duel, "Other") == {"error": "mend the mistakes in the rules first"}
    assert sorted(path.name for path in folder.glob("*.toml")) == ["child.toml", "club.toml"]
