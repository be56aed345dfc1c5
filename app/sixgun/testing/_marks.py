"""Checks the marks that say whose a plugin's sentences and numbers are."""

from pathlib import Path

from sixgun.api import Rules
from sixgun.api._internal import PluginText, check_sheet, misplaced_mark
from sixgun.core import InputError, Plugin


def check_marks(plugin: Plugin, rules: Rules) -> None:
    """Raise `InputError` if a mark in the plugin's data is for no sentence, or a path for no number."""
    data = plugin.manifest.data
    file = str(data if isinstance(data, Path) else plugin.module.__file__ or plugin.name)
    for id_, rule in plugin.data.rules.items():
        if cause := misplaced_mark(rule):
            raise InputError(cause, file, f"rules.{id_}")
    try:
        check_sheet(plugin, rules)
    except InputError as error:
        raise error.under(source=file) from None
    seen: set[str] = set()
    for mark, paths in plugin.data.marks.items():
        for path in paths:
            if path in seen:
                raise InputError(f"{path!r} is marked twice", file, f"marks.{mark}")
            if not PluginText(plugin, rules.ruleset()).has_numbers_at(path):
                raise InputError(f"{path!r} names none of the plugin's numbers", file, f"marks.{mark}")
            seen.add(path)
