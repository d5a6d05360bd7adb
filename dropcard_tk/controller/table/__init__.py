"""The table, described once. The window, speech and phones only draw, say or send it."""
