"""Pages to print. Each is one HTML file that needs nothing else, and fits A4 or Letter."""

from ._kit import Kit, print_kit
from ._map import map_svg
from ._pages import rulebook_page
from ._report import report_page
from ._study import study_page

__all__ = ["Kit", "map_svg", "print_kit", "report_page", "rulebook_page", "study_page"]
