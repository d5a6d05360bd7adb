"""Who people are, what they have won and what that earns. Nothing here writes a file."""
