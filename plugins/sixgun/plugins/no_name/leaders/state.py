"""The options of leaders.toml, the `leader` figure key, and the saved state of the groups."""

from typing import Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Game, Part, listing

_MODIFIER_VALIDATORS = [validators.ge(-20), validators.le(20)]


@frozen(kw_only=True)
class Options:
    detour: float = field(validator=[validators.ge(1), validators.le(100)])
    """How many times longer than the straight line a group's route may be."""
    within: float = field(validator=[validators.ge(0), validators.le(1000)])
    """The most inches at which a boss counts as near."""
    near: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a morale roll, in steps, when a boss is near."""
    far: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a morale roll, in steps, when a boss is in play but not near."""
    broken: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a morale roll, in steps, when a boss's morale has broken."""


@frozen
class Keys:
    leader: str = ""
    """The name of this figure's leader. A leader may name itself, so the key can be set on a whole side."""


@define
class Groups(Part):
    following: dict[str, dict[str, list[str]]] = Factory(dict)
    """The names of the followers, by side and then by leader."""
    to_arrive: dict[str, list[str]] = Factory(dict)
    """The followers that are off the table until their leader is placed, by the leader's name."""

    def of_side(self, side: str) -> dict[str, list[str]]:
        """Return one side's groups: the names of the followers, by leader."""
        return self.following.get(side, {})

    def seen_by(self, side: str) -> Self:
        """Show a side only its own groups, since another side's figures may be hidden."""
        return type(self)({side: {leader: list(group) for leader, group in self.of_side(side).items()}})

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
