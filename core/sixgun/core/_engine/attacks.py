"""The methods of `Game` that take an attack through to harm."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from attrs import Factory, define

from .. import hookspecs
from .._model.choices import When
from .._model.combat import Attack, Harm, Hit, Stage
from .._model.events import Attacked, AttackEnded, Downed, Harmed, HitsTaken
from .._model.figures import DAZED, DEAD, DUCKED, KNOCKED_OUT, Figure, Severity, Wound
from .._model.names import listing
from .._model.space import Sight, Situation

if TYPE_CHECKING:
    from .game import Game

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_STAGES = tuple(Stage)


def situation(game: Game, attacker: Figure, target: Figure) -> Situation:
    """Return the sight, range, cover and aspect of `target` from `attacker`, after `adjust_situation`."""
    found = game.space.situation(attacker, target)
    for adjust in game.hooks.bound(hookspecs.adjust_situation):
        adjust(game, attacker, target, found)
    return found


def sees(game: Game, figure: Figure, other: Figure) -> bool:
    """Return whether `figure` has clear sight of `other`, and `other` is not concealed from its side."""
    return not game.concealed(other, figure.side) and situation(game, figure, other).sight is Sight.CLEAR


def targets(
    game: Game, figure: Figure, among: Sequence[Figure] | None = None
) -> list[tuple[Figure, Situation]]:
    """Return the figures that `figure` could attack, each with its `Situation`: those that are awake and
    whose sight is not `BLOCKED`.

    `among` gives the candidates. By default they are the figure's enemies.
    """
    if among is None:
        among = game.space.targets(figure, game.enemies(figure))
    return [(f, s) for f in among if f.awake and (s := situation(game, figure, f)).sight is not Sight.BLOCKED]


def attack(game: Game, attack: Attack) -> None:
    """Declare an attack, let other figures react, resolve it, and inflict its hits.

    The attack is dropped if a reaction makes it impossible.
    """
    attacker = attack.attacker
    if "turn" not in attacker.cannot:
        game.space.face(attacker, attack.target)
    before = game._reactions_taken
    game.emit(Attacked(attack, rule=attack.rule))
    game.window(When.ATTACK_DECLARED, attacker, attack)
    if game._reactions_taken != before:
        if not _is_still_possible(game, attack):
            if not attacker.down:
                game.say("{who} has lost {his} chance.", attacker, rule="CO-13")
            return
        game.say("{who} goes on with {his} attack on {target}.", attacker, target=attack.target)
    game.state.first_shot = True
    game.hooks.each(hookspecs.adjust_attack, game, attack)
    hits = game.hooks.first(hookspecs.resolve_attack, game, attack) or []
    for hit in hits:
        hit.power += attack.power
    inflict(game, hits)
    game.emit(AttackEnded(attack, tuple(hits)))


def _is_still_possible(game: Game, attack: Attack) -> bool:
    """Return whether an attack can still be made after a reaction. If so, update its `situation`."""
    if not attack.attacker.able:
        return False
    for offer in game.offers(attack.attacker, free=True, only=attack.kind, targets=[attack.target]):
        fresh, sight = offer.attack, attack.situation.sight
        if fresh and fresh.weapon.name == attack.weapon.name and fresh.situation.sight is sight:
            attack.situation = fresh.situation
            return True
    return False


def inflict(game: Game, hits: Sequence[Hit]) -> None:
    """Resolve the hits of one attack or blast in order, and apply their harm.

    Each hit goes through `adjust_hit`, `resolve_damage` and `adjust_harm`. A hit on a figure that has left
    the table is dropped. Inside `together`, the hits are held until the block ends.
    """
    if game.held_hits is not None:
        game.held_hits.append(hits)
        return
    volley = Volley(hits)
    while hits and volley.steps_left:
        volley.step(game)


@define(eq=False)
class Volley:
    """The hits of one attack or blast, while they are being resolved.

    The work is split into steps, so that exact odds can merge equal states between the steps.
    """

    hits: Sequence[Hit]
    taken: int = 0
    """How many hits are finished. It is one more than their number once `HitsTaken` is emitted."""
    got_through: bool = False
    """The current hit has passed `adjust_hit`, and its damage is the next step."""
    harms: list[Harm] = Factory(list)
    fallen: list[Figure] = Factory(list)
    """The figures that these hits have put down. `Downed` is emitted for each after the last hit."""

    @property
    def steps_left(self) -> int:
        """The most steps that can remain: two for each hit, and one for the closing events."""
        return max(0, 2 * (len(self.hits) - self.taken) - self.got_through + 1)

    def step(self, game: Game) -> None:
        """Do the next step: a hit's `adjust_hit` stages, or its damage, or the closing events."""
        if self.taken == len(self.hits):
            self.taken += 1
            game.emit(HitsTaken(tuple(self.hits), tuple(self.harms)))
            for figure in self.fallen:
                game.emit(Downed(figure))
            return
        outer, game._fallen = game._fallen, self.fallen
        try:
            self._advance_hit(game, self.hits[self.taken])
        finally:
            game._fallen = outer

    def _advance_hit(self, game: Game, hit: Hit) -> None:
        if self.got_through:
            if harm := game.hooks.first(hookspecs.resolve_damage, game, hit):
                game.hooks.each(hookspecs.adjust_harm, game, harm)
                _apply_harm(game, harm)
                self.harms.append(harm)
            self.got_through = False
        else:
            if hit.source and game.concealed(hit.source, hit.target.side):  # keep the count of hits secret
                hit.called = hit.called or f"A {hit.kind}"
            hit.called = hit.called or _hit_phrase(hit, self.taken, len(self.hits))
            self.got_through = hit.target.present and _gets_through(game, hit)
        self.taken += not self.got_through


