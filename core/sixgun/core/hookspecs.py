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
    from ._config.careers import Career, Deeds
    from ._engine.game import Game
    from ._engine.view import View
    from ._model.choices import Call, Offer, Option, Turn, Window
    from ._model.combat import Attack, Harm, Hit, Roll, Stage
    from ._model.components import Component
    from ._model.events import Event
    from ._model.figures import Figure, Point, Weapon
    from ._model.space import Goal, Move, Situation
    from ._model.state import Outcome, Stake

hookspec = pluggy.HookspecMarker("sixgun")


# The four slots. A game has one provider for each, though morale may have none. The first answer wins.


@hookspec(firstresult=True)
def activate(game: Game) -> bool | None:
    """Play one step of the game (a card, a bid, a pass), and return True.

    The game is saved between steps, so keep the phase of the round in your plugin's state. Call
    `game.burn_fuses()` after each activation, and `game.end_round()` when the round is over.
    """


@hookspec(firstresult=True)
def resolve_attack(game: Game, attack: Attack) -> list[Hit] | None:
    """Roll dice or play cards for `attack`, and return its hits: an empty list for a miss.

    The core then inflicts the hits.
    """


@hookspec(firstresult=True)
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    """Return the harm that `hit` does. Change no figure: the core applies the harm, after `adjust_harm`.

    If `hit.severity` is set, a rule has already fixed how bad the harm is.
    """


@hookspec(firstresult=True)
def test_morale(game: Game, figure: Figure, why: str, like: Figure) -> bool | None:
    """Test the morale of `figure`, impose the consequences, and return whether it passed.

    - `why`: the reason for the test, for the narration, such as `a friend is down`.
    - `like`: the figure whose class or attributes to use. It is `figure` itself, unless an add-on has called
      the test again with another, such as a leader.

    To start a test, a morale provider calls `game.test_morale` from its own listeners, as any other rule may.
    """


# More hooks for providers, and the ending. The first answer wins.


@hookspec(firstresult=True)
def activate_early(game: Game, figure: Figure) -> bool | None:
    """Give `figure` its activation for this round at once, and return True.

    If the activation provider lacks this hook, `game.activate_early` gives the figure a free turn.
    """


@hookspec(firstresult=True)
def reach(game: Game, figure: Figure, weapon: Weapon) -> float | None:
    """Return the longest range, in inches, at which `figure` can shoot `weapon`. Change nothing.

    It is `math.inf` for a weapon with no limit, and 0 for one that cannot shoot. The attack provider
    answers. If it does not, the common rules give every gun any range, and the provider's offers decide.
    """


@hookspec(firstresult=True)
def count_steps(game: Game, roll: Roll, steps: int) -> int | None:
    """Return what `steps` count as in the attack provider's own dice or points. Change nothing.

    `roll` is the `shoot`, `fight`, `defend` or `save` roll of an attack. `steps` is the sum of its modifiers,
    other than a game master's, a house rule's and those that the provider gave to `game.prepare`, and is
    never 0. Three steps against a fair shot should halve its chance, and six leave it slim. So a d20 provider
    might return `2 * max(steps, -4)`. The difference is added to the roll as one more modifier. If the
    provider does not answer, the common rules count a step as 1, and stop penalties at their `worst_steps`.
    """


@hookspec(firstresult=True)
def wound_locations(game: Game) -> Mapping[str, Sequence[str]] | None:
    """Return the damage provider's wound locations, each with the abilities that a wound there can take away.

    The abilities are keys of `Figure.cannot`: `{"head": [], "legs": ["move", "turn"]}`. A game master picks
    from these locations, and healing a wound restores only the abilities listed for its location. If the
    provider does not answer, the common rules give `head`, `chest`, `belly`, `right arm`, `left arm` and
    `legs`. Other plugins use those names for a `Hit.location`.

    A provider that answers should heed `Situation.protects`, since a game master can then rule on cover.
    """


@hookspec(firstresult=True)
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    """Settle whether the wooden or solid `hit.cover` stops `hit`, and return True. If so, set `hit.stopped`.

    It is called just before the `save` stage of `adjust_hit`, so that no save is spent on a hit that never
    arrives. An add-on that has `resolve_damage` answers this hook for the same hits, if only to keep the
    damage provider from doing so. While such an add-on lacks it, the provider settles cover after the saves.
    """


