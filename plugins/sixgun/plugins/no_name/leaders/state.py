"""The numbers, the figure key, and who is following whom."""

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
    """The figure in whose group it starts. Given on a side, it may name the figure itself."""


@define
class Groups(Part):
    following: dict[str, dict[str, list[str]]] = Factory(dict)
    """By side, and then by leader."""
    to_arrive: dict[str, list[str]] = Factory(dict)
    """Those who were taken off the table with each leader, and are set down when he is."""

    def of(self, side: str) -> dict[str, list[str]]:
        return self.following.get(side, {})

    def seen_by(self, side: str) -> Self:
        """Only its own, since another side's may be in hiding."""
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
