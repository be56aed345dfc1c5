"""The options and class rows of fate_deck.toml, with their checks."""

from attrs import field, frozen, validators

from sixgun.core import Name, Ruleset, between, unknown


@frozen(kw_only=True)
class Options:
    cards_per_figure: int = field(validator=between(1, 20))
    action_cards: tuple[Name, ...] = field(validator=validators.max_len(50))
    """The classes that have an action card."""
    action_card_sets: int = field(validator=between(0, 20))
    """How many copies of each action card are in the deck."""
    jokers: int = field(validator=between(0, 20))
    reshuffle_on_joker: int = field(validator=between(1, 20))
    """How many Jokers must come up to end the round."""

    own_stacks: bool
    """True if each player has a stack of his own figures' cards, and the players draw in rotation."""

    deploy: bool
    """True if each figure is placed on the table when its card first comes up."""
    deploy_distance: float = field(validator=between(0, 1000))
    """The fewest inches from an enemy at which a figure may be placed."""

    move_dice: int = field(validator=between(1, 20))
    move_and_fire_dice: int = field(validator=between(1, 20))
    least_move: float = field(validator=between(0, 1000))
    """The fewest inches that a rolled move must cover."""
    detour: float = field(validator=between(1, 100))
    """How many times longer than the straight line a move's route may be."""
    reposition: float = field(validator=between(0, 1000))
    """The most inches that the Reposition action moves."""
    indoor_dice: int = field(validator=between(1, 20))
    """The most base dice that a move rolls indoors."""
    loose_going_cost: int = field(validator=between(0, 20))
    """The dice that a move loses on loose ground."""
    dense_going_cost: int = field(validator=between(0, 20))
    """The dice that a move loses on dense ground."""

    def __attrs_post_init__(self) -> None:
        if self.reshuffle_on_joker > max(1, self.jokers):
            raise ValueError(
                f"'reshuffle_on_joker' is {self.reshuffle_on_joker}, but 'jokers' is only {self.jokers}"
            )


@frozen(kw_only=True)
class ClassRow:
    ones_to_fall: int = field(default=3, validator=between(0, 20))
    """How many 1s in a move roll make the figure fall over. With 0, it never falls."""
    headlong: bool = False
    """True if the class must move the whole distance rolled, once there is shooting."""
    action_card_kin: str = ""
    """The name of a group of classes with action cards of its own, or "" for an ordinary class."""


def check_action_cards(rules: Ruleset) -> None:
    """Raise `InputError` if the `action_cards` option names an unknown class."""
    for class_ in rules.options(Options).action_cards:
        if class_ not in rules.classes:
            raise unknown("class", class_, rules.classes).under("action_cards")
