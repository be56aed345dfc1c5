"""Names that Sixgun's other packages and its tests may use. They are not public, and may change."""

from ._declarations import covers, declared, false_core_events, undeclared_in_source, used_in_source
from ._golden import Golden, golden_games
from ._inspection import play_inspected
from ._mixes import add_ons, pair_mixes, with_all_add_ons

__all__ = [
    "Golden",
    "add_ons",
    "covers",
    "declared",
    "false_core_events",
    "golden_games",
    "pair_mixes",
    "play_inspected",
    "undeclared_in_source",
    "used_in_source",
    "with_all_add_ons",
]
