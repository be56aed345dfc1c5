"""What a side's `View` shows, and what it keeps back."""

import pytest

from sixgun.core import DEAD, Marker, Modifier

IN_THE_WAY = [
    {"name": "Cal", "side": "Outlaws", "at": [11, 18]},
    {"name": "Dan", "side": "Outlaws", "at": [13, 18]},
]


def test_a_concealed_figure_is_in_no_answer(hooked, hide):
    s = hooked(hide("Cal"), others=IN_THE_WAY, terrain=[{"kind": "fence", "line": [[12, 15], [12, 21]]}])
    law, outlaws, abe = s.view("Law"), s.view("Outlaws"), s.attacker
    assert law.figures == [abe, s.target, s["Dan"]]
    assert law.enemies(abe) == [s.target, s["Dan"]]
    assert law.within(abe, 4) == law.between(abe, s.target) == [s["Dan"]]
    assert [meeting.figure for meeting in law.run(abe, 3).meets] == [None, s["Dan"]]
    assert (law.contacts(abe), outlaws.contacts(s["Cal"])) == ([], [abe])


def test_a_figure_that_is_gone_is_near_nothing(scene):
    s = scene()
    s.target.conditions.append(DEAD)
    assert (s.view().within(s.attacker, 9), s.view().figures) == ([], [s.attacker, s.target])


def test_a_side_is_told_nothing_of_what_another_s_figure_could_do(scene):
    s = scene()
    view = s.view("Outlaws")
    assert (view.enemies(s.attacker), view.offers(s.attacker), view.run(s.attacker, 3)) == ([], [], None)


def test_a_side_sees_its_own_markers_and_the_public_ones(scene):
    s = scene()
    for name, seen_by in [("flag", None), ("cache", ("Law",)), ("trap", ("Outlaws",))]:
        s.game.state.markers[name] = Marker(name, "token", seen_by=seen_by)
    assert [marker.name for marker in s.view("Law").markers] == ["flag", "cache"]


def test_offers_that_are_only_thought_about_are_free_and_tally_no_rule(hooked):
    def adjust_offer(offer):
        if offer.attack:
            offer.forbidden = "X-1"

    s = hooked(adjust_offer)
    assert {offer.turn.free for offer in s.view().offers(s.attacker)} == {True}
    assert "X-1" not in s.game.tally


def test_an_option_is_worth_the_sum_of_the_plugins_answers(hooked):
    def appraise(option, point):
        return point and 2.5

    s = hooked(appraise)
    doing_nothing = s.offer("pass")
    assert (s.view().worth(doing_nothing), s.view().worth(doing_nothing, (1, 1))) == (0, 2.5)


@pytest.mark.parametrize(("y", "clear"), [(18, False), (25, True)])
def test_a_view_measures_on_a_map(hooked, y, clear):
    def adjust_roll(roll):
        roll.add("luck", 2, None)

    s = hooked(adjust_roll, terrain=[{"kind": "tree", "circle": [12.5, y, 1]}])
    view, pair = s.view(), (s.attacker, s.target)
    assert (view.distance(*pair), view.situation(*pair).range, view.bearing(*pair)) == (5, 5, 90)
    assert (view.clear(*pair), view.prepare("draw", s.attacker, Modifier("quick", 1)).steps) == (clear, 3)


def test_a_view_asks_nobody_at_a_real_table(hooked):
    def adjust_roll(roll):
        roll.add("luck", 2, None)

    s = hooked(adjust_roll, scenario={"table": None})
    view, abe, pair = s.view(), s.attacker, (s.attacker, s.target)
    assert view.distance(*pair) is view.situation(*pair) is view.run(abe, 3) is None
    assert view.offers(abe) == view.within(abe, 9) == view.goals(abe) == []
    assert (view.clear(*pair), view.prepare("draw", abe, Modifier("quick", 1)).steps) == (True, 1)
    assert not s.script.asked


def test_a_plugin_s_state_is_shown_as_the_plugin_says_that_the_side_sees_it(scene, plugin):
    source = """
        import attrs

        @attrs.define
        class Loot(Part):
            dollars: int = 0

            def seen_by(self, side):
                return Loot(self.dollars if side == "Outlaws" else 0)

        MANIFEST = Manifest(name="loot", state=Loot)
    """
    loot = plugin("loot", source)
    s = scene(plugins=[loot])
    s.game.part(loot.module.Loot).dollars = 50
    assert [s.view(side).part(loot.module.Loot).dollars for side in ("Law", "Outlaws")] == [0, 50]
