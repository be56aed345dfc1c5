"""`sixgun print`, read from the page itself. No browser is needed."""

import base64
import html
import json
import re
import struct
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from sixgun.api import Answer, Rules, installed, load
from sixgun.api._internal import Seeded
from sixgun.core import View
from sixgun.printing import map_svg, print_kit

AMBUSH = """
name = "Dry Gulch"
with = ["hiding", "dynamite"]
table = { width = 30, depth = 20 }
terrain = [
  { name = "Barn", kind = "building", rect = [10, 5, 6, 4], doors = [[10, 7]] },
  { kind = "woods", circle = [24, 14, 3] },
]
cards = [{ name = "Smoke signal", secret = "Outlaws", then = { who = "Outlaws", free_turn = true } }]
objectives = [
  { name = "Bring him in", side = "Law", put_down = "Bart", secret = true, wins = true },
  { name = "Settle the score", side = "Outlaws", put_down = "Abe", secret = true, wins = true },
]

[[sides]]
name = "Law"
deploy = [1, 2, 4, 5]
figures = [{ name = "Abe", weapons = ["pistol"] }]

[[sides]]
name = "Outlaws"
deploy = [22.5, 12.5, 3, 3]
figures = [
  { name = "Bart", at = [20, 3], dynamite = 3 },
  { name = "Lurker", hidden = true, portrait = "no.png" },
]
"""


def png(width=1, height=1):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b"")


GIF = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")
WEBP = base64.b64decode("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
JPEG = b"\xff\xd8\xff\xe0\0\x04JF\xff\xc0\0\x0b\x08\0\x02\0\x03\x01\x01\x11\0\xff\xd9"


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def pages(kit, kind):
    return re.findall(rf'<section class="page {kind}">(.*?)</section>', kit.html, re.DOTALL)


def card(kit, name):
    cards = re.findall(r'<article class="card character">(.*?)</article>', kit.html, re.DOTALL)
    return next(each for each in cards if name in words(each))


@pytest.fixture
def ambush(write):
    return write("ambush.toml", AMBUSH)


@pytest.fixture
def roster(write):
    return lambda *rows: write("gang.csv", "\n".join(rows))


def test_the_command_writes_a_page_and_replaces_it_only_by_force(sixgun, ambush):
    first = sixgun("print", ambush, "--output", "kit.html", "--paper", "Letter", "--json")
    told = json.loads(first.out)
    assert told["cards"] == {
        **dict.fromkeys(["Abe", "Bart", "Lurker", "Smoke signal", "Joker"], 1),
        **{f"{class_} action": 1 for class_ in ("Citizen", "Gunman", "Shootist", "Legend")},
        "BOOM": 3,
    }
    assert list(told["parts"]) == ["cards", "chits", "templates", "sheets", "reference", "map", "briefings"]
    assert sixgun("print", ambush, "--output", "kit.html").status == 2
    assert "size: Letter" in Path("kit.html").read_text("utf-8")
    assert sixgun("print", ambush, "--output", "kit.html", "--force").status == 0
    assert "size: A4" in Path("kit.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--paper", "leter"], "did you mean 'letter'"),
        (["--only", "crads"], "did you mean 'cards'"),
        (["--as", "Lwa"], "unknown side"),
        (["--only", "templates"], "no templates to print"),
        (["--output", "kit.pdf"], "FILE.html"),
    ],
)
def test_bad_flags_are_refused_and_nothing_is_written(sixgun, flags, said):
    result = sixgun("print", "main-street", "--output", "kit.html", *flags)
    assert (result.status, list(Path().iterdir())) == (2, [])
    assert said in result.err


def test_only_the_parts_asked_for_are_printed(ambush):
    kit = print_kit(ambush, only=["map", "cards"])
    assert re.findall(r'class="page ([\w-]+)"', kit.html) == ["cards", "cards", "set-up"]


