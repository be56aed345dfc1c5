"""What facts need to know of the step under way, beyond the game's state."""

from attrs import Factory, define

from sixgun.core import Figure, Harm, Offer


@define
class Recent:
    """None of this outlasts a step, so it is not saved."""

    actions: list[Offer] = Factory(list)
    """The actions that are under way, the outermost first."""
    felling: dict[str, Harm] = Factory(dict)
    """The harm that has put each figure down, until its `down` event."""
    clearest_shots: dict[tuple[str, int, int], Figure | str] = Factory(dict)
    """A real table's answers to who has the clearest shot at a figure, by figure, step and action."""
    charges: dict[str, list[tuple[float, Figure]]] = Factory(dict)
    """For each figure that is charging: its targets, each after the inches at which it is declared."""
