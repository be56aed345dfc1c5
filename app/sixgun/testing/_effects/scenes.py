"""The reference scenes that an add-on declares, and those that are guessed for one that declares none."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, evolve, field, frozen

from sixgun.api._internal import DEFAULT_VARIANT
from sixgun.core import InputError, Name, Plugin, between, structure

BULLET, MORALE = "bullet", "morale"
"""The steps that are no actions: one bullet hits Bart, and Bart tests his morale."""
ARMED = "pistol"


def _check_sides(_: object, __: object, others: tuple[dict[str, Any], ...]) -> None:
    if not all(
        isinstance(each.get("side"), str) and isinstance(each.get("words", ""), str) for each in others
    ):
        raise ValueError("each of `others` needs a `side`; that and any `words` must be text")


@frozen(kw_only=True)
class Staging:
    """The figures of a scene, and what they do. The first five fields are as the arguments of `Scene`."""

    attacker: str = ARMED
    target: str = ARMED
    range: float = field(default=5.0, validator=between(0, 1000))
    others: tuple[dict[str, Any], ...] = field(default=(), validator=_check_sides)
    scenario: dict[str, Any] = Factory(dict)
    do: tuple[Name, ...] = (Name("shoot"),)
    """Abe's actions in order, among which may be `BULLET`, `MORALE` and conditions for Bart to gain."""
    choices: tuple[str, ...] = ()
    """The options that are taken whenever they are offered. Any other decision takes its default."""
    rounds: int = field(default=0, validator=between(0, 10))
    """How many rounds the activation provider runs, from that of Abe's first action. With 0 he has a turn."""
    measure: str = "Bart wounded"
    """A figure's name and what becomes of it, or the ID of one of the add-on's rules."""


@frozen(kw_only=True)
class ReferenceScene(Staging):
    """One entry of a plugin's `[scenes]`."""

    home: str = DEFAULT_VARIANT
    """The variant whose providers the add-on was written for."""
    without: dict[str, Any] = Factory(dict)
    """The fields of `Staging` that differ when the scene is played without the add-on."""
    rulings: dict[Name, str] = Factory(dict)
    """For a provider's name or `home`, the ID of the rule that says why the effect there is odd."""

    def control(self) -> "ReferenceScene":
        """Return the scene as it is played without the add-on."""
        read = structure(Staging, self.without, place="without")
        changed: dict[str, Any] = {key.lower(): getattr(read, key.lower()) for key in self.without}
        return evolve(self, **changed)


def locate(error: InputError, plugin: Plugin, title: str) -> InputError:
    """Return `error` as a mistake in one of the plugin's scenes."""
    data = plugin.manifest.data
    source = str(data) if isinstance(data, Path) else f"the data of {plugin.name}"
    return InputError(error.cause, place=error.place).under(f'scenes."{title}"', source)


def declared_scenes(plugin: Plugin) -> dict[str, ReferenceScene]:
    """Return the plugin's scenes by title. Raise `InputError` if one is badly written."""
    scenes = {}
    for title, data in plugin.data.scenes.items():
        try:
            if plugin.manifest.slot:
                raise InputError("a provider has no scenes; it is measured in those of the add-ons")
            scenes[title] = structure(ReferenceScene, data)
            scenes[title].control()
        except InputError as error:
            raise locate(error, plugin, title) from None
    return scenes


_GUESSES: Mapping[str, Mapping[str, Any]] = {
    "a shot hits": {"measure": "Bart hit"},
    "a blow hits": {"measure": "Bart hit", "do": "fight", "range": 0.9},
    "a bullet puts Bart down": {"measure": "Bart down", "do": BULLET},
    "Bart fails a morale test": {"measure": "Bart fails", "do": MORALE},
}


def guessed_scenes(plugin: Plugin) -> Iterator[tuple[str, ReferenceScene]]:
    """Yield plain scenes, with their titles, in which the add-on is awake. Most will show no effect."""
    for words, changes in _ways_to_wake(plugin):
        for action in plugin.data.actions:
            yield f"{action} wounds Bart{words}", structure(ReferenceScene, {"do": action, **changes})
        for title, guess in _GUESSES.items():
            yield f"{title}{words}", structure(ReferenceScene, {**guess, **changes})
        for rule in plugin.data.rules:
            gunfight = {"measure": rule, "rounds": 1, "choices": "shoot", **changes}
            yield f"{rule} takes effect in a round of shooting{words}", structure(ReferenceScene, gunfight)


def _ways_to_wake(plugin: Plugin) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the end of a title, and the keys of a scene, for each of the add-on's words and options."""
    manifest, wakes = plugin.manifest, plugin.manifest.wakes
    words, unarmed = list(manifest.traits), [*manifest.figure_kinds, *(wakes.weapons if wakes else ())]
    if wakes is None:
        yield "", {}
    else:
        words += [*wakes.traits, *wakes.classes, *wakes.weapons]
        words += [f"{key}={value}" for key in wakes.keys for value in ("true", 1)]
        for option in wakes.options:
            yield f", with {option}", {"scenario": {"options": {plugin.name: {option: True}}}}
    for word in dict.fromkeys(words):
        figure = f'"{word}"' if word.partition("=")[0] in unarmed else f'{ARMED} "{word}"'
        yield f", when Abe has {word}", {"attacker": figure}
        yield f", when Bart has {word}", {"target": figure}
