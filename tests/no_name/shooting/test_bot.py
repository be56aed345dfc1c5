"""What shots are worth to a bot."""

import pytest

from sixgun.core import (
    Cover,
    Kind,
    Sight,
    Situation,
    Threat,
)

from .staging import cal


def test_a_shot_is_worth_its_chance_of_hitting_and_aim_under_half_of_the_aimed_shot(duel):
    s = duel()
    assert s.view().worth(s.offer("deliberate")) == pytest.approx(1 - (5 / 6) ** 3)
    aim = s.view().worth(s.offer("aim"))
    s.do("aim")
    assert 0.4 < aim / s.view().worth(s.offer("aimed")) < 0.5


def test_a_bot_is_warned_off_shots_that_endanger_friends(duel):
    def worth(s):
        return s.view().worth(s.offer("blaze"))

    assert worth(duel(others=[cal(15, 18.9)])) < 0 < worth(duel(others=[cal(12, 18)])) < worth(duel()) / 2
    s = duel(others=[cal(10, 23)])
    assert s.view().worth(s.game.offers(s.attacker, only=Kind.SHOOT, targets=[s["Cal"]])[0]) < 0


def test_a_threat_is_the_best_way_to_attack(duel):
    def threat(weapon, *where, class_="gunman", **keys):
        return view.worth(
            Threat(class_=class_, weapon=weapon, kind=Kind.SHOOT, situation=Situation(*where, **keys))
        )

    view = duel().view()
    assert threat("pistol", 25) == threat("knife", 1) == threat("pistol", 5, Sight.BLOCKED) == 0
    assert threat("pistol", 5, class_="legend") > threat("pistol", 5) > threat("pistol", 5, cover=Cover.SOFT)
    assert threat("pistol", 5) > 1 - (5 / 6) ** 3
