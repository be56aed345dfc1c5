"""The classes that the options of critters.toml and a figure's scenario keys are read into."""

from attrs import field, frozen

from sixgun.core import Figure, Game, InputError, Name, Ruleset, View, between, unknown

_MODIFIER_VALIDATOR = between(-30, 30)
_COUNT_VALIDATOR = between(0, 30)
_INCHES_VALIDATOR = between(0, 100)
_MOVE_INCHES_VALIDATOR = between(0.5, 100)
_POSITIVE_VALIDATOR = between(1, 10_000)
_D6_FACE_VALIDATOR = between(0, 6)


@frozen(kw_only=True)
class Species:
    """One kind of critter, as a row of `[options.kinds]` in critters.toml gives it."""

    weapon: Name
    large: bool = False
    top_speed: int = field(default=0, validator=between(0, 10))
    """The most points of speed that the critter can have. With 0, it cannot gallop."""
    step: float = field(default=2.0, validator=_MOVE_INCHES_VALIDATOR)
    """The inches that a Step action covers."""
    run: float = field(default=0.0, validator=_INCHES_VALIDATOR)
    """The inches that a Run action covers. With 0, the critter cannot run."""
    leaps: bool = False
    herds: bool = False
    """Whether the species can be in a herd."""
    snake: bool = False
    power: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    """Added to the power of the critter's own hits."""
    hide: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    """Added to the damage roll of every hit on the critter, so a thick hide is negative."""
    tags: tuple[Name, ...] = ()

    def __attrs_post_init__(self) -> None:
        if self.snake and (self.top_speed or self.leaps):
            raise ValueError("a snake neither gallops nor leaps")


@frozen(kw_only=True)
class Strike:
    """One named attack, as a row of `[options.attacks]` or `[options.snake_attacks]` gives it."""

    steps: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    power: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    verb: str = "goes for"

    @property
    def plain(self) -> bool:
        """Whether the attack is an ordinary blow, with nothing added or taken off."""
        return not (self.steps or self.power)


@frozen(kw_only=True)
class Defence:
    """One named defence, as a row of `[options.defences]` or `[options.snake_defences]` gives it."""

    shots: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    blows: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    power: int = field(default=0, validator=_MODIFIER_VALIDATOR)
    words: str = "defends itself"


@frozen(kw_only=True)
class Options:
    """The `[options]` of critters.toml, whose labels and rules explain each one."""

    kinds: dict[Name, Species]
    actions: int = field(validator=between(1, 10))
    gallop: float = field(validator=_MOVE_INCHES_VALIDATOR)
    leap: float = field(validator=_INCHES_VALIDATOR)
    back_or_sidle: float = field(validator=_MOVE_INCHES_VALIDATOR)
    turn: float = field(validator=between(1, 180))
    obstacle_delays: int = field(validator=_COUNT_VALIDATOR)
    crash_delays: int = field(validator=_COUNT_VALIDATOR)
    strength: int = field(validator=_COUNT_VALIDATOR)
    turns_a_round: int = field(validator=_POSITIVE_VALIDATOR)

    attacks: dict[Name, Strike]
    snake_attacks: dict[Name, Strike]
    defences: dict[Name, Defence]
    snake_defences: dict[Name, Defence]

    endurance: int = field(validator=_POSITIVE_VALIDATOR)
    leap_endurance: int = field(validator=_COUNT_VALIDATOR)
    harm_dice: int = field(validator=between(1, 30))
    blunt_harm_dice: int = field(validator=between(1, 30))
    light_harm: int = field(validator=_POSITIVE_VALIDATOR)
    serious_harm: int = field(validator=_POSITIVE_VALIDATOR)
    deadly_harm: int = field(validator=_POSITIVE_VALIDATOR)
    snake_deadly_harm: int = field(validator=_POSITIVE_VALIDATOR)
    wooden_cover: int = field(validator=_D6_FACE_VALIDATOR)
    solid_cover: int = field(validator=_D6_FACE_VALIDATOR)

    seems_nearer: float = field(validator=between(1, 100))
    big_target: int = field(validator=_MODIFIER_VALIDATOR)
    moving_target: int = field(validator=_MODIFIER_VALIDATOR)
    running_target: int = field(validator=_MODIFIER_VALIDATOR)
    flat_target: int = field(validator=_MODIFIER_VALIDATOR)

    divide_every: int = field(validator=_POSITIVE_VALIDATOR)
    earshot: float = field(validator=between(0, 2_000))
    bolts_on: int = field(validator=_D6_FACE_VALIDATOR)
    calms_on: int = field(validator=between(1, 7))
    siege_rounds: int = field(validator=_POSITIVE_VALIDATOR)

    snakes: bool
    snake_kind: Name
    snake_terrain: Name
    snake_reach: float = field(validator=_INCHES_VALIDATOR)
    snake_cards: int = field(validator=between(0, 1_000))
    snake_deck: int = field(validator=between(1, 1_000))

    def __attrs_post_init__(self) -> None:
        if not self.light_harm < self.serious_harm < self.deadly_harm:
            raise ValueError("light_harm, serious_harm and deadly_harm must each be more than the one before")
        if self.snake_cards > self.snake_deck:
            raise ValueError("there are more snake_cards than the snake_deck holds")

    def delays_for_crash(self, speed: int) -> int:
        """Return the delays for a crash at `speed`. A leap from a standstill counts as speed 1."""
        return self.crash_delays * max(1, speed)

    def attacks_of(self, kind: Species) -> dict[str, Strike]:
        return dict((self.snake_attacks if kind.snake else self.attacks).items())

    def defences_of(self, kind: Species) -> dict[str, Defence]:
        return dict((self.snake_defences if kind.snake else self.defences).items())


@frozen
class Keys:
    """A figure's scenario keys: the name of its species (`critter`), and the name of its `herd`."""

    critter: Name | None = None
    herd: str | None = None

    def __attrs_post_init__(self) -> None:
        if self.herd is None:
            return
        if self.critter is None:
            raise ValueError("only a critter can be in a herd")
        if not self.herd.strip() or not self.herd.isprintable() or len(self.herd) > 80:
            raise ValueError("a herd's name needs 1 to 80 printable characters")


def check_options(rules: Ruleset) -> None:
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


def critter_kind(game: Game | View, figure: Figure) -> str | None:
    """Return the kind of critter that `figure` is, such as `grizzly`, or None if it is no critter.

    `game` may be a `View`.
    """
    return None if figure.human else game.keys(Keys, figure).critter


def species(game: Game | View, figure: Figure) -> Species | None:
    """Return a figure's species, or None if the figure is not a critter."""
    name = critter_kind(game, figure)
    return None if name is None else game.options(Options).kinds.get(Name(name))


def species_of(game: Game | View, critter: Figure) -> Species:
    """Return the species of a critter. Raise `ValueError` for any other figure."""
    if not (kind := species(game, critter)):
        raise ValueError(f"{critter} is no critter")
    return kind
