"""The rules of a draft, beside those that it starts from."""
