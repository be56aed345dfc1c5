"""`Weights`: the numbers by which the tactician weighs its options."""

import functools
import tomllib
import weakref
from importlib.resources import files

from attrs import asdict, frozen

from sixgun.core import Option, Ruleset, View

_WEIGHT_QUESTION = "bot-weight"
"""The name of the option by which `appraise` is asked what to add to the weight that its `value` names."""


@frozen(kw_only=True)
class Weights:
    """The tactician's weights, on the scale of `appraise`. `weights.toml` gives and explains each."""

    aim: float
    rapid_fire: float
    hard_cover: float
    hold_reaction: float
    spend_cards: float
    hold_cards: float
    forestalling: float
    content: float

    wounded: float
    damaged: float
    strong: float
    yet_to_act: float
    reeling: float
    menacing: float

    field_of_fire: float
    within_reach: float
    shelter: float
    shared_shots: float
    moving_shot: float
    moving_long_gun: float
    shot_after_move: float
    closing: float
    goals: float
    move_cost: float
    move_on_a_save: float
    under_fire: float

    danger: float
    rush: float
    long_rush: float
    rush_unseen: float
    crossfire: float
    shared_fire: float
    spent_enemy: float
    spent_side: float
    reeling_enemy: float
    own_strength: float
    own_wounds: float
    patience: float

    turn_move: float


_weights_by_ruleset: "weakref.WeakKeyDictionary[Ruleset, Weights]" = weakref.WeakKeyDictionary()


@functools.cache
def plain_weights() -> Weights:
    """Return the weights for rules whose plugins adjust none."""
    return Weights(**tomllib.loads((files(__package__) / "weights.toml").read_text("utf-8")))


def weights_for(view: View) -> Weights:
    """Return the plain weights, plus what the game's plugins add to each.

    What a plugin says of any option at all, and so of a weight with no name, is not meant for a weight.
    """

    def added(name: str) -> float:
        return view.worth(Option(_WEIGHT_QUESTION, "", value=name))

    if view.rules not in _weights_by_ruleset:
        unmeant, plain = added(""), asdict(plain_weights())
        _weights_by_ruleset[view.rules] = Weights(**{n: w + (added(n) - unmeant) for n, w in plain.items()})
    return _weights_by_ruleset[view.rules]
