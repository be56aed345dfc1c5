"""What a pack keeps notices a changed rule, and takes no notice of wording or bots."""

import inspect
import json
import re
import runpy
import shutil
import sys
import textwrap
import tomllib
from importlib import resources
from pathlib import Path
from types import SimpleNamespace

import pytest

from sixgun.api import Rules, load, narrate, play
from sixgun.bots import RandomBot, Tactician
from sixgun.core._engine import turns
from sixgun.plugins.no_name.fate_deck import deck
from sixgun.plugins.no_name.shooting.pools import Scoring
from sixgun.testing._release_bot import ReleaseTactician

RELEASED_PACK = Path(__file__).parents[1] / "promises/format-1/pack"
LONGER_MEDIUM_RANGE = "[weapons.pistol]\nranges = [2, 6, 10, 12, 24]\n"


def add_to_the_variant(club, text):
    variant = club / "variants/club-rules.toml"
    variant.write_text(f"{variant.read_text()}\n{textwrap.dedent(text)}")


def without_odds(club):
    """Save the time that odds take, in a test that is not about them."""
    (club / "golden/club-rules/odds.toml").write_text("odds = []")
    return club


@pytest.fixture
def edit_source(monkeypatch):
    """Changes some text in a function's source, as an upgrade would."""

    def edit(function, old, new):
        source, made = textwrap.dedent(inspect.getsource(function)), {}
        assert old in source
        exec(
            "from __future__ import annotations\n" + source.replace(old, new),
            dict(function.__globals__),
            made,
        )
        monkeypatch.setattr(function, "__code__", made[function.__name__].__code__)

    return edit


def test_a_changed_number_is_told_in_the_club_s_terms_until_it_is_accepted(sixgun, club):
    """At 9.5" a Gunman's pistol goes from 1 die to 2: a 6 comes up 1 time in 6, and then 11 in 36."""
    add_to_the_variant(club, LONGER_MEDIUM_RANGE)
    result = sixgun("test-pack", club)
    assert (result.status, result.out.splitlines()[:3]) == (
        1,
        [
            "club-rules: 1 number changed",
            '  pistol, third range band: 9" -> 10"  (NN-20)',
            '  Gunman, pistol, deliberate, at 9.5": hits 17% -> 31%',
        ],
    )
    assert json.loads(sixgun("test-pack", without_odds(club), "--accept", "--json").out)["changed"] == [
        "club-rules"
    ]
    assert sixgun("test-pack", club).status == 0


def test_each_of_six_changed_numbers_is_named(sixgun, club):
    add_to_the_variant(
        club,
        """
        [weapons.pistol]
        ranges = [2, 6, 10, 12, 24]
        blaze_dice = 4
        [options.no-name-wounds]
        through_wood = 3
        chart.head = ["graze", "graze", "F", "F KO", "S", "dead"]
        [options.common]
        fix_gun = ["ruined", "jammed", "jammed", "jammed", "ready", "ready"]
        [classes.legend]
        nerve_dice = 7
        """,
    )
    result = sixgun("test-pack", club, "--json")
    (variant,) = json.loads(result.out)["variants"]
    assert result.status == 1
    assert sorted(line.partition("  (")[0] for line in variant["numbers"]) == [
        "common, second face of Fix gun: ruined -> jammed",
        "legend, nerve dice: 6 -> 7",
        "no-name-wounds, fifth column of the chart for head: dead -> S",
        "no-name-wounds, through wood: 2 -> 3",
        "pistol, blaze dice: 3 -> 4",
        'pistol, third range band: 9" -> 10"',
    ]
    assert "Legend, morale: broken 33% -> 28%, fails 33% -> 28%" in variant["odds"]  # (5/6)**6 and (5/6)**7


def test_a_changed_comparison_in_a_provider_s_code_shows_in_the_odds(sixgun, club, edit_source):
    edit_source(Scoring.score, "ones - scored >= self.jam_margin", "ones - scored > self.jam_margin")
    result = sixgun("test-pack", club)
    assert result.status == 1
    assert "with other odds" in result.out.splitlines()[0]
    assert 'Gunman, pistol, blaze, at 5": gun empty 41% -> ' in result.out


