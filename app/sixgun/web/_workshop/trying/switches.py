"""What a draft can be compared without: a house rule, an add-on, or all its changes to its parent."""

from attrs import evolve

from sixgun.api import Setup, load
from sixgun.api._internal import ROW_SECTIONS, Kind, has_rules_of_its_own
from sixgun.core import InputError, listing, normalise, title
from sixgun.studies import arms

from ..._map.payloads import Json
from ..._server.error_messages import explain
from ..drafts import Data
from ..rules.parents import parents_named
from .trial import Trial, play_alike

_HOUSE_RULES = "house_rules"


def switches(trial: Trial, setup: Setup) -> list[Json]:
    """Return the `name`, `label` and `group` of each switch. The one named "" is the draft's own changes."""
    rules = setup.ruleset
    needed = {normalise(name) for plugin in rules.plugins for name in plugin.manifest.needs}
    add_ons = [
        plugin.name
        for plugin in rules.awake
        if has_rules_of_its_own(plugin) and not (plugin.manifest.slot or plugin.name in needed)
    ]
    items = [item for item in rules.mix.items if item.name in rules.house_rules]
    items.sort(key=lambda item: item.section != normalise(_HOUSE_RULES))
    parent, data = _parent(trial)
    own = [("", f"All the changes to {parent}", "This draft")]
    rows = [
        *((item.name, item.name, item.section.replace("-", " ").capitalize()) for item in items),
        *(own if parent and not play_alike(data, trial.draft.data) else ()),
        *((name, title(name), "Add-ons") for name in sorted(add_ons)),
    ]
    return [{"name": name, "label": label, "group": group} for name, label, group in rows]


def arms_for(trial: Trial, switch: str) -> dict[str, Setup]:
    """Return the setup with the switch off and then with it on, by what the page calls them."""
    setup = trial.setup_for_bots()
    label = next((each["label"] for each in switches(trial, setup) if each["name"] == switch), None)
    if label is None:
        raise InputError("that rule is not in play" if switch else "this draft changes none of its rules")
    what = f"“{label}”" if switch else "these changes"
    try:
        if switch:
            with trial.sources() as (scenario, rules):
                without, _ = arms(scenario, rules=rules, switch=[switch]).values()
        else:
            with trial.saying(_parent(trial)[1]).sources() as sources:
                without = load(*sources)
    except InputError as error:
        raise InputError(f"it cannot be played without {what}: {explain(trial.store, error)}") from None
    return {f"without {what}": without, f"with {what}": setup}


def _parent(trial: Trial) -> tuple[str, Data]:
    """Return the name of the rules that the draft changes, and its data without those changes.

    A scenario keeps what it is made of: its new classes and weapons, its aims, and the add-ons that it wakes.
    """
    data, rules = trial.draft.data, trial.store.rules_on_offer
    beside = trial.store.folder / ".draft"
    parents = [rules.library.variant(name, beside) for name in parents_named(trial.draft)]
    called = listing(parent.value.name for parent in parents)
    if trial.draft.kind == Kind.VARIANT:
        return called, {key: data[key] for key in ("format", "extends") if key in data}
    kept = {key: value for key, value in data.items() if key not in ("options", "without", _HOUSE_RULES)}
    if "with" in data:
        kept["with"] = [name for name in data["with"] if rules.catalog.get(name).manifest.wakes]
    if changed := [key for key in ROW_SECTIONS if key in data]:
        inherited = evolve(rules, variant=parents[0].path).ruleset()
        for key in changed:
            kept[key] = {name: row for name, row in data[key].items() if name not in getattr(inherited, key)}
    return called, kept
