"""`Trial`: a draft as it stands, with the scenario on which it is tried if it is a variant."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from attrs import evolve, frozen

from sixgun.api import Rules, Setup, load
from sixgun.api._internal import Kind
from sixgun.core import InputError, PluginFault

from ..._storage.file_listing import find
from ..._storage.game_store import GameStore
from ..drafts import Data, Draft, as_file
from ..reports import inspection_of

_WORDS_FOR_PEOPLE = ("name", "summary", "briefing")
"""The keys of a draft that no game depends on."""


@frozen
class Trial:
    store: GameStore
    draft: Draft
    scenario: str = ""
    """The ID of the scenario on which a variant is tried."""

    def __attrs_post_init__(self) -> None:
        if self.scenario and self.draft.kind == Kind.SCENARIO:
            raise InputError("only rules are tried on another scenario")

    @contextlib.contextmanager
    def sources(self) -> Iterator[tuple[Path, Rules]]:
        """Give the arguments of `load`, which hold only for the block."""
        rules = self.store.rules_on_offer
        if self.draft.kind == Kind.VARIANT and not self.scenario:
            raise InputError("choose a scenario to try these rules on")
        with as_file(self.store, self.draft) as path:
            if self.draft.kind == Kind.SCENARIO:
                yield path, rules
            else:
                yield find(self.store, "scenarios", self.scenario), evolve(rules, variant=path)

    def refuse_mistakes(self) -> None:
        if mistakes := inspection_of(self.store, self.draft).mistakes:
            error = mistakes[0].error
            first = InputError(error.cause, "", error.place) if isinstance(error, InputError) else error
            raise InputError(f"mend this first: {first}")

    def setup(self) -> Setup:
        self.refuse_mistakes()
        with self.sources() as sources:
            return load(*sources)

    def setup_for_bots(self) -> Setup:
        if (setup := self.setup()).board is None:
            raise InputError("this scenario has no map, and bots cannot play it alone without one")
        return setup

    def as_played(self) -> object:
        """Return all that its games depend on, as the files are now. It is None if they do not load."""
        with contextlib.suppress(InputError, PluginFault), self.sources() as sources:
            return load(*sources).to_data()
        return None

    def saying(self, data: Data) -> "Trial":
        """Return the trial of a draft that says `data` instead."""
        return evolve(self, draft=evolve(self.draft, data=data))


def play_alike(one: Data, other: Data) -> bool:
    """Return whether two drafts' data differ only in what no game depends on."""
    return all(one.get(key) == other.get(key) for key in {*one, *other}.difference(_WORDS_FOR_PEOPLE))
