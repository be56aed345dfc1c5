"""Has a provider make a figure's own roll, with none of its consequences, and reads the result."""

import copy

from attrs import Factory, asdict, define, evolve

from sixgun.core import (
    Attack,
    Event,
    Figure,
    Game,
    Kind,
    Offer,
    Option,
    PracticeTarget,
    Remark,
    Roll,
    Rolled,
    Sight,
    Situation,
    Tone,
    Turn,
    hookimpl,
    hookspecs,
    on,
)

from ..grammar.when import Guard
from ..parsing.parse_readings import AIMED_TAG, AIMS_TAG, POOL_TAG, RAPID_TAG, Reading
from ..state import Moment

_PRACTICE_TAG = "practice"
_ATTACK_RULE = "CO-20"
_CONTACT_INCHES = 0.8


@define(eq=False, kw_only=True)
class _Mark(PracticeTarget):
    """The target of one reading, which collects the `rolls` that are made at it."""

    reading: Reading
    rolls: list[Rolled] = Factory(list)


def take(moment: Moment, figure: Figure, reading: Reading, guard: Guard) -> int | None:
    """Have `figure` make the roll, and return the result. It is None if there are no `ways` to make it."""
    game, offers = moment.game, ways(moment, figure, reading, guard)
    if not offers:
        return None
    if not reading.kind:
        return _read_move(moment, min(offers, key=lambda offer: offer.name != "move"))
    attacks: dict[str, Attack] = {}
    for attack in filter(None, (offer.attack for offer in offers)):
        attacks.setdefault(attack.weapon.name, attack)
    weapons = [Option("weapon", f"The {name}", figure, name) for name in attacks]
    return _read_attack(moment, attacks[game.choose(figure.side, f"What does {figure} use?", weapons).value])


def ways(moment: Moment, figure: Figure, reading: Reading, guard: Guard) -> list[Offer]:
    """Return the offers by which `figure` could make the roll, and for which the table's `guard` holds."""
    game, other = moment.game, moment.attacker if figure is moment.target else moment.target
    if not figure.able or not (mark := _make_mark(game, figure, other, reading)):
        return []
    offers = game.offers(figure, free=True, only=reading.kind or Kind.MOVE, targets=[mark])
    if not reading.kind:
        return [offer for offer in offers if offer.pace] if guard.holds(moment) else []
    return [
        offer
        for offer in offers
        if (attack := offer.attack)
        and attack.target is mark
        and attack.situation.sight is Sight.CLEAR
        and (reading.fire != "rapid" or RAPID_TAG in attack.tags)
        and guard.holds(evolve(moment, attacker=figure, target=other, attack=attack))
    ]


def is_practice(turn: Turn) -> bool:
    """Return whether the turn's offers are wanted only for a reading."""
    return turn.among is not None and any(isinstance(each, _Mark) for each in turn.among)


def _make_mark(game: Game, figure: Figure, other: Figure | None, reading: Reading) -> _Mark | None:
    """Return a mark in the open, or a copy of `other` if the reading needs it. None if that is not known."""
    if not reading.needs_target:
        model = Figure("the mark", figure.side, figure.class_, actor=False, counts=False, at=figure.at)
        where = (
            Situation(_CONTACT_INCHES, contact=True) if reading.range is None else Situation(reading.range)
        )
    elif other and other.present and not game.concealed(other, figure.side):
        model, where = copy.deepcopy(other), game.space.situation(figure, other)
    else:
        return None
    model.cannot["move"] = ""  # so it cannot dodge
    return _Mark(**asdict(model, recurse=False), situation=where, reading=reading)


def _read_attack(moment: Moment, attack: Attack) -> int:
    """Have the provider resolve an attack that is never declared, with a copy of the weapon."""
    game, figure, mark = moment.game, attack.attacker, attack.target
    assert isinstance(mark, _Mark)
    attack.weapon = copy.copy(attack.weapon)
    attack.tags += (_PRACTICE_TAG, "steady")
    if mark.reading.fire == "aimed":
        others = game.offers(figure, free=True, only=Kind.OTHER, targets=[mark])
        attack.tags += (AIMED_TAG,) * any(AIMS_TAG in offer.tags for offer in others)

    def goes_unsaid(event: Event) -> bool:
        """Leave out the rolls that the mark is spared, and the verdict on hits that nobody reads."""
        spared = isinstance(event, Remark) and event.figure is mark and event.rule == _ATTACK_RULE
        return spared or (event.tone is Tone.VERDICT and mark.reading.read != "hits")

    words = "{who} tries a blow with {his} {weapon}."
    if attack.kind is Kind.SHOOT:
        words = "{who} tries a shot with {his} {weapon}, at {far:length}."
    with moment.narrating(omit=goes_unsaid):
        game.say(words, figure, weapon=attack.weapon, far=attack.situation.range, about=mark)
        game.hooks.each(hookspecs.adjust_attack, game, attack)
        hits = sum(
            hit.target is mark for hit in game.hooks.first(hookspecs.resolve_attack, game, attack) or ()
        )
    if mark.reading.read == "hits":
        return min(hits, 1) if _is_slowed(attack) else hits
    return max(map(_result, mark.rolls), default=0)


def _is_slowed(attack: Attack) -> bool:
    """Return whether rapid fire, being all that a figure has, stands for the plain shot of a reading."""
    mark = attack.target
    return isinstance(mark, _Mark) and RAPID_TAG in attack.tags and mark.reading.fire != "rapid"


def _result(event: Rolled) -> int:
    """Return a pool's best die, or the total of any other roll.

    A pool that its modifiers have left with no dice is read by the worst of those that it rolls all the same.
    """
    roll = event.roll
    if POOL_TAG in roll.tags:
        return (max if roll.steps > 0 else min)(roll.faces, default=0)
    return sum(roll.faces) + roll.steps if roll.faces else sum(event.result)


def _read_move(moment: Moment, offer: Offer) -> int:
    with moment.narrating():
        for cost in offer.costs:  # a provider may turn up a card for the pace
            cost(moment.game, offer)
        assert offer.pace
        return int(
            moment.game.stride(offer.figure, offer.pace._replace(tags=(*offer.pace.tags, _PRACTICE_TAG)))
        )


@hookimpl(tryfirst=True)
def can_hit(offer: Offer) -> bool | None:
    """Let a reading be taken even of a shot that is hopeless."""
    return True if offer.attack and isinstance(offer.attack.target, _Mark) else None


@hookimpl(trylast=True)
def adjust_roll(roll: Roll) -> None:
    """Keep the mark from saving or defending, a plain shot from being rapid, and a runner from falling."""
    if isinstance(roll.figure, _Mark):
        roll.skipped = _ATTACK_RULE
    elif roll.attack and _is_slowed(roll.attack):
        roll.cancel(RAPID_TAG)
    elif _PRACTICE_TAG in roll.tags:
        roll.cancel("fall")


@on(Rolled)
def note_roll(game: Game, event: Rolled) -> None:
    roll = event.roll
    if roll.attack and isinstance(mark := roll.attack.target, _Mark) and roll.name == mark.reading.roll:
        if roll.rerolled and mark.rolls:  # a second card stands in place of the first
            mark.rolls.pop()
        mark.rolls.append(event)
