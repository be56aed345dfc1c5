"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._golden import Golden, golden_games
from ._mixes import add_ons, pair_mixes, with_all_add_ons

__all__ = ["Golden", "add_ons", "golden_games", "pair_mixes", "with_all_add_ons"]
