"""Forms groups under their leaders at the start of a game, and breaks the groups up."""

from sixgun.core import (
    BROKEN,
    WAITING,
    Acted,
    AttackEnded,
    Cleared,
    Event,
    Figure,
    FuseEnded,
    Game,
    GameStarted,
    HitsTaken,
    Imposed,
    InputError,
    RoundEnded,
    TurnEnded,
    hookimpl,
    listing,
    look_up,
    on,
)

from .state import Groups, Keys

RULE = "LE-1"


def _leader_of(game: Game, figure: Figure) -> Figure | None:
    """Return the other figure that this figure's `leader` key names, or None if none is in this game."""
    name = game.keys(Keys, figure).leader
    if not name or not game.rules.scenario:
        return None
    own_side = [spec.name for _, side, spec in game.rules.scenario.figures() if side.name == figure.side]
    leader = game.figures.get(look_up(f"figure of {figure.side}", name, own_side))
    return None if leader is figure else leader


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    try:
        leader = _leader_of(game, figure)
        above = leader and _leader_of(game, leader)
    except InputError as error:
        raise error.under("leader") from None
    if above:
        raise InputError(f"{leader} follows {above}, so cannot lead a group as well", place="leader")


def _can_be_in_group(figure: Figure) -> bool:
    """Return whether the figure is a person on foot who is not down, gone or broken."""
    on_foot = figure.human and not (figure.large or figure.carried_by)
    return on_foot and not (figure.down or figure.gone or BROKEN in figure.conditions)


def _can_follow(figure: Figure) -> bool:
    return _can_be_in_group(figure) and (figure.able or WAITING in figure.conditions)


@on(GameStarted)
def form_groups(game: Game, event: GameStarted) -> None:
    following = game.part(Groups).following
    for figure in game.figures.values():
        leader = _leader_of(game, figure)
        together = leader and leader.present == figure.present and leader.actor and figure.actor
        if leader and together and _can_be_in_group(leader) and _can_follow(figure):
            figure.actor = False
            following.setdefault(figure.side, {}).setdefault(leader.name, []).append(figure.name)
    for groups in following.values():
        for name, group in groups.items():
            _narrate_group(game, "{name} leads {group}.", game.figures[name], group)


def _narrate_group(game: Game, words: str, leader: Figure, group: list[str]) -> None:
    told = game.onlookers([game.figures[name] for name in group])
    game.say(words, leader, rule=RULE, seen_by=told, group=listing(group))


@on(Acted, AttackEnded, FuseEnded, HitsTaken, Imposed, RoundEnded, TurnEnded)
def release_followers(game: Game, event: Event) -> None:
    """Give followers their own turns again once the shooting starts, or they or their leader cannot go on."""
    for groups in game.part(Groups).following.values():
        for name, group in list(groups.items()):
            leader = game.figures[name]
            holds = _can_be_in_group(leader) and not game.state.first_shot
            leaving = [each for each in group if not (holds and _can_follow(game.figures[each]))]
            for each in leaving:
                group.remove(each)
                game.figures[each].actor = True
            if not group:
                del groups[name]
            if freed := [each for each in leaving if not game.figures[each].gone]:
                why = "The shooting has started: " if game.state.first_shot else ""
                _narrate_group(game, why + "{group} will follow {name} no longer.", leader, freed)


@on(Imposed)
def wait_with_the_leader(game: Game, event: Imposed) -> None:
    """Take followers off the table when their leader waits to be placed, since they have no cards."""
    if event.condition != WAITING:
        return
    groups, leader = game.part(Groups), event.figure
    for name in list(groups.of_side(leader.side).get(leader.name, ())):
        if (figure := game.figures[name]).present and not figure.carried_by:
            groups.to_arrive.setdefault(leader.name, []).append(name)
            game.impose(figure, WAITING, because=RULE)
            figure.at, figure.height = None, 0.0


@on(Cleared)
def arrive_with_the_leader(game: Game, event: Cleared) -> None:
    if event.condition != WAITING:
        return
    leader = event.figure
    for name in game.part(Groups).to_arrive.pop(leader.name, ()):
        figure = game.figures[name]
        if WAITING in figure.conditions and game.space.set_down(figure, leader):
            game.space.face(figure, leader.facing)
            game.clear(figure, WAITING, because=RULE)
            game.say("{name} is placed beside {leader}.", figure, rule=RULE, leader=leader)
