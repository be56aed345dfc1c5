"""Variants and scenarios as data, and the one converter that reads data strictly."""
