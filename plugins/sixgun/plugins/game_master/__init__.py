"""A game master's call: whether a figure notices an enemy behind it in time to react."""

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

_AT_HIS_DOING = (When.ALONG_MOVE, When.AFTER_MOVE, When.ATTACK_DECLARED)

Found = list[Iterable[Offer]]


@frozen(kw_only=True)
class Options:
    present: bool
    notices_on: int = field(validator=[validators.ge(1), validators.le(7)])


@define
class Noticed(Part):
    this_turn: dict[str, dict[str, bool]] = Factory(dict)
    """For each enemy, the figures that have or have not noticed him."""


MANIFEST = Manifest(
    name="game-master",
    summary="Nobody reacts to an enemy in his rear unless a die, or a game master, says so.",
    data=Path(__file__).with_name("game_master.toml"),
    options=Options,
    state=Noticed,
)

__all__ = ["MANIFEST"]


@on(TurnStarted)
def look_again(game: Game, event: TurnStarted) -> None:
    game.part(Noticed).this_turn.pop(event.figure.name, None)


@hookimpl(wrapper=True)
def reactions(game: Game, window: Window) -> Generator[None, Found, Found]:
    found = yield
    if window.when not in _AT_HIS_DOING or not window.figure.present:
        return found
    enemy = window.figure
    if game.space.mapped:
        return [[offer for offer in offered if _aware(game, offer.figure, enemy)] for offered in found]
    known = game.part(Noticed).this_turn.get(enemy.name, {})
    return [
        [_on_trust(game, offer, enemy) for offer in offered if known.get(offer.figure.name, True)]
        for offered in found
    ]


def _on_trust(game: Game, offer: Offer, enemy: Figure) -> Offer:
    """At a real table nothing is asked until the reaction is chosen, nor paid until it stands."""

    def if_aware(game: Game, _: Offer) -> None:
        if _aware(game, offer.figure, enemy):
            game.act(offer)

    if not _in_doubt(game, offer.figure, enemy):
        return offer
    return evolve(offer, perform=if_aware, costs=(), once_a_round=False, grants_turn=True)


def _in_doubt(game: Game, figure: Figure, enemy: Figure) -> bool:
    return figure.able and game.hostile(figure, enemy) and not game.concealed(enemy, figure.side)


def _aware(game: Game, figure: Figure, enemy: Figure) -> bool:
    if not _in_doubt(game, figure, enemy):
        return True
    known = game.part(Noticed).this_turn.setdefault(enemy.name, {})
    if figure.name not in known:
        if not _behind(game, figure, enemy):
            return True
        known[figure.name] = _notices(game, figure, enemy)
    return known[figure.name]


def _behind(game: Game, figure: Figure, enemy: Figure) -> bool:
    if game.space.mapped:
        return game.space.situation(enemy, figure).aspect is Aspect.REAR
    return _ruling(game, f"Is {enemy} behind {figure}?")


def _notices(game: Game, figure: Figure, enemy: Figure) -> bool:
    options = game.options(Options)
    if options.present:
        noticed = _ruling(game, f"{enemy} is behind {figure}. Is he noticed?")
    else:
        noticed = game.d6("noticing", figure, about=enemy) >= options.notices_on
    words = (
        "{name} hears {enemy} at {his} back." if noticed else "{name} does not notice {enemy} at {his} back."
    )
    game.say(words, figure, rule=RULE, enemy=enemy)
    return noticed


def _ruling(game: Game, question: str) -> bool:
    return game.choose(None, question, [Option("no", "No"), Option("yes", "Yes")]).name == "yes"
