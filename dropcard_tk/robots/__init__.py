"""Chance and the robots: everything that acts without a person."""
