"""The Rules tab, in a browser."""

import tomllib

import pytest
from playwright.sync_api import expect

from sixgun.api import Rules
from sixgun.web import make_app

MULES = '''
from attrs import frozen
from sixgun.core import Figure, Game, Manifest

@frozen
class Options:
    pace: int

def laden(game: Game, figure: Figure) -> bool:
    """Of a figure: it has a pack."""
    return False

def kick(game: Game, figure: Figure, value: int) -> None:
    """Kick the figure."""

MANIFEST = Manifest(
    name="mules", summary="Beasts of burden.", options=Options, facts=(laden,), effects=(kick,),
    data={"options": {"pace": 4}, "labels": {"pace": {"label": "Plod", "unit": "inches"}}},
)
'''
SIDES = [
    {"name": "Law", "figures": [{"name": "Abe", "at": [2, 2]}]},
    {"name": "Outlaws", "figures": [{"name": "Bo", "at": [9, 2]}]},
]


@pytest.fixture
def app(tmp_path):
    (plugin := tmp_path / "mules.py").write_text(MULES, "utf-8")
    return make_app(tmp_path / "games", Rules(plugins=[plugin]))


class Tab:
    def __init__(self, editor):
        self.editor, self.page = editor, editor.page
        editor.tab("Rules")

    def __getitem__(self, label):
        return self.page.get_by_label(label, exact=True)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def type(self, label, text):
        self[label].fill(text)
        self[label].press("Enter")

    def choose(self, label, words):
        self[label].select_option(label=words)

    def offers(self, label):
        return self[label].locator("option").all_text_contents()


@pytest.fixture
def rules_tab(edit, page):
    def opened(drafting, odds=False):
        if not odds:
            page.route("**/rules/odds", lambda route: route.abort())
        return Tab(edit(drafting))

    return opened


def test_a_class_moves_the_odds_and_the_rules_are_saved_as_a_variant(rules_tab, draft, folder):
    duel = draft()
    duel.change(sides=SIDES)
    tab = rules_tab(duel, odds=True)
    tab["Odds"].get_by_text("More").click()
    tab.type("Ranges in inches", "8")
    tab.press("Classes")
    tab["Name of the new class"].fill("Old hand")
    tab.press("Add class")
    tab.type("Old hand: Shooting dice", "1")
    expect(tab["Odds"].get_by_role("cell").first).to_have_text("30.6 42.1%")  # a 6 on two dice, and on three
    expect(tab["Odds"]).to_contain_text("Way of attacking: Deliberate.")
    tab.type("Name of Old hand", "Veteran")
    tab.type("Legend: Nerve dice", "9")
    expect(tab["What differs"]).to_contain_text("Class legend: nerve dice: 6 → 9")
    tab.type("Legend: Nerve dice", "6")
    assert tab.editor.data["classes"] == {"veteran": {"like": "gunman", "shooting_dice": 1}}

    tab.press("Weapons")
    tab.type("Shotgun: Shot power ranges", "")
    assert tab.editor.data["weapons"] == {"shotgun": {"shot_power_ranges": []}}
    tab.type("Shotgun: Shot power ranges", "3 6")
    assert "weapons" not in tab.editor.data

    tab.press("House rules")
    tab.press("New house rule")
    tab.choose("Add an if", "Range")
    assert tab.offers("If range: and") == ["and…", "and up to", "and under"]
    tab.choose("If range: and", "and under")
    assert tab.editor.data["house_rules"][0]["when"]["range"]["under"] > 6
    tab.choose("Kind of rule", "Something happens")
    assert not [words for words in tab.offers("When") if "campaign" in words]
    tab.press("Remove New house rule")

    tab.press("Save these rules as a variant…")
    tab.type("Name of the variant", "Friday")
    expect(tab["What differs"]).to_contain_text("What differs from FridayNothing yet.")
    assert "veteran" in tomllib.loads((folder / "friday.toml").read_text("utf-8"))["classes"]
    tab.press("Mix")
    tab.press("Open Friday")
    expect(tab.page.get_by_role("status").first).to_have_text("Saved as friday.toml")


