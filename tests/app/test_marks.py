"""Whose each sentence and number of a rule is, wherever rules are shown."""

import json
import re

import pytest

from sixgun.api import Rules, describe, rulebook
from sixgun.core import Catalog
from sixgun.core._internal import MarkedRule
from sixgun.printing import rulebook_page
from sixgun.testing._marks import check_marks

SHIPPED = {n: p for n, p in Catalog.installed().plugins.items() if p.module.__name__.startswith("sixgun.")}
ROPE = 'It reaches {reach}". It is 0.5" thick, e.g. hemp [Q]. A miss costs {coil} [R]. So does a fall [R].'


@pytest.fixture
def lasso(plugin):
    """Makes a plugin with three options and one rule, which is published unless `rule` says otherwise."""

    def make(text=ROPE, marks=None, **rule):
        options = {"reach": 3, "coil": 2, "knots": 1}
        data = {
            "options": options,
            "marks": marks or {},
            "rules": {"LA-1": {"mark": "P", "text": text} | rule},
        }
        source = f"""
            import attrs
            Options = attrs.make_class("Options", {{key: attrs.field(type=int) for key in {list(options)}}})
            MANIFEST = Manifest(name="lasso", options=Options, data={data})
        """
        return plugin("lasso", source)

    return make


def shown(plugin):
    return describe("lasso", Rules(plugins=[plugin]))


def test_each_sentence_has_its_own_mark_or_else_the_rule_s(lasso):
    [rule] = shown(lasso())["rules"]
    assert [(each["mark"], each["text"]) for each in rule["sentences"]] == [
        ("P", 'It reaches 3".'),
        ("Q", 'It is 0.5" thick, e.g. hemp.'),
        ("R", "A miss costs 2."),
        ("R", "So does a fall."),
    ]
    assert rule["text"] == 'It reaches 3". It is 0.5" thick, e.g. hemp. A miss costs 2. So does a fall.'


@pytest.mark.parametrize(
    ("text", "keys", "rulings", "standing"),
    [
        ("One. Two [R].", {}, True, "published, with rulings"),
        ("One. Two [Q].", {}, False, "published"),
        ("One [P]. Two.", {"mark": "R"}, True, "mostly our ruling"),
        ("One [R]. Two.", {"mark": "R"}, False, "our ruling"),
        ("One. Two.", {"rulings": True}, True, "published, with rulings"),
    ],
)
def test_a_rule_s_standing_follows_from_its_sentences(lasso, text, keys, rulings, standing):
    rule = lasso(text, **keys).data.rules["LA-1"]
    assert (rule.text, rule.rulings, rule.standing) == ("One. Two.", rulings, standing)


def test_a_rule_that_only_flags_its_rulings_claims_no_sentence_or_number_as_published(lasso):
    about = shown(lasso("Reach {reach}. Two.", rulings=True))
    assert [each["mark"] for each in about["rules"][0]["sentences"]] == [None, None]
    assert set(about["marks"].values()) == {"R"}


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        ({}, "PRR"),
        ({"text": "It reaches {reach}."}, "PPP"),
        ({"text": "Cut it to {reach} [R]. It reaches {reach}."}, "PRR"),
        ({"marks": {"Q": ["*"], "R": ["reach"]}}, "RQQ"),
    ],
)
def test_a_number_is_marked_by_its_path_or_its_sentence_or_the_whole_plugin(lasso, keys, marks):
    paths = ["options.reach", "options.coil", "options.knots"]
    assert shown(lasso(**keys))["marks"] == dict(zip(paths, marks, strict=True))


@pytest.mark.parametrize("command", [("show", "lasso"), ("rules",)])
def test_the_terminal_starts_each_run_of_sentences_with_its_mark(sixgun, lasso, command):
    out = sixgun(*command, "--plugin-file", lasso().file).out
    assert "[P] published, [Q] from a secondary source, [R] our ruling" in out
    assert (
        'LA-1 (published, with rulings)\n  [P] It reaches 3".\n  [Q] It is 0.5" thick, e.g. hemp.\n'
        "  [R] A miss costs 2. So does a fall.\n"
    ) in out


def test_the_terminal_marks_the_numbers(sixgun, lasso):
    flags = ("--plugin-file", lasso().file)
    assert "reach = 3  # [P]\ncoil = 2  # [R]\n" in sixgun("show", "lasso", *flags).out
    assert re.search(
        r'\[R\] Options\n.*\n +Reach +3" \[P\] +LA-1\n +Coil +2 +LA-1', sixgun("rules", *flags).out
    )


def test_the_printed_page_marks_sentences_and_numbers_with_letters(lasso):
    page = rulebook_page(rulebook(rules=Rules(plugins=[lasso()])))
    words = " ".join(re.sub(r"<[^>]*>|&nbsp;", " ", page).replace("&#34;", '"').split())
    assert "P published, Q from a secondary source, R our ruling." in words
    assert 'P It reaches 3". Q It is 0.5" thick, e.g. hemp. R A miss costs 2. So does a fall.' in words
    assert 'R Options Option Value Rule Reach 3" P LA-1 Coil 2 LA-1' in words


