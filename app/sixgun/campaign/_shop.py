"""`Shop`, which finds out what a campaign's sides can buy by trying each purchase and keeping none."""

from collections.abc import Iterator
from pathlib import Path

from sixgun import api
from sixgun.core import InputError, normalise
from sixgun.files._internal import Campaign

from ._purchases import interlude_for_buying, sell


class Shop:
    """The prices of a campaign as it stands. `items` has the text of each, by name."""

    def __init__(self, campaign: Campaign, path: Path, rules: api.Rules | None = None) -> None:
        self._campaign = campaign
        self._between = interlude_for_buying(campaign, path, rules)
        self.rules = self._between.game.rules
        priced = [normalise(item.name) for item in self.rules.items("prices")]
        self.items = {
            name: rule.text for name, rule in self.rules.house_rules.items() if normalise(name) in priced
        }

    def buyers(self, item: str, side: str) -> Iterator[str]:
        """Yield the name of each figure for which `side` can buy `item`; or "", if it is for the side."""
        if not self._try(item, side, ""):
            yield ""
        else:
            yield from (name for name in self._living(side) if not self._try(item, side, name))

    def recruits(self, item: str, side: str) -> bool:
        """Return whether `side` can buy `item`, and would gain a figure that the buyer may name."""
        return not self._try(item, side, "") and len(self._between.careers) > len(self._campaign.figures)

    def refusal(self, item: str, side: str) -> str | None:
        """Return why `side` cannot buy `item` at all, or None if it can."""
        if next(self.buyers(item, side), None) is not None:
            return None
        refusal = self._try(item, side, "")
        if refusal and "--for" not in refusal:
            return refusal
        reasons = list(dict.fromkeys(self._try(item, side, name) for name in self._living(side)))
        if len(reasons) > 1:
            return f"it suits nobody; for one, {reasons[0]}"
        return reasons[0] if reasons else f"{side} has nobody alive"

    def _living(self, side: str) -> list[str]:
        return [career.name for career in self._campaign.figures if career.side == side and not career.dead]

    def _try(self, item: str, side: str, name: str) -> str | None:
        """Return why a purchase would be refused, or None."""
        if self._between.has_changed:
            self._between.begin_again()
        try:
            sell(self._between, item, side, name)
        except InputError as error:
            return error.cause
        return None
