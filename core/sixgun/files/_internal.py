"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._campaign_text import campaign_text
from ._campaigns import Campaign, Fight, Purchase, added_up, read_campaign
from ._clashes.catalogs import catalog_as_recorded, catalog_with, their_names
from ._clashes.notes import clash_note, clash_notes
from ._clashes.respelling import respelt
from ._file_names import is_toml, stem_for, toml_files, toml_stem
from ._lenient_toml import check_values
from ._library import Library, Pack, Sourced
from ._mixing import flatten, with_changes
from ._record_writer import RecordWriter
from ._records import Header, Record, is_record, read_record, shared_length
from ._roster_text import roster_text
from ._rosters import Roster, is_roster, read_roster
from ._scenario_rosters import with_rosters
from ._spreadsheets import as_text
from ._text import (
    FORMAT,
    check_spelling,
    decode,
    encoding_notes,
    misspelling,
    read_bytes,
    read_toml,
    toml_in,
    toml_text,
)
from ._toml_matching import comparable
from ._updating import ChangedOnDisk, update_toml, updated_toml, version_of
from ._variants import mix_of, variant_text
from ._writing import Claim, refuse_to_overwrite, retry_while_held, write_file

__all__ = [
    "FORMAT",
    "Campaign",
    "ChangedOnDisk",
    "Claim",
    "Fight",
    "Header",
    "Library",
    "Pack",
    "Purchase",
    "Record",
    "RecordWriter",
    "Roster",
    "Sourced",
    "added_up",
    "as_text",
    "campaign_text",
    "catalog_as_recorded",
    "catalog_with",
    "check_spelling",
    "check_values",
    "clash_note",
    "clash_notes",
    "comparable",
    "decode",
    "encoding_notes",
    "flatten",
    "is_record",
    "is_roster",
    "is_toml",
    "misspelling",
    "mix_of",
    "read_bytes",
    "read_campaign",
    "read_record",
    "read_roster",
    "read_toml",
    "refuse_to_overwrite",
    "respelt",
    "retry_while_held",
    "roster_text",
    "shared_length",
    "stem_for",
    "their_names",
    "toml_files",
    "toml_in",
    "toml_stem",
    "toml_text",
    "update_toml",
    "updated_toml",
    "variant_text",
    "version_of",
    "with_changes",
    "with_rosters",
    "write_file",
]
