"""The tests and intervals of `compare`, on numbers whose truth is known."""

import itertools
import math
import random
from collections import Counter

import pytest

from sixgun.studies._statistics import holm, margin, sign_flip_p_value


@pytest.mark.parametrize("amounts", [[1] * 6, [1, 1, 1, -1, 0, 0], [90, 1, -2, 3, 3, -1, 7], [-4, -4, 2, -9]])
def test_luck_is_the_share_of_all_changes_of_sign_that_go_as_far(amounts):
    totals = [sum(signed) for signed in itertools.product(*((each, -each) for each in amounts))]
    assert sign_flip_p_value(Counter(amounts)) == pytest.approx(
        sum(abs(t) >= abs(sum(amounts)) for t in totals) / len(totals)
    )


def test_many_games_agree_with_the_binomial():
    exact = 2 * sum(math.comb(4000, heads) for heads in range(1911)) / 2**4000
    assert sign_flip_p_value({1: 2090, -1: 1910}) == pytest.approx(exact, rel=0.02)


def test_neither_one_freak_game_nor_a_few_rare_ones_are_a_difference():
    assert sign_flip_p_value({0: 999, 5000: 1}) == 1
    assert sign_flip_p_value({0: 996, 1: 4}) == 1 / 8


def test_holm_asks_most_of_the_smallest_chance():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


@pytest.mark.parametrize(("pairs", "chance"), [(20, 0.5), (50, 0.02), (200, 0.01), (200, 0.3)])
def test_an_interval_holds_the_truth_even_of_something_rare(pairs, chance):
    def holds(seen):
        return abs(seen / pairs - chance) <= margin({1: seen, 0: pairs - seen}, 1)

    odds = (
        math.comb(pairs, n) * chance**n * (1 - chance) ** (pairs - n) for n in range(pairs + 1) if holds(n)
    )
    assert 0.95 <= sum(odds) < 1


def test_long_tails_in_small_samples_raise_no_more_false_alarms_than_promised():
    dice = random.Random(1)

    def length():
        return min(500, int(1 / (1 - dice.random())))

    alarms = sum(
        sign_flip_p_value(Counter(length() - length() for _ in range(12))) <= 0.05 for _ in range(1000)
    )
    assert 10 <= alarms <= 60