def test_a_reworded_sentence_and_another_bot_change_nothing(sixgun, club, edit_source, monkeypatch):
    told = sixgun("play", "water-hole", "--pack", club, "--seed", 1).out
    edit_source(deck._resolve_figure_card, "{pile} turns up {name}.", "Fate picks {name}.")
    monkeypatch.setattr(Tactician, "decide", lambda _, view, decision: RandomBot(1).decide(view, decision))
    add_to_the_variant(
        club,
        """
        description = "Up close, it is hard to miss."
        [options.no-name-shooting]
        range_names = ["toe to toe", "near", "middling", "far", "very far"]
        """,
    )
    retold = sixgun("play", "water-hole", "--pack", club, "--seed", 1).out
    assert ("Fate picks" in told, "Fate picks" in retold) == (False, True)
    before = {path: path.read_bytes() for path in club.glob("golden/*/*")}
    result = sixgun("test-pack", club, "--accept")
    assert (result.status, result.out.splitlines()[0]) == (0, "club-rules: no rule changed")
    assert {path: path.read_bytes() for path in club.glob("golden/*/*")} == before


def test_a_rule_that_is_added_or_gone_is_named_with_the_game_that_it_changes(sixgun, club):
    variant = club / "variants/club-rules.toml"
    variant.write_text(
        variant.read_text().replace('extends = "no-name"', 'extends = "no-name"\nwithout = "no-name-nerve"')
    )
    add_to_the_variant(club, '[[house_rules]]\nname = "Hot day"\nroll = "move"\nmodifier = -1')
    lines = sixgun("test-pack", without_odds(club)).out.splitlines()
    assert lines[:3] == [
        "club-rules: 2 rules added or gone",
        "  gone: the plugin no-name-nerve  (NN-50, NN-51)",
        "  added: Hot day (house rules)",
    ]
    assert any(line.endswith(("rolls 2 dice (move), not 3", "rolls 1 die (move), not 2")) for line in lines)


def test_a_choice_is_found_wherever_it_stands_in_the_list_and_whatever_its_label(sixgun, club, edit_source):
    edit_source(
        turns.offers, "return allowed", "return [setattr(o, 'label', '?') or o for o in allowed[::-1]]"
    )
    assert sixgun("test-pack", without_odds(club)).status == 0


def test_the_report_names_the_rules_that_no_game_reaches(sixgun, club):
    """Wound chits are off, and every shot uses the range bands."""
    (variant,) = json.loads(sixgun("test-pack", without_odds(club), "--json").out)["variants"]
    assert ("NN-41" in variant["unreached"], "NN-20" in variant["unreached"]) == (True, False)


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("water-hole-9.toml", 'script = [["d6", 7]]', "its line 1 is damaged"),
        ("water-hole-9.toml", 'script = [["round", 1], []]', "its line 2 is damaged"),
        ("water-hole-9.toml", 'script = [["choose", "Drovers"]]', "its line 1 is damaged"),
        ("odds.toml", '[[odds]]\ncase = {}\nresults.x.hits = "1/0"', "expected a fraction"),
        ("water-hole-9.toml", 'script = [["choose", "Drovers", "move", nan, 1]]', "its line 1 is damaged"),
        ("water-hole-9.toml", "<<<<<<< HEAD", "if you empty the file, --accept records it anew"),
        ("odds.toml", '[[odds]]\ncase = {}\nresults.x.hits = "+-1/2"', "expected a fraction"),
        ("odds.toml", '[[odds]]\ncase = {}\nresults.x.hits = "2/4"', "in its lowest terms"),
        ("numbers.toml", "rule = 1", "did you mean 'rules'"),
        ("numbers.toml", '[numbers."shared by all plugins"]\nrank = 1', "'rank' is damaged"),
    ],
)
def test_a_damaged_file_is_named_and_accepting_does_not_replace_it(sixgun, club, file, text, cause):
    (path := without_odds(club) / "golden/club-rules" / file).write_text(text)
    result = sixgun("test-pack", club, "--accept")
    assert (result.status, file in result.err, cause in result.err, path.read_text()) == (2, True, True, text)
    assert result.out.startswith("club-rules: not checked in full\n")
    assert "no golden game reaches" not in result.out


