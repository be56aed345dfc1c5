"""Reads the shipped recipes, so that no test holds a copy of one."""

import re

from sixgun.api import Rules, installed, load

FILES = {row["name"].removeprefix("recipes/"): row["file"] for row in installed("recipes")}


def text_of(name):
    with open(FILES[name], encoding="utf-8") as file:
        return file.read()


def rules_of(name):
    """The TOML of a file's rules, for any scenario: all but its title, its base and what is on its table."""
    head, blank, rest = text_of(name).partition("\n[table]\n")[0].partition("\n\n")
    return re.sub(r"(?m)^(name|summary|extends) = .*\n?", "", head) + blank + rest + "\n"


def setup_of(scenario, variant=None, activation=None):
    """A shipped scenario, perhaps under a shipped variant, and with another activation provider."""
    rules = Rules(variant and f"recipes/{variant}", add=[activation] if activation else [])
    return load(f"recipes/{scenario}", rules)
