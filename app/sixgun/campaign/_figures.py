"""Figures coming in from spreadsheets, and going out to one."""

from pathlib import Path

from attrs import evolve

from sixgun.api import Rules
from sixgun.api._internal import load_campaign
from sixgun.core import Career, InputError, listing, normalise, structure
from sixgun.core._internal import unstructure
from sixgun.files._internal import Campaign, Roster, read_roster, roster_text, write_file

from ._storing import from_folder_of, locked, read, save


def new(
    path: str | Path, roster: str | Path, rules: Rules | None = None, *, force: bool = False
) -> list[str]:
    """Begin a campaign, which keeps these rules for all its fights. Returns notes for the user."""
    path, rules = Path(path), rules or Rules()
    if path.suffix.lower() != ".toml":
        raise InputError("a campaign is a TOML file; end its name with .toml", str(path))
    sheet = read_roster(Path(roster), rules.catalog)
    variant = rules.variant and rules.library.variant(rules.variant).path
    named = variant in rules.library.names("variants").values() and not Path(str(rules.variant)).suffix
    campaign = Campaign(
        name=path.stem,
        variant=(str(rules.variant) if named else from_folder_of(path, variant)) if variant else None,
        with_=rules.changes.with_,
        without=rules.changes.without,
        options=rules.changes.options,
        packs=tuple(from_folder_of(path, pack) for pack in rules.packs),
        figures=tuple(_careers(sheet, path)),
    )
    notes = _check(campaign, path, Rules(plugins=rules.plugins), sheet)
    with locked(path):
        save(path, campaign, force=force)
    return notes


def recruit(
    path: str | Path, roster: str | Path, rules: Rules | None = None, *, side: str | None = None
) -> list[Career]:
    """Add a roster's figures, to the sides that it names or all to `side`."""
    path, rules = Path(path), rules or Rules()
    sheet = read_roster(Path(roster), rules.catalog)
    with locked(path):
        campaign = read(path)
        if side is None and "side" not in sheet.headings:
            if len(campaign.sides) > 1:
                cause = f"it has no Side column; give --side {listing(campaign.sides, 'or')}"
                raise InputError(cause, str(roster))
            side = campaign.sides[0]
        recruits, taken = _careers(sheet, path), {normalise(career.name) for career in campaign.figures}
        for row, career in zip(sheet.rows, recruits, strict=True):
            if normalise(career.name) in taken:
                place = f"row {row.number}, column {sheet.headings['name']}"
                raise InputError(f"the campaign has had a {career.name} already", str(roster), place)
            wanted = side or career.side
            career.side = next((s for s in campaign.sides if normalise(s) == normalise(wanted)), wanted)
        try:
            campaign = evolve(campaign, figures=(*campaign.figures, *recruits))
        except InputError as error:
            raise error.under(source=str(path)) from None
        _check(campaign, path, rules, sheet)
        save(path, campaign)
    return recruits


def export(path: str | Path, output: str | Path | None = None, *, force: bool = False) -> str:
    """The living figures as a CSV roster, which is written to `output` if that is given."""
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


def _careers(sheet: Roster, path: Path) -> list[Career]:
    careers = [structure(Career, unstructure(row.figure) | {"side": row.side}) for row in sheet.rows]
    for career in careers:
        career.portrait = career.portrait and from_folder_of(path, career.portrait)
        career.keys = {key: _as_toml(value) for key, value in career.keys.items()}
    return careers


def _as_toml(value: object) -> object:
    return int(value) if isinstance(value, str) and value.isdecimal() and len(value) < 10 else value


def _check(campaign: Campaign, path: Path, rules: Rules, sheet: Roster) -> list[str]:
    try:
        return [*sheet.notes, *load_campaign(campaign, path, rules)[0].notes]
    except InputError as error:
        raise sheet.blame(error) from None
