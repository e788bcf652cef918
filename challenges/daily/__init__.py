"""The daily beacon: one board a day, the same for everyone."""
