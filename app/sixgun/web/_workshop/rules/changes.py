"""What a draft's rules change in those of its parents, in the page's words."""

import contextlib
from collections.abc import Iterator

from sixgun.api._internal import differences_from
from sixgun.core import InputError, Ruleset, title
from sixgun.core._internal import Mix

from ..._map.payloads import Json
from .entries import rule_sections, spelt


def changes(rules: Ruleset, inherited: Mix) -> list[Json] | None:
    """Return each `change`, with `what`, `was` and `now`; or None if the two cannot be compared."""

    def called(words: str) -> str:
        name, colon, rest = words.partition(": ")
        return f"{title(name)}{colon}{rest}" if name in rules.catalog.plugins else words

    with contextlib.suppress(InputError):
        found = []
        for row in differences_from(rules, inherited):
            keys = ("what",) if row["change"] == "changed" else ("was", "now")
            found.append(row | {key: called(row[key]) for key in keys})
        return [*found, *_changed_entries(rules, inherited)]
    return None


def _changed_entries(rules: Ruleset, inherited: Mix) -> Iterator[Json]:
    was, now = ({item.key: item for item in mix.items} for mix in (inherited, rules.mix))
    for key, item in (was | now).items():
        change = "added" if key not in was else "dropped" if key not in now else "changed"
        is_the_scenarios = rules.scenario and key not in was
        if is_the_scenarios and spelt(item.section) not in rule_sections(rules.catalog):
            continue
        if change != "changed" or was[key].data != item.data:
            what = f"{title(item.section).removesuffix('s')} {item.name}".strip()
            yield {"change": change, "what": what, "was": "-", "now": "-"}
