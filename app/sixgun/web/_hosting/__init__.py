"""What games on a map and at a real table share: who plays each side, links, undo and mending."""
