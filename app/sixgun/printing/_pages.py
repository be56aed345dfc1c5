"""Renders the Jinja templates. Every page extends `base.html`, and text from users is escaped."""

import functools
from collections.abc import Mapping
from typing import Any

import jinja2


def rulebook_page(rulebook: Mapping[str, Any]) -> str:
    """Return the HTML page for `rulebook`, which is a result of `sixgun.api.rulebook`."""
    return render("rulebook.html", book=rulebook)


def render(template: str, /, **values: object) -> str:
    """Return the HTML of the template file named `template`, filled in with `values`."""
    return _jinja_environment().get_template(template).render(values)


@functools.cache
def _jinja_environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.PackageLoader("sixgun.printing"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
