"""What a file may write in each section, for `sixgun schema`."""
