"""No Name's damage provider: a chart gives each hit a location and a result, and wounds cost dice."""

from pathlib import Path

from sixgun.core import Manifest, Slot

from . import chart, components, cover, harm, injuries, numbers

MANIFEST = Manifest(
    name="no-name-wounds",
    summary="Roll where a hit lands and how badly. Cover shields parts of the body, and wounds cost dice.",
    slot=Slot.DAMAGE,
    needs=("common",),
    data=Path(__file__).with_name("wounds.toml"),
    options=numbers.Options,
    weapon_row=numbers.WeaponRow,
    state=chart.Chits,
    modules=(harm, chart, cover, injuries, components),
)

__all__ = ["MANIFEST"]
