"""Errors and notes in the page's terms: with no flags, and no paths on this computer."""

import os
import re
from pathlib import Path
from typing import Any

from sixgun.core import InputError, PluginFault

from .._storage.game_store import GameStore
from .routing import Handler

_NO_FILE = re.compile(r"the command line|--[\w-]+")
_FLAGS = re.compile(
    r" \(--with(out)? [^)]*\)| with --with \S+|, or give its --plugin-file|the command line: "
)
_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:|\.\.)?(?:[/\\][^\s/\\'"]+)*[/\\](?=[^\s/\\])""")


def explained(handler: Handler) -> Handler:
    """The same handler, with its errors in the page's terms."""

    def explaining(store: GameStore, given: dict[str, Any]) -> object:
        try:
            return handler(store, given)
        except InputError as error:
            raise type(error)(explain(store, error)) from None
        except PluginFault as fault:
            raise PluginFault(fault.plugin, plain(store, fault.cause)) from None

    return explaining


def explain(store: GameStore, error: InputError | PluginFault) -> str:
    if isinstance(error, PluginFault):
        return plain(store, str(PluginFault(error.plugin, error.cause)))
    if _NO_FILE.fullmatch(error.source):
        return plain(store, error.cause)
    source = Path(error.source).name if os.path.isabs(error.source) else error.source
    return plain(store, str(InputError(error.cause, source, error.place)))


def plain(store: GameStore, words: str) -> str:
    """The folders that are known go first, since they may have spaces in their names."""
    for folder in (store.folder, *(pack.folder for pack in store.rules.library.packs)):
        for spelling in (folder.resolve(), folder.absolute()):
            words = words.replace(f"{spelling}{os.sep}", os.sep)
    return _FOLDERS.sub("", _FLAGS.sub("", words))
