"""Makes pages to print. Each page is a self-contained HTML file that fits A4 or Letter paper."""

from ._kit import Kit, print_kit
from ._map import map_svg
from ._pages import rulebook_page

__all__ = ["Kit", "map_svg", "print_kit", "rulebook_page"]
