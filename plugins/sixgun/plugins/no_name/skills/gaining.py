"""Checks which skills a figure may hold, and rolls for new skills."""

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
from .state import UsedSkills


def check_options(rules: Ruleset) -> None:
    """Raise `InputError` if the `table` or `twice` option names an unknown skill."""
    options = rules.options(Options)
    known = [normalise(trait) for p in rules.catalog.plugins.values() for trait in p.manifest.traits]
    for place, skills in (("table", options.table), ("twice", options.twice)):
        for skill in skills:
            if skill not in known:
                raise unknown("skill", skill, known).under(place)


def _rollable_skills(game: Game, figure: Figure) -> list[str]:
    """Return the skills that the figure rolls among, leaving out any whose plugin is not in play."""
    common: Sequence[str] = game.options(Options).table
    own = game.hooks.first(hookspecs.skill_list, game, figure, common)
    in_play = [normalise(trait) for plugin in game.rules.plugins for trait in plugin.manifest.traits]
    return [str(skill) for skill in (common if own is None else own) if skill in in_play]


def _max_copies_of_skill(game: Game, skill: str) -> int:
    return 2 if skill in game.options(Options).twice else 1


def may_take(game: Game, figure: Figure, skill: str) -> bool:
    """Return whether a figure may gain a skill. Most skills can be held once, and some twice.

    `game` supplies the options, `figure` is the figure that would gain the skill, and `skill` is the trait's
    name, such as `crack-shot`.
    """
    return figure.traits.count(skill) < _max_copies_of_skill(game, skill)


def roll_skill(game: Game, figure: Figure) -> str:
    """Roll a skill that a figure may still gain, and return its name, or "" if there is none left.

    `game` supplies the options and the chance. `figure` is the figure to roll for, and is not changed: add
    the skill to its `traits` yourself.
    """
    left = [skill for skill in _rollable_skills(game, figure) if may_take(game, figure, skill)]
    return game.pick(f"a skill for {figure}", left, printed=True) if left else ""


@hookimpl
def check_figure(game: Game, figure: Figure) -> None:
    options = game.options(Options)
    for skill in (*options.table, *options.twice, *_rollable_skills(game, figure)):
        if (held := figure.traits.count(skill)) > (most := _max_copies_of_skill(game, skill)):
            limit = "once" if most == 1 else "twice"
            raise InputError(f"{skill} is listed {held} times, but can be held only {limit}", place="skills")


@on(GameStarted)
def roll_starting_skills(game: Game, event: GameStarted) -> None:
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
    for skill in dict.fromkeys(skill for figure in rollers for skill in _rollable_skills(game, figure)):
        yield Component("chit", title(skill), group="Skill chits")


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Give concealed figures back the skills that they have used up."""
    state = game.part(UsedSkills)
    seen = {
        owner: {name: skills for name, skills in used.items() if not game.concealed(game.figures[name], side)}
        for owner, used in state.used.items()
    }
    state.used = {owner: used for owner, used in seen.items() if used}
