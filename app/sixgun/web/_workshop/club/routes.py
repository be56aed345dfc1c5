"""The routes of the club's files, campaigns and packs."""

from ..._server.error_messages import explained
from ..._server.routing import route
from ..._server.uploads import MOST_ROSTER_BYTES, body_limit
from . import campaign_changes, files, next_fight, packs
from .archives import MOST_ZIP_BYTES
from .campaign_changes import changing

_ONE = "/api/workshop/campaigns/{file}"
ROUTES = [
    route("GET", "/api/workshop/files", explained(files.download)),
    route(
        "POST",
        "/api/workshop/files",
        explained(files.add_roster),
        most_bytes=body_limit(MOST_ROSTER_BYTES),
    ),
    route("GET", "/api/workshop/pack", explained(packs.download)),
    route("GET", "/api/workshop/pack/contents", explained(packs.contents)),
    route("POST", "/api/workshop/pack", explained(packs.open_pack), most_bytes=body_limit(MOST_ZIP_BYTES)),
    route("POST", "/api/workshop/campaigns", explained(campaign_changes.begin)),
    route("GET", _ONE, explained(campaign_changes.show)),
    route("GET", f"{_ONE}/buyers", explained(campaign_changes.buyers)),
    route("POST", f"{_ONE}/buy", explained(changing(campaign_changes.buy))),
    route("POST", f"{_ONE}/enter", explained(changing(campaign_changes.enter))),
    route("POST", f"{_ONE}/recruit", explained(changing(campaign_changes.recruit))),
    route("POST", f"{_ONE}/take-back", explained(changing(campaign_changes.take_back))),
    route("GET", f"{_ONE}/next", explained(next_fight.preview)),
    route("POST", f"{_ONE}/next", explained(next_fight.start)),
    route("GET", f"{_ONE}/kit", explained(next_fight.kit)),
]
