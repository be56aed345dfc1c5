"""The labels that plugins put beside a figure, for pages, prompts and print."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, View, hookspecs


def figure_labels(figure: Figure, readers: Sequence[View | Game]) -> list[str]:
    """Return the labels from `label_figure` and `Part.describe_figure` that all of `readers` are shown.

    A reader is a side's view, or for a game master the game itself.
    """
    told = [_labels_for(reader, figure) for reader in readers]
    return [label for label in (told[0] if told else ()) if all(label in each for each in told)]


def _labels_for(reader: View | Game, figure: Figure) -> list[str]:
    view = reader if isinstance(reader, View) else View(reader, figure.side)
    from_rules = reader.rules.hooks.each(hookspecs.label_figure, view, figure)
    from_state = (
        reader.part(kind).describe_figure(figure) for kind in reader.rules.host.awake_parts.values()
    )
    return [label for labels in (*from_rules, *from_state) for label in labels]
