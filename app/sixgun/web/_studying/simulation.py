"""`Simulation`: the games of `sixgun simulate`, as a job."""

from collections.abc import Callable, Mapping
from typing import cast

from attrs import Factory, define, field

from sixgun.api import Results, Setup, simulate
from sixgun.api._internal import rulebook_for
from sixgun.core import InputError
from sixgun.printing._internal import study_page
from sixgun.studies import Standing
from sixgun.studies._internal import fairness_verdict, is_even, teams_of

from .._map.payloads import Json
from .._storage.game_store import NoSuchGame
from .jobs import Job
from .shares import bar, bars

MOST_GAMES = 2_000


def check_games(games: int, least: int = 1, most: int = MOST_GAMES) -> None:
    if not least <= games <= most:
        raise InputError(f"choose from {least:,} to {most:,} games")


@define
class Simulation:
    setup: Setup
    games: int
    seed: int | None = None
    within: float = 0.05
    """The largest difference from an equal share of the wins that counts as fair."""
    bots: Mapping[str, str] = Factory(dict)
    results: Results | None = field(init=False, default=None)
    _standing: Standing = field(init=False)

    def __attrs_post_init__(self) -> None:
        check_games(self.games)

    def run(self, progress: Callable[[], None]) -> None:
        def keep(results: Results) -> None:
            self.results = results
            progress()

        self._standing = standing = Standing(teams_of(self.setup), 0)
        simulate(self.setup, self.games, seed=self.seed, bots=self.bots, progress=keep, each=standing.count)

    def answer(self, finished: bool) -> Json | None:
        if not (results := self.results):
            return None
        standing, summary = self._standing, results.summary()
        is_contest = len(standing.teams) > 1
        of_all_games = [bar((s,), n / results.games, *results.interval(n)) for s, n in results.wins.items()]
        return {
            "played": results.games,
            "expected": self.games,
            "verdict": fairness_verdict(standing, self.within),
            "fair": is_even(standing, self.within) if is_contest and standing.decided else None,
            "within": self.within if is_contest else None,
            "shares": bars(standing) if is_contest else of_all_games,
            "draws": results.draws,
            "unfinished": results.unfinished,
            "rounds": summary["spreads"]["rounds"]["median"],
            "minutes": summary["spreads"]["minutes"]["median"],
            "seconds_a_turn": summary["seconds_a_turn"],
            "idle": [name for name in self.setup.ruleset.house_rules if not results.rules[name]],
            "falls": list(summary["falls"].items()),
        }


def has_report(job: Job) -> bool:
    return not (job.running or job.error or job.answer is None)


def report_of(job: Job | None) -> str:
    """Return the HTML report of a simulation that has ended."""
    if not (job and has_report(job)):
        raise NoSuchGame("there is no report yet")
    simulation = cast(Simulation, job.study)
    assert simulation.results
    setup, study = simulation.setup, simulation.results.summary()
    for example in study["examples"]:
        example["command"] = f"To see it, give every side to a bot, with the seed {example['seed']}."
    return study_page(setup, study, rulebook_for([], setup.ruleset, setup))
