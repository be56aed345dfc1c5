"""The hook that odds call."""

from fractions import Fraction

from sixgun.studies import odds_of


def test_forget__is_asked_before_the_odds_and_then_undone(scene, plugin):
    source = "@hookimpl\ndef forget(game, side):\n    game.figures['Abe'].class_ = 'legend'"
    play = scene(plugins=[plugin("flatter", source)])
    assert odds_of(play.game, play.offer("deliberate")).to_hit == 1 - Fraction(5, 6) ** 5
    assert play.attacker.class_ == "gunman"
