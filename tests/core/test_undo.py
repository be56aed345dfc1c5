"""Any sequence of answers, rulings, undos and restarts, on a map and at a real table."""

import random
import shutil
from pathlib import Path

import pytest

from sixgun.api import Answer, InputError, Rules, load, resume, start, verify
from sixgun.core import Decision, Draw, Ruling, Throw
from sixgun.web._companion.fight import Fight, Habits
from sixgun.web._map.map_game import MapGame

HABITS = [Habits(), Habits(real_dice=False), Habits(real_cards=True, every_reaction=True)]


def any_reply(lot, question):
    if isinstance(question, Throw):
        return tuple(lot.randint(1, question.sides) for _ in range(question.dice))
    if isinstance(question, Draw):
        return lot.choice(question.cards)
    if not question.options:
        return Answer(inches=lot.choice([2, 5, 11]))
    index = lot.randrange(len(question.options))
    where = question.options[index].where
    return Answer(index, where and lot.choice(where.points or [(lot.randint(9, 30), lot.randint(14, 22))]))


def any_ruling(lot, game):
    figure = lot.choice(list(game.figures))
    return lot.choice(
        [
            Ruling(do="morale", figure=figure),
            Ruling(do="gun", figure=figure, name="empty"),
            Ruling(do="wound", figure=figure, name="serious", location="legs", loses="move"),
            Ruling(do="impose", figure=figure, name=lot.choice(["dazed", "knocked-out", "dead"])),
            Ruling(do="modifier", figure=figure, name="shoot", number=1),
            Ruling(do="points", side="Law", number=1),
        ]
    )


class OnTheMap:
    def __init__(self, match, lot):
        self.match, self.game = match, MapGame(match)

    def answer(self, reply):
        if self.game.curtain:
            self.game.hand_over(self.game.token, self.game.curtain)
        self.game.answer(self.game.token, reply)

    def overrule(self, ruling):
        self.game.overrule(self.game.token, ruling)

    def undo(self):
        self.game.undo(self.game.token)


class AtTheTable:
    def __init__(self, match, lot):
        self.match, self.fight, self.habits = match, Fight(match), lot.choice(HABITS)

    def answer(self, reply):
        self.fight.answer(reply, self.habits)

    def overrule(self, ruling):
        self.fight.overrule(ruling, self.habits)

    def undo(self):
        self.fight.undo()


def state_of(match):
    question = match.pending
    asked = (
        (question.prompt, [o.key for o in question.options]) if isinstance(question, Decision) else question
    )
    return list(match.log), match.game.save(), asked


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize("screen", [OnTheMap, AtTheTable])
def test_undo_gives_the_state_before_and_the_record_resumes_to_the_game(screen, variant, seed, tmp_path):
    lot, path = random.Random(f"{variant} {seed}"), tmp_path / "game.jsonl"
    setup = load("main-street", Rules(variant))
    if screen is AtTheTable:
        match = start(setup.without_map(), seed=seed, humans=setup.sides, manual_dice=True, record=path)
    else:
        match = start(setup, seed=seed, humans=setup.sides[: 1 + seed % 2], record=path)
    page, history, rulings_undone = screen(match, lot), [], 0
    for deed in lot.choices(["answer", "overrule", "undo", "restart"], [9, 5, 5, 1], k=60):
        before = state_of(page.match)
        if page.match.outcome:
            break
        if deed == "restart":
            page = screen(resume(path), lot)
            assert state_of(page.match) == before
        elif deed == "undo" and history:
            page.undo()
            undone, expected = history.pop()
            rulings_undone += undone == "overrule"
            assert state_of(page.match) == expected
        elif deed != "undo":
            given = (
                any_reply(lot, page.match.pending) if deed == "answer" else any_ruling(lot, page.match.game)
            )
            try:
                getattr(page, deed)(given)
                history.append((deed, before))
            except InputError:
                assert state_of(page.match) == before
    assert rulings_undone or page.match.outcome
    assert resume(path).log == page.match.log
    assert verify(path).difference is None


def test_a_ruling_that_release_0_1_0_made_in_mid_turn_is_undone_before_the_answers_that_it_kept(tmp_path):
    """In the record, Abe names Bart as his target and the range is given, and then comes a ruling."""
    record = shutil.copy(Path(__file__).parents[1] / "files" / "ruled-in-mid-turn.jsonl", tmp_path)
    fight = Fight(resume(record))
    asked = fight.match.pending.prompt
    assert len(fight.match.game.state.favours) == 1
    fight.undo()
    assert (fight.match.game.state.favours, fight.match.pending.prompt) == ([], asked)
