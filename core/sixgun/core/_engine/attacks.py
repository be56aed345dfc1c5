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
    """Sight, range, cover and aspect, as the Space measures them and plugins adjust them."""
    found = game.space.situation(attacker, target)
    for adjust in game.hooks.bound(hookspecs.adjust_situation):
        adjust(game, attacker, target, found)
    return found


def sees(game: Game, figure: Figure, other: Figure) -> bool:
    return not game.concealed(other, figure.side) and situation(game, figure, other).sight is Sight.CLEAR


def targets(
    game: Game, figure: Figure, among: Sequence[Figure] | None = None
) -> list[tuple[Figure, Situation]]:
    """Those of its enemies, or of `among`, that are awake and not wholly out of its sight."""
    if among is None:
        among = game.space.targets(figure, game.enemies(figure))
    adjusted = game.hooks.bound(hookspecs.adjust_situation)
    measure = game.situation if adjusted else game.space.situation
    return [(f, seen) for f in among if f.awake and (seen := measure(figure, f)).sight is not Sight.BLOCKED]


def attack(game: Game, attack: Attack) -> None:
    """Declare an attack, let others react, resolve it, and inflict its hits."""
    attacker = attack.attacker
    if "turn" not in attacker.cannot:
        game.space.face(attacker, attack.target)
    before = game._reactions_taken
    game.emit(Attacked(attack, rule=attack.rule))
    game.window(When.ATTACK_DECLARED, attacker, attack)
    if game._reactions_taken != before:
        if not _still_on(game, attack):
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


def _still_on(game: Game, attack: Attack) -> bool:
    if not attack.attacker.able:
        return False
    for offer in game.offers(attack.attacker, free=True, only=attack.kind, targets=[attack.target]):
        fresh, sight = offer.attack, attack.situation.sight
        if fresh and fresh.weapon.name == attack.weapon.name and fresh.situation.sight is sight:
            attack.situation = fresh.situation
            return True
    return False


def inflict(game: Game, hits: Sequence[Hit]) -> None:
    """Take the hits of one attack or blast, one at a time. Those on a figure that has left are lost."""
    if game.held_hits is not None:
        game.held_hits.append(hits)
        return
    volley = Volley(hits)
    while hits and volley.steps_left:
        volley.step(game)


@define(eq=False)
class Volley:
    """Hits that are being taken. It goes by steps, so that exact odds can merge equal states between them."""

    hits: Sequence[Hit]
    taken: int = 0
    got_through: bool = False
    """The next hit is past its saves."""
    harms: list[Harm] = Factory(list)
    fallen: list[Figure] = Factory(list)

    @property
    def steps_left(self) -> int:
        """At the most: two for each hit, and one for what follows them all."""
        return max(0, 2 * (len(self.hits) - self.taken) - self.got_through + 1)

    def step(self, game: Game) -> None:
        if self.taken == len(self.hits):
            self.taken += 1
            game.emit(HitsTaken(tuple(self.hits), tuple(self.harms)))
            for figure in self.fallen:
                game.emit(Downed(figure))
            return
        outer, game._fallen = game._fallen, self.fallen
        try:
            self._take(game, self.hits[self.taken])
        finally:
            game._fallen = outer

    def _take(self, game: Game, hit: Hit) -> None:
        if self.got_through:
            self.harms += _damage(game, hit)
            self.got_through = False
        else:
            if hit.source and game.concealed(hit.source, hit.target.side):  # keep the count of hits secret
                hit.called = hit.called or f"A {hit.kind}"
            hit.called = hit.called or _called(hit, self.taken, len(self.hits))
            self.got_through = hit.target.present and _gets_through(game, hit)
        self.taken += not self.got_through


@contextlib.contextmanager
def together(game: Game) -> Iterator[None]:
    """Within `with game.together():`, hits wait until the end, so that both duellists get to fire."""
    outer, game.held_hits = game.held_hits, []
    held = game.held_hits
    yield
    game.held_hits = outer
    for hits in held:
        if hits and (source := hits[0].source) and len(game.onlookers([source])) == len(game.sides):
            hits[0].called = hits[0].called or f"{_called(hits[0], 0, len(hits))} from {source}"
        inflict(game, hits)


def _called(hit: Hit, index: int, count: int) -> str:
    if count == 1:
        return f"The {hit.kind}"
    if count == 2:
        return ("One", "The other")[index]
    return f"The {_ORDINALS[index]}" if index < len(_ORDINALS) else "Another"


def _gets_through(game: Game, hit: Hit) -> bool:
    for stage in _STAGES:
        if hit.stopped or (stage is Stage.SAVE and hit.on_cover):
            return False
        game.hooks.each(hookspecs.adjust_hit, game, hit, stage)
    return not hit.stopped


def _damage(game: Game, hit: Hit) -> list[Harm]:
    if (harm := game.hooks.first(hookspecs.resolve_damage, game, hit)) is None:
        return []
    game.hooks.each(hookspecs.adjust_harm, game, harm)
    _apply(game, harm)
    return [harm]


def _apply(game: Game, harm: Harm) -> None:
    figure, source = harm.hit.target, harm.hit.source
    if harm.severity.wounds:
        figure.wounds.append(Wound(harm.severity, harm.location, harm.points))
    conditions = harm.conditions
    if harm.severity is Severity.DEAD:
        conditions = [DEAD]
    elif KNOCKED_OUT in conditions or KNOCKED_OUT in figure.conditions:
        conditions = [KNOCKED_OUT]
    if source and conditions in ([DEAD], [KNOCKED_OUT]):
        figure.felled_by = source.name
    game.emit(Harmed(figure, harm, rule=harm.rule))
    new = [condition for condition in conditions if condition not in figure.conditions]
    for index, condition in enumerate(new):
        words = _conditions_in_words(game, new) if game.listener and not index else ""
        game.impose(figure, condition, because=harm.because.get(condition, harm.rule), words=words)


def _conditions_in_words(game: Game, conditions: Sequence[str]) -> str:
    """One phrase for several new conditions: `is knocked down and dazed`.

    It leaves out `dazed` when the figure also ducks, since one Recover clears both.
    """
    told = [name for name in conditions if name != DAZED or DUCKED not in conditions]
    first, *rest = [game._host.condition(name).gained for name in told]
    repeated = "is " if first.startswith("is ") else ""
    return listing([first, *(words.removeprefix(repeated) for words in rest)])


def morale(game: Game, figure: Figure, why: str, like: Figure | None = None) -> bool:
    """Call a morale test. In a game with no morale provider, everyone passes."""
    if game.supposed:
        return True
    return game.hooks.first(hookspecs.test_morale, game, figure, why, like or figure) is not False
