"""Finds which hook a plugin's function implements."""

from collections.abc import Callable


def hook_of(implementation: Callable[..., object]) -> str:
    """Return the name of the hook that a function marked `@hookimpl` implements."""
    return vars(implementation)["sixgun_impl"].get("specname") or implementation.__name__
