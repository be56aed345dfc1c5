"""A campaign's one file: its rules, its figures, and its fights."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.core import Career, FigureSpec, InputError, Name, SideSpec, normalise, structure
from sixgun.core._internal import MOST_FIGURES, unstructure

from ._text import FORMAT, read_toml, toml_text

_OPENING = (
    "# A Sixgun campaign. You may edit it between fights, but comments are lost when it is next saved.\n"
)


@frozen(kw_only=True)
class Fight:
    name: str
    id: str
    """What keeps it from being entered twice."""
    record: str | None = None
    winners: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    loot: dict[str, dict[str, int]] = Factory(dict)


@frozen(kw_only=True)
class Campaign:
    """Its paths are taken from its file's folder."""

    name: str = ""
    variant: str | None = None
    with_: tuple[Name, ...] = ()
    without: tuple[Name, ...] = ()
    packs: tuple[str, ...] = ()
    options: dict[Name, dict[str, Any]] = Factory(dict)
    figures: tuple[Career, ...]
    fights: tuple[Fight, ...] = ()
    undo: dict[str, dict[str, Any]] | None = None
    """For each figure that the last fight changed, its keys as they were. `[]` is a key that it lacked."""

    def __attrs_post_init__(self) -> None:
        names = [normalise(career.name) for career in self.figures]
        if not 0 < len(names) <= MOST_FIGURES:
            raise InputError(f"there are {len(names):,}; it takes 1 to {MOST_FIGURES}", place="figures")
        for index, career in enumerate(self.figures):
            try:
                structure(SideSpec, {"name": career.side}, place="side")
                _spec(career, Path())
                if names.index(names[index]) != index:
                    raise InputError("another figure has this name; each needs its own")
            except InputError as error:
                raise error.under(f"figures[{career.name[:60]!r}]") from None

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(career.side for career in self.figures))

    def loot(self, side: str) -> dict[str, int]:
        """All that a side has taken."""
        total: dict[str, int] = {}
        for fight in self.fights:
            for what, count in fight.loot.get(side, {}).items():
                what = next((known for known in total if normalise(known) == normalise(what)), what)
                total[what] = total.get(what, 0) + count
        return total

    def gangs(self, folder: Path, careers: Iterable[Career] | None = None) -> tuple[SideSpec, ...]:
        """Internal. Its figures, or some, as a scenario would have them. `folder` is that of its file."""
        chosen = list(self.figures if careers is None else careers)
        return tuple(
            SideSpec(name=side, figures=tuple(_spec(c, folder) for c in chosen if c.side == side))
            for side in self.sides
        )


def _spec(career: Career, folder: Path) -> FigureSpec:
    record = ("side", "fights", "kills", "misses", "dead")
    spec = structure(FigureSpec, {k: v for k, v in unstructure(career).items() if k not in record})
    return evolve(spec, portrait=spec.portrait and os.path.abspath(folder / spec.portrait))


def read_campaign(path: Path) -> Campaign:
    data = read_toml(path)
    if not any(normalise(key) == "figures" for key in data):
        raise InputError("this is not a campaign, for it has no [[figures]]", str(path))
    return structure(Campaign, data, str(path))


def campaign_text(campaign: Campaign) -> str:
    """Each figure and each fight is a table of its own, however short."""
    data: dict[str, Any] = unstructure(campaign)
    figures, fights, undo = data.pop("figures"), data.pop("fights", []), data.pop("undo", None)
    parts = [_OPENING + toml_text({"format": FORMAT, **data})]
    for figure, career in zip(figures, campaign.figures, strict=True):
        shown = {"name": career.name, "side": career.side, "class": career.class_} | figure
        parts.append(_table("figures", {"skills" if k == "traits" else k: v for k, v in shown.items()}))
    parts += [_table("fights", fight) for fight in fights]
    if undo is not None:
        parts.append(f"# What the last fight changed, as it was before.\n{toml_text({'undo': undo})}")
    return "\n".join(parts)


def _table(name: str, data: dict[str, Any]) -> str:
    return f"[[{name}]]\n" + toml_text({name: data}).removeprefix(f"[{name}]\n")
