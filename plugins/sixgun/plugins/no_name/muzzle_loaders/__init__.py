"""Muzzle-loaders: one heavy ball, and then a wait for the Reload card."""

from collections.abc import Iterator
from pathlib import Path
from typing import Self

from attrs import define, evolve, field, frozen, validators

from sixgun.core import (
    Acted,
    Attack,
    AttackEnded,
    CardTurned,
    Component,
    Game,
    GameStarted,
    GunState,
    Kind,
    Manifest,
    Offer,
    Option,
    Part,
    Rolled,
    RoundStarted,
    Tone,
    View,
    Wakes,
    Weapon,
    hookimpl,
    on,
)

RULE = "ML-1"
MUZZLE_LOADER = "muzzle-loader"
CARD = "the Reload card"
FIRED = "powder-burnt"
"""The tag of an attack that got as far as its roll."""

_WHILE_IT_IS_UP = 0.2


@frozen
class Options:
    power: int = field(validator=[validators.ge(-10), validators.le(10)])
    up_on: int = field(validator=[validators.ge(1), validators.le(6)])


@define
class ReloadCard(Part):
    up: bool = False

    def seen_by(self, side: str) -> Self:
        return evolve(self)

    def describe(self) -> list[str]:
        return [f"The Reload card is {'face up' if self.up else 'not up'}."]


MANIFEST = Manifest(
    name="muzzle-loaders",
    summary="A muzzle-loader hits hard, but can be reloaded only while the Reload card is face up.",
    needs=("common",),
    wakes=Wakes(weapons=(MUZZLE_LOADER,)),
    data=Path(__file__).with_name("muzzle_loaders.toml"),
    options=Options,
    state=ReloadCard,
)

__all__ = ["MANIFEST"]


def _is_one(game: Game | View, gun: Weapon) -> bool:
    return game.rules.weapons[gun.name].is_a(MUZZLE_LOADER)


def _works_on_one(game: Game | View, offer: Offer, action: str) -> bool:
    return offer.name == action and _is_one(game, offer.figure.weapons[offer.value])


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if attack.kind is Kind.SHOOT and _is_one(game, attack.weapon):
        attack.power += game.options(Options).power


@on(Rolled)
def the_powder_burns(game: Game, event: Rolled) -> None:
    attack = event.roll.attack
    if attack and event.roll.name == "shoot" and _is_one(game, attack.weapon):
        attack.tags += (FIRED,)
        attack.weapon.state = GunState.EMPTY


@on(AttackEnded)
def lay_a_firing_card(game: Game, event: AttackEnded) -> None:
    """Whatever the attack provider made of the gun, short of a jam."""
    attack = event.attack
    if FIRED in attack.tags:
        if attack.weapon.state is GunState.READY:
            attack.weapon.state = GunState.EMPTY
        if attack.attacker.present:
            game.say("{who} takes a firing card.", attack.attacker, rule=RULE)


@on(Acted)
def clearing_a_jam_does_not_load_it(game: Game, event: Acted) -> None:
    if _works_on_one(game, event.offer, "fix-gun"):
        gun = event.figure.weapons[event.offer.value]
        if gun.state is GunState.READY:
            gun.state = GunState.EMPTY
            game.say("It has still to be loaded.", event.figure, rule=RULE, tone=Tone.SEQUEL)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    if not game.part(ReloadCard).up and _works_on_one(game, offer, "reload"):
        offer.forbidden = offer.forbidden or RULE


@on(GameStarted)
def shuffle_in(game: Game, event: GameStarted) -> None:
    if deck := game.state.turn_deck:
        deck.cards.append(CARD)


@on(CardTurned)
def turned_up(game: Game, event: CardTurned) -> None:
    if event.card == CARD:
        game.part(ReloadCard).up = True
        game.say("The deck turns up the Reload card, which lies face up.", rule=RULE, tone=Tone.HEADING)


@on(RoundStarted)
def a_new_round(game: Game, event: RoundStarted) -> None:
    card = game.part(ReloadCard)
    card.up = False
    if game.state.turn_deck is None:
        card.up = game.d6("the Reload card", rule=RULE) >= game.options(Options).up_on
        game.say("The Reload card is {how} this round.", rule=RULE, how="up" if card.up else "down")


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """The chance to reload may not come again soon."""
    return _WHILE_IT_IS_UP if isinstance(option, Offer) and _works_on_one(view, option, "reload") else None


@hookimpl
def components(game: Game) -> Iterator[Component]:
    group, card = "Muzzle-loaders", CARD if game.state.turn_deck else None
    text = (
        "While this lies face up, a Reload action hands back a firing card. It goes back as the round ends."
    )
    yield Component("card", "Reload", text, group=group, card=card, emblem="cartridge")
    guns = sum(_is_one(game, gun) for figure in game.figures.values() for gun in figure.weapons)
    text = "This muzzle-loader is empty. Reload it while the Reload card is face up."
    yield Component("card", "Fired", text, copies=guns, group=group, emblem="cartridge")
