"""Results files, in which a person writes down what happened in a fight at a real table."""

import datetime
import difflib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, field, frozen, validators

from sixgun import api
from sixgun.api._internal import Seeded, load_campaign
from sixgun.core import (
    Answer,
    Deeds,
    InputError,
    Name,
    Ruleset,
    Severity,
    Victim,
    hookspecs,
    listing,
    look_up,
    normalise,
    structure,
    unknown,
)
from sixgun.files._internal import Campaign, Fight, read_toml, toml_text

from ._campaign_file import read
from ._match_report import Report, if_misspelt

_BLANK_RESULTS_TEMPLATE = """\
# What happened at the table. Take out the figures that were not there, and any line that you do not need.
# A figure may also have: backshot = true, refused = true (a challenge), serious_wounds = 2, dead = true,
# knocked_out = true, skills = ["Fearless"] for those that it gained, and hates = ["Its whole new list"] or
# any other figure key.
{opening}
{figures}
# Each victim who is not in the campaign:
# [[strangers]]
# name = "The Gambler"
# class = "shootist"
# armed = true

# What each side took home:
# [loot.{side}]
# dollars = 200
{counters}"""


@frozen(kw_only=True)
class _FigureEntry:
    """One `[[figures]]` table of a results file: what one of the campaign's figures did and suffered."""

    name: str
    shot: bool | None = None
    """Whether the figure fired. By default, true if the figure harmed an opponent."""
    killed: tuple[str, ...] = ()
    seriously_wounded: tuple[str, ...] = ()
    wounded: tuple[str, ...] = ()
    backshot: bool = False
    """Whether the figure shot somebody in the back."""
    refused: bool = False
    """Whether the figure refused a challenge."""
    serious_wounds: int | None = field(
        default=None, validator=validators.optional([validators.ge(0), validators.le(100)])
    )
    """By default, the number of figures that list this figure as `seriously_wounded`."""
    dead: bool = False
    knocked_out: bool = False
    """Whether the figure was still knocked out when the fight ended."""
    counters: dict[str, int] = Factory(dict)
    """The new values of the figure's kept counters."""
    skills: tuple[Name, ...] = field(default=(), metadata={"also": "traits"})
    keys: dict[str, Any] = field(factory=dict, metadata={"rest": True})
    """The entry's other keys, which are figure keys to set on the career."""


@frozen(kw_only=True)
class _Stranger:
    """A victim who is not one of the campaign's figures."""

    name: str
    class_: Name = field(default=Name("gunman"))
    armed: bool = True


@frozen(kw_only=True)
class _ResultsFile:
    name: str
    date: str = ""
    """The day of the fight. By default, the day on which it is entered."""
    winner: tuple[str, ...] = field(default=(), metadata={"also": "winners"})
    figures: tuple[_FigureEntry, ...] = ()
    strangers: tuple[_Stranger, ...] = ()
    loot: dict[str, dict[str, int]] = Factory(dict)
    counters: dict[str, Any] = Factory(dict)
    """The new values of kept counters, by name and then by who has them. The game's may be a bare number."""


def template(path: str | Path) -> str:
    """Return the text of a blank results file for the next fight of the campaign at `path`."""
    campaign = read(path)
    blank: dict[str, Any] = {"shot": False, "killed": [], "seriously_wounded": [], "wounded": []}
    return _BLANK_RESULTS_TEMPLATE.format(
        opening=toml_text({"format": 1, "name": f"Fight {len(campaign.fights) + 1}", "winner": []}),
        figures="\n".join(
            f"[[figures]]\n{toml_text({'name': c.name, **blank})}" for c in campaign.figures if c.fit
        ),
        side=toml_text({campaign.sides[0]: 0}).rpartition(" = ")[0],
        counters=_counters_to_fill_in(campaign, Path(path)),
    )


