"""The options of leaders.toml, the `leader` figure key, and the saved state of the groups."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Game, Part, listing

_STEPS = [validators.ge(-20), validators.le(20)]


@frozen(kw_only=True)
class Options:
    detour: float = field(validator=[validators.ge(1), validators.le(100)])
    within: float = field(validator=[validators.ge(0), validators.le(1000)])
    near: int = field(validator=_STEPS)
    far: int = field(validator=_STEPS)
    broken: int = field(validator=_STEPS)


@frozen
class Keys:
    leader: str = ""
    """The name of the figure whose group this figure starts in. Set on a whole side, it includes the leader.
    """


@define
class Groups(Part):
    following: dict[str, dict[str, list[str]]] = Factory(dict)
    """The names of the followers, by side and then by leader."""
    to_arrive: dict[str, list[str]] = Factory(dict)
    """The followers that are off the table until their leader is placed, by the leader's name."""

    def of(self, side: str) -> dict[str, list[str]]:
        """Return one side's groups: the names of the followers, by leader."""
        return self.following.get(side, {})

    def seen_by(self, side: str) -> Self:
        """Show a side only its own groups, since another side's figures may be hidden."""
        return type(self)({side: {leader: list(group) for leader, group in self.of(side).items()}})

    def describe(self) -> list[str]:
        return [
            f"Following {leader}: {listing(group)}."
            for groups in self.following.values()
            for leader, group in groups.items()
        ]

    def faults(self, game: Game) -> list[str]:
        return [
            f"{name} follows {leader}, and has turns as well"
            for groups in self.following.values()
            for leader, group in groups.items()
            for name in group
            if game.figures[name].actor
        ]
