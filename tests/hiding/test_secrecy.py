"""Wherever a figure hides, the other side is shown the same, until it finds or touches something."""

import pytest

from sixgun.api import Rules, load, play, replay
from sixgun.api._internal import Narrator, Seeded
from sixgun.bots._internal import make_bot
from sixgun.core import PASS, Answer, GunState, Offer, View
from sixgun.core._internal import unstructure
from sixgun.plugins.liberty.deck import DeckOptions, Hands
from sixgun.table._internal import spots

pytestmark = pytest.mark.rule("HI-5")

VARIANTS = ["no-name", "liberty", "liberty-2013", "exodus"]
BLIND = {"hiding": {"did_not_fire": ["nothing"] * 6, "fired": ["nothing"] * 6}}
TERRAIN = [
    {"kind": "building", "rect": [14, 14, 5, 5], "doors": [[19, 16]], "windows": [[14, 16]]},
    {"kind": "woods", "rect": [24, 0, 6, 4]},
    {"kind": "rocks", "circle": [2, 22, 1]},
    {"kind": "fence", "line": [[12, 6], [12, 11]]},
]
PLACES = [(14.6, 16), (29, 0.6), (0.6, 23.2)]


def setup(variant, at):
    def man(name, weapon, at, **more):
        return {"name": name, "weapons": [weapon], "at": list(at), "tags": ["no-morale"], **more}

    law = [man("Abe", "rifle", (2, 9)), man("Cole", "pistol", (2, 12)), man("Eli", "pistol", (4, 7))]
    gang = [
        man("Bart", "rifle", at, hidden=True),
        man("Dutch", "pistol", (22, 9)),
        man("Finn", "rifle", (24, 11)),
    ]
    sides = [{"name": "Law", "figures": law}, {"name": "Outlaws", "figures": gang}]
    scenario = {"table": {"width": 30, "depth": 24}, "terrain": TERRAIN, "sides": sides, "max_rounds": 12}
    return load(scenario, Rules(variant, add=["hiding"], options=BLIND))


def question(view, decision):
    """All that a player is given with a decision, and all that a bot can work out from it."""

    def shown(option):
        attack = option.attack if isinstance(option, Offer) else None
        points = [(spot, view.worth(option, spot.point)) for spot in spots(view, option)]
        return option.key, option.label, attack and attack.situation, view.worth(option), points

    window = decision.window and (decision.window.when, unstructure(decision.window.figure))
    options = [shown(option) for option in decision.options]
    return decision.prompt, decision.serial, window, options, view.snapshot(), view.describe()


def seen_by_the_law(setup, seed, bot):
    """Up to the moment that Bart is found. He does only what he could do from any of his hiding places."""
    seen, player = [], make_bot(bot, seed)

    def decide(game, decision):
        view = View(game, decision.side)
        if decision.side == "Law":
            seen.append(question(view, decision))
            return player.decide(view, decision)
        return _quietly(game, view, decision)

    game = setup.game(Seeded(seed), decide, seed)
    narrator, bart = Narrator(game), game.figures["Bart"]
    game.listener = lambda event: seen.extend(line for line in narrator.tell(event) if line.shown_to("Law"))
    while game.state.outcome is None:
        before = len(seen)
        bart.weapons[0].state = GunState.READY if game.state.round % 2 else GunState.EMPTY
        game.step()
        if not game.concealed(bart, "Law"):
            return seen[:before], False
        seen.append(View(game, "Law").snapshot())
    return seen, True


def _quietly(game, view, decision):
    """Bart reloads, shifts a little, plays action cards and waits; the others shoot if they can."""
    bart = game.figures["Bart"]
    own = {option.name: option for option in decision.options if option.figure is bart}
    shift = own.get("reposition") or own.get("move")
    if shift and view.round in (2, 4) and "shifted" not in bart.used:
        bart.used.append("shifted")
        return Answer(decision.options.index(shift), (bart.at[0], bart.at[1] + 0.1))

    def liking(option):
        if option.where or (option.figure is bart and getattr(option, "attack", None)):
            return -1
        if option.name in ("reload", "action-card") or getattr(option, "attack", None):
            return 2
        return option.name in (PASS, "decline", "surrender", "recover", "get-up")

    best = max(decision.options, key=liking)
    return Answer(decision.options.index(best), (22, 9) if best.where else None)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("bot", "seed"), [("tactician", 1), ("tactician", 2), ("random", 3)])
