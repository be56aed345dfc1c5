"""Skills: what sets one gunfighter apart from the next, given by the scenario or rolled."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import drink, gaining, hits, hookspecs, luck, rolls, wildman
from .gaining import may_take, roll_skill
from .numbers import Keys, Options
from .state import Spent

# Bossman is on the table too, but belongs to the plugin that gives it its effect.
_TRAITS = (
    *("agile", "ambidextrous", "brawler", "charmed", "crack-shot", "deadeye", "deranged", "drunk", "evil"),
    *("fearless", "hard-as-nails", "lucky", "nerves-of-steel", "quick-shot", "stealthy", "strong"),
    *("terrifying", "tough", "true-grit", "wildman", "yellow"),
)

MANIFEST = Manifest(
    name="skills",
    summary="Twenty-one skills, from Agile to Yellow, which a figure is given or rolls for.",
    before=("fumbles",),  # so that luck can undo one
    wakes=Wakes(keys=("roll_skills",), traits=(*_TRAITS, "bossman")),
    data=Path(__file__).with_name("skills.toml"),
    options=Options,
    figure_keys=Keys,
    traits=_TRAITS,
    prepare=gaining.check_options,
    state=Spent,
    modules=(gaining, rolls, hits, luck, wildman, drink),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST", "may_take", "roll_skill"]
