"""What a scenario tells those who are looking at a page."""

from sixgun.api import Match


def briefing(match: Match, side: str | None) -> list[str]:
    """Return the paragraphs of the scenario's briefing, and then those of `side`'s own."""
    scenario = match.setup.scenario
    texts = [scenario.briefing, *(each.briefing for each in scenario.sides if each.name == side)]
    return [paragraph.strip() for text in texts for paragraph in text.split("\n\n") if paragraph.strip()]
