"""What a critter's card says."""

from sixgun.api._internal import figure_labels
from sixgun.core import Severity, Wound
from sixgun.plugins.critters import add_critter


def test_every_side_sees_a_critters_kind_and_the_endurance_that_it_has_left(wild):
    play = wild()
    game = play.game
    bear, puma = game.figures["Abe"], add_critter(game, "puma", "Law", (5, 5))
    bear.wounds += [Wound(Severity.LIGHT, points=7), Wound(Severity.LIGHT)]  # a fixed flesh wound costs 5
    assert figure_labels(bear, [play.view("Outlaws")]) == ["Grizzly", "Endurance: 28 of 40"]
    assert figure_labels(puma, [game]) == ["Puma", "Endurance: 40 of 40"]
    assert figure_labels(game.figures["Bart"], [game]) == []
