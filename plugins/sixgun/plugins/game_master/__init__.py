"""Decides, by a die or a game master's word, whether a figure notices an enemy behind it in time to react."""

from collections.abc import Generator, Iterable
from pathlib import Path

from attrs import Factory, define, evolve, field, frozen, validators

from sixgun.core import (
    Aspect,
    Figure,
    Game,
    Manifest,
    Offer,
    Option,
    Part,
    TurnStarted,
    When,
    Window,
    hookimpl,
    on,
)

RULE = "CO-32"

_SECRET_TAG = "secret"
_MID_ACTION_WINDOWS = (When.ALONG_MOVE, When.AFTER_MOVE, When.ATTACK_DECLARED)

_Reactions = list[Iterable[Offer]]


@frozen(kw_only=True)
class Options:
    present: bool
    """True if a game master is asked whether a figure notices, and False if a die decides."""
    notices_on: int = field(validator=[validators.ge(1), validators.le(7)])
    """The lowest d6 on which a figure notices an enemy behind it."""


@define
class Noticed(Part):
    """The saved results of the checks for noticing."""

    this_turn: dict[str, dict[str, bool]] = Factory(dict)
    """The result of each check in an enemy's turn, by the enemy's name and then the noticing figure's."""


MANIFEST = Manifest(
    name="game-master",
    summary="Nobody reacts to an enemy in his rear unless a die, or a game master, says so.",
    data=Path(__file__).with_name("game_master.toml"),
    options=Options,
    state=Noticed,
)

__all__ = ["MANIFEST"]


@on(TurnStarted)
def forget_who_noticed(game: Game, event: TurnStarted) -> None:
    game.part(Noticed).this_turn.pop(event.figure.name, None)


@hookimpl(wrapper=True)
def reactions(game: Game, window: Window) -> Generator[None, _Reactions, _Reactions]:
    """Drop the reactions of figures that do not notice the acting enemy behind them."""
    found = yield
    if window.when not in _MID_ACTION_WINDOWS or not window.figure.present:
        return found
    enemy = window.figure
    return [[kept for offer in offered if (kept := _screened(game, offer, enemy))] for offered in found]


def _screened(game: Game, offer: Offer, enemy: Figure) -> Offer | None:
    """Return a reaction as it is offered, or None if its figure has failed to notice the enemy.

    Everyone sees a check, so none is made for a secret reaction until that is chosen.
    """
    figure, mapped = offer.figure, game.space.mapped
    noticed = game.part(Noticed).this_turn.get(enemy.name, {}).get(figure.name)
    if mapped and not (
        _SECRET_TAG in offer.tags and noticed is None and _enemy_is_behind(game, figure, enemy)
    ):
        return offer if _is_aware_of(game, figure, enemy) else None
    return None if noticed is False else _defer_noticing_check(game, offer, enemy)


def _defer_noticing_check(game: Game, offer: Offer, enemy: Figure) -> Offer:
    """Return the reaction changed so that noticing is checked only if it is chosen.

    The reaction's costs are paid only if the figure does notice the enemy.
    """

    def if_aware(game: Game, _: Offer) -> None:
        if _is_aware_of(game, offer.figure, enemy):
            game.act(offer)

    if not _must_notice_to_react(game, offer.figure, enemy):
        return offer
    return evolve(offer, perform=if_aware, costs=(), once_a_round=False, grants_turn=True)


def _must_notice_to_react(game: Game, figure: Figure, enemy: Figure) -> bool:
    """Return whether this rule applies: the figure can react, and `enemy` is hostile and not concealed."""
    return figure.able and game.hostile(figure, enemy) and not game.concealed(enemy, figure.side)


def _is_aware_of(game: Game, figure: Figure, enemy: Figure) -> bool:
    """Return whether the figure may react to the enemy. Noticing is checked once in each enemy's turn."""
    if not _must_notice_to_react(game, figure, enemy):
        return True
    known = game.part(Noticed).this_turn.setdefault(enemy.name, {})
    if figure.name not in known:
        if not _enemy_is_behind(game, figure, enemy):
            return True
        known[figure.name] = _check_noticing(game, figure, enemy)
    return known[figure.name]


def _enemy_is_behind(game: Game, figure: Figure, enemy: Figure) -> bool:
    if game.space.mapped:
        return game.space.situation(enemy, figure).aspect is Aspect.REAR
    return _ask_yes_or_no(game, f"Is {enemy} behind {figure}?")


def _check_noticing(game: Game, figure: Figure, enemy: Figure) -> bool:
    """Roll, or ask the game master, whether the figure notices the enemy. Narrate and return the answer."""
    options = game.options(Options)
    if options.present:
        noticed = _ask_yes_or_no(game, f"{enemy} is behind {figure}. Is he noticed?")
    else:
        noticed = game.d6("noticing", figure, about=enemy) >= options.notices_on
    words = (
        "{name} hears {enemy} at {his} back." if noticed else "{name} does not notice {enemy} at {his} back."
    )
    game.say(words, figure, rule=RULE, enemy=enemy)
    return noticed


def _ask_yes_or_no(game: Game, question: str) -> bool:
    return game.choose(None, question, [Option("no", "No"), Option("yes", "Yes")]).name == "yes"
