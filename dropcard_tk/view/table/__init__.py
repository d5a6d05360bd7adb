"""The card table, shared by play and replay."""
