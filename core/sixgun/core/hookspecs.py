"""Every hook: the four slots, then the other hooks of play, then those for bots, printing and campaigns.

An implementation takes any of a hook's arguments, by name. Add-ons are asked before providers, and
otherwise in order of name, unless a manifest's `before`, `after` or `needs` says differently.
"""

# mypy: disable-error-code="empty-body"
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

import pluggy

if TYPE_CHECKING:
    from ._engine.game import Game
    from ._engine.view import View
    from ._model.careers import Career, Deeds
    from ._model.choices import Call, Offer, Option, Turn, Window
    from ._model.combat import Attack, Harm, Hit, Roll, Stage
    from ._model.components import Component
    from ._model.events import Event
    from ._model.figures import Figure, Point, Weapon
    from ._model.space import Goal, Move, Situation
    from ._model.state import Outcome

hookspec = pluggy.HookspecMarker("sixgun")


# The four slots. A game has one provider for each, though morale may have none. The first answer wins.


@hookspec(firstresult=True)
def activate(game: Game) -> bool | None:
    """Run one step of the game (a card, a bid, a pass), and return True.

    The game is saved between steps, so keep the phase in your state. Call `game.burn_fuses()` after
    each activation, and `game.end_round()` when the round is over.
    """


@hookspec(firstresult=True)
def resolve_attack(game: Game, attack: Attack) -> list[Hit] | None:
    """Roll or play for an attack, and return its hits: an empty list for a miss."""


@hookspec(firstresult=True)
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    """Say what a hit does. Change no figure: the core applies the harm, after `adjust_harm`."""


@hookspec(firstresult=True)
def test_morale(game: Game, figure: Figure, why: str, like: Figure) -> bool | None:
    """Test a figure's morale, impose what follows, and return whether it passed.

    Use the class or attributes of `like`, which is the figure itself unless an add-on has called the
    test again with another. A morale provider calls `game.test_morale` from its own listeners, as
    any other rule may.
    """


# More hooks for providers, and the ending. The first answer wins.


@hookspec(firstresult=True)
def activate_early(game: Game, figure: Figure) -> bool | None:
    """Give a figure its activation for this round at once, and return True.

    Under an activation provider that lacks this hook, the figure gets a free turn.
    """


@hookspec(firstresult=True)
def reach(game: Game, figure: Figure, weapon: Weapon) -> float | None:
    """The longest range, in inches, at which a figure can shoot one of its weapons. Change nothing.

    The attack provider answers. For one that does not, the common rules find the longest range at which
    it offers a shot.
    """


@hookspec(firstresult=True)
def wound_locations(game: Game) -> Mapping[str, Sequence[str]] | None:
    """The places in which the damage provider wounds a figure, each with what a wound there can cost.

    The costs are keys of `Figure.cannot`: `{"head": [], "legs": ["move", "turn"]}`. A game master picks
    from these places, and a wound that he heals gives back only what it could have cost.
    """


@hookspec(firstresult=True)
def outcome(game: Game) -> Outcome | None:
    """Say how the game ends, if it is over. Asked after every step."""


# Hooks that edit a draft, each plugin in turn. The first three are also asked about things that never
# happen, so they must not roll, ask, narrate or change the game.


@hookspec
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    """Change the sight, range or cover that the Space has measured."""


@hookspec
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Price an action (`costs`, `pace`) or forbid it (`forbidden`)."""


@hookspec
def adjust_roll(game: Game, roll: Roll) -> None:
    """Add modifiers to a roll, or cancel some by their tag."""


@hookspec
def review_roll(game: Game, roll: Roll) -> None:
    """The dice have landed: act on their faces, or `game.reroll` them.

    Plain dice that are rolled for a figure come too, named `plain`, with their purpose in `roll.why`.
    """


@hookspec
def adjust_move(game: Game, move: Move) -> None:
    """A move is about to be made: add the `pauses` at which someone might react."""


@hookspec
def adjust_attack(game: Game, attack: Attack) -> None:
    """An attack is going ahead, and nothing is rolled yet: change its modifiers, power or tags."""


@hookspec
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Asked once for each stage: redirect the hit, modify it, or save against it.

    Set `hit.stopped` to end it after this stage, and leave alone one that is stopped already.
    """