def test_a_house_rule_is_built_from_menus_that_offer_what_fits(rules_tab, draft):
    tab = rules_tab(draft("variant"))
    tab.press("House rules")
    tab.press("New house rule")
    tab.choose("Roll", "Morale")
    assert {"Class", "Range"} & set(tab.offers("Add an if")) == {"Class"}
    tab.choose("Kind of rule", "Something happens")
    tab.choose("When", "a shot hits")
    tab.choose("When", "harm has been done")
    tab.choose("Add an if", "Hit")
    expect(tab["If hit"]).to_have_value("shot")
    tab.choose("When", "a shot hits")
    expect(tab["When"]).to_have_value("a shot hits")
    expect(tab["If hit"]).to_have_count(0)
    assert {"Class", "Range", "The target's killed"} & set(tab.offers("Add an if")) == {"Range"}
    assert "Recruit" not in tab.offers("Add an effect")
    tab.choose("Add an if", "The target's class")
    tab.choose("If the target's class: comparison", "is up to")
    tab.choose("Add an effect", "Remove")
    expect(tab["New house rule"]).to_contain_text(
        "When harm has been done, if the hit comes from a shot and the target"
    )

    tab.choose("Add an unless", "The attacker's laden")
    tab.press("Add a step")
    tab.choose("Add an effect in step 2", "Kick")
    tab.type("Kick in step 2", "3")
    tab.choose("Who in step 2", "the attacker")
    assert tab.editor.data["house_rules"] == [
        {
            "name": "New house rule",
            "on": ["harm"],
            "when": {"hit": ["shot"], "target": {"class": {"up_to": "citizen"}}},
            "unless": {"attacker": {"laden": True}},
            "then": [{"who": "target", "remove": True}, {"who": "attacker", "kick": 3}],
        }
    ]
    tab.press("Options")
    tab["Find an option"].fill("plod")
    tab.type("Plod", "5")
    data = tab.editor.data
    assert (data["with"], data["options"]) == (["mules"], {"mules": {"pace": 5}})
    expect(tab["Mistakes and notes"]).to_contain_text("Ready to play")


def test_a_mix_is_changed_and_its_mistakes_are_shown_where_they_are(rules_tab, draft, folder):
    (folder / "club.toml").write_text(
        'extends = "no-name"\nhouse_rules = [{ name = "Brave", skip = "morale" }]', "utf-8"
    )
    ours = draft("variant", copy="club.toml")
    odd = {"name": "Odd", "on": ["harm"], "when": 5, "then": [1, {"zap": {"a": 1}}]}
    ours.change(house_rules=[odd])
    tab = rules_tab(ours)
    tab["Gambler"].check()
    beside = tab.page.locator(".rules-add-on", has=tab["Gambler"])
    expect(beside.get_by_role("alert")).to_contain_text("Gambler needs Action deck")
    tab.choose("Turns", "Action deck")
    tab.choose("Morale", "None")
    expect(beside.get_by_role("alert")).to_have_count(0)

    tab.press("Options of No name wounds")
    expect(tab.page.locator(".rules-words")).to_contain_text("NN-")
    tab.type("Wound chart (legs): 6", "S, KD")
    expect(tab["Wound chart (legs): 6"]).to_have_value("S, KD")
    tab.type("Wound chart (legs): 6", "dead")
    tab["Mistakes and notes"].get_by_role("button", name="House rule Odd, when").click()
    expect(tab["Odd"].get_by_label("Zap in step 2", exact=True)).to_have_value('{"a":1}')
    tab["Play with Brave"].uncheck()
    assert tab.editor.data == ours.data | {
        "with": ["gambler", "action-deck"],
        "without": ["no-name-nerve", "Brave"],
        "options": {"no-name-wounds": {"chart": {"legs": ["graze", "F", "F KD", "F KD", "S KD", "dead"]}}},
    }
