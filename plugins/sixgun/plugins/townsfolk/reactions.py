"""Carries out a bystander's reaction, such as running or shooting, for both styles of play."""

from collections.abc import Sequence

from attrs import frozen

from sixgun.core import BROKEN, DUCKED, Figure, Game, GunState, Kind, Marker, Offer, Option, Pace, Route, Tone
from sixgun.plugins.common import headed

from .numbers import Behaviour, Options
from .state import TownsfolkState

_ESCAPE_VEER_DEGREES = (0, 45, -45, 90, -90)
_GAME_MASTER_OPTION_LABELS = {
    Behaviour.STANDS: "Stand and watch",
    Behaviour.RUNS: "Run away",
    Behaviour.APPROACHES: "Come closer",
    Behaviour.SHOOTS: "Shoot from the spot",
    Behaviour.TAKES_COVER: "Take cover",
    Behaviour.PANICS: "Fire at random",
    Behaviour.ATTACKS: "Attack, closing in if need be",
}


def is_armed(game: Game, figure: Figure) -> bool:
    return any(game.rules.weapons[w.name].shoots and w.state is not GunState.RUINED for w in figure.weapons)


def is_too_far_for_blow(game: Game, figure: Figure, target: Figure) -> bool:
    """Ask a real table whether `target` is too far off for a blow. On a map, return False.

    Asking this first saves the questions about range and cover that listing attacks would bring.
    """
    return not (game.space.mapped or game.space.within(figure, 0, [target]))


def ready_a_gun(game: Game, figure: Figure) -> bool:
    """Have a figure get a gun back, reload one or fix one, if it can. Return whether it did."""
    return _perform_first_offer(game, _gun_readying_offers(_non_move_non_attack_offers(game, figure)))


def recover(game: Game, figure: Figure) -> None:
    """Have a figure recover from a condition, or else ready a gun, if it can."""
    offered = _non_move_non_attack_offers(game, figure)
    add_ons = [offer for offer in offered if "recovers" in offer.tags]
    _perform_first_offer(
        game, [*_offers_named(offered, "recover", "get-up"), *add_ons, *_gun_readying_offers(offered)]
    )


def _non_move_non_attack_offers(game: Game, figure: Figure) -> list[Offer]:
    return game.offers(figure, free=True, only=Kind.OTHER, targets=())


def _gun_readying_offers(offered: Sequence[Offer]) -> list[Offer]:
    return [
        *(offer for offer in offered if "rearms" in offer.tags),
        *_offers_named(offered, "reload", "fix-gun"),
    ]


def _offers_named(offered: Sequence[Offer], *names: str) -> list[Offer]:
    """Return the offers that have any of `names`, in the order of `names`."""
    return [offer for name in names for offer in offered if offer.name == name]


def _perform_first_offer(game: Game, offered: Sequence[Offer]) -> bool:
    """Perform the first offer free of its costs, and return whether there was an offer.

    A provider lists its simplest offer first, and a bystander has no cards or points to pay with.
    """
    if offered:
        offered[0].costs = ()
        game.act(offered[0])
    return bool(offered)


