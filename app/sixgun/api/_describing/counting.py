"""Words a number with its noun."""


def counted(number: float, noun: str) -> str:
    """Return `1 game`, `2,000 games` or `1.5 minutes`. `noun` is singular, and its plural adds an s."""
    shown = f"{number:,}" if isinstance(number, int) else f"{number:,g}"
    return f"{shown} {noun}{'' if shown == '1' else 's'}"
