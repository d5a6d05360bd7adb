"""Which sounds there are, when the table makes them, and the player."""
