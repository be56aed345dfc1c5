import json

import pytest

from sixgun import api, studies

DUEL = """
max_rounds = 30
table = { width = 8, depth = 4 }

[[sides]]
name = "Law"
figures = [{ name = "Cole", weapons = ["pistol"], at = [3, 2] }]

[[sides]]
name = "Outlaws"
figures = [{ name = "Red", weapons = ["pistol"], at = [5, 2] }]
"""
# The Law is handed one game in five, so half of the other four makes its share 60%.
GIFT = """
[[house_rules]]
name = "Red thinks better of it"
on = "round-started"
once_per = "game"
then = { who = "Cole", die = "d10", on = "1-2", win = "Law" }
"""
QUICK = ("--seed", 1, "--jobs", 1)


@pytest.fixture
def duel(write):
    return write("duel.toml", DUEL)


def test_a_variant_is_seldom_said_to_differ_from_itself(duel, full):
    tries, games, most = (100, 100, 10) if full else (20, 20, 2)
    arms = studies.arms(duel, ["no-name", "no-name"])
    results = [
        studies.compare(arms, games, seed=1000 * n, different_seeds=True, jobs=1) for n in range(tries)
    ]
    assert not any(result.alike("no-name (2)") for result in results)
    claims = sum(any(each.clear for each in result.differences()) for result in results)
    print(f"{claims} claims in {tries} tries")
    assert claims <= most


def test_it_finds_a_planted_shift(write, full):
    faces, shift, games = ("1-2", 0.1, 1000) if full else ("1-6", 0.3, 150)
    arms = studies.arms(
        write("gift.toml", DUEL + GIFT.replace("1-2", faces)), switch=["red thinks better of it"]
    )
    law, outlaws, drawn, *_ = studies.compare(arms, games, seed=1, jobs=1).differences()
    print(law)
    assert (law.measure, law.arm) == ("won by Law", "with Red thinks better of it")
    assert 0 <= law.low < shift < law.high
    assert (law.clear, outlaws.clear, drawn.clear) == (True, True, False)


def test_it_says_what_changed_and_what_it_could_have_missed(sixgun, write):
    write("gift.toml", DUEL + GIFT.replace("1-2", "1-10"))
    result = sixgun("compare", "gift.toml", "--vary", "Red thinks better of it", "--games", 40, *QUICK)
    assert "From without Red thinks better of it to with Red thinks better of it:" in result.out
    assert "Games won by Law: up " in result.out
    assert "to 100.0%." in " ".join(result.out.split())
    result = sixgun("compare", "gift.toml", "no-name", "no-name", "--games", 3, *QUICK)
    assert "no clear difference: each seed's games came out alike" in result.out
    assert "could miss almost anything" in " ".join(result.out.split())


def test_each_arm_plays_the_games_that_keyed_play_does(sixgun, duel):
    flags = ("--vary", "fate-deck.jokers=1,2,3", "--games", 12, "--different-seeds", "--json", *QUICK)
    found = json.loads(sixgun("compare", duel, *flags).out)
    assert [(arm["name"], arm["seed"]) for arm in found["arms"]] == [
        (f"fate-deck.jokers={jokers}", seed) for jokers, seed in ((1, 1), (2, 13), (3, 25))
    ]
    setup = api.load(duel, api.Rules(options={"fate-deck": {"jokers": 3}}))
    alone = list(api.play_many(setup, range(25, 37), jobs=1, keyed=True))
    wins, rounds = sum("Law" in game.winners for game in alone), sum(game.rounds for game in alone)
    means = found["arms"][2]["means"]
    assert (means["won by Law"], means["rounds"]) == (wins / 12, rounds / 12)


def test_two_jobs_give_the_same_comparison(duel):
    arms = studies.arms(duel, ["no-name", "liberty"])
    one, two = (studies.compare(arms, precision=0.4, seed=1, jobs=jobs).summary() for jobs in (1, 2))
    assert one == two
    assert one["precise"]
    assert one["differences"][0]["luck"]


def test_an_add_on_can_be_off_and_on(duel):
    off, on = studies.arms(duel, rules=api.Rules(add="mettle"), switch=["Mettle"]).values()
    assert ["mettle" in [plugin.name for plugin in arm.ruleset.plugins] for arm in (off, on)] == [False, True]


def test_two_scenarios_may_have_different_sides(sixgun, duel, write):
    write("other.toml", DUEL.replace("Outlaws", "Rustlers"))
    flags = ("compare", duel, "--against", "other.toml", "--bot", "rustlers=random", "--games", 10, *QUICK)
    measures = [each["measure"] for each in json.loads(sixgun(*flags, "--json").out)["differences"]]
    assert [name for name in measures if name.startswith("won by")] == ["won by Law"]
    assert sixgun(*flags).out.count("only one has this side") == 2


def test_ctrl_c_prints_the_pairs_that_were_played(sixgun, duel, write):
    source = """
        from sixgun.core import *
        MANIFEST = Manifest(name="impatient", summary="")

        @hookimpl
        def on_event(game, event):
            if game.seed == 6:
                raise KeyboardInterrupt
    """
    flags = ("--plugin-file", write("impatient.py", source), "--json", *QUICK)
    result = sixgun("compare", duel, "no-name", "liberty", *flags)
    assert (result.status, json.loads(result.out)["games"]) == (130, 5)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "nothing to compare"),
        (["--vary", "fate-deck.jokers=1"], "nothing to compare"),
        (["--vary", "red thinks beter of it"], "did you mean 'Red thinks better of it'"),
        (["--vary", "fate-deck.jokres=1,2"], "did you mean 'jokers'"),
        (["--vary", "fate-deck.jokers=1,many"], "many"),
        (["--vary", "fate-deck.jokers=1,2", "--vary", "fate-deck.jokers=3,4"], "varied twice"),
        (["--vary", "fate-deck.jokers=1,2", "--vary", "Fate_Deck.jokers=3,4"], "varied twice"),
        (["--vary", "hiding", "--vary", "hiding"], "varied twice"),
        (["--vary", "fate-deck.jokers=1,2", "--set", "fate_deck.jokers=3"], "both varied and set"),
        (["no-name", "liberty", "--variant", "exodus"], "but not both"),
        (["no-name", "liberty", "--games", 0], "--games"),
        (["no-name", "liberty", "--jobs", 0], "--jobs"),
        (["no-name", "liberty", "--bot", "Lwa=random"], "did you mean 'Law'"),
    ],
)
def test_bad_input_is_refused(sixgun, write, flags, message):
    result = sixgun("compare", write("gift.toml", DUEL + GIFT), *flags)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
