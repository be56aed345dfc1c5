"""What a played game leaves behind: its log of answers, dice and rulings, and the voice of its narration."""
