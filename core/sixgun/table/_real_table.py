"""`AskedSpace`: a `Space` that gets its measurements by asking a person at a real table."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from attrs import evolve

from sixgun.core import (
    BROKEN,
    DUCKED,
    Aspect,
    Cover,
    Decision,
    Figure,
    Game,
    Going,
    Marker,
    Meeting,
    Move,
    Option,
    Place,
    Point,
    PracticeTarget,
    Prop,
    Route,
    Sight,
    Situation,
    Terrain,
    TerrainKind,
    with_article,
)

from ._geometry import touching
from ._paths import check_refusals
from ._props import check_prop, check_saved_props, known_terrain, terrain_of

T = TypeVar("T")
_CoverAnswer = tuple[Cover, bool, str, tuple[str, ...] | None]
"""The `cover`, `corner`, `cover_name` and `protects` of a `Situation`."""

_COVER_ANSWERS: dict[str, tuple[Cover, bool, str]] = {
    "In the open": (Cover.NONE, False, ""),
    "In soft cover": (Cover.SOFT, False, "soft cover"),
    "Wooden: low, or a window": (Cover.WOODEN, False, "wooden cover"),
    "Solid: low, or a window": (Cover.SOLID, False, "solid cover"),
    "Wooden: a corner or door": (Cover.WOODEN, True, "a wooden corner"),
    "Solid: a corner or door": (Cover.SOLID, True, "a solid corner"),
}
"""For each answer about a target's cover: the `cover`, `corner` and `cover_name` of its `Situation`."""
_CIRCUMSTANCE_ANSWERS: dict[str, tuple[str, Any]] = {
    "From the side": ("aspect", Aspect.SIDE),
    "From the rear": ("aspect", Aspect.REAR),
    "From higher up": ("higher", True),
    "Must turn to face": ("ahead", False),
    "Through scrub": ("density", 1),
    "Through woods": ("density", 2),
    "Someone in the way": ("between", None),
    "Target in a brawl": ("contacts", None),
}
"""For each unusual thing that a player can report of a shot: a `Situation` field and its value.

A value of None means that the player is next asked which figure is involved.
"""
_CIRCUMSTANCES_IN_CONTACT = ("aspect", "higher", "ahead", "contacts")
"""The circumstances that can still apply when the attacker is in contact with the target."""
_GOING_ANSWERS: dict[str, Going] = {
    "In the open": "open",
    "In loose going": "loose",
    "In dense going": "dense",
    "In a building": "indoors",
}
_STRAIGHT_AHEAD_WORDS = "straight ahead, the whole way"
_UNAFFECTED_BY_OTHERS = ("distance", "clear", "crosses", "inside", "terrain", "going")
"""The questions whose answers stay true when a figure that they do not name moves."""


def _distance_key(one: Place, other: Place) -> tuple[str, ...]:
    """Return the cache key for the distance between two places, which is the same in either order."""
    return ("distance", *sorted(map(str, (one, other))))


