"""Pages to print. Each is one HTML file that needs nothing else, and fits A4 or Letter."""

from ._kit import Kit, print_kit
from ._map import map_svg
from ._pages import rulebook_page

__all__ = ["Kit", "map_svg", "print_kit", "rulebook_page"]