def test_a_rule_s_table_can_be_ours(lasso):
    rules = Rules(plugins=[lasso("Roll.", {"R": ["rules.LA-1"]}, table=[["d6", "Rope"], ["1", "snaps"]])])
    chapter = next(each for each in rulebook(rules=rules)["plugins"] if each["name"] == "lasso")
    assert [(table["title"], table["mark"]) for table in chapter["tables"]] == [
        ("LA-1", "R"),
        ("Options", "P"),
    ]


def test_a_house_rule_s_text_stays_as_it_was_typed(write):
    rule = 'name = "Kid"\nskip = "morale"\ndescription = "Shout [R]."'
    club = write("club.toml", f'extends = "no-name"\n[[house_rules]]\n{rule}')
    assert "Shout [R]." in rulebook(rules=Rules(club))["house_rules"][0]["text"]


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        (
            {"text": "Roll again. [R] Then stop."},
            "rules.LA-1: [R] marks no sentence, in 'Roll again. [R] Then",
        ),
        ({"text": "Roll again [R]"}, "rules.LA-1: [R] marks no sentence"),
        ({"text": "Roll again [r]."}, "rules.LA-1: [r] marks no sentence"),
        ({"text": "Roll again [X]."}, "rules.LA-1: [X] marks no sentence"),
        ({"text": "Roll again [P] [R]."}, "rules.LA-1: [P] marks no sentence"),
        ({"text": "{coil:Roll [R]. Stop/Go}."}, "rules.LA-1: [R] marks no sentence"),
        ({"table": [["d6"], ["1 [R]."]]}, "rules.LA-1: [R] marks no sentence"),
        ({"marks": {"P": ["raech"]}}, "marks.P: 'raech' names none of the plugin's numbers"),
        ({"marks": {"P": ["coil"], "R": ["coil"]}}, "marks.R: 'coil' is marked twice"),
    ],
)
def test_test_plugin_refuses_a_mark_that_is_for_nothing(sixgun, lasso, keys, error):
    result = sixgun("test-plugin", "--plugin-file", lasso(**keys).file, "--variant", "no-name")
    assert result.status == 2
    assert f"lasso.py: {error}" in result.err


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_plugin_marks_its_sentences_and_leaks_no_mark(name):
    rules = SHIPPED[name].data.rules
    check_marks(SHIPPED[name], Rules())
    assert [id_ for id_, rule in rules.items() if rule.rulings and not isinstance(rule, MarkedRule)] == []
    about = describe(name)
    assert not re.search(r"\[[PQR]\]", json.dumps(about))
    for rule in about["rules"]:
        assert " ".join(each["text"] for each in rule["sentences"]).split() == rule["text"].split()


@pytest.mark.parametrize(
    ("id_", "words", "mark"),
    [
        ("NN-25", "As many 1s as scoring dice", "P"),
        ("NN-25", "only when you blaze away", "R"),
        ("NN-26", "It hits with power", "Q"),
        ("NN-40", "columns 3 to 6", "R"),
        ("CO-25", "hide, run or surrender", "P"),
        ("SK-1", "Agile is", "R"),
        ("CO-24", "can only Recover", "P"),
        ("CA-3", "Stars are lost", "R"),
        ("CR-3", "Going into an obstacle", "P"),
        ("CR-3", "Each delay takes", "R"),
        ("CR-8", "has 40 endurance", "P"),
        ("CR-8", "A hit takes off", "R"),
        ("DY-1", "a good arm", "R"),
        ("GA-1", "as a rifle at", "R"),
        ("MO-4", "bucks, rears or bolts", "P"),
        ("MO-4", "Roll a d6 for which", "R"),
        ("NN-13", "In front means", "R"),
        ("NN-20", "The shotgun's", "R"),
        ("TF-2", "stands on a heart", "R"),
        ("TF-3", "The roll is two dice", "R"),
        ("WA-3", "rolls a d6 for a vision", "R"),
        ("WG-3", "the driver may drive", "R"),
    ],
)
def test_a_shipped_sentence_goes_to_its_author(id_, words, mark):
    rule = next(each for each in describe(id_)["rules"] if each["id"] == id_)
    assert [each["mark"] for each in rule["sentences"] if words in each["text"]] == [mark]


def test_charts_of_ours_do_not_pass_as_published():
    marks = describe("no-name-shooting", Rules(add=["warriors"]))["marks"]
    numbers = ["pistol.dice", "pistol.attack-dice", "rifle.dice", "rifle.ranges", "shotgun.dice"]
    assert [marks[f"weapons.{each}"] for each in numbers] == ["P", "R", "P", "R", "R"]
    assert [marks[f"classes.{each}.shooting-dice"] for each in ("legend", "warrior")] == ["P", "R"]


def test_each_author_is_credited_once_and_for_his_own_rules():
    credits = rulebook(rules=Rules("everything", add=["gatling", "campaign", "townsfolk"]))["credits"]
    [ansell], [supplements] = ([c for c in credits if name in c["source"]] for name in ("Ansell", "Markley"))
    assert "gatling" not in ansell["plugins"]
    assert {"gatling", "campaign", "dynamite", "hiding", "townsfolk"} <= set(supplements["plugins"])
    assert [rule["id"] for rule in describe("campaign")["rules"] if "Markley" in rule["source"]] == [
        "CA-5",
        "CA-6",
    ]


def test_a_rider_s_dice_are_published_and_his_skill_is_ours():
    marks = describe("mounted")["marks"]
    assert [marks[f"options.grades.expert.{key}"] for key in ("dice", "skill")] == ["P", "R"]
