"""Studies for a game master: the odds of an attack, the effect of a rule, and the balance of a scenario."""

from ._balance import balance
from ._balance_result import Balance
from ._compare import Comparison, Difference, compare
from ._odds import Odds, odds_of
from ._setups import arms
from ._shot_odds import Shot, odds, odds_by_range
from ._win_shares import Standing
from ._worth import Worth

__all__ = [
    "Balance",
    "Comparison",
    "Difference",
    "Odds",
    "Shot",
    "Standing",
    "Worth",
    "arms",
    "balance",
    "compare",
    "odds",
    "odds_by_range",
    "odds_of",
]
