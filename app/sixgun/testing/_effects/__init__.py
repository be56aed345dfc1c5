"""What each add-on does in a reference scene under each provider, beside what it does in its home game."""
