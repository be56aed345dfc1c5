"""Playing a short game with no map, with random answers in place of a person at a real table."""

import random

from attrs import evolve

from sixgun.api import Setup
from sixgun.api._internal import Narrator, Seeded
from sixgun.core import Answer, Decision, Event, Game, PluginFault, View

from ._checked_bot import CheckedBot
from ._contract import Violation
from ._inspection import CheckFailed

_ROUNDS_TO_PLAY = 2


def plausible_answer(person: random.Random, decision: Decision) -> Answer:
    """Return a random answer, as from a person at a real table, that favours first options and attacks."""
    options = decision.options
    if not options:
        return Answer(inches=person.choice([1, 3, 5, 8, 11]))
    attacks = [index for index, option in enumerate(options) if getattr(option, "attack", None)]
    chance_of_first = (
        0.8 if decision.window else 0.6 if decision.side is None and "might" not in decision.prompt else 0
    )
    if person.random() < chance_of_first:
        return Answer(0)
    return Answer(person.choice(attacks if attacks and person.random() < 0.6 else range(len(options))))


def play_without_map(setup: Setup, seed: int, bot: str | None = None) -> None:
    """Play two rounds with no map. Raise `CheckFailed` if a plugin faults, as by reading coordinates.

    A `bot` that is named plays every side, and is checked too.
    """
    mapless, person = setup.without_map(), random.Random(seed)
    brief = Setup(evolve(mapless.scenario, max_rounds=_ROUNDS_TO_PLAY), mapless.ruleset)
    bots = {side: CheckedBot(bot, seed) for side in setup.sides} if bot else {}

    def decide(game: Game, decision: Decision) -> Answer:
        if decision.side and bots and decision.options:
            return bots[decision.side].decide(View(game, decision.side), decision)
        return plausible_answer(person, decision)

    game = brief.game(Seeded(seed), decide, bots=list(bots))
    narrator = Narrator(game)

    def tell(event: Event) -> None:
        narrator.tell(event)

    game.listener = tell
    try:
        game.run()
    except (PluginFault, Violation) as fault:
        raise CheckFailed(f"with no [table], as at a real one: {fault}") from None