@hookspec(firstresult=True)
def outcome(game: Game) -> Outcome | None:
    """Return how the game ends, or None if it is not over. It is called after every step."""


# Hooks in which each plugin in turn edits an argument. The first three are also called for things that never
# happen, so they must not roll, ask, narrate or change the game.


@hookspec
def adjust_situation(game: Game, attacker: Figure, target: Figure, situation: Situation) -> None:
    """Edit `situation`: the sight, range and cover that the Space measured from `attacker` to `target`."""


@hookspec
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    """Edit an `offer` made in `turn`: set its price (`costs`, `pace`) or forbid it (`forbidden`)."""


@hookspec
def adjust_roll(game: Game, roll: Roll) -> None:
    """Add modifiers to `roll` with `roll.add`, or cancel some by their tag with `roll.cancel`."""


@hookspec
def review_roll(game: Game, roll: Roll) -> None:
    """Act on the faces of `roll`, which has just been thrown, or roll it again with `game.reroll`.

    Dice that `game.dice` rolls for a figure are reviewed too, as a roll named `plain` with its purpose in
    `roll.why`. A roll that a card settled has no faces.
    """


@hookspec
def adjust_move(game: Game, move: Move) -> None:
    """Edit `move` before it is made: add to `move.pauses` the distances at which a figure might react."""


@hookspec
def adjust_attack(game: Game, attack: Attack) -> None:
    """Edit the modifiers, power or tags of `attack`, after any reactions and before anything is rolled."""


@hookspec
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    """Redirect `hit`, modify it, or save against it. It is called once for each `stage`, in that order.

    Set `hit.stopped` to a rule's ID to end the hit after this stage. Leave alone a hit that is already
    stopped.
    """


@hookspec
def adjust_harm(game: Game, harm: Harm) -> None:
    """Edit `harm` before the core applies it to the figure."""


# The other hooks of play. Every plugin is asked, and the answers are collected.


@hookspec
def offers(game: Game, turn: Turn) -> Iterable[Offer] | None:
    """Return the actions that `turn.figure` could take. Do not roll, ask, narrate or change the game."""


@hookspec
def reactions(game: Game, window: Window) -> Iterable[Offer] | None:
    """Return the actions with which figures of any side could react in `window`.

    `window` gives the moment, and the figure that they would react to. Offers for figures that are not `able`
    are dropped.
    """


@hookspec
def each_turn(game: Game, figure: Figure) -> bool | None:
    """Apply an effect as an ordinary turn of `figure` starts, such as coming round.

    Return True if the effect uses up the turn.
    """


@hookspec
def conceals(game: Game, figure: Figure, side: str) -> bool | None:
    """Return True to hide `figure` from `side`: from its view, narration, targets and paths.

    It is never called for the figure's own side.
    """


@hookspec
def on_event(game: Game, event: Event) -> None:
    """Respond to `event`, which has just happened. Use `@on(Harmed)` to get events of some classes only."""


# The hooks from here on take no part in play. These two are called once, as a scenario is loaded.


@hookspec
def adjust_figure(game: Game, figure: Figure) -> None:
    """Edit `figure` to match its scenario keys, such as by setting `large`, before it is placed on the table.

    Raise `InputError` if the keys do not fit together. Dice and cards are not available, and changes to a
    `Part` are not kept.
    """


@hookspec
def check_figure(game: Game, figure: Figure) -> None:
    """Raise `InputError` if `figure` may not start the scenario as it is. All figures have been placed."""


# For bots and odds. No rule may depend on their answers.


@hookspec
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    """Return what `option` is worth to the side that sees `view`. The answers are added up.

    Doing nothing is worth 0, and a sure hit on an enemy about 1. `point` is where the option would move or
    aim, or None. A bot that has a good shot tries points only for options that are worth more than 0 with no
    point. An attack provider also answers for a `Threat`. An option named `bot-weight` asks what to add to
    the tactician's weight that its `value` names; most plugins have no answer.
    """


@hookspec
def goals(view: View, figure: Figure) -> Iterable[Goal] | None:
    """Return the places that `figure`, of the side that sees `view`, should head for.

    Bots find the way to them, and a player's prompts list them. At a real table, the person who moves a bot's
    miniature is told the `name` of the one that is worth most. No figure has an `at` there, so an
    implementation that raises is taken to need the map, and is passed over.
    """


