"""The labels that plugins put beside a figure, for pages, prompts and print."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, View


def figure_labels(figure: Figure, readers: Sequence[View | Game]) -> list[str]:
    """Return the labels from `Part.describe_figure` that all of `readers` are shown.

    A reader is a side's view, or for a game master the game itself.
    """
    told = [
        [
            label
            for kind in each.rules.host.awake_parts.values()
            for label in each.part(kind).describe_figure(figure)
        ]
        for each in readers
    ]
    return [label for label in (told[0] if told else ()) if all(label in each for each in told)]
