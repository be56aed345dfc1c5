"""`Scene`, a small game with scripted dice, cards and choices, for testing a rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sixgun.api import Rules, load
from sixgun.api._internal import Narrator, figure_keys
from sixgun.core import (
    Event,
    Figure,
    GameStarted,
    Hit,
    Line,
    Offer,
    Plugin,
    Point,
    RoundStarted,
    Ruleset,
    View,
)

from ._script import Choice, Script, ScriptError

Words = str | Mapping[str, Any]
"""A figure, given as words such as `"shootist rifle"` or as its keys in a scenario."""


class Scene:
    """A small game with scripted dice, cards and choices, for testing a rule.

    The attacker is Abe, of the Law, at (10, 18) on a table 48 by 36. The target is Bart, an Outlaw, who faces
    him from `range` inches to the east. Round 1 has begun, but the activation provider has not yet run.

    `variant`, `add`, `drop`, `options` and `plugins` choose the rules, as in `Rules`.
    `attacker` and `target` are words (`"shootist rifle mettle grit=5"`), or a figure's keys as in a
    scenario, which may include `words`. `others` are more figures, each with a `side`.
    `terrain` lists pieces as a scenario does. `scenario` overrides the scenario's own keys; `table=None`
    there plays at a real table, with no map. `dice`, `cards` and `choices` are given to `Script`.
    """

    def __init__(
        self,
        variant: str | None = None,
        *,
        add: Iterable[str] = (),
        drop: Iterable[str] = (),
        options: Mapping[str, Mapping[str, Any]] | None = None,
        plugins: Iterable[Plugin] = (),
        attacker: Words = "pistol",
        target: Words = "pistol",
        range: float = 5,
        others: Sequence[Mapping[str, Any]] = (),
        terrain: Sequence[Mapping[str, Any]] = (),
        scenario: Mapping[str, Any] | None = None,
        dice: Iterable[int] = (),
        cards: Iterable[str] = (),
        choices: Iterable[Choice] = (),
    ) -> None:
        rules = Rules(variant, add=add, drop=drop, options=options or {}, plugins=plugins)
        data = scenario_data(rules.ruleset(), attacker, target, range, others)
        data |= {"terrain": list(terrain), **(scenario or {})}
        self.script = Script(dice, cards, choices)
        self.setup = load({key: value for key, value in data.items() if value is not None}, rules)
        self.game = game = self.setup.game(self.script, self.script.decide)
        self.attacker, self.target = (
            game.figures[_as_figure_keys(words).get("name", name)]
            for words, name in ((attacker, "Abe"), (target, "Bart"))
        )
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self._narrator = Narrator(game)
        game.listener = self._record_event
        game.emit(GameStarted())
        game.state.round, game.state.in_round = 1, True
        game.emit(RoundStarted(1))

    def __getitem__(self, name: str) -> Figure:
        return self.game.figures[name]

    @property
    def text(self) -> str:
        """All the narration so far, with its working."""
        return self.seen_by()

    def seen_by(self, *sides: str) -> str:
        """The narration so far that is shown to `sides`, or all of it if no side is named."""
        return "\n".join(line.text for line in self.lines if line.shown_to(*sides))

    def view(self, side: str = "Law") -> View:
        """What `side` may see of the game."""
        return View(self.game, side)

    def offered(self, figure: Figure | None = None) -> list[str]:
        """The names of the actions that `figure`, by default the attacker, is offered."""
        return list(dict.fromkeys(offer.name for offer in self.game.offers(figure or self.attacker)))

    def offer(self, words: str, figure: Figure | None = None, *, free: bool = False) -> Offer:
        """The first offer whose name is `words`, or else whose label contains `words`.

        `figure` is by default the attacker. With `free`, look among the offers of a free turn.
        """
        offers = self.game.offers(figure or self.attacker, free=free)
        for offer in [o for o in offers if o.name == words] + [o for o in offers if words in o.label]:
            return offer
        raise ScriptError(f"no {words!r} among {[offer.label for offer in offers]}")

    def do(
        self, words: str, figure: Figure | None = None, *, at: Point | None = None, free: bool = False
    ) -> None:
        """Give a figure a turn, in which it takes the action that `offer(words, figure, free=free)` finds.

        `at` is the point chosen, for an action that needs a point.
        """
        offer = self.offer(words, figure, free=free)
        offer.point = at
        self.game.turn(offer.figure, lambda: self.game.act(offer), free=free)

    def hit(self, figure: Figure | None = None, *, times: int = 1, **details: Any) -> None:
        """Inflict `times` hits on `figure`, by default the target.

        Each is a bullet from the attacker's pistol, unless `details` sets other fields of the `Hit`.
        """
        details = {"source": self.attacker, "weapon": "pistol", **details}
        self.game.inflict([Hit(figure or self.target, **details) for _ in range(times)])

    def step(self, times: int = 1) -> None:
        """Run the activation provider for `times` steps."""
        for _ in range(times):
            self.game.step()

    def _record_event(self, event: Event) -> None:
        self.events.append(event)
        self.lines += self._narrator.tell(event)


def scenario_data(
    ruleset: Ruleset, attacker: Words, target: Words, inches: float, others: Sequence[Mapping[str, Any]]
) -> dict[str, Any]:
    """Return the table and the sides of a scene, as in a scenario. `ruleset` gives the figures' words."""
    cast = [
        {"name": "Abe", "side": "Law", "at": [10, 18], "facing": "east", **_as_figure_keys(attacker)},
        {
            "name": "Bart",
            "side": "Outlaws",
            "at": [10 + inches, 18],
            "facing": "west",
            **_as_figure_keys(target),
        },
        *map(dict, others),
    ]
    sides: dict[str, list[dict[str, Any]]] = {}
    for keys in cast:
        sides.setdefault(keys.pop("side"), []).append(figure_keys(keys.pop("words", ""), ruleset) | keys)
    return {
        "table": {"width": 48, "depth": 36},
        "sides": [{"name": name, "figures": figures} for name, figures in sides.items()],
    }


def _as_figure_keys(figure: Words) -> Mapping[str, Any]:
    return {"words": figure} if isinstance(figure, str) else figure
