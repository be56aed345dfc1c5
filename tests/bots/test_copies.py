"""A bot's copy of a game: it goes on from the decision, and holds nothing that the side has not seen."""

import pytest

from sixgun.api import Rules, load, start
from sixgun.api._internal import game_between
from sixgun.bots import Tactician, distance, imagine
from sixgun.core import (
    DUCKED,
    Answer,
    GunState,
    InputError,
    Marker,
    Ruling,
    Severity,
    View,
    Wound,
)
from sixgun.plugins.dynamite.sticks import DynamiteState
from sixgun.plugins.hiding.markers import mark_position
from sixgun.plugins.hiding.state import Options as Hiding
from sixgun.plugins.house_rules.state import HouseRulesState
from sixgun.plugins.liberty.deck import Hands
from sixgun.plugins.no_name.fumbles.dropping import drop_gun
from sixgun.plugins.no_name.shooting.state import Aim, ShootingState
from sixgun.plugins.objectives.state import ObjectivesState

ROCKS = [(16, 4), (16, 12), (20, 8)]


def street(variant="no-name", hidden=False, add=(), plugins=(), **more):
    """Bart and Cole, of the Gang, against Abe, of the Law, whose bot makes the copies."""
    bart = {"name": "Bart", "weapons": "pistol", "at": [17.5, 4]} | ({"hidden": True} if hidden else {})
    scenario = {
        "table": {"width": 24, "depth": 16},
        "terrain": [{"kind": "rocks", "circle": [*at, 1]} for at in ROCKS],
        "sides": [
            {"name": "Gang", "figures": [bart, {"name": "Cole", "weapons": "pistol", "at": [10, 8]}]},
            {"name": "Law", "figures": [{"name": "Abe", "weapons": "pistol", "at": [3, 8]}]},
        ],
    }
    return load(scenario | more, Rules(variant, add=[*add, *["hiding"] * hidden], plugins=plugins))


class Idle:
    """Takes the first option, or the last of a decision whose prompt has the words `last_if`."""

    def __init__(self, last_if=None):
        self.last_if = last_if

    def decide(self, view, decision):
        return Answer(len(decision.options) - 1 if self.last_if and self.last_if in decision.prompt else 0)


class Asked(BaseException):
    pass


class Stop:
    """Stops the game at its first decision whose prompt has `words`, with what `look` makes of it."""

    def __init__(self, look, words=""):
        self.look, self.words = look, words

    def decide(self, view, decision):
        if self.words in decision.prompt:
            raise Asked(self.look(view, decision))
        return Answer()


def at_the_law_s_decision(setup, look, change=None, gang=None, words="", seed=1):
    """Return what `look` gives, and the true game. `change` alters the game after its first step."""
    saved = None
    if change:
        game = game_between(setup, 1, dict.fromkeys(setup.sides, Idle()))
        game.step()
        change(game)
        saved = game.save()
    game = game_between(setup, seed, {"Gang": gang or Idle(), "Law": Stop(look, words)}, saved=saved)
    with pytest.raises(Asked) as asked:
        game.run()
    return asked.value.args[0], game


def copied(view, decision, seed=7):
    return imagine(view, Answer(), Idle(), seed)


def future(view, decision):
    """The states of a copy, as tacticians play it on."""
    copy = imagine(view, Answer(), Tactician(1), 7)
    states = [copy.save()]
    while len(states) < 6 and not copy.state.outcome:
        copy.step()
        states.append(copy.save())
    return states, copy.tally


def bart(**changes):
    return lambda game: [setattr(game.figures["Bart"], name, value) for name, value in changes.items()]


def empty_gun(game):
    game.figures["Bart"].weapons[0].state = GunState.EMPTY


def dropped_gun(game):
    drop_gun(game, game.figures["Bart"], game.figures["Bart"].weapons[0])


def aim(game):
    game.part(ShootingState).aims["Bart"] = Aim("Abe", "pistol", ("Gang",))


def cache(game):
    game.state.markers["cache"] = Marker("cache", "cache", (5.0, 5.0), seen_by=("Gang",))


def other_hand(game):
    part = game.part(Hands)
    hand, deck = part.hands["Gang"], part.deck.cards
    hand[:], deck[: len(hand)] = deck[: len(hand)], list(hand)


def other_card(game):
    hands = game.part(HouseRulesState).hands["fortune"]
    hands.held["Gang"][0], hands.deck.cards[0] = hands.deck.cards[0], hands.held["Gang"][0]


def more_luck(game):
    game.part(HouseRulesState).counters["luck"].counts["Gang"].value = 3


def progress(game):
    game.part(ObjectivesState).marks["Gang"] = {"Plot": ["call 1"]}


def plot(target):
    return [{"name": "Plot", "side": "Gang", "put_down": target, "count": 2, "wins": True, "secret": True}]


