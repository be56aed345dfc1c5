"""The values that all rules share: figures, offers, attacks, events, the Space and the state."""