@contextlib.contextmanager
def together(game: Game) -> Iterator[None]:
    """Hold back all hits until the `with game.together():` block ends, so that attacks are simultaneous.

    In a duel, for example, both figures fire before either is harmed.
    """
    outer, game.held_hits = game.held_hits, []
    yield
    held, game.held_hits = game.held_hits, outer
    for hits in held:
        if hits and (source := hits[0].source) and len(game.onlookers([source])) == len(game.sides):
            hits[0].called = hits[0].called or f"{_hit_phrase(hits[0], 0, len(hits))} from {source}"
        inflict(game, hits)


def _hit_phrase(hit: Hit, index: int, count: int) -> str:
    """Return the narration's phrase for hit number `index` of `count`: `The shot`, `The second`."""
    if count == 1:
        return f"The {hit.kind}"
    if count == 2:
        return ("One", "The other")[index]
    return f"The {_ORDINALS[index]}" if index < len(_ORDINALS) else "Another"


def _gets_through(game: Game, hit: Hit) -> bool:
    """Run the stages of `adjust_hit`, and return whether the hit goes on to do damage."""
    for stage in _STAGES:
        if stage is Stage.SAVE and hit.cover.hard and not (hit.stopped or hit.on_cover):
            game.hooks.first(hookspecs.resolve_cover, game, hit)
        if hit.stopped or (stage is Stage.SAVE and hit.on_cover):
            return False
        game.hooks.each(hookspecs.adjust_hit, game, hit, stage)
    return not hit.stopped


def _apply_harm(game: Game, harm: Harm) -> None:
    """Record the wound, emit `Harmed`, and impose the harm's conditions."""
    figure, source = harm.hit.target, harm.hit.source
    if harm.severity.wounds:
        figure.wounds.append(Wound(harm.severity, harm.location, harm.points))
    conditions = harm.conditions
    if harm.severity is Severity.DEAD or DEAD in conditions:
        conditions = [DEAD]
    elif KNOCKED_OUT in conditions or KNOCKED_OUT in figure.conditions:
        conditions = [KNOCKED_OUT]
    if conditions in ([DEAD], [KNOCKED_OUT]) and conditions[0] not in figure.conditions:
        figure.felled_by = source.name if source else None
    game.emit(Harmed(figure, harm, rule=harm.rule))
    new = [condition for condition in conditions if condition not in figure.conditions]
    for index, condition in enumerate(new):
        words = _conditions_in_words(game, new) if game.listener and not index else ""
        game.impose(figure, condition, because=harm.because.get(condition, harm.rule), words=words)


def _conditions_in_words(game: Game, conditions: Sequence[str]) -> str:
    """Return one phrase for several new conditions: `is knocked down and dazed`.

    It leaves out `dazed` when the figure also ducks, since one Recover clears both.
    """
    told = [name for name in conditions if name != DAZED or DUCKED not in conditions]
    first, *rest = [game.rules.host.condition(name).gained for name in told]
    repeated = "is " if first.startswith("is ") else ""
    return listing([first, *(words.removeprefix(repeated) for words in rest)])


def morale(game: Game, figure: Figure, why: str, like: Figure | None = None) -> bool:
    """Have a figure take a morale test, and return whether it passed. With no morale provider, it passes.

    - `why`: the reason, for the narration, such as `a friend is down`.
    - `like`: a figure whose class or attributes to use in place of its own, such as its leader.
    """
    if game.supposed:
        return True
    return game.hooks.first(hookspecs.test_morale, game, figure, why, like or figure) is not False
