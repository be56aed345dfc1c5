"""The workshop, where a game master makes, tries and saves scenarios and variants."""
