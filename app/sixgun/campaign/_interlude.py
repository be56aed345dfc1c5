"""The time between two fights, in which plugins change careers, loot and counters; and how to undo it."""

import copy
import hashlib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sixgun import api
from sixgun.api._internal import Narrator, Seeded, load_campaign
from sixgun.core import Answer, Career, Event, InputError, Tone, structure
from sixgun.core._internal import unstructure
from sixgun.files._internal import Campaign

from ._match_report import count_counters, count_loot


class Interlude:
    """A `game` of a campaign's figures off the table, with copies of their `careers` for plugins to change.

    What the game narrates to every side is its `news`. The same `occasion` gives the same dice.
    """

    def __init__(self, campaign: Campaign, path: Path, rules: api.Rules | None, occasion: str) -> None:
        self._seed = int.from_bytes(hashlib.sha256(occasion.encode()).digest()[:6])
        self._campaign = campaign
        self._setup = load_campaign(campaign, path, rules)[0]
        self.begin_again()

    def begin_again(self) -> None:
        """Put the game, the careers and the dice back as they were at first."""
        self.careers = list(copy.deepcopy(self._campaign.figures))
        self.news: list[str] = []
        self.game = self._setup.game(Seeded(self._seed), lambda *_: Answer())
        self.game.listener = self._hear
        self._loot_before = {side: count_loot(self.game, side) for side in self.game.sides}

    @property
    def has_changed(self) -> bool:
        return bool(self.news or self.loot()) or self.careers != list(self._campaign.figures)

    def _hear(self, event: Event) -> None:
        for line in Narrator(self.game).tell(event):
            if line.tone is not Tone.DETAIL and all(map(line.shown_to, self.game.sides)):
                goes_on = self.news and line.tone in (Tone.SEQUEL, Tone.DICE, Tone.VERDICT)
                self.news.append(f"{self.news.pop()} {line.text}" if goes_on else line.text)

    def loot(self) -> dict[str, dict[str, int]]:
        """Return the loot that each side has gained or lost."""
        changes: dict[str, dict[str, int]] = {}
        for side, before in self._loot_before.items():
            change = Counter(count_loot(self.game, side))
            change.subtract(before)
            changes[side] = {what: count for what, count in change.items() if count}
        return {side: change for side, change in changes.items() if change}

    def counters(self) -> dict[str, dict[str, int]]:
        """Return the kept counters that have changed."""
        return count_counters(self.game, {name: name for name in (*self.game.sides, *self.game.figures)})

    def undo(self) -> dict[str, dict[str, Any]]:
        """Return what `restored` needs to put the careers back."""
        before = {career.name: career for career in self._campaign.figures}
        return {
            new.name: _old_values(before[new.name], new) if new.name in before else {"name": []}
            for new in self.careers
            if new != before.get(new.name)
        }


def restored(campaign: Campaign, undo: Mapping[str, Mapping[str, Any]], path: Path) -> tuple[Career, ...]:
    """Return the campaign's careers with the old values in `undo`, and without those that it says are new."""
    names = [career.name for career in campaign.figures]
    if gone := next((name for name, was in undo.items() if name not in names and "name" not in was), None):
        cause = f"{gone} is no longer among the figures; give his present name here too, or delete this table"
        raise InputError(cause, str(path), f"undo[{gone!r}]")
    figures = []
    for career in campaign.figures:
        was = {k: v for k, v in {**unstructure(career), **undo.get(career.name, {})}.items() if v != []}
        if "name" in was:
            figures.append(structure(Career, was, str(path), "undo"))
    return tuple(figures)


def _old_values(old: Career, new: Career) -> dict[str, Any]:
    """Return the old value of each field that changed. `[]` stands for an absent field."""
    before: Mapping[str, Any] = unstructure(old)
    after: Mapping[str, Any] = unstructure(new)
    return {key: before.get(key, []) for key in {**before, **after} if before.get(key) != after.get(key)}
