"""Normalising the names that people type, and formatting names for sentences."""

import functools
import re
import unicodedata
from collections.abc import Iterable
from typing import NewType

Name = NewType("Name", str)
"""The name of a class, weapon, plugin or the like. A field of this type is normalised when read."""

_GAPS = re.compile(r"[\s_-]+")
"""Matches the spaces, underscores and hyphens between the words of a name."""
_TITLES = r"Miss|Mrs?|Ms|Dr|Doc|Do(n|ña)|Se[nñ]or(a|ita)?|Madame?|Aunt|Uncle|Father|Sister|Saint|St|El|La|Los"
_RANKS = r"Sheriff|Marshal|Deputy|Judge|Mayor|Reverend|Captain|Colonel|Chief|Fort|Mount|Lake|San|Santa|Rio"
_DEFINITE = re.compile(rf"(?i:the|an?) |({_TITLES}|{_RANKS})\.? [A-Z]|([A-Z]\S* )+(?<=['\u2019]s )|.* \d+$")
"""Matches a name that takes no `the`: it has an article, a title or an owner, or ends in a number."""
_VOWEL_SOUND = re.compile(r"(?i)(?!eu|one\b|u(ni|[st]e))[aeiou]|h(eir|on[eo]|our)|8|1[18](\d{3})*(?!\d)")
"""Matches a word or a number that takes `an`."""


@functools.lru_cache(maxsize=2048)
def normalise(text: str) -> Name:
    """Return the standard spelling of a name: `Breech Loader` and `breech_loader` give `breech-loader`."""
    return Name(_GAPS.sub("-", unicodedata.normalize("NFKC", text).strip().casefold().replace("\u2019", "'")))


@functools.lru_cache(maxsize=256)
def title(name: str) -> str:
    """Return a normalised name with spaces and a capital letter: `young-blood` gives `Young blood`."""
    return name.replace("-", " ").capitalize()


def with_article(name: str, *, capital: bool = False) -> str:
    """Return the `name` of a place or a thing as a sentence gives it: `the Safe`, but `Miss Lily`, `Gold 2`,
    `Fly's yard` and `the ford` as they are. `capital` is for the start of a sentence.
    """
    phrase = name if _DEFINITE.match(name) else f"the {name}"
    return phrase[0].upper() + phrase[1:] if capital else phrase


def with_a(word: object, *, capital: bool = False) -> str:
    """Return a `word` or a number after `a` or `an`, as in `an 8`. `capital` is for a sentence's start."""
    return f"{'A' if capital else 'a'}{'n' if _VOWEL_SOUND.match(str(word)) else ''} {word}"


def listing(words: Iterable[str], last: str = "and") -> str:
    """Join `words` as `a, b and c`. `last` is the word that comes before the final item."""
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
