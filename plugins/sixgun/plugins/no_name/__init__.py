"""The Rules With No Name, by Bryan Ansell: the Fate Deck, shooting, wounds and nerve."""
