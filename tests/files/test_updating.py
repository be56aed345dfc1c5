"""Writing changed data into a TOML file that a person wrote."""

import copy
import os
import random
from pathlib import Path

import pytest

from sixgun.core import InputError
from sixgun.files._internal import ChangedOnDisk, read_toml, update_toml, version_of

ROOT = Path(__file__).parents[2]
SHIPPED = [
    path
    for folder in ("core", "plugins", "variants", "app")
    for path in sorted((ROOT / folder).rglob("*.toml"))
    if "golden" not in path.parts
]
TOWN = """\
# Our town.
format = 1
Name = 'Café'  # for now
Max-Rounds = 12
with = [
  # At Tom's wish.
  "duels",  # at noon
  "darkness",  # after supper
]
table = { width = 24", depth = 12" }

# The sides, in order of arrival.

# The good.
[[sides]]
name = "Law"
figures = [
  { name = "Ann", at = [1, 2] },  # the boss
  # Her deputy.
  { name = "Bob", hidden = True },
]

[options.fate_deck]
jokers = 1

# The bad.
[[sides]]
name = "Gang"  # of one
orders.stance = "bold"
# allies = ["Law"]

  # He limps.
  [[sides.figures]]
  name = "Cal"

# The end.
"""


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "town.toml").write_bytes(TOWN.encode())
    return tmp_path / "town.toml"


def change(path, edit):
    version, data = version_of(path), read_toml(path)
    edit(data)
    update_toml(path, data, version)
    assert read_toml(path) == data
    return path.read_bytes()


def test_no_shipped_file_changes_when_it_is_saved_and_one_value_changes_one_line(path):
    assert len(SHIPPED) > 80
    for shipped in SHIPPED:
        path.write_bytes(before := shipped.read_bytes())
        assert change(path, lambda data: None) == before
        if shipped.parent.name == "scenarios":
            after = change(path, lambda data: data["sides"][-1].update(name="Strangers"))
            assert sum(a != b for a, b in zip(before.split(b"\n"), after.split(b"\n"), strict=True)) == 1


LAW = TOWN[TOWN.index("# The good") : TOWN.index("\n[options")]
GANG = TOWN[TOWN.index("# The bad") : TOWN.index("\n# The end")]
ANN, BOB = (
    '  { name = "Ann", at = [1, 2] },  # the boss\n',
    '  # Her deputy.\n  { name = "Bob", hidden = True },\n',
)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda d: d.update(Name="Bar"), "'Café'", "'Bar'"),
        (lambda d: d.update(Name="Bob's"), "'Café'", '"Bob\'s"'),
        (lambda d: d["table"].update(width=30), '24"', '30"'),
        (lambda d: d["table"].pop("width"), 'width = 24", ', ""),
        (lambda d: d.update(units="cm"), '12" }\n', '12" }\nunits = "cm"\n'),
        (lambda d: d.update(names=d.pop("Name")), "Name =", "names ="),
        (lambda d: d["options"].update(deck=d["options"].pop("fate_deck")), ".fate_deck]", ".deck]"),
        (lambda d: d["sides"][1].update(plan=d["sides"][1].pop("orders")), "orders.", "plan."),
        (lambda d: d["with"].pop(), '  "darkness",  # after supper\n', ""),
        (lambda d: d["with"].append("grit"), "supper\n", 'supper\n  "grit",\n'),
        (
            lambda d: d["options"].update(grit={"on": True}),
            "jokers = 1\n",
            "jokers = 1\n\n[options.grit]\non = true\n",
        ),
        (lambda d: d["sides"][0]["figures"].reverse(), ANN + BOB, BOB + ANN),
        (lambda d: d["sides"][0]["figures"].pop(0), ANN, ""),
        (lambda d: d["sides"][0]["figures"].insert(1, {"name": "Di"}), ANN, ANN + '  { name = "Di" },\n'),
        (
            lambda d: d["sides"][0]["figures"][1].update(name="Rob", at=[3, 4]),
            '"Bob", hidden = True',
            '"Rob", hidden = True, at = [3, 4]',
        ),
        (lambda d: d["sides"][1]["orders"].update(hold=2), '"bold"\n', '"bold"\norders.hold = 2\n'),
        (lambda d: d["sides"][1]["figures"][0].update(at=[5, 5]), '"Cal"\n', '"Cal"\n  at = [5, 5]\n'),
        (lambda d: d["sides"].pop(0), LAW + "\n", ""),
        (lambda d: d["sides"].pop(), GANG + "\n", ""),
        (lambda d: d["sides"].insert(0, {"name": "Town"}), LAW, '[[sides]]\nname = "Town"\n\n' + LAW),
        (lambda d: d["sides"].append({"name": "Town"}), GANG, GANG + '\n[[sides]]\nname = "Town"\n'),
    ],
)
def test_a_change_touches_only_its_own_text(path, edit, old, new):
    assert change(path, edit).decode() == TOWN.replace(old, new)


