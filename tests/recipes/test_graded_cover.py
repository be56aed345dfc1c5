"""House rules that change the grade of cover."""

import pytest

from sixgun.bots import Tactician
from sixgun.core import DUCKED, Cover, Decision, Sight

from .shipped import rules_of

GRADED = rules_of("graded-cover")


def covering(kind, inches=5):
    """The keys of a scene in which a piece of this kind covers Bart from Abe."""
    x = 9.3 + inches
    shape = {"circle": [10 + inches, 18, 1]} if kind in ("brush", "woods") else {"line": [[x, 16], [x, 20]]}
    return {"attacker": "rifle", "range": inches, "terrain": [{"kind": kind, **shape}] if kind else []}


@pytest.mark.parametrize(
    ("kind", "inches", "cover", "steadied"),
    [
        (None, 5, "none", False),
        ("brush", 5, "none", True),
        ("woods", 5, "soft", True),
        ("fence", 13, "none", True),
        ("barrels", 12, "wooden", True),
        ("barrels", 13, "solid", True),
        ("wall", 5, "solid", True),
    ],
)
def test_graded_cover(house, kind, inches, cover, steadied):
    s = house(GRADED, **covering(kind, inches))
    assert s.offer("deliberate").attack.situation.cover == cover
    assert s.game.prepare("morale", s.target).steps == steadied


@pytest.mark.parametrize("provider", ["no-name-shooting", "liberty-combat", "aim-checks"])
def test_a_bot_values_a_shot_through_flimsy_cover_as_one_in_the_open(house, provider):
    def worth(text, kind):
        s = house(text, add=[provider], **covering(kind))
        return max(s.view().worth(offer) for offer in s.game.offers(s.attacker, free=True) if offer.attack)

    assert worth(GRADED, "fence") == worth(GRADED, None) > worth("", "fence")


def test_a_rule_tells_a_hedge_from_a_wall(rule):
    for kind, cover in (("hedge", "soft"), ("wall", "solid")):
        kinds = {"terrain_kinds": {"hedge": {"like": "wall", "called": "a hedge"}}}
        s = rule("cover = 'soft'\nwhen = { behind = 'hedge' }", scenario=kinds, **covering(kind))
        assert s.game.situation(s.attacker, s.target).cover == cover


def test_a_shot_goes_through_and_the_rule_is_named_and_counted(house):
    s = house(GRADED, add=["one-wound"], drop=["no-name-nerve"], **covering("fence"))
    s.game.chance.throw = lambda request: (6,) * request.dice
    s.do("deliberate")
    assert "The cover counts as none: Flimsy cover stops nothing." in s.text
    assert (s.game.tally["Flimsy cover stops nothing"], s.target.down) == (1, True)


def test_a_ducked_figure_is_in_sight_once_its_cover_counts_for_nothing(house):
    for kind, sight in (("fence", Sight.CLEAR), ("wall", Sight.DUCKED)):
        s = house(GRADED, **covering(kind))
        s.target.conditions.append(DUCKED)
        assert s.game.situation(s.attacker, s.target).sight is sight


@pytest.mark.parametrize(("piece", "cover"), [("A fence", Cover.NONE), ("Some barrels", Cover.SOLID)])
def test_a_real_table_is_asked_what_the_cover_is(house, piece, cover):
    s = house(GRADED, attacker="rifle", scenario={"table": None}, choices=["Bart", 13, "Wooden: low", piece])
    assert s.offer("deliberate").attack.situation.cover is cover


def test_odds_are_those_of_the_new_grade(sixgun, write):
    write("club.toml", "extends = 'no-name'\n" + GRADED)

    def odds(cover, *more):
        return sixgun("odds", "--attacker", "rifle", "--range", 13, "--cover", cover, *more).out.splitlines()[
            1:
        ]

    assert odds("wooden", "--variant", "club.toml") == odds("solid") != odds("wooden")


@pytest.mark.parametrize(("useless", "taken"), [("wall", "rocks"), ("rocks", "wall")])
def test_a_bot_takes_the_cover_that_counts(rule, useless, taken):
    terrain = [
        {"kind": "wall", "line": [[12, 20], [12, 22]]},
        {"kind": "rocks", "line": [[12, 14], [12, 16]]},
    ]
    keys = f"cover = 'none'\nwhen = {{ behind = '{useless}' }}"
    s = rule(keys, range=12, attacker="rifle", target="legend rifle", terrain=terrain)
    moves = [offer for offer in s.game.offers(s.attacker) if offer.name in ("pass", "move")]
    answer = Tactician(1).decide(s.view(), Decision("Law", "What does Abe do?", moves))
    assert s.game.space.terrain(answer.point, 1)[0].kind.name == taken