def test_whole_games_look_the_same_wherever_he_hides(variant, bot, seed):
    (first, whole), *others = [seen_by_the_law(setup(variant, at), seed, bot) for at in PLACES]
    for other, also_whole in others:
        common = min(len(first), len(other))
        assert common > 60
        assert first[:common] == other[:common]
        assert len(first) == len(other) or not (whole and also_whole)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_replay_shows_no_more_than_the_side_saw(variant, tmp_path, sixgun):
    match = play(load("ambush", Rules(variant)), seed=2, record=tmp_path / "game.jsonl")
    lines = replay(match.record, "Posse")
    assert lines == match.lines("Posse")
    secrets = [line.text for line in match.lines() if " looks for " in line.text]
    told = sixgun("replay", match.record, "--as", "Posse", "--working").out
    assert len(secrets) > 1
    assert [secret for secret in secrets if secret in told] == []


def told(s):
    lines = [line.text for line in s.lines if line.shown_to("Law")]
    asked = [
        (d.prompt, [(o.label, s.view().worth(o)) for o in d.options])
        for d in s.script.asked
        if d.side == "Law"
    ]
    return lines, asked, s.view().snapshot()


def test_a_shot_from_hiding_tells_neither_its_range_nor_its_dice(ambush):
    near, far = ambush(range=9, dice=[2, 2, 2]), ambush(range=20, dice=[2, 2])
    near.attacker.acted = far.attacker.acted = True
    for s in (near, far):
        s.do("deliberate", s.target)
    assert told(near) == told(far)
    assert told(far)[0][2:] == [
        "Abe comes under fire from somewhere.",
        "No harm done.",
        "Nobody saw where that came from.",
    ]


@pytest.mark.parametrize("overwatch", [False, True])
def test_a_liberty_save_does_not_tell_whether_cover_counts(ambush, overwatch):
    def shot_at(terrain):
        s = ambush("liberty", terrain=terrain, dice=[6], choices=["overwatch"] * overwatch)
        hands = s.game.part(Hands)
        cards = {card[:2]: card for card in s.game.options(DeckOptions).pack}
        hands.hands.update(Law=[cards["AH"], cards["KH"], cards["7H"]], Outlaws=[cards["8S"]])
        s.lines.clear()
        if overwatch:
            s.game.move(s.attacker, s.game.space.route(s.attacker, (10, 19), 1))
        else:
            s.do("shoot", s.target)
        return told(s)[:2]

    in_the_open, covered = shot_at([]), shot_at([{"kind": "wall", "line": [[10.8, 15], [10.8, 21]]}])
    assert in_the_open == covered
    assert any(line.startswith("Abe answers with") for line in covered[0])


def test_a_move_is_planned_as_if_he_were_not_there(ambush):
    rocks = {"kind": "rocks", "circle": [15, 19.4, 0.5]}

    def with_bart_at(at):
        s = ambush(range=30, terrain=[rocks], dice=[3, 3, 3], choices=['only 3"'])
        s.target.at = at
        s.do("move", at=(30, 18))
        return told(s)

    assert with_bart_at((15, 18.5)) == with_bart_at((40, 18))


def test_liberty_cards_are_chosen_for_a_move_as_if_he_were_not_there(ambush):
    def with_bart_at(at):
        s = ambush("liberty", range=30, choices=["Play", "No more"])
        s.target.at = at
        s.do("move", at=(38, 18))
        return told(s)[1]

    assert with_bart_at((12, 18)) == with_bart_at((40, 18))


def test_a_reaction_to_his_move_is_offered_without_his_place(ambush):
    s = ambush(cards=["Citizen", "Abe"])
    s.step(2)
    s.script.asked.clear()
    s.game.move(s.target, s.game.space.route(s.target, (25, 19), 1))
    windows = [decision.window for decision in s.script.asked]
    assert {(window.figure.at, window.move) for window in windows} == {(None, None)}


def test_his_nerve_is_tested_in_private(ambush):
    s = ambush(dice=[6, 1, 1, 1])
    s.game.test_morale(s.target, "")
    assert "nerve" in s.seen_by("Outlaws")
    assert s.seen_by("Law") == "An unseen figure lies hidden.\nRound 1."