CARDS = [{"name": name, "deck": "fortune", "then": {"say": name}} for name in ("Ace", "Boot", "Coin", "Dust")]
HIDDEN = {"hidden": True}
SECRETS = {
    "a hidden figure's place": (HIDDEN, bart(at=(17.5, 12.0), facing=90.0)),
    "his wounds and conditions": (HIDDEN, bart(wounds=[Wound(Severity.LIGHT, "head")], conditions=[DUCKED])),
    "his empty gun": (HIDDEN, empty_gun),
    "his dropped gun": (HIDDEN | {"add": ["fumbles"]}, dropped_gun),
    "his aim": (HIDDEN, aim),
    "a marker": ({}, cache),
    "a hand of playing cards": ({"variant": "liberty"}, other_hand),
    "a club's cards": ({"decks": {"fortune": {"deal": 1}}, "cards": CARDS}, other_card),
    "a counter": ({"counters": {"luck": {"on": "side", "secret": True}}}, more_luck),
    "an objective's progress": ({"objectives": plot("Abe")}, progress),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_games_that_differ_in_a_secret_give_the_same_copy(secret):
    keys, change = SECRETS[secret]
    setup = street(**keys)
    one, game = at_the_law_s_decision(setup, future, lambda game: None)
    other, changed = at_the_law_s_decision(setup, future, change)
    assert game.save() != changed.save()
    assert one == other


def test_a_copy_does_not_tell_which_hidden_figure_has_used_a_stick():
    gang = [
        {"name": name, "weapons": "pistol", "at": [17.5, north], "hidden": True, "dynamite": 2}
        for name, north in (("Bart", 4), ("Cole", 12))
    ]
    law = [{"name": "Abe", "weapons": "pistol", "at": [3, 8]}]
    sides = [{"name": "Gang", "figures": gang}, {"name": "Law", "figures": law}]
    setup = street(add=["hiding", "dynamite"], sides=sides)

    def used_by(name):
        def use(game):
            game.part(DynamiteState).carried["Gang"][name] -= 1
            game.part(DynamiteState).used += 1

        return at_the_law_s_decision(setup, copied, use)[0]

    copy = used_by("Bart")
    assert copy.save() == used_by("Cole").save()
    assert sorted(copy.part(DynamiteState).carried["Gang"].values()) == [1, 2]


def test_a_secret_rule_does_nothing_in_a_copy():
    def with_modifier(steps):
        rule = {"name": "Knack", "secret": "Gang", "roll": "shoot", "modifier": steps}
        return at_the_law_s_decision(street(house_rules=[rule]), future)[0]

    assert with_modifier(5) == with_modifier(-5)


@pytest.mark.parametrize("aim", ["reach", "leave"])
def test_a_secret_objective_is_not_pursued_in_a_copy(aim):
    def with_aim(zone):
        objective = {"name": "Plot", "side": "Gang", "wins": True, "secret": True, aim: zone}
        zones = [
            {"name": "north", "circle": [10, 9 if aim == "leave" else 13, 2]},
            {"name": "south", "circle": [10, 2, 1]},
        ]
        return at_the_law_s_decision(street(objectives=[objective], zones=zones), future)[0]

    assert with_aim("north") == with_aim("south")


def test_a_bid_that_lies_face_down_is_made_again():
    setup = street("liberty")
    first, last = (
        at_the_law_s_decision(setup, future, gang=Idle(words), words="bid")[0] for words in (None, "bid")
    )
    assert first == last


def test_the_dice_to_come_are_the_copy_s_own():
    setup = street("exodus")
    asked = [at_the_law_s_decision(setup, future, lambda game: None, seed=seed) for seed in range(1, 9)]
    alike = [
        copy
        for copy, game in asked
        if View(game, "Law").snapshot() == View(asked[0][1], "Law").snapshot()
        and game.state.turn_deck == asked[0][1].state.turn_deck
    ]
    assert len(alike) > 1
    assert all(copy == alike[0] for copy in alike)


REACTING = """
    def shout(game, offer):
        game.state.points[offer.figure.side] = 1

    @hookimpl
    def reactions(game, window):
        if window.when is When.BEFORE_TURN and not game.state.points:
            for name in ("Cole", "Abe"):
                yield Offer("shout", "Shout", figure=game.figures[name], perform=shout)
"""


def test_a_reaction_that_was_chosen_unseen_is_chosen_again(plugin):
    setup = street(plugins=[plugin("shouting", REACTING)])
    copy, _ = at_the_law_s_decision(setup, copied, gang=Idle("React"), words="React")
    assert copy.state.points == {}


def test_an_action_that_was_chosen_and_not_begun_is_chosen_again(plugin):
    class Shooter:
        def decide(self, view, decision):
            return Answer(next((i for i, o in enumerate(decision.options) if getattr(o, "attack", None)), 0))

    setup = street("liberty", plugins=[plugin("shouting", REACTING)])
    copy, _ = at_the_law_s_decision(setup, copied, gang=Shooter(), words="Cole is about to act")
    assert not copy.state.first_shot


COIN = """
    from attrs import define

    @define
    class Coin(Part):
        side_up: str = "heads"

        def secrets(self, side):
            return [] if side == "Gang" else [self.side_up]

    MANIFEST = Manifest(name="coin", state=Coin)

    @hookimpl
    def redraw(game, side):
        if side != "Gang":
            game.part(Coin).side_up = game.pick("the coin", ["heads", "tails"])
"""


def test_a_stranger_s_plugin_redraws_its_own_secret(plugin):
    coin = plugin("coin", COIN)
    setup = street(plugins=[coin])

    def showing(side_up):
        def turn(game):
            game.part(coin.manifest.state).side_up = side_up

        return at_the_law_s_decision(setup, future, turn)[0]

    assert showing("heads") == showing("tails")


def test_a_copy_keeps_what_the_side_has_seen_and_seeds_differ_in_the_rest():
    def look(view, decision):
        return [copied(view, decision, seed) for seed in range(4)]

    copies, game = at_the_law_s_decision(street("liberty", hidden=True), look, words="bid")
    true = game.part(Hands).hands
    for copy in copies:
        assert [copy.figures[name].at for name in ("Abe", "Cole")] == [(3, 8), (10, 8)]
        assert min(distance(copy.figures["Bart"].at, rock) for rock in ROCKS) <= 2.01  # HI-1: by cover
    assert len({copy.figures["Bart"].at for copy in copies}) > 1
    for hands in (copy.part(Hands) for copy in copies):
        assert len(set(true["Law"]) - set(hands.hands["Law"])) == 1  # each side has bid one card
        assert set(hands.hands["Law"]) < set(true["Law"])
        assert len(hands.hands["Gang"]) == len(true["Gang"]) - 1
    assert len({tuple(copy.part(Hands).hands["Gang"]) for copy in copies}) == 4


def test_a_hidden_figure_is_put_near_his_position_marker():
    def spotted(game):
        mark_position(game, "Law", game.figures["Bart"])

    def look(view, decision):
        return [distance(copied(view, decision, s).figures["Bart"].at, view.markers[0].at) for s in range(5)]

    setup = street(hidden=True)
    inches, game = at_the_law_s_decision(setup, look, spotted)
    assert max(inches) <= game.options(Hiding).marker_within


class Copier:
    """A tactician that also copies the game at every decision."""

    def __init__(self):
        self.tactician, self.copies = Tactician(1), []

    def decide(self, view, decision):
        answer = self.tactician.decide(view, decision)
        self.copies.append(imagine(view, answer, Tactician(2), len(self.copies)).save())
        return answer


@pytest.mark.parametrize("keyed", [False, True])
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_a_match_and_a_simulation_give_the_same_copies_and_are_not_changed_by_them(variant, keyed):
    setup, logged, unlogged = street(variant, hidden=True, max_rounds=2), Copier(), Copier()
    match = start(setup, seed=3, bots=logged, keyed=keyed)
    match.advance()
    game_between(setup, 3, dict.fromkeys(setup.sides, unlogged), keyed).run()
    plain = game_between(setup, 3, dict.fromkeys(setup.sides, Tactician(1)), keyed)
    plain.run()
    assert len(logged.copies) > 2
    assert logged.copies == unlogged.copies
    assert match.game.save() == plain.save()


def test_a_game_can_be_copied_after_a_ruling():
    copier = Copier()
    match = start(street(max_rounds=1), seed=1, bots=copier)
    match.overrule(Ruling(do="points", side="Law", number=4))
    match.advance()
    assert copier.copies[0]["points"] == {"Law": 4}


@pytest.mark.parametrize(
    ("look", "cause"),
    [
        (lambda view, _: imagine(view, Answer(99), Idle(), 1), "there is no such option"),
        (lambda view, _: imagine(view, Answer(), {"Law": Idle()}, 1), "needs a player for Gang"),
        (lambda view, _: imagine(view, Answer(), Copier(), 1).run(), "in a real game"),
        (lambda view, _: imagine(view, Answer(), Idle, 1), "needs a player such as"),
        (lambda view, _: imagine(view, Answer(), "tactician", 1), "needs a player such as"),
        (lambda view, _: imagine(view, Answer(), Idle(), None), "a whole number as its seed"),
    ],
)
def test_a_copy_that_cannot_be_made_is_refused(look, cause):
    with pytest.raises(InputError, match=cause):
        at_the_law_s_decision(street(), look)


@pytest.mark.parametrize("logged", [True, False])
def test_a_view_that_was_kept_is_not_copied(logged):
    kept = []

    class Keeper:
        def decide(self, view, decision):
            kept.append(view)
            return Answer()

    setup, bots = street(), {"Gang": Keeper(), "Law": Keeper()}
    game = start(setup, seed=1, bots=bots) if logged else game_between(setup, 1, bots)
    while not kept:
        game.step()
    with pytest.raises(InputError, match="has been answered"):
        imagine(kept[-1], Answer(), Idle(), 1)


def test_a_real_table_is_not_copied():
    with pytest.raises(InputError, match="real table"):
        imagine(start(street().without_map()).view("Law"), Answer(), Idle(), 1)
