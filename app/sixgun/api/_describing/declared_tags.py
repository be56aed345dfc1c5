"""The tags and events that the core and the plugins declare: the data of `sixgun list tags`."""

import contextlib
from collections.abc import Iterator
from typing import Any

from sixgun.core import Catalog, PluginFault
from sixgun.core._internal import vocabulary

_CARRIERS = ("offer", "attack", "roll", "modifier", "hit", "figure", "event")
"""The kinds of thing that can have a tag, in the order of the listing. Events are listed last."""


def declared_tags(catalog: Catalog) -> Iterator[dict[str, Any]]:
    """Yield a row for each tag and event, sorted by `carrier` and then by name.

    The `carrier` is the kind of thing that has the tag, or `event` for an event. A row's `uses` say which
    plugins give the tag or event, and then which read it. The `summary` is the first use's text.
    A plugin whose data cannot be read is left out.
    """
    sources = [("core", vocabulary())]
    for name, plugin in sorted(catalog.plugins.items()):
        with contextlib.suppress(PluginFault):
            sources.append((name, plugin.data))
    found: dict[str, dict[str, list[dict[str, str]]]] = {carrier: {} for carrier in _CARRIERS}
    for verb in ("gives", "reads"):
        for source, data in sources:
            for carrier, declarations in (*data.tags.items(), ("event", data.events)):
                for name, use in declarations.items():
                    if text := getattr(use, verb):
                        found[carrier].setdefault(name, []).append(
                            {"plugin": source, "verb": verb, "text": text}
                        )
    for carrier, rows in found.items():
        for name, uses in sorted(rows.items()):
            yield {"name": name, "summary": uses[0]["text"], "carrier": carrier, "uses": uses}
