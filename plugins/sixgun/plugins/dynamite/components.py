"""BOOM cards, sticks and templates, to print."""

from collections import Counter
from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl

from .numbers import Keys, Options

GROUP = "Dynamite"

_MOST_ALIGHT = 6
"""Of one side's sticks. A fuse is short, so its card and its chit are soon free again."""


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Only its own side knows how many sticks a figure has."""
    options, length = game.options(Options), game.rules.length
    blast = (
        f"Hits on everyone within {length(options.blast_radius)}: {options.hits} in the open, "
        f"{options.hits_behind_cover} behind cover, {options.hits_in_building} behind a building's wall."
    )
    boom = f"Shuffle this into the next three cards as a stick is lit. It blows when this turns up. {blast}"
    sticks: Counter[str] = Counter()
    for figure in game.figures.values():
        if count := game.keys(Keys, figure).dynamite:
            sticks[figure.side] += count
            yield Component(
                "track", GROUP, copies=count, figure=figure, emblem="stick", seen_by=(figure.side,)
            )
    for side, count in sticks.items():
        alight = min(count, _MOST_ALIGHT)
        yield Component("chit", "Lit stick", copies=alight, group=GROUP, emblem="stick", seen_by=(side,))
        if game.state.turn_deck is not None:
            yield Component("card", "BOOM", boom, copies=alight, group=GROUP, emblem="blast", seen_by=(side,))
    yield Component("template", "Blast", blast, group=GROUP, radius=options.blast_radius, emblem="blast")
    if options.smoke_radius and options.smoke_radius != options.blast_radius:
        smoke = f"A shot through it is at {options.through_smoke:+}."
        yield Component("template", "Smoke", smoke, group=GROUP, radius=options.smoke_radius)
