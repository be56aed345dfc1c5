"""What checkpoints hold. A value at its default is left out of them, so the default is promised too."""

from pathlib import Path
from typing import get_args

import attrs

from sixgun.core import Catalog, State


def records_in(kind):
    if isinstance(kind, type) and attrs.has(kind):
        yield kind
    for inner in get_args(kind):
        yield from records_in(inner)


def fields_of(kind, path):
    for field in attrs.fields(attrs.resolve_types(kind)):
        default = field.default
        if isinstance(default, attrs.Factory):
            default = "made" if default.takes_self else default.factory()
        yield (below := f"{path}.{field.name}"), "" if default is attrs.NOTHING else repr(default)
        for inner in records_in(field.type):
            yield from fields_of(inner, below)


def test_no_saved_field_goes_without_an_upgrade(keeps):
    today = dict(fields_of(State, "game"))
    listed = [
        line.partition("\t")[::2] for line in Path(__file__).with_name("saved.txt").read_text().splitlines()
    ]
    for name, plugin in Catalog.installed().plugins.items():
        manifest = plugin.manifest
        if manifest.state and plugin.module.__name__.startswith("sixgun."):
            today |= fields_of(manifest.state, f"{name} {manifest.state_version}")
            older = tuple(f"{name} {version}." for version in range(manifest.state_version))
            today |= {
                line: default for line, default in listed if manifest.upgrade and line.startswith(older)
            }
    keeps("saved.txt", today, lambda was, now: was in (now, ""))
