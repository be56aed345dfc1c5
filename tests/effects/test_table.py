"""The table of effects: every shipped add-on means about the same under every provider."""

import re
from pathlib import Path

from sixgun.api import Rules
from sixgun.api._internal import RulesWithCatalog
from sixgun.core import Catalog, Slot
from sixgun.testing._internal import Measurer, add_ons

PAGE = Path(__file__).parents[2] / "docs" / "effects.md"
GENERATED = re.compile(r"(?<=rewrites them\. -->\n).*(?=<!-- The end)", re.DOTALL)
SHIPPED = Catalog(
    {n: p for n, p in Rules().catalog.plugins.items() if p.module.__name__.startswith("sixgun.")}
)
NO_SCENE = {
    "campaign": "acts between fights",
    "game-master": "acts only on a person's rulings, and on who notices an enemy behind him",
    "house-rules": "has no effect of its own: it runs the rules that a file gives it",
    "line-up": "only picks and places figures before a game",
    "objectives": "only scores what a scenario asks for",
    "orders": "only advises bots",
}
MEASURER = Measurer(RulesWithCatalog(offered=SHIPPED))


def test_an_add_on_has_scenes_or_a_reason_for_having_none():
    assert {name for name in add_ons(SHIPPED) if not SHIPPED.get(name).data.scenes} == set(NO_SCENE)


def cell_text(row, provider):
    at_home = provider in row.home.values()
    if not (cell := row.cells.get("home" if at_home else provider)):
        return "–"  # noqa: RUF001
    figures = cell.figures("→").replace("~", r"\~")
    return f"{f'**{figures}**' if at_home else figures} {f'({cell.ruling})' if cell.ruling else ''}".strip()


def tables(rows):
    lines = []
    for slot in Slot:
        providers = [name for name in MEASURER.providers if SHIPPED.get(name).manifest.slot is slot]
        lines += ["", f"## {slot.capitalize()}", ""]
        lines += [f"| add-on | the chance that | {' | '.join(f'`{name}`' for name in providers)} |"]
        lines += ["|---|---|" + "---|" * len(providers)]
        for row in rows:
            if not set(providers) & set(row.same):
                cells = " | ".join(cell_text(row, name) for name in providers)
                lines.append(f"| `{row.add_on}` | {row.scene} | {cells} |")
    lines += ["", "## Rulings", "", "`sixgun show ID` gives the rule that says why.", ""]
    lines += ["| add-on | the chance that | under | the effect | by |", "|---|---|---|---|---|"]
    for row in rows:
        for odd, ruling in dict.fromkeys((c.odd, c.ruling) for c in row.cells.values() if c.odd):
            names = [name for name, c in row.cells.items() if (c.odd, c.ruling) == (odd, ruling)]
            under = "all" if len(names) == len(row.cells) > 1 else ", ".join(f"`{name}`" for name in names)
            under = under.replace("`home`", "home")
            lines.append(f"| `{row.add_on}` | {row.scene} | {under} | {odd} | {ruling} |")
    lines += ["", "## Add-ons with no scene", "", "| add-on | has none because it |", "|---|---|"]
    lines += [f"| `{name}` | {reason} |" for name, reason in NO_SCENE.items()]
    return "\n".join([*lines, "", ""])


def test_every_odd_effect_has_a_ruling_and_the_manual_has_the_table(request):
    """One test, so that the scenes are played once even when tests are shared among processes."""
    rows = [row for name in add_ons(SHIPPED) for row in MEASURER.rows(SHIPPED.get(name))]
    page = GENERATED.sub(lambda _: tables(rows), PAGE.read_text("utf-8"))
    if request.config.option.accept:
        PAGE.write_text(page, "utf-8", newline="\n")
    assert [problem for row in rows for problem in row.problems()] == []
    assert PAGE.read_text("utf-8") == page, "run pytest tests/effects/test_table.py --accept"
