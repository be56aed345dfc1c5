"""A kit for testing rules: short scripted scenes, whole games under inspection, and golden games."""

from ._golden import Golden, golden_games
from ._inspection import CheckFailed, inspect_game
from ._mixes import add_ons, base_games, pair_mixes, with_all_add_ons
from ._scene import Scene
from ._script import Script, ScriptError
from ._trial import try_plugins
from ._verdict import Failure, Trial

__all__ = [
    "CheckFailed",
    "Failure",
    "Golden",
    "Scene",
    "Script",
    "ScriptError",
    "Trial",
    "add_ons",
    "base_games",
    "golden_games",
    "inspect_game",
    "pair_mixes",
    "try_plugins",
    "with_all_add_ons",
]
