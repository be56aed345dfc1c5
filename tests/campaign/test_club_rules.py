"""A club's own rules in a campaign's file: the fallen, prices, the underdog, and what a fight knows."""

import tomllib

import pytest

from sixgun import api, campaign
from sixgun.api import InputError
from sixgun.core import View

PRICES = """
[starting_loot.Law]
dollars = 100

[prices]
rifle = { costs = { dollars = 30 } }
gunman = { costs = { dollars = 60 } }
tough = { costs = { Dollars = 10 }, when = { class = { at_least = "gunman" } } }
doctor = { costs = { dollars = 5 }, then = { recovers = true } }
"""
INJURIES = """
[[house_rules]]
name = "The fallen"
on = "fallen"
then = { table = "injuries" }

[tables.injuries]
die = "d6"
rows = [
  { roll = "1-2", then = { dies = true } },
  { roll = "3-4", then = { misses = 2 } },
  { roll = "5-6", then = { recovers = true } },
]
"""


def rule(on, then, more=""):
    return f'[[house_rules]]\nname = "On {on}"\non = "{on}"\nthen = {then}\n{more}\n'


@pytest.fixture
def club(town):
    def make(rules):
        t = town()
        t.path.write_text(f"{t.path.read_text('utf-8')}\n{rules}", "utf-8")
        return t

    return make


def loot(t, side="Law"):
    return campaign.read(t.path).loot(side)


@pytest.mark.parametrize(
    ("then", "dead", "misses"),
    [("{ dies = true }", True, 0), ("{ misses = 2 }", False, 2), ("{ recovers = true }", False, 0)],
)
def test_the_club_s_rule_settles_the_killed_and_the_wounded_alike(club, then, dead, misses):
    t = club(rule("fallen", then))
    before = campaign.read(t.path)
    t.enter("Deputy Webb", killed=["Cook"], seriously_wounded=["The Kid"], wounded=["Long Sam"])
    assert [(t[name].dead, t[name].misses) for name in ("Cook", "The Kid")] == [(dead, misses)] * 2
    assert t["Long Sam"].fit
    campaign.undo(t.path)
    assert campaign.read(t.path) == before


def test_killed__tells_the_dead_from_the_wounded(club):
    t = club(rule("fallen", "{ misses = 3 }", "when = { killed = true }"))
    t.enter("Deputy Webb", killed=["Cook"], seriously_wounded=["The Kid"])
    assert (t["Cook"].misses, t["The Kid"].misses) == (3, 1)


def test_a_played_fight_rolls_for_its_fallen_and_rolls_the_same_again(club):
    t = club(INJURIES)
    match = campaign.start(t.path, "main-street", seed=1)
    match.advance()
    fight, after = campaign.enter(t.path, match), campaign.read(t.path)
    fallen = [
        f
        for f in match.game.figures.values()
        if {"dead", "knocked-out"} & set(f.conditions)
        or any(wound.severity == "serious" for wound in f.wounds)
    ]
    assert sum("Injuries: " in line for line in fight.news) == len(fallen) > 0
    campaign.undo(t.path)
    campaign.enter(t.path, match.record)
    assert campaign.read(t.path) == after


def test_the_underdog_is_helped_once__and_undo_takes_the_help_back(club):
    help_ = '{ loot = { dollars = 20 }, recruit = "citizen" }'
    t = club(rule("after-fight", help_, "when = { lost_last = true, outnumbered = 2 }"))
    before = campaign.read(t.path)
    campaign.enter(
        t.path, t.results({"name": "Deputy Webb", "killed": ["Cook", "The Kid", "Red Hanlon"]}, winner="Law")
    )
    assert (loot(t, "Outlaws"), loot(t)) == ({"dollars": 20}, {})
    assert (t["Recruit 1"].side, t["Recruit 1"].class_, t["Recruit 1"].fit) == ("Outlaws", "citizen", True)
    campaign.undo(t.path)
    assert campaign.read(t.path) == before


def test_survivors_pay_no_more_than_their_side_has(club):
    t = club(
        "[starting_loot.Law]\ndollars = 15\n"
        + rule("survived", '{ loot = { dollars = -10 }, loses = "pistol" }')
    )
    t.enter("Red Hanlon", wounded=["Marshal Crane", "The Clerk"])
    assert (loot(t), loot(t, "Outlaws")) == ({"dollars": 0}, {})
    assert (t["The Clerk"].weapons, t["The Kid"].weapons) == ([], ["pistol"])


def test_loot_buys_a_gun_a_skill_and_a_recruit__and_refunds_restore_all(club):
    t = club(PRICES)
    before = campaign.read(t.path)
    campaign.buy(t.path, "Rifle", name="the clerk")
    campaign.buy(t.path, "tough", name="Deputy Webb")
    campaign.buy(t.path, "gunman", name="Tex", side="law")
    assert (t["The Clerk"].weapons, t["Deputy Webb"].traits) == (["pistol", "rifle"], ["tough"])
    assert (t["Tex"].side, t["Tex"].class_, loot(t)) == ("Law", "gunman", {"dollars": 0})
    assert [campaign.refund(t.path).item for _ in range(3)] == ["gunman", "tough", "rifle"]
    assert campaign.read(t.path) == before


