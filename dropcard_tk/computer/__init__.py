"""Chance and the computer players: everything that acts without a person."""
