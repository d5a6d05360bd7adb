"""Phones as seats: a small web host. Nothing here is imported until the host asks for it."""
