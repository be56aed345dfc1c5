from ..house_rules.conftest import house, rule
from ..objectives.conftest import outcome

__all__ = ["house", "outcome", "rule"]
