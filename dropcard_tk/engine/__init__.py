"""The rules, as pure functions: no input, output, clock or randomness."""
