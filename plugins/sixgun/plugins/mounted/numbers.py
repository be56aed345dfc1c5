"""The classes that the options of mounted.toml and a figure's scenario keys are read into."""

from typing import Literal

from attrs import field, frozen, validators

from sixgun.core import between

GradeName = Literal["inept", "poor", "good", "expert"]
"""The name of a level of riding skill."""

_MAX_MULTIPLIED_DICE = 3


@frozen(kw_only=True)
class Grade:
    """The numbers for one level of riding skill."""

    legs: int = field(validator=between(1, 10))
    """How many legs (straight stretches) one ride may have."""
    dice: int = field(validator=between(1, 12))
    """The most dice that the rider may roll for the inches of one leg."""
    control: int = field(validator=between(-6, 6))
    """The modifier to the rider's control rolls."""
    skill: int = field(validator=between(-6, 6))
    """A further modifier to control rolls, with the option `control_by_grade`."""
    multiplies: bool = False
    """Whether the rider must roll all the dice, and moves their product in place of their sum."""

    def __attrs_post_init__(self) -> None:
        if self.multiplies and self.dice > _MAX_MULTIPLIED_DICE:
            raise ValueError(f"at most {_MAX_MULTIPLIED_DICE} dice can be multiplied, not {self.dice}")


@frozen(kw_only=True)
class Grades:
    """The numbers for each of the four levels of riding skill."""

    inept: Grade
    poor: Grade
    good: Grade
    expert: Grade


@frozen(kw_only=True)
class Keys:
    """The figure keys for riding. `rider` is the level of skill, and `mounted` means starting on a horse."""

    rider: GradeName | None = None
    mounted: bool = False
    horse: bool = False
    """Whether the figure starts on foot, with a loose horse beside it."""


@frozen(kw_only=True)
class Options:
    """The `[options]` of mounted.toml, whose labels explain the fields not explained here."""

    default_grade: GradeName
    grades: Grades
    turn: int = field(validator=between(0, 180))
    standing_turn: int = field(validator=between(1, 180))
    mounting_reach: float = field(validator=between(0, 1000))

    keeps_control: int = field(validator=between(1, 7))
    control_by_grade: bool
    sixes_for_control: int = field(validator=between(1, 20))
    lost_control: tuple[Literal["bucks", "rears", "bolts"], ...] = field(
        validator=[validators.min_len(6), validators.max_len(6)]
    )
    buck_throws: int = field(validator=between(0, 6))
    fall_power: int = field(validator=between(-20, 20))
    """The power of the hit that a thrown rider takes."""
    bolt_dice: int = field(validator=between(1, 20))
    """How many d6 are added up for the inches that a bolting horse runs."""

    shot_per_die: int = field(validator=between(-20, 0))
    dodges: int = field(validator=between(1, 7))
    trample_power: int = field(validator=between(-20, 20))
    """The power of the hit that a trampled figure takes."""
    passing_blow: int = field(validator=between(-20, 20))
    """The modifier to a blow that a rider strikes while riding past."""
    passenger_dice: int = field(validator=between(0, 20))

    jumps_wagons: bool
    strikes_horse: int = field(validator=between(0, 6))
    fells_horse: int = field(validator=between(1, 7))

    def grade(self, keys: Keys) -> Grade:
        """Return the numbers for the riding skill of the figure that has these `keys`."""
        grade: Grade = getattr(self.grades, keys.rider or self.default_grade)
        return grade

    def control_steps(self, keys: Keys) -> int:
        """Return the modifier to the control rolls of the figure that has these `keys`."""
        grade = self.grade(keys)
        return grade.control + grade.skill * self.control_by_grade

    def passes_control_roll(self, face: int, steps: int) -> bool:
        """Return whether a die showing `face` passes, with a modifier of `steps`. A 1 always fails."""
        return face > 1 and face + steps >= self.keeps_control
