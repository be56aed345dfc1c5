"""The options of skills.toml and the `roll_skills` figure key, with their checks."""

from attrs import field, frozen, validators

from sixgun.core import Name

RULE = "SK-1"

_MODIFIER_VALIDATORS = [validators.ge(-20), validators.le(20)]
_INCHES_VALIDATORS = [validators.ge(0), validators.le(1000)]
_D6_THRESHOLD_VALIDATORS = [validators.ge(0), validators.le(6)]


@frozen(kw_only=True)
class Options:
    table: tuple[Name, ...] = field(validator=[validators.min_len(1), validators.max_len(200)])
    """The skills among which a new skill is rolled."""
    twice: tuple[Name, ...]
    """The skills that a figure may hold twice."""

    # From here to `yellow`: the modifier, in steps, that each skill gives to its rolls.
    agile: int = field(validator=_MODIFIER_VALIDATORS)
    ambidextrous: int = field(validator=_MODIFIER_VALIDATORS)
    brawler: int = field(validator=_MODIFIER_VALIDATORS)
    crack_shot: int = field(validator=_MODIFIER_VALIDATORS)
    nerves_of_steel: int = field(validator=_MODIFIER_VALIDATORS)
    quick_shot: int = field(validator=_MODIFIER_VALIDATORS)
    stealthy_detect: int = field(validator=_MODIFIER_VALIDATORS)
    stealthy_shot: int = field(validator=_MODIFIER_VALIDATORS)
    terrifying: int = field(validator=_MODIFIER_VALIDATORS)
    true_grit: int = field(validator=_MODIFIER_VALIDATORS)
    wildman: int = field(validator=_MODIFIER_VALIDATORS)
    yellow: int = field(validator=_MODIFIER_VALIDATORS)

    # The power that each of these three skills adds to a hit.
    deadeye: int = field(validator=_MODIFIER_VALIDATORS)
    strong: int = field(validator=_MODIFIER_VALIDATORS)
    tough: int = field(validator=_MODIFIER_VALIDATORS)

    # The inches within which a Terrifying figure frightens enemies, and a Wildman must charge them.
    terrifying_within: float = field(validator=_INCHES_VALIDATORS)
    wildman_within: float = field(validator=_INCHES_VALIDATORS)

    drunk_on: int = field(validator=_D6_THRESHOLD_VALIDATORS)
    """The highest d6 on which a drunk or deranged figure must roll for a fit."""
    stagger_dice: int = field(validator=[validators.ge(1), validators.le(20)])
    """How many d6s give the inches that a figure staggers in a fit."""


@frozen
class Keys:
    roll_skills: int = field(default=0, validator=[validators.ge(0), validators.le(10)])
    """How many extra skills are rolled for the figure at the start of each game."""
