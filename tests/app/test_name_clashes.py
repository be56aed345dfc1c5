"""A name of Sixgun's gives way to an add-on's, a pack's or a file's, as docs/compatibility.md says."""

import importlib.metadata
import json

import pytest

from sixgun import campaign
from sixgun.api import InputError, Rules, describe, installed, load, play, resume, start, verify
from sixgun.api._simulating import portable_setup
from sixgun.bots import _registry
from sixgun.core import Catalog, PluginFault

STREET = """
table = { width = 12, depth = 12 }
max_rounds = 1
sides = [
  { name = "Law", figures = [{ name = "Abe", weapons = "pistol", at = [2, 6] }] },
  { name = "Gang", figures = [{ name = "Bob", weapons = "pistol", at = [8, 6] }] },
]
"""
HERALD = """
    @on(RoundStarted)
    def greet(game, event):
        game.say("Our own rule is here.")
"""
PASSER = """
    from sixgun.core import Answer

    class Bot:
        def __init__(self, seed): ...

        def decide(self, view, decision):
            return Answer()
"""


def names(setup):
    return {plugin.name for plugin in setup.ruleset.plugins}


@pytest.fixture
def install(monkeypatch, write, tmp_path):
    """Installs only these add-ons: modules' sources, by `(entry point group, name, module)`."""
    real = importlib.metadata.entry_points
    monkeypatch.syspath_prepend(tmp_path)

    def only(sources):
        extra = [importlib.metadata.EntryPoint(name, value, group) for group, name, value in sources]
        for entry, source in zip(extra, sources.values(), strict=True):
            write(f"{entry.module}.py", source)
        importlib.invalidate_caches()
        found = lambda group: [*real(group=group), *(e for e in extra if e.group == group)]  # noqa: E731
        monkeypatch.setattr(importlib.metadata, "entry_points", found)
        if any(entry.group == "sixgun" for entry in extra):
            catalog = Catalog.installed.__wrapped__()
            monkeypatch.setattr(Catalog, "installed", lambda: catalog)
        forget_bots()

    def forget_bots():
        _registry.installed_bots.cache_clear()
        _registry._bot_class.cache_clear()

    yield only
    forget_bots()


class TestPlugins:
    def test_a_plugin_file_has_its_name_with_one_note(self, sixgun, plugin, write):
        file = plugin("mounted", HERALD).file
        result = sixgun("play", write("street.toml", STREET), "--plugin-file", file, "--seed", 1)
        assert result.status == 0
        assert "Our own rule is here." in result.out
        assert result.err.splitlines() == [
            "note: the add-on mounted takes the place of Sixgun's own plugin 'mounted'; "
            "for Sixgun's, say standard/mounted"
        ]

    def test_an_installed_add_on_has_its_name_and_is_silent_in_other_games(self, install, write):
        install({("sixgun", "mounted", "their_horses"): '"""Hobby horses."""'})
        assert describe("mounted")["summary"] == "Hobby horses."
        assert "MO-1" in str(describe("standard/mounted")["rules"])
        assert {"mounted", "standard/mounted"} <= {row["name"] for row in installed("plugins")}
        assert load("main-street").notes == []
        theirs = load(write("street.toml", f"with = 'mounted'\n{STREET}"))
        assert names(theirs) & {"mounted", "standard/mounted"} == {"mounted"}

    def test_a_shipped_scenario_plays_the_same_game_with_its_own_plugins_and_options(self, plugin):
        def opening(rules):
            match = start(load("bear-hunt", rules), seed=1)
            for _ in range(6):
                match.step()
            return [line.text for line in match.lines()], match.game.save()["figures"]

        theirs = Rules(plugins=[plugin("critters"), plugin("common")], drop=["critters", "common"])
        assert opening(theirs) == opening(Rules())

    def test_a_shipped_plugin_needs_the_shipped_one_and_an_add_on_says_which(self, plugin):
        def needing(name):
            return plugin("hat", f"MANIFEST = Manifest(name='hat', needs=({name!r},))")

        def in_play(*others, add=()):
            rules = Rules(plugins=[plugin("checks"), *others], add=add)
            return {each.name for each in rules.ruleset().plugins}

        assert "standard/checks" in in_play(add="grit")
        assert "standard/checks" in in_play(needing("standard/checks"))
        assert "standard/checks" not in in_play(needing("checks"))
        assert "checks" in {
            each.name for each in Rules(plugins=[needing("standard/checks")]).ruleset().plugins
        }

    def test_the_prefix_is_accepted_with_no_clash_but_only_for_sixgun_s_own(self, plugin, write):
        variant = write("v.toml", "extends = 'standard/no-name'\nwith = 'standard/grit'")
        assert "grit" in {each.name for each in Rules(variant).ruleset().plugins}
        assert "grit" not in {each.name for each in Rules(variant, drop="standard/grit").ruleset().plugins}
        with pytest.raises(InputError, match="unknown plugin 'standard/hat'"):
            Rules(plugins=[plugin("hat")], add="standard/hat").ruleset()

    def test_two_add_ons_of_one_name_are_still_an_error(self, install, plugin):
        with pytest.raises(InputError, match="a plugin named 'mounted' already"):
            Rules(plugins=[plugin("mounted"), plugin("mounted")]).ruleset()
        install({("sixgun", "mounted", "one_horse"): "", ("sixgun", "mounted", "other_horse"): ""})
        with pytest.raises(PluginFault, match="mounted: two packages use this name"):
            Rules(add="mounted").ruleset()
        assert "standard/mounted" in names(load("cavalry-charge"))

    def test_a_worker_is_sent_their_file(self, plugin):
        setup = load("cavalry-charge", Rules(plugins=[plugin("mounted")]))
        rebuilt = portable_setup._load_setup(portable_setup.serialise_setup(setup))
        assert {"mounted", "standard/mounted"} <= names(rebuilt)

    def test_a_campaign_that_names_it_gets_theirs(self, plugin, write, sixgun):
        write("posse.csv", "Name,Side,Weapons\nAbe,Law,Pistol\nBob,Gang,Pistol\n")
        flag = ("--plugin-file", plugin("skills", HERALD).file)
        assert sixgun("campaign", "new", "town.toml", "--roster", "posse.csv", *flag).status == 0
        result = sixgun("campaign", "play", "town.toml", write("street.toml", STREET), "--seed", 1, *flag)
        assert "Our own rule is here." in result.out
        assert result.err.count("standard/skills") == 1
        assert [career.fights for career in campaign.read("town.toml").figures] == [1, 1]


