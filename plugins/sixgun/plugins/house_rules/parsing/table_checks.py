"""Checks that the tables on which a rule rolls make sense at that rule's moment."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from sixgun.core import InputError

from ..grammar import when
from ..grammar.known_names import Words
from ..grammar.scope import OFFER, ROLL, UNTARGETED_ACTION, Scope
from ..grammar.then import Step
from .parse_tables import Table

_MOST_VISITS = 200


def check_tables(steps: tuple[Step, ...], scope: Scope, tables: Mapping[str, Table], words: Words) -> None:
    """Raise `InputError` if `steps`, or the rows that they lead to, roll on a table that cannot work."""
    seen: set[tuple[str, frozenset[str]]] = set()

    def check(steps: tuple[Step, ...], outer: Scope) -> None:
        for step in steps:
            here = _widened(outer, UNTARGETED_ACTION.has) if step.who else outer
            _check_choice([tables[name] for name in step.tables])
            for name in step.tables:
                if (name, here.has) not in seen and len(seen) < _MOST_VISITS:
                    seen.add((name, here.has))
                    _check_table(tables[name], here, words)
                    for row in tables[name].rows:
                        check(row.steps, here)

    try:
        check(steps, scope)
    except InputError as error:
        raise error.under("then") from None


def check_wound_rows(table: Table, tables: Mapping[str, Table], words: Words) -> None:
    """Call `check_tables` for the rows of a table that replaces wounds, since no rule leads to them."""
    for number, row in enumerate(table.rows if table.wounds else (), 1):
        try:
            check_tables(row.steps, ROLL, tables, words)
        except InputError as error:
            raise error.under(f"rows[{number}]") from None


def _widened(scope: Scope, more: frozenset[str]) -> Scope:
    """Return the scope of a moment that has `more` roles and facts."""
    return scope._replace(has=scope.has | more, kinds=tuple(_widened(kind, more) for kind in scope.kinds))


def _check_choice(tables: Sequence[Table]) -> None:
    """Raise `InputError` if one of a step's tables could never be chosen, or if none could."""
    if tables and all(table.meaningless for table in tables):
        raise InputError(f"{tables[0].name} cannot be read: {tables[0].meaningless}")
    for table, after in pairwise(tables):
        if not (any(table.written_guard) or table.reading):
            raise InputError(f"{table.name} has no `when`, so {after.name} is never reached; put it last")


def _check_table(table: Table, scope: Scope, words: Words) -> None:
    """Raise `InputError` if a table's roll, `when` or rows need what this kind of moment lacks."""
    if table.reading and scope.lacks("figure"):
        raise InputError(f"a figure must make the roll for {table.name}; add a `who`")
    needed = {role for row in table.rows for step in row.steps if step.who for role in step.who.needs}
    if role := next(filter(scope.lacks, sorted(needed)), None):
        raise InputError(f"a row of {table.name} acts on the {role}, and there is none here; add a `who`")
    if reading := table.reading:
        if reading.needs_target and scope.lacks("target"):
            raise InputError(f"{scope.called} has nobody to shoot at; give {table.name} a `range`")
        if reading.kind:
            scope = _widened(scope, OFFER.has - {"target"})
    if not table.wounds:
        try:
            when.read_guard(*table.written_guard, words, scope)
        except InputError as error:
            raise error.under(f"tables.{table.name}") from None
