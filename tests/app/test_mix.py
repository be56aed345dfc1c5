import contextlib
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sixgun.api import InputError, Rules, mix
from sixgun.files._internal import flatten

HOUSE_RULES = """
[[house_rules]]
name = "The law never runs"
skip = "morale"
[[house_rules]]
name = "Steady hands"
roll = "shoot"
modifier = 1
"""
FILES = {
    "far/away/club night.toml": f"extends = '../grandparent.toml'\n{HOUSE_RULES}",
    "far/grandparent.toml": "extends = 'no-name'\nunits = 'cm'\nweapons.carbine.like = 'rifle'",
    "exodus": f"extends = 'liberty'\n{HOUSE_RULES}",
    "club/pack.toml": "name = 'club'",
    "club/variants/liberty.toml": f"extends = 'liberty'\nwith = 'grit'\n{HOUSE_RULES}",
    "club/variants/thursday.toml": "extends = 'club/liberty'\noptions.grit.piercing = 2",
    "out/deep/other.toml": "",
}
# Each parent, the packs that it is looked for in, and whether it has the house rules.
PARENTS = [
    (None, (), False),
    ("Liberty", (), False),
    ("standard/liberty", ("club",), False),
    ("club/liberty", ("club",), True),
    ("thursday", ("club",), True),
    ("far/away/club night.toml", (), True),
    ("./exodus", (), True),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("mix")
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@settings(max_examples=40)
@given(
    parent=st.sampled_from(PARENTS),
    add=st.lists(st.sampled_from(["Dynamite", "mettle", "liberty_hits", "fate-deck"]), max_size=3),
    drop=st.lists(st.sampled_from(["no-name-nerve", "the LAW never runs", "Steady hands"]), max_size=2),
    faces=st.none() | st.lists(st.sampled_from(["ruined", "jammed", "ready"]), min_size=6, max_size=6),
    output=st.sampled_from(["new.toml", "out/deep/new.toml", "club/variants/new.toml"]),
    flat=st.booleans(),
)
def test_a_mix_reads_back_the_same_anywhere_with_no_flags(folder, parent, add, drop, faces, output, flat):
    variant, packs, has_house_rules = parent
    drop = [name for name in drop if has_house_rules or " " not in name]
    options = {"common": {"fix_gun": faces}} if faces else {}
    with contextlib.chdir(folder):
        rules = Rules(variant, add=add, drop=drop, options=options, packs=packs)
        wanted = rules.ruleset()
        text = mix(rules, output, flat=flat, force=True)
    read = Rules(folder / output).ruleset()
    assert read.plugins == wanted.plugins
    assert flatten(read.mix) == flatten(wanted.mix)
    if flat:
        assert tomllib.loads(text)["extends"].removeprefix("standard/") in ("no-name", "liberty")
    elif not output.startswith("club"):
        assert len(text.splitlines()) <= 8


def test_a_flat_mix_says_only_what_differs_from_the_shipped_variant(sixgun, folder):
    flags = ("--with", "liberty-hits", "--without", "no-name-nerve", "--without", "the-law-never-runs")
    result = sixgun("mix", "--flat", "--variant", folder / "far/away/club night.toml", *flags)
    assert tomllib.loads(result.out) == {
        "format": 1,
        "extends": "no-name",
        "with": ["liberty-hits"],
        "without": ["no-name-nerve"],
        "units": "cm",
        "weapons": {"carbine": {"like": "rifle"}},
        "house_rules": [{"name": "Steady hands", "roll": "shoot", "modifier": 1}],
    }


def test_a_flat_mix_with_no_shipped_ancestor_extends_nothing(write):
    parent = write("own.toml", "with = ['fate-deck', 'no-name-shooting', 'liberty-hits']")
    assert tomllib.loads(mix(Rules(parent), flat=True)).keys() == {"format", "with"}


@pytest.mark.parametrize(
    ("parent", "extends"), [("far/grandparent.toml", "no-name"), ("club/variants/thursday.toml", "thursday")]
)
def test_a_mix_in_a_pack_is_flat_if_its_parent_is_outside(folder, parent, extends):
    assert (
        tomllib.loads(mix(Rules(folder / parent), folder / "club/variants/new.toml", force=True))["extends"]
        == extends
    )


def test_a_dropped_house_rule_is_spelt_as_its_file_spells_it(folder):
    rules = Rules(folder / "far/away/club night.toml", drop="the-law-never-runs")
    written = tomllib.loads(mix(rules, folder / "out/short.toml"))
    assert written["extends"] == "../far/away/club night.toml"
    assert written["without"] == ["The law never runs"]


def test_a_mix_never_replaces_an_ancestor(folder):
    with pytest.raises(InputError, match="cannot replace it"):
        mix(Rules(folder / "far/away/club night.toml"), folder / "far/grandparent.toml", force=True)


def test_a_mix_says_which_pack_it_cannot_do_without(folder, write):
    parent = write("friday.toml", "extends = 'thursday'")
    assert "give --pack for 'club'" in mix(Rules(Path(parent), packs=folder / "club"))
