"""Teamwork: a figure may take its activation straight after its leader's."""

from collections.abc import Iterator
from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, Manifest, Name, Option, TurnEnded, Wakes, hookimpl, hookspecs, on

RULE = "UN-14"
TEAMWORK = "teamwork"


@frozen
class Options:
    within: float = field(validator=validators.ge(0))
    leaders: tuple[Name, ...]


MANIFEST = Manifest(
    name="teamwork",
    summary="A figure with Teamwork may act straight after a Face or a Boss who is near.",
    wakes=Wakes(traits=(TEAMWORK,)),
    data=Path(__file__).with_name("teamwork.toml"),
    options=Options,
    traits=(TEAMWORK,),
)


@on(TurnEnded)
def after_a_leader(game: Game, event: TurnEnded) -> None:
    """Each figure follows once a round at most, so a chain of leaders comes to an end."""
    leader, options = event.figure, game.options(Options)
    if event.free or not leader.awake or not any(tag in options.leaders for tag in leader.tags):
        return
    waiting = [friend for friend in game.friends(leader) if _may_follow(friend)]
    for figure in (_measured if game.space.mapped else _named)(game, leader, waiting):
        figure.used.append(TEAMWORK)
        game.say("{name} follows the lead of {leader}.", figure, rule=RULE, leader=leader)
        game.activate_early(figure)


def _measured(game: Game, leader: Figure, waiting: list[Figure]) -> Iterator[Figure]:
    for figure in game.space.within(leader, game.options(Options).within, waiting) if waiting else ():
        if _may_follow(figure) and not _all_over(game) and _chooses_to(game, figure, leader):
            yield figure


def _named(game: Game, leader: Figure, waiting: list[Figure]) -> Iterator[Figure]:
    """At a real table, the player is trusted to judge the distance."""
    prompt = f"Who follows {leader} at once, from within {game.rules.length(game.options(Options).within)}?"
    while (waiting := list(filter(_may_follow, waiting))) and not _all_over(game):
        options = [Option(TEAMWORK, figure.name, figure, grants_turn=True) for figure in waiting]
        if (
            figure := game.choose(leader.side, prompt, [Option("decline", "Nobody"), *options]).figure
        ) is None:
            return
        yield figure


def _may_follow(figure: Figure) -> bool:
    ready = figure.actor and figure.awake and not figure.acted
    return ready and figure.has(TEAMWORK) and TEAMWORK not in figure.used


def _all_over(game: Game) -> bool:
    return not game.state.fuses and game.hooks.first(hookspecs.outcome, game) is not None


def _chooses_to(game: Game, figure: Figure, leader: Figure) -> bool:
    options = [Option(TEAMWORK, "Act now", figure, grants_turn=True), Option("decline", "Wait", figure)]
    return game.choose(figure.side, f"Does {figure} follow {leader} at once?", options) is options[0]


@hookimpl
def appraise(option: Option) -> float | None:
    """Acting before the enemy can is worth a little, over and above the action."""
    return 0.05 if option.name == TEAMWORK else None


__all__ = ["MANIFEST"]
