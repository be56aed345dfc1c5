"""What a pack keeps of each variant, so that a change to its rules shows: numbers, odds and games."""
