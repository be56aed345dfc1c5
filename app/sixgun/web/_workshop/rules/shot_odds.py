"""The odds of one shot under a draft's rules, beside those under its parents'."""

import functools
import shlex

from attrs import evolve, field, frozen, validators

from sixgun.api._internal import RulesWithCatalog, make_ruleset
from sixgun.core import Cover, InputError, PluginFault, Ruleset, Scenario, Severity, normalise, title
from sixgun.core._internal import Mix
from sixgun.files._internal import flatten
from sixgun.studies import Shot
from sixgun.studies._internal import ways_to_attack

from ..._map.payloads import Json
from ..._server.error_messages import plain
from ..._storage.game_store import GameStore
from ..drafts import Draft
from .entries import rule_sections, spelt, tied_to_scenario
from .parents import inheritance_of, rules_of

_SAMPLES = 2000
"""How often an attack is tried if its odds cannot be exact."""


@frozen(kw_only=True)
class AskedShot:
    shooter: str
    weapon: str
    target: str
    inches: float = field(validator=[validators.ge(0), validators.le(900)])
    cover: Cover = Cover.NONE
    shooter_side: str = ""
    target_side: str = ""
    way: str = ""
    """The name of an action. By default, the first that is offered."""


@frozen
class _Mixed(RulesWithCatalog):
    """Rules that are already mixed."""

    mix: Mix = field(kw_only=True)

    def ruleset(self, scenario: Scenario | None = None, path: object = None) -> Ruleset:
        return make_ruleset(self.catalog, self.mix, scenario)


@frozen
class _Remembered:
    """A mix, which equals any other that says the same."""

    mix: Mix = field(eq=lambda mix: repr(flatten(mix)))


def compared(store: GameStore, draft: Draft, asked: AskedShot) -> Json:
    """Return the odds under the `draft` and any `parent`, and `notes` on what they leave out."""
    rules, inheritance = rules_of(store, draft), inheritance_of(store, draft)
    if rules is None:
        raise InputError("there are no odds until the mistakes in the rules are mended")
    tied, notes = tied_to_scenario(rules), list[str]()
    if any(spelt(item.section) in rule_sections(rules.catalog) for item in tied):
        notes.append("Rules that speak of this scenario's figures or places are not counted.")
    mix = evolve(rules.mix, items=tuple(item for item in rules.mix.items if item not in tied))
    found = {"draft": _odds(store, _Remembered(mix), asked), "parent": None, "notes": notes}
    if inheritance.parents:
        try:
            theirs = _as_known_to(make_ruleset(rules.catalog, inheritance.mix), rules, asked)
        except InputError as error:
            return found | {"parent": {"refusal": plain(store, error.cause)}}
        for key in ("shooter", "weapon", "target"):
            if (new := getattr(asked, key)) != (old := getattr(theirs, key)):
                notes.append(f"{inheritance.name} has no {title(new)}, so its odds are for {title(old)}.")
        found["parent"] = _odds(store, _Remembered(inheritance.mix), theirs)
    return found


def _as_known_to(parent: Ruleset, rules: Ruleset, asked: AskedShot) -> AskedShot:
    """Return a shot in which a class or weapon that `parent` lacks gives way to the one that it is like."""

    def known(section: str, name: str) -> str:
        row, theirs = getattr(rules, section).get(normalise(name)), getattr(parent, section)
        return next((each for each in row.lineage if each in theirs), name) if row else name

    shooter, target = known("classes", asked.shooter), known("classes", asked.target)
    return evolve(asked, shooter=shooter, target=target, weapon=known("weapons", asked.weapon))


@functools.lru_cache(maxsize=256)
def _odds(store: GameStore, remembered: _Remembered, asked: AskedShot) -> Json:
    """Return the `ways` to attack, with the `chances` of any that was asked for; or a `refusal`."""
    rules = _Mixed(offered=store.rules.catalog, mix=remembered.mix)
    shot = Shot(
        attacker=_words({"class": asked.shooter, "weapons": asked.weapon, "side": asked.shooter_side}),
        target=_words({"class": asked.target, "side": asked.target_side}),
        cover=asked.cover,
    )
    ways, odds = list[str](), None
    try:
        for offer, work_out in ways_to_attack(shot, asked.inches, rules, samples=_SAMPLES):
            ways.append(offer.name)
            if odds is None and asked.way in ("", offer.name):
                odds = work_out()
    except (InputError, PluginFault) as error:
        return {"refusal": plain(store, error.cause)}
    if odds is None:
        return {"ways": ways}
    chances = {"hit": odds.to_hit, "wound": odds.at_least(Severity.LIGHT), "down": odds.down}
    return {"ways": ways, "chances": {key: float(each) for key, each in chances.items()}, "error": odds.error}


def _words(keys: dict[str, str]) -> str:
    return shlex.join(f"{key}={value}" for key, value in keys.items() if value)
