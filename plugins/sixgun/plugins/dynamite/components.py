"""Dynamite's printed components: BOOM cards, stick counters and templates."""

from collections import Counter
from collections.abc import Iterator

from sixgun.core import Component, Game, hookimpl

from .numbers import Keys, Options

COMPONENT_GROUP = "Dynamite"

_MAX_LIT_STICKS_PER_SIDE = 6
"""The most BOOM cards and chits printed for a side. Fuses are short, so the same few can be reused."""


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield the printed components. Any that reveal a side's number of sticks are shown only to that side."""
    options, length = game.options(Options), game.rules.length
    blast = (
        f"Hits on everyone within {length(options.blast_radius)}: {options.hits} in the open, "
        f"{options.hits_behind_cover} behind cover, {options.hits_in_building} behind a building's wall."
    )
    boom_card_text = (
        f"Shuffle this into the next three cards as a stick is lit. It blows when this turns up. {blast}"
    )
    sticks: Counter[str] = Counter()
    for figure in game.figures.values():
        if count := game.keys(Keys, figure).dynamite:
            sticks[figure.side] += count
            yield Component(
                "track", COMPONENT_GROUP, copies=count, figure=figure, emblem="stick", seen_by=(figure.side,)
            )
    for side, count in sticks.items():
        alight = min(count, _MAX_LIT_STICKS_PER_SIDE)
        yield Component(
            "chit", "Lit stick", copies=alight, group=COMPONENT_GROUP, emblem="stick", seen_by=(side,)
        )
        if game.state.turn_deck is not None:
            yield Component(
                "card",
                "BOOM",
                boom_card_text,
                copies=alight,
                group=COMPONENT_GROUP,
                emblem="blast",
                seen_by=(side,),
            )
    yield Component(
        "template", "Blast", blast, group=COMPONENT_GROUP, radius=options.blast_radius, emblem="blast"
    )
    if options.smoke_radius and options.smoke_radius != options.blast_radius:
        smoke = f"A shot through it is at {options.through_smoke:+}."
        yield Component("template", "Smoke", smoke, group=COMPONENT_GROUP, radius=options.smoke_radius)
