"""Answers to a game master's questions, from the very code that plays the game."""

from ._odds import Odds, odds_of
from ._range import Shot, notes_on, odds, odds_by_range

__all__ = ["Odds", "Shot", "notes_on", "odds", "odds_by_range", "odds_of"]
