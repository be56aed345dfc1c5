"""Rewords the mistakes that a half-built house rule has, so that they ask for what is missing."""

import re

_REWORDINGS = {
    r"the list is empty": "choose or type at least one",
    r"(?:unknown|there is no) ([\w ]+) ''.*": r"say which \1",
    r"expected amounts other than 0, such as \{ (\w+) = .*": r"name something, such as \1, and its amount",
    r"give `reroll` the faces to roll again": "choose “for each die that shows”",
    r"the (\w+) of [\w, -]+? (is|has) (.*), so (`\w+`) needs a `who`": (
        r"the \1 \2 \3, so \4 must be for somebody else"
    ),
    r"give some \[\[cards\]\] the key deck = .*": "add a card, and choose this deck for it",
    r", as in \{ .*": "",
    r"so it needs another `who`": "so one of them must be somebody else",
}
_KEY = re.compile(r"`(\w+)`")


def as_a_request(words: str) -> str:
    """Return a mistake in the words of the page's menus, and not those of a file."""
    for pattern, reworded in _REWORDINGS.items():
        words = re.sub(pattern, reworded, words)
    return _KEY.sub(lambda key: f"“{key[1].replace('_', ' ')}”", words)
