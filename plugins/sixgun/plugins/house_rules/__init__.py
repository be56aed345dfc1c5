"""House rules without code: the rules, actions, cards, conditions and tables that files make up."""

from sixgun.core import Manifest, Wakes

from . import ailments, book, components, effects, facts, limits, novelties, tables, triggers
from .state import Keys, Ledger, Moment
from .when import Test, read_time
from .words import Words

MANIFEST = Manifest(
    name="house-rules",
    summary="A club's own rules, written in a variant or a scenario. Any of them puts this in play.",
    sections=("house_rules", "actions", "cards", "conditions", "tables"),
    wakes=Wakes(keys=("reserve",)),
    prepare=book.read,
    facts=facts.ALL,
    effects=effects.ALL,
    figure_keys=Keys,
    state=Ledger,
    modules=(limits, triggers, novelties, ailments, tables, effects, components),
)

__all__ = ["MANIFEST", "Moment", "Test", "Words", "read_time"]
