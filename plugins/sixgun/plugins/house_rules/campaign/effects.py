"""The effects of a campaign. Their docstrings are the help that `sixgun list effects` shows."""

import itertools
from collections.abc import Iterator, Sequence

from attrs import evolve, field, frozen, validators

from sixgun.core import (
    Career,
    Effect,
    Figure,
    InputError,
    Moment,
    Name,
    Ruleset,
    Vocabulary,
    Weapon,
    listing,
    look_up,
    normalise,
    structure,
    title,
)

from ..grammar.known_names import Function
from .books import Books, add_loot, loot_of, loot_text, open_career

_MOST_WEAPONS = 12
_MOST_FIGURES = 500
_MOST_MISSED = 100


@frozen(kw_only=True)
class Recruit:
    """The value of a `recruit` effect."""

    class_: Name = field(default=Name("gunman"))
    weapons: tuple[Name, ...] = field(default=(Name("pistol"),), validator=validators.max_len(_MOST_WEAPONS))
    skills: tuple[Name, ...] = field(default=(), metadata={"also": "traits"})

    @property
    def words(self) -> str:
        has = [*self.weapons, *map(title, self.skills)]
        return title(self.class_) + (f" with {listing(has)}" if has else "")


def skills_in(rules: Ruleset) -> list[str]:
    """Return the names of the traits of every installed plugin."""
    return [normalise(trait) for plugin in rules.catalog.plugins.values() for trait in plugin.manifest.traits]


def _read_belongings(value: object, words: Vocabulary) -> tuple[Name, ...]:
    known = [*words.rules.weapons, *skills_in(words.rules)]
    if not (names := structure(tuple[str, ...], value)):
        raise InputError("the list is empty")
    return tuple(Name(look_up("weapon or skill", name, known)) for name in names)


def _read_recruit(value: object, words: Vocabulary) -> Recruit:
    written = structure(Recruit, {"class": value} if isinstance(value, str) else value)
    return evolve(
        written,
        class_=Name(words.one("class", written.class_)),
        weapons=tuple(Name(look_up("weapon", name, words.rules.weapons)) for name in written.weapons),
        skills=tuple(dict.fromkeys(Name(words.one("trait", name)) for name in written.skills)),
    )


def _read_misses(value: object, _: Vocabulary) -> int:
    if not 1 <= (count := structure(int, value)) <= _MOST_MISSED:
        raise InputError(
            f"expected 1 to {_MOST_MISSED} fights, found {count}; for none, write recovers = true"
        )
    return count


def _read_loot(value: object, _: Vocabulary) -> dict[str, int]:
    amounts = structure(dict[str, int], value)
    if not (amounts and all(amounts.values())):
        raise InputError("expected amounts other than 0, such as { dollars = 20 }")
    return amounts


def _fights(count: int) -> str:
    return f"{count} fight{'s' * (count != 1)}"


@Effect("dies", between_fights=True)
def dies(moment: Moment, figure: Figure, value: bool) -> Iterator[None]:
    """Between fights: the figure dies."""
    career, deeds = open_career(moment, figure)
    yield
    if deeds:
        deeds.dead = True
    else:
        career.dead, career.misses = True, 0
        moment.say("{name} is dead.", figure)


@Effect(lambda count: f"misses {_fights(count)}", _read_misses, between_fights=True)
def misses(moment: Moment, figure: Figure, value: int) -> Iterator[None]:
    """Between fights: the figure misses so many more. If it has `fallen`, it suffers nothing else."""
    career, deeds = open_career(moment, figure)
    yield
    if deeds:
        deeds.dead, deeds.serious_wounds = False, 0
    career.misses += value
    moment.say("{name} will miss {left}.", figure, left=_fights(career.misses))


@Effect("recovers", between_fights=True)
def recovers(moment: Moment, figure: Figure, value: bool) -> Iterator[None]:
    """Between fights: the figure is fit for the next, even one that has just `fallen` dead."""
    career, deeds = open_career(moment, figure)
    if not (career.misses or deeds):
        raise InputError(f"{figure} is fit already")
    yield
    if deeds:
        deeds.dead, deeds.serious_wounds = False, 0
    career.misses = 0
    moment.say("{name} is fit for the next fight.", figure)