def _counters_to_fill_in(campaign: Campaign, path: Path) -> str:
    """Return the kept counters as they stand, as comments, so that only those that changed are entered."""
    try:
        kept = _kept_counters(campaign, load_campaign(campaign, path)[0])
    except InputError:  # the rules may need a plugin file
        kept = campaign.so_far().counters
    lines = ["The new value of each kept counter that changed:", *toml_text({"counters": kept}).splitlines()]
    return "\n" + "".join(f"# {line}\n" for line in lines if line) if kept else ""


def _kept_counters(campaign: Campaign, setup: api.Setup) -> dict[str, dict[str, int]]:
    """Return the counters that the campaign's rules keep, or that an earlier fight's scenario did."""
    game = setup.game(Seeded(0), lambda *_: Answer())
    answers = game.hooks.each(hookspecs.count_counters, game)
    return campaign.so_far().counters | {name: dict(held) for each in answers for name, held in each.items()}


def read_results(file: Path, campaign: Campaign, setup: api.Setup) -> Report:
    """Read and check a results file, and return the fight's report. `setup` has the campaign's figures."""
    kept = _kept_counters(campaign, setup)
    results = structure(_ResultsFile, read_toml(file), str(file))
    try:
        if not results.name.strip():
            raise InputError("each fight needs a name of its own", place="name")
        fight = Fight(
            name=results.name.strip(),
            id=normalise(results.name),
            date=_checked_date(results.date),
            winners=tuple(
                _look_up_at("side", side, campaign.sides, "winner") for side in results.winner if side
            ),
            loot={
                _look_up_at("side", side, campaign.sides, "loot"): loot for side, loot in results.loot.items()
            },
            counters=_checked_counters(results, kept),
            news=tuple(_misspelt_loot_news(results, campaign)),
        )
        deeds = _deeds_by_figure(results, campaign, setup.ruleset)
        senseless = tuple(look_up("figure", f.name, deeds) for f in results.figures if f.knocked_out)
        return Report(fight, deeds, str(file), senseless)
    except InputError as error:
        raise error.under(source=str(file)) from None


def _checked_date(written: str) -> str:
    try:
        return (datetime.date.fromisoformat(written) if written else datetime.date.today()).isoformat()
    except ValueError:
        raise InputError(f'{written[:40]!r} is no date; write it as "2026-03-05"', place="date") from None


def _checked_counters(
    results: _ResultsFile, kept: Mapping[str, Mapping[str, int]]
) -> dict[str, dict[str, int]]:
    """Return the counters that a results file gives, for the whole fight or under a figure."""
    written = [
        (f"figures[{figure.name[:60]!r}].counters", name, {figure.name: count})
        for figure in results.figures
        for name, count in figure.counters.items()
    ]
    written += [("counters", name, values) for name, values in results.counters.items()]
    counters: dict[str, dict[str, int]] = {}
    for place, spelt, values in written:
        try:
            name = look_up("kept counter", spelt, kept)
        except InputError as error:
            cause = f"{error.cause} (it needs kept = true, in the campaign's file or variant)"
            raise InputError(cause, place=place) from None
        if "game" in kept[name] and not isinstance(values, Mapping):
            values = {"game": values}
        for who, count in structure(dict[str, int], values, place=f"{place}.{spelt}").items():
            holder = _look_up_at("holder", who, list(kept[name]), f"{place}.{spelt}")
            if counters.setdefault(name, {}).setdefault(holder, count) != count:
                raise InputError(f"{holder} is given two values", place=f"{place}.{spelt}")
    return counters


def _misspelt_loot_news(results: _ResultsFile, campaign: Campaign) -> Iterator[str]:
    """Yield news of each new kind of loot whose name is nearly that of one which the campaign has."""
    known: dict[str, str] = {normalise(what): what for side in campaign.sides for what in campaign.loot(side)}
    for what in dict.fromkeys(what for loot in results.loot.values() for what in loot):
        if normalise(what) not in known:
            for near in difflib.get_close_matches(normalise(what), known, n=1, cutoff=0.8):
                yield if_misspelt(what, known[near])


