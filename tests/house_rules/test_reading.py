"""House rules in files: mistakes, layers, and what the commands say of them."""

import json

import pytest

from sixgun.api import InputError, Rules, load

RULE = "[[house_rules]]\nname = 'Ours'\n"
TABLE = "[tables.t]\ndie = 'd6'\ncolumns = ['roll', 'say']\n"
CLUB = f"""extends = 'no-name'
{RULE}roll = 'shoot'\nmodifier = 1
[[house_rules]]\nname = 'Never'\nforbid = 'shoot'\nwhen = {{ weapon = 'bow' }}
"""


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{RULE}roll = 'shot'\nmodifier = 1", "['Ours'].roll: unknown roll 'shot'; did you mean 'shoot'?"),
        (f"{RULE}roll = 'shoot'\nmodifer = 1", "unknown key 'modifer'; did you mean 'modifier'?"),
        (f"{RULE}roll = 'shoot'", "`roll` goes with a `modifier`"),
        (f"{RULE}skip = 'morale'\nforbid = 'aim'", "this has skip and forbid"),
        (f"{RULE}skip = 'move'\nwhen.rang = 3", "when: unknown fact 'rang'; did you mean 'range'?"),
        (f"{RULE}skip = 'move'\nwhen.range.ovre = 3", "when.range: unknown key 'ovre'; did you mean 'over'?"),
        (f"{RULE}skip = 'move'\nwhen.class = 'gunmen'", "unknown class 'gunmen'; did you mean 'gunman'?"),
        (f"{RULE}skip = 'move'\nwhen.round = '1+1'", "when.round: expected a number, found '1+1'"),
        (f"{RULE}on = 'harmed'\nthen.end = true", "on: unknown event 'harmed'; did you mean 'harm'?"),
        (f"{RULE}on = 'harm'\nwhen.side = 'Law'\nthen.end = true", "harm is about two figures; say whose"),
        (f"{RULE}on = 'harm'\nthen.remove = true", "then.who: there is no one figure here"),
        (f"{RULE}on = 'down'\nthen.remve = true", "unknown effect 'remve'; did you mean 'remove'?"),
        (f"{RULE}on = 'down'\nthen.impose = 'dazd'", "unknown condition 'dazd'; did you mean 'dazed'?"),
        (f"{RULE}on = 'down'\nthen.who = 'figure'", "then: it does nothing"),
        (f"{RULE}on = 'down'\nthen = {{ die = 'd6', on = 7, end = true }}", "not a band within 1 to 6"),
        (f"{RULE}skip = 'move'\n{RULE}skip = 'move'", "another has this name"),
        ("[[house_rules]]\nskip = 'move'", "house_rules[1]: it needs a `name`"),
        ("[[house_rule]]\nname = 'x'", "did you mean 'house_rules'?"),
        (f"{TABLE}rows = [['1-3', 'a'], ['3-6', 'b']]", "tables.t.rows: rows 1 and 2 both have 3"),
        (f"{TABLE}rows = [['1-2', 'a'], ['5-6', 'b']]", "tables.t.rows: no row has 3-4"),
        (f"{TABLE}rows = [['1-5', 'a']]", "no row has 6"),
        (f"{TABLE}rows = [['1-3', 'a'], ['4-6']]", "rows[2]: this row has 1 cell, and does not match the 2"),
        (f"{RULE}skip = 'move'\nwhen.condition = 'dazed'", "a roll has no condition; a figure's own are"),
        (f"{RULE}skip = 'move'\nwhen.mounted = true", "write conditions = 'mounted'"),
        (f"{RULE}skip = 'move'\nwhen.range = {{ over = 12, under = 6 }}", "nothing is over 12"),
        (f"{RULE}on = 'turn-started'\nwhen.target = {{}}\nthen.end = true", "turn-started has no target"),
        (f"{RULE}forbid = 'pass'", "Pass is always offered"),
        (f"{RULE}on = 'down'\nthen = []", "then: the list is empty"),
        (
            f"{RULE}on = 'round-ended'\nthen.table = 't'\n[tables.t]\ndie = 'd6'\n"
            "rows = [{ roll = '1+', then.remove = true }]",
            "a row of t acts on the figure, and there is none here",
        ),
        ("[conditions.dazed]", "the rules have a condition of this name already"),
    ],
)
def test_a_mistake_is_named_with_its_place(write, text, message):
    with pytest.raises(InputError) as refusal:
        Rules(write("club.toml", f"extends = 'no-name'\n{text}")).ruleset()
    assert message in str(refusal.value)
    assert refusal.value.source.endswith("club.toml")


