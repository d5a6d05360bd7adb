"""Puzzles: Memory rules with the row face up, and a rival who defends perfectly."""
