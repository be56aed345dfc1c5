"""Variants and records as people type and save them, and the limits on what a file may ask for."""

import itertools
import json
import re
import tomllib
import unicodedata
from pathlib import Path

import pytest

from sixgun.api import InputError, Rules, check, load, narrate, play, replay, resume, start, verify
from sixgun.core import PluginFault
from sixgun.files._internal import read_toml

SOUND = Path(__file__).with_name("sound")
VARIANT, SCENARIO = SOUND / "variant.toml", SOUND / "scenario.toml"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('a = 6"', 6),
        ('a = [2", 6.5" , 12\u201d, 18\u2033, 24\'\']  # "close"', [2, 6.5, 12, 18, 24]),
        ('a = { over = 6", name = "Abe" }', {"over": 6, "name": "Abe"}),
        ("a = [True, FALSE]", [True, False]),
        ("a\xa0=\xa01", 1),
        ('a = "Paci\u0301fico"', "Pac\xedfico"),
    ],
)
def test_a_slip_with_one_meaning_is_read(write, typed, meant):
    assert read_toml(write("v.toml", typed)) == {"a": meant}


def test_text_that_looks_like_a_slip_is_left_alone(write):
    text = (
        'a = ["Colt 45", \'6", True]\', "a \\"6\\", True, \xa0"]  # it\'s 6"\n'
        'b = """\nx = 6"\nTrue\n6"""\n'
        "c = '''\nit's 6\",\n7'''\n"
        "[conditions.Tried-and-True]"
    )
    assert read_toml(write("v.toml", text)) == tomllib.loads(text)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "the file is empty"),
        ("\nscale = 2,5", "line 2: not valid TOML: .* with a point"),
        ('scale = "6""', 'line 1: not valid TOML: .* write 6 or 6"'),
        ("[weapons.pistol]\nranges = [5cm]", "line 2: not valid TOML: .* are in inches"),
        ("scale = '2 cm'", "scale: found '2 cm', but .* in inches"),
        ('extends = "C:\\club\\base.toml"', "line 1: not valid TOML: .* use / instead"),
        ("name = 1881-10-26", "name: 1881-10-26 is read as a date or a time; put quotes round it"),
        (
            "[options.fate-deck]\njokers = 1\nJokers = 2",
            "options.fate-deck: 'jokers' and 'Jokers' are the same",
        ),
        pytest.param("scale = 0x" + "f" * 5000, "scale: this number is too large", id="long number"),
        pytest.param("a" + ".a" * 100_000 + " = 1", "its tables .* more than 50 deep", id="long key"),
        pytest.param("a = " + "[" * 60 + "]" * 60, "a: its tables .* more than 50 deep", id="deep list"),
        pytest.param("a = " + "[" * 100_000, "its tables .* more than 50 deep", id="endless list"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_fix(write, typed, message):
    path = write("bad.toml", typed)
    with pytest.raises(InputError, match=f"bad.toml: {message}"):
        check(path)


def test_house_rules_and_options_in_capitals_play_the_same_game(write):
    plain = VARIANT.read_text()
    games = [
        narrate(play(load(SCENARIO, Rules(write("v.toml", text))), seed=2, bots="random").lines()).lower()
        for text in (plain, plain.upper())
    ]
    assert "house rule: dust devil" in games[0]
    assert games[0] == games[1]


def test_a_name_may_have_the_joiners_of_its_script(write):
    name = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    assert name in start(load(write("s.toml", SCENARIO.read_text().replace("Abe", name)))).game.figures


def test_classes_may_build_on_one_another_20_deep(write):
    def ladder(rungs):
        names = ["gunman", *(f"c{n}" for n in range(rungs))]
        rows = [f"classes.{b} = {{ like = '{a}', above = '{a}' }}" for a, b in itertools.pairwise(names)]
        return Rules(write("v.toml", "\n".join(["extends = 'no-name'", *rows]))).ruleset().classes

    classes = ladder(20)
    assert classes["c18"].rank < classes["c19"].rank < classes["shootist"].rank
    with pytest.raises(InputError, match=r"classes\.c20: .* more than 20 deep"):
        ladder(21)


def test_a_pool_may_have_200_dice_and_no_more(write):
    def table(dice):
        text = f"extends = 'no-name'\n[tables.t]\ndie = '{dice}d6'\nrows = [{{ roll = '{dice}+' }}]"
        return write("v.toml", text)

    assert check(table(200)).kind == "variant"
    with pytest.raises(InputError, match=r"v\.toml: tables\.t\.die: expected 1 to 200 dice"):
        check(table(201))


def test_modifiers_may_not_swell_a_pool_past_200_dice(write):
    rules = "".join(f"[[house_rules]]\nname = '{n}'\nroll = 'shoot'\nmodifier = 100\n" for n in "ab")
    with pytest.raises(InputError, match=r"would roll 20\d dice; the limit is 200"):
        play(
            load("ok-corral", Rules(write("v.toml", f"extends = 'no-name'\n{rules}"))), seed=1, bots="random"
        )


@pytest.mark.parametrize("event", ["turn-started", "round-started"])
def test_a_table_that_rolls_on_itself_is_stopped_50_deep(write, event):
    text = """\
        extends = "no-name"
        house_rules = [{ name = "Go", on = "EVENT", then = { table = "Again" } }]
        tables.Again = { die = "d6", rows = [{ roll = "1-6", then = { table = "Again" } }] }
        """
    with pytest.raises(InputError, match="50 deep, which is the limit"):
        play(load("ok-corral", Rules(write("v.toml", text.replace("EVENT", event)))), seed=1)


@pytest.fixture
def record(tmp_path):
    """Three steps of a game, in a file."""
    match = start(load("main-street"), seed=1, record=tmp_path / "game.jsonl")
    for _ in range(3):
        match.step()
    return match.record


def rewrite(path, edit):
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    edit(lines)
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


def test_a_record_with_its_accents_apart_and_its_sides_reordered_is_the_same_record(record):
    def reverse(state):
        state["sides"] = dict(reversed(state["sides"].items()))

    told = replay(record)
    rewrite(record, lambda lines: reverse(lines[-1]["checkpoint"]))
    record.write_text(unicodedata.normalize("NFD", record.read_text().replace("\\u00ed", "\xed")), "utf-8")
    assert (replay(record), verify(record).difference) == (told, None)
    assert list(resume(record).game.sides) == ["Law", "Outlaws"]


def test_half_a_character_in_a_record_is_refused_before_it_is_printed(record):
    rewrite(record, lambda lines: lines[2]["event"].update(text="\ud83d"))
    with pytest.raises(InputError, match=re.escape("game.jsonl: line 3.event.text: this text has a damaged")):
        replay(record)


def test_a_die_by_hand_that_no_die_shows_fails_to_verify(record):
    def edit(lines):
        roll = next(line["roll"] for line in lines if "roll" in line)
        roll.update(by_hand=True, faces=[9] * len(roll["faces"]))

    resume(record).advance()
    rewrite(record, edit)
    assert "which a d6 cannot show" in verify(record).difference


FRAGILE = """
import attrs

@attrs.define
class Count(Part):
    left: int = 4

MANIFEST = Manifest(name="fragile", state=Count)

@hookimpl
def outcome(game):
    game.part(Count).left -= 1
    1 / game.part(Count).left
"""


def test_a_fault_after_resuming_is_blamed_on_the_record_only_if_that_was_changed(tmp_path, plugin):
    rules, path = Rules(plugins=[plugin("fragile", FRAGILE)]), tmp_path / "game.jsonl"
    start(load("main-street", rules), seed=1, record=path).step()
    whole = path.read_text("utf-8")
    with pytest.raises(PluginFault, match="fragile: ZeroDivisionError"):
        resume(path, rules).advance()
    path.write_text(whole.replace('"left":3', '"left":1'), "utf-8")
    with pytest.raises(InputError, match=r"game\.jsonl: its saved game is damaged"):
        resume(path, rules).advance()
