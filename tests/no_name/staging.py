"""Figures and helpers that the tests of the Fate Deck share."""

from collections import Counter

from sixgun.core import TurnStarted, When

CAL = {"name": "Cal", "side": "Law", "at": [10, 24], "words": "pistol"}
DAN = {"name": "Dan", "side": "Outlaws", "at": [20, 24], "words": "pistol"}


def deck(**options):
    return {"fate-deck": options}


def all_cards(s):
    return Counter(s.game.state.turn_deck.cards + s.game.state.turn_deck.discards)


def turns(s):
    return [f"{e.figure}{' free' * e.free}" for e in s.events if isinstance(e, TurnStarted)]


def turn_up(s, *cards, choices=()):
    s.script.cards += cards
    s.script.choices += choices
    s.step(len(cards))


def holding(scene, *cards, **details):
    """A scene in which these cards have come up, and everyone has passed."""
    s = scene(**details)
    turn_up(s, *cards)
    s.events.clear()
    s.script.asked.clear()
    return s


def reactions(s, when=When.AFTER_TURN, figure=None):
    s.script.asked.clear()
    s.game.window(when, figure or s.target)
    return [option for decision in s.script.asked for option in decision.options[1:]]
