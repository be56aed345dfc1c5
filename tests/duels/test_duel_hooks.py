import textwrap

import pytest

from sixgun.core import BROKEN

ABE_KILLS = [5, 5, 5, 6, 1, 1, 6]


@pytest.fixture
def under(street, plugin):
    def make(source, **staging):
        s = street(plugins=[plugin("odd", f"@hookimpl\n{textwrap.dedent(source)}")], **staging)
        s.do("challenge")
        return s

    return make


def test_challenged__can_break_the_figure_before_it_answers(under):
    s = under("def challenged(game, figure): game.impose(figure, BROKEN, because=None)")
    assert (s.target.conditions, s.script.asked, s.of("challenge-refused")) == ([BROKEN], [], [])


def test_must_accept__leaves_no_choice(under):
    s = under("def must_accept(): return 'pride'", dice=ABE_KILLS)
    assert not any(o.label == "Refuse" for d in s.script.asked for o in d.options)
    assert s.game.tally["pride"] == 1


def test_challenge_refused__names_both(under):
    source = "def challenge_refused(game, figure, challenger): game.say(f'{challenger} sneers at {figure}.')"
    assert under(source, choices=["Refuse"]).text.endswith("Abe sneers at Bart.")


def test_duel_ended__comes_after_the_free_turns(under):
    source = "def duel_ended(game, challenger, accepted): game.say(f'{challenger} met {accepted[0]}.')"
    assert under(source, dice=ABE_KILLS).text.endswith("He waits.\nHe waits.\nAbe met Bart.")
