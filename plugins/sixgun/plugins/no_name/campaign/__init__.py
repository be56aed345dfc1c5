"""Campaign rules: promotions, new skills and lasting wounds between fights, and doctors during a fight."""

from pathlib import Path

from sixgun.core import Manifest

from . import bot, careers, deeds, doctoring
from .state import FightRecord, Keys, Options

MANIFEST = Manifest(
    name="campaign",
    summary="Promotions, new skills, stars and lasting wounds from one fight to the next; and doctors.",
    needs=("skills",),
    data=Path(__file__).with_name("campaign.toml"),
    options=Options,
    figure_keys=Keys,
    written={"options.ladder.*": "class"},
    prepare=careers.check_ladder,
    state=FightRecord,
    modules=(deeds, careers, doctoring, bot),
)

__all__ = ["MANIFEST"]
