"""The classes that the options of mounted.toml and a figure's scenario keys are read into."""

from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import between

GradeName = Literal["inept", "poor", "good", "expert"]

_MOST_MULTIPLIED = 3


@frozen(kw_only=True)
class Grade:
    legs: int = field(validator=between(1, 10))
    dice: int = field(validator=between(1, 12))
    control: int = field(validator=between(-6, 6))
    multiplies: bool = False

    def __attrs_post_init__(self) -> None:
        if self.multiplies and self.dice > _MOST_MULTIPLIED:
            raise ValueError(f"at most {_MOST_MULTIPLIED} dice can be multiplied, not {self.dice}")


@frozen(kw_only=True)
class Grades:
    inept: Grade
    poor: Grade
    good: Grade
    expert: Grade


@frozen(kw_only=True)
class Keys:
    rider: GradeName | None = None
    mounted: bool = False
    horse: bool = False
    """Whether the figure starts on foot, with a loose horse beside it."""


@frozen(kw_only=True)
class Options:
    default_grade: GradeName
    grades: Grades
    turn: int = field(validator=between(0, 180))
    standing_turn: int = field(validator=between(1, 180))
    mounting_reach: float = field(validator=between(0, 1000))

    keeps_control: int = field(validator=between(1, 7))
    sixes_for_control: int = field(validator=between(1, 20))
    lost_control: tuple[Literal["bucks", "rears", "bolts"], ...] = field(
        validator=[validators.min_len(6), validators.max_len(6)]
    )
    buck_throws: int = field(validator=between(0, 6))
    fall_power: int = field(validator=between(-20, 20))
    bolt_dice: int = field(validator=between(1, 20))

    shot_per_die: int = field(validator=between(-20, 0))
    dodges: int = field(validator=between(1, 7))
    trample_power: int = field(validator=between(-20, 20))
    passing_blow: int = field(validator=between(-20, 20))
    passenger_dice: int = field(validator=between(0, 20))

    strikes_horse: int = field(validator=between(0, 6))
    fells_horse: int = field(validator=between(1, 7))

    def grade(self, keys: Keys) -> Grade:
        grade: Grade = getattr(self.grades, keys.rider or self.default_grade)
        return grade

    def passes_control_roll(self, face: int, steps: int) -> bool:
        """Return whether a die showing `face` passes, with a modifier of `steps`. A 1 always fails."""
        return face > 1 and face + steps >= self.keeps_control
