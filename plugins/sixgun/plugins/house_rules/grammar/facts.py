"""The facts that a `when` can test. Their docstrings are the help that `sixgun list facts` shows.

A fact returns None at a moment to which it does not apply, and a test of that fact then fails.
"""

from collections.abc import Sequence

from sixgun.core import Figure, Game

from ..state import WHOLE_TURN, HouseRulesState, Moment
from . import lines_of_fire
from .known_names import ANY_COVER

Names = Sequence[str] | None
"""The result of a fact that a `when` compares with names. Any one of them may match."""


def side(game: Game, figure: Figure) -> Names:
    """Of a figure: the name of its side."""
    return [figure.side]


def name(game: Game, figure: Figure) -> Names:
    """Of a figure: its name."""
    return [figure.name]


def class_(game: Game, figure: Figure) -> str:
    """Of a figure: its class. Classes compare by rank, so `{ at_least = "shootist" }` works."""
    return figure.class_


def tags(game: Game, figure: Figure) -> Names:
    """Of a figure: one of its tags."""
    return figure.tags


def traits(game: Game, figure: Figure) -> Names:
    """Of a figure: one of its traits."""
    return figure.traits


def conditions(game: Game, figure: Figure) -> Names:
    """Of a figure: one of its conditions, such as `dazed`."""
    return figure.conditions


def wounds(game: Game, figure: Figure) -> int:
    """Of a figure: how many wounds it has."""
    return len(figure.wounds)


def points(game: Game, figure: Figure) -> int:
    """Of a figure: how many points its side has."""
    return game.state.points.get(figure.side, 0)


def weapon(moment: Moment, figure: Figure) -> Names:
    """Of a figure: the weapon that it is attacking with, or else one that it carries."""
    if figure is moment.attacker and (used := moment.attack.weapon.name if moment.attack else None):
        return [used]
    return [each.name for each in figure.weapons]


def loaded(game: Game, figure: Figure) -> bool:
    """Of a figure: it has a gun that is not empty, jammed or ruined."""
    return bool(game.rules.ready_guns(figure))


def near(game: Game, figure: Figure) -> list[Figure]:
    """Of a figure: how many others are within some inches of it: `{ within = 3, tags = "boss" }`."""
    return [f for f in game.present() if f.name != figure.name and not game.concealed(f, figure.side)]


def range_(moment: Moment) -> float | None:
    """The inches between attacker and target."""
    inches: float | None = moment.details.get("range")
    if inches is None and (situation := lines_of_fire.at_target(moment)):
        return situation.range
    return inches


def cover(moment: Moment) -> Names:
    """The target's cover: `none`, `soft`, `wooden` or `solid`. With no target, the figure's least cover."""
    situation = lines_of_fire.at_whoever_is_covered(moment)
    return [situation.cover] if situation else None


def behind(moment: Moment) -> Names:
    """What gives that cover, whatever its grade: a kind of terrain, such as `fence`, or `anything`."""
    situation, figure = lines_of_fire.at_whoever_is_covered(moment), moment.target or moment.figure
    if not (situation and figure):
        return None
    return (
        [ANY_COVER, *lines_of_fire.kinds_of_cover(moment.game, figure, situation)]
        if situation.cover_name
        else []
    )


def from_(moment: Moment) -> Names:
    """The target's quarter that an attack comes from: `front`, `side` or `rear`."""
    situation = lines_of_fire.at_target(moment)
    return [situation.aspect] if situation else None


def action(moment: Moment) -> Names:
    """The action or the attack, by its name or its kind. See `sixgun list actions`."""
    attack = moment.attack or (moment.hit and moment.hit.attack)
    names = [*moment.details.get("action", ()), *((attack.kind, attack.mode) if attack else ())]
    if "action" not in moment.details:
        actor, under_way = moment.attacker or moment.figure, moment.game.part(HouseRulesState).recent.actions
        own = [offer for offer in under_way if offer.figure is actor]
        names += [offer.name for offer in own] + [offer.kind for offer in own[-1:] if not attack]
    return names


def hit(moment: Moment) -> Names:
    """The kind of hit: `shot`, `blow`, `blast`, `trample`, `fire` or `fall`."""
    return [moment.hit.kind] if moment.hit else None


def hits(moment: Moment) -> int | None:
    """How many hits an attack that has ended scored."""
    return moment.details.get("hits")


def severity(moment: Moment) -> str | None:
    """How bad the harm is: `none`, `graze`, `light`, `serious` or `dead`, in that order."""
    return moment.details.get("severity")


def location(moment: Moment) -> Names:
    """Where the harm is, under damage rules that say."""
    return moment.details.get("location")


def condition(moment: Moment) -> Names:
    """The condition that has been gained or lost."""
    return moment.details.get("condition")


def round_(moment: Moment) -> int:
    """The number of the round."""
    return moment.game.state.round


def turns_each(game: Game) -> int:
    """How many turns each figure has had, on average. Unlike a round, it is much the same in any game."""
    return game.part(HouseRulesState).turns_each // WHOLE_TURN


def first_shot(moment: Moment) -> bool:
    """Whether there has been a shot, a blow or a blast."""
    return moment.game.state.first_shot


def standing(moment: Moment) -> list[Figure]:
    """How many figures are on the table and not down: `{ side = "Law", up_to = 1 }`."""
    return [figure for figure in moment.game.figures.values() if figure.awake]


def down(moment: Moment) -> list[Figure]:
    """How many figures are down: `{ tags = "boss", at_least = 1 }`."""
    return [figure for figure in moment.game.figures.values() if figure.down]


_MOMENT_FACTS = (
    range_,
    cover,
    behind,
    from_,
    action,
    hit,
    hits,
    severity,
    location,
    condition,
    round_,
    first_shot,
)
COUNTING_FACTS = (standing, down, near)
"""The facts that return figures, which a `when` filters and counts."""
ALL = (
    side,
    name,
    class_,
    tags,
    traits,
    conditions,
    wounds,
    points,
    weapon,
    loaded,
    turns_each,
    *_MOMENT_FACTS,
    *COUNTING_FACTS,
)
"""Every fact of this module, for the manifest."""
