"""Answers to a game master's questions, from the very code that plays the game."""

from ._arms import arms
from ._balance import Balance, balance
from ._compare import Comparison, Difference, compare
from ._odds import Odds, odds_of
from ._range import Shot, odds, odds_by_range
from ._standing import Standing

__all__ = [
    "Balance",
    "Comparison",
    "Difference",
    "Odds",
    "Shot",
    "Standing",
    "arms",
    "balance",
    "compare",
    "odds",
    "odds_by_range",
    "odds_of",
]
