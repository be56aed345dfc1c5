"""A server on loopback, and Chromium to click in. Without Chromium, the tests that need it are skipped."""

import contextlib
import itertools
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import uvicorn
from starlette.testclient import TestClient

from sixgun.api import Rules
from sixgun.web import make_app

BROWSERS = (
    "chromium-headless-shell",  # the same engine with no window round it, and so quicker
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
FEATURES_OFF = (
    # Drawing the address bar's pop-ups takes a second for each window, even a headless one.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Our list replaces Playwright's, so repeat its entries that stop lost clicks and calls to the internet.
    "PaintHolding",
    "AimEnabled",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
)
launched, closing = [], contextlib.ExitStack()


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """Games that are started with no seed get the same seeds in every run."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)


@pytest.fixture
def app(tmp_path):
    return make_app(tmp_path / "games", Rules())


@pytest.fixture
def client(app):
    with TestClient(app, base_url="http://localhost") as made:
        yield made


@pytest.fixture
def serve():
    """Serves an app until the test ends, and gives its address."""
    running = []

    def start(app):
        listening = socket.create_server(("127.0.0.1", 0))
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # as `sixgun serve` does
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", lifespan="off", ws="none"))
        running.append((server, threading.Thread(target=server.run, args=([listening],), daemon=True)))
        running[-1][1].start()
        return f"http://127.0.0.1:{listening.getsockname()[1]}/"

    yield start
    for server, thread in running:
        server.should_exit = True
        thread.join()


@contextlib.contextmanager
def launch_chromium():
    path = os.environ.get("SIXGUN_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("no Chromium on the PATH or in SIXGUN_CHROMIUM, so the page is not tested")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        made = playwright.chromium.launch(
            executable_path=path, args=[f"--disable-features={','.join(FEATURES_OFF)}"]
        )
        yield made
        made.close()


@pytest.fixture
def browser():
    """One Chromium for all the tests in a row that ask for it."""
    if not launched:
        launched.append(closing.enter_context(launch_chromium()))
        closing.callback(launched.clear)
    return launched[0]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """While Playwright runs, its thread can start no other event loop. So it stops before any other test."""
    try:
        return (yield)
    finally:
        if "browser" not in getattr(nextitem, "fixturenames", ()):
            closing.close()


@pytest.fixture
def page(browser):
    """A desktop-sized browser page. The test fails if the page's scripts raise an error."""
    context, errors = browser.new_context(viewport={"width": 1440, "height": 900}), []
    made = context.new_page()
    made.on("pageerror", errors.append)
    yield made
    context.close()
    assert not errors


@pytest.fixture
def club_folder(tmp_path, monkeypatch):
    """The server's folder, with a roster in it. Its fights all have one seed."""
    monkeypatch.setattr("secrets.randbelow", lambda limit: 5)
    (folder := tmp_path / "games").mkdir()
    shutil.copy(Path(__file__).with_name("posse.csv"), folder)
    return folder


@pytest.fixture
def lan_server(club_folder):
    """Starts `sixgun serve --lan` on loopback, always on one port. Gives the process and its links."""
    running, port = [], "0"

    def start(*flags):
        nonlocal port
        command = ["serve", "--lan", "--address", "127.0.0.1", "--port", port, "--folder", str(club_folder)]
        running.append(
            subprocess.Popen(
                [sys.executable, "-m", "sixgun.cli", *command, *flags],
                stdout=subprocess.PIPE,
                encoding="utf-8",
                env=os.environ | {"PYTHONUTF8": "1"},
            )
        )
        said = "".join(itertools.takewhile(lambda line: "Ctrl-C" not in line, running[-1].stdout))
        master, screen = re.findall(r"http://\S+", said)
        port = str(urlsplit(master).port)
        return SimpleNamespace(process=running[-1], master=master, screen=screen, said=said)

    yield start
    for process in running:
        process.kill()
        process.communicate()
