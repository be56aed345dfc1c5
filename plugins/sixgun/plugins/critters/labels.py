"""What is shown beside a critter."""

from sixgun.core import Figure, View, hookimpl, title

from .numbers import Options, critter_kind
from .state import endurance


@hookimpl
def label_figure(view: View, figure: Figure) -> list[str] | None:
    if (kind := critter_kind(view, figure)) is None:
        return None
    left = f"Endurance: {max(0, endurance(view, figure))} of {view.options(Options).endurance}"
    return [title(kind)] if figure.gone else [title(kind), left]
