"""Spoken play. None of this loads until speech is turned on."""
