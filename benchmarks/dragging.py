"""Drags a building and a figure in the workshop, on a small table and a big one, and prints what each costs.

The cost is the CPU time of Chromium's main thread, with its style, layout and paint. A drop includes the
redrawing that follows the server's answers. The server's own CPU time for those answers is given too.

    python -m benchmarks.dragging
"""

import contextlib
import os
import shutil
import socket
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import uvicorn
from playwright.sync_api import Page, sync_playwright

from sixgun.web import make_app

from . import big_town

DRAGS, MOVES, PIXELS_A_MOVE = 7, 20, 14
MIDDLE_PIXEL = 460
SIZES = {"4 figures, 5 pieces": (4, 5, 1, 1), "100 figures, 200 pieces": (100, 200, 5, 6)}
THINGS = {
    "Jail": '[data-piece="3"] .map-sign',
    "Marshal Crane": '[data-figure="Marshal Crane 1"] .map-grip',
}


def town(figures: int, pieces: int, across: int, up: int) -> dict[str, Any]:
    """Return copies of Main Street, with the first figures and the last pieces, so no name hides the Jail."""
    data = big_town.scenario(across, up)
    sides = [side | {"figures": side["figures"][: figures // 2]} for side in data["sides"]]
    return data | {"terrain": data["terrain"][::-1][:pieces], "sides": sides}


@contextlib.contextmanager
def workshop() -> Iterator[tuple[Page, str]]:
    """Give a page of Chromium, and the address of a server for it."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        listening = socket.create_server(("127.0.0.1", 0))
        config = uvicorn.Config(make_app(Path(folder)), log_level="warning", lifespan="off", ws="none")
        server = uvicorn.Server(config)
        threading.Thread(target=server.run, args=([listening],), daemon=True).start()
        path = os.environ.get("SIXGUN_CHROMIUM") or shutil.which("chromium")
        with playwright.chromium.launch(executable_path=path) as browser:
            page = browser.new_page(viewport={"width": 1366, "height": 700})
            yield page, f"http://127.0.0.1:{listening.getsockname()[1]}/"
        server.should_exit = True


def open_draft(page: Page, address: str, data: dict[str, Any]) -> None:
    drafts = f"{address}api/workshop/drafts"
    id_ = page.request.post(drafts, data={"kind": "scenario"}).json()["id"]
    page.request.post(f"{drafts}/{id_}", data={"data": data, "revision": 0})
    page.goto("about:blank")
    page.goto(f"{address}#/draft/{id_}")
    settle(page)


def settle(page: Page) -> None:
    """Wait until the server has answered, and the page is painted."""
    page.evaluate("""async () => {
        const frame = () => new Promise(requestAnimationFrame);
        const pause = () => new Promise((resume) => setTimeout(resume, 50));
        while (!document.querySelector('.table-editor[aria-busy="false"]')) await pause();
        await frame();
        await frame();
    }""")


def costs(page: Page, thing: str) -> list[float]:
    """Return the median milliseconds of picking up, of one move, of a drop, and of the server in a drop."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def clock() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    def server_clock() -> float:
        return time.process_time() - time.thread_time()

    drags = []
    for drag in range(DRAGS):
        box = page.locator(THINGS[thing]).bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        step = PIXELS_A_MOVE if x < MIDDLE_PIXEL else -PIXELS_A_MOVE  # the table's edge would stop it
        page.mouse.move(x, y)
        began = clock()
        page.mouse.down()
        page.mouse.move(x + step, y)
        settle(page)
        lifted = clock()
        for move in range(MOVES):
            page.mouse.move(x + step * (move + 2), y)
        moved = clock()
        page.mouse.move(x + (-8 if drag % 2 else 8), y)
        held, served = clock(), server_clock()
        page.mouse.up()
        settle(page)
        drags.append((lifted - began, (moved - lifted) / MOVES, clock() - held, server_clock() - served))
        assert page.locator(".table-toolbar b").inner_text().startswith(thing)
    session.detach()
    assert page.get_by_role("button", name="Undo").is_enabled()
    return [1000 * statistics.median(column) for column in zip(*drags, strict=True)]


def main() -> None:
    found: dict[str, list[list[float]]] = {thing: [] for thing in THINGS}
    with workshop() as (page, address):
        for size in SIZES.values():
            for thing in THINGS:
                open_draft(page, address, town(*size))
                found[thing].append(costs(page, thing))
    print(f"| CPU ms | {' | '.join(SIZES)} | ratio |\n|---|---|---|---|")
    for thing, (small, big) in found.items():
        for step, one, other in zip(("pick up", "move", "drop", "server"), small, big, strict=True):
            print(f"| {thing}: {step} | {one:.1f} | {other:.1f} | {other / one:.1f} |")


if __name__ == "__main__":
    main()
