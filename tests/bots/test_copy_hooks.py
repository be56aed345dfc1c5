"""The hook by which an outsider's plugin takes part in a bot's copy of the game."""

from sixgun.api import Rules, load, start
from sixgun.bots import Tactician, imagine


def test_redraw__changes_the_copy_for_the_side_that_makes_it_and_not_the_game(plugin):
    odd = plugin("odd", "@hookimpl\ndef redraw(game, side): game.state.points[side] = 7")
    copies = []

    class Copier(Tactician):
        def decide(self, view, decision):
            answer = super().decide(view, decision)
            copies.append(imagine(view, answer, Tactician(1), 1))
            return answer

    match = start(load("main-street", Rules("no-name", plugins=[odd])), seed=1, bots={"Law": Copier(1)})
    while not copies:
        match.step()
    assert (copies[0].state.points, match.game.state.points) == ({"Law": 7}, {})
