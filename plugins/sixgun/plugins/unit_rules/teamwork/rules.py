"""The rule that lets figures with Teamwork act when a leader's turn ends, and its options."""

from collections.abc import Iterator

from attrs import field, frozen, validators

from sixgun.core import Figure, Game, Name, Option, TurnEnded, hookspecs, on

RULE = "UN-14"
TEAMWORK = "teamwork"
"""The name of the trait, of the option to follow a leader, and of a follower's entry in `Figure.used`."""


@frozen
class Options:
    """The `[options]` of teamwork.toml."""

    within: float = field(validator=validators.ge(0))
    """How near the leader a follower must be, in inches."""
    leaders: tuple[Name, ...]
    """The tags that make a figure a leader."""


@on(TurnEnded)
def offer_to_follow_leader(game: Game, event: TurnEnded) -> None:
    """Let nearby friends with Teamwork act as soon as a leader's turn ends.

    Each figure follows at most once a round, so a chain of leaders comes to an end.
    """
    leader, options = event.figure, game.options(Options)
    if event.free or not leader.awake or not any(tag in options.leaders for tag in leader.tags):
        return
    waiting = [friend for friend in game.friends(leader) if _may_follow(friend)]
    followers = _followers_on_map if game.space.mapped else _followers_at_real_table
    for figure in followers(game, leader, waiting):
        figure.used.append(TEAMWORK)
        game.say("{name} follows the lead of {leader}.", figure, rule=RULE, leader=leader)
        game.activate_early(figure)


def _followers_on_map(game: Game, leader: Figure, waiting: list[Figure]) -> Iterator[Figure]:
    """Yield each of the `waiting` figures that is near the leader and chooses to act next."""
    for figure in game.space.within(leader, game.options(Options).within, waiting) if waiting else ():
        if _may_follow(figure) and not _game_is_over(game) and _chooses_to_follow(game, figure, leader):
            yield figure


def _followers_at_real_table(game: Game, leader: Figure, waiting: list[Figure]) -> Iterator[Figure]:
    """Yield each figure that the leader's side names. The player is trusted to judge the distance."""
    prompt = f"Who follows {leader} at once, from within {game.rules.length(game.options(Options).within)}?"
    while (waiting := list(filter(_may_follow, waiting))) and not _game_is_over(game):
        options = [Option(TEAMWORK, figure.name, figure, grants_turn=True) for figure in waiting]
        if (
            figure := game.choose(leader.side, prompt, [Option("decline", "Nobody"), *options]).figure
        ) is None:
            return
        yield figure


def _may_follow(figure: Figure) -> bool:
    ready = figure.actor and figure.awake and not figure.acted
    return ready and figure.has(TEAMWORK) and TEAMWORK not in figure.used


def _game_is_over(game: Game) -> bool:
    return not game.state.fuses and game.hooks.first(hookspecs.outcome, game) is not None


def _chooses_to_follow(game: Game, figure: Figure, leader: Figure) -> bool:
    options = [Option(TEAMWORK, "Act now", figure, grants_turn=True), Option("decline", "Wait", figure)]
    return game.choose(figure.side, f"Does {figure} follow {leader} at once?", options) is options[0]
