"""The skills that modify rolls."""

from sixgun.core import Cover, Game, Roll, hookimpl, title

from .numbers import RULE, Options

_SKILLS_BY_ROLL = {
    "move": ("agile",),
    "shoot": ("crack-shot",),
    "fight": ("brawler", "wildman"),
    "defend": ("brawler",),
    "draw": ("quick-shot",),
    "morale": ("nerves-of-steel", "yellow"),
    "coming-round": ("true-grit",),
}
"""The skills that modify each roll. The option with the skill's name gives the size of the modifier."""


@hookimpl(trylast=True)
def adjust_roll(game: Game, roll: Roll) -> None:
    """Add the skills' modifiers. This runs last, since some skills offset penalties that other rules add."""
    if roll.figure.traits:
        _add_own_skills(game, roll)
    if roll.name == "morale":
        _add_terror_penalty(game, roll)
    elif roll.name == "shoot" and roll.attack and roll.attack.situation.cover is not Cover.NONE:
        held = roll.attack.target.traits.count("stealthy")
        roll.add("stealthy target", held * game.options(Options).stealthy_shot, RULE)


def _add_own_skills(game: Game, roll: Roll) -> None:
    figure, options = roll.figure, game.options(Options)
    for skill in () if "carried" in roll.tags else _SKILLS_BY_ROLL.get(roll.name, ()):
        roll.add(title(skill), figure.traits.count(skill) * getattr(options, skill.replace("-", "_")), RULE)
    if figure.has("agile"):
        roll.cancel("fall")
    if figure.has("ambidextrous"):
        _offset_penalty(roll, "off-hand", "Ambidextrous")
        _offset_penalty(roll, "two-pistols", "Ambidextrous", leaving=options.ambidextrous)
    if figure.has("hard-as-nails"):
        _offset_penalty(roll, "light-wound", "Hard as nails")


def _offset_penalty(roll: Roll, tag: str, label: str, leaving: int = 0) -> None:
    """Add a bonus that reduces the roll's penalties with this tag to `leaving`.

    The bonus has the same tag, so a rule that cancels the penalty cancels the bonus too.
    """
    if penalty := sum(modifier.steps for modifier in roll.modifiers if tag in modifier.tags):
        roll.add(label, max(0, leaving - penalty), RULE, tag)


def _add_terror_penalty(game: Game, roll: Roll) -> None:
    figure, options = roll.figure, game.options(Options)
    terrors = [enemy for enemy in game.enemies(figure) if enemy.has("terrifying")]
    if not terrors or figure.has("fearless"):
        return
    if near := game.space.within(figure, options.terrifying_within, terrors):
        worst = max(near, key=lambda enemy: enemy.traits.count("terrifying"))
        roll.add(f"terrified of {worst}", worst.traits.count("terrifying") * options.terrifying, RULE)


@hookimpl(specname="adjust_roll")
def add_stealthy_penalty(game: Game, roll: Roll) -> None:
    """Modify a roll to detect a hidden figure that is Stealthy."""
    if roll.name == "detect" and roll.about:
        roll.add(
            "stealthy", roll.about.traits.count("stealthy") * game.options(Options).stealthy_detect, RULE
        )