def _deeds_by_figure(results: _ResultsFile, campaign: Campaign, rules: Ruleset) -> dict[str, Deeds]:
    sides = {career.name: career.side for career in campaign.figures}
    known = _possible_victims(results, campaign, rules)
    written: dict[str, _FigureEntry] = {}
    deeds: dict[str, Deeds] = {}
    suffered: dict[str, dict[str, Severity]] = {}
    for figure in results.figures:
        try:
            name = look_up("figure", figure.name, sides)
            if written.setdefault(name, figure) is not figure:
                raise InputError("this figure is here twice")
            _check_skills_and_keys(figure, rules)
            harmed = _worst_harm_by_victim(figure, name, known)
        except InputError as error:
            raise error.under(f"figures[{figure.name[:60]!r}]") from None
        for victim, severity in harmed.items():
            suffered.setdefault(victim, {})[name] = severity
        opponents = [victim for victim in harmed if sides.get(victim) != sides[name]]
        deeds[name] = Deeds(
            shot=bool(opponents) if figure.shot is None else figure.shot,
            victims=[Victim(v, harmed[v], known[v].class_, known[v].armed) for v in opponents],
            backshot=figure.backshot,
            refused=figure.refused,
            serious_wounds=figure.serious_wounds or 0,
            dead=figure.dead,
            traits=list(figure.skills),
            keys=figure.keys,
        )
    for name, harms in suffered.items():
        if len(killers := [by for by, severity in harms.items() if severity is Severity.DEAD]) > 1:
            raise InputError(f"{name} is killed by {listing(killers)}; give the kill to one", place="figures")
        if name in sides:
            own = deeds.setdefault(name, Deeds())
            own.dead |= bool(killers)
            if name not in written or written[name].serious_wounds is None:
                own.serious_wounds = list(harms.values()).count(Severity.SERIOUS)
    return deeds


def _possible_victims(results: _ResultsFile, campaign: Campaign, rules: Ruleset) -> dict[str, _Stranger]:
    """Return everyone whom the results may name as a victim: the campaign's figures and the strangers."""
    known = {
        c.name: _Stranger(name=c.name, class_=c.class_, armed=any(weapon != "fists" for weapon in c.weapons))
        for c in campaign.figures
    }
    for stranger in results.strangers:
        place = f"strangers[{stranger.name[:60]!r}]"
        if normalise(stranger.name) in map(normalise, known):
            raise InputError("another figure has this name; each needs its own", place=place)
        _look_up_at("class", stranger.class_, list(rules.classes), f"{place}.class")
        known[stranger.name] = stranger
    return known


def _worst_harm_by_victim(
    figure: _FigureEntry, own_name: str, known: Mapping[str, _Stranger]
) -> dict[str, Severity]:
    """Return the worst harm that `figure` did to each of its victims, by name."""
    harmed = {}
    worse = (("wounded", Severity.LIGHT), ("seriously_wounded", Severity.SERIOUS), ("killed", Severity.DEAD))
    for key, severity in worse:
        for name in getattr(figure, key):
            try:
                harmed[look_up("figure", name, (other for other in known if other != own_name))] = severity
            except InputError as error:
                cause = f"{error.cause} (one who is not in the campaign goes under [[strangers]])"
                raise InputError(cause, place=key) from None
    return harmed


def _check_skills_and_keys(figure: _FigureEntry, rules: Ruleset) -> None:
    plugins = rules.catalog.plugins.values()
    for skill in figure.skills:
        _look_up_at(
            "skill", skill, [trait for plugin in plugins for trait in plugin.manifest.traits], "skills"
        )
    keys = [key for plugin in plugins for key in plugin.figure_keys]
    for key in figure.keys:
        if normalise(key) not in map(normalise, keys):
            raise unknown(
                "key", key, [*keys, *(name for name in _FigureEntry.__annotations__ if name != "keys")]
            )


def _look_up_at(what: str, name: str, known: list[str], place: str) -> str:
    """Look `name` up in `known`, and report a failure at `place` in the file."""
    try:
        return look_up(what, name, known)
    except InputError as error:
        raise error.under(place) from None
