"""What moving a whole group is worth to a bot."""

from sixgun.core import Option, View, hookimpl

from .group_move import MOVE_GROUP

_WORTH_PER_FOLLOWER = 0.05


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Favour moving the group, since a leader who moves alone leaves the followers out of the fight."""
    if option.name == MOVE_GROUP:
        followers: int = option.value
        return _WORTH_PER_FOLLOWER * min(followers, 4)
    return None