@hookspec
def adjust_harm(game: Game, harm: Harm) -> None:
    """Change harm before it is applied."""


# The other hooks of play. Every plugin is asked, and the answers are collected.


@hookspec
def offers(game: Game, turn: Turn) -> Iterable[Offer] | None:
    """The actions that `turn.figure` could take. Do not roll, ask, narrate or change the game."""


@hookspec
def reactions(game: Game, window: Window) -> Iterable[Offer] | None:
    """The actions with which figures of any side could react now."""


@hookspec
def each_turn(game: Game, figure: Figure) -> bool | None:
    """What happens as an ordinary turn starts, such as coming round. True takes the turn."""


@hookspec
def conceals(game: Game, figure: Figure, side: str) -> bool | None:
    """True keeps a figure out of another side's view, narration, targets and paths."""


@hookspec
def on_event(game: Game, event: Event) -> None:
    """Something has happened. `@on(Harmed)` listens for events of some types only."""


# The hooks from here on take no part in play. These two are called once, as a scenario is loaded.


@hookspec
def adjust_figure(game: Game, figure: Figure) -> None:
    """Once for a scenario, before it is set out: make a figure what its keys say, such as `large`.

    Raise `InputError` if the keys do not fit together. There is no chance, and no `Part` is kept.
    """


@hookspec
def check_figure(game: Game, figure: Figure) -> None:
    """Once for a scenario, after it is set out: raise `InputError` if a figure may not start so."""


# For bots and odds. No rule may depend on their answers.


@hookspec
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    """What an option is worth to the side that sees `view`. The answers are added up.

    Doing nothing is worth 0, and a sure hit on an enemy about 1. `point` is where the option would
    move or aim; a bot with a good shot looks at the points of only those options that are worth more
    than 0 with no point. An attack provider also answers for a `Threat`.
    """


@hookspec
def goals(view: View, figure: Figure) -> Iterable[Goal] | None:
    """Where one of the side's figures should be going. Bots find the way, and prompts list it."""


@hookspec
def forget(game: Game, side: str | None) -> None:
    """Odds are to be worked out for this side: put what it has not seen back to chance, or out of play.

    None is an onlooker, who knows every rule and sees no hand. The game is put back as it was afterwards.
    """


# For a game master's screen, and for printing.


@hookspec
def calls(game: Game) -> Iterable[Call] | None:
    """The rulings that a game master could make now, such as scoring an objective. Change nothing."""


@hookspec
def components(game: Game) -> Iterable[Component] | None:
    """The cards, chits, templates and tracks to print for this game, which has started but had no round.

    A card of the turn deck that no plugin describes is printed with its name alone.
    """


# For campaigns. The first two are asked of a game that is over, and must not roll, ask, narrate or change
# it. For a fight at a real table, a person writes their answers down instead.


@hookspec
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    """Add what you know of a figure's fight to its deeds.

    To carry something over to its next fight, such as a grudge, set that figure key in `deeds.keys`, or
    add to `deeds.traits`: the campaign keeps both. A key may thus name a figure that a later fight lacks.
    """


@hookspec
def count_loot(game: Game, side: str) -> Mapping[str, int] | None:
    """What a side takes home, such as `{"points": 3}` or `{"Gold": 2}`. The answers are added up."""


@hookspec
def update_career(game: Game, career: Career, deeds: Deeds | None) -> None:
    """After any fight, change the career of a living figure. `deeds` is None if it took no part.

    `game` is not the fight: it has the campaign's figures, off the table, and is there for options, dice
    and narration. The career has the deeds' keys and traits already, and is not yet promoted.
    """


@hookspec(firstresult=True)
def promote(game: Game, career: Career, deeds: Deeds) -> str | None:
    """The class to which a survivor rises. It is asked after `update_career`, with the same `game`.

    A campaign whose rules have no plugin with this hook adds the one whose data set `campaign_default`.
    """
