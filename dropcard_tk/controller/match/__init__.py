"""A match from its start to its podium: playing it, saving it, and finding it again."""
