"""Loot, counters and careers stay right through results, edits by hand, and any order of commands."""

import random
import tomllib

import pytest

from sixgun import api, campaign
from sixgun.api import InputError
from sixgun.core import KNOCKED_OUT
from sixgun.files._internal import toml_text

RULES = """
# Agreed in March.
[starting_loot.Law]
dollars = 60

[counters]
fame = { on = "side", kept = true, most = 500 }
notches = { kept = true }
day = { on = "game", kept = true }

[prices]
gunman = { costs = { dollars = 30 } }
poster = { costs = { dollars = 7 }, for = "side", then = { add = { fame = 2 } } }

[[house_rules]]
name = "Wages"
on = "after-fight"
then = { loot = { dollars = 10 }, add = { fame = 1 } }
"""


def rule(on, then, more=""):
    return f'[[house_rules]]\nname = "On {on}"\non = "{on}"\nthen = {then}\n{more}\n'


def edit(t, old, new):
    text = t.path.read_text("utf-8")
    assert old in text
    t.path.write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def club(town):
    def make(more=""):
        t = town()
        t.path.write_text(f"{t.path.read_text('utf-8')}\n{RULES}\n{more}", "utf-8")
        return t

    return make


@pytest.fixture
def corral(write):
    def make(**more):
        sides = [
            {"name": name, "deploy": [x, 2, 4, 8], "figures": [{"name": f"{name} 1"}]}
            for name, x in (("Law", 0), ("Outlaws", 20))
        ]
        return write("corral.toml", toml_text({"table": {"width": 24, "depth": 12}, "sides": sides, **more}))

    return make


def won_at_once(side, *first):
    return [{"name": "Over", "on": "round-started", "then": [*first, {"win": side}]}]


def counters(t):
    return campaign.read(t.path).so_far().counters


def test_no_order_of_commands_loses_or_doubles_anything(club):
    t, chance = club(), random.Random(1)
    done = [("new", (60, 0, 3))]  # each command that stands, with Law's dollars, fame and figures after it
    may_undo = False
    for command in chance.sample(["enter", "undo", "gunman", "poster", "refund"] * 4, 20):
        last, (dollars, fame, figures) = done[-1]
        if command == "enter":
            campaign.enter(t.path, t.results(loot={"Law": {"Dollars": 5}}))
            done.append((command, (dollars + 15, fame + 1, figures)))
            may_undo = True
        elif command == "undo" and last == "enter" and may_undo:
            campaign.undo(t.path)
            done.pop()
            may_undo = False
        elif command == "refund" and last in ("gunman", "poster"):
            campaign.refund(t.path)
            done.pop()
        elif command == "gunman" and dollars >= 30:
            campaign.buy(t.path, command, side="Law")
            done.append((command, (dollars - 30, fame, figures + 1)))
        elif command == "poster" and dollars >= 7:
            campaign.buy(t.path, command, side="Law")
            done.append((command, (dollars - 7, fame + 2, figures)))
        else:
            back = {"undo": campaign.undo, "refund": campaign.refund}.get(command)
            with pytest.raises(InputError):
                back(t.path) if back else campaign.buy(t.path, command, side="Law")
        saved = campaign.read(t.path)
        law = [career for career in saved.figures if career.side == "Law"]
        fame = saved.so_far().counters.get("fame", {}).get("Law", 0)
        assert (saved.loot("Law")["dollars"], fame, len(law)) == done[-1][1]
        assert t.path.read_text("utf-8").count(RULES.strip()) == 1


def test_results_give_the_counters_of_a_figure_a_side_and_the_game(club):
    t = club()
    t.enter()
    cook = {"name": "cook", "counters": {"notches": 3}}
    campaign.enter(t.path, t.results(cook, counters={"day": 4, "fame": {"law": 7}}))
    kept = counters(t)
    assert (kept["notches"]["Cook"], kept["day"], kept["fame"]) == (3, {"game": 4}, {"Law": 8, "Outlaws": 2})
    assert t["Cook"].keys == {}


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"fame": {"Law": 501}}, "counters.fame: it cannot be 501 for Law; its limit is 500"),
        ({"day": -1}, "counters.day: it cannot be -1 for game; its limit is 0"),
        ({"fame": 3}, "counters.fame: expected a table"),
        ({"notches": {"Cook": 2}}, "counters.notches: Cook is given two values"),
        ({"ammo": 1}, "counters: unknown kept counter 'ammo'.*kept = true"),
    ],
)
def test_a_count_that_cannot_be_is_refused(club, written, cause):
    t = club()
    with pytest.raises(InputError, match=f"results-1.toml: {cause}"):
        campaign.enter(t.path, t.results({"name": "Cook", "counters": {"notches": 1}}, counters=written))


def test_the_template_has_the_counters_as_they_stand(club):
    t = club()
    t.enter()
    offered = campaign.template(t.path).partition("that changed:")[2].replace("\n# ", "\n")
    assert tomllib.loads(offered)["counters"]["fame"] == {"Law": 1, "Outlaws": 1}


def test_loot_that_looks_misspelt_is_pointed_out(club):
    t = club()
    fight = campaign.enter(t.path, t.results(loot={"Law": {"dollar": 5, "gold": 1}}))
    assert [line[:20] for line in fight.news if line.startswith("If")] == ["If dollar is dollars"]


