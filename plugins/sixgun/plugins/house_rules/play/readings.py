"""Has a provider make a figure's own roll, with none of its consequences, and reads the result."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

from attrs import Factory, define, evolve, fields

from sixgun.core import (
    Attack,
    Event,
    Figure,
    Game,
    Kind,
    Offer,
    Option,
    Remark,
    Roll,
    Rolled,
    Sight,
    Tone,
    Turn,
    hookimpl,
    hookspecs,
    on,
)

from ..grammar.when import Guard
from ..parsing.parse_readings import AIMS_TAG, POOL_TAG, RAPID_TAG, Reading
from ..parsing.parse_tables import Table
from ..state import Moment
from .marks import set_up_mark

_ATTACK_RULE = "CO-20"
"""The common rule of attacks, which forbids a shot that cannot hit. A reading is taken all the same."""


@define
class _Watch:
    """The rolls that a figure makes for a reading."""

    figure: Figure
    reading: Reading
    mark: Figure | None = None
    slowed: bool = False
    """The figure has only rapid fire, but is to make one plain shot: no bonus, and one hit at most."""
    made: list[Rolled] = Factory(list)


_WATCH: ContextVar[_Watch | None] = ContextVar("reading", default=None)
"""The reading under way. It is not in the game's state, as no reading outlasts a step."""


class _MoraleRolled(Exception):
    """Leaves a morale provider once it has rolled, and before it imposes anything."""

    def __init__(self, roll: Roll) -> None:
        self.passed = bool(roll.passed)


def take(moment: Moment, figure: Figure, table: Table) -> int | None:
    """Have `figure` make the roll that `table` reads, and return the result.

    It is None if the figure cannot make the roll, or the table's `when` does not hold.
    """
    reading, guard = table.reading, table.guard
    assert reading
    if kind := reading.kind:
        return _read_attack(moment, figure, reading, kind, guard)
    if not (figure.awake and guard.holds(moment)):
        return None
    if reading.roll == "move":
        return _read_move(moment, figure, reading)
    return _read_morale(moment, figure, reading, table.totals)


def _read_attack(moment: Moment, figure: Figure, reading: Reading, kind: Kind, guard: Guard) -> int | None:
    game, rapid = moment.game, reading.fire == "rapid"
    other = moment.attacker if figure is moment.target else moment.target
    if not figure.able or (reading.needs_target and (not other or game.concealed(other, figure.side))):
        return None
    with set_up_mark(game, figure, other if reading.needs_target else reading.range) as mark:
        attacks = [
            attack
            for attack in _attacks(game, figure, kind, mark, rapid).values()
            if guard.holds(evolve(moment, attacker=figure, target=other, attack=attack))
        ]
        if not attacks:
            return None
        weapons = [Option("weapon", f"The {each.weapon}", figure, each.weapon.name) for each in attacks]
        weapon = game.choose(figure.side, f"What does {figure} use?", weapons).value
        with _watching(moment, _Watch(figure, reading, mark)) as watch:
            if reading.fire == "aimed":
                _take_aim(game, figure, mark, weapon)
            attack = _attacks(game, figure, kind, mark, rapid)[weapon]
            watch.slowed = RAPID_TAG in attack.tags and not rapid
            hits = _resolve(game, attack)
    hits = min(hits, 1) if watch.slowed else hits
    return hits if reading.read == "hits" else max(map(_result, watch.made), default=0)


def _attacks(game: Game, figure: Figure, kind: Kind, mark: Figure, rapid: bool) -> dict[str, Attack]:
    """Return, by the name of each weapon, the first attack on the mark that the rules offer with it.

    With `rapid`, only rapid fire counts.
    """
    found: dict[str, Attack] = {}
    ordinary = fields(Offer).perform.default
    for offer in sorted(_offers(game, figure, kind, mark), key=lambda offer: offer.perform is not ordinary):
        attack = offer.attack
        at_mark = attack and attack.target is mark and attack.situation.sight is Sight.CLEAR
        if attack and at_mark and (RAPID_TAG in attack.tags or not rapid):
            found.setdefault(attack.weapon.name, attack)
    return found


def _offers(game: Game, figure: Figure, kind: Kind, mark: Figure | None = None) -> Iterator[Offer]:
    """Yield the offers of a free turn, as `Game.offers` would, but with those that a house rule forbids.

    So a shooting contest can be held during a truce.
    """
    turn = Turn(game, figure, True, kind, [mark] if mark else [])
    for offered in game.hooks.each(hookspecs.offers, game, turn):
        for offer in (each for each in offered if each.kind is kind):
            offer.turn = turn
            if offer.attack:
                offer.attack.free = True
            for adjust in game.hooks.bound(hookspecs.adjust_offer):
                adjust(game, turn, offer)
                if offer.forbidden == _ATTACK_RULE or offer.forbidden in game.rules.house_rules:
                    offer.forbidden = None
            if not offer.forbidden:
                yield offer


def _take_aim(game: Game, figure: Figure, mark: Figure, weapon: str) -> None:
    """Have the figure aim at the mark, if it is one that may aim."""
    for offer in _offers(game, figure, Kind.OTHER, mark):
        if AIMS_TAG in offer.tags and offer.value == f"{mark}|{weapon}":
            offer.perform(game, offer)
            return


