"""Leaders: groups that move with one figure until the first shot, and bosses who modify morale rolls."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bosses, bot, group_move, groups
from .state import Groups, Keys, Options

MANIFEST = Manifest(
    name="leaders",
    summary="A group moves with its leader until the first shot, and a Bossman steadies his side's nerve.",
    wakes=Wakes(keys=("leader", "roll_skills"), traits=bosses.TRAITS),  # Bossman may yet be rolled
    data=Path(__file__).with_name("leaders.toml"),
    options=Options,
    figure_keys=Keys,
    traits=bosses.TRAITS,
    state=Groups,
    modules=(groups, group_move, bosses, bot),
)

__all__ = ["MANIFEST"]
