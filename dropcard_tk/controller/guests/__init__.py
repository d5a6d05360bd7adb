"""People who play from a phone: who gets which seat, and what they may press."""
