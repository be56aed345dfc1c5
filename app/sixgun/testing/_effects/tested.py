"""The rows of the table of effects that concern the plugins under test."""

import contextlib
import sys
from collections.abc import Sequence

from sixgun.api import Rules
from sixgun.core import InputError, Plugin, PluginFault

from .measuring import Measurer
from .rows import Row

_ADVICE = "Give it [scenes] in its data, as docs/effects.md describes."


def effects_of(tested: Sequence[Plugin], rules: Rules) -> tuple[list[Row], list[str]]:
    """Return the rows of each tested add-on, and every other add-on's under the tested providers.

    Also return a sentence for each add-on that could not be measured. A mistake in a scene of a tested add-on
    raises `InputError`. Whatever a plugin prints goes to standard error.
    """
    measurer, rows, unmeasured = Measurer(rules), [], []
    providers = [plugin.name for plugin in tested if plugin.manifest.slot]
    others = [plugin for plugin in rules.catalog.plugins.values() if providers and plugin not in tested]
    with contextlib.redirect_stdout(sys.stderr):
        for plugin in (each for each in (*tested, *others) if not each.manifest.slot):
            try:
                if plugin in others:
                    rows += measurer.rows(plugin, providers)
                elif own := measurer.rows(plugin) or measurer.guessed_rows(plugin):
                    rows += own
                else:
                    unmeasured.append(f"No plain scene shows what {plugin.name} does. {_ADVICE}")
            except (InputError, PluginFault) as error:
                if isinstance(error, InputError) and plugin not in others:
                    raise
                unmeasured.append(f"The effects of {plugin.name} could not be measured: {error}")
    if guessed := sorted({row.add_on for row in rows if row.guessed}):
        unmeasured += [f"The scenes of {name} are guesses. {_ADVICE}" for name in guessed]
    return rows, unmeasured
