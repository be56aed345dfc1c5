"""House rules without code: the rules, actions, cards, conditions and tables that files make up."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import ailments, book, components, effects, endings, facts, limits, novelties, tables, triggers
from .endings import Reckoning, award, declare_winner
from .state import Keys, Ledger, Moment, Options
from .when import Test, read_time
from .words import Words

MANIFEST = Manifest(
    name="house-rules",
    summary="A club's own rules, written in a variant or a scenario. Any of them puts this in play.",
    sections=("house_rules", "actions", "cards", "conditions", "tables"),
    wakes=Wakes(keys=("reserve",)),
    data=Path(__file__).with_name("house_rules.toml"),
    options=Options,
    top_options=("victory",),
    prepare=book.read,
    facts=facts.ALL,
    effects=effects.ALL,
    figure_keys=Keys,
    state=Ledger,
    modules=(limits, triggers, novelties, ailments, tables, effects, endings, components),
)

__all__ = ["MANIFEST", "Moment", "Reckoning", "Test", "Words", "award", "declare_winner", "read_time"]
