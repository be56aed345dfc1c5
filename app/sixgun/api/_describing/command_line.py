"""Quotes a command for a hint, so that it can be pasted into this system's shell."""

import re
import shlex
import sys

_PLAIN_ON_WINDOWS = re.compile(r"[\w+=:./-]+")
_SPECIAL_IN_DOUBLE_QUOTES = re.compile('[$`"\u201c-\u201e]')
"""What PowerShell expands, or takes for the closing quote."""
_SINGLE_QUOTE = re.compile("['\u2018-\u201b]")
"""PowerShell takes curly quotes for straight ones."""


def command_line(*words: object) -> str:
    """Return `words` as one command: for PowerShell on Windows, and for a POSIX shell elsewhere."""
    quote = _quote_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _quote_for_windows(word: str) -> str:
    """Quote for PowerShell. Double quotes are preferred, since cmd and Git Bash read those too."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if _SPECIAL_IN_DOUBLE_QUOTES.search(word):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", word) + "'"
    return '"' + re.sub(r"\\+$", r"\g<0>\g<0>", word) + '"'  # a lone backslash would escape the closing quote
