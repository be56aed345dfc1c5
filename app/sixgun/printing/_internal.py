"""Private names that Sixgun's other packages may import. They may change in any release."""

from ._battle_incidents import Step
from ._battle_report import report_page
from ._kit import PAPERS, PARTS
from ._portraits import data_uri
from ._simulation_report import study_page

__all__ = ["PAPERS", "PARTS", "Step", "data_uri", "report_page", "study_page"]
