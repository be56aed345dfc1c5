"""The numbers that a variant can change. `fate_deck.toml` says what each means."""

from typing import Any

from attrs import field, frozen, validators

from sixgun.core import Name, Ruleset, unknown


def _between(least: float, most: float) -> list[Any]:
    return [validators.ge(least), validators.le(most)]


@frozen(kw_only=True)
class Options:
    cards_per_figure: int = field(validator=_between(1, 20))
    action_cards: tuple[Name, ...] = field(validator=validators.max_len(50))
    action_card_sets: int = field(validator=_between(0, 20))
    jokers: int = field(validator=_between(0, 20))
    reshuffle_on_joker: int = field(validator=_between(1, 20))

    deploy: bool
    deploy_distance: float = field(validator=_between(0, 1000))

    move_dice: int = field(validator=_between(1, 20))
    move_and_fire_dice: int = field(validator=_between(1, 20))
    least_move: float = field(validator=_between(0, 1000))
    detour: float = field(validator=_between(1, 100))
    reposition: float = field(validator=_between(0, 1000))
    indoor_dice: int = field(validator=_between(1, 20))
    loose_going_cost: int = field(validator=_between(0, 20))
    dense_going_cost: int = field(validator=_between(0, 20))

    def __attrs_post_init__(self) -> None:
        if self.reshuffle_on_joker > max(1, self.jokers):
            raise ValueError(
                f"'reshuffle_on_joker' is {self.reshuffle_on_joker}, but 'jokers' is only {self.jokers}"
            )


@frozen(kw_only=True)
class ClassRow:
    ones_to_fall: int = field(default=3, validator=_between(0, 20))
    headlong: bool = False
    action_card_kin: str = ""


def check(rules: Ruleset) -> None:
    for class_ in rules.options(Options).action_cards:
        if class_ not in rules.classes:
            raise unknown("class", class_, rules.classes).under("action_cards")
