"""The plugin's saved state: which once-a-game skills each figure has used."""

from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Part, listing, title


@define
class UsedSkills(Part):
    used: dict[str, dict[str, list[str]]] = Factory(dict)
    """The skills that have been used, by side and then by figure."""

    def uses_left(self, figure: Figure, skill: str) -> int:
        """Return how many more times the figure can use this skill."""
        return figure.traits.count(skill) - self.used.get(figure.side, {}).get(figure.name, []).count(skill)

    def spend(self, figure: Figure, skill: str) -> None:
        self.used.setdefault(figure.side, {}).setdefault(figure.name, []).append(skill)

    def seen_by(self, side: str) -> Self:
        """Show a side only its own figures, since another side's figure may be hidden."""
        return type(self)({side: {name: list(skills) for name, skills in self.used.get(side, {}).items()}})

    def describe(self) -> list[str]:
        return [
            f"Used up by {name}: {listing(map(title, skills))}."
            for figures in self.used.values()
            for name, skills in figures.items()
        ]
