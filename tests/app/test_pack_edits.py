"""What `test-pack` says when a club edits, renames or deletes the files of its pack."""

import json
import re

import pytest

SCENARIO, VARIANT = "scenarios/water-hole.toml", "variants/club-rules.toml"


@pytest.fixture(autouse=True)
def no_odds(club, no_new_odds):
    """Saves the time that odds take."""
    (club / "golden/club-rules/odds.toml").write_text("odds = []")


def replace(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def append(path, text):
    path.write_text(f"{path.read_text('utf-8')}\n{text}\n", "utf-8")


def test_edits_to_a_scenario_that_no_game_would_show_are_named_until_accepted(sixgun, club):
    replace(club / SCENARIO, "variant =", "max_rounds = 90\nvariant =")
    append(club / SCENARIO, '[[house_rules]]\nname = "Cold"\nforbid = "aim"\nwhen = { class = "legend" }')
    append(club / SCENARIO, "[weapons.shotgun]\nblaze_dice = 9")
    result = sixgun("test-pack", club)
    assert (result.status, "4 same" in result.out) == (1, True)
    assert result.out.splitlines()[:4] == [
        "club-rules: 3 changes to its scenarios",
        "  added to water-hole: Cold (house rules)",
        "  in water-hole: the game, max rounds: 100 -> 90",
        "  in water-hole: shotgun, blaze dice: 2 -> 9  (NN-22)",
    ]
    sixgun("test-pack", club, "--accept")
    assert sixgun("test-pack", club).status == 0


def test_an_add_on_that_scenarios_bring_has_its_changes_told_once_with_their_rules(sixgun, club):
    replace(club / SCENARIO, "variant =", 'with = ["dynamite", "critters"]\nvariant =')
    (club / "scenarios/creek.toml").write_bytes((club / SCENARIO).read_bytes())
    assert "critters," not in sixgun("test-pack", club, "--accept").out, (
        "a new add-on's numbers are no change"
    )
    kept = club / "golden/club-rules/numbers.toml"
    replace(kept, '"dynamite.longest-throw" = 18', '"dynamite.longest-throw" = 12')
    older = re.sub(r".*(critters\.attacks\.|dynamite\.touching).*\n", "", kept.read_text("utf-8"))
    kept.write_text(older, "utf-8")
    assert sixgun("test-pack", club).out.splitlines()[1:4] == [
        "  in creek and water-hole: critters, attacks: now jab, swing and belt  (CR-7)",
        '  in creek and water-hole: dynamite, longest throw: 12" -> 18"  (DY-2, DY-3)',
        '  in creek and water-hole: dynamite, touching: now 0.5"  (DY-11)',
    ]


def test_a_renamed_or_moved_figure_is_named(sixgun, club):
    replace(club / SCENARIO, "Cookie", "Señor [b] Jr.")
    replace(club / SCENARIO, "at = [21, 12]", "at = [20.5, 12]")
    (variant,) = json.loads(sixgun("test-pack", club, "--accept", "--json").out)["variants"]
    assert variant["scenarios"] == [
        "gone from water-hole: Cookie (figures)",
        "added to water-hole: Señor [b] Jr. (figures)",
        "in water-hole: Young Tom (figures), at: 21, 12 -> 20.5, 12",
    ]
    assert sixgun("test-pack", club).status == 0


def test_words_in_a_scenario_or_in_a_table_s_column_are_no_change_nor_is_a_list_of_one(sixgun, club):
    rows = 'rows = [["1-5", "Calm."], ["6", "Dust."]]'
    append(club / VARIANT, f'[tables.sky]\ndie = "d6"\ncolumns = ["roll", "say"]\n{rows}')
    sixgun("test-pack", club, "--accept")
    replace(club / VARIANT, "Dust.", "Dust blows in.")
    replace(club / VARIANT, 'roll = "shoot"', 'roll = ["shoot"]')
    replace(club / SCENARIO, "Two a side", "Four in all")
    replace(club / SCENARIO, 'name = "Cookie"', 'name = "Cookie"\nplayer = "Ann"')
    assert sixgun("test-pack", club).status == 0
    replace(club / VARIANT, '"1-5", "Calm."], ["6"', '"1-4", "Calm."], ["5-6"')
    assert "sky (tables), rows 1 roll: 1-5 -> 1-4" in sixgun("test-pack", club).out


def test_a_renamed_variant_s_folder_is_one_error_that_says_what_to_do(sixgun, club):
    (club / VARIANT).rename(club / "variants/v1.2.toml")
    replace(club / SCENARIO, "club-rules", "v1.2")
    result = sixgun("test-pack", club)
    (error,) = result.err.splitlines()
    assert (result.status, result.out.splitlines()[0]) == (2, "club-rules: not checked in full")
    assert "club-rules: if its variant was renamed or deleted, do the same to this" in error
    (club / "golden/club-rules").rename(club / "golden/v1.2")
    assert sixgun("test-pack", club).status == 0


def test_a_renamed_scenario_s_games_say_what_to_do(sixgun, club):
    (club / SCENARIO).rename(club / "scenarios/creek.toml")
    assert "if its scenario was renamed or deleted, do the same to this" in sixgun("test-pack", club).err
    for path in list(club.glob("golden/*/water-hole-*")):
        path.rename(path.with_name(path.name.replace("water-hole", "creek")))
    assert sixgun("test-pack", club).status == 0


def test_a_scenario_gets_a_game_under_a_variant_with_a_dot_in_its_name(sixgun, club, write):
    write("club/variants/v1.2.toml", 'extends = "club-rules"')
    write("club/scenarios/Él Paso.toml", (club / SCENARIO).read_text("utf-8").replace("club-rules", "v1.2"))
    write("club/variants/other.toml", 'extends = "liberty"')
    result = sixgun("test-pack", club, "--accept", "--variant", "v1.2")
    assert (result.status, result.out.splitlines()[0]) == (0, "v1.2: kept for the first time")
    assert "The variant other" not in result.out
    assert list(club.glob("golden/v1.2/él-paso-*.toml"))


def test_a_scenario_whose_variant_is_in_another_folder_gets_a_note(sixgun, club, write):
    write("club/drafts/draft.toml", 'extends = "../variants/club-rules.toml"')
    text = (club / SCENARIO).read_text("utf-8").replace("club-rules", "../drafts/draft.toml")
    write("club/scenarios/trial.toml", text)
    result = sixgun("test-pack", club, "--accept")
    assert (result.status, "trial.toml: it can have no golden game" in result.err) == (0, True)


def test_nothing_is_accepted_while_a_scenario_is_broken(sixgun, club):
    replace(club / SCENARIO, '"carbine"', '"carbin"')
    replace(club / VARIANT, "modifier = 1", "modifier = 2")
    before = {path: path.read_bytes() for path in club.glob("golden/*/*")}
    result = sixgun("test-pack", club, "--accept")
    assert (result.status, "Mend the errors first" in result.out) == (2, True)
    assert {path: path.read_bytes() for path in club.glob("golden/*/*")} == before


def test_a_changed_mark_is_no_changed_rule(sixgun, club, plugin):
    source = "MANIFEST = Manifest(name='dust', data={'rules': {'DS-1': %s}})"
    before = plugin("before", source % {"mark": "P", "text": "Dust blows. It stings."}).file
    after = plugin("after", source % {"mark": "R", "text": "Dust blows [Q]. It stings."}).file
    replace(club / VARIANT, "extends =", 'with = ["dust"]\nextends =')
    sixgun("test-pack", club, "--accept", "--plugin-file", before)
    assert "DS-1" in (club / "golden/club-rules/numbers.toml").read_text("utf-8")
    assert sixgun("test-pack", club, "--plugin-file", after).status == 0


def test_a_plugin_that_moves_from_a_scenario_to_its_variant_has_not_gone(sixgun, club):
    replace(club / SCENARIO, "variant =", 'with = ["darkness"]\nvariant =')
    sixgun("test-pack", club, "--accept")
    replace(club / VARIANT, "extends =", 'with = ["darkness"]\nextends =')
    said = sixgun("test-pack", club).out
    assert ("added: the plugin darkness" in said, "gone from" in said) == (True, False)


def test_a_flag_that_no_weapon_had_is_not_said_to_have_been_off(sixgun, club):
    replace(club / VARIANT, "extends =", 'with = ["quick-and-dead"]\nextends =')
    sixgun("test-pack", club, "--accept")
    kept = club / "golden/club-rules/numbers.toml"
    kept.write_text(re.sub(r".*shots-can-be-dodged.*\n", "", kept.read_text("utf-8")), "utf-8")
    assert "  pistol, shots can be dodged: now yes  (UN-12)" in sixgun("test-pack", club).out.splitlines()
