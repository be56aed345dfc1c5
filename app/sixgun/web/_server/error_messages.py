"""Rewrites errors and notes for the web page, without flags, paths of keys or this computer's folders."""

import ast
import os
import re
from pathlib import Path
from typing import Any

from sixgun.core import InputError, PluginFault, title

from .._storage.game_store import GameStore
from .routing import Handler

_COMMAND_LINE_SOURCE = re.compile(r"the command line|--[\w-]+")
"""Matches an error's source when that is the command line or a flag, and not a file."""
_FLAG_MENTIONS = re.compile(
    r" \(--with(out)? [^)]*\)| with --with \S+|, or give its --plugin-file|the command line: "
    r"|; --with \S+ adds it|; `sixgun list \w+` shows[^;]*"
)
"""Matches the parts of a message that speak of the command line or its flags."""
_CLASH = re.compile(
    r"(?:^|(?<=: )|(?<=since ))"
    r"[\w-]+ (?:needs|cannot be played with|is not in play|and [\w-]+ both provide)\b.*"
    r"|(?:nothing provides|disagree about the \w+ provider|options for [\w-]+ are set aside) ?.*"
)
"""Matches the part of a message that says which plugins do not go together, or are missing."""
_WORD = re.compile(r"(?<![^\s(])[\w-]+(?![^\s,;)])")
_PATH_FOLDERS = re.compile(r"""(?<![^\s'"(])(?:[A-Za-z]:|\.\.)?(?:[/\\][^\s/\\'"]+)*[/\\](?=[^\s/\\])""")
"""Matches the folders of a path, up to the file's name."""
_LABEL = r"""\d+|'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*\""""
_KEY = re.compile(rf"([\w-]*)(?:\[({_LABEL})\])?")
"""Matches one key of a path of keys, with the name or number of an item of its list: `sides['Law']`."""
_KEY_PATH = re.compile(rf"(?<![\w.-])(?:[\w-]+\.)*[\w-]+\[(?:{_LABEL})\](?:\.[\w-]+|\[(?:{_LABEL})\])*")
"""Matches a path of keys that goes through a list, such as `sides['Law'].figures[2].weapons`."""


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
    """Return `words` without flags, with each path cut down to its file name, and with places in words.

    In a clash, plugins are called what the page's controls call them.
    Known folders are removed first, since the general pattern cannot match names that have spaces.
    """
    for folder in (store.folder, *(pack.folder for pack in store.rules.library.packs)):
        for spelling in (folder.resolve(), folder.absolute()):
            words = words.replace(f"{spelling}{os.sep}", os.sep)
    words = _KEY_PATH.sub(_place_in_words, _PATH_FOLDERS.sub("", _FLAG_MENTIONS.sub("", words)))
    plugins = store.rules.catalog.plugins

    def labelled(word: re.Match[str]) -> str:
        return title(word[0]) if word[0] in plugins else word[0]

    return _CLASH.sub(lambda clash: _WORD.sub(labelled, clash[0]), words)


def _place_in_words(path: re.Match[str]) -> str:
    """Return a path of keys as a player would say it: `Tom (Law), weapon 2`, or `house rule Ambush, when`."""
    words: list[str] = []
    side = ""
    for key, label in (step for step in _KEY.findall(path[0]) if any(step)):
        noun, name = re.sub(r"[_-]", " ", key), _label_text(label)
        if key == "figures" and label and not label.isdecimal():
            words = [f"{name} ({side})" if side else name]
        else:
            words.append(f"{noun.removesuffix('s')} {name}".strip() if label else noun)
        side = name if key == "sides" and not label.isdecimal() else ""
    return ", ".join(words)


def _label_text(label: str) -> str:
    """Return the name or number that `label` quotes, or else `label` as it is."""
    try:
        return str(ast.literal_eval(label))
    except (SyntaxError, ValueError):
        return label
