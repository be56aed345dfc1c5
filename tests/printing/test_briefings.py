"""The `briefing` of a scenario and of each side: where it is printed, and what it survives."""

import re

import pytest

from sixgun import campaign
from sixgun.api import Rules, Setup, load, rulebook
from sixgun.printing import print_kit
from sixgun.studies._balanced_file import scenario_text

WELL = '''
name = "The Well"
briefing = """
Water is <scarce>.

Everyone wants it."""
table = { width = 20, depth = 20 }
sides = [
  { name = "Law", briefing = "Hold until dusk.", figures = [{ name = "Abe", at = [2, 2] }] },
  { name = "Outlaws", briefing = "Poison it.", figures = [{ name = "Bart", at = [9, 9] }] },
  { name = "Town", briefing = "Stay indoors.", neutral = true, figures = [{ name = "Cal", at = [5, 9] }] },
]
'''
PRIVATE = ["Hold until dusk.", "Poison it.", "Stay indoors."]


@pytest.fixture
def well(write):
    return write("well.toml", WELL)


def test_each_page_has_the_scenario_s_briefing_and_only_its_own_side_s(well):
    html = print_kit(well).html
    pages = re.findall(r'<section class="page briefing">(.*?)</section>', html, re.DOTALL)
    for page, own in zip(pages, PRIVATE, strict=True):
        assert "<p>Water is &lt;scarce&gt;.</p><p>Everyone wants it.</p>" in page
        assert own in page
        assert html.count(own) == 1


def test_a_side_s_copy_and_the_rulebook_lack_the_others_briefings(well):
    assert [text in repr(print_kit(well, side="Law")) for text in PRIVATE] == [True, False, False]
    assert not any(text in repr(rulebook(well)) for text in PRIVATE)


def test_briefings_survive_a_record_a_balanced_file_and_a_campaign(well, write, tmp_path):
    setup = load(well)
    recorded = Setup.from_data(*setup.to_data(), setup.ruleset.catalog, "a record")
    balanced = write("even.toml", scenario_text(setup.scenario, [], Rules(), well, tmp_path / "even.toml"))
    campaign.new(tmp_path / "c.toml", write("gangs.csv", "Name,Side\nTom,Law\nSam,Outlaws"))
    for kept in (recorded, load(balanced), campaign.cast(tmp_path / "c.toml", well)):
        assert kept.scenario.briefing == "Water is <scarce>.\n\nEveryone wants it."
        assert [side.briefing for side in kept.scenario.sides] == PRIVATE


def test_an_add_on_that_reads_the_key_keeps_it(plugin, write):
    source = 'from sixgun.core import Manifest\nMANIFEST = Manifest(name="notes", sections=("briefing",))'
    theirs = WELL.replace("briefing =", '"standard/briefing" =', 1) + '[[briefing]]\nname = "Dawn"'
    rules = Rules(plugins=[plugin("notes", source)])
    assert load("ambush", rules).scenario.briefing  # a shipped scenario means Sixgun's own
    setup = load(write("theirs.toml", theirs), rules)
    assert [item.name for item in setup.ruleset.items("briefing")] == ["Dawn"]
    assert setup.scenario.briefing.startswith("Water")
    assert [side.briefing for side in setup.scenario.sides] == PRIVATE


def test_a_briefing_that_is_not_text_is_refused(sixgun, write):
    result = sixgun("check", write("bad.toml", WELL.replace('"Poison it."', "[1]")))
    assert re.search(r"bad\.toml.*Outlaws.*briefing.*expected text", result.err)
