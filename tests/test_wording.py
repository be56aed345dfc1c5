"""Articles, plurals and the reasons for a victory; and what a reader of everything is told of hiding."""

import json

import pytest

from sixgun import api
from sixgun.core import with_a, with_article


@pytest.mark.parametrize("name", ["Safe", "Gilded Lily", "Fort wall", "Mission", "miner's shack", "Theatre"])
def test_a_common_name_takes_the(name):
    assert with_article(name) == f"the {name}"


@pytest.mark.parametrize(
    "name", ["Miss Lily", "Dr. Holt", "Fort Apache", "Old Tom's cabin", "Gold 2", "The Ford", "a map"]
)
def test_a_name_with_a_title_an_owner_a_number_or_an_article_takes_none(name):
    assert with_article(name) == name


def test_a_or_an_goes_by_the_sound():
    assert [n for n in range(120) if with_a(n).startswith("an ")] == [8, 11, 18, *range(80, 90)]
    words = ["Outlaw", "axe", "hour", "Union man", "horse", "one-eyed man", "unarmed man"]
    assert [with_a(word).split()[0] for word in words] == ["an", "an", "an", "a", "a", "a", "an"]


def test_a_token_a_zone_and_a_lock_that_are_named_for_people(scene):
    items = {
        "tokens": [{"name": "Miss Lily", "at": [10, 18.5]}],
        "zones": [{"name": "Doc Holt's yard", "circle": [10, 18, 3]}],
        "locks": [{"name": "The Vault", "at": [10, 17.5], "opens_on": 6}],
        "objectives": [{"carry": "Miss Lily", "to": "Doc Holt's yard", "wins": True, "points": 1}],
    }
    play = scene(scenario=items)
    labels = [offer.label for offer in play.game.offers(play.attacker)]
    goals = [goal.name for goal in play.view().goals(play.attacker)]
    assert {"Pick up Miss Lily", "Try to open The Vault", "Miss Lily"} <= {*labels, *goals}
    play.do("pick-up")
    assert play.game.state.declared.why == "they carried Miss Lily to Doc Holt's yard"
    assert "Abe has got Miss Lily to Doc Holt's yard" in play.text.replace("He has", "Abe has")
    assert not any(wrong in play.text for wrong in ("the Miss", "the Doc", "the The"))
    assert "Carry the Miss Lily to the Doc Holt's yard" in play.game.rules.house_rules  # as files know it


def test_a_house_rule_s_failed_roll_of_eight(scene):
    gust = {"die": "2d6", "on": 12, "say": "Dust."}
    rule = {"name": "Dust", "on": "round-started", "then": [{"say": "Wind."}, gust]}
    assert "An 8: nothing comes of it." in scene(scenario={"house_rules": [rule]}, dice=[4, 4]).text


@pytest.mark.parametrize(
    ("objective", "why"),
    [
        ({"put_down": {"side": "Outlaws"}}, "they put down every figure of the Outlaws side"),
        ({"put_down": {"side": "Outlaws"}, "count": 1}, "they put down a figure of the Outlaws side"),
        ({"put_down": "Bart"}, "they put down Bart"),
        ({"put_down": "Bart", "name": "The reward is earned"}, "The reward is earned"),
    ],
)
def test_a_victory_s_reason_says_what_was_done(scene, objective, why):
    play = scene(scenario={"objectives": [{"side": "Law", "wins": True, **objective}]})
    play.game.impose(play.target, "dead", because=None)
    assert play.game.state.declared.why == why


def test_a_record_whose_ending_is_only_worded_differently_still_verifies(tmp_path):
    match = api.start(api.load("duel"), seed=1, record=(path := tmp_path / "duel.jsonl"))
    match.advance()
    path.write_text(path.read_text("utf-8").replace(json.dumps(match.outcome.why), '"it is over"'), "utf-8")
    assert api.verify(path).difference is None


def test_a_study_s_page_counts_in_the_singular_and_names_the_options_set(sixgun, write, tmp_path):
    sides = [
        f'{{ name = "{n}", figures = [{{ name = "{n}y", at = [{x}, 2] }}] }}'
        for n, x in (("A", 1), ("B", 39))
    ]
    yard = write(
        "yard.toml", f"max_rounds = 1\ntable = {{ width = 40, depth = 4 }}\nsides = [{', '.join(sides)}]"
    )
    flags = ("--set", "critters.actions=1", "--with", "critters", "--output", "study.html")
    said = sixgun("simulate", yard, "--games", 1, "--variant", "exodus", *flags).out
    page = (tmp_path / "study.html").read_text("utf-8")
    assert "took 1 minute, at 30 seconds a turn" in page
    assert all("under Exodus, with critters, with critters.actions = 1" in text for text in (said, page))
    assert all("limit of 1 round." in text for text in (said, page))


def test_what_a_hidden_figure_does_is_told_once_to_each_reader(scene):
    bushes = [{"kind": "brush", "circle": [15, 18, 1]}]
    play = scene(add=["hiding"], target="pistol hidden=true", terrain=bushes)
    play.do("pass", play.target)
    told = [play.seen_by(*sides) for sides in ((), ("Outlaws",), ("Law", "Outlaws"), ("Law",))]
    assert [("waits" in text, "Nothing stirs" in text) for text in told] == [(True, False)] * 3 + [
        (False, True)
    ]
