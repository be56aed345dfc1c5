import pytest

from sixgun.plugins.liberty.deck import Hands


@pytest.fixture
def dealt(scene):
    """A Liberty scene in which each side named holds just these cards, and any other none.

    A card with no back is blue.
    """

    def make(law="", outlaws="", variant="liberty", hands=None, cards=(), **keys):
        made = scene(variant, **keys)
        part = made.game.part(Hands)
        for hand in part.hands.values():
            part.deck.cards += hand
            hand.clear()
        for side, words in {"Law": law, "Outlaws": outlaws, **(hands or {})}.items():
            for word in words.split():
                card = word.replace("/", " ") if "/" in word else f"{word} blue"
                part.deck.cards.remove(card)
                part.hands[side].append(card)
        made.script.cards += cards
        made.held = lambda side: [card.removesuffix(" blue") for card in part.hands[side]]
        return made

    return make
