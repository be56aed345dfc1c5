import importlib.metadata
import json
import shutil
from pathlib import Path

import pytest

from sixgun.files import _library
from sixgun.files._internal import Library


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Installs folders of the test's own as packs."""

    def add(*modules):
        real = importlib.metadata.entry_points
        extra = [importlib.metadata.EntryPoint(name, name, "sixgun.packs") for name in modules]
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.setattr(
            importlib.metadata,
            "entry_points",
            lambda group: [*real(group=group), *extra * ("packs" in group)],
        )
        _library._installed_packs.cache_clear()

    yield add
    _library._installed_packs.cache_clear()


def test_a_new_pack_passes_even_with_windows_line_ends_and_stray_files(sixgun, club, write):
    for path in club.glob("golden/*/*.toml"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    write("club/variants/._club-rules.toml", b"\0\5\26")
    result = sixgun("test-pack", club)
    assert (result.status, result.err) == (0, "")
    assert "4 same" in result.out


def test_new_pack_replaces_nothing(sixgun, write, tmp_path):
    kept = write("club/scenarios/water-hole.toml", "precious")
    assert "add --force" in sixgun("new-pack", "club").err
    assert kept.read_text() == "precious"
    assert not (tmp_path / "club/pack.toml").exists()
    assert "an installed pack is named standard" in sixgun("new-pack", "standard").err


def test_a_variant_with_no_game_is_said_and_given_some_under_its_own_rules(sixgun, write, tmp_path):
    write("club/pack.toml", "name = 'club'")
    write("club/variants/liberty.toml", "extends = 'no-name'")
    result = sixgun("test-pack", "club")
    assert result.status == 0
    assert "The variant liberty has no golden game" in result.out
    assert " new." in sixgun("test-pack", "club", "--accept").out
    games = list(tmp_path.glob("club/golden/liberty/main-street-*.toml"))
    assert len(games) >= 3
    assert all('"NN-1"' in game.read_text("utf-8") for game in games)


def test_every_broken_file_is_named(sixgun, write):
    write("club/pack.toml", "name = 'club'")
    write("club/variants/odd.toml", "extends = 'librety'")
    write("club/scenarios/empty.toml", "")
    write("club/golden/liberty/notes.txt", "")
    write("club/golden/gone/main-street-1.txt", "")
    result = sixgun("test-pack", "club", "--json")
    assert result.status == 2
    named = [Path(error.partition(": ")[0]).name for error in json.loads(result.out)["errors"]]
    assert named == ["odd.toml", "empty.toml", "gone", "notes.txt"]


def test_a_file_that_depends_on_one_outside_the_pack_is_named(sixgun, write):
    write("club/pack.toml", "name = 'club'")
    write("loose.toml", "extends = 'no-name'")
    write("club/drafts/draft.toml", "extends = '../../loose'")
    good = write("club/variants/good.toml", "extends = 'liberty'")
    write("club/variants/near.toml", "extends = 'good.toml'")
    write("club/variants/absolute.toml", f"extends = '{good}'")
    write("club/variants/drafted.toml", "extends = '../drafts/draft.toml'")
    write("club/variants/far.toml", "extends = '../../loose.toml'")
    sides = "".join(f"[[sides]]\nname = '{name}'\nfigures = [{{ name = '{name}' }}]\n" for name in "AB")
    write("club/scenarios/duel.toml", f"variant = '../../loose.toml'\n{sides}")
    result = sixgun("test-pack", "club", "--json")
    assert result.status == 2
    named = [Path(error.partition(": ")[0]).name for error in json.loads(result.out)["errors"]]
    assert named == ["absolute.toml", "draft.toml", "far.toml", "duel.toml"]
    assert "far.toml: extends: '../../loose.toml' is outside the pack" in result.err


def test_a_roster_outside_the_pack_is_named(sixgun, write):
    write("club/pack.toml", "name = 'club'")
    write("posse.csv", "name,class\nAbe,gunman\n")
    sides = "{ name = 'Law', roster = '../../posse.csv' }, { name = 'Gang', figures = [{ name = 'Bart' }] }"
    write("club/scenarios/duel.toml", f"sides = [{sides}]")
    assert "roster: '../../posse.csv' is outside the pack" in sixgun("test-pack", "club").err


def test_a_pack_is_refused_without_a_plugin_that_it_needs(sixgun, write):
    write("club/pack.toml", "name = 'club'\nneeds = ['lasso']")
    variant = write("club/variants/rodeo.toml", "extends = 'no-name'")
    for command in (("test-pack", "club"), ("play", "main-street", "--pack", "club"), ("check", variant)):
        result = sixgun(*command)
        assert result.status == 2
        assert "the pack club needs the plugin lasso, which is not installed" in result.err
    assert "Broken: the pack club needs" in sixgun("list", "packs", "--pack", "club").out
    assert sixgun("check", variant, "--plugin-file", write("lasso.py", "")).status == 0


def test_the_same_pack_twice_is_one_and_two_with_one_name_are_refused(sixgun, write, tmp_path):
    write("club/pack.toml", "name = 'club'")
    write("copy/pack.toml", "name = 'club'")
    installed = Library().packs
    twice = Library([Path("club"), tmp_path / "club", installed[0].folder])
    assert len(twice.packs) == len(installed) + 1
    assert "both named club" in sixgun("list", "packs", "--pack", "club", "--pack", "copy").err


def test_a_scenario_given_by_path_finds_its_pack_s_variant(sixgun, club):
    assert sixgun("check", club / "scenarios/water-hole.toml").status == 0


def test_an_installed_pack_is_tested_by_name_and_a_broken_one_is_listed(sixgun, club, write, install):
    shutil.move(club, club.with_name("club_package"))
    write("spoilt/pack.toml", "nmae = 'spoilt'")
    for kept in ("numbers", "odds"):  # to save time
        club.with_name("club_package").joinpath(f"golden/club-rules/{kept}.toml").unlink()
    install("club_package", "spoilt", "vanished")
    assert "4 same" in sixgun("test-pack", "club").out
    listed = {row["name"]: row["summary"] for row in json.loads(sixgun("list", "packs", "--json").out)}
    assert "did you mean 'name'" in listed["spoilt"]
    assert listed["vanished"].startswith("Broken: it cannot be loaded")
    assert "is broken" in sixgun("test-pack", "vanished").err
    assert "did you mean 'standard'" in sixgun("test-pack", "standrad").err
