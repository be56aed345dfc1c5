import pytest

from sixgun.plugins.liberty.deck import CARDS, Hands


def _figure(words):
    if not isinstance(words, str):
        return words
    kinds = ("buffalo", "longhorn", "grizzly", "mustang", "puma", "rattlesnake")
    return {"critter": words} if words in kinds else {"words": words}


@pytest.fixture
def wild(scene):
    """A scene with critters in play. Abe is a grizzly, and Bart a gunman well out of its way."""

    def make(attacker="grizzly", target="pistol", *, variant="no-name", add=(), numbers=None, **more):
        more.setdefault("range", 30)
        more.setdefault("options", {"critters": numbers or {}})
        more.setdefault("drop", ["no-name-nerve"] if variant == "no-name" else [])
        return scene(
            variant, add=["critters", *add], attacker=_figure(attacker), target=_figure(target), **more
        )

    return make


@pytest.fixture
def turn():
    """Gives a critter a turn of these actions, and returns the names of those that it was first offered."""

    def take(game, *actions, figure=None):
        asked = len(game.script.asked)
        game.script.choices += [each if each[0].isupper() else f"critter-{each}" for each in actions]
        game.do("critter-turn", figure)
        first = [decision for decision in game.script.asked[asked:] if "action" in decision.prompt][:1]
        return [option.name.removeprefix("critter-") for decision in first for option in decision.options]

    return take


@pytest.fixture
def deal():
    """Gives sides Liberty's cards of these suits in place of their hands, and returns the `Hands`."""

    def give(game, **hands):
        part = game.game.part(Hands)
        for side, suits in hands.items():
            part.deck.cards += part.hands[side]
            part.hands[side] = []
            for suit in suits:
                part.hands[side].append(next(card for card in part.deck.cards if CARDS[card].suit == suit))
                part.deck.cards.remove(part.hands[side][-1])
        return part

    return give
