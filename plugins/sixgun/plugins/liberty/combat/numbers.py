"""The options and weapon rows of Liberty's combat, and the modifiers to attacks and saves."""

from attrs import field, frozen, validators

from sixgun.core import Cover, Kind, Modifier, Ruleset, Situation, between
from sixgun.plugins.liberty.deck import DeckOptions


@frozen
class Options:
    cover: dict[Cover, int]
    """The modifier to a save, in steps, for each kind of cover."""
    higher: int
    """The modifier to an attack, in steps, when the attacker stands higher than the target."""
    least_attack: int
    """The lowest total of card and modifiers that can hit."""
    fan_shots: int = field(validator=[validators.ge(1), validators.le(20)])
    """How many shots a fanned pistol fires in one action."""
    worst_steps: int = field(validator=between(-200, 0))
    """Where other rules' penalties to a card stop."""
    least_in_practice: int = field(validator=between(-200, 200))
    """The lowest total that hits a `PracticeTarget`, which plays no card to save."""


@frozen
class WeaponRow:
    reach: float = field(default=0.0, validator=validators.ge(0))
    """The longest range, in inches."""
    card_bonus: int = 0
    """The number added to the card of each shot."""


def attack_modifiers(rules: Ruleset, kind: Kind, weapon: str, situation: Situation) -> list[Modifier]:
    found = []
    if kind is Kind.SHOOT and (bonus := rules.row(WeaponRow, weapon).card_bonus):
        found.append(Modifier(weapon, bonus, "LI-20"))
    if situation.higher and rules.options(DeckOptions).edition == 2017:
        found.append(Modifier("higher", rules.options(Options).higher, "LI-23"))
    return found


def save_modifiers(rules: Ruleset, kind: Kind, situation: Situation) -> list[Modifier]:
    if kind is Kind.FIGHT or rules.options(DeckOptions).edition != 2017:
        return []
    return [Modifier("cover", rules.options(Options).cover.get(situation.cover, 0), "LI-23", ("cover",))]


def save_roll_name(kind: Kind) -> str:
    """Return the name of the roll that the target makes against this kind of attack."""
    return "defend" if kind is Kind.FIGHT else "save"
