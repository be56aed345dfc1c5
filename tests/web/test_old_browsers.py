"""The page uses nothing that the oldest browsers in docs/browser.md lack, and loads on any computer."""

import mimetypes
import re
from pathlib import Path

import pytest
from starlette.testclient import TestClient

import sixgun.web

STATIC = Path(sixgun.web.__file__).with_name("static")
TOO_NEW = {
    "js": {
        "lookbehind": r"\(\?<[=!]",
        "static blocks": r"\bstatic \{",
        "import attributes": r"\b(with|assert) \{ type:",
        "the regex flag v": r"/[gimsy]*v[gimsy]*[.,;)]",
        "static methods": r"AbortSignal\.(timeout|any)|\.groupBy\(|\.withResolvers|\.fromAsync|\.canParse",
        "copying array methods": r"\.(toSorted|toReversed|toSpliced|with)\(",
        "set methods": r"\.(union|intersection|difference|isSubsetOf|isSupersetOf|isDisjointFrom)\(",
        "iterator helpers": r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|flatMap|reduce)\(",
        "element methods": r"\.(checkVisibility|requestSubmit|showPicker|showPopover|startViewTransition)\(",
        "what plain HTTP lacks": r"crypto\.(randomUUID|subtle)|navigator\.(clipboard|wakeLock|share)",
    },
    "css": {
        "nesting": r"&|\{[^{}@]*;[^{}@]*\{",
        "at-rules": r"@(container|scope|property|starting-style)",
        "ranges in media queries": r"@media[^{]*[<>]",
        "colour functions": r"(color-mix|light-dark|oklch|oklab)\(|\(from ",
        "subgrid": r"subgrid",
        "user-select with no prefix": r"(?<!-)(?<!-webkit-user-select: none; )user-select",
    },
}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_no_file_uses_what_an_old_browser_lacks(suffix):
    texts = {path.name: path.read_text("utf-8") for path in STATIC.rglob(f"*.{suffix}")}
    assert texts
    found = [
        (name, feature)
        for name, text in texts.items()
        for feature, pattern in TOO_NEW[suffix].items()
        if re.search(pattern, text)
    ]
    assert found == []


def test_files_have_their_types_whatever_the_system_says(tmp_path):
    wanted = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}
    for suffix in wanted:
        mimetypes.add_type("text/plain", suffix)  # as reading Windows' registry can
    client = TestClient(sixgun.web.make_app(tmp_path), base_url="http://localhost")
    files = [path.relative_to(STATIC) for suffix in wanted for path in STATIC.rglob(f"*{suffix}")]
    sent = {(path.suffix, client.get(f"/{path.as_posix()}").headers["content-type"]) for path in files}
    assert sent == {(suffix, f"{media_type}; charset=utf-8") for suffix, media_type in wanted.items()}


def test_what_replaces_lookbehind_splits_the_same(page, app, serve):
    page.goto(f"{serve(app)}screen.html")
    chips = page.evaluate("""async () => {
        const { renderLines } = await import("/narration.js");
        const line = { tone: "dice", text: "2 dice (close 3, dust, smoke -1, cover -1): 6 6." };
        return [...renderLines([line]).querySelectorAll(".chip")].map((chip) => chip.textContent);
    }""")
    assert chips == ["close 3", "dust, smoke -1", "cover -1"]
