"""Plugins' manifests, how they are found, checked and ordered, and the `Ruleset` that they make."""
