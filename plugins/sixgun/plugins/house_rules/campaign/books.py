"""What facts and effects read and change of a campaign: its careers, and each side's loot."""

from collections.abc import Mapping

from attrs import Factory, frozen

from sixgun.core import Career, Deeds, Figure, Game, InputError, Moment, listing, normalise

from ..state import HouseRulesState

_DETAIL = "books"


@frozen
class Books:
    """The campaign's records at a moment between fights."""

    careers: list[Career]
    pending: Mapping[str, Deeds] = Factory(dict)
    """The deeds that have yet to go into the careers, by name."""
    recruit_name: str = ""
    """The name that the buyer has chosen for a recruit."""

    @staticmethod
    def at(moment: Moment) -> "Books | None":
        """Return the records, or None in a fight."""
        books: Books | None = moment.details.get(_DETAIL)
        return books

    def moment(self, game: Game, figure: Figure) -> Moment:
        """Return a moment between fights that is about `figure`."""
        return Moment(game, figure, details={_DETAIL: self})

    def first_of(self, game: Game, side: str) -> Figure:
        """Return the figure that stands for a side: its first living one, or else its first."""
        dead = [career.name for career in self.careers if career.dead]
        return min((f for f in game.figures.values() if f.side == side), key=lambda f: f.name in dead)


def open_career(moment: Moment, figure: Figure) -> tuple[Career, Deeds | None]:
    """Return a living figure's career and its pending deeds, or raise `InputError`."""
    if not (books := Books.at(moment)):
        raise InputError("a career changes only between a campaign's fights")
    career = next(career for career in books.careers if career.name == figure.name)
    if career.dead:
        raise InputError(f"{figure} is dead")
    return career, books.pending.get(figure.name)


def loot_of(game: Game, side: str, what: str) -> int:
    """Return how much of one kind of loot a side has to spend."""
    so_far = game.rules.scenario and game.rules.scenario.so_far
    held = (so_far.loot.get(side, {}) if so_far else {}, game.part(HouseRulesState).loot.get(side, {}))
    return sum(count for each in held for kind, count in each.items() if normalise(kind) == normalise(what))


def add_loot(game: Game, side: str, what: str, count: int) -> None:
    gained = game.part(HouseRulesState).loot.setdefault(side, {})
    gained[what] = gained.get(what, 0) + count


def loot_text(loot: Mapping[str, int]) -> str:
    return listing(f"{count} {what}" for what, count in loot.items())
