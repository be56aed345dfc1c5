"""The campaign file, which holds a campaign's rules, figures and fights."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, frozen

from sixgun.core import Career, FigureSpec, InputError, Name, SideSpec, normalise, structure
from sixgun.core._internal import MOST_FIGURES, unstructure

from ._text import FORMAT, read_toml, toml_text

_HEADER_COMMENT = (
    "# A Sixgun campaign. You may edit it between fights, but comments are lost when it is next saved.\n"
)


@frozen(kw_only=True)
class Fight:
    """A fight that has been entered in a campaign."""

    name: str
    id: str
    """Identifies the fight, so that the same fight cannot be entered twice."""
    record: str | None = None
    """The path of the game's record, relative to the campaign's file, if there is a record."""
    winners: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    """Sentences on what the fight changed, such as deaths and promotions."""
    loot: dict[str, dict[str, int]] = Factory(dict)
    """For each side, how much of each kind of loot the side took."""


@frozen(kw_only=True)
class Campaign:
    """The contents of a campaign's file. Paths in it are relative to the file's folder."""

    name: str = ""
    variant: str | None = None
    with_: tuple[Name, ...] = ()
    without: tuple[Name, ...] = ()
    packs: tuple[str, ...] = ()
    options: dict[Name, dict[str, Any]] = Factory(dict)
    figures: tuple[Career, ...]
    fights: tuple[Fight, ...] = ()
    undo: dict[str, dict[str, Any]] | None = None
    """The old values of what the last fight changed, by figure. `[]` stands for an absent key."""

    def __attrs_post_init__(self) -> None:
        names = [normalise(career.name) for career in self.figures]
        _check_figure_count(len(names))
        for index, career in enumerate(self.figures):
            try:
                structure(SideSpec, {"name": career.side}, place="side")
                _figure_spec(career, Path())
                if names.index(names[index]) != index:
                    raise InputError("another figure has this name; each needs its own")
            except InputError as error:
                raise error.under(f"figures[{career.name[:60]!r}]") from None

    @staticmethod
    def _check_size(data: Mapping[str, Any]) -> None:
        """Refuse plain data that has too many figures, without the cost of converting it."""
        for key, value in data.items():
            if normalise(key) == "figures" and isinstance(value, list):
                _check_figure_count(len(value))

    @property
    def sides(self) -> list[str]:
        """The names of the sides that the campaign's figures are on, in order of first appearance."""
        return list(dict.fromkeys(career.side for career in self.figures))

    def loot(self, side: str) -> dict[str, int]:
        """Return the total of each kind of loot that `side` has taken in all fights."""
        total: dict[str, int] = {}
        for fight in self.fights:
            for what, count in fight.loot.get(side, {}).items():
                what = next((known for known in total if normalise(known) == normalise(what)), what)
                total[what] = total.get(what, 0) + count
        return total

    def gangs(self, folder: Path, careers: Iterable[Career] | None = None) -> tuple[SideSpec, ...]:
        """Internal. Return `careers`, or else all figures, as scenario sides. The file is in `folder`."""
        chosen = list(self.figures if careers is None else careers)
        return tuple(
            SideSpec(name=side, figures=tuple(_figure_spec(c, folder) for c in chosen if c.side == side))
            for side in self.sides
        )


def _check_figure_count(count: int) -> None:
    if not 0 < count <= MOST_FIGURES:
        raise InputError(f"there are {count:,}; it takes 1 to {MOST_FIGURES}", place="figures")


def _figure_spec(career: Career, folder: Path) -> FigureSpec:
    """Return a career as a scenario's figure. A portrait's path starts from `folder`."""
    record = ("side", "fights", "kills", "misses", "dead")
    spec = structure(FigureSpec, {k: v for k, v in unstructure(career).items() if k not in record})
    return evolve(spec, portrait=spec.portrait and os.path.abspath(folder / spec.portrait))


def read_campaign(path: Path) -> Campaign:
    data = read_toml(path)
    if not any(normalise(key) == "figures" for key in data):
        raise InputError("this is not a campaign, for it has no [[figures]]", str(path))
    return structure(Campaign, data, str(path))


def campaign_text(campaign: Campaign) -> str:
    """Return the campaign as TOML, with a `[[table]]` for each figure and each fight."""
    data: dict[str, Any] = unstructure(campaign)
    figures, fights, undo = data.pop("figures"), data.pop("fights", []), data.pop("undo", None)
    parts = [_HEADER_COMMENT + toml_text({"format": FORMAT, **data})]
    for figure, career in zip(figures, campaign.figures, strict=True):
        shown = {"name": career.name, "side": career.side, "class": career.class_} | figure
        parts.append(
            _array_table_text("figures", {"skills" if k == "traits" else k: v for k, v in shown.items()})
        )
    parts += [_array_table_text("fights", fight) for fight in fights]
    if undo is not None:
        parts.append(f"# What the last fight changed, as it was before.\n{toml_text({'undo': undo})}")
    return "\n".join(parts)


def _array_table_text(name: str, data: dict[str, Any]) -> str:
    """Return `data` as the TOML text of one `[[name]]` table."""
    return f"[[{name}]]\n" + toml_text({name: data}).removeprefix(f"[{name}]\n")