@pytest.mark.parametrize(
    ("item", "given", "cause"),
    [
        ("rifle", {"name": "Cook"}, "rifle costs 30 dollars, and Outlaws has 0 dollars"),
        ("rifel", {"name": "Cook"}, "did you mean 'rifle'"),
        ("rifle", {"side": "Law"}, "is for one figure"),
        ("rifle", {"name": "Cook", "side": "Law"}, "unknown figure of Law"),
        (
            "tough",
            {"name": "The Clerk"},
            "The Clerk cannot have tough: it is for sale if its class is at least",
        ),
        ("doctor", {"name": "The Clerk"}, "The Clerk is fit already"),
        ("gunman", {"name": "Tex"}, "say who pays"),
        ("gunman", {"name": "The Clerk"}, "called The Clerk already"),
        ("gunman", {"name": "x" * 81, "side": "Law"}, "1 to 80 printable"),
    ],
)
def test_a_refused_purchase_says_why_and_changes_nothing(club, item, given, cause):
    t = club(PRICES)
    text = t.path.read_text("utf-8")
    with pytest.raises(InputError, match=cause):
        campaign.buy(t.path, item, **given)
    assert t.path.read_text("utf-8") == text


def test_a_fight_whose_loot_is_spent_cannot_be_undone_until_that_is_refunded(club):
    t = club(PRICES)
    campaign.buy(t.path, "rifle", name="The Clerk")
    campaign.enter(t.path, t.results(loot={"Outlaws": {"dollars": 40}}))
    with pytest.raises(InputError, match="nothing has been bought since the last fight"):
        campaign.refund(t.path)
    campaign.buy(t.path, "rifle", name="Cook")
    with pytest.raises(InputError, match="on rifle for Outlaws; first take each back"):
        campaign.undo(t.path)
    campaign.refund(t.path)
    campaign.undo(t.path)
    assert (loot(t), loot(t, "Outlaws"), t["Cook"].weapons) == ({"dollars": 70}, {}, [])
    assert t["The Clerk"].weapons == ["pistol", "rifle"]


def test_the_next_scenario_knows_the_winner_and_the_kept_counters(club):
    t = club(
        '[counters.fame]\non = "side"\nkept = true\n[counters.notches]\nkept = true\n'
        '[counters.day]\non = "game"\nkept = true\n[counters.ammo]\nstart = 6\n'
        + rule("after-fight", "{ add = { fame = 2 } }", "when = { won_last = true }")
        + rule(
            "round-started",
            "{ who = { won_last = true }, add = { fame = 1, day = 1, ammo = -1 } }",
            "when = { round = 1 }",
        )
    )
    campaign.enter(t.path, t.results(winner="Outlaws", counters={"Notches": {"cook": 4}}))
    match = campaign.start(t.path, "bank-job", seed=1, sides={"Outlaws": "Robbers"})
    match.advance()
    campaign.enter(t.path, match.record)
    kept = campaign.read(t.path).so_far().counters
    won = 2 * ("Robbers" in match.outcome.winners)
    assert (kept["fame"]["Outlaws"], kept["notches"]["Cook"], kept["day"]) == (3 + won, 4, {"game": 1})
    assert "ammo" not in kept
    campaign.undo(t.path)
    assert campaign.read(t.path).so_far().counters["fame"] == {"Law": 0, "Outlaws": 2}
    with pytest.raises(InputError, match="unknown kept counter 'ammo'"):
        campaign.enter(t.path, t.results(counters={"ammo": {"Cook": 1}}))


def test_every_rewrite_keeps_the_club_s_text(club, write):
    own = f"# Agreed in March.\n{INJURIES.strip()}  # no appeals\n{PRICES}"
    t = club(own)
    t.enter("Deputy Webb", killed=["Cook"])
    campaign.buy(t.path, "rifle", name="The Clerk")
    campaign.refund(t.path)
    campaign.recruit(t.path, write("more.csv", "Name\nTex\n"), side="Law")
    campaign.undo(t.path)
    assert t.path.read_text("utf-8").count(own) == 1


