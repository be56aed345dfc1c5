"""The routes of the companion, and of the screen that the whole table sees."""

import contextlib
from collections.abc import Callable

from attrs import Factory, frozen
from starlette.routing import Route

from sixgun import campaign
from sixgun.core import (
    Answer,
    Decision,
    Draw,
    InputError,
    Question,
    Reply,
    Ruleset,
    Ruling,
    Throw,
    structure,
    title,
)
from sixgun.files._internal import is_roster, read_roster
from sixgun.table._internal import read_length

from . import _aftermath, _ledger, _shelves
from ._books import Books, Habits
from ._club import Club
from ._explaining import explain, explained, plain
from ._mustering import Muster, setup_for
from ._routing import route
from ._showing import Json


@frozen
class _Start:
    muster: Muster
    habits: Habits = Factory(Habits)


@frozen
class _Tap:
    """The state that it was made in, and whichever of the rest its route wants."""

    token: str
    habits: Habits = Factory(Habits)
    option: int | None = None
    distance: str | None = None
    dice: tuple[int, ...] = ()
    card: str | None = None
    index: int = 0
    ruling: Ruling | None = None
    campaign: str = ""


def shelves(club: Club, given: Json) -> Json:
    files = _shelves.own_files(club, "figures")
    return {
        "scenarios": _shelves.rows(club, "scenarios"),
        "variants": _shelves.rows(club, "variants"),
        "figures": [{"id": id_, "roster": is_roster(path)} for id_, path in files.items()],
        "games": [game for game in _shelves.games(club) if game.get("mapless")],
        "folder": club.folder.resolve().name,
    }


def muster(club: Club, given: Json) -> Json:
    """Who would fight, and who could be left at home."""
    asked = structure(_Start, given).muster
    found: Json = {"roll": [], "sides": [], "notes": [], "problem": None}
    try:
        found["roll"] = _roll_call(club, asked.figures) if asked.figures else []
        setup = setup_for(club, asked)
    except InputError as error:
        return found | {"problem": explain(club, error)}
    sides = [
        {
            "name": side.name,
            "figures": [
                {"name": f.name, "words": list(map(title, (f.class_, *f.weapons, *f.traits)))}
                for f in side.figures
            ],
        }
        for side in setup.scenario.sides
    ]
    notes = [plain(club, note) for note in setup.notes]
    return found | {"sides": sides, "notes": notes, "variant": setup.ruleset.mix.name}


def _roll_call(club: Club, id_: str) -> list[str]:
    if is_roster(path := _shelves.find(club, "figures", id_)):
        return [row.figure.name for row in read_roster(path, club.rules.catalog).rows]
    return [career.name for career in campaign.read(path).figures if career.fit]


def start(club: Club, given: Json) -> Json:
    asked = structure(_Start, given)
    setup = setup_for(club, asked.muster)
    id_ = club.new_game(setup, setup.sides, {})
    club.books(id_).play_on(asked.habits)
    return {"id": id_}


def fight(club: Club, given: Json) -> Json:
    return _state(club, club.books(given["game"]))


def screen(club: Club, given: Json) -> Json:
    """The fight at a real table that was touched last."""
    for game in _shelves.games(club):
        with contextlib.suppress(InputError):
            if game.get("mapless"):
                return {"fight": _ledger.for_the_table(club.books(game["id"]))}
    return {"fight": None}


def _state(club: Club, books: Books) -> Json:
    campaigns = _aftermath.campaigns(club, books.match) if books.match.outcome else []
    return _ledger.for_the_master(books) | {"campaigns": campaigns, "screen": club.screen}


def answer(club: Club, books: Books, tap: _Tap) -> None:
    if (question := books.match.pending) is None:
        raise InputError("nothing is being asked")
    books.answer(_reply(books, question, tap), tap.habits)


def _reply(books: Books, question: Question, tap: _Tap) -> Reply:
    """Dice that he leaves out are rolled for him, and a card that he does not name is drawn."""
    if isinstance(question, Throw):
        return tap.dice + books.seeded.throw(question)[len(tap.dice) :]
    if isinstance(question, Draw):
        return books.seeded.draw(question) if tap.card is None else tap.card
    return _choice(question, tap, books.match.setup.ruleset)


def _choice(decision: Decision, tap: _Tap, rules: Ruleset) -> Answer:
    if decision.options:
        return Answer(-1 if tap.option is None else tap.option)
    if (inches := read_length(rules, tap.distance or "")) is None:
        raise InputError(f"type a distance in {rules.units}, such as 5.5")
    return Answer(inches=inches)


def react(club: Club, books: Books, tap: _Tap) -> None:
    _refuse_if_entered(club, books)
    books.react(tap.index)


def undo(club: Club, books: Books, tap: _Tap) -> None:
    _refuse_if_entered(club, books)
    books.undo(tap.habits)


def _refuse_if_entered(club: Club, books: Books) -> None:
    for each in _aftermath.campaigns(club, books.match) if books.match.outcome else ():
        if each["news"] is not None:
            raise InputError(f"this fight is in the campaign {each['name']}; take it out first")


def overrule(club: Club, books: Books, tap: _Tap) -> None:
    if tap.ruling is None:
        raise InputError("say which ruling")
    books.overrule(tap.ruling, tap.habits)


def enter(club: Club, books: Books, tap: _Tap) -> None:
    if books.match.outcome is None:
        raise InputError("this fight is not over")
    _aftermath.enter(club, books.match, tap.campaign)


def withdraw(club: Club, books: Books, tap: _Tap) -> None:
    _aftermath.take_out(club, books.match, tap.campaign)


def _change(deed: Callable[[Club, Books, _Tap], None]) -> Route:
    """A tap that is answered with the new state."""

    def handler(club: Club, given: Json) -> Json:
        books, tap = club.books(given.pop("game")), structure(_Tap, given)
        books.check(tap.token)
        deed(club, books, tap)
        return _state(club, books)

    return route("POST", f"/api/fights/{{game}}/{deed.__name__}", explained(handler))


SCREEN = "/api/screen"
ROUTES = [
    route("GET", SCREEN, screen),
    route("GET", "/api/companion/shelves", explained(shelves)),
    *(route("POST", f"/api/companion/{each.__name__}", explained(each)) for each in (muster, start)),
    route("GET", "/api/fights/{game}", explained(fight)),
    *map(_change, (answer, react, undo, overrule, enter, withdraw)),
]
