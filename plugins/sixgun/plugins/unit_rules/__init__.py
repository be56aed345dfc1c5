"""Unit rules after Wild West Exodus. Each is a plugin that a figure opts into by a trait."""
