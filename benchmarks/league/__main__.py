"""Plays a bot against each opponent under each variant, and prints its share of wins against the target.

Run `nox -s league`, or `nox -s league -- --games 100`. Each seed is played twice, with the sides exchanged.
A draw counts as half a win. Times are the CPU that a bot spends in deciding, for each action of its side.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial

from attrs import Factory, define

from sixgun.api import Rules, Setup, load
from sixgun.api._internal import DEFAULT_BOT, game_between, wilson
from sixgun.bots._internal import make_bot
from sixgun.core import PASS, Acted, Answer, Decision, Game, InputError, Player, View

from .opponents import OPPONENTS

VARIANTS = ("no-name", "liberty", "exodus")


@define
class Effort:
    """The CPU that one bot has spent in deciding, and the actions that it has taken, less passes."""

    seconds: float = 0.0
    actions: int = 0

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.actions:.2f}" if self.actions else "-"


@define
class Timed:
    """A player whose time is added to `effort`."""

    player: Player
    effort: Effort

    def decide(self, view: View, decision: Decision) -> Answer:
        began = time.process_time()
        answer = self.player.decide(view, decision)
        self.effort.seconds += time.process_time() - began
        return answer


@define
class Pairing:
    """The results of a bot against one opponent."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    own: Effort = Factory(Effort)
    theirs: Effort = Factory(Effort)

    def play(self, setup: Setup, seed: int, side: str, bot: Player, opponent: Player) -> None:
        """Play one game with `bot` on `side`, and count it."""

        def count_action(game: Game, event: Acted) -> None:
            (self.own if event.figure.side == side else self.theirs).actions += event.offer.name != PASS

        ours, others = Timed(bot, self.own), Timed(opponent, self.theirs)
        game = game_between(setup, seed, {each: ours if each == side else others for each in setup.sides})
        game.watch(Acted, count_action)
        winners = game.run().winners
        self.games += 1
        self.wins += side in winners
        self.draws += not winners

    def cells(self, target: float) -> list[str]:
        """Return the share with its 95% interval, the draws, the verdict on `target`, and the two times."""
        score = self.wins + self.draws / 2
        low, high = wilson(score, self.games)
        verdict = "met" if score >= target * self.games else "missed"
        return [
            f"{score / self.games:.0%} ({low:.0%} to {high:.0%})",
            str(self.draws),
            f"{target:.0%}: {verdict}{', within the interval' * (low <= target <= high)}",
            str(self.own),
            str(self.theirs),
        ]


def play_pairing(
    setup: Setup, bot: Callable[[int], Player], opponent: Callable[[int], Player], seeds: range
) -> Pairing:
    """Play each seed once with `bot` on each side."""
    pairing = Pairing()
    for seed in seeds:
        for side in setup.sides:
            pairing.play(setup, seed, side, bot(seed), opponent(seed))
    return pairing


def main() -> None:
    parser = argparse.ArgumentParser(prog="nox -s league --", description=__doc__)
    parser.add_argument("--bot", default=DEFAULT_BOT, help="an installed bot")
    parser.add_argument("--games", type=int, default=400, help="games a pairing, an even number")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--scenario", default="main-street", help="a scenario of two sides")
    parser.add_argument("--variant", action="append", help=f"by default {', '.join(VARIANTS)}")
    parser.add_argument("--opponent", action="append", choices=list(OPPONENTS), help="by default all")
    given = parser.parse_args()
    if given.games < 2 or given.games % 2:
        parser.error("--games must be even and at least 2, since each seed is played from both sides")
    try:
        make_bot(given.bot, 0)
        setups = {name: partial(load, given.scenario, Rules(name)) for name in given.variant or VARIANTS}
        if any(len(fresh().sides) != 2 for fresh in setups.values()):
            parser.error("the scenario must have two sides")
    except InputError as error:
        parser.error(str(error))
    seeds = range(given.seed, given.seed + given.games // 2)
    print(f"{given.bot} on {given.scenario}, {given.games} games a pairing, from seed {given.seed}\n")
    print("| variant | opponent | share (95%) | draws | target | ms an action | the opponent's |")
    print("|---" * 7 + "|")
    for variant, fresh in setups.items():
        for name in given.opponent or OPPONENTS:
            opponent = OPPONENTS[name]
            # A new setup has empty caches, so no pairing's time gains from the one before.
            pairing = play_pairing(fresh(), partial(make_bot, given.bot), opponent.make, seeds)
            print(f"| {' | '.join([variant, name, *pairing.cells(opponent.target)])} |", flush=True)


if __name__ == "__main__":
    main()
