"""Nothing is lost, and nothing counts twice."""

import shutil
import subprocess
import sys

import pytest

from sixgun import api, campaign
from sixgun.core import InputError

ENTER = (
    "import sys; from sixgun import campaign\n{}\nfor each in sys.argv[2:]: campaign.enter(sys.argv[1], each)"
)


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_process_that_dies_in_mid_write_loses_nothing_and_keeps_no_lock(town, moment):
    t = town()
    t.enter("The Clerk", shot=True)
    before, results = t.path.read_bytes(), t.results({"name": "The Kid", "shot": True})
    dying = f"import os, pathlib; os.{moment} = pathlib.Path.{moment} = lambda *_: os._exit(9)"
    assert (
        subprocess.run([sys.executable, "-c", ENTER.format(dying), t.path, results], check=False).returncode
        == 9
    )
    assert t.path.read_bytes() == before
    campaign.enter(t.path, results)
    assert (t["The Clerk"].class_, t["The Kid"].class_) == ("gunman", "gunman")


def test_two_writers_at_once_keep_all_their_fights(town):
    t = town()
    slow = (
        "import os, time; sync = os.fsync; os.fsync = lambda file: (time.sleep(0.05), sync(file))\n"
        "print(flush=True); input()"
    )
    writers = [
        subprocess.Popen(
            [
                sys.executable,
                "-c",
                ENTER.format(slow),
                t.path,
                *(t.results({"name": "Cook"}) for _ in range(5)),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        for _ in range(2)
    ]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0, 0]
    assert (len(campaign.read(t.path).fights), t["Cook"].fights) == (10, 10)


def test_two_fights_begun_together_both_count(town):
    t = town()
    matches = [campaign.start(t.path, "main-street", seed=seed) for seed in (1, 2)]
    for match in matches:
        match.advance()
        campaign.enter(t.path, match)
    assert [fight.record for fight in campaign.read(t.path).fights] == ["town-1.jsonl", "town-2.jsonl"]


def test_a_fight_counts_once_as_a_match_a_record_or_a_copy(town):
    t = town()
    match = campaign.start(t.path, "main-street", seed=1)
    match.advance()
    campaign.enter(t.path, match)
    before = t.path.read_bytes()
    for again in (match, match.record, shutil.copy(match.record, t.path.with_name("copy.jsonl"))):
        with pytest.raises(InputError, match=r"this is fight 1 of .* already"):
            campaign.enter(t.path, again)
    assert t.path.read_bytes() == before


def test_results_count_once_even_if_they_are_touched_up(town):
    t = town()
    campaign.enter(t.path, t.results({"name": "Cook"}, name="At the bank"))
    with pytest.raises(InputError, match="already; if it is another, give it another name"):
        campaign.enter(t.path, t.results({"name": "Cook", "shot": True}, name="at the Bank"))


def test_undo_puts_everything_back_and_the_same_fight_earns_the_same_again(town):
    t = town()
    t.enter("Deputy Webb", serious_wounds=1, hates=["Cook"])
    before = campaign.read(t.path)
    crane = {
        "name": "Marshal Crane",
        "killed": ["Red Hanlon"],
        "seriously_wounded": ["Cook"],
        "fears": ["Cook"],
    }
    results = t.results(crane, loot={"Law": {"Gold": 1}})
    campaign.enter(t.path, results)
    after = t.path.read_bytes()
    assert campaign.undo(t.path).name == "Fight 2"
    undone = campaign.read(t.path)
    assert (undone.figures, undone.fights, undone.loot("Law")) == (before.figures, before.fights, {})
    with pytest.raises(InputError, match="only the last fight"):
        campaign.undo(t.path)
    campaign.enter(t.path, results)
    assert t.path.read_bytes() == after


def test_undo_keeps_a_recruit_and_an_edit_made_since(town, write):
    t = town()
    t.enter("The Clerk", shot=True)
    campaign.recruit(t.path, write("new.csv", "Name\nOx"), side="outlaws")
    t.path.write_text(t.path.read_text("utf-8").replace('["pistol"]', '["rifle"]'), "utf-8")
    campaign.undo(t.path)
    assert (t["The Clerk"].class_, t["The Clerk"].weapons, t["Ox"].side) == ("citizen", ["rifle"], "Outlaws")


@pytest.mark.parametrize(
    ("figure", "message"),
    [
        ({"name": "The Clark"}, "unknown figure 'The Clark'; did you mean 'The Clerk'"),
        ({"name": "Cook", "killed": ["Nobody"]}, r"figures\['Cook'\].killed: unknown figure .*\[\[strangers"),
        ({"name": "Cook", "kiled": ["The Kid"]}, "unknown key 'kiled'; did you mean 'killed'"),
        ({"name": "Cook", "skills": ["Tuogh"]}, "did you mean 'tough'"),
        ({"name": "Cook", "dynamite": "lots"}, "expected a whole number"),
        ({"name": "Cook", "serious_wounds": -1}, "expected at least 0"),
    ],
)
def test_wrong_results_are_refused_and_change_nothing(town, figure, message):
    t = town()
    before = t.path.read_bytes()
    with pytest.raises(InputError, match=f"results-1.toml: .*{message}"):
        campaign.enter(t.path, t.results(figure))
    assert t.path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2", "the file is format 2"),
        ('"legend"', '"legned"', r"figures\['Red Hanlon'\].class: unknown class"),
        ('name = "Cook"', 'name = "The Kid"', "another figure has this name"),
        ('name = "Cook"', 'name = "Cook"\nkils = 3', "unknown key 'kils'"),
    ],
)
def test_check_finds_a_mistake_made_by_hand(town, old, new, message):
    t = town()
    assert api.check(t.path).kind == "campaign"
    t.path.write_text(t.path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=f"town.toml: .*{message}"):
        api.check(t.path)


def test_recruiting_to_a_mistyped_path_leaves_no_lock(write, tmp_path):
    roster = write("new.csv", "Name\nOx")
    with pytest.raises(InputError):
        campaign.recruit(tmp_path / "twon.toml", roster)
    assert list(tmp_path.iterdir()) == [roster]
