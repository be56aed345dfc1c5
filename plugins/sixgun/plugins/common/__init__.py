"""The rules that every game shares: recovering, reloading, climbing, broken figures and the usual ending."""

from pathlib import Path

from sixgun.core import Manifest

from . import (
    blasts,
    bot,
    broken,
    climbing,
    conditions,
    effects,
    ending,
    errands,
    guns,
    hookspecs,
    limits,
    provider_defaults,
    real_table,
)
from .effects.written import WRITTEN
from .limits import is_hopeless
from .numbers import Options
from .real_table import fight_targets, headed, name_some
from .state import CommonState
from .targets import targets_within

MANIFEST = Manifest(
    name="common",
    summary="What every game shares: recovering, reloading, broken figures and the usual ending.",
    data=Path(__file__).with_name("common.toml"),
    options=Options,
    facts=(errands.following, errands.sent),
    written=WRITTEN,
    effects=effects.ALL,
    state=CommonState,
    hookspecs=hookspecs,
    modules=(
        conditions,
        guns,
        climbing,
        broken,
        limits,
        ending,
        errands,
        real_table,
        provider_defaults,
        blasts,
        bot,
    ),
)

__all__ = ["MANIFEST", "fight_targets", "headed", "is_hopeless", "name_some", "targets_within"]
