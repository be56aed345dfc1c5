"""A scene: two figures or a few, under chosen rules, with a script."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sixgun.api import Rules, load
from sixgun.api._internal import figure_keys
from sixgun.core import Event, Figure, GameStarted, Hit, Line, Offer, Plugin, Point, RoundStarted, View
from sixgun.core._internal import Narrator

from ._script import Choice, Script, ScriptError

Words = str | Mapping[str, Any]


class Scene:
    """Abe, of the Law, stands at (10, 18) on a table 48 by 36. Bart, an Outlaw, faces him from the east.

    `attacker` and `target` are words (`"shootist rifle mettle grit=5"`), or a figure's keys as in a
    scenario, with perhaps some `words` among them. `others` are more figures, each with a `side`.
    `scenario` overrides the scenario's own keys; `table=None` there makes it a real table. Round 1 has
    begun, but the activation provider has not yet been asked for anything. See `Script` for the rest.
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
        cast = [
            {"name": "Abe", "side": "Law", "at": [10, 18], "facing": "east", **_keys(attacker)},
            {"name": "Bart", "side": "Outlaws", "at": [10 + range, 18], "facing": "west", **_keys(target)},
            *map(dict, others),
        ]
        sides: dict[str, list[dict[str, Any]]] = {}
        ruleset = rules.ruleset()
        for keys in cast:
            sides.setdefault(keys.pop("side"), []).append(figure_keys(keys.pop("words", ""), ruleset) | keys)
        data = {
            "table": {"width": 48, "depth": 36},
            "terrain": list(terrain),
            "sides": [{"name": name, "figures": figures} for name, figures in sides.items()],
            **(scenario or {}),
        }
        self.script = Script(dice, cards, choices)
        self.setup = load({key: value for key, value in data.items() if value is not None}, rules)
        self.game = game = self.setup.game(self.script, self.script.decide)
        self.attacker, self.target = (game.figures[keys["name"]] for keys in cast[:2])
        self.events: list[Event] = []
        self.lines: list[Line] = []
        self._narrator = Narrator(game)
        game.listener = self._hear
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
        return "\n".join(line.text for line in self.lines if line.shown_to(*sides))

    def view(self, side: str = "Law") -> View:
        return View(self.game, side)

    def offered(self, figure: Figure | None = None) -> list[str]:
        """The names of the actions that a figure, by default the attacker, is offered."""
        return list(dict.fromkeys(offer.name for offer in self.game.offers(figure or self.attacker)))

    def offer(self, words: str, figure: Figure | None = None, *, free: bool = False) -> Offer:
        """The first action with this name, or else with these words in its label."""
        offers = self.game.offers(figure or self.attacker, free=free)
        for offer in [o for o in offers if o.name == words] + [o for o in offers if words in o.label]:
            return offer
        raise ScriptError(f"no {words!r} among {[offer.label for offer in offers]}")

    def do(
        self, words: str, figure: Figure | None = None, *, at: Point | None = None, free: bool = False
    ) -> None:
        """Have a figure take that action, as a turn of its own."""
        offer = self.offer(words, figure, free=free)
        offer.point = at
        self.game.turn(offer.figure, lambda: self.game.act(offer), free=free)

    def hit(self, figure: Figure | None = None, *, times: int = 1, **details: Any) -> None:
        """Strike a figure, by default the target, with the attacker's pistol bullets or other `Hit`s."""
        details = {"source": self.attacker, "weapon": "pistol", **details}
        self.game.inflict([Hit(figure or self.target, **details) for _ in range(times)])

    def step(self, times: int = 1) -> None:
        """Let the activation provider run."""
        for _ in range(times):
            self.game.step()

    def _hear(self, event: Event) -> None:
        self.events.append(event)
        self.lines += self._narrator.tell(event)


def _keys(figure: Words) -> Mapping[str, Any]:
    return {"words": figure} if isinstance(figure, str) else figure
