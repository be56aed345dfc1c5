"""The classes that the options of critters.toml and a figure's scenario keys are read into."""

from attrs import field, frozen

from sixgun.core import Figure, Game, InputError, Name, Ruleset, View, between, unknown

_STEPS = between(-30, 30)
_COUNT = between(0, 30)
_INCHES = between(0, 100)
_STRIDE = between(0.5, 100)
_POINTS = between(1, 10_000)
_FACE = between(0, 6)


@frozen(kw_only=True)
class Species:
    weapon: Name
    large: bool = False
    top_speed: int = field(default=0, validator=between(0, 10))
    step: float = field(default=2.0, validator=_STRIDE)
    run: float = field(default=0.0, validator=_INCHES)
    leaps: bool = False
    herds: bool = False
    snake: bool = False
    power: int = field(default=0, validator=_STEPS)
    hide: int = field(default=0, validator=_STEPS)
    tags: tuple[Name, ...] = ()

    def __attrs_post_init__(self) -> None:
        if self.snake and (self.top_speed or self.leaps):
            raise ValueError("a snake neither gallops nor leaps")


@frozen(kw_only=True)
class Options:
    kinds: dict[Name, Species]
    actions: int = field(validator=between(1, 10))
    gallop: float = field(validator=_STRIDE)
    leap: float = field(validator=_INCHES)
    back_or_sidle: float = field(validator=_STRIDE)
    turn: float = field(validator=between(1, 180))
    obstacle_delays: int = field(validator=_COUNT)
    crash_delays: int = field(validator=_COUNT)
    strength: int = field(validator=_COUNT)

    endurance: int = field(validator=_POINTS)
    leap_endurance: int = field(validator=_COUNT)
    harm_dice: int = field(validator=between(1, 30))
    light_harm: int = field(validator=_POINTS)
    serious_harm: int = field(validator=_POINTS)
    deadly_harm: int = field(validator=_POINTS)
    wooden_cover: int = field(validator=_FACE)
    solid_cover: int = field(validator=_FACE)

    seems_nearer: float = field(validator=between(1, 100))
    big_target: int = field(validator=_STEPS)
    moving_target: int = field(validator=_STEPS)
    running_target: int = field(validator=_STEPS)
    flat_target: int = field(validator=_STEPS)

    divide_every: int = field(validator=_POINTS)
    earshot: float = field(validator=between(0, 2_000))
    bolts_on: int = field(validator=_FACE)
    calms_on: int = field(validator=between(1, 7))
    siege_rounds: int = field(validator=_POINTS)

    snakes: bool
    snake_kind: Name
    snake_terrain: Name
    snake_reach: float = field(validator=_INCHES)
    snake_cards: int = field(validator=between(0, 1_000))
    snake_deck: int = field(validator=between(1, 1_000))

    def __attrs_post_init__(self) -> None:
        if not self.light_harm < self.serious_harm < self.deadly_harm:
            raise ValueError("light_harm, serious_harm and deadly_harm must each be more than the one before")
        if self.snake_cards > self.snake_deck:
            raise ValueError("there are more snake_cards than the snake_deck holds")


@frozen
class Keys:
    critter: Name | None = None
    herd: str | None = None

    def __attrs_post_init__(self) -> None:
        if self.herd is None:
            return
        if self.critter is None:
            raise ValueError("only a critter can be in a herd")
        if not self.herd.strip() or not self.herd.isprintable() or len(self.herd) > 80:
            raise ValueError("a herd's name needs 1 to 80 printable characters")


def check(rules: Ruleset) -> None:
    """Raise `InputError` if the options name an unknown or unsuitable weapon, species or terrain."""
    options = rules.options(Options)
    for name, kind in options.kinds.items():
        place, weapon = f"kinds.{name}.weapon", rules.weapons.get(kind.weapon)
        if weapon is None:
            raise unknown("weapon", kind.weapon, rules.weapons).under(place)
        if weapon.shoots or weapon.blow_power < rules.weapons["fists"].blow_power:
            raise InputError("a critter's weapon must not shoot, or be weaker than fists", place=place)
    if options.snake_kind not in options.kinds:
        raise unknown("critter", options.snake_kind, options.kinds).under("snake_kind")
    if options.snake_terrain not in rules.terrain_kinds:
        raise unknown("terrain kind", options.snake_terrain, rules.terrain_kinds).under("snake_terrain")


def species(game: Game | View, figure: Figure) -> Species | None:
    """Return a figure's species, or None if the figure is not a critter."""
    if figure.human or (name := game.keys(Keys, figure).critter) is None:
        return None
    return game.options(Options).kinds.get(name)


def species_of(game: Game | View, critter: Figure) -> Species:
    """Return the species of a figure that is known to be a critter."""
    kind = species(game, critter)
    assert kind, f"{critter} is no critter"
    return kind