def test_text_that_looks_like_a_heading_survives_a_rewrite(club):
    t = club(rule("fallen", "{ dies = true }", 'description = """\n[[figures]]\n# one\n"""'))
    before = tomllib.loads(t.path.read_text("utf-8"))["house_rules"]
    t.enter("Deputy Webb", killed=["Cook"])
    assert tomllib.loads(t.path.read_text("utf-8"))["house_rules"] == before


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (rule("fallen", "{ hit = true }"), "On fallen.*the effect `hit` is for a fight"),
        (rule("fallen", "{ dies = true }", "when = { round = 1 }"), "round"),
        (rule("fallen", "{ misses = 0 }"), "expected 1 to 100"),
        (rule("fallen", "{ within = 3, dies = true }"), "`within` is for a fight"),
        (rule("fallen", '{ who = "all", pick = "player", dies = true }'), "`pick = player` is for a fight"),
        (
            INJURIES.replace('die = "d6"', 'roll = "shoot"\nrange = 6\nread = "hits"')
            .replace("1-2", "0-2")
            .replace("5-6", "5+"),
            "`read` is for a fight",
        ),
        (rule("down", "{ dies = true }"), "`dies` is for the time between"),
        (INJURIES.replace('on = "fallen"', 'on = "down"'), "is for the time between"),
        (INJURIES.replace('on = "fallen"', 'on = ["fallen", "down"]'), "down comes in a fight"),
        (
            rule("survived", "{ dies = true }", "when = { killed = true }"),
            "only for a rule with on = 'fallen'",
        ),
        (rule("survived", '{ gains = "rifel" }'), "did you mean 'rifle'"),
        ("[prices.rifel]\ncosts = { dollars = 1 }", "prices.rifel.*did you mean 'rifle'"),
        ("[prices.rifle]\ncosts = { dollars = -1 }", "costs.*1 or more"),
        ("[prizes.rifle]\ncosts = { dollars = 1 }", "did you mean 'prices'"),
        ("[starting_loot.Lew]\ndollars = 1", "starting_loot.*did you mean 'Law'"),
    ],
)
def test_check_finds_a_mistake(club, rules, cause):
    with pytest.raises(InputError, match=f"town.toml.*{cause}"):
        api.check(club(rules).path)


def test_a_scenario_cannot_hold_a_rule_that_only_a_campaign_would_run():
    sides = [{"name": name, "figures": [{"name": f"{name} 1"}]} for name in "AB"]
    with pytest.raises(InputError, match="put it in the campaign's file or variant"):
        api.load({"sides": sides, **tomllib.loads(INJURIES)})


def test_a_club_begins_from_a_pack_s_rules_and_changes_one(write, town):
    pack = write("pack/pack.toml", 'name = "boom"').parent
    write("pack/variants/boom-town.toml", f'extends = "no-name"\n[prices]{PRICES.partition("[prices]")[2]}')
    t = town(variant="boom-town", packs=[pack])
    more = "[starting_loot.Law]\ndollars = 100\n[prices.rifle]\ncosts = { dollars = 1 }"
    t.path.write_text(f"{t.path.read_text('utf-8')}\n{more}", "utf-8")
    campaign.buy(t.path, "rifle", name="The Clerk")
    campaign.buy(t.path, "gunman", side="Law")
    assert loot(t) == {"dollars": 39}


def test_the_commands_sell_and_show(club, sixgun):
    path = club(PRICES + INJURIES).path
    assert "Law has 70 dollars." in sixgun("campaign", "buy", path, "rifle", "--for", "The Clerk").out
    shown = " ".join(sixgun("campaign", "show", path).out.split())
    assert all(
        text in shown for text in ("Law pays 30 dollars for rifle.", "It costs 60 dollars.", "The fallen")
    )
    assert "misses 2 fights" in " ".join(sixgun("rules", path).out.split())
    sixgun("print", path, "--output", kit := path.with_name("kit.html"))
    assert "It costs 60 dollars." in kit.read_text("utf-8")
    assert "Law has 100 dollars." in sixgun("campaign", "refund", path).out


@pytest.mark.parametrize("scenario", ["main-street", None])
def test_a_hopeless_fight_is_warned_of(town, scenario):
    t = town()
    assert not [note for note in campaign.cast(t.path, scenario).notes if "uneven" in note]
    t.enter("Red Hanlon", killed=["Marshal Crane", "Deputy Webb"])
    (note,) = [note for note in campaign.cast(t.path, scenario, mapped=False).notes if "uneven" in note]
    assert "Law has 1 figure against 4 for Outlaws" in note


@pytest.mark.parametrize(
    ("in_a_campaign", "skills", "cost"), [(True, [], 1), (True, ["evil"], 0), (False, [], 0)]
)
def test_a_bot_counts_the_cost_of_a_backshot_only_if_it_has_something_to_lose(in_a_campaign, skills, cost):
    def worths(**more):
        abe = {"name": "Abe", "weapons": "pistol", "skills": skills, "at": [2, 5], "facing": "east"}
        bart = {"name": "Bart", "at": [6, 5], "facing": "east"}
        sides = [{"name": "Law", "figures": [abe]}, {"name": "Outlaws", "figures": [bart]}]
        scenario = {"table": {"width": 10, "depth": 10}, "sides": sides, **more}
        game = api.start(api.load(scenario), seed=1).game
        view = View(game, "Law")
        return [view.worth(offer) for offer in view.offers(game.figures["Abe"]) if offer.attack]

    plain = worths(**{"with": "skills"})
    minded = worths(**{"with": "campaign"}, **({"standard/so-far": {}} if in_a_campaign else {}))
    assert plain
    assert minded == pytest.approx([worth - cost for worth in plain])
