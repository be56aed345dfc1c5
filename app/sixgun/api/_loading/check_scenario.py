"""Checking a scenario's sides and figures against a ruleset, and building the starting state."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve

from sixgun.core import (
    COMPASS,
    Figure,
    FigureSpec,
    InputError,
    Name,
    Plugin,
    Ruleset,
    Scenario,
    Side,
    SideSpec,
    State,
    Weapon,
    listing,
    look_up,
    normalise,
    structure,
    unknown,
)
from sixgun.core._internal import STANDARD, keys_of, label, unknown_key, unstructure

_DEGREES_BY_DIRECTION = {word: 45.0 * index for index, word in enumerate(COMPASS)}
_DEGREES_BY_DIRECTION |= {word.replace("-", ""): bearing for word, bearing in _DEGREES_BY_DIRECTION.items()}
_DEGREES_BY_DIRECTION |= {
    "".join(w[0] for w in word.split("-")): 45.0 * index for index, word in enumerate(COMPASS)
}


def starting_state(scenario: Scenario, rules: Ruleset, *, opposed: bool = True) -> tuple[State, list[str]]:
    """Return the state in which the scenario's games start, and notes on what was ignored.

    With `opposed`, raise `InputError` if no two sides are enemies.
    """
    maker = _FigureMaker(rules)
    sides = _make_sides(scenario, maker)
    figures: dict[str, Figure] = {}
    names: set[str] = set()
    for place, side, spec in scenario.figures():
        try:
            if spec.name in names:
                raise InputError("another figure has this name; each needs its own")
            names.add(spec.name)
            if not maker.leaves_out(spec):
                figures[spec.name] = maker.make(spec, side.name)
        except InputError as error:
            raise error.under(place) from None
    notes = [
        f"set aside, since {plugin} is not in play: {listing(sorted(words))}; --with {plugin} adds it"
        for plugin, words in sorted(maker.set_aside.items())
    ]
    with_figures = {figure.side for figure in figures.values()}
    sides = {name: side for name, side in sides.items() if name in with_figures}
    if opposed and not any(one.opposes(other) for one in sides.values() for other in sides.values()):
        cause = "; ".join(["a game needs two sides that are neither allied nor neutral", *notes])
        raise InputError(cause, place="sides")
    return State(figures, sides), notes


def _make_sides(scenario: Scenario, maker: "_FigureMaker") -> dict[str, Side]:
    """Check the scenario's sides and return them by name, with every alliance made mutual."""
    sides = {spec.name: Side(spec.name, neutral=spec.neutral) for spec in scenario.sides}
    names = [normalise(spec.name) for spec in scenario.sides]
    for index, spec in enumerate(scenario.sides):
        try:
            if names.index(names[index]) != index:
                raise InputError("another side has this name; each needs its own")
            maker.check_plugin_keys(spec.keys, keys_of(SideSpec).values())
            if not spec.figures:
                raise InputError("this side has no figures")
            for ally in spec.allies:
                one, other = sides[spec.name], sides[look_up("side", ally, sides)]
                if one is not other and other.name not in one.allies:
                    one.allies.append(other.name)
                    other.allies.append(one.name)
        except InputError as error:
            raise error.under(f"sides{label(index, spec)}") from None
    return sides


