"""House rules that multiply are stopped, and their odds take work in proportion."""

import pytest
import tomli_w

from sixgun.api import InputError, Rules, load, play
from sixgun.core import Throw
from sixgun.studies import Shot, odds
from sixgun.studies._enumerator import Enumerator, NotExact


def chain(links, on):
    """Return rules in which each link sets off the next twice: 4 * (2 ** (links + 1) - 1) effects."""

    def twice(number):
        return [
            {"who": "figure" if number else "Abe", effect: f"c{number}"} for effect in ("impose", "clear")
        ] * 2

    rules = [
        {"name": f"Link {n}", "on": "condition", "when": {"condition": f"c{n}"}, "then": twice(n + 1)}
        for n in range(links)
    ]
    return {
        "house_rules": [{"name": "Start", "on": on, "then": twice(0)}, *rules],
        "conditions": [{"name": f"c{n}"} for n in range(links + 1)],
    }


def yard(rules, rounds=1):
    sides = [{"name": name, "figures": [{"name": name}]} for name in ("Abe", "Bart")]
    return load({"table": {"width": 900, "depth": 9}, "sides": sides, "max_rounds": rounds, **rules})


def test_thirty_rules_that_each_set_off_the_next_twice_are_stopped_and_named():
    with pytest.raises(
        InputError, match=r"more than 20,200 effects in one step.* 'Start', 'Link 0', 'Link 1'"
    ):
        play(yard(chain(30, "round-started")), seed=1)


def test_the_limit_is_for_the_whole_step_and_not_for_each_rule():
    rules = chain(10, "round-started")  # 4 * (2 ** 11 - 1) = 8,188 effects
    rules["house_rules"] += [rules["house_rules"][0] | {"name": name} for name in ("Second", "Third")]
    with pytest.raises(InputError, match=r"effects in one step.* 'Third'"):
        play(yard(rules), seed=1)


def test_each_step_has_its_own_count():
    game = yard(chain(10, "round-started"), rounds=3)
    assert play(game, seed=1).outcome.unfinished


@pytest.mark.parametrize(("dice", "sides"), [(20, 6), (200, 1000), (2, 1000)])
def test_a_total_with_more_outcomes_than_the_budget_is_given_up_at_once(dice, sides):
    chance = Enumerator(40_000)
    with pytest.raises(NotExact):
        next(chance.each_outcome(lambda: sum(chance.throw(Throw("a table", dice, sides, 0)))))


def test_a_total_that_just_fits_the_budget_is_exact():
    chance = Enumerator(56)  # three dice can show 56 sets of faces
    outcomes = chance.each_outcome(lambda: sum(chance.throw(Throw("a table", 3, 6, 0))))
    assert sum(total * weight for total, weight in outcomes) == 10.5


def test_a_wound_table_of_twenty_dice_is_sampled(write):
    rows = "[{ roll = '20-69', severity = 'light' }, { roll = '70+', severity = 'dead' }]"
    club = write(
        "club.toml", f"extends = 'no-name'\n[tables.W]\nreplaces = 'wounds'\ndie = '20d6'\nrows = {rows}"
    )
    deliberate, *_ = odds(Shot(attacker="gunman pistol"), 8, Rules(club), samples=400)
    assert deliberate.samples == 400
    assert abs(deliberate.down - 11 / 36 * 0.526) < deliberate.error


def test_an_attack_that_sets_off_many_rules_is_tried_fewer_times(write):
    rules = chain(6, "attack")
    for step in rules["house_rules"][0]["then"]:
        step["who"] = "attacker"
    club = write("club.toml", tomli_w.dumps({"extends": "no-name", **rules}))
    deliberate, *_ = odds(Shot(attacker="gunman pistol"), 8, Rules(club), budget=0, samples=50)
    assert 10 <= deliberate.samples < 25  # 127 rules take effect in each, and 50 * 50 are allowed
