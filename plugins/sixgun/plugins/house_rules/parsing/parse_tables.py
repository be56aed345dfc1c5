"""Parses one of a file's `[[tables]]`, and checks that it covers every roll exactly once."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from attrs import Factory, field, frozen, validators

from sixgun.core import InputError, Severity, listing, normalise, structure

from ..grammar import dice, scope, then, when
from ..grammar.known_names import Words
from . import parse_readings
from .parse_readings import Reading, ReadingKeys

_VICTIM_S_WEAPON_NOTE = (
    "`weapon` is one that the victim carries; for the one that hit, write attacker = { weapon = ... }"
)
ANY_MOMENT = scope.Scope("a table", scope.ROLL.has | {"hits", "severity", "location", "condition"})
"""The scope of the `when` of a table that a `then` names. It is checked again for each rule that does so."""


@frozen(kw_only=True)
class WrittenTable(ReadingKeys):
    """One of a file's `[[tables]]`, as written."""

    rows: list[Any]
    die: str | None = None
    cards: int | None = field(
        default=None, validator=validators.optional([validators.ge(2), validators.le(1000)])
    )
    columns: tuple[str, ...] = ()
    replaces: Literal["wounds"] | None = None
    power: int = 0
    when: dict[str, Any] = Factory(dict)
    unless: dict[str, Any] = Factory(dict)


@frozen
class WrittenRow:
    """One of a table's `rows`, as written."""

    roll: Any
    severity: Severity | None = None
    location: str = ""
    conditions: tuple[str, ...] = ()
    say: str = ""
    then: Any = None


class Row(NamedTuple):
    """A parsed row of a table. `band` is the totals that select it, and `say` is its narration."""

    band: range
    severity: Severity
    location: str | None
    conditions: tuple[str, ...]
    say: str
    steps: tuple[then.Step, ...]

    @property
    def words(self) -> str:
        """The row as one line of rulebook text: its totals, and then its result."""
        return f"{dice.band_text(self.band)}: {self._result_text(self.location)}"

    @property
    def cells(self) -> dict[str, str]:
        """The row's text for the rulebook, keyed by column heading."""
        return {
            "Roll": dice.band_text(self.band),
            "Location": self.location or "-",
            "Result": self._result_text(None),
        }

    def _result_text(self, location: str | None) -> str:
        harm = [self.severity] * (self.severity is not Severity.NONE)
        said = ", ".join(part for part in (*harm, location, *self.conditions, self.say) if part)
        steps = then.steps_text(self.steps)
        if steps and said.endswith((".", "!", "?")):
            return f"{said} {steps[0].upper()}{steps[1:]}."
        return ", ".join(part for part in (said, steps) if part) or "nothing"


class Table(NamedTuple):
    """A parsed table. It has a `die`, a `reading`, or numbered cards, which stay out until all are drawn."""

    name: str
    id: str
    """The table's rule ID: its name, with ` (table)` added if a rule has the same name."""
    die: dice.Dice | None
    totals: range
    """Every total that has a row."""
    rows: tuple[Row, ...]
    wounds: bool
    """Whether the table replaces the damage rules."""
    power: int
    """What each point of a hit's power adds to the roll on a table that replaces the damage rules."""
    guard: when.Guard
    written_guard: tuple[dict[str, Any], dict[str, Any]]
    """The `when` and the `unless`, as written."""
    reading: Reading | None

    @property
    def meaningless(self) -> str:
        """Why the table cannot be used under the providers in play, or "" if it can."""
        return self.reading.meaningless if self.reading else ""

    def row(self, total: int) -> Row:
        """Return the row for a total. A total beyond either end of the table gets the row at that end."""
        total = min(max(total, self.totals[0]), self.totals[-1])
        return next(row for row in self.rows if total in row.band)

    @property
    def words(self) -> str:
        """The rulebook text that says how and when to roll on the table."""
        how = f"Roll {self.die}" if self.die else f"Draw from {len(self.totals)} numbered cards"
        how = self.reading.words if self.reading else how
        how += " for each hit, in place of the damage rules" * self.wounds + self.guard.words
        how += f", at {self.power:+} for each point of power" if self.power else ""
        return f"{how}." + (f" It is set aside: {self.meaningless}." if self.meaningless else "")

    @property
    def printed_rows(self) -> tuple[tuple[str, ...], ...]:
        """The table for the rulebook: the headings, and then the rows in order."""
        rows = [row.cells for row in sorted(self.rows, key=lambda row: row.band[0])]
        used = [heading for heading in rows[0] if any(row[heading] != "-" for row in rows)]
        headings = (
            self.reading.read.capitalize() if self.reading else "Roll" if self.die else "Card",
            *used[1:],
        )
        return (headings, *(tuple(row[heading] for heading in used) for row in rows))