class AskedSpace:
    """A `Space` that asks the players. See `sixgun.core.Space` for what each method means.

    Answers are cached until a move could change them or the step ends, so none needs saving. What
    players can see for themselves (room to stand, cover to duck behind) is taken on trust, and not asked.
    Calling `within` with a figure and 0 inches asks for one figure that is in contact with it.
    """

    mapped = False

    def __init__(self, game: Game) -> None:
        self._game = game
        self._answers: dict[tuple[object, ...], Any] = {}
        self._step = game.steps
        self.answerer: str | None = None
        """The side whose player may answer the question being asked. With None, it is the game master's."""
        check_saved_props(game.state.props, game.rules.terrain_kinds, mapped=False)

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        """Ask which figure might be attacked. Ask again for each action, or if that figure is gone."""
        if not figure.able or BROKEN in figure.conditions:
            return []
        key = ("targets", figure, self._game.state.actions)
        if any(named not in among for named in self._current_answers().get(key, ())):
            del self._answers[key]
        names: dict[str | Figure, list[Figure]] = {"Nobody": [], **{other: [other] for other in among}}
        with self._asking_the_side_of(figure, about=among):
            return self._cached(key, lambda: self._choose(self.target_question(figure), names))

    @contextlib.contextmanager
    def _asking_the_side_of(self, figure: Figure, about: Iterable[Figure]) -> Iterator[None]:
        """Let a figure's player answer what is asked within, unless it is about someone hidden from him.

        A question that must wait unwinds the step, and so leaves `answerer` as it was for that question.
        """
        before, secret = self.answerer, any(self._game.concealed(other, figure.side) for other in about)
        self.answerer = None if secret else figure.side
        yield
        self.answerer = before

    def target_question(self, figure: Figure) -> str:
        """Return the words in which `targets` asks."""
        return f"Whom might {figure} attack?"

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        if isinstance(target, PracticeTarget):
            return evolve(target.situation)
        with self._asking_the_side_of(attacker, about=[target]):
            key = ("situation", attacker, target)
            return Situation(**self._cached(key, lambda: self._ask_situation(attacker, target)))

    def distance(self, one: Place, other: Place) -> float:
        for end in (one, other):
            if isinstance(end, PracticeTarget):
                return end.situation.range
        if self._carrier(one) is other or self._carrier(other) is one:
            return 0.0
        question = Decision(None, f"How far is {other} from {one}, in {self._game.rules.units}?", ())
        return self._cached(_distance_key(one, other), lambda: self._game.ask(question).inches or 0.0)

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        if isinstance(place, PracticeTarget):
            return []
        left = [figure for figure in among if figure is not place]
        if not inches and isinstance(place, Figure):
            return self._ask_who_is_in_contact(place, left)

        def ask() -> list[Figure]:
            found: list[Figure] = []
            while left:
                prompt = f"Who {'else ' * bool(found)}is within {self._game.rules.length(inches)} of {place}?"
                if (figure := self._ask_figure(prompt, left)) is None:
                    break
                left.remove(figure)
                found.append(figure)
            return found

        return list(self._cached(("within", str(place), inches, *map(str, left)), ask))

    def _ask_who_is_in_contact(self, figure: Figure, among: Sequence[Figure]) -> list[Figure]:
        """Return the figures of `among` known to touch `figure`. If none is known, ask for one."""
        if known := [other for other in self.contacts(figure) if other in among]:
            return known
        clear_of = self._answers.setdefault(("clear of", figure), [])
        left = [
            other
            for other in among
            if other not in clear_of
            and self._answers.get(_distance_key(figure, other), 0) <= touching(figure, other)
        ]
        if (found := self._ask_figure(f"Who is in contact with {figure}?", left)) is None:
            clear_of += left
            return []
        self._record_contact(figure, found)
        return [found]

    def contacts(self, figure: Figure) -> list[Figure]:
        return [other for other in self._current_answers().get(("contacts", figure), []) if other.present]

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        return [
            other
            for other in self._current_answers().get(("between", attacker, target), [])
            if other.standing
        ]

    def going(self, figure: Figure) -> Going:
        if self._carrier(figure):
            return "open"
        return self._cached(
            ("going", figure.name), lambda: self._choose(f"Where does {figure} stand?", _GOING_ANSWERS)
        )

    def by_cover(self, figure: Figure) -> bool:
        return True

    def by_stairs(self, figure: Figure) -> bool:
        return False

    def climb(self, figure: Figure) -> None:
        self._forget_answers_about(figure)

    def bearing(self, one: Place, other: Place) -> float:
        return 0.0

    def clear(self, one: Place, other: Place) -> bool:
        prompt = f"Is there a line of sight from {one} to {other}?"
        return self._cached(("clear", *sorted(map(str, (one, other)))), lambda: self._ask_yes_no(prompt))

    def crosses(self, one: Place, other: Place, marker: Marker) -> bool:
        prompt = f"Does the line from {one} to {other} pass through {marker}?"
        return self._cached(("crosses", str(one), str(other), marker.name), lambda: self._ask_yes_no(prompt))

    def inside(self, place: Place, marker: Marker) -> bool:
        prompt = f"Is {place} in {with_article(marker.name)}?"
        if isinstance(marker, Prop):
            if self._carrier(place) is marker:
                return True
            prompt = f"Is {place} in {self._terrain_of(marker).called}?"
        return self._cached(("inside", str(place), marker.name), lambda: self._ask_yes_no(prompt))

    def terrain(self, place: Place, inches: float, kind: str | None = None) -> list[Terrain]:
        if not inches and (carrier := self._carrier(place)):
            return [piece for piece in [self._terrain_of(carrier)] if kind is None or piece.kind.is_a(kind)]
        near = f"What is within {self._game.rules.length(inches)} of {place}?"
        prompt = near if inches else f"What is {place} in?"
        return self._ask_terrain(prompt, lambda each: kind is None or each.is_a(kind), place)

    def terrain_between(self, one: Place, other: Place) -> list[Terrain]:
        prompt = f"What stands between {one} and {other}?"
        return self._ask_terrain(prompt, lambda each: each.cover.hard, one, other)

    def breach(self, building: Terrain, place: Place, inches: float) -> bool:
        return True

    def put(self, marker: Marker, place: Place) -> None:
        if isinstance(marker, Prop):
            check_prop(self._game, marker)
            self._game.state.props[marker.name] = marker
        self._forget_answers_about(marker)

    def remove(self, prop: Prop) -> None:
        self._forget_answers_about(prop)
        if self._game.state.props.pop(prop.name, None):
            for figure in self._aboard(prop):
                figure.carried_by = None

    def slide(self, marker: Marker, bearing: float, inches: float) -> bool:
        self._forget_answers_about(marker)
        return True

    def set_down(self, figure: Figure, near: Place | Terrain) -> bool:
        carrier = self._carrier(figure)
        if carrier and carrier is not near and carrier is not self._carrier(near):
            figure.carried_by = None
        self._forget_answers_about(figure)
        return True

    def run(self, figure: Figure | Prop, inches: float, bearing: float | None = None) -> Route:
        """Ask what the run meets first. A later, shorter run on the same bearing reuses the answer."""
        longest = self._cached(("run", figure.name, bearing), lambda: self._ask_about_run(figure, inches))
        if inches < longest.length:
            meets = tuple(met for met in longest.meets if met.along < inches)
            return Route(inches, heading=_STRAIGHT_AHEAD_WORDS, meets=meets, prop=longest.prop)
        return longest

    def _ask_about_run(self, figure: Figure | Prop, inches: float) -> Route:
        rules, prop = self._game.rules, figure.name if isinstance(figure, Prop) else None
        route = Route(inches, heading=_STRAIGHT_AHEAD_WORDS, prop=prop)
        others = [f for f in self._game.present() if f is not figure and not f.carried_by]
        things = ["Nothing"]
        if others:  # figures to one side matter only to a human rider
            things += [
                "A figure in the way",
                *["A figure to one side"] * (isinstance(figure, Figure) and figure.human),
            ]
        things += ["An obstacle", "A wall", "The table's edge"]
        who = self._terrain_of(figure).called if isinstance(figure, Prop) else figure
        prompt = f"What does {who} come to first, in the next {rules.length(inches)}?"
        thing = self._game.ask_table(prompt, things)
        if thing == "Nothing":
            return route
        kind = rules.terrain_kinds["building" if thing == "A wall" else "fence"]
        piece = Terrain(0, thing.lower(), kind, kind.cover)
        if thing in things[-3 if prop else -2 :]:
            leaves, way = thing == things[-1], f"straight ahead, to {thing.lower()}"
            meets = (Meeting(inches, terrain=piece),) if prop and not leaves else ()
            return evolve(route, arrives=False, blocked=True, heading=way, meets=meets, leaves=leaves)
        if thing == "An obstacle":
            met = Meeting(0.0, terrain=piece)
        else:
            other = self._game.ask_table(f"Whom does {who} come to?", others)
            met = Meeting(0.0, other, in_path=thing == "A figure in the way")
        far = self._game.ask(Decision(None, f"How far does {who} go to get there, in {rules.units}?", ()))
        return evolve(route, meets=(evolve(met, along=min(far.inches or 0.0, inches)),))

    def _ask_terrain(
        self, prompt: str, wanted: Callable[[TerrainKind], bool], *places: Place
    ) -> list[Terrain]:
        """Ask which of the `wanted` kinds of terrain is there. All pieces of one kind share an `id`."""
        answers: dict[str, list[Terrain]] = {"None of these": []}
        for number, kind in enumerate(self._game.rules.terrain_kinds.values()):
            called = kind.called or kind.name
            if wanted(kind) and kind.sight == "walls":
                answers[f"{called.capitalize()} of wood"] = [Terrain(number, called, kind, Cover.WOODEN)]
                answers[f"{called.capitalize()} of adobe or stone"] = [
                    Terrain(-1 - number, called, kind, Cover.SOLID)
                ]
            elif wanted(kind):
                answers[called.capitalize()] = [Terrain(number, called, kind, kind.cover)]
        for piece in map(self._terrain_of, self._game.state.props.values()):
            if wanted(piece.kind):
                answers[piece.called[0].upper() + piece.called[1:]] = [piece]
        key = ("terrain", *map(str, places), prompt, *answers)
        return list(self._cached(key, lambda: self._choose(prompt, answers)))

    def face(self, figure: Figure | Prop, toward: Place | float, most: float = 180.0) -> None:
        """Do nothing, since the player turns the miniature."""

    def sites(self, figure: Figure) -> list[Point]:
        return []

    def fits(self, figure: Figure | Prop, point: Point, expected: bool = False) -> bool:
        return True

    def route(
        self,
        figure: Figure | Prop,
        goal: Point | None,
        inches: float,
        *,
        detour: float | None = None,
        least: float = 0.0,
        bogs: bool = False,
        expected: bool = False,
        refuses: Sequence[str] = (),
    ) -> Route:
        check_refusals(refuses)
        return Route(inches, prop=figure.name if isinstance(figure, Prop) else None)

    def route_to_cover(self, figure: Figure, inches: float) -> Route:
        far = self._game.rules.length(inches)
        arrives = self._ask_yes_no(f"Can {figure} reach wooden or solid cover in {far}?")
        way = f"{'behind' if arrives else 'the whole way toward'} the nearest wooden or solid cover"
        return Route(inches, arrives=arrives, heading=way)

    def route_to_edge(self, figure: Figure, inches: float) -> Route:
        far = self._game.rules.length(inches)
        arrives = self._ask_yes_no(f"Can {figure} reach the table's edge in {far}?")
        way = f"{'to' if arrives else 'the whole way toward'} the nearest edge of the table"
        return Route(inches, arrives=arrives, heading=way)

    def glimpses(self, watcher: Figure, move: Move, inches: float) -> list[float]:
        far = self._game.rules.length(inches)
        seen = self._ask_yes_no(f"Does {move.figure} move in sight of {watcher}, and within {far}?")
        return [move.route.length / 2] if seen else []

    def advance(self, move: Move, inches: float) -> None:
        if prop := self._game.state.props.get(move.route.prop or ""):
            self._forget_answers_about(prop)
        elif move.route.length and self._carrier(move.figure):
            move.figure.carried_by = None
        self._forget_answers_about(move.figure)

    def _carrier(self, place: Place | Terrain) -> Prop | None:
        """Return the prop that `place` is aboard, if it is a figure on one."""
        return self._game.state.props.get(place.carried_by or "") if isinstance(place, Figure) else None

    def _aboard(self, prop: Prop) -> list[Figure]:
        return [figure for figure in self._game.figures.values() if figure.carried_by == prop.name]

    def _terrain_of(self, prop: Prop) -> Terrain:
        return terrain_of(prop, self._game.rules.terrain_kinds)

    def _ask_situation(self, attacker: Figure, target: Figure) -> dict[str, Any]:
        """Ask about a line of fire, and return the fields of its `Situation`.

        The player picks any unusual circumstances and then the cover, so a plain shot takes one answer.
        """
        inches = self.distance(attacker, target)
        found: dict[str, Any] = {"range": inches, "contact": inches <= touching(attacker, target)}
        covers = self._cover_answers(attacker, target)
        prompt, last = f"How does {attacker} see {target}?", [*covers]
        last.insert(2, "Not at all")
        if found["contact"]:
            self._record_contact(attacker, target)
            prompt, last = f"{attacker} is in contact with {target}. Anything else?", ["Nothing else"]
        elif self._carrier(target) and attacker.carried_by == target.carried_by:
            prompt, last = f"{attacker} is aboard with {target}. Anything else?", ["Nothing else"]
        more = {
            label: fact
            for label, fact in _CIRCUMSTANCE_ANSWERS.items()
            if not found["contact"] or fact[0] in _CIRCUMSTANCES_IN_CONTACT
        }
        while True:
            options = [Option("table", label, value=label) for label in last]
            options += [Option("table-note", label, value=label) for label in more]
            if (label := self._game.choose(None, prompt, options).value) in last:
                break
            prompt += f" ({label}.)"
            key, value = more[label]
            if key == "density":
                found[key] = found.get(key, 0) + value
            elif value is not None:
                found[key] = value
                more = {label: fact for label, fact in more.items() if fact[0] != key}
            else:
                self._ask_other_figure(key, attacker, target)
        if label == "Not at all":
            found["sight"] = Sight.BLOCKED
        elif label in covers:
            found["cover"], found["corner"], found["cover_name"], found["protects"] = covers[label]
            if found["cover"] is not Cover.NONE and DUCKED in target.conditions:
                found["sight"] = Sight.DUCKED
        return found

    def _cover_answers(self, attacker: Figure, target: Figure) -> dict[str, _CoverAnswer]:
        """Return the answers about cover: the target's prop, the usual ones, and the pieces with a ruling."""
        ruled, answers = self._game.state.protects, dict[str, _CoverAnswer]()

        def add(label: str, piece: Terrain) -> None:
            protects = ruled.get(str(piece.id))
            answers[label] = (piece.cover, False, piece.called, None if protects is None else tuple(protects))

        carrier = self._carrier(target)
        aboard = self._terrain_of(carrier) if carrier else None
        if aboard and carrier is not self._carrier(attacker):
            add(f"Aboard {aboard.called}", aboard)
        answers |= {label: (*facts, None) for label, facts in _COVER_ANSWERS.items()}
        for number, (_, piece) in enumerate(known_terrain(self._game) if ruled else (), 1):
            if str(piece.id) in ruled and piece != aboard:
                label = f"Behind {piece.called}"
                add(f"{label} ({number})" if label in answers else label, piece)
        return answers

    def _ask_other_figure(self, key: str, attacker: Figure, target: Figure) -> None:
        """Ask who is in contact with the target (`key` "contacts") or in the way ("between")."""
        if others := [f for f in self._game.present() if f not in (attacker, target)]:
            prompt = f"Who is in contact with {target}?" if key == "contacts" else "Who is in the way?"
            with self._asking_the_side_of(attacker, about=others):
                other = self._game.ask_table(prompt, others)
            if key == "contacts":
                self._record_contact(target, other)
            else:
                self._answers.setdefault((key, attacker, target), []).append(other)

    def _record_contact(self, one: Figure, other: Figure) -> None:
        self._answers.setdefault(_distance_key(one, other), one.radius + other.radius)
        for figure, touched in ((one, other), (other, one)):
            if touched not in self._answers.setdefault(("contacts", figure), []):
                self._answers["contacts", figure].append(touched)

    def _forget_answers_about(self, place: Figure | Marker) -> None:
        """Drop the cached answers that a move of `place` could change.

        A figure's move also drops answers about who is near to, or between, other figures. A prop's
        move keeps only the distances between things that it does not carry.
        """
        if isinstance(place, Prop):
            moved = {place.name, *map(str, self._aboard(place))}
            answers = self._current_answers().items()
            self._answers = {
                key: far for key, far in answers if key[0] == "distance" and moved.isdisjoint(key)
            }
        self._answers = {
            key: answer
            for key, answer in self._current_answers().items()
            if place.name not in key[1:] and (isinstance(place, Marker) or key[0] in _UNAFFECTED_BY_OTHERS)
        }

    def _current_answers(self) -> dict[tuple[object, ...], Any]:
        """Return the cached answers, clearing them first if a new step has begun."""
        if self._step != self._game.steps:
            self._step = self._game.steps
            self._answers.clear()
        return self._answers

    def _cached(self, question: tuple[object, ...], ask: Callable[[], T]) -> T:
        """Return the cached answer under the key `question`, calling `ask` for it if there is none."""
        if question not in self._current_answers():
            self._answers[question] = ask()
        answer: T = self._answers[question]
        return answer

    def _choose(self, prompt: str, answers: Mapping[Any, T]) -> T:
        """Have the player pick one of the keys of `answers`, and return the value under that key."""
        return answers[self._game.ask_table(prompt, answers)]

    def _ask_figure(self, prompt: str, among: Sequence[Figure]) -> Figure | None:
        named = self._game.ask_table(prompt, ["Nobody", *among])
        return named if isinstance(named, Figure) else None

    def _ask_yes_no(self, prompt: str) -> bool:
        return self._choose(prompt, {"No": False, "Yes": True})
