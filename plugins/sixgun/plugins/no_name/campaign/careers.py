"""Updates a figure's career after a fight: fights missed through wounds, stars, skills and promotions."""

from sixgun.core import (
    Career,
    Deeds,
    Game,
    Name,
    Ruleset,
    Severity,
    Victim,
    hookimpl,
    listing,
    normalise,
    title,
    unknown,
)
from sixgun.plugins.no_name.skills import roll_skill

from .state import Keys, Options

PROMOTION_RULE, SKILL_RULE, FORFEIT_RULE, INJURY_RULE, STARS_RULE = "CA-1", "CA-2", "CA-3", "CA-4", "CA-5"
EVIL_TRAIT = "evil"


def check_ladder(rules: Ruleset) -> None:
    """Raise `InputError` if the `ladder` option, which lists promotions, names an unknown class."""
    known = [*rules.classes, *(name for p in rules.catalog.plugins.values() for name in p.data.classes)]
    for name in (name for step in rules.options(Options).ladder.items() for name in step):
        if name not in known:
            raise unknown("class", name, known).under("ladder")


def _forfeits_rewards(career: Career, deeds: Deeds) -> bool:
    """Return whether the figure earns nothing, for shooting a man in the back or refusing a challenge."""
    return (deeds.backshot or deeds.refused) and EVIL_TRAIT not in career.traits


def _victims_killed(deeds: Deeds) -> list[Victim]:
    return [victim for victim in deeds.victims if victim.severity is Severity.DEAD]


def _is_class_based_on(game: Game, class_: str, other: str) -> bool:
    """Return whether `class_` is `other` or is based on it. A class from another scenario may be unknown."""
    return class_ in game.rules.classes and game.rules.classes[class_].is_a(other)


def _count_in_words(number: int, noun: str) -> str:
    """Return a number and its noun, such as `1 fight` or `2 fights`."""
    return f"{number} {noun}{'s' * (number != 1)}"


@hookimpl
def update_career(game: Game, career: Career, deeds: Deeds | None) -> None:
    _update_fights_missed(game, career, deeds)
    figure = game.figures[career.name]
    if deeds is None or not figure.human:
        return
    if _forfeits_rewards(career, deeds):
        shame = ["shot a man in the back"] * deeds.backshot + ["refused a challenge"] * deeds.refused
        game.say(
            "{name} {what}, and earns nothing by this fight.", figure, rule=FORFEIT_RULE, what=listing(shame)
        )
        return
    if _is_class_based_on(game, career.class_, "legend") and deeds.victims:
        _gain_skill(game, career, SKILL_RULE, "for drawing blood")
    elif _is_class_based_on(game, career.class_, "shootist") and _victims_killed(deeds):
        _gain_skill(game, career, SKILL_RULE, "for a kill")
    _award_stars(game, career, len(_victims_killed(deeds)))


def _update_fights_missed(game: Game, career: Career, deeds: Deeds | None) -> None:
    """Add fights to miss for serious wounds, or count one off if the figure sat this fight out."""
    figure = game.figures[career.name]
    if deeds is None and career.misses:
        career.misses -= 1
        words = (
            "{name} is on the mend, with {left} still to miss." if career.misses else "{name} is fit again."
        )
        game.say(words, figure, rule=INJURY_RULE, left=_count_in_words(career.misses, "fight"))
    elif deeds and (missed := deeds.serious_wounds * game.options(Options).fights_missed):
        career.misses += missed
        words = "{name} is badly hurt, and will miss {left}."
        game.say(words, figure, rule=INJURY_RULE, left=_count_in_words(career.misses, "fight"))


def _award_stars(game: Game, career: Career, kills: int) -> None:
    options, figure = game.options(Options), game.figures[career.name]
    if options.stars and kills:
        had = game.keys(Keys, figure).stars
        career.keys[next((key for key in career.keys if normalise(key) == "stars"), "stars")] = had + kills
        game.say(
            "{name} now has {stars}.", figure, rule=STARS_RULE, stars=_count_in_words(had + kills, "star")
        )
        for stars in range(had + 1, had + kills + 1):
            if stars % options.stars_per_skill == 0:
                _gain_skill(game, career, STARS_RULE, f"for {_count_in_words(stars, 'star')}")


def _gain_skill(game: Game, career: Career, rule: str, why: str) -> None:
    figure = game.figures[career.name]
    if skill := roll_skill(game, figure):
        figure.traits.append(skill)
        career.traits.append(Name(skill))
        game.say("{name} gains a skill {why}: {skill}.", figure, rule=rule, why=why, skill=title(skill))


@hookimpl
def promote(game: Game, career: Career, deeds: Deeds) -> str | None:
    figure, ladder, classes = game.figures[career.name], game.options(Options).ladder, game.rules.classes
    higher = next((ladder[name] for name in classes[career.class_].lineage if name in ladder), None)
    if higher is None or higher not in classes or _forfeits_rewards(career, deeds) or not figure.human:
        return None
    if why := _reason_for_promotion(game, higher, deeds):
        game.say(
            "{name} rises to {rank}, for {why}.", figure, rule=PROMOTION_RULE, rank=title(higher), why=why
        )
    return higher if why else None


def _reason_for_promotion(game: Game, class_: str, deeds: Deeds) -> str | None:
    """Return, in words, the deed that earns promotion to this class, or None if there is no such deed."""
    if _is_class_based_on(game, class_, "legend"):
        legends = [
            victim.name
            for victim in _victims_killed(deeds)
            if _is_class_based_on(game, victim.class_, "legend")
        ]
        felled = [v.name for v in deeds.victims if v.armed and v.severity is not Severity.LIGHT]
        enough = len(felled) >= game.options(Options).armed_men_for_legend
        return f"killing {listing(legends)}" if legends else f"felling {listing(felled)}" if enough else None
    if _is_class_based_on(game, class_, "shootist"):
        armed = [victim.name for victim in _victims_killed(deeds) if victim.armed]
        return f"killing {listing(armed)}" if armed else None
    return "shooting at an opponent" if deeds.shot else None
