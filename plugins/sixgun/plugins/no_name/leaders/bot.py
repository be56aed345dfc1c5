"""What moving a whole group is worth to a bot."""

from sixgun.core import Option, Point, View, hookimpl

from .group_move import MOVE_GROUP
from .state import Groups

_WORTH_PER_FOLLOWER = 0.05
_FOLLOW = "move-with-leader"
"""The name of an option that is only appraised: its figure moves with the leader who is its value."""


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    """Favour moving the group, since a leader who moves alone leaves the followers out of the fight.

    Other plugins say what the move is worth to each follower, and so may forbid it.
    """
    if option.name != MOVE_GROUP or not (leader := option.figure):
        return None
    names = view.part(Groups).of_side(leader.side).get(leader.name, ())
    followers = [each for each in view.figures if each.name in names and "move" not in each.cannot]
    to_them = sum(view.worth(Option(_FOLLOW, "", figure=each, value=leader), point) for each in followers)
    count: int = option.value
    return _WORTH_PER_FOLLOWER * min(count, 4) + to_them
