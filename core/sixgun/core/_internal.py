"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._config.convert import keys_of, label, merge, unstructure
from ._config.lookup import unknown_key
from ._config.scenario import MOST_FIGURES, SoFar
from ._config.variant import SECTIONS, Changes, Layer, Mix, Variant
from ._engine.attacks import Volley
from ._engine.flow import begin, conclude
from ._engine.protocols import Chance
from ._plugins.catalog import STANDARD, hook_of, spelt, vocabulary
from ._plugins.manifest import SENTENCE_MARK, MarkedRule
from ._session.log import Checkpoint, Decided, Drawn, Entry, Ruled, Thrown
from ._session.replies import entry_for, recall

__all__ = [
    "MOST_FIGURES",
    "SECTIONS",
    "SENTENCE_MARK",
    "STANDARD",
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
    "SoFar",
    "Thrown",
    "Variant",
    "Volley",
    "begin",
    "conclude",
    "entry_for",
    "hook_of",
    "keys_of",
    "label",
    "merge",
    "recall",
    "spelt",
    "unknown_key",
    "unstructure",
    "vocabulary",
]
