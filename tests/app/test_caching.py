"""Rulesets share cached work, but never each other's changes or an edited file's old text."""

import pytest

from sixgun.api import Rules
from sixgun.api._describing.schema.field_docstrings import field_docstring
from sixgun.core import PluginFault, load_plugin_file

WEIGHTS = """
    import attrs

    @attrs.define
    class Row:
        weight: int = 1

    def prepare(ruleset):
        ruleset.row(Row, "pistol").weight += 1

    MANIFEST = Manifest(name="weights", weapon_row=Row, prepare=prepare)
"""


def test_tracing_one_scene_traces_no_other(scene):
    before, traced, lines = scene(dice=[2, 2, 2]), scene(dice=[2, 2, 2]), []
    traced.game.hooks.trace(lines.append)
    before.do("deliberate")
    scene(dice=[2, 2, 2]).do("deliberate")
    assert not lines
    traced.do("deliberate")
    assert lines


def test_a_row_that_prepare_changes_is_changed_in_that_ruleset_alone(plugin):
    weights = plugin("weights", WEIGHTS)
    rulesets = [Rules(plugins=[weights]).ruleset() for _ in range(2)]
    assert [ruleset.row(weights.module.Row, "pistol").weight for ruleset in rulesets] == [2, 2]


def test_a_variant_s_rows_stay_out_of_the_next_ruleset(write):
    club = write("club.toml", "extends = 'no-name'\nweapons.hand-cannon.like = 'pistol'")
    assert "hand-cannon" in Rules(club).ruleset().weapons
    assert "hand-cannon" not in Rules("no-name").ruleset().weapons


def test_an_edited_plugin_file_is_read_and_checked_again(write):
    source = "from sixgun.core import *\n@hookimpl\ndef adjust_roll(%s): pass"
    Rules(plugins=write("lucky.py", source % "roll")).ruleset()
    edited = Rules(plugins=write("lucky.py", source % "role"))
    for _ in range(2):
        with pytest.raises(PluginFault, match="unknown argument 'role'"):
            edited.ruleset()


def test_a_list_in_a_row_is_not_shared_between_rulesets(plugin):
    source = """
        import attrs

        @attrs.define
        class Notches:
            notches: list[str] = attrs.Factory(list)

        def prepare(rules):
            rules.row(Notches, "pistol").notches.append("one")

        MANIFEST = Manifest(name="notches", weapon_row=Notches, prepare=prepare)
    """
    notches = plugin("notches", source)
    for _ in range(2):
        assert Rules(plugins=[notches]).ruleset().row(notches.module.Notches, "pistol").notches == ["one"]


def test_two_plugin_files_of_one_name_each_have_their_own_help(write):
    for folder in ("ours", "theirs"):
        source = f'class Keys:\n    packs: int\n    """In {folder}."""'
        mules = load_plugin_file(write(f"{folder}/mules.py", source))
        assert field_docstring(mules.module.Keys, "packs") == f"In {folder}."