def read(name: str, data: Mapping[str, Any], words: Words) -> Table:
    written = structure(WrittenTable, data)
    if [written.die, written.cards, written.roll].count(None) != 2:
        raise InputError("give it either a `die`, or a number of `cards`, or a `roll` to read")
    if written.power and not written.replaces:
        raise InputError('`power` is for a table with replaces = "wounds"')
    if written.roll and written.replaces:
        raise InputError('a table with replaces = "wounds" has a `die` or `cards`, and reads no `roll`')
    reading = parse_readings.read(written, words)
    die = dice.Dice.read(written.die) if written.die is not None else None
    totals = die.totals if die else range(1, (written.cards or 0) + 1)
    if reading:
        totals = range(1, 7) if reading.read == "best" else dice.UNBOUNDED
    rows = []
    for number, row in enumerate(written.rows, 1):
        try:
            rows.append(_read_row(row, written, totals, words))
        except InputError as error:
            raise error.under(f"rows[{number}]") from None
    if reading and reading.read != "best":
        totals = _span(rows, reading)
    _check_coverage(rows, totals)
    written_guard = written.when, written.unless
    guard = when.read_guard(*written_guard, words, scope.ROLL if written.replaces else ANY_MOMENT)
    if written.replaces and any(normalise(key) == "weapon" for key in written.when | written.unless):
        words.note(_VICTIM_S_WEAPON_NOTE)
    id_ = f"{name} (table)" if normalise(name) in words.rule_ids else name
    wounds = bool(written.replaces)
    return Table(name, id_, die, totals, tuple(rows), wounds, written.power, guard, written_guard, reading)


def _span(rows: list[Row], reading: Reading) -> range:
    """Return the totals that the rows must cover, for a reading that has no known highest result."""
    if not rows:
        raise InputError("the list is empty", place="rows")
    starts = [row.band[0] for row in rows]
    return range(0 if reading.read == "hits" else min(starts), max(starts) + 1)


def _read_row(row: object, whole: WrittenTable, totals: range, words: Words) -> Row:
    if isinstance(row, list):
        if len(row) != len(whole.columns):
            wanted = (
                f"the {len(whole.columns)} columns, {listing(whole.columns)}"
                if whole.columns
                else "`columns`"
            )
            raise InputError(
                f"this row has {len(row)} cell{'s' * (len(row) != 1)}, and does not match {wanted}"
            )
        row = {column: cell for column, cell in zip(whole.columns, row, strict=True) if cell not in ("", [])}
    written = structure(WrittenRow, row)
    if bool(whole.replaces) != (written.severity is not None):
        raise InputError('each row of a table with replaces = "wounds" has a `severity`, and no other does')
    if not whole.replaces and (written.location or written.conditions):
        raise InputError("only a wound has a `location` or `conditions`; use `then`")
    conditions = words.several("condition", written.conditions) if written.conditions else ()
    steps = then.read(written.then, words, scope.ROW) if written.then is not None else ()
    if written.location:
        words.one("location", written.location)
    band = dice.read_band(written.roll, totals)
    return Row(
        band, written.severity or Severity.NONE, written.location or None, conditions, written.say, steps
    )


def _check_coverage(rows: list[Row], totals: range) -> None:
    """Raise `InputError` unless each of `totals` is in exactly one row."""
    expected, before = totals[0], 0
    for number, row in sorted(enumerate(rows, 1), key=lambda pair: pair[1].band[0]):
        if row.band[0] < expected:
            shared = dice.band_text(range(row.band[0], min(expected, row.band[-1] + 1)))
            raise InputError(
                f"rows {min(before, number)} and {max(before, number)} both have {shared}", place="rows"
            )
        if row.band[0] > expected:
            raise InputError(f"no row has {dice.band_text(range(expected, row.band[0]))}", place="rows")
        expected, before = row.band[-1] + 1, number
    if expected <= totals[-1]:
        raise InputError(f"no row has {dice.band_text(range(expected, totals[-1] + 1))}", place="rows")
