"""The tactician of release 0.1.0, kept as a yardstick. Change it only as far as it needs to run."""

from ._tactician import Tactician

__all__ = ["Tactician"]
