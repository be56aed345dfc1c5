"""Playing with no map, and a stand-in for the person who would measure."""

import random

from attrs import evolve

from sixgun.api import Setup
from sixgun.core import Answer, Decision, Event, PluginFault
from sixgun.core._internal import Narrator, Seeded

from ._inspection import CheckFailed

_ROUNDS = 2


def plausible_answer(person: random.Random, decision: Decision) -> Answer:
    """Mostly the plain answer to the table's questions, and an attack when there is one."""
    options = decision.options
    if not options:
        return Answer(inches=person.choice([1, 3, 5, 8, 11]))
    attacks = [index for index, option in enumerate(options) if getattr(option, "attack", None)]
    plain = 0.8 if decision.window else 0.6 if decision.side is None and "might" not in decision.prompt else 0
    if person.random() < plain:
        return Answer(0)
    return Answer(person.choice(attacks if attacks and person.random() < 0.6 else range(len(options))))


def at_a_real_table(setup: Setup, seed: int) -> None:
    """A rule that reads coordinates fails here."""
    bare, person = setup.without_map(), random.Random(seed)
    brief = Setup(evolve(bare.scenario, max_rounds=_ROUNDS), bare.ruleset)
    game = brief.game(Seeded(seed), lambda _, decision: plausible_answer(person, decision))
    narrator = Narrator(game)

    def tell(event: Event) -> None:
        narrator.tell(event)

    game.listener = tell
    try:
        game.run()
    except PluginFault as fault:
        raise CheckFailed(f"with no [table], as at a real one: {fault}") from None
