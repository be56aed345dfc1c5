"""A bot's own chance, apart from the game's."""

import zlib

from sixgun.core import Decision

_MASK = 2**64 - 1


class Stream:
    """SplitMix64, begun afresh for each decision, so that a resumed game's bot needs no memory."""

    def __init__(self, seed: int, decision: Decision) -> None:
        seed += zlib.crc32((decision.side or "").encode()) << 32
        self._state = (seed * 0xD1342543DE82EF95 + decision.serial * 0xDA942042E4DD58B5) & _MASK

    def random(self) -> float:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return ((mixed ^ mixed >> 31) >> 11) / 2.0**53

    def below(self, count: int) -> int:
        return int(self.random() * count)
