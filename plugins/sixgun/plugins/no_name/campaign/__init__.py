"""Campaign: what a gunfight does for those who live through it, and the doctor who helps them to."""

from pathlib import Path

from sixgun.core import Manifest

from . import careers, doctoring, tally
from .state import Keys, Options, Tally

MANIFEST = Manifest(
    name="campaign",
    summary="Promotions, new skills, stars and lasting wounds from one fight to the next; and doctors.",
    needs=("skills",),
    data=Path(__file__).with_name("campaign.toml"),
    options=Options,
    figure_keys=Keys,
    prepare=careers.check_ladder,
    state=Tally,
    modules=(tally, careers, doctoring),
)

__all__ = ["MANIFEST"]
