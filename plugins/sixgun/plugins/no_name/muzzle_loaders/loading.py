"""The rules for firing and reloading a muzzle-loader, and the Reload card."""

from collections.abc import Iterator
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
    Offer,
    Part,
    Rolled,
    RoundStarted,
    Tone,
    View,
    Weapon,
    hookimpl,
    on,
)

RULE = "ML-1"
MUZZLE_LOADER = "muzzle-loader"
"""The weapon's name."""
RELOAD_CARD = "the Reload card"
FIRED_TAG = "powder-burnt"
"""The tag of a muzzle-loader's attack whose dice have been rolled, so the gun has gone off."""


@frozen
class Options:
    power: int = field(validator=[validators.ge(-10), validators.le(10)])
    """The power added to each shot."""
    up_on: int = field(validator=[validators.ge(1), validators.le(6)])
    """In a game with no turn deck, the lowest d6 on which the Reload card is face up for a round."""


@define
class ReloadCard(Part):
    up: bool = False
    """True while the card is face up, so that muzzle-loaders may be reloaded."""

    def seen_by(self, side: str) -> Self:
        return evolve(self)

    def describe(self) -> list[str]:
        return [f"The Reload card is {'face up' if self.up else 'not up'}."]


def _is_muzzle_loader(game: Game | View, gun: Weapon) -> bool:
    return game.rules.weapons[gun.name].is_a(MUZZLE_LOADER)


def acts_on_muzzle_loader(game: Game | View, offer: Offer, action: str) -> bool:
    """Return whether the offer is the named `action`, `reload` or `fix-gun`, and is for a muzzle-loader."""
    return offer.name == action and _is_muzzle_loader(game, offer.figure.weapons[offer.value])


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    if attack.kind is Kind.SHOOT and _is_muzzle_loader(game, attack.weapon):
        attack.power += game.options(Options).power


@on(Rolled)
def empty_the_gun_on_firing(game: Game, event: Rolled) -> None:
    attack = event.roll.attack
    if attack and event.roll.name == "shoot" and _is_muzzle_loader(game, attack.weapon):
        attack.tags += (FIRED_TAG,)
        attack.weapon.state = GunState.EMPTY


@on(AttackEnded)
def keep_the_gun_empty(game: Game, event: AttackEnded) -> None:
    """Empty a fired gun again if the attack provider has marked it ready. A jammed gun stays jammed."""
    attack = event.attack
    if FIRED_TAG in attack.tags:
        if attack.weapon.state is GunState.READY:
            attack.weapon.state = GunState.EMPTY
        if attack.attacker.present:
            game.say("{who} takes a firing card.", attack.attacker, rule=RULE)


@on(Acted)
def leave_a_fixed_gun_empty(game: Game, event: Acted) -> None:
    if acts_on_muzzle_loader(game, event.offer, "fix-gun"):
        gun = event.figure.weapons[event.offer.value]
        if gun.state is GunState.READY:
            gun.state = GunState.EMPTY
            game.say("It has still to be loaded.", event.figure, rule=RULE, tone=Tone.SEQUEL)


@hookimpl
def adjust_offer(game: Game, offer: Offer) -> None:
    if not game.part(ReloadCard).up and acts_on_muzzle_loader(game, offer, "reload"):
        offer.forbidden = offer.forbidden or RULE


@on(GameStarted)
def add_the_reload_card(game: Game, event: GameStarted) -> None:
    if deck := game.state.turn_deck:
        deck.cards.append(RELOAD_CARD)


@on(CardTurned)
def turn_the_reload_card_up(game: Game, event: CardTurned) -> None:
    if event.card == RELOAD_CARD:
        game.part(ReloadCard).up = True
        game.say("The deck turns up the Reload card, which lies face up.", rule=RULE, tone=Tone.HEADING)


@on(RoundStarted)
def reset_the_reload_card(game: Game, event: RoundStarted) -> None:
    """Turn the Reload card down. In a game with no turn deck, roll for whether the card is up this round."""
    card = game.part(ReloadCard)
    card.up = False
    if game.state.turn_deck is None:
        card.up = game.d6("the Reload card", rule=RULE) >= game.options(Options).up_on
        game.say("The Reload card is {how} this round.", rule=RULE, how="up" if card.up else "down")


@hookimpl
def components(game: Game) -> Iterator[Component]:
    group, card = "Muzzle-loaders", RELOAD_CARD if game.state.turn_deck else None
    text = (
        "While this lies face up, a Reload action hands back a firing card. It goes back as the round ends."
    )
    yield Component("card", "Reload", text, group=group, card=card, emblem="cartridge")
    guns = sum(_is_muzzle_loader(game, gun) for figure in game.figures.values() for gun in figure.weapons)
    text = "This muzzle-loader is empty. Reload it while the Reload card is face up."
    yield Component("card", "Fired", text, copies=guns, group=group, emblem="cartridge")
