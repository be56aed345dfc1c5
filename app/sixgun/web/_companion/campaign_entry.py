"""Entering a finished fight in a campaign in the server's folder, and withdrawing the fight again."""

import contextlib
import re
from pathlib import Path

from attrs import evolve

from sixgun import campaign
from sixgun.api import Match, Setup, load_roster
from sixgun.campaign._internal import fight_id, new_from_sides
from sixgun.core import InputError, Name, SideSpec, listing, normalise
from sixgun.files._internal import is_roster, read_roster

from .._map.payloads import Json
from .._storage import file_listing
from .._storage.game_store import GameStore
from .figure_flags import hiding_flag
from .participants import TYPED_FIGHT
from .played_variant import variant_name, variant_played

_OWN_FIGURES = ".figures"
"""The ID that stands for the fight's own figures. No listed file's name starts with a dot."""


def campaigns(store: GameStore, match: Match) -> list[Json]:
    """List the campaigns that have a figure in this fight, and what a new one could be begun from.

    That is a roster with such a figure, if no campaign has one; or else the fight's own figures, if they were
    typed in or no file has any. These are marked `new`. A campaign's `news` is None until the fight is in it.
    """
    fought, found = set(map(normalise, match.game.figures)), _with_its_figures(store, match)
    if any(each["news"] is not None for each in found):
        return found
    sources = {} if found else {id_: id_ for id_ in _rosters_with(store, fought)}
    if _was_typed(match) or not (found or sources):
        sources[_OWN_FIGURES] = "these figures"
    lost = ", under the usual rules" if sources and not variant_played(store, match.setup) else ""
    return found + [
        {"id": id_, "name": name + lost, "new": True, "news": None} for id_, name in sources.items()
    ]


def campaigns_of(store: GameStore, match: Match) -> list[Json]:
    """List the campaigns that a finished game is in; or else, if it was begun for one, that it may be for."""
    if not match.outcome:
        return []
    listed = _with_its_figures(store, match)
    entered = [each for each in listed if each["news"] is not None]
    return entered or (listed if match.setup.scenario.so_far else [])


def refuse_if_entered(store: GameStore, match: Match) -> None:
    """Raise `InputError` if a campaign has counted this game, which must then stay as it is."""
    for each in campaigns_of(store, match):
        if each["news"] is not None:
            raise InputError(f"this fight is in the campaign {each['name']}; take it out first")


def _with_its_figures(store: GameStore, match: Match) -> list[Json]:
    fought = set(map(normalise, match.game.figures))
    return [
        {"id": id_, "name": read.name or Path(id_).stem, "new": False, "news": _news(read, match)}
        for id_, read in file_listing.campaigns(store).items()
        if fought & {normalise(career.name) for career in read.figures}
    ]


def _rosters_with(store: GameStore, names: set[Name]) -> list[str]:
    """Return the IDs of the rosters that have a figure with one of these normalised names."""
    found = []
    for id_, path in file_listing.own_files(store, "figures").items():
        with contextlib.suppress(InputError):
            rows = read_roster(path, store.rules.catalog).rows if is_roster(path) else ()
            if names & {normalise(row.figure.name) for row in rows}:
                found.append(id_)
    return found


def enter(store: GameStore, match: Match, id_: str) -> None:
    """Enter the fight in the campaign `id_`; or begin one, if `id_` is a roster or `_OWN_FIGURES`."""
    path = None if id_ == _OWN_FIGURES else file_listing.find(store, "figures", id_)
    if path is None or is_roster(path):
        _begin(store, match, path)
        return
    rules = store.rules
    if _has_other_rules_by_choice(match, load_roster(path, rules)):
        rules = evolve(rules, variant=variant_played(store, match.setup) or rules.variant)
    campaign.enter(path, match, rules)


def _begin(store: GameStore, match: Match, roster: Path | None) -> None:
    """Begin a campaign with this fight, from a roster or else from the fight's own figures.

    A fight that a campaign has already begins no other, so a request that is sent twice counts once.
    """
    if any(_entered_fight(read, match) for read in file_listing.campaigns(store).values()):
        return
    rules = evolve(store.rules, variant=variant_played(store, match.setup))
    if roster:
        campaign.new(path := _unused_path(roster.with_suffix(".toml")), roster, rules)
    else:
        sides = _people_by_side(match)
        stem = re.sub(r"\W+", "-", listing(side.name for side in sides).lower()).strip("-")[:40]
        new_from_sides(path := _unused_path(store.folder / f"{stem or 'gangs'}.toml"), sides, rules)
    try:
        campaign.enter(path, match, store.rules)
    except InputError:
        path.unlink()
        raise


def _people_by_side(match: Match) -> list[SideSpec]:
    """Return the people who began the fight, less the keys that were for this fight alone."""
    hiding, typed = hiding_flag(match.setup.ruleset), _was_typed(match)
    people = [name for name, figure in match.game.figures.items() if figure.human and figure.counts]

    def lasts(key: str) -> bool:
        return typed and not (hiding and normalise(key) == hiding.key)

    sides = [
        SideSpec(
            name=side.name,
            figures=tuple(
                evolve(
                    f, at=None, facing=None, roof=False, keys={k: v for k, v in f.keys.items() if lasts(k)}
                )
                for f in side.figures
                if f.name in people
            ),
        )
        for side in match.setup.scenario.sides
    ]
    return [side for side in sides if side.figures]


def _was_typed(match: Match) -> bool:
    return match.setup.scenario.name == TYPED_FIGHT


def withdraw(store: GameStore, match: Match, id_: str) -> None:
    """Remove the fight from the campaign `id_`. It must be the campaign's last fight."""
    path = file_listing.find(store, "figures", id_)
    read = campaign.read(path)
    if not read.fights or _entered_fight(read, match) is not read.fights[-1]:
        raise InputError("only the campaign's last fight can be taken out, and this is not that")
    campaign.undo(path)


def _has_other_rules_by_choice(match: Match, usual: Setup) -> bool:
    """Return whether a variant was chosen for a campaign's fight, as with `campaign play --variant`."""
    scenario = match.setup.scenario
    return bool(scenario.so_far and not scenario.variant) and variant_name(match.setup) != variant_name(usual)


def _entered_fight(read: campaign.Campaign, match: Match) -> campaign.Fight | None:
    """Return the campaign's entry for this match, or None if the match has not been entered."""
    return next((fight for fight in read.fights if fight.id == fight_id(match)), None)


def _news(read: campaign.Campaign, match: Match) -> tuple[str, ...] | None:
    fight = _entered_fight(read, match)
    return fight.news if fight else None


def _unused_path(path: Path) -> Path:
    """Return `path`, with `-campaign` added to its stem until no such file exists."""
    return _unused_path(path.with_stem(f"{path.stem}-campaign")) if path.exists() else path
