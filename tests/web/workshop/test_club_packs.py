"""The club's folder as a pack, and a pack opened into it."""

import base64
import io
import stat
import zipfile

import pytest
from starlette.testclient import TestClient

from sixgun.api import Rules, load, play
from sixgun.files._internal import Pack
from sixgun.testing._internal import PackCheck
from sixgun.web import make_app

GIF = b"GIF89a\1\0\1\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\1D\0;"
POSSE = "Name,Weapons,Portrait,Painted by\nAnn,pistol,%s,Jo\n"
YARD = """\
# Tom's table.
variant = '%s'  # as agreed
table = { width = 12, depth = 12 }
[[sides]]
name = "Law"
deploy = [0, 0, 3, 12]
Roster = '%s'
[[sides]]
name = "Gang"
figures = [{ name = "Bob", weapons = ["pistol"], at = [8, 6], portrait = '%s' }]
"""
OURS = "# Two jokers.\nname = 'Friday night'\nextends = '%s'\n[options.fate-deck]\njokers = 2\n"
PACK = {
    "pack.toml": "name = 'creek'",
    "variants/ours.toml": OURS % "no-name",
    "scenarios/yard.toml": YARD % ("creek/ours", "../gangs/posse.csv", "../art/bob.gif"),
    "gangs/posse.csv": POSSE % "faces/ann.gif",
    "gangs/faces/ann.gif": GIF,
    "art/bob.gif": GIF,
}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def everything(folder):
    return {p.relative_to(folder).as_posix(): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def opened(client, files, **how):
    data = files if isinstance(files, bytes) else zipped(files)
    upload = {"name": "creek.zip", "contents": base64.b64encode(data).decode()}
    return client.post("/api/workshop/pack", json={"upload": upload, **how}).json()


def reasons(reply):
    return {row["file"]: row["why"] for row in reply["left_out"]}


def portraits(setup):
    return {figure.name: figure.portrait for *_, figure in setup.scenario.figures()}


def unzipped(client, to):
    zipfile.ZipFile(io.BytesIO(client.get("/api/workshop/pack?name=Our club").content)).extractall(to)
    return to / "our-club"


def test_the_clubs_pack_passes_its_checks_plays_and_opens_again_as_the_same_game(client, folder, tmp_path):
    write(
        folder, {"ours.toml": OURS % "liberty.toml", "posse.csv": POSSE % "pics/ann.gif", "pics/ann.gif": GIF}
    )
    write(folder, {"yard.toml": YARD % ("Friday night", folder / "posse.csv", "pics/ann.gif")})
    write(folder, {"liberty.toml": "extends = 'no-name'", "real.toml": "extends = 'liberty'"})
    write(folder, {"typo.toml": "extend = 'no-name'", "spare.csv": POSSE % ""})
    assert reasons(client.get("/api/workshop/pack/contents").json()) == {
        "spare.csv": "used by no scenario in the pack",
        "typo.toml": "mistakes to mend",
    }
    pack = unzipped(client, tmp_path)
    (check := PackCheck(Pack.at(pack))).read_files()
    assert not check.errors
    assert (pack / "scenarios/posse.csv").read_text() == POSSE % "pics/ann.gif"
    assert {"# Tom's table.", "# as agreed"} <= {
        line[line.find("#") :] for line in (pack / "scenarios/yard.toml").read_text().splitlines()
    }
    assert Rules("real", packs=pack).ruleset().mix.chosen == Rules("liberty").ruleset().mix.chosen
    other = TestClient(make_app(tmp_path / "theirs"), base_url="http://localhost")
    assert not opened(other, client.get("/api/workshop/pack").content)["left_out"]
    setups = [
        load(folder / "yard.toml"),
        load("yard", Rules(packs=pack)),
        load(tmp_path / "theirs/yard.toml"),
    ]
    assert len({str(play(setup, seed=1).game.state.figures) for setup in setups}) == 1
    assert portraits(setups[1]) == dict.fromkeys(["Ann", "Bob"], str(pack / "scenarios/pics/ann.gif"))


def test_the_clubs_pack_takes_nothing_from_outside_and_says_so(client, folder, tmp_path):
    write(tmp_path, {"far.toml": OURS % "no-name", "far.csv": POSSE % "", "far.gif": GIF})
    write(folder, {"posse.csv": POSSE % (tmp_path / "far.gif"), "notes.gif": "private"})
    write(
        folder, {"a.toml": YARD % ("../far", "posse.csv", ""), "b.toml": YARD % ("no-name", "../far.csv", "")}
    )
    write(folder, {"yard.toml": YARD % ("no-name", "posse.csv", "notes.gif")})
    said = client.get("/api/workshop/pack/contents").json()
    assert reasons(said) == {
        "a.toml": "needs far.toml (outside the club's folder)",
        "b.toml": "needs far.csv (outside the club's folder)",
    }
    assert "posse.csv goes without the portrait far.gif (outside the club's folder)" in said["notes"]
    pack = unzipped(client, tmp_path)
    assert set(everything(pack)) == {"pack.toml", "scenarios", "scenarios/posse.csv", "scenarios/yard.toml"}
    assert portraits(load("yard", Rules(packs=pack))) == {"Ann": None, "Bob": None}


def test_a_pack_names_the_plugins_that_it_needs(client, folder, tmp_path):
    write(tmp_path, {"rain.py": '"""It rains."""', "wet/wet.toml": "extends = 'no-name'\nwith = ['rain']"})
    wet = TestClient(
        make_app(tmp_path / "wet", Rules(plugins=tmp_path / "rain.py")), base_url="http://localhost"
    )
    error = opened(client, wet.get("/api/workshop/pack").content)["error"]
    assert "needs the plugin rain, which is not installed" in error
    assert not everything(folder)


@pytest.mark.parametrize(
    "spelling", [str, "creek-main/{}".format, lambda name: f"Creek/{name}".replace("/", "\\")]
)
def test_an_opened_pack_is_ready_to_edit_and_what_is_not_data_is_named(client, folder, draft, spelling):
    others = {
        "noxfile.py": "1",
        "scenarios/.DS_Store": "1",
        "golden/ours/odds.toml": "a = 1",
        "art/x.gif": GIF,
    }
    others |= {"variants/torn.toml": "a = '", "scenarios/feud.toml": "packs = ['/']\n[[figures]]\nname = 'A'"}
    reply = opened(client, {spelling(name): data for name, data in (PACK | others).items()})
    assert reasons(reply).keys() == others.keys()
    assert "line 1" in reasons(reply)["variants/torn.toml"]
    assert reply["files"] == ["faces/ann.gif", "ours.toml", "portraits/bob.gif", "posse.csv", "yard.toml"]
    assert set(everything(folder)) == {*reply["files"], "faces", "portraits"}
    report = draft(open="yard.toml").report
    assert (report["file"], report["mistakes"]) == ("yard.toml", [])
    setup = load(folder / "yard.toml")
    assert setup.ruleset.mix.name == "Friday night"
    assert portraits(setup) == {
        "Ann": str(folder / "faces/ann.gif"),
        "Bob": str(folder / "portraits/bob.gif"),
    }


def test_a_name_from_macos_keeps_its_accents(client):
    data = zipped(
        {"p/pack.toml": "name = 'p'", "p/variants/cafe--.toml": OURS % "no-name", "__MACOSX/p/._x": ""}
    )
    assert opened(client, data.replace(b"cafe--", "cafe\u0301".encode()))["files"] == ["caf\xe9.toml"]


def test_no_file_of_the_clubs_is_replaced_unasked(client, folder):
    write(folder, {"ours.toml": "extends = 'liberty'"})
    versions = opened(client, PACK)["in_the_way"]
    write(folder, {"ours.toml": "extends = 'exodus'"})
    assert opened(client, PACK, over=versions)["in_the_way"].keys() == {"ours.toml"}
    assert everything(folder) == {"ours.toml": b"extends = 'exodus'"}
    assert "ours-2.toml" in opened(client, PACK, keep_both=True)["files"]
    assert load(folder / "yard.toml").ruleset.mix.name == "Friday night"
    assert opened(client, PACK, keep_both=True)["files"] == []
    assert (folder / "ours.toml").read_text() == "extends = 'exodus'"
    opened(client, PACK, over=opened(client, PACK)["in_the_way"])
    assert (folder / "ours.toml").read_text() == OURS % "no-name"


def test_a_packs_file_is_not_found_in_place_of_one_that_is_spelt_otherwise(client, folder):
    write(folder, {"Friday night.toml": 'extends = "no-name"\n'})
    reply = opened(client, {"pack.toml": 'name = "p"', "variants/friday-night.toml": 'extends = "liberty"\n'})
    assert reply["files"] == ["friday-night-2.toml"]


def test_a_file_of_another_kind_is_never_replaced(client, folder):
    write(folder, {"yard.toml": "[[figures]]\nname = 'Ann'\nside = 'Law'"})
    assert "yard-2.toml" in opened(client, PACK)["files"]


def test_a_pack_that_cannot_all_be_written_leaves_the_folder_as_it_was(client, folder):
    write(folder, {"ours.toml": "extends = 'liberty'", "portraits": "a file, and not a folder"})
    before = everything(folder)
    assert "cannot be made" in opened(client, PACK, over=opened(client, PACK)["in_the_way"])["error"]
    assert everything(folder) == before


def test_a_packs_file_cannot_lead_the_server_outside_the_folder(client, folder, tmp_path):
    write(tmp_path, {"far.toml": OURS % "no-name", "far.csv": POSSE % "", "far.gif": GIF})
    refused = {
        "variants/up.toml": OURS % "../far",
        "variants/rooted.toml": OURS % (tmp_path / "far.toml"),
        "variants/heir.toml": OURS % "up",
        "variants/circle.toml": OURS % "circle.toml",
        "scenarios/a.toml": YARD % ("..\\..\\far", "posse.csv", ""),
        "scenarios/b.toml": YARD % ("no-name", "../far.csv", ""),
        "scenarios/c.toml": (YARD % ("no-name", tmp_path / "far.csv", "")).replace("sides", "side"),
    }
    taken = {
        "pack.toml": "name = 'creek'",
        "far.gif": GIF,
        "scenarios/posse.csv": POSSE % "../far.gif",
        "scenarios/yard.toml": YARD % ("no-name", "posse.csv", tmp_path / "far.gif"),
    }
    assert reasons(opened(client, taken | refused)).keys() == refused.keys()
    assert portraits(load(folder / "yard.toml")) == {"Ann": str(folder / "portraits/far.gif"), "Bob": None}


def link():
    entry = zipfile.ZipInfo("scenarios/link.toml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def with_last_entry(at, value):
    """The pack, with some bytes of the last entry in its zip's directory changed."""
    data = zipped(PACK)
    start = data.rindex(b"PK\1\2") + at
    return data[:start] + value + data[start + len(value) :]


def test_an_unsafe_or_damaged_archive_is_refused_whole(client, folder, tmp_path):
    for words, archive in [
        ("leads outside", PACK | {"scenarios/../../out.toml": ""}),
        ("leads outside", PACK | {"..\\out.toml": ""}),
        ("leads outside", PACK | {f"{tmp_path}/out.toml": ""}),
        ("leads outside", PACK | {"C:out.toml": ""}),
        ("is a link", PACK | {link(): "../../out.toml"}),
        ("one file on most computers", PACK | {"Variants/OURS.toml": ""}),
        ("cannot be unpacked", PACK | {"art/bob.gif/a.gif": ""}),
        ("over 2,000 files", PACK | {f"{n}": "" for n in range(2_000)}),
        ("over 300 scenarios", PACK | {f"variants/{n}.toml": "" for n in range(300)}),
        ("over 50 MB", with_last_entry(24, (51 * 2**20).to_bytes(4, "little"))),
        ("damaged", with_last_entry(24, (5).to_bytes(4, "little"))),
        ("password", with_last_entry(8, b"\1")),
        ("unusual way", zipped(PACK, zipfile.ZIP_BZIP2)),
        ("damaged", zipped(PACK)[:-30]),
        ("no pack.toml", {"yard.toml": ""}),
        ("more than one pack", {"a/pack.toml": "", "b/pack.toml": ""}),
    ]:
        error = opened(client, archive)["error"]
        assert error.startswith("creek.zip: ")
        assert words in error
        assert everything(tmp_path) == {"games": False}


def test_only_a_listed_file_is_downloaded(client, folder, tmp_path):
    write(tmp_path, {"far.toml": "a = 1", "games/ours.toml": "b = '", "games/.key.toml": "c = 1"})
    sent = [
        client.get("/api/workshop/files", params={"file": f})
        for f in ("ours.toml", "../far.toml", ".key.toml")
    ]
    assert (sent[0].text, [reply.status_code for reply in sent]) == ("b = '", [200, 404, 404])


def test_the_home_lists_opens_and_swaps_the_clubs_files(page, app, serve, folder, draft):
    write(folder, {"ours.toml": "name = '<b>Ours</b>'\nextends = 'liberty'", "torn.toml": "a = 1\nb = '"})
    draft().change(name="Half done")
    page.goto(f"{serve(app)}#/workshop")
    page.get_by_role("button", name="Edit: torn.toml").click()
    assert "torn.toml: line 2: not valid TOML" in page.get_by_role("dialog").inner_text()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Throw away Half done").click()
    page.get_by_role("button", name="Throw it away").click()
    page.get_by_text("Not yet saved").wait_for(state="detached")
    assert not list((folder / ".drafts").iterdir())

    page.get_by_label("Open a pack").set_input_files(
        {"name": "creek.zip", "mimeType": "application/zip", "buffer": zipped(PACK | {"run.py": ""})}
    )
    page.get_by_role("button", name="Keep both").click()
    assert "run.py" in page.get_by_role("dialog", name="Opened the pack creek").inner_text()
    page.keyboard.press("Escape")
    assert "<b>Ours</b>" in page.get_by_role("region", name="Your files").inner_text()
    page.get_by_role("button", name="Download ours").click()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "our-club.zip"
    assert "our-club/variants/ours-2.toml" in zipfile.ZipFile(download.value.path()).namelist()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Edit: yard.toml").click()
    page.get_by_text("Saved as yard.toml").wait_for()
