"""`sixgun print SCENARIO --campaign FILE`."""

import html
import json
import re
from pathlib import Path

import pytest

from sixgun.api import Rules, load
from sixgun.core import InputError
from sixgun.printing import print_kit

CAMPAIGN = """
name = "Dust"
variant = "no-name-complete"
figures = [
  { name = "Tom", side = "Rangers", class = "legend", weapons = ["rifle"], traits = ["deadeye"], stars = 3 },
  { name = "Ike", side = "Rangers", weapons = ["pistol"] },
  { name = "Lame Joe", side = "Rangers", misses = 1 },
  { name = "Sam", side = "Rustlers", weapons = ["pistol"], hates = ["Tom"] },
  { name = "Late Bob", side = "Rustlers", dead = true },
]
[[house_rules]]
name = "Old habits"
roll = "shoot"
modifier = 1
"""


@pytest.fixture
def printed(sixgun, write):
    write("dust.toml", CAMPAIGN)
    return lambda *flags: sixgun("print", "main-street", "--output", "kit.html", "--json", *flags)


def test_the_next_fight_is_printed_with_the_campaign_s_fit_figures_and_rules(printed):
    result = printed("--campaign", "dust.toml", "--rest", "Ike", "--side", "Rustlers=Law")
    told = json.loads(result.out)
    assert told["name"] == "Main Street, fight 1"
    assert [name for name in told["cards"] if not re.search("action|Joker", name)] == ["Sam", "Tom"]
    page = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", Path("kit.html").read_text("utf-8"))).split())
    for said in ("Outlaws Tom Legend", "Skills: Deadeye Stars: 3", "Hates: Tom", "Old habits", "Grudges"):
        assert said in page
    assert "Lame Joe" not in page


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--rest", "Ike"], "give --campaign too"),
        (["--campaign", "dust.toml", "--side", "Law"], "use --as"),
        (["--campaign", "none.toml"], "none.toml"),
    ],
)
def test_bad_flags_are_refused(printed, flags, said):
    result = printed(*flags)
    assert (result.status, said in result.err) == (2, True)


def test_a_setup_takes_no_other_rules():
    with pytest.raises(InputError, match="has its rules already"):
        print_kit(load("duel"), Rules("liberty"))