def test_one_who_is_left_knocked_out_has_fallen(club, corral):
    t = club(rule("fallen", "{ misses = 5 }", "when = { knocked_out = true }"))
    hurt = {"name": "The Kid", "knocked_out": True, "serious_wounds": 1}
    campaign.enter(t.path, t.results({"name": "Cook", "knocked_out": True}, hurt))
    assert (t["Cook"].misses, t["The Kid"].misses) == (5, 1)
    rules = won_at_once("Law", {"who": "Long Sam", "impose": KNOCKED_OUT})
    match = campaign.start(t.path, corral(house_rules=rules), seed=1)
    match.advance()
    campaign.enter(t.path, match)
    assert (t["Long Sam"].misses, t["Red Hanlon"].misses) == (5, 0)


def test_a_rule_sees_the_promotions_and_the_gains_before_it(club):
    t = club(
        rule("survived", '{ gains = "knife" }', 'when = { class = "gunman", side = "Law" }')
        + rule("after-fight", '{ who = { weapon = "knife" }, set = { notches = 1 } }')
    )
    t.enter("The Clerk", shot=True)
    assert (t["The Clerk"].weapons, counters(t)["notches"]["The Clerk"]) == (["pistol", "knife"], 1)


def test_a_secret_rule_stays_out_of_the_news(club):
    t = club(rule("after-fight", "{ loot = { gold = 1 } }", 'secret = "Law"\nwhen = { side = "Law" }'))
    assert not any("gold" in line or "On after" in line for line in t.enter().news)
    assert campaign.read(t.path).loot("Law")["gold"] == 1


def test_a_turncoat_does_not_take_the_win_home(club, corral):
    t = club()
    rules = won_at_once("Law", {"who": {"name": "Cook"}, "side": "Law"}, {"who": "Law", "loot": {"gold": 1}})
    match = campaign.start(t.path, corral(house_rules=rules), seed=1)
    match.advance()
    fight = campaign.enter(t.path, match)
    assert (fight.winners, fight.loot["Law"]["gold"]) == (("Law",), 1)


def test_a_gang_does_not_win_when_it_loses_to_a_side_of_its_name(write, corral):
    path = write("town.toml", '[[figures]]\nname = "Abe"\nside = "Law"')
    match = campaign.start(path, corral(house_rules=won_at_once("Law")), seed=1, sides={"Law": "Outlaws"})
    match.advance()
    assert campaign.enter(path, match).winners == ("the scenario's Law",)


@pytest.mark.parametrize("shared", [False, True])
def test_a_rule_for_between_fights_in_a_scenario_s_variant_is_warned_of(town, write, corral, shared):
    variant = write("ours.toml", f'extends = "no-name"\n{rule("fallen", "{ dies = true }")}')
    t = town(variant=variant if shared else None)
    notes = campaign.cast(t.path, corral(variant="ours.toml")).notes
    warned = [n for n in notes if "ours.toml: house_rules['On fallen']: this can never take effect" in n]
    assert len(warned) == (not shared)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (rule("survived", "{ add = { ammo = 1 } }"), "ammo starts afresh in each fight"),
        (rule("survived", "{ dies = true }", "when = { counter = { ammo = 1 } }"), "ammo starts afresh"),
        (rule("survived", '{ pick = { lowest = "ammo" }, dies = true }'), "ammo starts afresh"),
        (rule("survived", '{ pick = { player = "Law" }, dies = true }'), "`pick = player` is for a fight"),
        (rule("survived", "{ dies = true }", 'once_per = "round"'), "`once_per = round` is for a fight"),
        ('[[house_rules]]\nname = "On"\nroll = "morale"\nmodifier = 1\nwhen = { range = 3 }', "never take"),
    ],
)
def test_check_fails_a_rule_that_would_do_nothing(club, rules, cause):
    with pytest.raises(InputError, match=f"town.toml: house_rules.'On.*{cause}"):
        api.check(club(f"{rules}\n[counters.ammo]").path)


def test_a_renamed_side_is_told_where_its_loot_is(club, corral):
    t = club()
    t.enter()
    edit(t, 'side = "Outlaws"', 'side = "Bandits"')
    for notes in (api.check(t.path).notes, campaign.cast(t.path, corral()).notes):
        assert sum("no side or figure is called Outlaws" in note for note in notes) == 1


def test_a_correction_may_be_in_any_case(club):
    t = club()
    campaign.enter(t.path, t.results(winner="Law"))
    edit(t, "\nLaw = 1", "\nlaw = 9")
    edit(t, '["Law"]', '["outlaws"]')
    so_far = campaign.read(t.path).so_far()
    assert (so_far.counters["fame"]["Law"], so_far.winners) == (9, (("Outlaws",),))


def test_a_side_in_two_spellings_is_refused_at_the_figure(club):
    t = club()
    edit(t, 'name = "Cook"\nside = "Outlaws"', 'name = "Cook"\nside = "outlaws"')
    with pytest.raises(InputError, match=r"figures\['Cook'\].side: write it 'Outlaws'"):
        api.check(t.path)


def test_undo_does_not_leave_a_renamed_figure_dead(club):
    t = club()
    t.enter("Deputy Webb", killed=["Cook"])
    edit(t, 'name = "Cook"', 'name = "Cookie"')
    with pytest.raises(InputError, match=r"town.toml: undo\['Cook'\]: Cook is no longer"):
        campaign.undo(t.path)
    edit(t, "[undo.Cook]", "[undo.Cookie]")
    campaign.undo(t.path)
    assert t["Cookie"].fit


def test_the_odds_of_a_hopeless_fight_are_whole_numbers(town):
    (note,) = campaign.cast(town().path, resting=["Marshal Crane", "The Clerk"]).notes
    assert "Law has 1 figure against 4 for Outlaws, and by class is outmatched 4 to 1;" in note


def test_a_misspelt_buyer_gets_a_hint(club):
    with pytest.raises(InputError, match="did you mean 'Long Sam'"):
        campaign.buy(club().path, "poster", name="Long Sma")
