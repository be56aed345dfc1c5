"""The options and weapon rows of aim-checks, and the number of checks and the modifiers of an attack."""

from attrs import field, frozen, validators

from sixgun.core import Attack, Cover, Figure, Kind, Modifier, Ruleset, Situation, View, between

RULE = "UN-21"
SHOOT, FAN, PAIR, FIGHT = "shoot", "fan", "both-pistols", "fight"
"""The ways to attack: each is the name of an offer, and the mode of its attack."""

_CHECK_COUNT_VALIDATORS = [validators.ge(1), validators.le(10)]
_MODIFIER_VALIDATOR = validators.and_(validators.ge(-20), validators.le(20))


@frozen
class Options:
    """The `[options]` of aim_checks.toml."""

    cover: dict[Cover, int] = field(
        validator=validators.deep_mapping(validators.instance_of(Cover), _MODIFIER_VALIDATOR)
    )
    """The modifier to a shot, for each kind of cover that the target may have."""
    pair_checks: int = field(validator=_CHECK_COUNT_VALIDATORS)
    """How many checks a figure makes when it fires two pistols."""
    fan_checks: int = field(validator=_CHECK_COUNT_VALIDATORS)
    """How many checks a figure makes when it fans a pistol."""
    fanning: int = field(validator=_MODIFIER_VALIDATOR)
    """The modifier to each check of a fanned pistol."""
    into_a_fight: int = field(validator=_MODIFIER_VALIDATOR)
    """The modifier to a shot at a target that is in melee with another figure."""
    worst_steps: int = field(validator=between(-200, 0))
    """Where other rules' penalties to a check stop."""


@frozen
class WeaponRow:
    """One weapon's numbers, from the `[weapons]` of aim_checks.toml."""

    aim_check_reach: float = field(default=0.0, validator=validators.ge(0))
    """The longest range of a shot, in inches."""
    aim_check_bonus: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    """The modifier to a shot."""
    aim_check_blows: int = field(default=1, validator=_CHECK_COUNT_VALIDATORS)
    """How many checks a blow makes."""
    aim_check_lethal: bool = False
    """Whether a natural 10 on a blow's check makes the hit Lethal."""


def count_checks(rules: Ruleset, kind: Kind, weapon: str, mode: str) -> int:
    """Return how many d10 checks one attack makes with this weapon and mode."""
    if kind is Kind.FIGHT:
        return rules.row(WeaponRow, weapon).aim_check_blows
    options = rules.options(Options)
    return options.fan_checks if mode == FAN else options.pair_checks if mode == PAIR else 1


def shot_modifiers(
    rules: Ruleset, gun: str, mode: str, situation: Situation, into_a_fight: bool = False
) -> list[Modifier]:
    options, found = rules.options(Options), []
    if bonus := rules.row(WeaponRow, gun).aim_check_bonus:
        found.append(Modifier(gun, bonus, RULE))
    if mode == FAN:
        found.append(Modifier("fanning", options.fanning, RULE, ("blazing",)))
    if situation.cover is not Cover.NONE:
        found.append(Modifier("cover", options.cover.get(situation.cover, 0), RULE, ("cover",)))
    if into_a_fight:
        found.append(Modifier("into a fight", options.into_a_fight, RULE))
    return found


def others_in_melee_with_target(view: View, attack: Attack) -> list[Figure]:
    """Return the figures in melee with the target, other than the shooter. A natural 1 hits one of them."""
    shooter, target = attack.attacker, attack.target
    return [f for f in view.contacts(target) if f is not shooter and f.standing and view.hostile(f, target)]
