"""No Name shooting, each damage provider, Grit and Mettle, written for icepool from the rule texts alone."""

from fractions import Fraction

import icepool
from icepool import Die, Vector, d6, d10

HARM = ["none", "graze", "light", "serious", "dead"]
NONE, GRAZE, LIGHT, SERIOUS, DEAD = range(5)
G, F, S, D = GRAZE, LIGHT, SERIOUS, DEAD
CHART = [
    [G, G, F, F, D, D],  # head
    [G, F, F, F, S, D],  # chest
    [G, F, F, F, S, S],  # right arm
    [G, F, F, F, S, S],  # left arm
    [G, F, F, S, D, D],  # belly
    [G, F, F, F, S, S],  # legs
]


def shot(dice, blaze):
    """Return the joint distribution of a shot's hits and the gun's state afterwards."""
    counts = dice @ d6.map(lambda face: Vector((int(face == 6), int(face == 1))))

    def read(sixes, ones):
        if not blaze:
            return min(sixes, 1), "ready"
        if ones > sixes:
            return 0, "empty" if ones == sixes + 1 else "jammed"
        return min(sixes, 3), "empty" if ones == sixes > 0 else "ready"

    return counts.map(read, star=True)


def chart(taken, die):
    return taken, CHART[(die - 1) // 6][(die - 1) % 6]


def liberty_2017(taken, die):
    return taken + die, DEAD if taken + die >= 5 else SERIOUS if die >= 3 else LIGHT


def liberty_2013(taken, die):
    return taken + 1, [LIGHT, LIGHT, SERIOUS, DEAD][min(taken, 3)]


DAMAGE = {
    "no-name-wounds": (icepool.d(36), chart),
    "liberty-hits": (d6, liberty_2017),
    "liberty-hits 2013": (Die([0]), liberty_2013),
    "one-wound": (Die([0]), lambda taken, die: (taken, DEAD)),
}


def harm(hits, provider, grit=None, mettle=False):
    die, damage = DAMAGE[provider]

    def take(state, check, rolled):
        worst, taken, disordered = state
        total = check + (grit or 0) - 1 - disordered  # a bullet has piercing 1
        if worst == DEAD or (grit is not None and check != 1 and (check == 10 or total >= 10)):
            return state
        if mettle and not disordered:
            return worst, taken, True
        taken, severity = damage(taken, rolled)
        return max(worst, severity), taken, disordered

    after = [Die([(NONE, 0, False)])]
    for _ in range(hits.max_outcome()):
        after.append(icepool.map(take, after[-1], d10, die, star=False))
    return hits.map(lambda count: after[count].marginals[0]).map(dict(enumerate(HARM)))


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