class TestRecords:
    @pytest.fixture
    def record(self, tmp_path):
        def begin(rules):
            match = start(load("cavalry-charge", rules), seed=1)
            match.step()
            match.keep_record(tmp_path / "game.jsonl")
            match._writer.release()
            return tmp_path / "game.jsonl"

        return begin

    def test_one_made_before_the_add_on_came_keeps_sixgun_s_plugin(self, record, plugin):
        path, rules = record(Rules()), Rules(plugins=[plugin("mounted", HERALD)])
        assert verify(path, rules).difference is None
        assert resume(path, rules).game.rules.catalog.get("mounted").data.rules

    def test_one_made_beside_an_idle_add_on_goes_on_without_it(self, record, plugin):
        assert verify(record(Rules(plugins=[plugin("mounted")], drop="mounted"))).difference is None

    def test_one_made_with_the_add_on_asks_for_it(self, record, plugin):
        rules = Rules(plugins=[plugin("mounted", HERALD)])
        path = record(rules)
        assert verify(path, rules).difference is None
        with pytest.raises(InputError, match="played with mounted; install it"):
            resume(path)

    def test_in_the_first_release_s_a_later_name_is_an_add_on_s(self, plugin, write, added_later):
        rules = Rules(plugins=[plugin("darkness", HERALD)])
        path = write("street.toml", STREET).with_name("game.jsonl")
        play(load(path.with_name("street.toml"), rules), seed=1, record=path)
        header, *rest = path.read_text().splitlines()
        old = {key: value for key, value in json.loads(header).items() if key != "theirs"}
        path.write_text("\n".join([json.dumps(old), *rest, ""]))
        added_later(plugins="darkness")
        assert (verify(path, rules).difference, verify(path, rules).reworded) == (None, False)
        with pytest.raises(InputError, match="played with darkness; install it"):
            verify(path)


class TestFiles:
    def test_a_pack_s_variant_and_scenario_win_and_shipped_files_keep_their_own(self, write, tmp_path):
        write("club/pack.toml", "name = 'club'")
        write("club/variants/wilderness.toml", "extends = 'liberty'")
        write("club/scenarios/ambush.toml", STREET)
        rules = Rules(packs=tmp_path / "club")
        theirs = load("ambush", Rules("wilderness", packs=tmp_path / "club"))
        assert (theirs.sides, "liberty-cards" in names(theirs)) == (["Law", "Gang"], True)
        assert [note.rpartition(" ")[2] for note in theirs.notes] == [
            "standard/wilderness",
            "standard/ambush",
        ]
        assert "hiding" in names(load("standard/ambush", rules))
        assert "fate-deck" in names(load("bear-hunt", rules))
        assert {"ambush", "standard/ambush"} <= {row["name"] for row in installed("scenarios", rules)}

    def test_a_loose_file_wins_over_a_later_name_only(self, sixgun, write, added_later):
        write("ambush.toml", STREET)
        assert load("ambush").sides != ["Law", "Gang"]
        added_later(scenarios="ambush", variants="wilderness")
        assert load("ambush").sides == ["Law", "Gang"]
        write("wilderness.toml", STREET)
        assert "mounted" in {each.name for each in Rules("wilderness").ruleset().plugins}


class TestBots:
    def test_theirs_wins_with_a_note_and_an_earlier_record_keeps_sixgun_s(self, install, sixgun, write):
        street = write("street.toml", STREET)
        before = play(load(street), bots="random", seed=1, record="before.jsonl")
        install({("sixgun.bots", "random", "their_bot:Bot"): PASSER})
        theirs = play(load(street), bots="random", seed=1, record="after.jsonl")
        assert (theirs.game.state.actions, len(theirs.notes)) == (0, 1)
        assert play(load(street), bots="standard/random", seed=1).lines() == before.lines()
        assert set(resume("before.jsonl").bots.values()) == {"standard/random"}
        assert set(resume("after.jsonl").bots.values()) == {"random"}
        result = sixgun("simulate", street, "--bot", "random", "--games", 2, "--jobs", 1)
        assert result.err.count("standard/random") == 1

    def test_a_study_says_when_the_default_bot_is_theirs(self, install, sixgun, write):
        install({("sixgun.bots", "tactician", "their_bot:Bot"): PASSER})
        command = ("simulate", write("street.toml", STREET), "--games", 2, "--jobs", 1)
        assert sixgun(*command).err.count("standard/tactician") == 1
        assert "standard/tactician" not in sixgun(*command, "--bot", "random").err

    def test_two_of_theirs_are_an_error(self, install):
        install(
            {("sixgun.bots", "meek", "one_bot:Bot"): PASSER, ("sixgun.bots", "meek", "other_bot:Bot"): PASSER}
        )
        with pytest.raises(PluginFault, match="two packages use this name: one_bot, other_bot"):
            start(load("main-street"), bots="meek")
