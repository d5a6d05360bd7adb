"""The players' portraits: twelve animals and three robots, each in four moods."""
