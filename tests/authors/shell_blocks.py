"""Each page's `sh` blocks, typed into a shell in a copy of the checkout, with a clean environment.

It installs packages, so pytest collects it only by name: `nox -s journey`.
"""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [
    page.relative_to(ROOT)
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/**/README.md"))
    if "```sh" in page.read_text("utf-8")
]
QUIET = "--no-dashboard --dashboard-address 127.0.0.1:0"
SERVERS = {
    "sixgun serve": "Ctrl-C stops it",
    "dask scheduler": "Scheduler at",
    "dask worker": "Registered to",
}
"""What each says once it is ready."""


def on_loopback_and_brief(line, port):
    for written, typed in {
        "dask scheduler": f"dask scheduler --host 127.0.0.1 --port {port} {QUIET}",
        "--nworkers 8": f"--nworkers 1 --host 127.0.0.1 {QUIET}",
        "HOST:8786": f"127.0.0.1:{port}",
        "sixgun serve": "sixgun serve --port 0",
        "--lan": "--lan --address 127.0.0.1",
        "--games 100000": "--games 10",
        "sixgun test-plugin": "sixgun test-plugin --games 1",
    }.items():
        line = line.replace(written, typed)
    return line


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone") / "sixgun"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    subprocess.run([sys.executable, "-m", "venv", folder / ".venv"], check=True)
    subprocess.run([folder / ".venv/bin/pip", "install", "-q", folder], check=True)
    return folder


@pytest.fixture
def shell(clone):
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    env["PATH"], servers = f"{clone}/.venv/bin:{env['PATH']}", []

    def type_in(line, folder):
        how = {"cwd": folder, "env": env, "shell": True, "text": True, "stdin": subprocess.DEVNULL}
        how |= {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        if ready := next((words for start, words in SERVERS.items() if line.startswith(start)), None):
            servers.append(subprocess.Popen(line, start_new_session=True, **how))
            assert any(ready in said for said in servers[-1].stdout), line
        else:
            done = subprocess.run(line, timeout=600, **how)
            assert done.returncode == 0, f"{line}\n{done.stdout}"

    yield type_in
    for server in servers:
        os.killpg(server.pid, signal.SIGKILL)
        server.communicate()


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_page_s_shell_commands_work(page, clone, shell):
    """The README's test command is left to CI, which is that command."""
    folder = (clone / page).parent if len(page.parts) == 3 else clone
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    for language, name, body in BLOCK.findall((clone / page).read_text("utf-8")):
        if name:
            (folder / name).write_text(body, "utf-8")
        for line in body.splitlines() if language in ("sh", "console") else ():
            if line.startswith("$ sixgun new-") or (language == "sh" and not line.endswith("nox")):
                shell(on_loopback_and_brief(line.removeprefix("$ "), port), folder)
