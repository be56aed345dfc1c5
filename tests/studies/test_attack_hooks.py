"""The hook by which a plugin gives odds to an attack that is part of another action."""

from fractions import Fraction

from sixgun.api import Rules
from sixgun.studies import Shot, odds


def test_attacks_for_odds__take_the_place_of_the_ordinary_offers(plugin):
    source = """
    @hookimpl
    def attacks_for_odds(game, figure):
        shot = game.offers(figure, only=Kind.SHOOT, free=True)[0]
        shot.label = "Fire while diving"
        shot.attack.modifiers += (Modifier("diving", -2),)
        return [shot]
    """
    (found,) = odds(Shot(attacker="pistol"), 5, Rules(plugins=[plugin("diving", source)]))
    assert (found.label, found.to_hit) == ("Fire while diving", Fraction(1, 6))
