"""The tactician of release 0.1.0. Change it only as far as it needs to run.

It plays again the golden games that the release kept as narration, and is the league's yardstick.
"""

from ._tactician import Tactician as ReleaseTactician

__all__ = ["ReleaseTactician"]
