"""Studies that bots play in the background, while the server goes on answering."""
