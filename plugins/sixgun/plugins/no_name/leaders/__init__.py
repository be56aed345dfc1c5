"""Leaders: groups that move with one figure until the first shot, and bosses who modify morale rolls."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bosses, bot, group_move, groups
from .state import Groups, Keys, Options

MANIFEST = Manifest(
    name="leaders",
    summary="A group moves with its leader until the first shot, and a Bossman steadies his side's nerve.",
    # `roll_skills` wakes the plugin, since a rolled skill may be Bossman.
    wakes=Wakes(keys=("leader", "roll_skills"), traits=bosses.BOSS_TRAITS),
    data=Path(__file__).with_name("leaders.toml"),
    options=Options,
    figure_keys=Keys,
    written={"figure.leader": "figure"},
    traits=bosses.BOSS_TRAITS,
    state=Groups,
    modules=(groups, group_move, bosses, bot),
)

__all__ = ["MANIFEST"]
