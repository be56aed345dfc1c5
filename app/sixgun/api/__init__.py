"""Sixgun from Python."""

from ._setup import Rules, Setup, load

__all__ = ["Rules", "Setup", "load"]
