"""The arguments that `compare` and `balance` share: bots, seed, precision and number of games."""

import secrets
from collections.abc import Mapping

from sixgun.core import InputError

Bots = str | Mapping[str, str]
"""One bot's name for every side, or a bot's name by side. The key "" covers the sides not listed."""


def first_seed(seed: int | None, games: int, least: int = 1) -> int:
    """Check `--games` and `--seed`, and return the first game's seed, which is random if none was given."""
    if not least <= games <= 10**9:
        raise InputError(f"expected {least:,} to {10**9:,}", "--games")
    if seed is not None and not 0 <= seed < 2**61:
        raise InputError(f"a seed is a whole number from 0 to {2**61 - 1}", "--seed")
    return secrets.randbelow(1_000_000) if seed is None else seed


def check_precision(precision: float | None) -> None:
    """Raise `InputError` if `--precision` is given and is out of range."""
    if precision is not None and not 0.001 <= precision <= 0.5:
        raise InputError("expected 0.1 to 50 points", "--precision")
