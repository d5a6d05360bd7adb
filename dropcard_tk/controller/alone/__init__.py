"""Playing alone: who is playing, the chapters and the hints."""
