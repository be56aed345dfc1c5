"""Random numbers for bots, kept separate from the game's dice and cards."""

import zlib

from sixgun.core import Decision

_MASK_64_BITS = 2**64 - 1


class DecisionRng:
    """A SplitMix64 generator seeded for one decision, so a bot in a resumed game chooses the same."""

    def __init__(self, seed: int, decision: Decision) -> None:
        seed += zlib.crc32((decision.side or "").encode()) << 32
        self._state = (seed * 0xD1342543DE82EF95 + decision.serial * 0xDA942042E4DD58B5) & _MASK_64_BITS

    def random(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK_64_BITS
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK_64_BITS
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK_64_BITS
        return ((mixed ^ mixed >> 31) >> 11) / 2.0**53

    def below(self, count: int) -> int:
        """Return a whole number from 0 to `count - 1`."""
        return int(self.random() * count)
