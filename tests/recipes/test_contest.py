"""Two clubs' rules together: a shooting contest, played from a stack for each player."""

import random
import tomllib

import pytest

from sixgun.api import Answer, Rules, load, resume, start
from sixgun.core import Draw, Throw
from sixgun.testing import inspect_game

from .shipped import rules_of

CONTEST = rules_of("the-contest")
SHOOT = "shoot-at-the-target"
PLAYERS = {"Lin": "Ann", "Wyatt": "Bob"}
OWN_STACKS = {"fate-deck": {"own_stacks": True}}


def contest(variant="no-name", **options):
    def side(name, x, *shooters):
        figures = [{"name": each, "player": PLAYERS.get(each), "weapons": "rifle"} for each in shooters]
        return {"name": name, "deploy": [x, 12, 6, 4], "figures": figures}

    sides = [side("Law", 2, "Lin", "Wyatt"), side("Outlaws", 16, "Dutch")]
    scenario = {"table": {"width": 24, "depth": 18}, "max_rounds": 40, "sides": sides}
    return load(tomllib.loads(CONTEST) | scenario, Rules(variant, **options))


def test_the_best_score_in_four_shots_wins_the_rifle_and_ends_the_truce(house):
    s = house(CONTEST)
    assert not {"deliberate", "blaze"} & set(s.offered())
    # A pistol has two dice at 9". Abe scores 1 a shot, and Bart 3 twice.
    for abe, bart in [([5, 1], [6, 6]), ([4, 4], [1, 2]), ([2, 5], [3, 6]), ([5, 5], [3, 3])]:
        assert "Prize rifle" not in s.text.partition("Round 1.")[2]
        s.script.dice = abe + bart
        s.do("Shoot at the target")
        s.do("Shoot at the target", s.target)
    assert "Score for Bart: up 3, making 6." in s.text
    assert [line for line in s.view().describe() if "Prize rifle" in line and "Bart" in line]
    assert "deliberate" in s.offered()
    assert SHOOT not in s.offered()


def test_the_rifle_cannot_be_had_before_it_is_won(house):
    assert "Prize rifle" not in house(CONTEST).game.state.markers


def test_whoever_gets_away_with_the_rifle_wins(house, outcome):
    s = house(CONTEST)
    s.script.dice = [6, 6, 1, 1] * 4
    for figure in [s.attacker, s.target] * 4:
        s.do("Shoot at the target", figure)
    assert outcome(s) is None
    s.attacker.at = (12, 1)
    s.do("escape")
    assert outcome(s).winners == ("Law",)


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_bots_play_it_to_a_win(variant):
    setup = load("recipes/the-contest", Rules(variant))
    assert inspect_game(setup, 1, restore=True).winner


def test_at_a_real_table_it_takes_real_cards_and_dice_and_resumes_in_a_roll(tmp_path):
    setup, path, lot = contest(options=OWN_STACKS), tmp_path / "game.jsonl", random.Random(1)
    match = start(setup.without_map(), seed=1, humans=setup.sides, manual_dice=True, record=path)
    piles, shots = set(), 0
    for _ in range(40):
        if match.pending is None:
            match.step()
        question = match.pending
        assert "the mark" not in repr(question)
        assert list(match.game.figures) == ["Lin", "Wyatt", "Dutch"]
        if isinstance(question, Throw):
            match = resume(path)
            if match.pending is None:
                match.step()
            assert (match.pending.why, match.pending.dice) == (question.why, 3)
            match.answer((6, 2, 1))
            shots += 1
        elif isinstance(question, Draw):
            if question.printed:
                piles.add(question.why)
            match.answer(lot.choice(question.cards))
        elif question:
            names = [option.name for option in question.options]
            match.answer(Answer(names.index(SHOOT) if SHOOT in names else 0))
    assert shots >= 3
    assert piles == {"Ann's stack", "Bob's stack", "Outlaws' stack", "the common stack"}


def test_a_row_s_own_sentence_and_its_effects_are_printed_as_two_sentences(sixgun):
    assert "Bullseye! The figure adds 3 to its score." in sixgun("rules", "recipes/the-contest").out
