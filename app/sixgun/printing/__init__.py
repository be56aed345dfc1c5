"""Pages to print. Each is one HTML file that needs nothing else, and fits A4 or Letter."""

from ._pages import rulebook_page

__all__ = ["rulebook_page"]