def test_every_shipped_scenario_prints_whole():
    for name in (each["name"] for each in installed("scenarios")):
        assert print_kit(name, paper="letter").notes == load(name).notes, name


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_a_card_says_what_is_in_each_hand_with_or_without_a_turn_deck(roster, variant):
    gang = roster(
        "Name,Class,Weapons,Hand,Dynamite", 'Lefty,Legend,"Pistol, Knife, Rifle",Left,2', "Tom,,Rifle,,"
    )
    kit = print_kit(gang, Rules(variant, add="dynamite"))
    assert words(card(kit, "Lefty")).endswith(
        "Lefty Legend Left-handed Left hand: Pistol Right hand: Knife Carries: Rifle Dynamite: 2"
    )
    assert card(kit, "Lefty").count("#emblem-stick") == 2
    assert "Both hands: Rifle" in words(card(kit, "Tom"))


@pytest.mark.rule("CA-6")
def test_a_card_shows_skills_and_stars(roster):
    kit = print_kit(
        roster("Name,Skills,Stars", 'Ox,"Strong, Strong, Crack shot",3'), Rules("no-name-complete")
    )
    assert "Skills: Strong \u00d72, Crack shot Stars: 3" in words(card(kit, "Ox"))


def test_names_stay_text_everywhere(write):
    odd = re.sub("Abe|Barn|Law|Dry Gulch|Smoke signal", r"<b>\g<0></b>", AMBUSH)
    page = print_kit(write("odd.toml", odd)).html
    for name in ("Abe", "Barn", "Law", "Dry Gulch", "Smoke signal"):
        assert page.count(name) == page.count(f"&lt;b&gt;{name}&lt;/b&gt;") > 0


def test_a_long_name_is_set_smaller_and_whole(roster):
    kit = print_kit(roster("Name", "Al", "W" * 80))
    short, long = (
        float(re.search(r'"title" style="font-size:([\d.]+)', card(kit, n))[1]) for n in ("Al", "W" * 80)
    )
    assert 5 <= long < short / 2


def test_text_that_no_card_could_hold_is_cut_with_a_note(write):
    wordy = AMBUSH.replace('secret = "Outlaws",', f'description = "{"So on. " * 500}",')
    kit = print_kit(write("wordy.toml", wordy), only=["cards"])
    assert "\u2026" in kit.html
    assert any("Smoke signal, so it is cut short" in note for note in kit.notes)


@pytest.mark.parametrize(("kind", "data"), [("png", png()), ("gif", GIF), ("webp", WEBP), ("jpeg", JPEG)])
def test_a_portrait_is_known_by_its_bytes_and_embedded_once(roster, write, kind, data):
    write("art/face.dat", data)
    kit = print_kit(roster("Name,Portrait", "Al,art/face.dat", "Bo,art/face.dat"))
    assert kit.html.count(f"data:image/{kind};base64,{base64.b64encode(data).decode()}") == 1
    assert "#portrait-0" in card(kit, "Bo")


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (None, "no such file"),
        (b"<svg onload='x()'/>", "not a whole PNG"),
        (png()[:30], "not a whole PNG"),
        (b"\xff\xd8\xff\xd9", "not a whole PNG"),
        (png(60_000), "pixels across"),
        (png() + bytes(5 * 2**20), "over 5 MB"),
    ],
    ids=["missing", "svg", "cut short", "empty jpeg", "vast", "heavy"],
)
def test_a_bad_portrait_leaves_the_frame_empty_with_a_note(roster, write, data, why):
    if data:
        write("face.png", data)
    kit = print_kit(roster("Name,Portrait", "Al,face.png"))
    assert "data:image" not in kit.html
    assert any(why in note and "card of Al" in note for note in kit.notes)


def test_a_briefing_holds_its_own_secrets_and_the_shared_pages_hold_none(ambush):
    kit = print_kit(ambush)
    law, outlaws = pages(kit, "briefing")
    shared = "".join(pages(kit, "set-up") + pages(kit, "reference"))
    for secret in ("Settle the score", "Smoke signal", "Lurker", "Outlaws deploy", "Dynamite: 3"):
        assert (secret in outlaws, secret in law, secret in shared) == (True, False, False)
    assert ("Bring him in" in law, "Bring him in" in outlaws + shared) == (True, False)


