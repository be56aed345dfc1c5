"""Skills: traits such as Agile or Lucky, which a scenario gives to a figure or has it roll for."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, drunkenness, gaining, hits, hookspecs, luck, rolls, wildman
from .gaining import may_take, roll_skill
from .numbers import Keys, Options
from .state import UsedSkills

# Bossman can be rolled too, but the `leaders` plugin declares that trait and gives it its effect.
_TRAITS = (
    *("agile", "ambidextrous", "brawler", "charmed", "crack-shot", "deadeye", "deranged", "drunk", "evil"),
    *("fearless", "hard-as-nails", "lucky", "nerves-of-steel", "quick-shot", "stealthy", "strong"),
    *("terrifying", "tough", "true-grit", "wildman", "yellow"),
)

MANIFEST = Manifest(
    name="skills",
    summary="Twenty-one skills, from Agile to Yellow, which a figure is given or rolls for.",
    before=("fumbles",),  # so that a Lucky figure can re-roll a fumble
    wakes=Wakes(keys=("roll_skills",), traits=(*_TRAITS, "bossman")),
    data=Path(__file__).with_name("skills.toml"),
    options=Options,
    figure_keys=Keys,
    traits=_TRAITS,
    prepare=gaining.check_options,
    state=UsedSkills,
    modules=(gaining, rolls, hits, luck, wildman, drunkenness, bot),
    hookspecs=hookspecs,
)

__all__ = ["MANIFEST", "may_take", "roll_skill"]
