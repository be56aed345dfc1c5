"""A draft, as the workshop's routes and its page have it."""

import pytest


class Drafting:
    """One draft, by its routes. `report` is what the server last made of it."""

    def __init__(self, client, kind, **how):
        begun = client.post("/api/workshop/drafts", json={"kind": kind, **how})
        assert begun.status_code == 200, begun.text
        self.client, self.id = client, begun.json()["id"]
        self.route = f"/api/workshop/drafts/{self.id}"
        whole = client.get(self.route).json()
        self.data, self.report = whole["data"], whole["report"]

    def change(self, **keys):
        """Send `data`, with these top-level keys set."""
        self.data |= keys
        sent = self.client.post(self.route, json={"data": self.data, "revision": self.report["revision"]})
        assert sent.status_code == 200, sent.text
        self.report = sent.json()
        return self.report

    def post(self, action, /, **body):
        return self.client.post(f"{self.route}/{action}", json=body)

    def save(self, **how):
        reply = self.post("save", revision=self.report["revision"], **how).json()
        self.report = reply.get("report", self.report)
        return reply


class Editor:
    """The editor of one draft, in a browser."""

    def __init__(self, page, address, drafting):
        self.page, self._drafting = page, drafting
        page.goto(f"{address}#/draft/{drafting.id}")
        self.settle()

    def settle(self):
        self.page.locator('.workshop[aria-busy="false"]').wait_for()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel", name=name)

    @property
    def data(self):
        """What the server has, once it has every change."""
        self.settle()
        return self._drafting.client.get(self._drafting.route).json()["data"]


@pytest.fixture
def folder(app):
    return app.state.club.subfolder()


@pytest.fixture
def draft(client):
    """Begins a draft: `draft()`, `draft(copy="main-street")` or `draft("variant", open="club.toml")`."""
    return lambda kind="scenario", **how: Drafting(client, kind, **how)


@pytest.fixture
def edit(page, app, serve):
    """Opens a draft in the browser."""
    address = serve(app)
    return lambda drafting: Editor(page, address, drafting)
