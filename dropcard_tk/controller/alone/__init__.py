"""Playing alone: each person's progress, the chapters, hints and hats."""
