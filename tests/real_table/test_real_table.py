"""Games with no map, in which a person answers the Space's questions."""

import random

import pytest

from sixgun.api import Answer, Rules, load, start, verify
from sixgun.core import DEAD, Severity, Wound

NO_MAP = {
    "sides": [
        {"name": "Law", "figures": [{"name": n, "weapons": ["pistol"]} for n in ("Abe", "Cal")]},
        {
            "name": "Outlaws",
            "figures": [{"name": n, "weapons": ["shotgun", "knife"]} for n in ("Bart", "Dan")],
        },
    ]
}


def test_a_fight_is_played_from_a_person_s_answers(scene):
    game = scene(
        scenario={"table": None},
        cards=["Abe", "Bart", "the Joker", "Abe"],
        choices=[
            *("Bart", 5, "In soft cover", "deliberate"),
            "recover",
            *("Bart", 8, "From the rear", "In the open", "deliberate"),
        ],
        # Close 3, cover -1: a hit in the left arm. Then 2 at 8", backshooting +3: a hit in the head.
        dice=[6, 2, 4, 2, 6, 2, 2, 2, 2, 1, 6],
    )
    game.step()
    assert game.target.wounds == [Wound(Severity.LIGHT, "left arm")]
    assert game.game.run().winner == "Law"
    assert game.target.conditions == [DEAD]
    assert game.attacker.at is None


@pytest.mark.parametrize("variant", ["no-name", "liberty", "liberty-2013"])
@pytest.mark.parametrize("humans", [[], ["Law", "Outlaws"]])
def test_any_answers_lead_to_an_ending_that_the_record_bears_out(tmp_path, variant, humans):
    person = random.Random(1)
    match = start(
        load(NO_MAP | {"max_rounds": 6}, Rules(variant)), seed=1, humans=humans, record=tmp_path / "g"
    )
    while question := match.advance():
        count = len(question.options)
        first = question.prompt.startswith("How does") and person.random() < 0.7
        match.answer(
            Answer(0 if first else person.randrange(count)) if count else Answer(inches=person.choice([1, 5]))
        )
    assert any(line.type == "attack" for line in match.lines())
    assert verify(match.record).difference is None
