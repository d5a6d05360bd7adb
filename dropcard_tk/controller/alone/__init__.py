"""Playing alone: who is playing, the chapters, the guide and the hints."""
