"""Whose each sentence of a rule is, and how a mark in a rule's text can be misplaced."""

import re
from collections.abc import Iterator

from sixgun.core import Rule
from sixgun.core._internal import SENTENCE_MARK, MarkedRule

LEGEND = {"P": "published", "Q": "from a secondary source", "R": "our ruling"}
"""What each mark means, from the surest source down."""

_UNBROKEN = re.compile(r"\{[^{}]*\}|`[^`]*`|\b(?:[eE]\.g|[iI]\.e|cf|vs|pp?)\.")
"""Matches what no sentence ends inside: a placeholder, code, or an abbreviation."""
_SENTENCE_END = re.compile(rf"""{_UNBROKEN.pattern}|(?P<end>[.!?]["')]?(?=\s|$))""")
_STRAY_MARK = re.compile(r"\[\s*[PQRpqr]\s*\]|\[[A-Z]\](?=\.)")


def sentences(rule: Rule) -> Iterator[tuple[str, str | None]]:
    """Yield each sentence of a plugin's rule, with its mark.

    The mark is None if the rule has `rulings` but does not say which sentences they are.
    """
    default = None if rule.rulings and not isinstance(rule, MarkedRule) else rule.mark
    written = rule.written if isinstance(rule, MarkedRule) else rule.text
    ends = [found.end() for found in _SENTENCE_END.finditer(written) if found["end"]]
    for start, end in zip([0, *ends], [*ends, None], strict=True):
        if sentence := written[start:end].strip():
            marks = SENTENCE_MARK.findall(sentence)
            yield SENTENCE_MARK.sub("", sentence), marks[-1] if marks else default


def misplaced_mark(rule: Rule) -> str | None:
    """Return what is wrong with the marks in a plugin's rule, or None if nothing is."""
    unbroken = _UNBROKEN.findall(rule.written) if isinstance(rule, MarkedRule) else []
    for text in (rule.text, *unbroken, *(cell for row in rule.table for cell in row)):
        if found := _STRAY_MARK.search(text):
            near = " ".join(text[max(0, found.start() - 30) : found.end() + 15].split())
            return (
                f"{found[0]} marks no sentence, in {near!r}; a sentence takes one of [P], [Q] and [R], "
                "just before its full stop, as in 'Roll again [R].'"
            )
    return None
