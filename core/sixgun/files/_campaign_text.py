"""Writes a campaign's file, and leaves the club's own part of it as the club wrote it."""

import contextlib
import re
from pathlib import Path
from typing import Any

from sixgun.core import InputError, normalise, structure
from sixgun.core._internal import unstructure

from ._campaigns import Campaign
from ._lenient_toml import parse_toml
from ._text import FORMAT, decode, read_bytes, toml_text

_HEADER = "# A Sixgun campaign. Write your own rules above its figures, where comments are kept too.\n"
_OLD_HEADER = (
    "# A Sixgun campaign. You may edit it between fights, but comments are lost when it is next saved.\n"
)
_RECORD_KEYS = ("figures", "fights", "purchases", "undo")
"""The top-level keys that Sixgun writes afresh."""
_TABLE_HEADING = re.compile(r"""[ \t]*\[\[?[ \t]*["']?([A-Za-z][\w-]*)[^=\n]*\][ \t]*(?:#.*)?""")


def campaign_text(campaign: Campaign, old: Path | None = None) -> str:
    """Return the campaign as TOML, with a `[[table]]` for each figure, fight and purchase.

    The rest is copied from the file `old`, provided that the result reads back the same. Otherwise the
    rest is written afresh, which loses only comments and layout.
    """
    data: dict[str, Any] = unstructure(campaign)
    record = _record_text(campaign, {key: data.pop(key) for key in _RECORD_KEYS if key in data})
    if old:
        with contextlib.suppress(InputError):
            text = f"{_own_part(decode(read_bytes(old))[0]).replace(_OLD_HEADER, _HEADER)}\n{record}"
            read = {key: value for key, value in parse_toml(text).items() if normalise(key) != "format"}
            if structure(Campaign, read) == campaign:
                return text
    return f"{_HEADER}{toml_text({'format': FORMAT, **data})}\n{record}"


def _own_part(text: str) -> str:
    """Return a file's text without the tables of `_RECORD_KEYS`. Comments go with the line below them."""
    kept: list[str] = []
    comments: list[str] = []
    own = True
    for line in text.split("\n"):
        if line.lstrip()[:1] in ("", "#"):
            comments.append(line)
            continue
        was_own = own
        if heading := _TABLE_HEADING.fullmatch(line):
            own = normalise(heading[1]) not in _RECORD_KEYS
        kept += [*comments, line] if own else comments if was_own and heading and heading[1] != "undo" else []
        comments = []
    return "\n".join([*kept, *comments]).rstrip() + "\n"


def _record_text(campaign: Campaign, data: dict[str, Any]) -> str:
    """Return the TOML of `data`, which holds the campaign's `_RECORD_KEYS`."""
    parts = []
    for figure, career in zip(data["figures"], campaign.figures, strict=True):
        shown = {"name": career.name, "side": career.side, "class": career.class_} | figure
        parts.append(
            _array_table_text("figures", {"skills" if k == "traits" else k: v for k, v in shown.items()})
        )
    parts += [_array_table_text(key, each) for key in ("fights", "purchases") for each in data.get(key, ())]
    if "undo" in data:
        parts.append(f"# What the last fight changed, as it was before.\n{toml_text({'undo': data['undo']})}")
    return "\n".join(parts)


def _array_table_text(name: str, data: dict[str, Any]) -> str:
    """Return `data` as the TOML text of one `[[name]]` table."""
    return f"[[{name}]]\n" + toml_text({name: data}).removeprefix(f"[{name}]\n")
