"""Warriors: three classes that fight better than they shoot, with action cards and skills of their own."""

from collections.abc import Sequence
from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import (
    Figure,
    Game,
    GameStarted,
    Manifest,
    Name,
    Roll,
    Ruleset,
    Wakes,
    hookimpl,
    listing,
    normalise,
    on,
    title,
    unknown,
)
from sixgun.plugins.no_name.skills import may_take

WARRIOR_CLASSES = ("young-blood", "warrior", "mighty-warrior")
MYSTIC_TRAIT = "mystic-warrior"
NO_SKILL = "nothing"
"""The entry in the `vision` option that gives no skill."""

_MODIFIER_VALIDATORS = [validators.ge(-20), validators.le(20)]


@frozen(kw_only=True)
class Options:
    guns: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier, in steps, to a warrior's shot with a firearm."""
    fighting: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier, in steps, to a warrior's attack and defence in a fight."""
    town: bool
    """True if the fight is in a town, where warriors have no action cards of their own."""
    action_card_sets: int = field(validator=[validators.ge(0), validators.le(20)])
    """How many copies of each warrior's action card are in the deck."""
    vision: tuple[Name, ...] = field(validator=[validators.min_len(6), validators.max_len(6)])
    """The extra skill that a Mystic warrior gains, for each face of a d6."""


def _check_vision_skills(rules: Ruleset) -> None:
    """Raise `InputError` if the `vision` option names an unknown skill."""
    known = [NO_SKILL, *(normalise(t) for p in rules.catalog.plugins.values() for t in p.manifest.traits)]
    for skill in rules.options(Options).vision:
        if skill not in known:
            raise unknown("skill", skill, known).under("vision")


MANIFEST = Manifest(
    name="warriors",
    summary="Young bloods, Warriors and Mighty warriors: better hand to hand, and quicker in open country.",
    needs=("skills",),
    wakes=Wakes(classes=WARRIOR_CLASSES, traits=(MYSTIC_TRAIT,)),
    data=Path(__file__).with_name("warriors.toml"),
    options=Options,
    top_options=("town",),
    traits=(MYSTIC_TRAIT,),
    prepare=_check_vision_skills,
)

__all__ = ["MANIFEST"]


def _is_warrior(game: Game, figure: Figure) -> bool:
    return any(map(game.rules.classes[figure.class_].is_a, WARRIOR_CLASSES))


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name in ("fight", "defend") and _is_warrior(game, roll.figure):
        roll.add("born to fight", game.options(Options).fighting, "WA-1")
    elif roll.name == "shoot" and roll.attack and _is_warrior(game, roll.figure):
        weapon = game.rules.weapons.get(roll.attack.weapon.name)
        roll.add("unused to guns", game.options(Options).guns if weapon and weapon.firearm else 0, "WA-1")


@hookimpl(optionalhook=True)
def add_action_cards(game: Game) -> Sequence[str] | None:
    """Add the warriors' action cards. The hook is the Fate Deck's, so no other activation provider asks."""
    options = game.options(Options)
    if options.town or not options.action_card_sets:
        return None
    if not any(_is_warrior(game, figure) for figure in game.figures.values()):
        return None
    words = "This is open country, so the deck gains the {classes} action cards."
    game.say(words, rule="WA-2", classes=listing(map(title, WARRIOR_CLASSES)))
    return WARRIOR_CLASSES * options.action_card_sets


@hookimpl
def skill_list(game: Game, figure: Figure, common: Sequence[str]) -> Sequence[str] | None:
    if not _is_warrior(game, figure):
        return None
    boss = "bossman" if figure.has("bossman") else "warleader"  # two names for one skill
    return [*(boss if skill == "bossman" else skill for skill in common), MYSTIC_TRAIT]


@on(GameStarted)
def roll_mystics_skills(game: Game, event: GameStarted) -> None:
    """Roll an extra skill for each Mystic warrior. This runs after `skills`, which may roll that trait."""
    for figure in game.figures.values():
        if figure.has(MYSTIC_TRAIT):
            skill = game.options(Options).vision[game.d6("the vision", figure) - 1]
            if skill != NO_SKILL and may_take(game, figure, skill):
                figure.traits.append(skill)
                game.say("{name} has had a vision, and is {skill}.", figure, rule="WA-3", skill=title(skill))
            else:
                game.say("{name} has sought a vision, and nothing came of it.", figure, rule="WA-3")
