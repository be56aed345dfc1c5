"""The options of skills.toml and the `roll_skills` figure key, with their checks."""

from attrs import field, frozen, validators

from sixgun.core import Name

RULE = "SK-1"

_STEPS = [validators.ge(-20), validators.le(20)]
_INCHES = [validators.ge(0), validators.le(1000)]
_FACE = [validators.ge(0), validators.le(6)]


@frozen(kw_only=True)
class Options:
    table: tuple[Name, ...] = field(validator=[validators.min_len(1), validators.max_len(200)])
    twice: tuple[Name, ...]

    agile: int = field(validator=_STEPS)
    ambidextrous: int = field(validator=_STEPS)
    brawler: int = field(validator=_STEPS)
    crack_shot: int = field(validator=_STEPS)
    nerves_of_steel: int = field(validator=_STEPS)
    quick_shot: int = field(validator=_STEPS)
    stealthy_detect: int = field(validator=_STEPS)
    stealthy_shot: int = field(validator=_STEPS)
    terrifying: int = field(validator=_STEPS)
    true_grit: int = field(validator=_STEPS)
    wildman: int = field(validator=_STEPS)
    yellow: int = field(validator=_STEPS)

    deadeye: int = field(validator=_STEPS)
    strong: int = field(validator=_STEPS)
    tough: int = field(validator=_STEPS)

    terrifying_within: float = field(validator=_INCHES)
    wildman_within: float = field(validator=_INCHES)

    drunk_on: int = field(validator=_FACE)
    stagger_dice: int = field(validator=[validators.ge(1), validators.le(20)])


@frozen
class Keys:
    roll_skills: int = field(default=0, validator=[validators.ge(0), validators.le(10)])
    """How many extra skills are rolled for the figure at the start of each game."""
