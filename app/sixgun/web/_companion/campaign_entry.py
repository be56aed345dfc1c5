"""Entering a finished fight in a campaign in the server's folder, and withdrawing the fight again."""

import contextlib
from pathlib import Path

from attrs import evolve

from sixgun import campaign
from sixgun.api import Match, Setup, load_roster
from sixgun.campaign._internal import fight_id
from sixgun.core import InputError, normalise
from sixgun.files._internal import is_roster, read_roster

from .._map.payloads import Json
from .._storage.file_listing import find, own_files
from .._storage.game_store import GameStore


def campaigns(store: GameStore, match: Match) -> list[Json]:
    """List the campaigns that have a figure in this fight or, if none does, the rosters that have one.

    A campaign's `news` is None until the fight is entered in it. A roster is marked `new`.
    """
    fought = set(map(normalise, match.game.figures))
    found, rosters = list[Json](), list[Json]()
    for id_, path in own_files(store, "figures").items():
        with contextlib.suppress(InputError):
            if is_roster(path):
                names = [row.figure.name for row in read_roster(path, store.rules.catalog).rows]
                row: Json = {"id": id_, "name": id_, "new": True, "news": None}
            else:
                read = campaign.read(path)
                names, fight = [career.name for career in read.figures], _entered_fight(read, match)
                row = {"id": id_, "name": read.name or path.stem, "new": False, "news": fight and fight.news}
            if fought & set(map(normalise, names)):
                (rosters if row["new"] else found).append(row)
    return found or rosters


def enter(store: GameStore, match: Match, id_: str) -> None:
    """Enter the fight in the campaign `id_`. If `id_` is a roster, first start a campaign from it."""
    path, rules = find(store, "figures", id_), store.rules
    if is_roster(path):
        roster, path = path, _unused_path(path.with_suffix(".toml"))
        campaign.new(path, roster, evolve(rules, variant=_variant_played(store, match)))
    elif _has_other_rules_by_choice(match, load_roster(path, rules)):
        rules = evolve(rules, variant=_variant_played(store, match) or rules.variant)
    campaign.enter(path, match, rules)


def withdraw(store: GameStore, match: Match, id_: str) -> None:
    """Remove the fight from the campaign `id_`. It must be the campaign's last fight."""
    path = find(store, "figures", id_)
    read = campaign.read(path)
    if not read.fights or _entered_fight(read, match) is not read.fights[-1]:
        raise InputError("only the campaign's last fight can be taken out, and this is not that")
    campaign.undo(path)


def _variant_name(setup: Setup) -> str:
    """Return the name of a setup's variant, without the plugins that were added or dropped."""
    return setup.ruleset.mix.name.partition(", with")[0]


def _variant_played(store: GameStore, match: Match) -> str | Path | None:
    """Return the name or the path of the match's variant, if a pack or the server's folder has it."""
    library, played = store.rules.library, (match.setup.ruleset.mix.name, _variant_name(match.setup))
    offered: list[str | Path] = [*library.names("variants"), *own_files(store, "variants").values()]
    offered += library.recipes("variants")  # last, since a club's copy of one has the same title
    for name in offered:
        with contextlib.suppress(InputError):
            if library.variant(name).value.name in played:
                return name
    return None


def _has_other_rules_by_choice(match: Match, usual: Setup) -> bool:
    """Return whether a variant was chosen for a campaign's fight, as with `campaign play --variant`."""
    scenario = match.setup.scenario
    return bool(scenario.so_far and not scenario.variant) and _variant_name(match.setup) != _variant_name(
        usual
    )


def _entered_fight(read: campaign.Campaign, match: Match) -> campaign.Fight | None:
    """Return the campaign's entry for this match, or None if the match has not been entered."""
    return next((fight for fight in read.fights if fight.id == fight_id(match)), None)


def _unused_path(path: Path) -> Path:
    """Return `path`, with `-campaign` added to its stem until no such file exists."""
    return _unused_path(path.with_stem(f"{path.stem}-campaign")) if path.exists() else path
