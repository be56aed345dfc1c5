"""Campaigns: a roster of figures, kept in one file, whose careers carry on from fight to fight.

new("town.toml", "posse.csv")
match = start("town.toml", "main-street")
match.advance()
print(enter("town.toml", match).news)
"""

from sixgun.files._internal import Campaign, Fight, Purchase

from ._campaign_file import read
from ._enter_fight import enter, undo
from ._fight_setup import cast, start
from ._purchases import buy, refund
from ._results_file import template
from ._rosters import export, new, recruit

__all__ = [
    "Campaign",
    "Fight",
    "Purchase",
    "buy",
    "cast",
    "enter",
    "export",
    "new",
    "read",
    "recruit",
    "refund",
    "start",
    "template",
    "undo",
]
