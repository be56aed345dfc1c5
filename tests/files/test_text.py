"""Encodings, and quotes that are never closed."""

import itertools

import pytest

from sixgun import api
from sixgun.core import InputError
from sixgun.files._internal import read_toml
from sixgun.files._text import decode

FILES = {
    "variant": 'name = "Pacífico"\nextends = "no-name"\n',
    "scenario": '[[sides]]\nname = "Pacífico"\nfigures = [{ name = "A" }]\n'
    '[[sides]]\nname = "Law"\nfigures = [{ name = "B" }]\n',
    "campaign": '[[figures]]\nname = "Pacífico"\nside = "Law"\n',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Жора", "李", "Ægir 🤠", "O\u2019Neil"])
def test_a_short_unicode_file_keeps_its_letters(write, name, encoding):
    assert read_toml(write("v.toml", f'name = "{name}"\n'.encode(encoding))) == {"name": name}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_as_unicode_however_odd_it_looks(encoding):
    words = ["Жюль", "Zoë", "€", "½", "°", "★★★", "───", "李", "שלום", "charset=windows-1252"]
    for start, one, other, end in itertools.product(["", "Name,Side,Weapons\n"], words, ["", *words], " \n"):
        text = f"{start}{one} {other}{end}"
        assert decode(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("kind", FILES)
def test_only_a_file_with_accents_that_is_not_unicode_gets_a_note(write, kind):
    text = FILES[kind]
    path = write("mine.toml", text.encode("cp1252"))
    (note,) = api.check(path).notes
    assert note.startswith(f"{path}: it was read as Windows-1252")
    assert "'Pacífico'" in note
    assert "save it as UTF-8" in note
    for data in (text.encode(), text.encode("utf-16"), text.replace("í", "i").encode("cp1252")):
        assert not api.check(write("mine.toml", data)).notes


def test_the_note_on_a_variant_s_parent_is_shown_in_play(sixgun, write):
    write("parent.toml", FILES["variant"].encode("cp1252"))
    write("child.toml", 'extends = "parent.toml"')
    result = sixgun("play", "duel", "--variant", "child.toml", "--seed", 1)
    assert result.err.count("note: parent.toml: it was read as Windows-1252") == 1


def test_bytes_of_no_known_encoding_are_refused(write):
    with pytest.raises(InputError, match=r"v\.toml: .*unknown encoding; save it as UTF-8"):
        read_toml(write("v.toml", 'name = "Šťastný"'.encode("cp1250")))


@pytest.mark.parametrize("after", ["", "\n", '\nb = "x"\n', "\n# Abe's\n"])
@pytest.mark.parametrize(
    "line",
    [
        'a = "Abe',
        "a = 'Abe",
        'a = """Abe',
        "a = '''Abe",
        'a = ["x, "y"]',
        'a = { b = "x, c = "y" }',
        '"a = 1',
    ],
)
def test_a_missing_closing_quote_is_called_that_at_its_line(write, line, after):
    with pytest.raises(InputError, match="line 2: not valid TOML: a closing quote is missing"):
        read_toml(write("v.toml", f"wide = 6\" # it's\n{line}{after}"))


@pytest.mark.parametrize(
    ("text", "message"),
    [("a = O'Neil", "text needs straight quotes"), ('a = [1 2]\nb = "x', "line 1: .*Unclosed array")],
)
def test_another_mistake_is_not_called_a_missing_quote(write, text, message):
    with pytest.raises(InputError, match=message):
        read_toml(write("v.toml", text))
