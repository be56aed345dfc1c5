"""`GameStart`: a game's state before its first round, with the components that its plugins print."""

from collections import Counter

from attrs import evolve

from sixgun.api import Answer, Setup
from sixgun.api._internal import Seeded
from sixgun.core import Component, Game, Ruleset, View, hookspecs, normalise, title
from sixgun.core._internal import vocabulary

_MOST_CHITS = 6
"""How many chits a condition gets, if there are so many figures. It is one strip."""


class GameStart:
    """A game before round 1 as `side` (or, if None, the game master) sees it, with random set-up undone."""

    def __init__(self, setup: Setup, side: str | None) -> None:
        self.side = side
        self.scenario = setup.scenario
        self.rules = setup.ruleset
        self.game = game = setup.started_game()
        self.fielded = Counter(figure.side for figure in game.figures.values())
        """How many figures of each side take part. If they are drawn at random, the side lists more."""
        _undo_random_set_up(game, setup)
        self.views = {name: View(game, name) for name in game.sides}
        self.figures = self.views[side].figures if side else list(game.figures.values())
        self.added_conditions = _added_conditions(self.rules)
        """The conditions of the club and of the awake plugins, which get a box and chits."""
        wanted = [each for each in self._all_components() if each.copies or each.shape == "track"]
        self.components = [each for each in wanted if self._side_may_see(each)]

    def _all_components(self) -> list[Component]:
        """Return the plugins' components, with plain cards for the figures and turn cards that have none."""
        game, found = self.game, list[Component]()
        game.guard(
            lambda: found.extend(
                each for all_ in game.hooks.each(hookspecs.components, game) for each in all_
            )
        )
        deck = Counter(game.state.turn_deck.cards if game.state.turn_deck else ())
        described = {each.card for each in found}
        carded = {each.figure.name for each in found if each.figure and each.shape == "card"}
        return [
            *(
                Component("card", figure.name, figure=figure)
                for figure in game.figures.values()
                if figure.name not in carded and (figure.actor or figure.human)
            ),
            *(evolve(each, copies=deck[each.card or ""] or each.copies) for each in found),
            *(
                Component("card", card, copies=deck[card], card=card)
                for card in deck
                if card not in described
            ),
            *(
                Component("chit", title(name), copies=min(len(game.figures), _MOST_CHITS), group="Conditions")
                for name in self.added_conditions
            ),
        ]

    def _side_may_see(self, component: Component) -> bool:
        if self.side is None:
            return True
        if component.figure and self.game.concealed(component.figure, self.side):
            return False
        return component.seen_by is None or self.side in component.seen_by


def _added_conditions(rules: Ruleset) -> list[str]:
    """Return the conditions that players must keep track of, besides those that every game has."""
    own = {name for data in (vocabulary(), *(p.data for p in rules.plugins)) for name in data.conditions}
    own -= {normalise(name) for name in rules.house_rules}  # a club may redefine a recent one
    awake = {name for plugin in rules.awake for name in plugin.data.conditions}
    return [name for name in rules.conditions if name in awake or name not in own]


def _undo_random_set_up(game: Game, setup: Setup) -> None:
    """Restore the figures that a random draw left out, and clear the places and traits that dice gave."""
    written = setup.game(Seeded(0), lambda *_: Answer()).figures
    placed = {spec.name for _, _, spec in setup.scenario.figures() if spec.at}
    moved = [f for name, f in written.items() if name in game.figures and game.figures[name].at != f.at]
    for name, figure in written.items():
        started = game.figures.pop(name, None)
        might_move = started is None and any(f.side == figure.side for f in moved)
        if figure in moved or might_move or not (figure.present or name in placed):
            figure.at = None
        if started and started.carried_by in game.state.props:
            figure.carried_by = started.carried_by
    added = dict(game.figures)
    game.figures.clear()
    game.figures.update(written | added)
