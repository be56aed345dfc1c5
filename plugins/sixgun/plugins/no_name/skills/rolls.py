"""The skills that modify rolls."""

from sixgun.core import Cover, Game, Roll, hookimpl, title

from .numbers import RULE, Options

_PLAIN = {
    "move": ("agile",),
    "shoot": ("crack-shot",),
    "fight": ("brawler", "wildman"),
    "defend": ("brawler",),
    "draw": ("quick-shot",),
    "morale": ("nerves-of-steel", "yellow"),
    "coming-round": ("true-grit",),
}
"""For each roll, the skills that add the option of their own name to it."""


@hookimpl(trylast=True)
def adjust_roll(game: Game, roll: Roll) -> None:
    """Last, so that the penalties which a skill makes up for are there to be counted."""
    if roll.figure.traits:
        _own_skills(game, roll)
    if roll.name == "morale":
        _terror(game, roll)
    elif roll.name == "shoot" and roll.attack and roll.attack.situation.cover is not Cover.NONE:
        held = roll.attack.target.traits.count("stealthy")
        roll.add("stealthy target", held * game.options(Options).stealthy_shot, RULE)


def _own_skills(game: Game, roll: Roll) -> None:
    figure, options = roll.figure, game.options(Options)
    for skill in () if "carried" in roll.tags else _PLAIN.get(roll.name, ()):
        roll.add(title(skill), figure.traits.count(skill) * getattr(options, skill.replace("-", "_")), RULE)
    if figure.has("agile"):
        roll.cancel("fall")
    if figure.has("ambidextrous"):
        _make_up_for(roll, "off-hand", "Ambidextrous")
        _make_up_for(roll, "two-pistols", "Ambidextrous", leaving=options.ambidextrous)
    if figure.has("hard-as-nails"):
        _make_up_for(roll, "light-wound", "Hard as nails")


def _make_up_for(roll: Roll, tag: str, label: str, leaving: int = 0) -> None:
    """It bears the penalty's own tag, so that a rule which cancels the one cancels both."""
    if penalty := sum(modifier.steps for modifier in roll.modifiers if tag in modifier.tags):
        roll.add(label, max(0, leaving - penalty), RULE, tag)


def _terror(game: Game, roll: Roll) -> None:
    figure, options = roll.figure, game.options(Options)
    terrors = [enemy for enemy in game.enemies(figure) if enemy.has("terrifying")]
    if not terrors or figure.has("fearless"):
        return
    if near := game.space.within(figure, options.terrifying_within, terrors):
        worst = max(near, key=lambda enemy: enemy.traits.count("terrifying"))
        roll.add(f"terrified of {worst}", worst.traits.count("terrifying") * options.terrifying, RULE)


@hookimpl(specname="adjust_roll")
def hard_to_detect(game: Game, roll: Roll) -> None:
    if roll.name == "detect" and roll.about:
        roll.add(
            "stealthy", roll.about.traits.count("stealthy") * game.options(Options).stealthy_detect, RULE
        )
