"""However a file is damaged, it is read and plays, or is refused by name. Each case is made from its seed."""

import copy
import datetime
import functools
import json
import random
import tomllib
from pathlib import Path

import attrs
import pytest
import tomli_w

from sixgun.api import Answer, InputError, Rules, check, load, replay, resume, start, verify

SOUND = Path(__file__).with_name("sound")
VARIANT, SCENARIO = SOUND / "variant.toml", SOUND / "scenario.toml"
BASES = ["no-name", "liberty", "liberty-2013", "exodus"]

NUMBERS = [0, 1, -1, 2, 7, 0.001, 2.5, 199, 1000, 10**9, -(10**9), 2**62, 2**70, 1e300, float("nan")]
WORDS = ["", " ", "x", "{0}", "{", "\x1b[2J", "\u00b2", "9" * 5000, "Abe", "Law", "dead", "target", "pistol"]
SHAPES = [True, False, [], [[]], [0, 0], ["x"], [{}], {}, {"x": 1}, {"name": "x"}, {"over": []}]
SCRAPS = [
    b"\0",
    b"\xff\xfe",
    b'"',
    b"'''",
    b"[",
    b"]]",
    b"{",
    b"}",
    b"\\",
    b"\\ud800",
    b"\n",
    b"-",
    b"9999",
    b".",
]


def damage_bytes(data, chance):
    at = chance.randrange(len(data))
    lines = data.splitlines(keepends=True)
    line = chance.randrange(len(lines))
    return chance.choice(
        [
            data[:at],
            data[:at] + data[at + chance.randint(1, 8) :],
            data[:at] + bytes([chance.randrange(256)]) + data[at + 1 :],
            data[:at] + chance.choice(SCRAPS) * chance.choice([1, 1, 2000]) + data[at:],
            b"".join(lines[:line] + lines[line + 1 :]),
            b"".join([*lines[:line], chance.choice(lines), *lines[line:]]),
        ]
    )


def places(data):
    """Each table or list within it, with one of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


def damage_structure(data, chance, odd):
    """Half the time a value keeps its type, which gets it past the reader and into the game."""
    found = list(places(data))
    holder, key = chance.choice(found)
    value, way = holder[key], chance.random()
    others = [each[at] for each, at in found]
    if way < 0.5 and type(value) in (int, float):
        holder[key] = chance.choice(NUMBERS)
    elif way < 0.5 and isinstance(value, str):
        holder[key] = chance.choice(
            WORDS if way < 0.2 else [each for each in others if isinstance(each, str)]
        )
    elif 0.5 < way < 0.65:
        del holder[key]
    elif 0.65 < way < 0.75 and isinstance(holder, list):
        holder.insert(key, value)
    elif 0.65 < way < 0.75:
        holder[key.swapcase()] = value
    else:
        holder[key] = copy.deepcopy(chance.choice(chance.choice([NUMBERS, WORDS, SHAPES, [odd], others])))
    return data


def damage_toml(text, chance):
    if chance.random() < 0.2:
        return damage_bytes(text.encode(), chance)
    return tomli_w.dumps(damage_structure(tomllib.loads(text), chance, datetime.date(1881, 10, 26))).encode()


def play_a_little(match, steps=6):
    for _ in range(steps):
        if match.pending:
            match.answer(Answer(inches=5))
        if not match.outcome:
            match.step()


def survives(path, read):
    """False if the file is refused. Only a limit that is met in play need not name it."""
    try:
        read()
    except InputError as error:
        cause, source = error.cause, error.source
    else:
        return True
    assert source == str(path) or (not source and "the limit" in cause), cause
    assert cause
    return False


def begin(scenario, variant, seed, folder):
    bots = "random" if seed % 3 else "tactician"
    play_a_little(
        start(load(scenario, Rules(variant)), seed=seed, bots=bots, record=folder / "g", force=True)
    )


def try_variant(seed, folder):
    chance, path = random.Random(seed), folder / "variant.toml"
    text = VARIANT.read_text().replace('"no-name"', '"liberty"' if seed % 2 else '"no-name"')
    path.write_bytes(damage_toml(text, chance))
    return survives(path, lambda: check(path)) and survives(path, lambda: begin(SCENARIO, path, seed, folder))


@functools.cache
def numbers_of(base):
    """Every option in play and every number of a class and a weapon, as a variant would give them."""
    rules = load(SCENARIO, Rules(base)).ruleset
    found = [
        {"options": {plugin.name: plugin.data.options}} for plugin in rules.plugins if plugin.data.options
    ]
    for plugin in rules.plugins:
        for section, name, kind in (
            ("classes", "gunman", plugin.manifest.class_row),
            ("weapons", "pistol", plugin.manifest.weapon_row),
        ):
            if kind:
                found.append({section: {name: json.loads(json.dumps(attrs.asdict(rules.row(kind, name))))}})
    return found


def try_numbers(seed, folder):
    chance, path = random.Random(seed), folder / "variant.toml"
    base = chance.choice(BASES)
    path.write_bytes(damage_toml(tomli_w.dumps({"extends": base} | chance.choice(numbers_of(base))), chance))
    return survives(path, lambda: begin(SCENARIO, path, seed, folder))


def try_scenario(seed, folder):
    chance, path = random.Random(seed), folder / "scenario.toml"
    path.write_bytes(damage_toml(SCENARIO.read_text(), chance))
    return survives(path, lambda: begin(path, chance.choice(BASES), seed, folder))


RECORDS = {}


def record_of(variant, folder):
    if variant not in RECORDS:
        match = start(load(SCENARIO, Rules(variant)), seed=3, bots="random", record=folder / "g", force=True)
        play_a_little(match)
        RECORDS[variant] = match.record.read_bytes()
    return RECORDS[variant]


def try_record(seed, folder):
    chance, path = random.Random(seed), folder / "game.jsonl"
    data = record_of(chance.choice([VARIANT, "liberty", "exodus"]), folder)
    if chance.random() < 0.2:
        path.write_bytes(damage_bytes(data, chance))
    else:
        lines = [json.loads(line) for line in data.splitlines()]
        damage_structure(
            chance.choice([lines, lines[0], lines[-1], lines[-1], chance.choice(lines)]), chance, None
        )
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    readers = [
        check,
        replay,
        lambda path: replay(path, "Law"),
        verify,
        lambda path: play_a_little(resume(path)),
    ]
    return False not in [survives(path, functools.partial(read, path)) for read in readers]


@pytest.mark.parametrize(
    ("attempt", "cases"), [(try_variant, 120), (try_numbers, 60), (try_scenario, 80), (try_record, 40)]
)
def test_a_damaged_file_plays_or_is_refused_by_name(tmp_path, attempt, cases, request):
    results = set()
    for seed in range(cases if request.config.option.full else cases // 2):
        print("seed", seed)
        results.add(attempt(seed, tmp_path))
    assert results == {True, False}
