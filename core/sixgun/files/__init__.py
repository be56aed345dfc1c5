"""Variants, scenarios, packs, rosters and game records, read and written."""

from ._library import Library, Pack, Sourced
from ._records import Header, Record, RecordWriter, read_record
from ._rosters import Roster, is_roster, read_roster, roster_text, with_rosters
from ._text import read_toml, toml_text, write_file
from ._variants import mix_of, variant_text

__all__ = [
    "Header",
    "Library",
    "Pack",
    "Record",
    "RecordWriter",
    "Roster",
    "Sourced",
    "is_roster",
    "mix_of",
    "read_record",
    "read_roster",
    "read_toml",
    "roster_text",
    "toml_text",
    "variant_text",
    "with_rosters",
    "write_file",
]
