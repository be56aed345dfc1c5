"""The places that a person is offered for a move."""

import pytest

from sixgun.api import Answer, Rules, load, start
from sixgun.table._internal import suggestions


@pytest.mark.parametrize(("teller_at", "offered"), [([15, 9], 1), ([10.5, 6], 0)])
def test_a_safe_is_offered_once_and_not_past_a_man_in_the_only_door(teller_at, offered):
    scenario = {
        "table": {"width": 20, "depth": 12},
        "terrain": [{"kind": "building", "rect": [10, 2, 6, 8], "doors": [[10, 6]]}],
        "tokens": [{"name": "Cash", "count": 2}],
        "locks": [{"name": "Safe", "at": [14, 6], "opens_on": 4, "holds": "Cash"}],
        "zones": [{"name": "Road", "rect": [0, 0, 2, 2]}],
        "objectives": [{"carry": "Cash", "to": "Road", "wins": True}],
        "sides": [
            {"name": "Robbers", "figures": [{"name": "Jim", "at": [8, 6]}]},
            {"name": "Law", "figures": [{"name": "Teller", "at": teller_at}]},
        ],
    }
    match = start(load(scenario, Rules("no-name")), seed=1, humans=["Robbers", "Law"])
    while not (moves := [option for option in match.advance().options if option.key == "move|Jim"]):
        match.answer(Answer())
    view = match.view("Robbers")
    labels = [spot.label(view, moves[0].figure) for spot in suggestions(view, moves[0])]
    assert sum("Safe" in label for label in labels) == offered
    assert sum("Road" in label for label in labels) == 1
