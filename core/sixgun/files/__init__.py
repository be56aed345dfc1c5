"""Variants, scenarios, packs and game records, read and written."""

from ._library import Library, Pack, Sourced
from ._records import Header, Record, RecordWriter, read_record
from ._text import read_toml, toml_text, write_file
from ._variants import mix_of, variant_text

__all__ = [
    "Header",
    "Library",
    "Pack",
    "Record",
    "RecordWriter",
    "Sourced",
    "mix_of",
    "read_record",
    "read_toml",
    "toml_text",
    "variant_text",
    "write_file",
]