def test_a_blank_file_is_recorded_when_it_is_accepted(sixgun, club, no_new_odds):
    (path := without_odds(club) / "golden/club-rules/duel-7.toml").write_bytes(b"\xff\xfe\r\0\n\0")
    assert "duel-7 is empty, and yet to be recorded" in sixgun("test-pack", club).out
    assert sixgun("test-pack", club, "--accept").status == 0
    assert '["end"' in path.read_text("utf-8")


class TestGoldenGamesOfRelease010:
    @pytest.fixture
    def old(self, tmp_path):
        return shutil.copytree(RELEASED_PACK, tmp_path / "old")

    @staticmethod
    def results(sixgun, old, *flags):
        result = sixgun("test-pack", old, "--json", *flags)
        return result.status, {game["result"] for game in json.loads(result.out)["games"]}

    @pytest.fixture
    def told_today(self, sixgun, old):
        """The released pack, with its games in today's words."""
        for path in old.glob("golden/*/*.txt"):
            setup, seed = load("water-hole", Rules(packs=[old])), int(path.stem[-1])
            path.write_text(narrate(play(setup, seed=seed, bots=ReleaseTactician(seed)).lines()), "utf-8")
        return old

    def test_they_pass_as_the_release_kept_them_whatever_the_default_bot_does(self, sixgun, old):
        assert self.results(sixgun, old) == (0, {"same", "reworded"})

    def test_they_pass_when_only_reworded_and_fail_when_a_rule_changes(self, sixgun, told_today, edit_source):
        assert self.results(sixgun, told_today) == (0, {"same"})
        edit_source(deck._resolve_figure_card, "{pile} turns up {name}.", "Fate picks {name}.")
        assert self.results(sixgun, told_today) == (0, {"reworded"})
        add_to_the_variant(told_today, "[options.fate-deck]\ncards_per_figure = 2")
        status, results = self.results(sixgun, told_today)
        assert (status, "changed" in results) == (1, True)

    def test_one_that_is_told_differently_comes_with_the_corrections_to_its_rules(self, sixgun, told_today):
        assert "corrected" not in sixgun("test-pack", told_today).out
        (told_today / "golden/club-rules/cavalry-charge-1.txt").write_text("Round 1.")
        told = sixgun("test-pack", told_today).out
        assert "mounted.control_by_grade = true keeps the old rule  (MO-3)" in told
        assert ("(NN-28)" in told, "(DY-11)" in told) == (True, False), "nobody has dynamite"

    def test_each_correction_is_to_a_rule_and_names_only_options_that_exist(self):
        text = (resources.files("sixgun.variants.standard") / "corrections.toml").read_text("utf-8")
        plugins = Rules().catalog.plugins
        assert tomllib.loads(text).keys() <= {id_ for each in plugins.values() for id_ in each.data.rules}
        options = re.findall(r"([a-z-]+)\.(\w+) = ", text)
        assert options
        assert all(option in plugins[plugin].data.options for plugin, option in options)

    def test_a_remark_about_1s_and_6s_is_only_wording(self, sixgun, told_today):
        path = told_today / "golden/club-rules/water-hole-1.txt"
        path.write_text(path.read_text("utf-8").replace("A miss", "A miss (no 6s)"), "utf-8")
        assert self.results(sixgun, told_today) == (0, {"same", "reworded"})

    def test_accepting_removes_one_that_has_a_script_already(self, sixgun, club, no_new_odds):
        script = club / "golden/club-rules/water-hole-77.toml"
        script.write_bytes(kept := next(club.glob("golden/*/water-hole-1*.toml")).read_bytes())
        script.with_suffix(".txt").write_text("Round 1.")
        assert sixgun("test-pack", without_odds(club), "--accept").status == 0
        assert (script.read_bytes(), script.with_suffix(".txt").exists()) == (kept, False)

    def test_accepting_converts_them(self, sixgun, told_today, no_new_odds):
        assert self.results(sixgun, told_today, "--accept")[1] - {"new"} == {"converted"}
        kept = {path.name for path in told_today.glob("golden/club-rules/*")}
        assert {"numbers.toml", "odds.toml", *(f"water-hole-{seed}.toml" for seed in (1, 2, 3))} <= kept
        assert not [name for name in kept if name.endswith(".txt")]
        assert self.results(sixgun, without_odds(told_today)) == (0, {"same"})


