"""Own stacks, as it is shipped."""

from sixgun.api import start
from sixgun.core import Answer, Draw

from .shipped import setup_of

HANDS = {"Marshal": "Crane Webb", "Rancher": "Lin Tom", "Bandit": "Red Sam", "Rustler": "Cole Dutch"}


def test_play_goes_round_the_table_and_each_player_draws_his_own_figures_cards():
    setup, drawn = setup_of("the-ranch", "own-stacks"), []
    match = start(setup, seed=1, humans=setup.sides, manual_dice=True)
    while len(drawn) < 4:
        question = match.advance()
        if isinstance(question, Draw):
            drawn += [(question.why, sorted(question.cards))] * bool(question.printed)
            match.answer(question.cards[0])
        else:
            match.answer(Answer([option.name for option in question.options].index("pass")))
    assert drawn == [
        (f"{player}'s stack", [f"{name}'s card" for name in names.split()]) for player, names in HANDS.items()
    ]
