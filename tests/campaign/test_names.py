"""Names that must survive on their way into and out of a campaign."""

import io
import json
import sys

import pytest

from sixgun import campaign
from sixgun.cli import main

STREET = """
    table = { width = 12, depth = 12 }
    max_rounds = 1
    [[sides]]
    name = "Law"
    figures = [{ name = "marshal crane", at = [1, 1] }, { name = "%s", at = [1, 5] }]
    [[sides]]
    name = "Outlaws"
    figures = [{ name = "%s", at = [9, 9] }]
"""


def test_enter_names_the_figures_that_match_nobody(sixgun, town, write):
    path = town().path
    sixgun("play", write("street.toml", STREET % ("Deputy Web", "Zed")), "--seed", 1, "--record", "a.jsonl")
    news = [
        "Nobody in the campaign matches Deputy Web or Zed, so no career is kept for them.",
        "If Deputy Web is Deputy Webb, undo this fight, make the names agree, and enter it again.",
    ]
    assert sixgun("campaign", "enter", path, "a.jsonl").out.endswith("\n  ".join(news) + "\n")
    campaign.undo(path)
    assert json.loads(sixgun("campaign", "enter", path, "a.jsonl", "--json").out)["news"][-2:] == news
    campaign.undo(path)
    assert list(campaign.enter(path, "a.jsonl").news[-2:]) == news
    assert list(campaign.read(path).fights[0].news[-2:]) == news  # which the companion shows


def test_enter_says_nothing_of_it_when_all_match(sixgun, town, write):
    sixgun("play", write("street.toml", STREET % ("Deputy Webb", "Cook")), "--seed", 1, "--record", "a.jsonl")
    assert "Nobody" not in " ".join(campaign.enter(town().path, "a.jsonl").news)


@pytest.mark.parametrize("command", ["export", "template"])
def test_a_file_on_standard_output_is_utf_8_whatever_the_code_page(town, monkeypatch, command):
    path, data = town("Łukasz,Law,Gunman,,\n").path, io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(data, "cp1252"))
    monkeypatch.setattr(sys, "argv", ["sixgun", "campaign", command, str(path)])
    with pytest.raises(SystemExit):
        main()
    assert "Łukasz".encode() in data.getvalue()


def test_recruit_and_enter_say_how_a_file_that_is_not_unicode_was_read(sixgun, town, write):
    path = town().path
    write("more.csv", "Name,Side\nJosé,Law\n".encode("cp1252"))
    write("results.toml", 'name = "Cañon"'.encode("cp1252"))
    note = "it was read as Windows-1252"
    assert f"more.csv: {note}" in sixgun("campaign", "recruit", path, "--roster", "more.csv").err
    assert f"results.toml: {note}" in sixgun("campaign", "enter", path, "results.toml").err
