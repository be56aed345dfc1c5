"""The JSON of an attack's odds."""

from typing import Any

from sixgun.core import Game, InputError, Offer, Option, Severity
from sixgun.studies import odds_of

_MOST_EXACT_OUTCOMES = 500
"""An attack whose exact odds need more outcomes than this is sampled instead."""
_SAMPLED_ATTACKS = 500


def odds_json(game: Game, option: Option) -> dict[str, Any]:
    """Return the chances that an option's attack hits, wounds and kills."""
    if not (isinstance(option, Offer) and option.attack):
        raise InputError("that is no attack")
    found = odds_of(game, option, budget=_MOST_EXACT_OUTCOMES, samples=_SAMPLED_ATTACKS)
    chances = {
        "hit": found.to_hit,
        "wound": found.at_least(Severity.LIGHT),
        "kill": found.harm[Severity.DEAD],
    }
    return {
        "exact": found.exact,
        "modifiers": found.summary()["modifiers"],
        **{name: float(chance) for name, chance in chances.items()},
    }