def test_a_side_that_the_scenario_lacks_gets_a_note(write):
    variant = write("club.toml", f"extends = 'no-name'\n{RULE}skip = 'morale'\nwhen.side = 'Law'")
    assert load("main-street", Rules(variant)).notes == []
    (note,) = load("ok-corral", Rules(variant)).notes
    assert "house_rules['Ours']: this scenario has no side 'Law'" in note


@pytest.mark.parametrize(
    ("when", "note"),
    [
        ("target.tags = 'henchman'", "this scenario has no tag 'henchman'"),
        ("location = 'haed'", "the usual rules have no location 'haed'; did you mean 'head'?"),
    ],
)
def test_a_tag_or_a_location_that_may_be_a_typo_gets_a_note(write, when, note):
    variant = write("club.toml", f"extends = 'no-name'\n{RULE}on = 'harm'\nthen.end = true\nwhen.{when}")
    assert note in load("main-street", Rules(variant)).notes[0]


def test_a_rule_is_put_into_words(write):
    keys = (
        "on = 'down'\nwhen.class.over = 'gunman'\nthen = { within = 12, die = 6, on = [1, 6], morale = true }"
    )
    rules = Rules(write("club.toml", f"extends = 'no-name'\n{RULE}{keys}")).ruleset()
    assert rules.house_rules["Ours"].text == (
        "When a figure has gone down, if its class is over gunman: "
        'if a d6 shows 1 or 6, each figure within 12" of the figure tests morale.'
    )


def test_a_child_replaces_or_drops_a_rule_by_name(write):
    write("club.toml", CLUB)
    child = write("child.toml", f"extends = 'club.toml'\nwithout = 'never'\n{RULE}skip = 'morale'")
    assert {name: rule.text for name, rule in Rules(child).ruleset().house_rules.items()} == {
        "Ours": "No morale roll is made."
    }


def test_simulate_counts_each_rule_and_warns_of_one_that_never_took_effect(sixgun, write):
    flags = ("simulate", "main-street", "--variant", write("club.toml", CLUB), "--games=2", "--json")
    result = sixgun(*flags)
    counts = json.loads(result.out)["rules"]
    assert (counts["Ours"] > 0, counts["Never"]) == (True, 0)
    assert result.err == "warning: the house rule 'Never' never took effect in 2 games\n"
    assert "Ours" not in json.loads(sixgun(*flags, "--without", "ours").out)["rules"]


def test_a_record_keeps_its_house_rules(sixgun, write):
    variant = write("club.toml", CLUB)
    assert (
        "Ours +1" in sixgun("play", "main-street", "--variant", variant, "--seed=1", "--record=g.jsonl").out
    )
    variant.unlink()
    assert sixgun("replay", "g.jsonl", "--verify").out == "g.jsonl: today's rules play the same game.\n"


@pytest.mark.parametrize(
    ("what", "word"),
    [("events", "harm"), ("rolls", "shoot"), ("actions", "aim"), ("facts", "range"), ("effects", "remove")],
)
def test_list_gives_the_words(sixgun, what, word):
    rows = {row["name"]: row["summary"] for row in json.loads(sixgun("list", what, "--json").out)}
    assert word in rows
    assert all(rows.values())
