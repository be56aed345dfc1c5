"""A kit for testing rules: short scripted scenes, and whole games under inspection."""

from ._inspection import CheckFailed, inspect_game
from ._mixes import base_games
from ._scene import Scene
from ._script import Script, ScriptError
from ._trial import try_plugins
from ._trial_result import Failure, Trial

__all__ = [
    "CheckFailed",
    "Failure",
    "Scene",
    "Script",
    "ScriptError",
    "Trial",
    "base_games",
    "inspect_game",
    "try_plugins",
]
