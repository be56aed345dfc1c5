"""Any sequence of answers, rulings, undos, restarts and failed writes, on a map and at a real table."""

import random
import shutil
from pathlib import Path

import pytest

from sixgun.api import Answer, InputError, Rules, load, resume, start, verify
from sixgun.core import Decision, Draw, Ruling, Throw
from sixgun.web._companion.fight import Fight
from sixgun.web._hosting.seats import Habits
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
            *(Ruling(do="mend", number=lot.randint(1, 6)) for _ in range(2)),
        ]
    )


class OnTheMap:
    def __init__(self, match, lot):
        self.match, self.page = match, MapGame(match)


class AtTheTable:
    def __init__(self, match, lot):
        self.match, self.page = match, Fight(match)
        self.page.keep(habits=lot.choice(HABITS))


def refusal_of(tap, given):
    try:
        tap(given)
    except InputError as error:
        return error.cause
    return None


def state_of(match):
    question = match.pending
    asked = (
        (question.prompt, [o.key for o in question.options]) if isinstance(question, Decision) else question
    )
    return list(match.log), match.game.save(), asked


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(40 if metafunc.config.option.full else 2))


@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
@pytest.mark.parametrize("kind", [OnTheMap, AtTheTable])
def test_undo_gives_the_state_before_and_the_record_resumes_to_the_game(
    kind, variant, seed, tmp_path, disk_full
):
    lot, path = random.Random(f"{variant} {seed}"), tmp_path / "game.jsonl"
    setup = load("main-street", Rules(variant))
    if kind is AtTheTable:
        match = start(setup.without_map(), seed=seed, humans=setup.sides, manual_dice=True, record=path)
    else:
        match = start(setup, seed=seed, humans=setup.sides[: 1 + seed % 2], record=path)
    screen, history, seen = kind(match, lot), [], set()
    for deed in lot.choices(["answer", "overrule", "undo", "restart"], [9, 5, 5, 1], k=60):
        match = screen.match
        if match.outcome:
            break
        before, on_disk, token = state_of(match), path.read_bytes(), screen.page.token
        if deed == "restart":
            screen = kind(resume(path), lot)
            assert state_of(screen.match) == before
            continue
        tap = getattr(screen.page, deed)
        given = any_reply(lot, match.pending) if deed == "answer" else any_ruling(lot, match.game)
        given = None if deed == "undo" else given
        with disk_full(path, lot.choice([0, lot.randrange(12), lot.randrange(3_000), 10**9])):
            refusal = refusal_of(tap, given)
        if refusal and "cannot be written" in refusal:
            seen.add("a failed write")
            assert (state_of(match), path.read_bytes(), screen.page.token) == (before, on_disk, token)
            refusal = refusal_of(tap, given)
            assert refusal is None
        if refusal:
            assert (state_of(match), path.read_bytes(), screen.page.token) == (before, on_disk, token)
        elif deed == "undo":
            undone, expected = history.pop()
            seen.add(f"undone {undone}")
            assert state_of(match) == expected
            screen.page.redo()
            assert state_of(match) == before
            screen.page.undo()
        else:
            history.append((deed, before))
    assert match.outcome or {"a failed write", "undone answer"} <= seen
    assert resume(path).log == screen.match.log
    assert verify(path).difference is None


def test_a_ruling_that_release_0_1_0_made_in_mid_turn_is_undone_before_the_answers_that_it_kept(tmp_path):
    """In the record, Abe names Bart as his target and the range is given, and then comes a ruling."""
    record = shutil.copy(Path(__file__).parents[1] / "files" / "ruled-in-mid-turn.jsonl", tmp_path)
    fight = Fight(resume(record))
    asked = fight.match.pending.prompt
    assert len(fight.match.game.state.favours) == 1
    fight.undo()
    assert (fight.match.game.state.favours, fight.match.pending.prompt) == ([], asked)
