"""Keyed chance: that it is fair, that it keeps two games in step, and that `play` can show its games."""

import itertools
import json
from collections import Counter
from types import SimpleNamespace

import pytest

from sixgun import api
from sixgun.api._internal import Keyed
from sixgun.api._simulating.bot_game import measure
from sixgun.core import Answer, Decision, Draw, Option, Throw

FIGHT = """
max_rounds = 3
table = { width = 8, depth = 4 }
sides = [
  { name = "Law", figures = [{ name = "Cole", weapons = ["pistol"], at = [1, 2] }] },
  { name = "Outlaws", figures = [{ name = "Red", weapons = ["pistol"], at = [7, 2] }] },
]
"""
CHI_SQUARED_AT_ONE_IN_1000 = {11: 31.3, 35: 66.6}


def table(seed):
    game = SimpleNamespace(state=SimpleNamespace(streams={}, round=1), figures={"Red": "Red"})
    return game, Keyed(game, seed)


def deal(chance, cards, count=None, why="the deck"):
    left, dealt = list(cards), []
    for _ in range(count or len(left)):
        dealt.append(chance.draw(Draw(why, left, 0)))
        left.remove(dealt[-1])
    return tuple(dealt)


def assert_spread(results, chances):
    seen = Counter(results)
    assert set(seen) == set(chances)
    expected = {result: chance * seen.total() for result, chance in chances.items()}
    misfit = sum((seen[result] - count) ** 2 / count for result, count in expected.items())
    assert misfit < CHI_SQUARED_AT_ONE_IN_1000[len(chances) - 1]


@pytest.mark.parametrize("throws", [[("a", 2)], [("a", 1), ("a", 1)], [("a", 1), ("b", 1)]])
def test_dice_are_fair_and_independent(throws):
    def faces(chance):
        return sum((chance.throw(Throw(why, dice, 6, 0)) for why, dice in throws), ())

    pairs = itertools.product(range(1, 7), repeat=2)
    assert_spread((faces(table(seed)[1]) for seed in range(2000)), dict.fromkeys(pairs, 1 / 36))


def test_every_order_of_a_deck_with_duplicates_is_as_likely():
    orders = dict.fromkeys(itertools.permutations("aabc"), 1 / 12)
    assert_spread((deal(table(seed)[1], "aabc") for seed in range(1500)), orders)


@pytest.mark.parametrize("added", ["new", "a copy", "put back"])
def test_a_card_added_in_mid_round_is_as_likely_as_any_other(added):
    def fifth(chance):
        dealt = deal(chance, "abcdef", 4)
        low, high = sorted(set("abcdef") - set(dealt))
        extra = {"new": "z", "a copy": low, "put back": dealt[-1]}[added]
        card = chance.draw(Draw("the deck", [low, high, extra], 0))
        return {extra: "extra", low: "low", high: "high"}[card]

    seen = Counter(fifth(table(seed)[1]) for seed in range(900))
    assert seen["high"] == pytest.approx(300, abs=45)  # 3.2 standard errors
    assert seen["extra"] == pytest.approx(0 if added == "a copy" else 300, abs=45)


def test_picks_stay_fair_in_a_round_that_runs_into_the_next():
    game, chance = table(1)
    picks = [chance.draw(Draw("lot", "ab", 0)) for _ in range(3000)]
    game.state.round += 1
    picks += [chance.draw(Draw("lot", "ab", 0)) for _ in range(3000)]
    runs = dict.fromkeys(itertools.product("ab", repeat=2), 0.25)
    seen = Counter(zip(picks[::2], picks[1::2], strict=True))
    assert [seen[run] for run in runs] == pytest.approx([750] * 4, abs=80)


def test_other_rolls_and_more_dice_do_not_disturb_a_purpose():
    (_, one), (_, other) = table(1), table(1)
    other.throw(Throw("shoot (Cole)", 3, 6, 0))
    for _ in range(5):
        assert one.throw(Throw("shoot (Red)", 3, 6, 0)) == other.throw(Throw("shoot (Red)", 5, 6, 9))[:3]


def test_a_round_has_one_order_whatever_the_other_cards_and_the_earlier_rounds():
    (game, one), (other_game, other) = table(1), table(1)
    first = deal(one, "abcdefgh")
    deal(other, "abcdefgh", 2)
    game.state.round = other_game.state.round = 2
    second = deal(one, "abcdefgh")
    assert first != second == tuple(card for card in deal(other, "zhgfedcbaz") if card != "z")


def test_a_figure_draws_the_same_cards_in_whichever_round():
    (_, one), (game, other) = table(1), table(1)
    game.state.round = 5
    assert deal(one, "abcdefgh", why="a chit (Red)") == deal(other, "abcdefgh", why="a chit (Red)")


def test_one_figures_decisions_do_not_disturb_the_ties_of_another():
    def serials(*figures):
        (game, chance), seen = table(1), []
        decide = chance.renumbering(lambda _, decision: seen.append(decision.serial))
        for serial, figure in enumerate(figures):
            decide(game, Decision("Law", "What now?", [Option("pass", "Pass", figure)], serial=serial))
        return seen

    assert serials("Cole", "Cole") == serials("Tom", "Cole", "Tom", "Cole")[1::2]
    assert len(set(serials("Tom", "Cole", "Tom", "Cole"))) == 4


@pytest.mark.parametrize(("variant", "bot"), [("no-name", "random"), ("liberty", "tactician")])
def test_a_keyed_game_is_played_recorded_and_resumed_alike(write, tmp_path, variant, bot):
    setup = api.load(write("fight.toml", FIGHT), api.Rules(variant))
    whole = api.play(setup, seed=3, bots=bot, keyed=True, record=tmp_path / "whole.jsonl")
    assert whole.lines() != api.play(setup, seed=3, bots=bot).lines()
    played = measure(setup, 3, bot, keyed=True)
    assert (played.actions, played.winners) == (whole.game.state.actions, whole.outcome.winners)
    assert api.verify(whole.record) == api.Verdict()
    lines = whole.record.read_text("utf-8").splitlines(keepends=True)
    cuts = [n + 1 for n, line in enumerate(lines) if line.startswith(('{"roll"', '{"draw"'))]
    for cut in (cuts[len(cuts) // 2], cuts[-2]):
        resumed = api.resume(write(f"{cut}.jsonl", "".join(lines[:cut])))
        resumed.advance()
        assert resumed.lines() == whole.lines()


def test_undo_gives_a_keyed_game_the_same_luck_again(write):
    match = api.start(api.load(write("fight.toml", FIGHT)), seed=1, humans=["Law"], keyed=True)

    def pass_to_the_end():
        while match.advance():
            match.answer(Answer())
        return match.lines()

    first = pass_to_the_end()
    assert match.undo()
    while match.undo():
        pass
    assert pass_to_the_end() == first


def test_play_says_that_it_is_keyed(sixgun, write):
    flags = ("play", write("fight.toml", FIGHT), "--seed", 3, "--keyed")
    assert "Seed 3, keyed." in sixgun(*flags).out
    assert json.loads(sixgun(*flags, "--json").out)["finished"]
    refused = sixgun(*flags, "--dice", "manual")
    assert (refused.status, "cannot be keyed" in refused.err) == (2, True)
