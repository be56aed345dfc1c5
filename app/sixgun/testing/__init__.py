"""A kit for testing rules: short scenes, with scripted dice, cards and choices."""

from ._scene import Scene
from ._script import Script, ScriptError

__all__ = ["Scene", "Script", "ScriptError"]
