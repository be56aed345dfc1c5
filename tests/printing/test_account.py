"""The account that opens a battle report, from made-up games whose every step is known."""

import copy

from sixgun.api import Rules
from sixgun.core import Figure, Line, Marker, Outcome, Severity, Side, State, Weapon, Wound
from sixgun.core._internal import Decided, Ruled
from sixgun.printing._battle_account import account
from sixgun.printing._internal import Step

RULES = Rules().ruleset()


class Battle:
    """Makes steps. Each starts from the last one's state, and its narration has no words to go by."""

    def __init__(self, **sides):
        figures = {
            n: Figure(n, side, weapons=[Weapon("rifle")]) for side, names in sides.items() for n in names
        }
        self.state, self.steps = State(figures, {side: Side(side) for side in sides}), []

    def step(self, round_, *entries):
        before, self.state = self.state, copy.deepcopy(self.state)
        self.state.round = round_
        self.steps.append(Step(entries, before, self.state))
        return self.state

    def shoot(self, round_, by, target, condition=None):
        choice = Decided(key=f"deliberate|{by}|{target}|rifle|deliberate")
        state = self.step(round_, choice, Line("attack", "?"))
        state.first_shot = True
        if condition:
            state.figures[target].conditions, state.figures[target].felled_by = [condition], by
        return state.figures[target]

    def told(self, *winners, why="?", rule="CO-30", unfinished=False):
        self.state.outcome = Outcome(winners, why, rule, unfinished)
        return account(self.steps, RULES, (), False)


def test_first_blood_the_turning_point_and_the_end():
    battle = Battle(Law=["Abe", "Cal"], Outlaws=["Bart", "Dan"])
    battle.shoot(1, "Abe", "Bart")
    battle.shoot(2, "Bart", "Cal").wounds.append(Wound(Severity.SERIOUS, "legs"))
    battle.shoot(4, "Abe", "Bart", "dead")
    battle.shoot(7, "Abe", "Dan", "knocked-out")
    assert battle.told("Law") == [
        "The Law had Abe and Cal. The Outlaws fielded Bart and Dan. "
        "First blood came in round 2, when Bart badly wounded Cal in the legs with his rifle.",
        "In round 4, Abe shot Bart dead. That tipped the numbers to the Law for good, two against one.",
        "The end came in round 7, when Abe knocked out Dan with his rifle. No enemy was left to fight, and "
        "victory went to the Law. The Outlaws lost one dead and one knocked out. "
        "Abe accounted for two of them.",
    ]


def test_three_sides_draw_on_points_without_a_shot():
    battle = Battle(Dave=["Abe"], Rojos=["Bart"], Posse=["Cal"])
    battle.step(1).markers["Miss Lily"] = Marker("Miss Lily", "token")
    battle.step(2, Decided(key="pick-up|Bart|Miss Lily"), Line("token-taken", "?")).markers.clear()
    battle.step(9).points = {"Rojos": 2, "Posse": 2}
    assert battle.told(unfinished=True) == [
        "Three sides met. Dave had Abe. The Rojos fielded Bart. The Posse brought Cal. "
        "In round 2, Bart picked up Miss Lily. Not a shot was fired.",
        "In round 9 the points came to 2 for the Rojos, 2 for the Posse and 0 for Dave, "
        "and it ended in a draw.",
    ]


def test_an_overruled_death_is_not_told():
    battle = Battle(Law=["Abe"], Outlaws=["Bart"])
    battle.shoot(1, "Abe", "Bart", "dead")
    battle.step(1, Ruled(do="clear", figure="Bart", name="dead")).figures["Bart"].conditions.clear()
    battle.shoot(2, "Bart", "Abe", "dead")
    assert "First blood came in round 2, when Bart shot Abe dead." in battle.told("Outlaws")[0]


def test_a_massacre_of_figures_with_long_names_takes_no_more_than_300_words():
    law, gang = ([f"{side} of the long and winding name {n}" for n in range(30)] for side in ("Al", "Bo"))
    battle = Battle(Law=law, Gang=gang)
    for number, (one, other) in enumerate(zip(law, gang, strict=True), 1):
        battle.shoot(number, one, other, "dead")
    told = " ".join(battle.told("Law"))
    assert len(told.split()) <= 300
    assert "First blood" in told
    assert told.endswith("victory went to the Law. The Gang lost 30 dead.")
