"""Names that Sixgun's other packages and its tests may use. They are not public, and may change."""

from ._declarations import covers, declared, false_core_events, undeclared_in_source, used_in_source
from ._effects.measuring import Measurer
from ._effects.scenes import ReferenceScene
from ._inspection import play_inspected
from ._mixes import add_ons, pair_mixes, with_all_add_ons
from ._regression.pack_check import PackCheck
from ._regression.scripts import GameScript
from ._regression.two_variants import compare_variants

__all__ = [
    "GameScript",
    "Measurer",
    "PackCheck",
    "ReferenceScene",
    "add_ons",
    "compare_variants",
    "covers",
    "declared",
    "false_core_events",
    "pair_mixes",
    "play_inspected",
    "undeclared_in_source",
    "used_in_source",
    "with_all_add_ons",
]