@hookspec
def forget(game: Game, side: str | None) -> None:
    """Remove what `side` has not seen, before odds are worked out for it or its bot copies the game.

    Return hidden cards to chance, and take secret rules out of play. A `side` of None is an onlooker, who
    knows every rule and sees no hand. The real game is left as it was.
    """


@hookspec
def attacks_for_odds(game: Game, figure: Figure) -> Iterable[Offer] | None:
    """Return the attacks to work out odds for, if `figure` attacks in the course of another action.

    If any plugin gives some, they take the place of its ordinary offers. Each has an `attack`, and a `label`
    of its own. Its `costs` may set up what that action would have done first. Do not change the game.
    """


@hookspec
def redraw(game: Game, side: str) -> None:
    """Replace what `side` has not seen with a guess, in a copy of the game that its bot will play on.

    Use the game's dice and cards, and let nothing depend on the true secrets. `forget` has been called, other
    sides' secret rules are off, unseen markers are gone, and concealed figures are unhurt and placed at
    random. A step is under way, so keep whatever your rules still need of it.
    """


# For screens, and for printing.


@hookspec
def stakes(game: Game) -> Iterable[Stake] | None:
    """Return what the game is played for, to keep on the players' screens: objectives, the times that matter
    to them, and prizes that figures carry. Do not roll, ask, narrate or change the game.
    """


@hookspec
def label_figure(view: View, figure: Figure) -> list[str] | None:
    """Return labels that the rules' numbers give a figure, such as `Damage: 4 of 7`, as `view` knows them.

    A label that needs only the plugin's own state can come from `Part.describe_figure`. Change nothing.
    """


@hookspec
def calls(game: Game) -> Iterable[Call] | None:
    """Return the rulings that a game master could make now, such as scoring an objective. Change nothing."""


@hookspec
def components(game: Game) -> Iterable[Component] | None:
    """Return the cards, chits, templates and tracks to print. `game` has started, but no round is played.

    A card of the turn deck that no plugin describes is printed with its name alone.
    """


# For campaigns. The first three are asked of a game that is over, and must not roll, ask, narrate or change
# it. For a fight at a real table, a person writes their answers down instead.


@hookspec
def count_deeds(game: Game, figure: Figure, deeds: Deeds) -> None:
    """Add to `deeds` what your plugin knows of what `figure` did and suffered in the fight.

    To carry something over to the figure's next fight, such as a grudge, set that figure key in `deeds.keys`,
    or add to `deeds.traits`: the campaign keeps both. A key may thus name a figure that a later fight lacks.
    """


@hookspec
def count_loot(game: Game, side: str) -> Mapping[str, int] | None:
    """Return what `side` takes home, such as `{"points": 3}` or `{"Gold": 2}`. The answers are added up."""


@hookspec
def count_counters(game: Game) -> Mapping[str, Mapping[str, int]] | None:
    """Return the counters that a campaign keeps, by name and then by figure's name, side's name or `game`.

    The next fight finds them in its scenario's `so_far`.
    """


@hookspec
def between_fights(game: Game, careers: list[Career], deeds: Mapping[str, Deeds], updated: bool) -> None:
    """Edit or add to all the `careers` after a fight. `deeds` has those who took part, by name.

    It is called twice: before the careers are `updated`, when `deeds` may still be changed, and afterwards.
    `game` is as for `update_career`. The campaign keeps any change in its `count_loot` and `count_counters`.
    """


@hookspec(firstresult=True)
def buy(game: Game, careers: list[Career], item: str, side: str, name: str) -> str | None:
    """Sell `item` to `side`, and return its proper name; or raise `InputError` to refuse.

    `name` is the figure that it is for, a recruit's name, or empty. `game` and `careers` are as for
    `between_fights`, and `count_loot` must then give the cost as a loss.
    """


@hookspec
def update_career(game: Game, career: Career, deeds: Deeds | None) -> None:
    """Edit the `career` of a living figure after a fight. `deeds` is what it did, or None if it took no part.

    `game` is not the fight: it has the campaign's figures, off the table, and is there for options, dice and
    narration. The career already has the keys and traits from `deeds`, and is not yet promoted.
    """


@hookspec(firstresult=True)
def promote(game: Game, career: Career, deeds: Deeds) -> str | None:
    """Return the class to which a survivor is promoted, given its `career` and its `deeds` in the last fight.

    It is called after `update_career`, with the same `game`. If no plugin in a campaign's rules has this
    hook, the campaign adds the plugin whose data sets `campaign_default`.
    """
