"""`buy` and `refund`: spend a side's loot, and take the last purchase back."""

import difflib
from pathlib import Path

from attrs import evolve

from sixgun import api
from sixgun.api._internal import load_campaign
from sixgun.core import InputError, hookspecs, listing, look_up, normalise
from sixgun.files._internal import Campaign, Purchase

from ._campaign_file import changing, save
from ._interlude import Interlude, restored


def buy(
    path: str | Path, item: str, rules: api.Rules | None = None, *, name: str = "", side: str | None = None
) -> Purchase:
    """Spend a side's loot on something that the campaign's rules put a price on, and return the purchase.

    Args:
        path: The campaign's file.
        item: The name of the price.
        rules: Plugin files and rule changes to use with the campaign's own rules.
        name: The figure that it is for, or the name to give a recruit.
        side: The side that pays. By default, that of the figure `name`, or else the only side.
    """
    path = Path(path)
    with changing(path) as campaign:
        between = interlude_for_buying(campaign, path, rules)
        try:
            payer = _side_that_pays(campaign, name, side)
            purchase = Purchase(
                item=sell(between, item, payer, name),
                side=payer,
                after=len(campaign.fights),
                news=tuple(between.news),
                loot=between.loot(),
                counters=between.counters(),
                undo=between.undo(),
            )
            campaign = evolve(
                campaign, figures=tuple(between.careers), purchases=(*campaign.purchases, purchase)
            )
            load_campaign(campaign, path, rules)
        except InputError as error:
            raise error.under(source=str(path)) from None
        save(path, campaign)
    return purchase


def interlude_for_buying(campaign: Campaign, path: Path, rules: api.Rules | None) -> Interlude:
    """Return the interlude in which the campaign's next purchase is made."""
    last = campaign.fights[-1].id if campaign.fights else campaign.name
    return Interlude(campaign, path, rules, f"{last} {len(campaign.purchases)}")


def sell(between: Interlude, item: str, side: str, name: str) -> str:
    """Have the plugins make a sale, and return the item's proper name. A refusal is an `InputError`."""
    game, sold = between.game, list[str | None]()
    game.guard(lambda: sold.append(game.hooks.first(hookspecs.buy, game, between.careers, item, side, name)))
    if not sold[0]:
        raise InputError("nothing is for sale, since the campaign's rules have no [prices]")
    return sold[0]


def can_refund(campaign: Campaign) -> bool:
    """Return whether the campaign's last entry is a purchase."""
    return bool(campaign.purchases) and campaign.purchases[-1].after >= len(campaign.fights)


def refund(path: str | Path) -> Purchase:
    """Take back and return the last purchase of the campaign at `path`, unless a fight has followed."""
    path = Path(path)
    with changing(path) as campaign:
        if not can_refund(campaign):
            raise InputError(
                f"nothing has been bought{' since the last fight' * bool(campaign.fights)}", str(path)
            )
        *earlier, last = campaign.purchases
        save(path, evolve(campaign, figures=restored(campaign, last.undo, path), purchases=tuple(earlier)))
    return last


def _side_that_pays(campaign: Campaign, name: str, side: str | None) -> str:
    if side is not None:
        return look_up("side", side, campaign.sides)
    own = [career.side for career in campaign.figures if normalise(career.name) == normalise(name)]
    if not own and len(campaign.sides) > 1:
        near = difflib.get_close_matches(name, [career.name for career in campaign.figures], n=1, cutoff=0.8)
        hint = f" (did you mean {near[0]!r}?)" if near else ""
        nobody = f"the campaign has no {name}{hint}, so " * bool(name)
        raise InputError(f"{nobody}say who pays: give --side {listing(campaign.sides, 'or')}")
    return (own or campaign.sides)[0]
