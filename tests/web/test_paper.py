"""What only a browser can show of paper and labels: how many pages the play sheet takes, and the form."""

import re

from sixgun.api import Rules
from sixgun.printing import print_kit


def test_the_play_sheet_of_each_base_game_fits_two_pages(page):
    for scenario, variant, paper in (
        ("bank-job", "no-name", "a4"),
        ("gold-train", "liberty", "letter"),
        ("gold-train", "liberty-2013", "letter"),
        ("last-hand", "exodus", "letter"),
        ("old-mission", "cow-town", "letter"),
        ("war-party", "cow-town", "a4"),
    ):
        page.set_content(print_kit(scenario, Rules(variant), paper=paper, only=["reference"]).html)
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) <= 2, variant
        assert page.locator(".play").evaluate("sheet => sheet.scrollWidth - sheet.clientWidth") == 0, variant


def test_the_options_form_gives_each_option_its_label_unit_and_help(page, app, serve):
    page.goto(serve(app))
    page.get_by_role("button", name="Change these rules").click()
    page.get_by_role("button", name="Options of No name nerve").click()
    field = page.get_by_label("Passes on", exact=True)
    assert field.input_value() == "6"
    around = field.locator("xpath=ancestor::*[@data-place][1]")
    assert around.locator("small").all_inner_texts() == [
        "or more on a d6",
        "A test of nerve is passed if any die shows this.",
    ]