@frozen
class Reaction:
    """One move or attack by a bystander, in response to the figure or the blast that provoked it."""

    game: Game
    figure: Figure
    provoker: Figure | Marker
    pace: Pace
    rule: str

    def carry_out(self, deed: Behaviour) -> None:
        """Have the bystander act out `deed`, or run if it is broken. A game master may overrule either."""
        game, figure, provoker = self.game, self.figure, self.provoker
        deed = self._ask_game_master(Behaviour.RUNS if BROKEN in figure.conditions else deed)
        game.part(TownsfolkState).attacking.pop(figure.name, None)
        game.tally["TF-1"] += 1
        if deed is Behaviour.RUNS or (deed is Behaviour.PANICS and not is_armed(game, figure)):
            self._run()
        elif deed is Behaviour.TAKES_COVER:
            self._take_cover()
        elif deed is Behaviour.PANICS:
            self._fire_at_random()
        elif deed is Behaviour.APPROACHES and isinstance(provoker, Marker):
            self._approach()
        elif (
            deed is Behaviour.STANDS
            or isinstance(provoker, Marker)
            or not provoker.awake
            or game.concealed(provoker, figure.side)
        ):
            self._say("{who} stands and stares.")
        elif deed is Behaviour.APPROACHES:
            self._approach()
        else:
            game.part(TownsfolkState).attacking[figure.name] = provoker.side
            self._attack_provoker(provoker, closes=deed is Behaviour.ATTACKS)

    def _ask_game_master(self, deed: Behaviour) -> Behaviour:
        """Return the game master's choice, with `deed` as the default. With no game master, return `deed`."""
        if not self.game.options(Options).game_master:
            return deed
        options = [
            Option(each, _GAME_MASTER_OPTION_LABELS[each], self.figure)
            for each in dict.fromkeys((deed, *Behaviour))
        ]
        return Behaviour(
            self.game.choose(None, f"What does {self.figure} do about {self.provoker}?", options).name
        )

    def _attack_provoker(self, provoker: Figure, closes: bool) -> None:
        """Shoot at the provoker. Failing that, if `closes`, strike, ready a gun or move closer."""
        if self._attack(provoker, Kind.SHOOT):
            return
        if not closes:
            self._say("{who} has no shot.")
        elif not (self._attack(provoker, Kind.FIGHT) or ready_a_gun(self.game, self.figure)):
            self._approach()

    def _attack(self, target: Figure, kind: Kind) -> bool:
        """Make an attack of this kind on `target`, and return whether that was possible."""
        if kind is Kind.SHOOT and not is_armed(self.game, self.figure):
            return False
        if kind is Kind.FIGHT and is_too_far_for_blow(self.game, self.figure, target):
            return False
        offered = self.game.offers(self.figure, free=True, only=kind, targets=[target])
        return _perform_first_offer(self.game, [offer for offer in offered if offer.attack])

    def _fire_at_random(self) -> None:
        game, figure = self.game, self.figure
        if ready_a_gun(game, figure):
            return
        known = [f for f in game.present() if f.awake and not game.concealed(f, figure.side)]
        near = game.space.within(figure, game.options(Options).provoked_within, known)
        target = near and game.figures[game.pick("who is fired at", [f.name for f in near])]
        if not (target and self._attack(target, Kind.SHOOT)):
            self._say("{who} fires wildly, and hits nothing.")

    def _run(self) -> None:
        if inches := self._move_distance():
            self.game.move(self.figure, self._escape_route(inches), rule=self.rule, verb="runs off")

    def _escape_route(self, inches: float) -> Route:
        """Return the route that ends farthest from the provoker, of those that lead roughly away."""
        space, figure = self.game.space, self.figure
        if not (space.mapped and self.provoker.at):
            return headed(space.route(figure, None, inches), f"the whole way, away from {self.provoker}")
        away = space.bearing(self.provoker, figure)
        ends = [space.run(figure, inches, (away + veer) % 360).points[-1] for veer in _ESCAPE_VEER_DEGREES]
        return space.route(figure, max(ends, key=lambda end: space.distance(self.provoker, end)), inches)

    def _approach(self) -> None:
        if inches := self._move_distance():
            route = self.game.space.route(self.figure, self.provoker.at, inches)
            route = headed(route, f"toward {self.provoker}")
            self.game.move(self.figure, route, rule=self.rule, verb="closes in")

    def _take_cover(self) -> None:
        game, figure = self.game, self.figure
        if not (inches := self._move_distance()):
            return
        route = game.space.route_to_cover(figure, inches)
        if route.length and not game.move(figure, route, rule=self.rule, verb="scrambles"):
            return
        if route.arrives:
            game.impose(figure, DUCKED, because=self.rule, words="takes cover")
        elif not route.length:
            self._say("{who} finds nowhere to hide.")

    def _move_distance(self) -> float:
        """Return the inches that the bystander may move. If it cannot move, narrate that and return 0."""
        figure = self.figure
        if "move" in figure.cannot or figure.large or figure.carried_by:
            self._say("{who} stays put.")
            return 0.0
        return self.game.stride(figure, self.pace)

    def _say(self, words: str) -> None:
        self.game.say(words, self.figure, rule=self.rule, tone=Tone.SEQUEL)
