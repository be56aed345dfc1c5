"""Checking users' files, and writing a mix as one."""

import os
from pathlib import Path

import attrs
from attrs import evolve, frozen

from sixgun.core import Changes, InputError, Variant, normalise
from sixgun.files import read_record, read_toml, variant_text, write_file

from ._setup import DEFAULT_VARIANT, Rules, load

_SCENARIO_KEYS = ("sides", "table", "terrain", "max-rounds")


@frozen
class Checked:
    kind: str
    notes: tuple[str, ...] = ()


def check(file: str | Path, rules: Rules | None = None) -> Checked:
    """Read a variant, a scenario or a record as a game would, and raise `InputError` if it is wrong."""
    rules, path = rules or Rules(), Path(file)
    if path.suffix.lower() == ".jsonl":
        read_record(path)
        return Checked("record")
    if not os.path.exists(path):
        shelves = {**rules.library.names("variants"), **rules.library.names("scenarios")}
        path = shelves.get(normalise(str(file)), path)
    if any(normalise(key) in _SCENARIO_KEYS for key in read_toml(path)):
        return Checked("scenario", tuple(load(path, rules).notes))
    return Checked("variant", tuple(evolve(rules, variant=path).ruleset().notes))


def mix(rules: Rules, output: str | Path | None = None, *, name: str = "", force: bool = False) -> str:
    """These rules as the text of a variant file, which is written to `output` if that is given."""
    rules.ruleset()
    wanted = rules.variant or DEFAULT_VARIANT
    parent = rules.library.variant(wanted).path
    path = Path(output) if output else None
    if path and os.path.realpath(path) == os.path.realpath(parent):
        raise InputError("the mix extends this file, so it cannot replace it", str(path))
    if parent not in rules.library.names("variants").values():
        wanted = Path(os.path.relpath(parent, path.parent if path else None)).as_posix()
    changes = {field.name: getattr(rules.changes, field.name) for field in attrs.fields(Changes)}
    extends = (parent.stem if isinstance(wanted, Path) else wanted,)
    text = variant_text(Variant(name=name or (path.stem if path else ""), extends=extends, **changes))
    if path:
        write_file(path, text, force=force)
    return text
