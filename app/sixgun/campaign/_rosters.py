"""`new`, `recruit` and `export`: bring figures into a campaign from rosters, and write them out."""

from collections.abc import Iterable
from pathlib import Path

from attrs import evolve

from sixgun.api import Rules
from sixgun.api._internal import load_campaign
from sixgun.core import Career, FigureSpec, InputError, SideSpec, listing, normalise, structure
from sixgun.core._internal import unstructure
from sixgun.files._internal import Campaign, Roster, read_roster, roster_text, write_file

from ._campaign_file import changing, from_folder_of, locked, read, save


def new(
    path: str | Path, roster: str | Path, rules: Rules | None = None, *, force: bool = False
) -> list[str]:
    """Create a campaign's file from a roster, and return notes for the user.

    Args:
        path: The file to create, whose name must end in `.toml`.
        roster: The spreadsheet of figures to begin with.
        rules: The rules that the campaign keeps for all its fights.
        force: Whether to replace an existing file.
    """
    path, rules = Path(path), rules or Rules()
    if path.suffix.lower() != ".toml":
        raise InputError("a campaign is a TOML file; end its name with .toml", str(path))
    sheet = read_roster(Path(roster), rules.catalog)
    campaign = _first_campaign(path, _new_careers(sheet, path), rules)
    notes = _check_campaign_loads(campaign, path, Rules(plugins=rules.plugins), sheet)
    with locked(path):
        save(path, campaign, force=force, keep_layout=False)
    return notes


def new_from_sides(path: Path, sides: Iterable[SideSpec], rules: Rules) -> None:
    """Do as `new` does, with the figures of `sides` in place of a roster's."""
    careers = [_new_career(figure, side.name, path) for side in sides for figure in side.figures]
    campaign = _first_campaign(path, careers, rules)
    load_campaign(campaign, path, Rules(plugins=rules.plugins))
    with locked(path):
        save(path, campaign, force=False, keep_layout=False)


def _first_campaign(path: Path, careers: list[Career], rules: Rules) -> Campaign:
    """Return a campaign that has had no fight, to be saved at `path`."""
    variant = rules.variant and rules.library.variant(rules.variant).path
    named = variant in rules.library.every_name("variants").values() and not Path(str(rules.variant)).suffix
    return Campaign(
        name=path.stem,
        variant=(str(rules.variant) if named else from_folder_of(path, variant)) if variant else None,
        with_=rules.changes.with_,
        without=rules.changes.without,
        options=rules.changes.options,
        packs=tuple(from_folder_of(path, pack) for pack in rules.packs),
        figures=tuple(careers),
    )


def recruit(
    path: str | Path, roster: str | Path, rules: Rules | None = None, *, side: str | None = None
) -> list[Career]:
    """Add a roster's figures to a campaign, and return their new careers.

    Args:
        path: The campaign's file.
        roster: The spreadsheet of figures to add.
        rules: Plugin files and rule changes to use with the campaign's own rules.
        side: The side that all the figures join. By default, each joins the side in its row.
    """
    return recruit_with_notes(Path(path), Path(roster), rules or Rules(), side)[0]


def recruit_with_notes(
    path: Path, roster: Path, rules: Rules, side: str | None
) -> tuple[list[Career], list[str]]:
    """Do as `recruit` does, and also return notes for the user."""
    sheet = read_roster(roster, rules.catalog)
    with changing(path) as campaign:
        if side is None and "side" not in sheet.headings:
            if len(campaign.sides) > 1:
                cause = f"it has no Side column; give --side {listing(campaign.sides, 'or')}"
                raise InputError(cause, str(roster))
            side = campaign.sides[0]
        recruits, taken = _new_careers(sheet, path), {normalise(career.name) for career in campaign.figures}
        for row, career in zip(sheet.rows, recruits, strict=True):
            if normalise(career.name) in taken:
                place = f"row {row.number}, column {sheet.headings['name']}"
                raise InputError(
                    f"the campaign has had a figure called {career.name} already", str(roster), place
                )
            wanted = side or career.side
            career.side = next((s for s in campaign.sides if normalise(s) == normalise(wanted)), wanted)
        try:
            campaign = evolve(campaign, figures=(*campaign.figures, *recruits))
        except InputError as error:
            raise error.under(source=str(path)) from None
        notes = _check_campaign_loads(campaign, path, rules, sheet)
        save(path, campaign)
    return recruits, notes


def export(path: str | Path, output: str | Path | None = None, *, force: bool = False) -> str:
    """Return a campaign's living figures as the text of a CSV roster.

    Args:
        path: The campaign's file.
        output: A `.csv` file to write the text to as well.
        force: Whether to replace an existing `output` file.
    """
    campaign, target = read(path), Path(output or "roster.csv")
    if target.suffix.lower() != ".csv":
        raise InputError("a roster is exported as CSV; end its name with .csv", str(target))
    sides = []
    for side in campaign.gangs(Path(path).parent, (career for career in campaign.figures if not career.dead)):
        moved = (evolve(f, portrait=f.portrait and from_folder_of(target, f.portrait)) for f in side.figures)
        sides.append(evolve(side, figures=tuple(moved)))
    text = roster_text(sides)
    if output:
        write_file(target, text, force=force)
    return text


def _new_careers(sheet: Roster, path: Path) -> list[Career]:
    return [_new_career(row.figure, row.side, path) for row in sheet.rows]


def _new_career(figure: FigureSpec, side: str, path: Path) -> Career:
    """Return a figure's career, with its portrait relative to the campaign's file at `path`."""
    career = structure(Career, unstructure(figure) | {"side": side})
    career.portrait = career.portrait and from_folder_of(path, career.portrait)
    career.keys = {key: _digits_to_int(value) for key, value in career.keys.items()}
    return career


def _digits_to_int(value: object) -> object:
    """Turn a cell of digits into an integer, so that the campaign's file holds a number."""
    return int(value) if isinstance(value, str) and value.isdecimal() and len(value) < 10 else value


def _check_campaign_loads(campaign: Campaign, path: Path, rules: Rules, sheet: Roster) -> list[str]:
    """Check that the campaign loads, and return notes. An error is reported at its roster cell."""
    try:
        return [*sheet.notes_on_figures, *load_campaign(campaign, path, rules)[0].notes]
    except InputError as error:
        raise sheet.blame(error) from None
