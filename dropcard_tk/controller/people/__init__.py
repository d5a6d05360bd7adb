"""Changing and storing the people whom the game knows. Their rules are in `people`."""
