"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._report import report_page
from ._study import study_page

__all__ = ["report_page", "study_page"]
