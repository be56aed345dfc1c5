import pytest

# The attack and damage rules are taken out of the way: each shot rolls one die, which says what it does.
PLAIN = """
    @hookimpl
    def resolve_attack(game, attack):
        face = game.d6("the shot")
        return [Hit(attack.target, source=attack.attacker, attack=attack, power=face)] if face > 1 else []

    @hookimpl
    def resolve_damage(hit):
        if hit.power == 6:
            return Harm(hit, Severity.DEAD)
        return Harm(hit, Severity.NONE, conditions=[{2: DAZED, 3: KNOCKED_DOWN, 4: BROKEN}[hit.power]])
"""


@pytest.fixture
def street(scene, plugin):
    """A scene with duels, between Citizens unless it says otherwise, so that a draw is three dice."""

    def make(*variant, add=(), plugins=(), **staging):
        staging = {"attacker": "citizen pistol", "target": "citizen pistol", **staging}
        s = scene(*variant, add=["duels", *add], plugins=[plugin("plain", PLAIN), *plugins], **staging)
        s.shots = lambda: [e.attack.attacker.name for e in s.events if e.type == "attack-ended"]
        s.of = lambda kind: [e for e in s.events if e.type == kind]
        return s

    return make