def _resolve(game: Game, attack: Attack) -> int:
    """Have the provider resolve an attack that is never declared, and return its hits, which nobody takes."""
    figure = attack.attacker
    words = "{who} tries a blow with {his} {weapon}."
    if attack.kind is Kind.SHOOT:
        words = "{who} tries a shot with {his} {weapon}, at {far:length}."
    game.say(words, figure, weapon=attack.weapon, far=attack.situation.range, about=attack.target)
    attack.tags += ("practice", "steady")
    loads = [(weapon, weapon.state) for weapon in figure.weapons]
    game.hooks.each(hookspecs.adjust_attack, game, attack)
    hits = game.hooks.first(hookspecs.resolve_attack, game, attack) or []
    for weapon, state in loads:
        weapon.state = state
    return sum(hit.target is attack.target for hit in hits)


def _read_morale(moment: Moment, figure: Figure, reading: Reading, totals: range) -> int:
    """Return the result of a morale roll. A figure that need not roll has the first or last of `totals`."""
    game, before = moment.game, list(figure.conditions)
    with _watching(moment, _Watch(figure, reading)) as watch:
        try:
            passed = game.test_morale(figure, "")
        except _MoraleRolled as rolled:
            passed = rolled.passed
    for condition in [each for each in figure.conditions if each not in before]:
        game.clear(figure, condition, because=None)  # from a provider that makes no `morale` roll
    if reading.read == "hits":
        return int(passed)
    return max(map(_result, watch.made), default=totals[-1] if passed else totals[0])


def _read_move(moment: Moment, figure: Figure, reading: Reading) -> int | None:
    game = moment.game
    moves = [offer for offer in _offers(game, figure, Kind.MOVE) if offer.pace]
    if not moves:
        return None
    offer = min(moves, key=lambda offer: offer.name != "move")
    with _watching(moment, _Watch(figure, reading)):
        for cost in offer.costs:  # a provider may turn up a card for the pace
            cost(game, offer)
        return int(game.stride(figure, offer.pace))


def _result(event: Rolled) -> int:
    """Return a pool's best die, or the total of any other roll.

    A pool that its modifiers have left with no dice is read by the worst of those that it rolls all the same.
    """
    roll = event.roll
    if POOL_TAG in roll.tags:
        return (max if roll.steps > 0 else min)(roll.faces, default=0)
    return sum(roll.faces) + roll.steps if roll.faces else sum(event.result)


@contextlib.contextmanager
def _watching(moment: Moment, watch: _Watch) -> Iterator[_Watch]:
    """Collect the figure's rolls in `watch`, and narrate the block only to those who may hear of the rule."""
    game, listener = moment.game, moment.game.listener

    def narrate(event: Event) -> None:
        if listener and not (moment.quiet or _goes_unsaid(watch, event)):
            if moment.told is not None:
                told = tuple(side for side in moment.told if event.seen_by is None or side in event.seen_by)
                event = evolve(event, seen_by=told)
            listener(event)

    token, game.listener = _WATCH.set(watch), listener and narrate
    try:
        yield watch
    finally:
        game.listener = listener
        _WATCH.reset(token)


def _goes_unsaid(watch: _Watch, event: Event) -> bool:
    """Return whether an event tells of the roll that the mark is spared, or of hits that nobody reads."""
    if not isinstance(event, Remark):
        return False
    spared = watch.mark is not None and event.figure is watch.mark and event.rule == _ATTACK_RULE
    return spared or (event.tone is Tone.VERDICT and watch.reading.read != "hits")


def _watch_for(roll: Roll) -> _Watch | None:
    """Return the reading under way, if this is the roll that it reads."""
    watch = _WATCH.get()
    return watch if watch and roll.figure is watch.figure and roll.name == watch.reading.roll else None


@hookimpl(trylast=True)
def adjust_roll(roll: Roll) -> None:
    """Keep the mark from saving or defending, and the figure from falling over."""
    if (watch := _WATCH.get()) and roll.figure is watch.mark:
        roll.skipped = _ATTACK_RULE
    elif watch := _watch_for(roll):
        roll.cancel("fall")
        if watch.slowed:
            roll.cancel(RAPID_TAG)
        if roll.name == "morale" and roll.skipped:
            raise _MoraleRolled(roll)


@on(Rolled)
def note_roll(game: Game, event: Rolled) -> None:
    if watch := _watch_for(roll := event.roll):
        if roll.rerolled and watch.made:  # a second card stands in place of the first
            watch.made.pop()
        watch.made.append(event)
        if roll.name == "morale" and roll.passes and not roll.faces:  # a roll of no dice is not reviewed
            raise _MoraleRolled(roll)


@hookimpl(trylast=True)
def review_roll(roll: Roll) -> None:
    """End a morale reading after any reroll. A card that is to be replaced has yet to be."""
    if roll.name == "morale" and _watch_for(roll) and (roll.faces or not roll.rerolled):
        raise _MoraleRolled(roll)