def test_diff_gives_the_same_report_for_two_files(sixgun, write):
    old = write("old.toml", 'extends = "exodus"')
    write("new.toml", 'extends = "exodus"\n[classes.gunman]\naim = 6')
    result = sixgun("diff", old.name, "new.toml", "--scenario", "duel")
    assert (result.status, result.out.splitlines()[0]) == (1, "old.toml -> new.toml: 1 number changed")
    assert 'Gunman, pistol, shoot, at 5": hits ' in result.out
    assert sixgun("diff", "exodus", old, "--scenario", "duel").status == 0


@pytest.fixture
def sessions_of(monkeypatch):
    """Reads a noxfile, and gives the commands that its `variant` session runs for each variant."""

    def read(noxfile):
        names = []
        nox = SimpleNamespace(options=SimpleNamespace(), Session=None, session=lambda function: function)
        nox.param = lambda name, id: name
        nox.parametrize = lambda _, given: names.extend(given) or (lambda function: function)
        monkeypatch.setitem(sys.modules, "nox", nox)
        monkeypatch.setenv("SIXGUN_SOURCE", "https://example.org/sixgun.whl")
        monkeypatch.delenv("CI", raising=False)
        monkeypatch.chdir(noxfile.parent)
        variant, commands = runpy.run_path(noxfile.name)["variant"], {}
        for name in names:
            ran = commands[name] = []
            variant(
                SimpleNamespace(
                    install=lambda *_: None, run=lambda *words, ran=ran: ran.append(words), posargs=[]
                ),
                name,
            )
        return commands

    return read


def test_a_pack_s_noxfile_has_a_session_for_each_variant(sixgun, club, write, sessions_of):
    write("club/variants/quick.toml", 'extends = "club-rules"')
    write("club/variants/Club Night.toml", 'extends = "club-rules"')
    for kept in ("club-night", "liberty"):
        write(f"club/golden/{kept}/duel-1.toml", "")
    commands = sessions_of(without_odds(club) / "noxfile.py")
    assert list(commands) == ["club-night", "club-rules", "liberty", "quick"]
    result = sixgun(*commands["club-rules"][-1][1:])
    assert (result.status, result.out.splitlines()[0]) == (0, "club-rules: no rule changed")


def test_a_plugin_s_noxfile_keeps_and_then_watches_its_rules_under_each_variant(
    sixgun, tmp_path, sessions_of, no_new_odds
):
    sixgun("new-plugin", "flask")
    noxfile, source = tmp_path / "flask/noxfile.py", tmp_path / "flask/src/sixgun_flask"
    plugin = ("--plugin-file", source / "__init__.py")
    first_run = sessions_of(noxfile)
    assert {"no-name", "liberty", "exodus"} <= set(first_run)
    assert sixgun(*first_run["exodus"][-1][1:], *plugin).status == 0
    rules = source / "rules.toml"
    rules.write_text(rules.read_text().replace("stops_on = 5", "stops_on = 2"))
    result = sixgun(*sessions_of(noxfile)["exodus"][-1][1:], *plugin)
    assert (result.status, "flask, stops on: 5 -> 2" in result.out) == (1, True)
