"""Parses TOML, accepting unambiguous typing slips and reporting other errors with a line and a hint."""

import datetime
import re
import tomllib
from typing import Any

from sixgun.core import InputError, normalise

_MAX_NESTING = 50
_TOO_DEEP_MESSAGE = f"its tables and lists are nested more than {_MAX_NESTING} deep, which is the limit"
_OVERLONG_DOTTED_KEY = re.compile(
    rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+){{{_MAX_NESTING}}}"""
)
_SURROGATE = re.compile("[\ud800-\udfff]")
"""Matches half of a UTF-16 surrogate pair, which cannot be written as UTF-8."""
TYPING_SLIPS = re.compile(
    r"""
      (?: (?P<mark> (?<=\d) (?:["\u2033\u201d]|'') ) | (?P<truth> (?<![\w.-]) (?i:true|false) ) )
      (?= [ \t]*+ (?:[,\]}\#\n]|\Z) )
    | (?P<space> \xa0 )
    | \#.*                                           # Comments and strings are passed over.
    | "{3} (?:\\[\s\S]|[^\\])*? (?:"{3,5}|(?P<open_long>\\?\Z))
    | '{3} [\s\S]*? (?:'{3,5}|(?P<open_long_literal>\Z))
    | " (?:\\.|[^"\\\n])*+ (?:"|(?P<open>))
    | ' [^'\n]*+ (?:'|(?P<open_literal>))
    """,
    re.VERBOSE,
)
"""Matches an inch mark after a number, `true` or `false` in any case, or a no-break space.

It also matches whole comments and strings, so that nothing inside them is taken for a slip. A group whose
name starts with `open` matches where a string ends without its closing quote.
"""
_OPEN_QUOTE_SYMPTOM = re.compile(
    r"""(Illegal|Found invalid) character '\\n'|Unterminated string|Unclosed|Expected (newline|"')"""
)
"""Matches the messages that tomllib gives when a closing quote is missing."""
_HINTS_BY_LINE_PATTERN = {
    "[\u201c\u201d\u2018\u2019]": 'it has curly quotes, as a word processor makes; use straight ones (")',
    "^```": "take out the ``` lines that a chat or a web page put round it",
    r"\d ?[cm]m\b": "distances in files are in inches, whatever the `units`",
    r'"\d+""': 'for a distance, write 6 or 6", with no quotes round it',
    r"(?i)= *(yes|no)\b": "write true or false",
    r"^\s*\[+[\w.-]+ +[\w. -]+\]": "write - for a space in a name",
    r"^\s*\[(house.rules|actions|cards|sides|terrain|figures)\]": "each takes double brackets: [[ ]]",
    r"= *\d+,\d+ *$": "write a fraction with a point, as in 2.5",
}
_HINTS_BY_TOMLLIB_MESSAGE = {
    "Unclosed inline table": "a { ... } table must stay on one line",
    "Invalid initial character for a key part": "a { ... } table stays on one line, with no last comma",
    "Invalid value": "text needs straight quotes round it",
    "Cannot overwrite a value": "this key is given twice",
    "Unescaped '\\' in a string": "in a path, use / instead",
}


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML, also reading `6"` as 6, `True` as true, and a no-break space as a space."""
    if not text.strip():
        raise InputError("the file is empty")
    if "\0" in text:
        raise InputError("this is not a text file; save it as UTF-8")
    if _OVERLONG_DOTTED_KEY.search(text):  # tomllib would take minutes over a long one
        raise InputError(_TOO_DEEP_MESSAGE)
    mended = TYPING_SLIPS.sub(_fix_slip, text)
    try:
        data = tomllib.loads(mended)
    except RecursionError:
        raise InputError(_TOO_DEEP_MESSAGE) from None
    except ValueError as error:
        raise _syntax_error(str(error), text) from None
    check_values(data, loose_keys=True)
    return data


def check_values(data: object, *, loose_keys: bool = False, depth: int = 0) -> None:
    """Reject parsed data that Sixgun cannot use: dates, huge numbers, broken text and deep nesting.

    With `loose_keys`, two spellings of one key are rejected too.
    """
    if depth > _MAX_NESTING:
        raise InputError(_TOO_DEEP_MESSAGE)
    if isinstance(data, dict):
        spelt: dict[str, str] = {}
        for key, value in data.items():
            check_values(key)
            if loose_keys and (first := spelt.setdefault(normalise(key), key)) != key:
                raise InputError(f"{first!r} and {key!r} are the same key; keep one of them")
            try:
                check_values(value, loose_keys=loose_keys, depth=depth + 1)
            except InputError as error:
                raise error.under(key if depth < 5 else "") from None
    elif isinstance(data, list):
        for item in data:
            check_values(item, loose_keys=loose_keys, depth=depth + 1)
    elif isinstance(data, datetime.date | datetime.time):
        raise InputError(f"{data} is read as a date or a time; put quotes round it")
    elif isinstance(data, int) and abs(data) >= 2**63:
        raise InputError("this number is too large")
    elif isinstance(data, str) and _SURROGATE.search(data):
        raise InputError("this text has a damaged character")


def _fix_slip(found: re.Match[str]) -> str:
    """Return the replacement for a match of `TYPING_SLIPS`. A comment or a string is left as it is."""
    return (
        "" if found["mark"] else " " if found["space"] else found[0].lower() if found["truth"] else found[0]
    )


def _line_of_open_quote(text: str) -> int | None:
    """Return the number of the first line with a string that is never closed, or None."""
    for found in TYPING_SLIPS.finditer(text):
        if (found.lastgroup or "").startswith("open"):
            return text.count("\n", 0, found.start()) + 1
    return None


def _syntax_error(message: str, text: str) -> InputError:
    """Turn tomllib's `message` about `text` into an `InputError` with a line number and any hint."""
    cause, _, where = message.partition(" (at ")
    lines = text.split("\n")
    number = int(found[1]) if (found := re.match(r"line (\d+)", where)) else len(lines)
    if _OPEN_QUOTE_SYMPTOM.match(cause) and (opened := _line_of_open_quote(text)) and opened <= number:
        cause, number = "a closing quote is missing", opened
    line = lines[min(number, len(lines)) - 1]
    hints = (hint for pattern, hint in _HINTS_BY_LINE_PATTERN.items() if re.search(pattern, line))
    hint = next(hints, _HINTS_BY_TOMLLIB_MESSAGE.get(cause))
    return InputError(f"not valid TOML: {cause}{f' ({hint})' if hint else ''}", place=f"line {number}")
