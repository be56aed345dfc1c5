"""The frame of the editor, in a browser: undo, a reload, finding a mistake, and saving."""

from playwright.sync_api import expect

WELL = """\
name = "The Well"  # for Thursday
table = { width = 12, depth = 8 }

[[sides]]
name = "Law"
figures = [{ name = "Cole", at = [2, 2] }]

[[sides]]
name = "<b>Outlaws</b>"
figures = [{ name = "Red", at = [9, 2], weapons = "blunderbuss" }]
"""


def test_a_hand_written_file_is_mended_and_saved_over_nobody_s_change(draft, edit, folder, page):
    (path := folder / "well.toml").write_text(WELL)
    editor = edit(draft(open=path.name))
    findings = page.get_by_label("Mistakes and notes")
    findings.get_by_role("button", name="Red (<b>Outlaws</b>), weapon").click()
    expect(page.locator(".tab .field.wrong")).to_contain_text("Unknown weapon 'blunderbuss'")
    page.get_by_role("button", name="Remove blunderbuss").click()
    expect(findings).to_contain_text("Ready to play")
    page.keyboard.press("Control+z")
    expect(findings).to_contain_text("1 thing to mend")
    page.keyboard.press("Control+Shift+z")
    editor.settle()
    page.reload()
    expect(findings).to_contain_text("Ready to play")
    expect(findings.get_by_role("status")).to_have_text("Not yet saved to well.toml")

    path.write_text(theirs := WELL.replace("Thursday", "Friday"))
    page.keyboard.press("Control+s")
    expect(page.get_by_role("dialog", name="well.toml has changed")).to_be_visible()
    assert path.read_text() == theirs
    page.get_by_role("button", name="Replace the file").click()
    expect(findings.get_by_role("status")).to_have_text("Saved as well.toml")
    assert path.read_text() == theirs.replace(', weapons = "blunderbuss"', "")

    path.write_text(f'variant = "ours.toml"\n{WELL}')
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(findings).to_contain_text("ours.toml")
    (folder / "ours.toml").write_text('extends = "no-name"\nweapons.blunderbuss.like = "shotgun"')
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(findings).to_contain_text("Ready to play")
