"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._attacks import Volley
from ._catalog import vocabulary
from ._chance import Chance, Seeded
from ._convert import merge, unstructure
from ._log import Checkpoint, Decided, Drawn, Entry, Thrown
from ._muster import muster
from ._narration import Narrator
from ._rulings import RULE as RULING
from ._scenario import MOST_FIGURES
from ._session import Session, recall
from ._variant import Changes, Mix, Variant

__all__ = [
    "MOST_FIGURES",
    "RULING",
    "Chance",
    "Changes",
    "Checkpoint",
    "Decided",
    "Drawn",
    "Entry",
    "Mix",
    "Narrator",
    "Seeded",
    "Session",
    "Thrown",
    "Variant",
    "Volley",
    "merge",
    "muster",
    "recall",
    "unstructure",
    "vocabulary",
]
