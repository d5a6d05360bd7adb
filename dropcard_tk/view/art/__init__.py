"""Pictures, drawn with Pillow at the size the window needs."""