@Effect("gains {}", _read_belongings, between_fights=True)
def gains(moment: Moment, figure: Figure, value: tuple[Name, ...]) -> Iterator[None]:
    """Between fights: the figure gains a weapon, or a skill that it lacks, or several."""
    career, _ = open_career(moment, figure)
    weapons = [name for name in value if name in moment.game.rules.weapons]
    skills = [name for name in dict.fromkeys(value) if name not in (*weapons, *career.traits)]
    if len(career.weapons) + len(weapons) > _MOST_WEAPONS:
        raise InputError(f"{figure} cannot have more than {_MOST_WEAPONS} weapons")
    if not (weapons or skills):
        raise InputError(f"{figure} has {listing(map(title, value))} already")
    yield
    career.weapons += weapons
    career.traits += skills
    figure.weapons += map(Weapon, weapons)
    figure.traits += skills
    moment.say("{name} gains: {what}.", figure, what=listing(map(title, [*weapons, *skills])))


@Effect("loses {}", _read_belongings, between_fights=True)
def loses(moment: Moment, figure: Figure, value: tuple[Name, ...]) -> Iterator[None]:
    """Between fights: the figure loses a weapon or a skill, or several."""
    career, _ = open_career(moment, figure)
    if not (lost := [name for name in dict.fromkeys(value) if name in (*career.weapons, *career.traits)]):
        raise InputError(f"{figure} has no {listing(value, 'or')}")
    yield
    for name in lost:
        (career.weapons if name in career.weapons else career.traits).remove(name)
    figure.weapons[:] = map(Weapon, career.weapons)
    figure.traits[:] = [trait for trait in figure.traits if trait not in lost]
    moment.say("{name} loses: {what}.", figure, what=listing(map(title, lost)))


@Effect(
    lambda new: f"brings its side a recruit: {new.words}", _read_recruit, lambda _: True, between_fights=True
)
def recruit(moment: Moment, figures: Sequence[Figure], value: Recruit) -> Iterator[None]:
    """Between fights: a new figure joins the side. Give a class, or `{ class, weapons, skills }`."""
    sides = list(dict.fromkeys(figure.side for figure in figures))
    if not (books := Books.at(moment)):
        raise InputError("recruits join only between a campaign's fights")
    if len(books.careers) + len(sides) > _MOST_FIGURES:
        raise InputError(f"a campaign has at most {_MOST_FIGURES} figures")
    yield
    for side in sides:
        taken = {"", *(normalise(career.name) for career in books.careers)}
        names = itertools.chain([books.recruit_name], (f"Recruit {n}" for n in itertools.count(1)))
        name = next(name for name in names if normalise(name) not in taken)
        books.careers.append(
            Career(
                name=name, side=side, class_=value.class_, weapons=[*value.weapons], traits=[*value.skills]
            )
        )
        moment.say("{new} joins {side}: {what}.", new=name, side=side, what=value.words)


def _loot_phrase(amounts: dict[str, int]) -> str:
    gained = {what: count for what, count in amounts.items() if count > 0}
    lost = {what: -count for what, count in amounts.items() if count < 0}
    changes = (("wins", gained), ("loses", lost))
    return f"{listing(f'{verb} {loot_text(each)}' for verb, each in changes if each)} for its side"


@Effect(_loot_phrase, _read_loot, lambda _: True)
def loot(moment: Moment, figures: Sequence[Figure], value: dict[str, int]) -> None:
    """Give the side loot for a campaign, or take what it has: `{ dollars = 20 }`. Once for each side."""
    for side in dict.fromkeys(figure.side for figure in figures):
        for what, wanted in value.items():
            if count := max(wanted, -max(0, loot_of(moment.game, side, what))):
                add_loot(moment.game, side, what, count)
                verb = "gains" if count > 0 else "loses"
                moment.say("{side} {verb} {count} {what}.", side=side, verb=verb, count=abs(count), what=what)


ONLY_BETWEEN_FIGHTS: tuple[Function, ...] = (dies, misses, recovers, gains, loses, recruit)
ALL = (*ONLY_BETWEEN_FIGHTS, loot)
"""Every effect of this module, for the manifest."""
