"""Rewrites errors and notes for the web page, without command-line flags or this computer's paths."""

import os
import re
from pathlib import Path
from typing import Any

from sixgun.core import InputError, PluginFault

from .._storage.game_store import GameStore
from .routing import Handler

_COMMAND_LINE_SOURCE = re.compile(r"the command line|--[\w-]+")
"""Matches an error's source when that is the command line or a flag, and not a file."""
_FLAG_MENTIONS = re.compile(
    r" \(--with(out)? [^)]*\)| with --with \S+|, or give its --plugin-file|the command line: "
)
"""Matches the parts of a message that speak of the command line or its flags."""
_PATH_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:|\.\.)?(?:[/\\][^\s/\\'"]+)*[/\\](?=[^\s/\\])""")
"""Matches the folders of a path, up to the file's name."""


def explained(handler: Handler) -> Handler:
    """Wrap a route's handler so that its errors are rewritten for the page."""

    def explaining(store: GameStore, given: dict[str, Any]) -> object:
        try:
            return handler(store, given)
        except InputError as error:
            raise type(error)(explain(store, error)) from None
        except PluginFault as fault:
            raise PluginFault(fault.plugin, plain(store, fault.cause)) from None

    return explaining


def explain(store: GameStore, error: InputError | PluginFault) -> str:
    """Return an error's message, rewritten for the page."""
    if isinstance(error, PluginFault):
        return plain(store, str(PluginFault(error.plugin, error.cause)))
    if _COMMAND_LINE_SOURCE.fullmatch(error.source):
        return plain(store, error.cause)
    source = Path(error.source).name if os.path.isabs(error.source) else error.source
    return plain(store, str(InputError(error.cause, source, error.place)))


def plain(store: GameStore, words: str) -> str:
    """Return `words` without command-line flags, and with each path cut down to its file name.

    Known folders are removed first, since the general pattern cannot match names that have spaces.
    """
    for folder in (store.folder, *(pack.folder for pack in store.rules.library.packs)):
        for spelling in (folder.resolve(), folder.absolute()):
            words = words.replace(f"{spelling}{os.sep}", os.sep)
    return _PATH_FOLDERS.sub("", _FLAG_MENTIONS.sub("", words))
