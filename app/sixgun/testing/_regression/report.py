"""`Report`: how a variant's rules differ from those that were kept, or from another variant's."""

from collections.abc import Iterator
from typing import Any

from attrs import Factory, define, frozen

from sixgun.core import InputError, PluginFault, listing

_MOST_LINES_OF_ODDS = 8


@frozen
class GameResult:
    name: str
    """`SCENARIO-SEED`."""
    result: str
    """`same`, `reworded` or `changed`; after accepting, also `accepted`, `converted` or `new`."""
    diff: str = ""
    """Where the game parts from the kept one, to follow its name."""


@define
class Report:
    """`rules`, `numbers`, `scenarios` and `odds` each have a line of text for each difference."""

    variant: str
    rules: list[str] = Factory(list)
    numbers: list[str] = Factory(list)
    scenarios: list[str] = Factory(list)
    odds: list[str] = Factory(list)
    corrections: list[str] = Factory(list)
    """The corrections since release 0.1.0 that may be why a game that it kept is told differently."""
    games: list[GameResult] = Factory(list)
    unreached: list[str] = Factory(list)
    """The IDs of the variant's rules that take effect in none of its golden games."""
    notes: list[str] = Factory(list)
    errors: list[InputError | PluginFault] = Factory(list)
    """What stopped a part of the check."""

    @property
    def changed(self) -> bool:
        return any((*self.rules, *self.numbers, *self.scenarios, *self.odds, *(g.diff for g in self.games)))

    def lines(self) -> Iterator[str]:
        """Yield the report as text: a headline, and the details indented below it."""
        yield f"{self.variant}: {self._headline()}"
        more = len(self.odds) - _MOST_LINES_OF_ODDS
        odds = self.odds[:_MOST_LINES_OF_ODDS] + [f"and the odds of {more} more"] * (more > 0)
        games = [f"{game.name} {game.diff}" for game in self.games if game.diff]
        unreached = [f"no golden game reaches {listing(self.unreached, 'or')}"] * bool(self.unreached)
        if self.corrections:
            games.insert(0, "\n".join(["Sixgun has corrected these rules since 0.1.0:", *self.corrections]))
        for detail in (*self.rules, *self.numbers, *self.scenarios, *odds, *games, *unreached, *self.notes):
            yield "  " + detail.replace("\n", "\n    ")

    def _headline(self) -> str:
        """Name the changes to data, or failing those the changes in play, which can then only be to code."""
        in_data = [
            _count(self.rules, "rule", "added or gone"),
            _count(self.numbers, "number", "changed"),
            _count(self.scenarios, "change", "to its scenarios"),
        ]
        in_play = [
            _count(self.odds, "case", "with other odds"),
            _count([game for game in self.games if game.diff], "game", "changed"),
        ]
        is_new = {game.result for game in self.games} == {"new"}
        unchanged = "kept for the first time" if is_new else "no rule changed"
        otherwise = "not checked in full" if self.errors else unchanged
        return listing(filter(None, in_data)) or listing(filter(None, in_play)) or otherwise

    def summary(self) -> dict[str, Any]:
        """Return the report as the commands' JSON has it."""
        games = [
            {"game": f"{self.variant}/{g.name}", "variant": self.variant, "result": g.result, "diff": g.diff}
            for g in self.games
        ]
        lines = {name: getattr(self, name) for name in ("rules", "numbers", "scenarios", "odds", "unreached")}
        return {"variant": self.variant, "changed": self.changed, **lines, "games": games}


def _count(items: list[Any], noun: str, ending: str) -> str:
    return f"{len(items)} {noun}{'s' * (len(items) > 1)} {ending}" if items else ""
