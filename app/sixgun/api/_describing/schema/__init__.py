"""The JSON Schema of variants and scenarios, made from what the core and the plugins declare."""