class _FigureMaker:
    """Makes figures from a scenario, and records the words that need a plugin that is not in play."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.set_aside: dict[str, set[str]] = {}
        """The ignored words of the scenario, by the name of the plugin that they need."""
        idle = [plugin for plugin in rules.catalog.plugins.values() if plugin not in rules.plugins]
        owners = [*idle, *rules.plugins]  # if two plugins declare a word, the plugin in play wins
        self.traits = {str(normalise(trait)): p for p in owners for trait in p.manifest.traits}
        self.keys = {normalise(key): p for p in owners for key in p.figure_keys}
        self.idle = idle

    def leaves_out(self, spec: FigureSpec) -> bool:
        """Return whether this kind of figure needs a plugin that is not in play, and so is left out."""
        owners = [(normalise(k), self.keys.get(normalise(k))) for k, v in spec.keys.items() if v is not False]
        return any(
            plugin
            and key in map(normalise, plugin.manifest.figure_kinds)
            and not self._check_in_play(plugin, spec.name)
            for key, plugin in owners
        )

    def make(self, spec: FigureSpec, side: str) -> Figure:
        figure = Figure(spec.name, side, tags=list(spec.tags), hand=spec.hand, player=spec.player, at=spec.at)
        figure = evolve(
            figure,
            class_=self._resolve_class_or_weapon("class", "classes", spec.class_, "class"),
            weapons=[
                Weapon(self._resolve_class_or_weapon("weapon", "weapons", w, "weapons")) for w in spec.weapons
            ],
            facing=_facing_in_degrees(spec.facing),
            keys=self.check_plugin_keys(spec.keys, [*keys_of(FigureSpec).values(), "skills"]),
        )
        for trait in spec.traits:
            if self._check_in_play(self.traits[_require_known("traits", "trait", trait, self.traits)], trait):
                figure.traits.append(trait.removeprefix(STANDARD))
        return figure

    def _resolve_class_or_weapon(self, noun: str, section: str, name: Name, place: str) -> str:
        """Return the name of the class or weapon to use for `name`.

        If `name` belongs to a plugin that is not in play, the class or weapon in its `like` is used.
        """
        known = getattr(self.rules, section)
        if name in known:
            return name
        rows = [(p, added, row) for p in self.idle for added, row in getattr(p.data, section).items()]
        owners = {added: (p, normalise(row["like"])) for p, added, row in rows if "like" in row}
        if name not in owners:
            raise unknown(noun, name, [*known, *owners]).under(place)
        plugin, like = owners[name]
        self._check_in_play(plugin, f"{name} (it counts as {like})")
        return self._resolve_class_or_weapon(noun, section, like, place)

    def _check_in_play(self, plugin: Plugin, word: str) -> bool:
        """Return whether `plugin` is in play. If not, record in `set_aside` that `word` is ignored."""
        if plugin not in self.rules.plugins:
            self.set_aside.setdefault(plugin.name, set()).add(word)
        return plugin in self.rules.plugins

    def check_plugin_keys(self, written: dict[str, Any], built_in: Iterable[str]) -> dict[str, Any]:
        """Check the plugin keys written on a figure or side, and return those of plugins in play.

        The `built_in` keys are only used as suggestions when a key is unknown.
        """
        given: dict[Plugin, dict[str, Any]] = {}
        for key, value in written.items():
            if normalise(key) not in self.keys:
                raise unknown_key(key, [*built_in, *self.keys])
            given.setdefault(self.keys[normalise(key)], {})[key] = value
        kept: dict[str, Any] = {}
        for plugin, values in given.items():
            plain = {key.removeprefix(STANDARD): value for key, value in values.items()}
            checked: Any = structure(plugin.manifest.figure_keys or dict, plain)
            # A list, so that `all` does not stop before every ignored key is recorded.
            if all([self._check_in_play(plugin, normalise(key)) for key in values]):  # noqa: C419
                shown = {key.removeprefix(STANDARD): key for key in plugin.figure_keys}
                kept |= {shown.get(key, key): value for key, value in unstructure(checked).items()}
        return kept


def _require_known(place: str, what: str, name: str, known: Any) -> str:
    """Return `name` if `known` has that name. Otherwise raise `InputError` at `place` in the file."""
    if name not in known:
        raise unknown(what, name, known).under(place)
    return name


def _facing_in_degrees(facing: object) -> float:
    """Convert a figure's `facing`, a compass direction or a number, to degrees from 0 to 360."""
    if isinstance(facing, str) and any(letter.isalpha() for letter in facing):
        if normalise(facing) not in _DEGREES_BY_DIRECTION:
            raise unknown("direction", facing, COMPASS).under("facing")
        return _DEGREES_BY_DIRECTION[normalise(facing)]
    return 0.0 if facing is None else structure(float, facing, place="facing") % 360


def idle_option_notes(rules: Ruleset) -> list[str]:
    """Return a note for each file that sets the options of a plugin that is not in play.

    A plugin that a later layer dropped gets no note. Nor does a plugin whose classes or weapons the scenario
    uses, since `starting_state` reports that plugin.
    """
    catalog, mix, plugins, scenario = rules.catalog, rules.mix, rules.plugins, rules.scenario
    used = {name for _, _, f in scenario.figures() for name in (f.class_, *f.weapons)} if scenario else set()
    wakes = {name: plugin.manifest.wakes for name, plugin in catalog.plugins.items()}
    noted = [name for name, by in wakes.items() if by and used & {*by.classes, *by.weapons}]
    chosen = [name for layer in mix.layers for name in layer.changes.with_]
    needed = [need for name in chosen for need in catalog.get(name).manifest.needs]
    return [
        f"{layer.source}: options for {name} are set aside, since it is not in play"
        for layer in mix.layers
        for name in layer.changes.options
        if name not in (*chosen, *needed, *noted, *(plugin.name for plugin in plugins))
    ]