def test_a_misspelt_heading_is_mended_where_it_stands(path):
    path.write_text(TOWN.replace("[[sides", "[[side"), "utf-8", newline="")
    assert change(path, lambda data: data.update(sides=data.pop("side"))).decode() == TOWN


FORD, HILL = "# Wet.\n[zones.Ford]  # deep\nat = 1\n", '# Dry.\n[zones.hill]\nname = "The Hill"\nat = 2\n'
ZONES = [{"name": "Ford", "at": 1}, {"name": "The Hill", "at": 2}]


@pytest.mark.parametrize(
    ("zones", "text"),
    [
        (ZONES[::-1], f"{HILL}\n{FORD}"),
        (ZONES[1:], HILL),
        ([{"name": "Old well", "at": 1}, ZONES[1]], FORD.replace("Ford", '"Old well"') + f"\n{HILL}"),
        ([ZONES[0], {"name": "The Hill", "at": 3}], f"{FORD}\n{HILL}".replace("2", "3")),
        ([ZONES[0], {"name": "Inn", "at": 5}, ZONES[1]], f"{FORD}\n[zones.Inn]\nat = 5\n\n{HILL}"),
        ([{"at": 1}], "# Wet.\n# deep\n# Dry.\n[[zones]]\nat = 1\n"),
    ],
)
def test_tables_by_name_are_changed_as_the_list_that_the_caller_knows(path, zones, text):
    path.write_text(f"format = 1\n\n{FORD}\n{HILL}")
    update_toml(path, {"zones": zones}, version_of(path), {"zones": ZONES})
    assert path.read_text() == f"format = 1\n\n{text}"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such permissions")
def test_a_file_keeps_its_permissions(path):
    path.chmod(0o660)
    change(path, lambda data: data.update(Name="Bar"))
    assert path.stat().st_mode & 0o777 == 0o660


def test_tables_take_their_comments_with_them(path):
    text = change(path, lambda data: data["sides"].reverse()).decode()
    assert f"arrival.\n\n{GANG}\n{LAW}\n[options" in text


def test_what_the_caller_does_not_know_stays_and_keys_keep_their_spelling(path):
    known = {"max_rounds": 12, "units": "inches", "sides": [{"name": "Law"}, {"name": "Gang"}]}
    wanted = known | {"max_rounds": 9, "sides": [{"name": "Law"}, {"name": "Mob"}]}
    update_toml(path, wanted, version_of(path), known)
    assert path.read_bytes().decode() == TOWN.replace("= 12\n", "= 9\n").replace("Gang", "Mob")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").replace("\r\n", "\n", 2).replace("\n", "\r\n", 1).encode(),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.replace("é", "e\u0301").replace("Name = ", "Name\xa0=\xa0").rstrip().encode(),
    ],
)
def test_a_file_is_saved_as_it_was_saved_before(path, save):
    path.write_bytes(save(TOWN))
    wanted = TOWN.replace("jokers = 1\n", 'jokers = 2\nback = "ole"\n')
    assert change(path, lambda data: data["options"]["fate_deck"].update(jokers=2, back="ole")) == save(
        wanted
    )


def test_a_file_that_has_changed_or_cannot_hold_the_data_is_left_alone(path):
    version = version_of(path)
    with pytest.raises(InputError, match=r"town\.toml: .*cannot be written: this number is too large"):
        update_toml(path, {"name": 2**70}, version)
    path.write_bytes(theirs := TOWN.replace("Cal", "Hal").encode())
    with pytest.raises(ChangedOnDisk):
        update_toml(path, {"name": "Mine"}, version)
    assert path.read_bytes() == theirs


VALUES = [
    1,
    2.5,
    True,
    "",
    'a "#\\e\x1b\n]',
    [],
    [1, [2]],
    {},
    {"a b": {"c": 1}},
    [{"name": "x", "y": [{"z": {}}]}, {}],
]


def scramble(data, rng):
    """Make one change somewhere in `data`."""
    keys = list(data) if isinstance(data, dict) else list(range(len(data)))
    inner = [data[key] for key in keys if isinstance(data[key], dict | list)]
    value, choice = copy.deepcopy(rng.choice(VALUES)), rng.randrange(4)
    if inner and rng.random() < 0.7:
        scramble(rng.choice(inner), rng)
    elif keys and choice == 0:
        del data[rng.choice(keys)]
    elif keys and choice == 1:
        data[rng.choice(keys)] = value
    elif isinstance(data, dict):
        data[f"key {rng.randrange(9)}"] = value
    elif choice == 2:
        rng.shuffle(data)
    else:
        data.insert(rng.randint(0, len(data)), copy.deepcopy(rng.choice([*data, value])))


def test_any_changes_read_back_and_comments_that_stand_apart_stay(path):
    for seed in range(40):
        rng = random.Random(seed)
        path.write_bytes(TOWN.encode())
        for _ in range(3):
            text = change(path, lambda data, rng=rng: [scramble(data, rng) for _ in range(3)]).decode()
        assert text.startswith("# Our town.\nformat = 1\n")
        assert "# The end." in text
