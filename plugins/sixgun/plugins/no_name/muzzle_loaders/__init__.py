"""Muzzle-loaders: guns that hit harder, empty with each shot, and reload only while the Reload card is up."""

from pathlib import Path

from sixgun.core import Manifest, Wakes

from . import bot, loading
from .loading import MUZZLE_LOADER, Options, ReloadCard

MANIFEST = Manifest(
    name="muzzle-loaders",
    summary="A muzzle-loader hits hard, but can be reloaded only while the Reload card is face up.",
    needs=("common",),
    wakes=Wakes(weapons=(MUZZLE_LOADER,)),
    data=Path(__file__).with_name("muzzle_loaders.toml"),
    options=Options,
    state=ReloadCard,
    modules=(loading, bot),
)

__all__ = ["MANIFEST"]
