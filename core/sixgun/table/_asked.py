"""The Space that a person answers, at a real table."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sixgun.core import (
    DUCKED,
    Aspect,
    Cover,
    Decision,
    Figure,
    Game,
    Going,
    Move,
    Option,
    Place,
    Point,
    Route,
    Sight,
    Situation,
)

from ._geometry import CONTACT

T = TypeVar("T")

_COVERS: dict[str, tuple[Cover, bool, str]] = {
    "In the open": (Cover.NONE, False, ""),
    "In soft cover": (Cover.SOFT, False, "soft cover"),
    "Behind something low, or a window: wooden": (Cover.WOODEN, False, "wooden cover"),
    "Behind something low, or a window: solid": (Cover.SOLID, False, "solid cover"),
    "At a corner or a door: wooden": (Cover.WOODEN, True, "a wooden corner"),
    "At a corner or a door: solid": (Cover.SOLID, True, "a solid corner"),
}
_GOING: dict[str, Going] = {
    "In the open": "open",
    "In loose going": "loose",
    "In dense going": "dense",
    "In a building": "indoors",
}


class AskedSpace:
    """See `sixgun.core.Space` for what each method means.

    An answer holds until somebody moves or the step ends, so there is nothing to save. What players
    can see for themselves (room to stand, cover to duck behind) is taken on trust, and not asked.
    """

    mapped = False

    def __init__(self, game: Game) -> None:
        self._game = game
        self._answers: dict[tuple[object, ...], Any] = {}
        self._step = game.steps

    def targets(self, figure: Figure, among: Sequence[Figure]) -> Sequence[Figure]:
        if not figure.able:
            return []
        names: dict[str, list[Figure]] = {"Nobody": [], **{f"{other} ": [other] for other in among}}
        return self._once(("targets", figure), lambda: self._choose(f"Whom might {figure} attack?", names))

    def situation(self, attacker: Figure, target: Figure) -> Situation:
        return Situation(
            **self._once(("situation", attacker, target), lambda: self._survey(attacker, target))
        )

    def distance(self, one: Place, other: Place) -> float:
        question = Decision(None, f"How far is {other} from {one}, in inches?", ())
        return self._once(
            ("distance", *sorted(map(str, (one, other)))), lambda: self._game.ask(question).inches or 0.0
        )

    def within(self, place: Place, inches: float, among: Sequence[Figure]) -> list[Figure]:
        left = [figure for figure in among if figure is not place]

        def ask() -> list[Figure]:
            found: list[Figure] = []
            while left:
                prompt = f"Who {'else ' * bool(found)}is within {self._game.rules.length(inches)} of {place}?"
                names: dict[str, Figure | None] = {"Nobody": None, **{f"{f} ": f for f in left}}
                if (figure := self._choose(prompt, names)) is None:
                    break
                left.remove(figure)
                found.append(figure)
            return found

        return list(self._once(("within", str(place), inches, *left), ask))

    def contacts(self, figure: Figure) -> list[Figure]:
        return [other for other in self._known().get(("contacts", figure), []) if other.present]

    def between(self, attacker: Figure, target: Figure) -> list[Figure]:
        return [other for other in self._known().get(("between", attacker, target), []) if other.standing]

    def going(self, figure: Figure) -> Going:
        return self._once(("going", figure), lambda: self._choose(f"Where does {figure} stand?", _GOING))

    def by_cover(self, figure: Figure) -> bool:
        return True

    def by_stairs(self, figure: Figure) -> bool:
        return False

    def climb(self, figure: Figure) -> None:
        self._answers.clear()

    def face(self, figure: Figure, toward: Place | float) -> None:
        """The player turns the miniature."""

    def sites(self, figure: Figure) -> list[Point]:
        return []

    def fits(self, figure: Figure, point: Point) -> bool:
        return True

    def route(
        self,
        figure: Figure,
        goal: Point | None,
        inches: float,
        *,
        detour: float | None = None,
        least: float = 0.0,
        bogs: bool = False,
    ) -> Route:
        return Route(inches)

    def route_to_cover(self, figure: Figure, inches: float) -> Route:
        far = self._game.rules.length(inches)
        return Route(inches, arrives=self._yes(f"Can {figure} reach wooden or solid cover in {far}?"))

    def route_to_edge(self, figure: Figure, inches: float) -> Route:
        far = self._game.rules.length(inches)
        return Route(inches, arrives=self._yes(f"Can {figure} reach the table's edge in {far}?"))

    def glimpses(self, watcher: Figure, move: Move, inches: float) -> list[float]:
        far = self._game.rules.length(inches)
        seen = self._yes(f"Does {move.figure} move in sight of {watcher}, and within {far}?")
        return [move.route.length / 2] if seen else []

    def advance(self, move: Move, inches: float) -> None:
        self._answers.clear()

    def _survey(self, attacker: Figure, target: Figure) -> dict[str, Any]:
        inches = self.distance(attacker, target)
        found: dict[str, Any] = {"range": inches, "contact": inches <= CONTACT}
        if found["contact"]:
            self._touch(attacker, target)
        else:
            cover = self._choose(f"How does {attacker} see {target}?", {**_COVERS, "Not at all": None})
            if cover is None:
                return found | {"sight": Sight.BLOCKED}
            found["cover"], found["corner"], found["cover_name"] = cover
            if cover[0] is not Cover.NONE and DUCKED in target.conditions:
                found["sight"] = Sight.DUCKED
        more: dict[str, tuple[str, Any] | None] = {
            "Nothing else": None,
            "From the side": ("aspect", Aspect.SIDE),
            "From the rear": ("aspect", Aspect.REAR),
            "From higher up": ("higher", True),
            f"{target} is not in front of {attacker}": ("ahead", False),
            "Through scrub": ("density", 1),
            "Through woods": ("density", 2),
            "Someone is in the way": ("between", None),
            f"Someone is in contact with {target}": ("contacts", None),
        }
        while fact := self._choose("Anything else?", more):
            key, value = fact
            if key == "density":
                found[key] = found.get(key, 0) + value
            elif value is not None:
                found[key] = value
            elif others := {f"{f} ": f for f in self._game.present() if f not in (attacker, target)}:
                other = self._choose("Who?", others)
                if key == "contacts":
                    self._touch(target, other)
                else:
                    self._answers.setdefault((key, attacker, target), []).append(other)
        return found

    def _touch(self, one: Figure, other: Figure) -> None:
        for figure, touched in ((one, other), (other, one)):
            if touched not in self._answers.setdefault(("contacts", figure), []):
                self._answers["contacts", figure].append(touched)

    def _known(self) -> dict[tuple[object, ...], Any]:
        if self._step != self._game.steps:
            self._step = self._game.steps
            self._answers.clear()
        return self._answers

    def _once(self, question: tuple[object, ...], ask: Callable[[], T]) -> T:
        if question not in self._known():
            self._answers[question] = ask()
        answer: T = self._answers[question]
        return answer

    def _choose(self, prompt: str, answers: dict[str, T]) -> T:
        """A figure's label ends in a space here, so that one named Nobody is still somebody."""
        options = [Option("table", label.strip(), value=label) for label in answers]
        return answers[self._game.choose(None, prompt, options).value]

    def _yes(self, prompt: str) -> bool:
        return self._choose(prompt, {"No": False, "Yes": True})
