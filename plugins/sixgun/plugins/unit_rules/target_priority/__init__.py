"""Target Priority: from far off, a figure can be shot at only if no enemy is nearer."""

from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import Attack, Game, Kind, Manifest, Offer, Sight, Wakes, hookimpl

RULE = "UN-13"
TARGET_PRIORITY_TRAIT = "target-priority"


@frozen
class Options:
    """The `[options]` of target_priority.toml."""

    within: float = field(validator=validators.ge(0))
    """The range, in inches, within which the trait gives no protection."""


MANIFEST = Manifest(
    name="target-priority",
    summary="From far off, a figure with Target Priority can be shot at only if it is the closest in sight.",
    wakes=Wakes(traits=(TARGET_PRIORITY_TRAIT,)),
    data=Path(__file__).with_name("target_priority.toml"),
    options=Options,
    traits=(TARGET_PRIORITY_TRAIT,),
)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    attack = offer.attack
    if not attack or attack.kind is not Kind.SHOOT or not attack.target.has(TARGET_PRIORITY_TRAIT):
        return
    if (
        not offer.forbidden
        and game.hostile(attack.attacker, attack.target)
        and not _may_be_shot(game, attack)
    ):
        offer.forbidden = RULE


def _may_be_shot(game: Game, attack: Attack) -> bool:
    """Return whether the target is in clear sight, and either close or the nearest enemy in clear sight."""
    shooter, where = attack.attacker, attack.situation
    if where.sight is not Sight.CLEAR:
        return False
    if where.range <= game.options(Options).within:
        return True
    others = [f for f in game.enemies(shooter) if f is not attack.target and (f.actor or f.counts)]
    as_near = (game.situation(shooter, enemy) for enemy in game.space.within(shooter, where.range, others))
    return not any(other.sight is Sight.CLEAR and other.range < where.range for other in as_near)


__all__ = ["MANIFEST"]
