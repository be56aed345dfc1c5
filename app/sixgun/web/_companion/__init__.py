"""The companion: a phone page with which a game master runs a fight on a real table."""
