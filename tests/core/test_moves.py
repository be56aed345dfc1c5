"""How far a figure may go, and what stops it on the way."""

import pytest

from sixgun.core import DAZED, DEAD, KNOCKED_DOWN, Moved, Pace, Rolled, Tone, When


def test_a_move_needs_a_pace(scene):
    s = scene()
    with pytest.raises(ValueError, match="no pace"):
        s.game.stride(s.attacker, None)


@pytest.mark.parametrize(
    ("pace", "dice", "steps", "inches", "tones"),
    [
        (Pace(dice=2), [3, 4], 0, 7, [Tone.DETAIL]),
        (Pace(dice=2), [3, 4, 5], 1, 12, [Tone.DICE]),
        (Pace(inches=6), [], 0, 6, []),
        (Pace(inches=6), [], 1, 7, [Tone.DICE]),
    ],
)
def test_a_move_roll_is_shown_if_it_has_a_modifier(hooked, heard, pace, dice, steps, inches, tones):
    def adjust_roll(roll):
        roll.add("downhill", steps, "X-1")

    s = hooked(adjust_roll, dice=dice)
    assert s.game.stride(s.attacker, pace) == inches
    assert [event.tone for event in heard(s, Rolled)] == tones


@pytest.mark.parametrize("pace", [Pace(dice=2), Pace(inches=6)])
def test_a_figure_whose_move_roll_is_skipped_goes_nowhere(hooked, pace):
    def adjust_roll(roll):
        roll.skipped = "X-1"

    s = hooked(adjust_roll)
    assert s.game.stride(s.attacker, pace) == 0
    assert "Abe makes no move roll." in s.text


def test_a_figure_that_trips_on_its_move_roll_goes_nowhere(hooked):
    def review_roll(game, roll):
        game.impose(roll.figure, KNOCKED_DOWN, because=None)

    s = hooked(review_roll, dice=[6])
    assert s.game.stride(s.attacker, Pace(dice=1)) == 0


@pytest.fixture
def walk(hooked):
    """Abe sets off 8" north, and `mishap(move)` befalls him at a pause. Gives the scene and the result."""

    def make(mishap, pause=2, **how):
        def adjust_move(move):
            move.pauses.append(pause)

        def reactions(window):
            if window.when is When.ALONG_MOVE:
                mishap(window.move)

        s = hooked(adjust_move, reactions)
        return s, s.game.move(s.attacker, s.game.space.route(s.attacker, (10, 30), 8), **how)

    return make


def suffer(condition):
    return lambda move: move.figure.conditions.append(condition)


def lame(move):
    move.figure.cannot["move"] = "X-1"


def halt(move):
    move.halted = True


def shove(move):
    move.figure.at = (10, 19)


@pytest.mark.rule("CO-13")
@pytest.mark.parametrize(
    ("mishap", "how", "north", "halts"),
    [
        (lambda move: None, {}, 8, False),
        (halt, {}, 2, True),
        (shove, {}, 1, True),
        (lame, {}, 2, True),
        (lame, {"carried": True}, 8, False),
        (lame, {"forced": True}, 8, False),
        (suffer(DAZED), {"carried": True}, 2, True),
        (suffer(KNOCKED_DOWN), {}, 2, False),
        (suffer(KNOCKED_DOWN), {"forced": True}, 8, False),
        (suffer(DEAD), {"forced": True}, 2, False),
    ],
)
def test_what_ends_a_move_at_a_pause(walk, mishap, how, north, halts):
    s, arrived = walk(mishap, **how)
    assert (s.attacker.at, arrived) == ((10, 18 + north), north == 8)
    assert ("halts after 2" in s.text) is halts


def test_a_figure_stopped_at_the_very_end_is_not_said_to_halt(walk):
    s, _ = walk(halt, pause=8)
    assert s.attacker.at == (10, 26)
    assert "halts" not in s.text


def test_a_figure_has_moved_at_each_pause_and_at_the_end(walk, heard):
    s, _ = walk(lambda move: None)
    assert (len(heard(s, Moved)), s.attacker.facing) == (2, 0)
