"""What a blast does to buildings: falling walls, smoke and fire."""

from sixgun.core import Cover, Figure, Game, Hit, Marker, Roll, RoundEnded, Terrain, Tone, hookimpl, on

from .numbers import Options
from .sticks import FIRE_MARKER, SMOKE, DynamiteState

RULE = "DY-10"
TEMPLATE_TAG = "template"
"""The tag of a hit that comes from an area effect, such as a blast or a fire."""


def damage_buildings(game: Game, stick: Marker, placed: bool) -> None:
    """Roll for collapse and fire in each building that the blast reaches, and lay at most one smoke cloud."""
    options = game.options(Options)
    dust = False
    for building in game.space.terrain(stick, options.blast_radius, "building"):
        touched = placed and _breach_wall_touched(game, building, stick)
        falls = touched or (
            game.d6("the wall") <= options.collapses
            and game.space.breach(building, stick, options.blast_radius)
        )
        words = "A wall of {it} comes crashing down." if falls else "{It} shakes, but stands."
        game.say(
            words,
            rule="DY-11" if touched else RULE,
            it=building.called,
            It=_uppercase_first_letter(building.called),
        )
        dust |= falls
        if building.cover is Cover.WOODEN and (falls or options.burns == "blast"):
            set_alight(game, building, stick)
    if dust:
        _raise_smoke(game, stick, game.state.round + options.smoke_rounds - 1)


def _breach_wall_touched(game: Game, building: Terrain, stick: Marker) -> bool:
    """Knock down the wall of `building` that a placed stick touches, and return whether there was one."""
    question = f"Does {stick} touch a wall of {building.called}?"
    if not game.space.mapped and game.ask_table(question, ("Yes", "No")) == "No":
        return False
    return game.space.breach(building, stick, game.options(Options).touching)


def _raise_smoke(game: Game, source: Marker, last_round: int | None) -> None:
    """Lay a cloud round `source`, unless it has one. With a `last_round` of None, the cloud never clears."""
    cloud = Marker(f"the smoke from {source}", SMOKE, radius=game.options(Options).smoke_radius)
    if cloud.name in game.state.markers:
        return
    game.space.put(cloud, source)
    game.state.markers[cloud.name] = cloud
    game.part(DynamiteState).smoke[cloud.name] = last_round
    does = "billows" if last_round is None else "hangs"
    words = "Smoke {does} for {far:length} round the spot."
    game.say(words, rule=RULE, tone=Tone.SEQUEL, does=does, far=cloud.radius)


def _uppercase_first_letter(words: str) -> str:
    return words[:1].upper() + words[1:]


def set_alight(game: Game, building: Terrain, source: Marker) -> None:
    """Set `building` on fire, whatever it is made of, and lay smoke that never clears round `source` (DY-10).

    `source` need not be on the table. The cloud is named after it, and there is one cloud for each name.
    """
    _start_fire(game, building, source)
    _raise_smoke(game, source, None)


def _start_fire(game: Game, building: Terrain, source: Marker) -> None:
    """Mark a building as burning.

    A real table's buildings cannot be told apart, so there every fire counts as a new fire.
    """
    burning = game.part(DynamiteState).burning
    if building.id in burning and game.space.mapped:
        return
    burning.append(building.id)
    game.say("The timbers catch fire.", rule=RULE, tone=Tone.SEQUEL)
    name = f"the fire in {building.called}"
    fire = Marker(f"{name} ({len(burning)})" if name in game.state.markers else name, FIRE_MARKER)
    middle = Figure(name, side="")  # only a figure can be set down in a piece of terrain
    game.space.put(fire, middle if game.space.set_down(middle, building) else source)
    game.state.markers[fire.name] = fire


@on(RoundEnded)
def clear_expired_smoke(game: Game, event: RoundEnded) -> None:
    smoke = game.part(DynamiteState).smoke
    for name in [name for name, last in smoke.items() if last is not None and last <= event.round]:
        del smoke[name], game.state.markers[name]
        game.say("{cloud} drifts away.", rule=RULE, cloud=_uppercase_first_letter(name))


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name != "shoot" or not (attack := roll.attack):
        return
    for name in game.part(DynamiteState).smoke:
        if game.space.crosses(attack.attacker, attack.target, game.state.markers[name]):
            roll.add("smoke", game.options(Options).through_smoke, RULE, SMOKE)
            return


@hookimpl
def each_turn(game: Game, figure: Figure) -> None:
    if not (game.part(DynamiteState).burning and figure.present and _is_in_burning_building(game, figure)):
        return
    if game.d6("the fire", figure, RULE) <= game.options(Options).fire_hits:
        game.say("The flames close in on {name}.", figure, rule=RULE)
        game.inflict([Hit(figure, "fire", tags=(TEMPLATE_TAG,))])


def _is_in_burning_building(game: Game, figure: Figure) -> bool:
    if game.space.mapped:
        return any(piece.id in game.part(DynamiteState).burning for piece in game.space.terrain(figure, 0))
    return bool(game.ask_table(f"Is {figure} in a burning building?", ("No", "Yes")) == "Yes")
