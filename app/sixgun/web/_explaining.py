"""Errors and notes in the page's terms: with no flags, and no paths on this computer."""

import os
import re
from pathlib import Path
from typing import Any

from sixgun.core import InputError, PluginFault

from ._club import Club
from ._routing import Handler

_NO_FILE = re.compile(r"the command line|--[\w-]+")
_FLAGS = re.compile(
    r" \(--with(out)? [^)]*\)| with --with \S+|, or give its --plugin-file|the command line: "
)
_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:|\.\.)?(?:[/\\][^\s/\\'"]+)*[/\\](?=[^\s/\\])""")


def explained(handler: Handler) -> Handler:
    """The same handler, with its errors in the page's terms."""

    def explaining(club: Club, given: dict[str, Any]) -> object:
        try:
            return handler(club, given)
        except InputError as error:
            raise type(error)(explain(club, error)) from None
        except PluginFault as fault:
            raise PluginFault(fault.plugin, plain(club, fault.cause)) from None

    return explaining


def explain(club: Club, error: InputError | PluginFault) -> str:
    if isinstance(error, PluginFault):
        return plain(club, str(PluginFault(error.plugin, error.cause)))
    if _NO_FILE.fullmatch(error.source):
        return plain(club, error.cause)
    source = Path(error.source).name if os.path.isabs(error.source) else error.source
    return plain(club, str(InputError(error.cause, source, error.place)))


def plain(club: Club, words: str) -> str:
    """The folders that are known go first, since they may have spaces in their names."""
    for folder in (club.folder, *(pack.folder for pack in club.rules.library.packs)):
        for spelling in (folder.resolve(), folder.absolute()):
            words = words.replace(f"{spelling}{os.sep}", os.sep)
    return _FOLDERS.sub("", _FLAGS.sub("", words))
