"""Which skills a figure may hold, and rolling for them."""

from collections.abc import Iterator, Sequence

from sixgun.core import (
    Component,
    Figure,
    Game,
    GameStarted,
    InputError,
    Ruleset,
    hookimpl,
    listing,
    normalise,
    on,
    title,
    unknown,
)

from . import hookspecs
from .numbers import RULE, Keys, Options


def check_options(rules: Ruleset) -> None:
    options = rules.options(Options)
    known = [normalise(trait) for p in rules.catalog.plugins.values() for trait in p.manifest.traits]
    for place, skills in (("table", options.table), ("twice", options.twice)):
        for skill in skills:
            if skill not in known:
                raise unknown("skill", skill, known).under(place)


def _list_for(game: Game, figure: Figure) -> list[str]:
    """A skill whose plugin is not in play would do nothing, and is left off."""
    common: Sequence[str] = game.options(Options).table
    own = game.hooks.first(hookspecs.skill_list, game, figure, common)
    in_play = [normalise(trait) for plugin in game.rules.plugins for trait in plugin.manifest.traits]
    return [str(skill) for skill in (common if own is None else own) if skill in in_play]


def _most(game: Game, skill: str) -> int:
    return 2 if skill in game.options(Options).twice else 1


def may_take(game: Game, figure: Figure, skill: str) -> bool:
    """It does not yet hold this skill as often as the skill can be held."""
    return figure.traits.count(skill) < _most(game, skill)


def roll_skill(game: Game, figure: Figure) -> str:
    """Roll one skill that the figure may still take, without giving it. Empty if it has them all."""
    left = [skill for skill in _list_for(game, figure) if may_take(game, figure, skill)]
    return game.pick(f"a skill for {figure}", left) if left else ""


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    options = game.options(Options)
    for skill in (*options.table, *options.twice, *_list_for(game, figure)):
        if (held := figure.traits.count(skill)) > (most := _most(game, skill)):
            limit = "once" if most == 1 else "twice"
            raise InputError(f"{skill} is listed {held} times, but can be held only {limit}", place="skills")


@on(GameStarted)
def roll_for_them(game: Game, event: GameStarted) -> None:
    for figure in game.figures.values():
        had = len(figure.traits)
        for _ in range(game.keys(Keys, figure).roll_skills if figure.human else 0):
            if skill := roll_skill(game, figure):
                figure.traits.append(skill)
        if rolled := figure.traits[had:]:
            words = "{name} rolls for skills: {skills}."
            game.say(words, figure, rule=RULE, skills=listing(map(title, rolled)))


@hookimpl
def components(game: Game) -> Iterator[Component]:
    rollers = [figure for figure in game.figures.values() if game.keys(Keys, figure).roll_skills]
    for skill in dict.fromkeys(skill for figure in rollers for skill in _list_for(game, figure)):
        yield Component("chit", title(skill), group="Skill chits")
