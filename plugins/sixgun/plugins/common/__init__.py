"""What every game shares: getting over a knock, guns that empty, broken figures, and the ending."""

from pathlib import Path

from sixgun.core import Manifest

from . import broken, climbing, conditions, ending, guns, limits

MANIFEST = Manifest(
    name="common",
    summary="What every game shares: recovering, reloading, broken figures and the usual ending.",
    data=Path(__file__).with_name("common.toml"),
    options=guns.Options,
    modules=(conditions, guns, climbing, broken, limits, ending),
)

__all__ = ["MANIFEST"]
