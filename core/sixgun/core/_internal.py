"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._config.convert import keys_of, label, merge, unstructure
from ._config.lookup import SYNONYMS, unknown_key
from ._config.scenario import MOST_FIGURES, SoFar
from ._config.variant import Changes, Layer, Mix, Variant
from ._engine.attacks import Volley
from ._engine.protocols import Chance
from ._plugins.catalog import STANDARD, spelt, vocabulary
from ._plugins.manifest import SENTENCE_MARK, MarkedRule
from ._plugins.ordering import in_order
from ._session.log import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown
from ._session.replies import entry_for, recall
from ._session.session import Session

__all__ = [
    "MOST_FIGURES",
    "SENTENCE_MARK",
    "STANDARD",
    "SYNONYMS",
    "Chance",
    "Changes",
    "Checkpoint",
    "Decided",
    "Drawn",
    "Entry",
    "Layer",
    "MarkedRule",
    "Mix",
    "Ruled",
    "Session",
    "SoFar",
    "Thrown",
    "Variant",
    "Volley",
    "entry_for",
    "in_order",
    "keys_of",
    "label",
    "merge",
    "recall",
    "spelt",
    "unknown_key",
    "unstructure",
    "vocabulary",
]
