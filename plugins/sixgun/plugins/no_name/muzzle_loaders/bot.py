"""What reloading a muzzle-loader is worth to a bot."""

from sixgun.core import Offer, Option, View, hookimpl

from .loading import acts_on_muzzle_loader

_EXTRA_RELOAD_WORTH = 0.2


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Add to the worth of reloading a muzzle-loader, since the Reload card may not be up again soon."""
    return (
        _EXTRA_RELOAD_WORTH
        if isinstance(option, Offer) and acts_on_muzzle_loader(view, option, "reload")
        else None
    )
