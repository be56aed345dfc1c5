"""The folder that the entry point group `sixgun.packs` names."""
