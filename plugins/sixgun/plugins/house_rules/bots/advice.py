"""What another plugin's `appraise` and `goals` may ask of house rules. All use only what a side knows."""

from sixgun.core import Figure, Moment, Part, View

from ..grammar import scope, when
from ..grammar.known_names import Words
from ..grammar.when import Test
from .known_game import Unknown, known_game
from .prospects import prospects_of


def read_when(table: object, words: Words, place: str) -> Test:
    """Parse a `when` about one figure and the state of the game, for `seems_to_hold`.

    `table` is the value from the file, and `words` checks the names in it. `place` is the key under which an
    `InputError` is reported.
    """
    return when.read(table, words, place, scope.UNTARGETED_ACTION._replace(called="advice to a bot"))


def seems_to_hold(view: View, test: Test, figure: Figure) -> bool | None:
    """Return whether `test` holds for `figure`, as far as the side that has `view` knows.

    The result is None if the side cannot tell without asking a real table.
    """
    if not test.parts:
        return True
    game = known_game(view)
    known = game.figures[figure.name]
    try:
        return test.holds(Moment(game, known), known)
    except Unknown:
        return None


def scoring_worth(
    view: View, figure: Figure, event: str | None = None, supposing: Part | None = None
) -> float:
    """Return what the points and wins of house rules are worth to the side that has `view`, as in `appraise`.

    `event` is the `type` of an event that is to happen to `figure`. With none, the figure is to go wherever
    it scores most. `supposing` is a plugin's state, to be used in place of the one in the view.
    """
    prospects = prospects_of(view)
    if not (prospects and prospects.depend_on(event)):
        return 0.0
    with prospects.game.supposing(supposing):
        return prospects.of_event(event, figure) if event else prospects.at_best(figure)
