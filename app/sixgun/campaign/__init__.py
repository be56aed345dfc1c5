"""A roster that lasts from fight to fight, in one file.

new("town.toml", "posse.csv")
match = start("town.toml", "main-street")
match.advance()
print(enter("town.toml", match).news)
"""

from sixgun.files._internal import Campaign, Fight

from ._casting import cast, start
from ._entering import enter, undo
from ._figures import export, new, recruit
from ._results import template
from ._storing import read

__all__ = [
    "Campaign",
    "Fight",
    "cast",
    "enter",
    "export",
    "new",
    "read",
    "recruit",
    "start",
    "template",
    "undo",
]