def test_a_side_s_copy_holds_nothing_that_it_may_not_know(ambush):
    law, outlaws = (repr(print_kit(ambush, side=side)) for side in ("law", "outlaws"))
    for secret in ("Settle the score", "Smoke signal", "Lurker", "Dynamite: 3", ">BOOM<", "no.png"):
        assert (secret in outlaws, secret in law) == (True, False)
    assert ("Bring him in" in law, "Bring him in" in outlaws) == (True, False)


def test_a_collection_has_cards_for_all_and_no_draw_is_made_for_it(write):
    gang = ", ".join(f'{{ name = "Hand {n}" }}' for n in range(5))
    side = f'[[sides]]\nname = "Drovers"\ndraw = 2\nanywhere = true\nfigures = [{gang}]'
    kit = print_kit(write("draw.toml", f"{AMBUSH}\n{side}"), Rules(add="line-up"))
    assert [kit.cards[f"Hand {n}"] for n in range(5)] == [1] * 5
    assert "Draw 2 of these 5" in pages(kit, "briefing")[2]
    assert pages(kit, "set-up")[0].count("placed as the game starts") == 5


def test_a_reserve_has_a_card_though_it_is_not_in_the_deck_yet(write):
    late = write("late.toml", AMBUSH.replace("dynamite = 3", "reserve = true"))
    assert print_kit(late).cards["Bart"] == 1


@pytest.mark.parametrize(
    ("top", "points", "ruler"),
    [("", 180, "6 inches"), ('units = "cm"', 180, "15 cm"), ('units = "cm"\nscale = 2', 141.73, "15 cm")],
)
def test_the_blast_is_at_true_size_in_the_mix_s_units(write, top, points, ruler):
    (page,) = pages(print_kit(write("scaled.toml", top + AMBUSH)), "templates")
    assert float(re.search(r'<circle r="([\d.]+)"', page)[1]) == points
    assert f"should measure {ruler}" in page


@pytest.mark.parametrize(("radius", "said"), [(5, "a quarter of it"), (9, "too big for paper")])
def test_a_blast_too_wide_for_the_paper_is_never_shrunk(ambush, radius, said):
    kit = print_kit(ambush, Rules(options={"dynamite": {"blast_radius": radius}}), only=["templates"])
    assert said in kit.html


def test_the_reference_has_this_mix_s_numbers(ambush):
    (page,) = pages(print_kit(ambush, Rules(options={"fate-deck": {"move_dice": 7}})), "reference")
    assert "roll 7 dice for inches" in words(page)


def test_the_set_up_page_gives_measurements(ambush):
    page = words(pages(print_kit(ambush), "set-up")[0])
    assert '1 Barn (building): 6" by 4" from (10, 5); door (10, 7)' in page
    assert 'Law deploy: 4" by 5" from (1, 2)' in page
    assert "Bart: (20, 3)" in page


def test_a_view_is_drawn_to_scale_with_north_up(ambush):
    game = load(ambush).game(Seeded(0), lambda *_: Answer())
    law, outlaws = View(game, "Law"), View(game, "Outlaws")
    svg = ElementTree.fromstring(map_svg(law))
    edge = svg.find("{*}polyline[@stroke-width='1.2']").get("points").split()
    (left, top), _, (right, bottom) = (map(float, point.split(",")) for point in edge[:3])
    bart = svg.find("{*}g[{*}title='Bart']/{*}circle")
    inch = (right - left) / 30
    place = ((float(bart.get("cx")) - left) / inch, (bottom - float(bart.get("cy"))) / inch)
    assert ((bottom - top) / inch, *place) == pytest.approx((20, 20, 3), abs=0.02)
    assert ["Lurker" in map_svg(*views) for views in ([law], [outlaws], [outlaws, law])] == [
        False,
        True,
        False,
    ]
