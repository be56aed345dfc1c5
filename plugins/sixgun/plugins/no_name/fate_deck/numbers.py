"""The options and class rows of fate_deck.toml, with their checks."""

from attrs import field, frozen, validators

from sixgun.core import Name, Ruleset, between, unknown


@frozen(kw_only=True)
class Options:
    cards_per_figure: int = field(validator=between(1, 20))
    action_cards: tuple[Name, ...] = field(validator=validators.max_len(50))
    action_card_sets: int = field(validator=between(0, 20))
    jokers: int = field(validator=between(0, 20))
    reshuffle_on_joker: int = field(validator=between(1, 20))

    deploy: bool
    deploy_distance: float = field(validator=between(0, 1000))

    move_dice: int = field(validator=between(1, 20))
    move_and_fire_dice: int = field(validator=between(1, 20))
    least_move: float = field(validator=between(0, 1000))
    detour: float = field(validator=between(1, 100))
    reposition: float = field(validator=between(0, 1000))
    indoor_dice: int = field(validator=between(1, 20))
    loose_going_cost: int = field(validator=between(0, 20))
    dense_going_cost: int = field(validator=between(0, 20))

    def __attrs_post_init__(self) -> None:
        if self.reshuffle_on_joker > max(1, self.jokers):
            raise ValueError(
                f"'reshuffle_on_joker' is {self.reshuffle_on_joker}, but 'jokers' is only {self.jokers}"
            )


@frozen(kw_only=True)
class ClassRow:
    ones_to_fall: int = field(default=3, validator=between(0, 20))
    headlong: bool = False
    action_card_kin: str = ""


def check_action_cards(rules: Ruleset) -> None:
    """Raise `InputError` if the `action_cards` option names an unknown class."""
    for class_ in rules.options(Options).action_cards:
        if class_ not in rules.classes:
            raise unknown("class", class_, rules.classes).under("action_cards")
