"""This plugin's options and figure key, and the saved state of zones, tokens, locks and scores."""

import functools
from typing import Self

from attrs import Factory, define, evolve, field, frozen, validators

from sixgun.core import Figure, Game, Part, listing, with_article

OBJECTIVES_RULE = "CO-31"
ZONE, TOKEN, LOCK = "zone", "token", "lock"
"""The `kind` of each marker that this plugin puts on the table."""
BLAST_TAG = "blast"
"""The tag of an offer that sets off an explosion at its point."""


@frozen(kw_only=True)
class Options:
    """The `[options]` of objectives.toml."""

    reach: float = field(validator=[validators.ge(0.5), validators.le(100.0)])
    """The inches within which a figure can pick up a token or work at a lock."""
    escort_within: float = field(validator=[validators.ge(1), validators.le(1000)])
    """The inches within which an escorted figure needs a standing friend in order to move."""
    most_carried: int = field(validator=[validators.ge(1), validators.le(100)])
    """How many tokens a figure can carry."""


@frozen
class Keys:
    """The key that this plugin reads from a figure's entry in a scenario."""

    escorted: bool = False
    """Whether the figure moves only with a friend close by. It does not keep its side in the game."""


@define
class ObjectivesState(Part):
    """The progress of zones, locks, tokens and objectives.

    The positions of zones, locks and loose tokens are in `game.state.markers`, under their own names.
    """

    shut: list[str] = Factory(list)
    """The zones that have yet to open."""
    stops: dict[str, int] = Factory(dict)
    """How many of its moves each zone has made."""
    locked: dict[str, list[str]] = Factory(dict)
    """The tokens and figures in each lock that is still shut."""
    bearers: dict[str, str] = Factory(dict)
    """For each token that is being carried, the name of the figure that carries it."""
    delivered: list[str] = Factory(list)
    """The tokens that have been carried to an objective's zone."""
    marks: dict[str, dict[str, list[str]]] = Factory(dict)
    """For each side and objective, the names of the things that the side has achieved."""

    @functools.cached_property
    def last_carried(self) -> dict[str, list[str]]:
        """The tokens that each figure had as it went down. They matter only then, so they are not saved."""
        return {}

    def carried_by(self, name: str) -> list[str]:
        """Return the tokens that the figure called `name` carries."""
        return [token for token, bearer in self.bearers.items() if bearer == name]

    def seen_by(self, side: str) -> Self:
        return evolve(self, marks={side: self.marks.get(side, {})})

    def without(self, concealed: list[str]) -> Self:
        bearers = {token: "An unseen figure" if by in concealed else by for token, by in self.bearers.items()}
        return evolve(self, bearers=bearers)

    def describe(self) -> list[str]:
        bearers = dict.fromkeys(self.bearers.values())
        return [
            *(f"{name} has {listing(map(with_article, self.carried_by(name)))}." for name in bearers),
            *(f"{with_article(zone, capital=True)} is not open yet." for zone in self.shut),
        ]

    def describe_figure(self, figure: Figure) -> list[str]:
        return [f"Has {with_article(token)}" for token in self.carried_by(figure.name)]

    def faults(self, game: Game) -> list[str]:
        loose = [marker.name for marker in game.state.markers.values() if marker.kind == TOKEN]
        found = [*loose, *self.bearers, *self.delivered, *(n for held in self.locked.values() for n in held)]
        return [f"{name} is in two places" for name in found if found.count(name) > 1] + [
            f"{name} is down, and has {token}"
            for token, name in self.bearers.items()
            if game.figures[name].down
        ]
